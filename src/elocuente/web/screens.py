"""The page's screens: where each one is, and the example that it opens on."""

from collections.abc import Mapping
from typing import NamedTuple

from elocuente.core.reasons import N_
from elocuente.questions import load_question
from elocuente.questions.options import OWN_RATING, SHEET_READING
from elocuente.questions.question import Option

PLACES = {
    "calculate": N_("Calculate"),
    "season": N_("My season"),
    "tournament": N_("Tournament"),
    "club": N_("Club"),
}


class Screen(NamedTuple):
    name: str  # also its English address and its template
    spanish_address: str
    place: str
    questions: tuple[str, ...]  # the questions whose options are its fields, the usual one first
    label: str
    link_fields: str = ""  # Links are promised to keep working, so none may go.
    example: str = ""  # as the fields of a link
    worked: Mapping[str, object] = {}  # the arguments of the example that its explanation works
    own_fields: tuple[Option, ...] = ()  # the fields that its questions have no label for
    embeds: bool = False  # whether it also has a form for a frame on another site

    @property
    def options(self) -> dict[str, Option]:
        """Return the options that the screen has fields for."""
        labelled = {
            option.keyword: option
            for name in reversed(self.questions)
            for option in load_question(name).by_keyword.values()
            if option.label
        }
        # Any screen that takes a paste may have to ask how to read it.
        return labelled | {each.keyword: each for each in (*SHEET_READING, *self.own_fields)}

    def address(self, language: str) -> str:
        """Return the screen's folder. Links are promised to keep working, so it never changes."""
        return f"{language}/{self.spanish_address if language == 'es' else self.name}/"


def _link_games(text: str) -> str:
    return "".join(f"&game={each}" for each in text.split())


def _labels(**labels: str) -> tuple[Option, ...]:
    return tuple(Option(keyword, label=label) for keyword, label in labels.items())


_EVENT_OPTIONS = _labels(end=N_("Last day"), list=N_("The list that rates it"))
_FIVE_GAMES = "1850:1 1920:1 2010:0 1780:1 1900:0.5"
_OPPONENTS = "1850 1920 2010 1780 1900"
_NORM_GAMES = "".join(
    f"&game={game}&game_title={title}&game_federation={federation}"
    for game, title, federation in zip(
        "2210:1 2505:0.5 2410:1 2530:0 2335:1 2420:0.5 2445:0.5 2310:0 2405:open".split(),
        "CM GM IM GM FM IM IM FM IM".split(),
        "ESP ARG FRA IND ESP GER CUB POR ITA".split(),
        strict=True,
    )
)
_OWN_FIELDS = "rating k born games_played peak date rate"
_NORM_FIELDS = "title federation sex event_kind exemption host rounds time_control"
_READING_FIELDS = "player k columns sheet only encoding date_order ratings"

SCREENS = (
    Screen(
        "game",
        "partida",
        "calculate",
        ("game",),
        N_("Game"),
        f"{_OWN_FIELDS} opponent result method opponent_k floor dual",
        "rating=1500&opponent=1600&k=20&result=1",
        {"rating": 1500, "opponent": 1600, "result": 1, "k": 20},
        embeds=True,
    ),
    Screen(
        "performance",
        "performance",
        "calculate",
        ("performance",),
        N_("Performance"),
        "entry games points",
        f"games={_OPPONENTS}&points=3½{_link_games(_FIVE_GAMES)}",
        {"games": _OPPONENTS, "points": 3.5},
        embeds=True,
    ),
    Screen(
        "k",
        "k",
        "calculate",
        ("k_factor",),
        N_("My K"),
        "rating born games_played peak date rate",
        "rating=1800&born=1990&games_played=45&peak=1850",
        {"rating": 1800, "born": 1990, "games_played": 45, "peak": 1850},
    ),
    Screen(
        "first",
        "primer-elo",
        "calculate",
        ("first_rating",),
        N_("First rating"),
        "date rate",
        _link_games(_FIVE_GAMES),
        {"games": _FIVE_GAMES},
    ),
    Screen(
        "glicko",
        "glicko",
        "calculate",
        ("glicko",),
        N_("Online"),
        "rating deviation system volatility idle_periods days colour speed",
        "rating=1500&deviation=200&game=1400:1&game_deviation=30"
        "&game=1550:0&game_deviation=100&game=1700:0&game_deviation=300",
        {"player": "1500/200", "games": "1400/30:1 1550/100:0 1700/300:0"},
        _labels(deviation=N_("Your deviation (RD)"), volatility=N_("Your volatility")),
    ),
    Screen(
        "season",
        "temporada",
        "season",
        ("season", "norm"),
        N_("Overview"),
        own_fields=_labels(month=N_("On the list of"), as_of=N_("Look at it as on")),
    ),
    Screen(
        "tournament",
        "torneo",
        "season",
        ("tournament", "period"),
        N_("Games"),
        f"{_OWN_FIELDS} method floor dual",
        f"rating=1900&k=20{_link_games(_FIVE_GAMES)}",
        {"rating": 1900, "games": _FIVE_GAMES, "k": 20},
        _EVENT_OPTIONS,
    ),
    Screen(
        "need",
        "que-necesito",
        "season",
        ("need", "norm"),
        N_("What do I need?"),
        f"{_OWN_FIELDS} {_NORM_FIELDS} goal target performance norm",
        "rating=1900&k=20&target=1925&performance=2050&rounds=7"
        + _link_games(f"{_FIVE_GAMES} 1960:open"),
        own_fields=_EVENT_OPTIONS,
    ),
    Screen(
        "norm",
        "norma",
        "season",
        ("norm",),
        N_("Norm"),
        f"{_NORM_FIELDS} rating date rate",
        f"rating=2380&federation=ESP&sex=m&event_kind=swiss&rounds=9{_NORM_GAMES}",
        own_fields=(OWN_RATING, *_EVENT_OPTIONS),
    ),
    Screen("squad", "equipo", "season", ("season",), N_("Squad")),
    Screen(
        "report",
        "informe",
        "tournament",
        ("report", "norm"),
        N_("Tournament"),
        f"{_READING_FIELDS} unrated_rating event date rate tiebreaks tiebreak_rules event_kind "
        "all_figures prizes one_prize_each title exemption host rounds time_control "
        "system_approved method",
    ),
    Screen(
        "ladder",
        "ranking",
        "club",
        ("ladder",),
        N_("Club"),
        f"{_READING_FIELDS} system start as_of compare period title teams split_at min_games "
        "active_since since starting prior anchor white_advantage file_ratings numbers",
    ),
)
