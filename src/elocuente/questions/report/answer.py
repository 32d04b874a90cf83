"""The function `report`, with its notes and its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from elocuente.core import fields
from elocuente.core.games import Rating, has_open, rateable
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import (
    Note,
    note,
    warning,
    without_repeats,
)
from elocuente.core.text import as_written
from elocuente.core.tournaments import TieBreakRules, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import Source, Sources
from elocuente.formats.kinds import Format
from elocuente.formats.sheets.cells import Rows
from elocuente.formats.typed.tiebreaks import parse_tie_breaks
from elocuente.formats.typed.values import Number, parse_hyphenated, parse_k, parse_rating
from elocuente.inputs.corrections import event_key
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import GameInput, Scope, system_for
from elocuente.inputs.rules import Day, choose_method, given
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.questions.answers import MethodAnswer, SavableAnswer, SheetAnswer
from elocuente.questions.report.changes import (
    ReportedPlayer,
    placed_row,
    rate_as_section,
    rate_by_fide,
)
from elocuente.questions.report.explanation import PlaceExplanation, explanation
from elocuente.questions.report.prizes import Prize, PrizeList, parse_categories
from elocuente.questions.shared.event_kinds import parse_event_kind
from elocuente.questions.shared.event_result import TournamentResult
from elocuente.questions.shared.places.placement import Placement
from elocuente.questions.shared.places.standings import PlaceOptions, rating_columns
from elocuente.systems.fide.tiebreaks.formulas import RATINGS_ARTICLE
from elocuente.systems.registry import FIELD_METHODS
from elocuente.systems.system import FieldSystem


@note("""Over the games played against rated opponents: ARO is the opponents' average; TPR adds the
    table's value for the percentage; PTP is the lowest rating that expects the points; APRO and
    APPO are the averages of the opponents' TPR and PTP.""")
def report_tie_breaks() -> None: ...
@warning("Some games have no result yet, so the figures are provisional.")
def report_unfinished() -> None: ...


_RATING_TIE_BREAKS = report_tie_breaks().citing(RATINGS_ARTICLE)


@dataclass(frozen=True, slots=True)
class ReportView:
    """The facts of a report that only its layout needs."""

    all_figures: bool
    after_round: int | None  # for an event that is not over
    stops_early: bool  # The list of tie-breaks could not be followed to its end.
    differing: frozenset[tuple[int, str]]  # where the file has another value: a number and a key
    unworked: tuple[str, ...]  # the keys of the tie-breaks that only the file has
    of_prizes: tuple[Note, ...]  # the notes to show with the prizes


@dataclass(frozen=True, slots=True)
class ReportResult(MethodAnswer, SheetAnswer, SavableAnswer):
    """A tournament's standings, with each player's figures and any prizes."""

    name: str | None
    event_key: str = field(repr=False)  # what ties a correction to this event
    player_count: int
    rounds: int | None  # the last one paired
    games_played: int  # over the board
    games_rated: int  # under FIDE's rules, those between two rated players
    players: tuple[ReportedPlayer, ...] = field(repr=False)  # by place
    player: TournamentResult | None = field(repr=False)  # the games of the player asked for
    unrated_rating: int | None = field(repr=False)
    places_by: str = field(repr=False)  # tiebreaks, file or points
    tiebreaks: tuple[str, ...] = field(repr=False)  # the codes applied after the points
    tiebreak_rules: str | None = field(repr=False)
    scoring: Mapping[str, Decimal] = field(repr=False, hash=False)  # win, draw and loss
    why: PlaceExplanation | None = field(repr=False)  # the place of the player asked for
    prizes: tuple[Prize, ...] = field(repr=False)
    _view: ReportView = field(repr=False)

    _main_table = "players"


def report(
    source: Source | Rows,
    *,
    player: str | None = None,
    event: str | None = None,
    k: Number | None = None,
    method: str | None = None,
    corrections: Sources | Rows | None = None,
    use_list: bool = False,
    unrated_rating: Number | None = None,
    tiebreaks: str | Sequence[str] | None = None,
    tiebreak_rules: str | int | None = None,
    event_kind: str | None = None,
    prizes: str | Sequence[str] | None = None,
    one_prize_each: bool = False,
    all_figures: bool = False,
    system_approved: bool = False,
    date: Day | None = None,
    rate: str | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> ReportResult:
    """Return everyone's place, tie-breaks, performance and change, from a tournament's file.

    `player` keeps only that row, with their games and the reasons for their place. `k` is for all
    players. `use_list` takes ratings and K from the player index. `unrated_rating` is what an
    unrated player counts as in the tie-breaks, where the event's rules set that. `tiebreaks` are
    codes such as "DE,BH/C1,SB", and `prizes` categories such as "top3,u2000,u12,women".
    `all_figures` adds the tie-breaks by rating to each player's, whatever the event's list.
    `corrections` is a sheet, or rows, of what the file has wrong about single players.
    `method` is by default the file's own, as for a US Chess crosstable, and otherwise FIDE's.
    """
    edition = parse_hyphenated(
        as_written(tiebreak_rules or ""), fields.TIEBREAK_RULES, TieBreakRules
    )
    kind, categories = parse_event_kind(event_kind), parse_categories(prizes or "")
    places = PlaceOptions(
        parse_tie_breaks(tiebreaks or ""),
        TieBreakRules(edition) if edition else None,
        kind.fixes_pairings if kind else None,
    )
    named_system = None if method is None else choose_method(method, FIELD_METHODS)
    one_k = None if k is None else parse_k(k)
    stand_in = (
        None if unrated_rating is None else parse_rating(unrated_rating, fields.UNRATED_RATING)
    )
    selection = Selection(
        player,
        event,
        date,
        rate,
        columns,
        sheet,
        only,
        encoding,
        date_order,
        ratings,
        system_approved,
    ).under(named_system)
    gathered = gather(
        None, source, selection, Scope.EVERYONE, use_list=use_list, corrections=corrections
    )
    tournament = whole_field(gathered)
    everyone, asked_for, rules = tournament.players, gathered.place, gathered.latest
    stand_in = stand_in or tournament.ranking.unrated_rating
    system = system_for(named_system, gathered)
    unused = system.unused(given(k=k, all_figures=all_figures)) if system.any_scale else []
    all_figures = all_figures and not system.any_scale
    placement = Placement(_with_whole_ratings(tournament), places, rules.date, stand_in)
    extra_columns = rating_columns(everyone, stand_in) if all_figures else {}
    rows = [
        placed_row(
            at + 1, each, placement.figures_of(at, extra_columns), gathered.corrected.get(at, {})
        )
        for at, each in enumerate(everyone)
        if asked_for in (None, at) or categories
    ]
    rows.sort(key=lambda row: (row.place, row.file_place or 0, -(row.rating or 0)))
    paired = [(everyone[place].rating, game) for place, _, game in tournament.pairings()]
    played = [(rating, game) for rating, game in paired if game.over_the_board]
    between_rated = rateable(game for rating, game in played if rating is not None)
    rounds = max((game.round for _, game in paired if game.round), default=None)
    notes = [*gathered.notes, *unused]
    if any(has_open(each.games) for each in everyone):
        notes.append(report_unfinished())
    if isinstance(system, FieldSystem):
        changes = rate_as_section(gathered, tournament, rows, system, is_dated=date is not None)
    else:
        is_dated = any(each.rules for each in placement.order.tie_breaks)
        changes = rate_by_fide(
            gathered, tournament, rows, played, rounds, one_k, stand_in, places_need_date=is_dated
        )
    rows, notes = list(changes.rows), [*notes, *changes.notes]

    standings, place_notes = placement.standings, list(placement.notes())
    prize_list = PrizeList(everyone, rows, rules.date.year, standings.rounds)
    awards, prize_notes = prize_list.award(categories, once=one_prize_each)
    scoring = zip(("win", "draw", "loss"), standings.board.scoring[:3], strict=True)
    shows_rules = changes.basis.edition or standings.columns
    return ReportResult(
        name=tournament.name,
        event_key=event_key(tournament),
        player_count=len(everyone),
        rounds=rounds,
        games_played=len(played),
        games_rated=len(between_rated if changes.basis.edition else played),
        players=tuple(row for row in rows if asked_for in (None, row.number - 1)),
        player=changes.player,
        unrated_rating=stand_in,
        method=system.name,
        places_by=standings.by.value,
        tiebreaks=tuple(each.tie_break.notation for each in standings.columns.values()),
        tiebreak_rules=placement.rules.value if shows_rules else None,
        scoring={name: as_decimal(points, 100) for name, points in scoring},
        why=None if asked_for is None else explanation(standings, asked_for),
        prizes=awards,
        _view=ReportView(
            all_figures=bool(all_figures),
            after_round=placement.after_round,
            stops_early=placement.order.stop is not None,
            differing=frozenset((at + 1, key) for at, key in placement.differences.values),
            unworked=placement.unworked,
            of_prizes=(*prize_notes, *place_notes),
        ),
        **changes.basis._asdict(),
        steps=(*changes.steps, *placement.steps(), *[_RATING_TIE_BREAKS] * bool(all_figures)),
        notes=without_repeats([*notes, *place_notes, *prize_notes]),
    )


def _with_whole_ratings(field: Tournament) -> Tournament:
    """Round every rating, since the tie-breaks take no decimals."""
    if all(isinstance(each.rating or 0, int) for each in field.players):
        return field

    def whole(rating: float | None) -> Rating | None:
        return None if rating is None else Rating(round(rating))

    players = (
        replace(
            each,
            rating=whole(each.rating),
            games=tuple(replace(game, opponent=whole(game.opponent)) for game in each.games),
        )
        for each in field.players
    )
    return replace(field, players=tuple(players))


def whole_field(gathered: GameInput) -> Tournament:
    field = gathered.field
    if field is None:
        refusal = format_texts.no_games_in_file().at("file")
        raise refusal.followed_by(format_texts.takes_everyones_games())
    if Format.TEAM_BOARDS in gathered.formats:
        return replace(field, ranking=field.ranking._replace(of_teams=True))
    return field
