"""A rating period (8.3): each event from its own rating and K, with one rounding."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elocuente.core.games import Game, Hundredths, KFactor, Rating
from elocuente.core.numbers import from_hundredths
from elocuente.core.reasons import Note
from elocuente.systems.fide import texts
from elocuente.systems.fide.change import RatedEvent, Ruling, period_k, rate_event, whole_points
from elocuente.systems.fide.editions import Edition, floor_notes
from elocuente.systems.system import Total


class PeriodEvent(NamedTuple):
    """An event, finished or not, with the rating that it is played from."""

    games: Sequence[Game]
    start: date
    edition: Edition
    rating: Rating = Rating(0)  # may be left 0 for a figure that does not depend on it
    k: KFactor | None = None  # 8.3.3: the K in force at its start, if not the period's


class Period(NamedTuple):
    rating: Rating
    own_ks: Sequence[KFactor]  # each event's K, before the 700 rule
    ks: Sequence[KFactor]  # each event's K, after the 700 rule
    k: KFactor  # the latest event's
    events: Sequence[RatedEvent]
    counted: int
    change: Hundredths
    edition: Edition  # the latest event's

    @property
    def total(self) -> Total:
        return exact_total(self.rating, self.change, self.edition)

    @property
    def points(self) -> int:
        return whole_points(self.change, self.edition)

    @property
    def gap_rulings(self) -> list[tuple[Ruling, Note]]:
        return [each for event in self.events for each in event.rulings]

    @property
    def k_rulings(self) -> list[tuple[Ruling, Note]]:
        article = self.edition.articles.k
        return [
            (Ruling.K_LOWERED, texts.k_lowered(own, self.counted, lowered).citing(article))
            for own, lowered in dict(zip(self.own_ks, self.ks, strict=True)).items()
            if own != lowered
        ]

    @property
    def floor_rulings(self) -> list[tuple[Ruling, Note]]:
        # 7.2.1.
        article, floor = self.edition.articles.floor, self.edition.floor
        if below := floor_notes([self.rating], self.edition):
            return [(Ruling.BELOW_FLOOR, below[0])]
        if (after := self.rating + self.points) < floor:
            drops = texts.drops_below_floor(rating=after, floor=floor).citing(article)
            return [(Ruling.DROPS_BELOW_FLOOR, drops)]
        return []


def rate_period(rating: Rating, k: KFactor, stages: Sequence[PeriodEvent]) -> Period:
    """Rate the events, and add their change to `rating`, which need not be any event's own."""
    events = [rate_event(stage.rating, stage.games, stage.edition) for stage in stages]
    counted = sum(event.counted for event in events)
    latest = _latest_index(stages)
    edition, own_ks = stages[latest].edition, [stage.k or k for stage in stages]
    ks = [period_k(each, counted) for each in own_ks] if edition.limits_k else own_ks
    change = Hundredths(sum(k * event.surplus for k, event in zip(ks, events, strict=True)))
    return Period(rating, own_ks, ks, ks[latest], events, counted, change, edition)


def latest_edition(stages: Sequence[PeriodEvent]) -> Edition:
    return stages[_latest_index(stages)].edition


def _latest_index(stages: Sequence[PeriodEvent]) -> int:
    """Return the index of the event that starts last. A tie goes to the last one given."""
    return max(range(len(stages)), key=lambda place: (stages[place].start, place))


def exact_total(rating: Rating, change: Hundredths, edition: Edition) -> Total:
    new_rating = from_hundredths(100 * rating + change)
    return Total(from_hundredths(change), new_rating, rating + whole_points(change, edition))
