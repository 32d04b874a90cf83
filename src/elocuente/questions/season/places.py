"""Where each event is among a season's lists."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elocuente.core.games import Event
from elocuente.systems.fide.season.chain import MonthlyList, Played


class Part(NamedTuple):
    """A tournament, or one month of a league, on the list that rates it."""

    listed: MonthlyList
    place: int

    @property
    def played(self) -> Played:
        return self.listed.events[self.place]

    @property
    def event(self) -> Event:
        return self.played.placed.event


def parts_in(lists: Sequence[MonthlyList]) -> Iterator[Part]:
    return (Part(each, place) for each in lists for place in range(len(each.events)))
