"""Who wins each prize."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from elocuente.core.reasons import Note
from elocuente.core.text import name_list
from elocuente.core.tournaments import Player
from elocuente.questions.report.prizes import texts
from elocuente.questions.report.prizes.categories import Category
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.systems.fide.tiebreaks.ratings import counted_games


@dataclass(frozen=True, slots=True)
class Winner:
    rank: int  # in the category. Those who are level share one.
    number: int = field(repr=False)
    name: str
    place: int
    rating: int | None = field(repr=False)
    event_points: Decimal = field(repr=False)
    performance: int | None = field(repr=False)


@dataclass(frozen=True, slots=True)
class Prize:
    category: str
    winners: tuple[Winner, ...]
    _category: Category = field(repr=False)
    _in_doubt: bool = field(repr=False)  # A fact that the file lacks could change its winners.


class _Contender(NamedTuple):
    number: int
    name: str
    rank: int  # the best that they could have


class Ceremony:
    """Awards the categories in their order, which decides who wins what if nobody wins twice."""

    def __init__(
        self, players: Sequence[Player], rows: Sequence[ReportedPlayer], year: int, rounds: int
    ) -> None:
        self._players, self._year = players, year
        self._rows = [r for r in rows if any(g.over_the_board for g in players[r.number - 1].games)]
        # One lucky game would otherwise beat any whole tournament.
        self._least_games = rounds // 2 + 1
        self._doubts: dict[int, str] = {}

    def award(
        self, categories: Sequence[Category], *, once: bool
    ) -> tuple[tuple[Prize, ...], list[Note]]:
        prizes, taken, unsure = [], set[int](), set[int]()
        for category in categories:
            left = [row for row in self._rows if row.number not in taken]
            possible, doubts = self._winners(category, left, unsure)
            if category.optional and not possible:
                continue
            self._doubts |= {number: name for number, name, _ in doubts if number not in unsure}
            # Nobody is named whom a player in doubt might beat.
            winners = tuple(each for each in possible if not doubts or each.rank < doubts[0].rank)
            if once:
                taken |= {each.number for each in winners}
                unsure |= {each.number for each in possible} | {each.number for each in doubts}
            prizes.append(Prize(category.text, winners, category, bool(doubts)))
        return tuple(prizes), self._notes(prizes)

    def _winners(
        self, category: Category, rows: Sequence[ReportedPlayer], unsure: Container[int]
    ) -> tuple[list[Winner], list[_Contender]]:
        """Also return who might be among them. The `unsure` may have won another prize."""
        if category.by_performance:
            keys = {r.number: -gain for r in rows if (gain := self._gain(r)) > 0}
        else:
            keys = {row.number: row.place for row in rows}
        order = sorted((row for row in rows if row.number in keys), key=lambda r: keys[r.number])
        winners: list[Winner] = []
        doubts = []
        for _, level in groupby(order, key=lambda row: keys[row.number]):
            if (rank := len(winners) + 1) > category.winners:
                break
            for row in level:
                is_in = category.takes(self._players[row.number - 1], self._year)
                if is_in and row.number not in unsure:
                    figures = row.place, row.rating, row.event_points, row.performance
                    winners.append(Winner(rank, row.number, row.name, *figures))
                elif is_in is not False:
                    doubts.append(_Contender(row.number, row.name, rank))
        return winners, doubts

    def _gain(self, row: ReportedPlayer) -> int:
        games = counted_games(self._players[row.number - 1].games)
        if row.rating is None or row.performance is None or len(games) < self._least_games:
            return 0
        return row.performance - row.rating

    def _notes(self, prizes: Sequence[Prize]) -> list[Note]:
        numbers = [each.number for prize in prizes for each in prize.winners]
        notes = [texts.prizes_add_up()] if len(set(numbers)) < len(numbers) else []
        categories = [each._category for each in prizes]
        if any(each.under or each.over for each in categories):
            notes.append(texts.prizes_ages(year=self._year))
        has_bands = any(each.lowest is None and each.highest for each in categories)
        if has_bands and any(row.rating is None for row in self._rows):
            notes.append(texts.prizes_without_unrated())
        if any(each.by_performance for each in categories):
            notes.append(texts.prizes_performance(count=self._least_games))
        level = (p for p in prizes if len({each.rank for each in p.winners}) < len(p.winners))
        if shared := name_list(each.category for each in level):
            notes.append(texts.prizes_shared(categories=shared))
        if self._doubts:
            notes.append(texts.prizes_in_doubt(len(self._doubts), name_list(self._doubts.values())))
        return notes
