"""The function `report`, with its notes and its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from elocuente.core import fields
from elocuente.core.games import UNPLAYED, Kind, Rate, rateable
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import (
    Note,
    note,
    warning,
    warnings_apart,
    without_excess,
    without_repeats,
)
from elocuente.core.standings import TieBreakRules
from elocuente.core.text import as_written
from elocuente.core.tournaments import Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import Source, Sources
from elocuente.formats.kinds import Format
from elocuente.formats.sheets.given_rows import Rows
from elocuente.formats.typed.tiebreaks import parse_tie_breaks
from elocuente.formats.typed.values import Number, parse_hyphenated, parse_k, parse_rating
from elocuente.inputs.corrections import event_key
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Gathered, Scope, own_status
from elocuente.inputs.rules import Day, Rules
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.questions.answers import DatedAnswer, ReadsSheets, Savable
from elocuente.questions.report.explanation import PlaceExplanation, explanation
from elocuente.questions.report.prizes import Ceremony, Prize, parse_categories
from elocuente.questions.report.rows import ReportedPlayer, placed_row, with_change
from elocuente.questions.shared.event_kinds import parse_event_kind
from elocuente.questions.shared.event_result import TournamentResult
from elocuente.questions.shared.events import tournament_of
from elocuente.questions.shared.places.placement import Placement
from elocuente.questions.shared.places.standings import PlaceOptions, rating_columns
from elocuente.systems.fide import texts as fide_texts
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN
from elocuente.systems.fide.lists import is_long
from elocuente.systems.fide.system import Fide
from elocuente.systems.fide.texts import rated_by_month
from elocuente.systems.fide.tiebreaks.formulas import RATINGS_ARTICLE


@note("""Each change is K × (score - expected), over the games played against rated opponents, with
    FIDE's table and the ratings at the start.""")
def report_change() -> None: ...
@note("""The new rating is the one from this event alone. FIDE adds up all of a player's events in
    the period, and then rounds.""")
def report_new_rating() -> None: ...
@note("""Over the games played against rated opponents: ARO is the opponents' average; TPR adds the
    table's value for the percentage; PTP is the lowest rating that expects the points; APRO and
    APPO are the averages of the opponents' TPR and PTP.""")
def report_tie_breaks() -> None: ...
@note("In the tie-breaks, and only there, unrated players count as {rating}.")
def tie_breaks_stand_in(rating: int) -> None: ...
@warning("Some games have no result yet, so the figures are provisional.")
def report_unfinished() -> None: ...
@warning("""No rating changes are given: FIDE rates an event of {days} days month by month, and the
    file does not date every round. Add their dates, or use a TRF, PGN or sheet that has them.""")
def report_long_event(days: int) -> None: ...
@warning(
    "K is assumed for {count} player, marked *. FIDE's list has the real one{@use_list}.",
    "K is assumed for {count} players, marked *. FIDE's list has the real ones{@use_list}.",
)
def report_k_assumed(count: int) -> None: ...


_MOST_OF_A_RULE = 10
_RATING_TIE_BREAKS = report_tie_breaks().citing(RATINGS_ARTICLE)


@dataclass(frozen=True, slots=True)
class ReportView:
    """What only the layout needs."""

    all_figures: bool
    after_round: int | None  # for an event that is not over
    stops_early: bool  # The list of tie-breaks could not be followed to its end.
    differing: frozenset[tuple[int, str]]  # where the file has another value: a number and a key
    unworked: tuple[str, ...]  # the keys of the tie-breaks that only the file has
    of_prizes: tuple[Note, ...]  # the notes that bear on those


@dataclass(frozen=True, slots=True)
class ReportResult(DatedAnswer, ReadsSheets, Savable):
    name: str | None
    event_key: str = field(repr=False)  # what ties a correction to this event
    player_count: int
    rounds: int | None  # the last one paired
    games_played: int  # over the board
    games_rated: int  # those between two rated players
    players: tuple[ReportedPlayer, ...] = field(repr=False)  # by place
    player: TournamentResult | None = field(repr=False)  # the games of the one who was asked for
    unrated_rating: int | None = field(repr=False)
    method: str = field(repr=False)
    places_by: str = field(repr=False)  # tiebreaks, file or points
    tiebreaks: tuple[str, ...] = field(repr=False)  # those that follow the points
    tiebreak_rules: str = field(repr=False)
    scoring: Mapping[str, Decimal] = field(repr=False, hash=False)  # win, draw and loss
    why: PlaceExplanation | None = field(repr=False)  # of the place of the one who was asked for
    prizes: tuple[Prize, ...] = field(repr=False)
    _view: ReportView = field(repr=False)

    _main_table = "players"


def report(
    source: Source | Rows,
    *,
    player: str | None = None,
    event: str | None = None,
    k: Number | None = None,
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
    """Everyone's place, tie-breaks, performance and change, from a tournament's file.

    With `player`, only that row, their games and the reasons for their place. `k` is for all the
    players. `use_list` takes ratings and K from the player index. `unrated_rating` is what an
    unrated player counts as in the tie-breaks, where the event's rules set that. `tiebreaks` are
    codes such as "DE,BH/C1,SB", and `prizes` categories such as "top3,u2000,u12,women".
    `all_figures` adds the tie-breaks by rating to each player's, whatever the event's list.
    `corrections` is a sheet, or rows, of what the file has wrong about single players.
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
    )
    gathered = gather(
        None, source, selection, Scope.EVERYONE, use_list=use_list, corrections=corrections
    )
    tournament, chosen, rules = whole_field(gathered), gathered.place, gathered.latest
    everyone, stand_in = tournament.players, stand_in or tournament.ranking.unrated_rating
    own_ks = {at: facts["k"] for at, facts in gathered.corrected.items() if "k" in facts}
    placement = Placement(tournament, places, rules.date, stand_in)
    more = rating_columns(everyone, stand_in) if all_figures else {}
    rows = [
        placed_row(at + 1, each, placement.of(at, more), gathered.corrected.get(at, {}))
        for at, each in enumerate(everyone)
        if chosen in (None, at) or categories
    ]
    rows.sort(key=lambda row: (row.place, row.file_place or 0, -(row.rating or 0)))
    paired = [(everyone[place].rating, game) for place, _, game in tournament.pairings()]
    played = [(rating, game) for rating, game in paired if game.over_the_board]
    rounds = max((game.round for _, game in paired if game.round), default=None)
    notes = [*gathered.notes, *_event_notes(tournament, rules)]

    # B.02 4.1. FIDE's change in a long event turns on the month of each game.
    has_ratings, days = any(each.rating for each in everyone), {game.date for _, game in played}
    long = tournament if has_ratings and is_long(tournament.start, tournament.end) else None
    worked = []
    if long and (None in days or len(days) < min(2, rounds or 2)):
        notes.append(report_long_event(days=long.days).citing("B.02 4.1"))
    else:
        worked = [
            with_change(row, everyone[at := row.number - 1], own_ks.get(at, one_k), rules, long)
            for row in rows
        ]
        rows = [row for row, _ in worked]
        notes += [rated_by_month()] if long else []
    if has_ratings or any(each.rules for each in placement.order.tie_breaks):
        notes += gathered.date_notes
    if worked and has_ratings:
        notes += rules.notes
        if any(game.opponent is None or rating is None for rating, game in played):
            notes += _unrated_notes(stand_in, rules, use_list=bool(gathered.months))

    own, articles = None, rules.edition.articles
    if chosen is None:
        notes += [*_k_notes(rows, rules), *_ruling_notes(worked)]
        steps = [report_change().citing(articles.change)]
        steps.append(report_new_rating().citing(articles.rounding))
    else:
        facts = own_status(gathered, Fide(), own_ks.get(chosen, one_k), None, None, None)
        own = tournament_of(replace(gathered, notes=()), *facts, Fide())
        own = own if worked else _without_change(own)
        notes, steps = [*notes, *own.notes], list(own.steps)

    standings, place_notes = placement.standings, list(placement.notes())
    ceremony = Ceremony(everyone, rows, rules.date.year, standings.rounds)
    awards, prize_notes = ceremony.award(categories, once=one_prize_each)
    scoring = zip(("win", "draw", "loss"), standings.board.scoring[:3], strict=True)
    return ReportResult(
        name=tournament.name,
        event_key=event_key(tournament),
        player_count=len(everyone),
        rounds=rounds,
        games_played=len(played),
        games_rated=len(rateable(game for rating, game in played if rating is not None)),
        players=tuple(row for row in rows if chosen in (None, row.number - 1)),
        player=own,
        unrated_rating=stand_in,
        method=Fide.name,
        places_by=standings.by.value,
        tiebreaks=tuple(each.tie_break.notation for each in standings.columns.values()),
        tiebreak_rules=placement.rules.value,
        scoring={name: as_decimal(points, 100) for name, points in scoring},
        why=None if chosen is None else explanation(standings, chosen),
        prizes=awards,
        _view=ReportView(
            all_figures=bool(all_figures),
            after_round=placement.after_round,
            stops_early=placement.order.stop is not None,
            differing=frozenset((at + 1, key) for at, key in placement.differences.values),
            unworked=placement.unworked,
            of_prizes=(*prize_notes, *place_notes),
        ),
        **rules.basis._asdict(),
        steps=(*steps, *placement.steps(), *[_RATING_TIE_BREAKS] * bool(all_figures)),
        notes=without_repeats([*notes, *place_notes, *prize_notes]),
    )


def whole_field(gathered: Gathered) -> Tournament:
    field = gathered.field
    if field is None:
        refusal = format_texts.no_games_in_file().at("file")
        raise refusal.followed_by(format_texts.takes_everyones_games())
    if Format.TEAM_BOARDS in gathered.formats:
        return replace(field, ranking=field.ranking._replace(of_teams=True))
    return field


def _without_change(own: TournamentResult) -> TournamentResult:
    games = tuple(replace(each, expected=None, change=None) for each in own.games)
    figures: dict[str, Any] = dict.fromkeys(("k", "change", "new_rating", "rounded_rating"))
    return replace(own, games=games, **figures, logistic=None, first=None, steps=(), notes=())


def _event_notes(tournament: Tournament, rules: Rules) -> list[Note]:
    kinds = {game.kind for player in tournament.players for game in player.games}
    notes = [report_unfinished()] if Kind.OPEN in kinds else []
    if not kinds.isdisjoint(UNPLAYED):
        notes.append(fide_texts.unplayed_not_counted().citing(rules.edition.articles.unplayed))
    return notes


def _unrated_notes(stand_in: int | None, rules: Rules, *, use_list: bool) -> list[Note]:
    notes = [fide_texts.unrated_not_counted().citing(rules.edition.articles.gap)]
    if rules.rate is not Rate.STANDARD and not use_list:
        notes.append(fide_texts.standard_rating_stands_in().citing(STANDARD_RATING_STANDS_IN))
    if stand_in:
        notes.append(tie_breaks_stand_in(rating=stand_in).citing(RATINGS_ARTICLE))
    return notes


def _k_notes(rows: Sequence[ReportedPlayer], rules: Rules) -> list[Note]:
    assumed = sum(row.k_assumed for row in rows)
    return [report_k_assumed(assumed).citing(rules.edition.articles.k)] if assumed else []


def _ruling_notes(worked: Sequence[tuple[ReportedPlayer, Sequence[Note]]]) -> tuple[Note, ...]:
    """Say whose figures a special rule touched. The warnings are given once, for the event."""
    own = (each.under(row.name) for row, notes in worked for each in warnings_apart(notes)[1])
    return without_excess(own, _MOST_OF_A_RULE)
