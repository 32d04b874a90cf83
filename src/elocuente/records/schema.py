"""The fields of a record. The sheet's columns, the page's JSON and its types all come from here.

Keys, headings and the words for results are stored, so none may change or go.
"""

import datetime
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Annotated, Any, NamedTuple, NotRequired, TypedDict

from elocuente.core import fields
from elocuente.core.games import Event, Game, RoundKind, Score, Status, UnreadRow
from elocuente.core.numbers import as_points
from elocuente.core.people import Person
from elocuente.core.reasons import Field, InputError
from elocuente.core.text import clean_name, folded, quoted
from elocuente.formats.sheets.people import joined_aliases, parse_birth, split_aliases
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.typed import values
from elocuente.formats.typed.dates import (
    DAY_SECONDS,
    parse_date,
    parse_month,
    time_of_day,
)
from elocuente.formats.typed.games import parse_game
from elocuente.formats.typed.strengths import parse_figure
from elocuente.formats.typed.texts import not_a_month
from elocuente.formats.typed.titles import known_title, parse_title
from elocuente.records import texts
from elocuente.records.record import EnteredNorm, PlayerRecord
from elocuente.records.series import packed, unpacked
from elocuente.systems.fide.norms.requirements import TITLES
from elocuente.systems.fide.titles import Norm

Fields = Mapping[str, str]  # as they are typed
UNRATED = 0
_COLOURS = {"white": True, "black": False, "blancas": True, "negras": False}
_ANSWERS = {"yes": True, "no": False, "sí": True}
_LEAST_WORTH, _MOST_WORTH = 7, 20  # An Olympiad's norm was once worth 20 games.
_WITHOUT_OPPONENT = {
    "bye": (None, RoundKind.BYE),
    "0.5bye": (Score.DRAW, RoundKind.BYE),
    "1bye": (Score.WIN, RoundKind.BYE),
    "pab": (Score.WIN, RoundKind.PAIRING_BYE),
    "0.5pab": (Score.DRAW, RoundKind.PAIRING_BYE),
}


class Column(NamedTuple):
    attribute: str
    english: str
    spanish: str
    read: Callable[[str], object] = clean_name


Columns = Mapping[str, Column]


def _rating(text: str) -> int:
    return values.listed_rating(text) or UNRATED


def _any_rating(text: str) -> float:
    return UNRATED if values.means_unrated(text, any_scale=True) else values.parse_any_rating(text)


def _count_reader(field: Field, most: int = 9999) -> Callable[[str], int | None]:
    return lambda text: values.whole_number(text, field, 0, most) or None


def _printed_number(text: str) -> Decimal:
    if (number := values.decimal_number(text)) is None:
        raise texts.printed_not_a_number(value=quoted(text))
    return number


def _is_white(text: str) -> bool:
    return _COLOURS[values.parse_choice(text, fields.COLOUR, _COLOURS)]


def yes_or_no(text: str) -> bool | None:
    return _ANSWERS[values.parse_choice(text, fields.NORM_FACT, _ANSWERS)] if text else None


def _norm_title(text: str) -> str:
    return values.parse_choice(known_title(text) or text, fields.TITLE, TITLES)


_RATE = Column("rate", "rate", "ritmo", values.parse_rate)
_MONTH = Column("month", "list", "lista", parse_month)
_RATING = Column("rating", "own_rating", "elo_propio", _rating)
_K = Column("k", "k", "k", values.parse_k)
_LIST = _MONTH._replace(attribute="listed")

PERSON: Columns = {
    "name": Column("name", "player", "jugador", parse_name),
    "born": Column("born", "born", "nacimiento", parse_birth),
    "fide_id": Column("fide_id", "fide_id", "código_fide", _count_reader(fields.FIDE_ID, 10**12)),
    "federation": Column("federation", "own_federation", "federación_propia", str.upper),
    "aliases": Column("aliases", "aliases", "alias", split_aliases),
    "sex": Column("sex", "sex", "sexo", values.parse_sex),
    "target": Column("target", "target", "objetivo", values.listed_rating),
    "title": Column("title", "own_title", "título_propio", parse_title),
}
STATUS: Columns = {
    "rate": _RATE,
    "month": _MONTH,
    "rating": _RATING,
    "k": _K,
    "games_played": Column("games", "games", "partidas", values.parse_game_count),
    "peak": Column("peak", "peak", "elo_máximo", partial(values.listed_rating, field=fields.PEAK)),
}
PUBLISHED: Columns = {
    "rate": _RATE,
    "month": _MONTH,
    "rating": _RATING,
    "games": STATUS["games_played"]._replace(attribute="list_games"),
}
NORM: Columns = {
    "title": Column("title", "norm", "norma", _norm_title),
    "worth": Column(
        "worth",
        "norm_games",
        "partidas_de_norma",
        lambda text: values.whole_number(text, fields.WORTH, _LEAST_WORTH, _MOST_WORTH),
    ),
    "date": Column("date", "start", "inicio", parse_date),
    "name": Column("name", "event", "torneo"),
    "listed_event": Column("listed_event", "listed_event", "torneo_exigido", yes_or_no),
    "single_days": Column("single_days", "single_days", "días_de_una_ronda", yes_or_no),
    "exempt": Column("exempt", "exempt", "con_exención", yes_or_no),
    "eight_games": Column("eight_games", "eight_games", "ocho_partidas", yes_or_no),
}
# An event's goals and its facts for a norm. They stay as text, which `need` and `norm` parse.
_GOALS: Columns = {
    "goal": Column("goal", "goal", "meta"),
    "target": Column("target", "event_target", "objetivo_del_torneo"),
    "performance": Column("performance", "target_performance", "performance_objetivo"),
    "norm": Column("norm", "target_norm", "norma_objetivo"),
    "title": Column("title", "norm_checked", "norma_comprobada"),
    "event_kind": Column("event_kind", "event_kind", "tipo_de_torneo"),
    "exemption": Column("exemption", "exemption", "exención"),
    "host": Column("host", "host", "federación_anfitriona"),
    "time_control": Column("time_control", "time_control", "control_de_tiempo"),
    **{key: NORM[key]._replace(read=clean_name) for key in ("listed_event", "single_days")},
}
EVENT: Columns = {
    "name": Column("name", "event", "torneo"),
    "date": Column("start", "start", "inicio", parse_date),
    "end": Column("end", "end", "fin", parse_date),
    "rate": _RATE,
    "list": _LIST,
    "shown": _RATING,  # A season need not believe the rating that a file shows.
    "k": _K,
    "rating": Column("given_rating", "given_rating", "elo_indicado", _rating),
    "monthly": Column("monthly", "monthly", "mensual", lambda text: folded(text) != "no"),
    "rounds": Column("rounds", "rounds", "rondas", _count_reader(fields.ROUNDS)),
    "series": Column("series", "series", "serie"),
    "printed_total": Column("printed_change", "printed_total", "total_impreso", _printed_number),
    "printed_performance": Column(
        "printed_performance",
        "printed_performance",
        "performance_impresa",
        lambda text: int(_printed_number(text)),
    ),
    **_GOALS,
}
GAME: Columns = {
    "round": Column("round", "round", "ronda", _count_reader(fields.ROUND)),
    "date": Column("date", "date", "fecha", parse_date),
    "colour": Column("white", "colour", "color", _is_white),
    "name": Column("name", "opponent", "rival"),
    "title": Column("title", "title", "título", parse_title),
    "federation": Column("federation", "federation", "federación", str.upper),
    "opponent": Column("opponent", "opponent_rating", "elo_rival"),
    "result": Column("score", "result", "resultado"),
    "shown": _RATING._replace(attribute="own_rating", read=values.listed_rating),
    "k": _K,
    "list": _LIST,
    "printed": Column("printed_change", "printed_change", "variación_impresa", _printed_number),
    "time": Column("time", "time", "hora", time_of_day),
    "deviation": Column(
        "opponent_deviation",
        "deviation",
        "desviación",
        partial(parse_figure, figure=fields.DEVIATION),
    ),
}


class SavedGame(TypedDict):
    id: str
    fields: Annotated[Fields, GAME]


class SavedEvent(TypedDict):
    id: str
    fields: Annotated[Fields, EVENT]
    games: Sequence[SavedGame]
    played: NotRequired[str]  # in place of `games`, a series as `series.packed` writes it


class SavedStatus(TypedDict):
    id: str
    fields: Annotated[Fields, STATUS]


class SavedListing(TypedDict):
    id: str
    fields: Annotated[Fields, PUBLISHED]


class SavedNorm(TypedDict):
    id: str
    fields: Annotated[Fields, NORM]


class SavedPlayer(TypedDict):
    id: str
    fields: Annotated[Fields, PERSON]
    statuses: Sequence[SavedStatus]
    lists: Sequence[SavedListing]
    tournaments: Sequence[SavedEvent]
    norms: NotRequired[Sequence[SavedNorm]]


class SavedMember(TypedDict):
    id: str  # the member's name
    fields: Fields


class SavedClub(TypedDict):
    id: str
    fields: Fields  # the club's settings
    members: Sequence[SavedMember]
    results: Sequence[str]  # each as one text, which is far quicker to save and to send


def check_keys(given: Iterable[str], known: Container[str]) -> None:
    """Refuse an unknown key, since a misspelt one would change a figure in silence."""
    for key in given:
        if key not in known:
            raise texts.unknown_key(name=quoted(key))


def read_player(saved: SavedPlayer) -> PlayerRecord:
    """Read a saved player. A row that cannot be read is kept as `unread`, with its error."""
    check_keys(saved, SavedPlayer.__annotations__)
    ids = {"player": saved["id"]}
    facts = _read_fields(PERSON, saved["fields"], ids)
    target, unread = facts.pop("target", None), facts.pop("unread", None)
    statuses = [
        read_status(each["fields"], ids | {"row": each["id"]}) for each in saved["statuses"]
    ]
    statuses += (
        read_status(e["fields"], ids | {"row": e["id"]}, PUBLISHED) for e in saved["lists"]
    )
    events = tuple(read_event(each, ids) for each in saved["tournaments"])
    rows = (each for each in saved.get("norms", ()) if any(map(str.strip, each["fields"].values())))
    norms = tuple(read_norm(each["fields"], ids | {"row": each["id"]}) for each in rows)
    return PlayerRecord(
        Person(**facts), tuple(statuses), events, target, unread, saved["id"], norms=norms
    )


def read_norm(typed: Fields, ids: Mapping[str, str] = {}) -> EnteredNorm:
    facts = _read_fields(NORM, typed, ids)
    unread = facts.pop("unread", None)
    if lacking := next((each for each in ("title", "worth", "date") if each not in facts), None):
        unread = unread or _unread(typed, texts.norm_incomplete().at(lacking), ids)
    return EnteredNorm(Norm(**facts), ids.get("row", ""), unread)


def read_status(typed: Fields, ids: Mapping[str, str] = {}, columns: Columns = STATUS) -> Status:
    facts = _with_unrated(_read_fields(columns, typed, ids))
    if columns is PUBLISHED and "month" not in facts and typed.get("rating", "").strip():
        facts["unread"] = _unread(typed, not_a_month(value="").at("month"), ids)
    return Status(**facts, published=columns is PUBLISHED, id=ids.get("row", ""))


def read_event(saved: SavedEvent, ids: Mapping[str, str] = {}, *, any_scale: bool = False) -> Event:
    check_keys(saved, SavedEvent.__annotations__)
    ids, columns = {**ids, "tournament": saved["id"]}, EVENT
    if any_scale:
        columns = {**EVENT, **{k: EVENT[k]._replace(read=_any_rating) for k in ("shown", "rating")}}
    facts = _with_unrated(_read_fields(columns, saved["fields"], ids))
    goals = {key: facts.pop(key) for key in _GOALS if key in facts}
    games: list[Game] = []
    for row in saved["games"]:
        if any(map(str.strip, row["fields"].values())):
            game = read_game(row["fields"], {**ids, "row": row["id"]}, any_scale=any_scale)
            # Where a file numbered the rounds, one that is typed after them has the next number.
            follows = games[-1].round if games and game.round is None else None
            games.append(replace(game, round=follows + 1) if follows else game)
    return Event((*games, *unpacked(saved.get("played", ""))), **facts, goals=goals, id=saved["id"])


def read_game(typed: Fields, ids: Mapping[str, str] = {}, *, any_scale: bool = False) -> Game:
    facts = _read_fields(GAME, typed, ids)
    opponent, result = facts.pop("opponent", ""), facts.pop("score", "open")
    game = Game(None, *_WITHOUT_OPPONENT.get(result, (None, RoundKind.OPEN)))
    try:
        if result not in _WITHOUT_OPPONENT:
            game = parse_game(opponent, result, any_scale=any_scale)
        if game.over_the_board and not opponent:
            raise texts.opponent_missing().at("opponent")
    except InputError as error:
        facts["unread"] = _unread(typed, error, ids)
    return replace(game, **facts, id=ids.get("row", ""))


def _read_fields(columns: Columns, typed: Fields, ids: Fields) -> dict[str, Any]:
    check_keys(typed, columns)
    facts: dict[str, Any] = {}
    for key, text in typed.items():
        try:
            if text.strip():
                facts[columns[key].attribute] = columns[key].read(text.strip())
        except InputError as error:
            facts.setdefault("unread", _unread(typed, error.at(key), ids))
    return facts


def _unread(typed: Fields, error: InputError, ids: Fields) -> UnreadRow:
    error.ids = dict(ids)
    return UnreadRow(tuple(sorted((k, text) for k, text in typed.items() if text.strip())), error)


def _with_unrated(facts: dict[str, Any]) -> dict[str, Any]:
    return facts | {"rating": None, "unrated": True} if facts.get("rating") == UNRATED else facts


def saved_player(record: PlayerRecord, *, in_rows: bool = False) -> SavedPlayer:
    """Return a record's saved form. A series is packed, unless a calculator needs `in_rows`."""
    aliases = joined_aliases(record.person.aliases)
    saved: SavedPlayer = {
        "id": record.id,
        "fields": _as_fields(PERSON, record.person, record, aliases=aliases, target=record.target),
        "statuses": [
            {"id": e.id, "fields": status_fields(e)} for e in record.statuses if not e.published
        ],
        "lists": [{"id": e.id, "fields": status_fields(e)} for e in record.statuses if e.published],
        "tournaments": [
            (_saved_series if e.series and not in_rows else saved_event)(e) for e in record.events
        ],
    }
    if record.norms:
        saved["norms"] = [{"id": each.id, "fields": norm_fields(each)} for each in record.norms]
    return saved


def _saved_series(event: Event) -> SavedEvent:
    typed = {key: text for key, text in (("series", event.series), ("name", event.name)) if text}
    return {"id": event.id, "fields": typed, "games": [], "played": packed(event.games)}


def saved_event(event: Event) -> SavedEvent:
    shown = UNRATED if event.unrated and event.rating is None else event.rating
    typed = _as_fields(
        EVENT, event, event, shown=shown, monthly="yes" * event.monthly, **event.goals
    )
    games = [SavedGame(id=game.id, fields=game_fields(game)) for game in event.games]
    return {"id": event.id, "fields": typed, "games": games}


def game_fields(game: Game) -> Fields:
    points = "" if game.score is None else str(as_points(game.score))
    result = {RoundKind.PLAYED: points, RoundKind.NOT_RATED: f"{points}nr"}.get(game.kind, "open")
    opponent = f"{_text(game.textbook_opponent) or UNRATED}{'*' * game.starred}" * game.paired
    if game.kind is RoundKind.FORFEIT:
        result = "+" if game.score is Score.WIN else "-"
    elif game.kind is RoundKind.PAIRING_BYE:
        opponent, result = "", "0.5pab" if game.score is Score.DRAW else "pab"
    elif game.kind is RoundKind.BYE:
        opponent, result = "", f"{points if game.score else ''}bye"
    colour = {True: "white", False: "black", None: None}[game.white]
    time = None if game.time is None else datetime.timedelta(seconds=game.time % DAY_SECONDS)
    return _as_fields(GAME, game, game, opponent=opponent, result=result, colour=colour, time=time)


def status_fields(status: Status) -> Fields:
    rating = UNRATED if status.unrated else status.rating
    return _as_fields(PUBLISHED if status.published else STATUS, status, status, rating=rating)


def norm_fields(entered: EnteredNorm) -> Fields:
    facts = entered.norm._asdict().items()
    answers = {key: "yes" if fact else "no" for key, fact in facts if isinstance(fact, bool)}
    return _as_fields(NORM, entered.norm, entered, **answers)


def _as_fields(
    columns: Columns,
    facts: object,
    row: PlayerRecord | Status | Event | Game | EnteredNorm,
    **written: object,
) -> Fields:
    """Return a row's fields as text: from `facts` and `written`, or as typed if unread."""
    current = {key: getattr(facts, each.attribute, None) for key, each in columns.items()} | written
    typed = dict(row.unread.typed) if row.unread else current
    return {key: text for key, value in typed.items() if (text := _text(value))}


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
