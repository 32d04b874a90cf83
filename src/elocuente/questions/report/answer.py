"""The function `report`, and its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from elocuente.core import fields
from elocuente.core.games import UNPLAYED, Kind, Rate, Rating
from elocuente.core.reasons import Note, without_repeats
from elocuente.core.text import name_list
from elocuente.core.tournaments import Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import Source
from elocuente.formats.sheets.given_rows import Rows
from elocuente.formats.typed.values import Number, parse_k, parse_rating
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Gathered, Scope
from elocuente.inputs.k_choice import KFacts
from elocuente.inputs.rules import Day, Rules
from elocuente.inputs.selection import Selection
from elocuente.questions.parts import DatedAnswer
from elocuente.questions.report import texts
from elocuente.questions.report.rows import ReportedPlayer, player_row
from elocuente.questions.tournament.answer import tournament_of
from elocuente.questions.tournament.result import TournamentResult
from elocuente.systems.fide import texts as fide_texts
from elocuente.systems.fide import tiebreaks
from elocuente.systems.fide.change import Ruling
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN
from elocuente.systems.fide.lists import is_long
from elocuente.systems.fide.system import Fide

# A rule that touched some players' figures is told once, with their names, under its own code.
_GATHERED = {
    Ruling.GAP_CAPPED: texts.report_gap_capped,
    Ruling.GAP_CAPPED_ONCE: texts.report_gap_capped_once,
    Ruling.GAP_UNCAPPED: texts.report_gap_uncapped,
    Ruling.GAP_OF_600: texts.report_gap_of_600,
    Ruling.GAP_OF_735: texts.report_gap_of_735,
    Ruling.K_LOWERED: texts.report_k_lowered,
    Ruling.DROPS_BELOW_FLOOR: texts.report_drops_below_floor,
    Ruling.FIRST_ZERO: texts.report_first_zero,
    Ruling.FIRST_CAPPED: texts.report_first_capped,
    Ruling.FIRST_UNDER_FLOOR: texts.report_first_under_floor,
}


@dataclass(frozen=True, slots=True)
class ReportResult(DatedAnswer):
    name: str | None
    player_count: int
    rounds: int | None  # the last one paired
    games_played: int  # over the board
    games_rated: int  # those between two rated players
    players: tuple[ReportedPlayer, ...] = field(repr=False)  # by points, then by rating
    player: TournamentResult | None = field(repr=False)  # the games of the one who was asked for
    unrated_rating: int | None = field(repr=False)
    method: str = field(repr=False)


def report(
    source: Source | Rows,
    *,
    player: str | None = None,
    event: str | None = None,
    k: Number | None = None,
    use_list: bool = False,
    unrated_rating: Number | None = None,
    date: Day | None = None,
    rate: str | None = None,
    columns: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> ReportResult:
    """Everyone's points, change, performance and tie-breaks, from a tournament's file.

    With `player`, only that row and that player's games. `k` is for all the players. `use_list`
    takes ratings and K from the player index. `unrated_rating` is what an unrated player counts
    as in the tie-breaks, where the event's rules set that.
    """
    facts, stand_in = rating_options(k, unrated_rating)
    selection = Selection(player, event, date, rate, columns, date_order, ratings)
    gathered = gather(None, source, selection, Scope.EVERYONE, use_list=use_list)
    return report_of(gathered, facts, stand_in, use_list=use_list)


def rating_options(k: Number | None, unrated_rating: Number | None) -> tuple[KFacts, Rating | None]:
    facts = KFacts(None if k is None else parse_k(k))
    if unrated_rating is None:
        return facts, None
    return facts, parse_rating(unrated_rating, fields.UNRATED_RATING)


def report_of(
    gathered: Gathered,
    facts: KFacts,
    stand_in: Rating | None,
    *,
    use_list: bool = False,
    corrected: Mapping[int, KFacts] = {},
) -> ReportResult:
    """`corrected` has what the user says of single players, by their places."""
    tournament, chosen, rules = gathered.field, gathered.place, gathered.latest
    if tournament is None:
        raise (
            format_texts.no_games_in_file()
            .at("file")
            .followed_by(format_texts.takes_everyones_games())
        )
    everyone = tournament.players
    worked = [
        player_row(place + 1, everyone[place], breaks, corrected.get(place, facts), rules)
        for place, breaks in enumerate(tiebreaks.tie_breaks(everyone, stand_in))
        if chosen in (None, place)
    ]
    worked.sort(key=lambda each: (-each[0].points, -(each[0].rating or 0)))
    paired = [(everyone[place].rating, game) for place, _, game in tournament.pairings()]
    played = [(rating, game) for rating, game in paired if game.over_the_board]
    rounds = max((game.round for _, game in paired if game.round), default=None)

    notes = [*gathered.notes, *rules.notes, *gathered.date_notes, *_event_notes(tournament, rules)]
    if rounds is None:
        notes.append(texts.report_no_rounds())
    if any(game.opponent is None or rating is None for rating, game in played):
        notes += _unrated_notes(stand_in, rules, use_list=use_list)
    own = None
    if chosen is None:
        notes += [*_k_notes([row for row, _ in worked], facts, rules), *_gathered(worked)]
        steps = [texts.report_change().citing(rules.edition.articles.change)]
        steps.append(texts.report_new_rating().citing(rules.edition.articles.rounding))
    else:
        own = tournament_of(replace(gathered, notes=()), corrected.get(chosen, facts), Fide())
        notes, steps = [*notes, *own.notes], list(own.steps)
    return ReportResult(
        name=tournament.name,
        player_count=len(everyone),
        rounds=rounds,
        games_played=len(played),
        games_rated=sum(None not in (rating, game.opponent) for rating, game in played),
        players=tuple(row for row, _ in worked),
        player=own,
        unrated_rating=stand_in,
        method=Fide.name,
        **rules.basis._asdict(),
        steps=(*steps, texts.report_tie_breaks().citing(tiebreaks.ARTICLE)),
        notes=without_repeats(notes),
    )


def _event_notes(tournament: Tournament, rules: Rules) -> list[Note]:
    notes = []
    if is_long(tournament.start, tournament.end):
        article = "B.02 4.1" if rules.rate is Rate.STANDARD else None
        notes.append(texts.report_long_event(days=tournament.days).citing(article))
    kinds = {game.kind for player in tournament.players for game in player.games}
    if Kind.OPEN in kinds:
        notes.append(texts.report_unfinished())
    if not kinds.isdisjoint(UNPLAYED):
        notes.append(fide_texts.unplayed_not_counted().citing(rules.edition.articles.unplayed))
    return notes


def _unrated_notes(stand_in: int | None, rules: Rules, *, use_list: bool) -> list[Note]:
    notes = [fide_texts.unrated_not_counted().citing(rules.edition.articles.gap)]
    if rules.rate is not Rate.STANDARD and not use_list:
        notes.append(texts.report_standard_stands_in().citing(STANDARD_RATING_STANDS_IN))
    last = texts.tie_breaks_stand_in(rating=stand_in) if stand_in else texts.tie_breaks_unofficial()
    return [*notes, last.citing(tiebreaks.ARTICLE)]


def _k_notes(rows: Sequence[ReportedPlayer], facts: KFacts, rules: Rules) -> list[Note]:
    article = rules.edition.articles.k
    if facts.k is not None and any(row.k_source == "given" for row in rows):
        return [texts.report_k_given().citing(article)]
    assumed = sum(row.k_assumed for row in rows)
    return [texts.report_k_assumed(count=assumed).citing(article)] if assumed else []


def _gathered(worked: Sequence[tuple[ReportedPlayer, Mapping[Ruling, Note]]]) -> list[Note]:
    touched: dict[tuple[Ruling, str | None], dict[int, str]] = {}
    for row, rulings in worked:
        for rule, each in rulings.items():
            if rule in _GATHERED:
                touched.setdefault((rule, each.article), {})[row.number] = row.name
    return [
        _GATHERED[rule](count=len(names), names=name_list(names.values())).citing(article)
        for (rule, article), names in touched.items()
    ]
