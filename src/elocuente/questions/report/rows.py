"""One player's row in a report.

It applies the rules that `tournament` does, without the working, which for thousands of players
would take most of the time.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from elocuente.core.games import KFactor, Rating, Status, points_of
from elocuente.core.numbers import as_points, from_hundredths
from elocuente.core.people import Person
from elocuente.core.reasons import Note
from elocuente.core.tournaments import Player, Tournament
from elocuente.inputs.files import event_of
from elocuente.inputs.rules import Rules
from elocuente.questions.answers import RatedAmount, RatedNumber
from elocuente.questions.shared.in_season import first_rating_in, lists_of_long
from elocuente.questions.shared.places.placement import PlaceFigures
from elocuente.systems.fide.change import notes_of
from elocuente.systems.fide.first_rating import FirstRatingProgress, first_rating
from elocuente.systems.fide.k_factor import choose_k
from elocuente.systems.fide.performance import table_performance
from elocuente.systems.fide.period import PeriodEvent, rate_period
from elocuente.systems.fide.tiebreaks.formulas import counted_games


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportedPlayer:
    """For an unrated player the rating, K and change are None, and `first` is set."""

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
    floor: float | None = field(default=None, repr=False)  # one that held the rating up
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
        lists = event and lists_of_long(event, rules.rate, player.born, None)
        first = first_rating_in(lists) if lists else first_rating([stage])
        row = replace(row, game_count=first.progress.game_count, first=first.progress)
        return row, list(first.rulings.values())
    status = Status(player.rating, k or player.listed_k, published=k is None)
    chosen = choose_k(Person(born=player.born), status, rules.date.year, rules.edition, player.k)
    k = KFactor(int(chosen.k))
    lists = event and lists_of_long(event, rules.rate, player.born, k)
    periods = [
        period for each in (lists.lists if lists else ()) if (period := each.calculation.period)
    ]
    periods = periods or [rate_period(player.rating, k, [stage])]
    rated = replace(
        row,
        k=periods[-1].k,
        k_source=chosen.source,
        k_assumed=chosen.assumed,
        game_count=sum(each.counted for each in periods),
        **periods[-1]
        .total._replace(change=from_hundredths(sum(p.change for p in periods)))
        ._asdict(),
    )
    rulings = (r for p in periods for r in (*p.gap_rulings, *p.floor_rulings, *p.k_rulings))
    return rated, notes_of(rulings)
