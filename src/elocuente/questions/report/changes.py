"""What an event does to each rating: player by player under FIDE's rules, or all together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, NamedTuple

from elocuente.core.games import UNPLAYED, Game, KFactor, Rate, Rating, Status, points_of
from elocuente.core.numbers import as_points, from_hundredths
from elocuente.core.people import Person
from elocuente.core.reasons import Note, note, warning, warnings_apart, without_excess
from elocuente.core.tournaments import Player, Tournament
from elocuente.inputs.files import event_of
from elocuente.inputs.gathered import GameInput, own_status
from elocuente.inputs.rules import Rules
from elocuente.questions.answers import RatedAmount, RatedNumber
from elocuente.questions.shared.event_result import TournamentResult
from elocuente.questions.shared.events import tournament_result
from elocuente.questions.shared.in_season import first_rating_in, long_event_lists
from elocuente.questions.shared.performance import performance_of
from elocuente.questions.shared.places.placement import PlaceFigures
from elocuente.questions.shared.sections import rate_section, section_result
from elocuente.systems.fide import texts as fide_texts
from elocuente.systems.fide.change import notes_of
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN
from elocuente.systems.fide.first_rating import FirstRatingProgress, first_rating
from elocuente.systems.fide.k_factor import choose_k
from elocuente.systems.fide.lists import is_long
from elocuente.systems.fide.performance import table_performance
from elocuente.systems.fide.period import PeriodEvent, rate_period
from elocuente.systems.fide.system import Fide
from elocuente.systems.fide.tiebreaks.formulas import RATINGS_ARTICLE, counted_games
from elocuente.systems.system import FieldSystem, RulesBasis


@note("""Each change is K × (score - expected), over the games played against rated opponents, with
    FIDE's table and the ratings at the start.""")
def report_change() -> None: ...
@note("""The new rating is the one from this event alone. FIDE adds up all of a player's events in
    the period, and then rounds.""")
def report_new_rating() -> None: ...
@note("In the tie-breaks, and only there, unrated players count as {rating}.")
def tie_breaks_stand_in(rating: int) -> None: ...
@warning("""No rating changes are given: FIDE rates an event of {days} days month by month, and the
    file does not date every round. Add their dates, or use a TRF, PGN or sheet that has them.""")
def report_long_event(days: int) -> None: ...
@warning(
    "K is assumed for {count} player, marked *. FIDE's list has the real one{@use_list}.",
    "K is assumed for {count} players, marked *. FIDE's list has the real ones{@use_list}.",
)
def report_k_assumed(count: int) -> None: ...


_MOST_OF_A_RULE = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportedPlayer:
    """One player's row. For an unrated player the rating, K and change are None: see `first`."""

    number: int = field(repr=False)  # their place in the file's list of players, from 1
    name: str
    id: int | None = field(repr=False)
    title: str | None = field(repr=False)
    federation: str | None = field(repr=False)
    corrected: Mapping[str, Any] = field(repr=False, hash=False)  # what the user changed
    rating: RatedNumber
    k: RatedNumber = field(default=None, repr=False)  # after the 700 rule
    k_source: str | None = field(default=None, repr=False)
    k_assumed: bool = field(default=False, repr=False)  # a fact that is not known could change it
    points: Decimal  # with forfeits and byes
    game_count: int = field(default=0, repr=False)  # the games that count for the rating
    change: RatedAmount = None
    new_rating: RatedAmount = field(default=None, repr=False)
    rounded_rating: RatedNumber = field(default=None, repr=False)
    bonus: float | None = field(default=None, repr=False)  # within the change
    floor: float | None = field(default=None, repr=False)  # if a floor held the rating up
    printed_rating: float | None = field(default=None, repr=False)  # the file's new rating
    performance: int | None
    first: FirstRatingProgress | None = field(default=None, repr=False)  # from this event alone
    place: int = field(repr=False)
    file_place: int | None = field(repr=False)
    event_points: Decimal = field(repr=False)  # by the event's scoring, over the rounds completed
    tiebreaks: Mapping[str, Decimal | None] = field(repr=False, hash=False)  # by code
    file_tiebreaks: Mapping[str, Decimal | None] = field(repr=False, hash=False)
    sex: str | None = field(repr=False)
    born: int | None = field(repr=False)


def placed_row(
    number: int, player: Player, placed: PlaceFigures, corrected: Mapping[str, Any]
) -> ReportedPlayer:
    """Return the row without what the event does to the player's rating."""
    played = counted_games(player.games)
    scored = points_of(game for _, game in played)
    return ReportedPlayer(
        number=number,
        name=player.name,
        id=player.fide_id,
        title=player.title,
        federation=player.federation,
        rating=player.rating,
        points=as_points(points_of(player.games)),
        performance=table_performance([each for each, _ in played], scored) if played else None,
        sex=player.sex,
        born=player.born,
        corrected=corrected,
        **placed._asdict(),
    )


def with_change(
    row: ReportedPlayer,
    player: Player,
    k: KFactor | None,
    rules: Rules,
    long_event: Tournament | None,
) -> tuple[ReportedPlayer, list[Note]]:
    """Return the whole row, and the rules that changed one of its figures."""
    stage = PeriodEvent(player.games, rules.date, rules.edition, player.rating or Rating(0))
    event = long_event and event_of(long_event, player)
    if player.rating is None:
        lists = event and long_event_lists(event, rules.rate, player.born, None)
        first = first_rating_in(lists) if lists else first_rating([stage])
        row = replace(row, game_count=first.progress.game_count, first=first.progress)
        return row, list(first.rulings.values())
    status = Status(player.rating, k or player.listed_k, published=k is None)
    chosen = choose_k(Person(born=player.born), status, rules.date.year, rules.edition, player.k)
    k = KFactor(int(chosen.k))
    lists = event and long_event_lists(event, rules.rate, player.born, k)
    periods = [
        period for each in (lists.lists if lists else ()) if (period := each.calculation.period)
    ]
    periods = periods or [rate_period(player.rating, k, [stage])]
    change = from_hundredths(sum(each.change for each in periods))
    total = periods[-1].total._replace(change=change)
    rated = replace(
        row,
        k=periods[-1].k,
        k_source=chosen.source,
        k_assumed=chosen.assumed,
        game_count=sum(each.counted for each in periods),
        **total._asdict(),
    )
    rulings = (r for p in periods for r in (*p.gap_rulings, *p.floor_rulings, *p.k_rulings))
    return rated, notes_of(rulings)


class RatingChanges(NamedTuple):
    rows: Sequence[ReportedPlayer]
    player: TournamentResult | None  # the games of the player who was asked for
    basis: RulesBasis
    steps: Sequence[Note]
    notes: Sequence[Note]


def rate_by_fide(
    gathered: GameInput,
    tournament: Tournament,
    rows: Sequence[ReportedPlayer],
    played: Sequence[tuple[Rating | None, Game]],
    rounds: int | None,
    one_k: KFactor | None,
    stand_in: int | None,
    *,
    places_need_date: bool,
) -> RatingChanges:
    """Rate each player separately, under FIDE's rules.

    `played` has each game once, with the rating of the player from whose side it is seen.
    """
    everyone, asked_for, rules = tournament.players, gathered.place, gathered.latest
    corrected_ks = {at: facts["k"] for at, facts in gathered.corrected.items() if "k" in facts}
    articles, notes = rules.edition.articles, []
    if any(game.kind in UNPLAYED for player in everyone for game in player.games):
        notes.append(fide_texts.unplayed_not_counted().citing(articles.unplayed))

    # B.02 4.1. FIDE's change in a long event turns on the month of each game.
    has_ratings, days = any(each.rating for each in everyone), {game.date for _, game in played}
    long_event = tournament if has_ratings and is_long(tournament.start, tournament.end) else None
    rated_rows = []
    if long_event and (None in days or len(days) < min(2, rounds or 2)):
        notes.append(report_long_event(days=long_event.days).citing("B.02 4.1"))
    else:
        rated_rows = [
            with_change(
                row, everyone[at := row.number - 1], corrected_ks.get(at, one_k), rules, long_event
            )
            for row in rows
        ]
        rows = [row for row, _ in rated_rows]
        notes += [fide_texts.rated_by_month()] if long_event else []
    if has_ratings or places_need_date:
        notes += gathered.date_notes
    if rated_rows and has_ratings:
        notes += rules.notes
        if any(game.opponent is None or rating is None for rating, game in played):
            notes += _unrated_notes(stand_in, rules, use_list=bool(gathered.months))

    if asked_for is None:
        notes += [*_k_notes(rows, rules), *_ruling_notes(rated_rows)]
        steps = (
            report_change().citing(articles.change),
            report_new_rating().citing(articles.rounding),
        )
        return RatingChanges(rows, None, rules.basis, steps, notes)
    facts = own_status(gathered, Fide(), corrected_ks.get(asked_for, one_k), None, None, None)
    result = tournament_result(replace(gathered, notes=()), *facts, Fide())
    result = result if rated_rows else _without_change(result)
    return RatingChanges(rows, result, rules.basis, result.steps, [*notes, *result.notes])


def rate_as_section(
    gathered: GameInput,
    tournament: Tournament,
    rows: Sequence[ReportedPlayer],
    system: FieldSystem,
    *,
    is_dated: bool,
) -> RatingChanges:
    section = rate_section(gathered, tournament, system, is_dated=is_dated)

    def rated_row(row: ReportedPlayer) -> ReportedPlayer:
        player, rated = tournament.players[row.number - 1], section.players[row.number - 1]
        row = replace(row, performance=None, printed_rating=player.printed.rating)
        if rated is None:
            return row
        return replace(
            row,
            k=rated.k or None,
            k_source=rated.k_source,
            game_count=sum(term.reason is None for term in rated.terms),
            bonus=rated.bonus,
            performance=performance_of(player.games).linear,
            floor=rated.after.floor,
            change=rated.total.change if player.rating else None,
            new_rating=rated.total.new_rating,
            rounded_rating=rated.total.rounded_rating,
        )

    rows = list(map(rated_row, rows))
    if gathered.place is None or (rated := section.players[gathered.place]) is None:
        return RatingChanges(rows, None, section.basis, section.steps, section.notes)
    result = section_result(replace(gathered, notes=()), section, rated, system)
    return RatingChanges(rows, result, section.basis, result.steps, result.notes)


def _without_change(result: TournamentResult) -> TournamentResult:
    games = tuple(replace(each, expected=None, change=None) for each in result.games)
    figures: dict[str, Any] = dict.fromkeys(("k", "change", "new_rating", "rounded_rating"))
    return replace(result, games=games, **figures, logistic=None, first=None, steps=(), notes=())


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


def _ruling_notes(rated_rows: Sequence[tuple[ReportedPlayer, Sequence[Note]]]) -> tuple[Note, ...]:
    """Say whose figures a special rule touched. The warnings are given once, for the event."""
    named = (each.under(row.name) for row, notes in rated_rows for each in warnings_apart(notes)[1])
    return without_excess(named, _MOST_OF_A_RULE)
