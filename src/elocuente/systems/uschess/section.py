"""A section's ratings, with the facts that its crosstable shows only through the printed ones."""

import datetime
from typing import TYPE_CHECKING

from elocuente.core.games import RoundKind
from elocuente.systems.uschess import formulas, texts
from elocuente.systems.uschess.formulas import ADULT, CHILD, EarlierResults, Result, Rules, Start

if TYPE_CHECKING:
    from elocuente.core.tournaments import Tournament

_LOWEST_EARNED_FLOOR = 1200  # 5
YOUNGEST = formulas.age_rating(3)
_FITTING_STEPS, _SWEEPS, _NUDGE, _DAMPING, _SETTLED = 6, 60, 20, 1e-4, 0.02
_NEAR_ENOUGH = 5  # points, for a fit that other unknown facts may disturb
_MOST_FITTING_WORK = 60_000  # newcomers × games


def start_by_age(born: int | None, day: datetime.date) -> float | None:
    """Return a newcomer's start by age (2.3), taking the birthday to be 1 July."""
    age = born and (day - datetime.date(born, 7, 1)).days / 365.25
    return formulas.age_rating(age) if age and age >= 3 else None


class Section:
    """The field under one set of rules. Each list has an item for each player, in order."""

    def __init__(self, field: "Tournament", rules: Rules, *, is_online: bool) -> None:
        self.players, self.rules, self._is_online = field.players, rules, is_online
        self.results = [
            [
                Result(game.opponent_index, game.score / 100)
                for game in player.games
                if game.kind is RoundKind.PLAYED and game.opponent_index is not None
                if game.score is not None
            ]
            for player in self.players
        ]
        self.active = [index for index, results in enumerate(self.results) if results]
        # A section of children is told from one of adults by its ratings.
        ratings = [each.rating for each in self.players if each.rating]
        level = sum(ratings) / len(ratings) if ratings else CHILD
        self.usual_start = min((CHILD, ADULT), key=lambda each: abs(each - level))
        self.ageless: list[int] = []
        self.fitted: list[int] = []  # the newcomers whose starts come from the printed ratings
        day = field.end or field.start or datetime.date.today()
        self.starts = [self._start(index, day) for index in range(len(self.players))]
        self._rate()
        self._fit_starts()
        self._fit_earlier_results()

    def floor(self, index: int) -> float | None:
        """Return the floor that holds the player's rating up, if one does."""
        lowest = (
            formulas.LOWEST if self._is_online else formulas.absolute_floor(self.results[index])
        )
        floor = max(self.players[index].floor or self.printed_floor(index) or 0, lowest)
        return floor if floor > self.workings[index].rating else None

    def printed_floor(self, index: int) -> float | None:
        """Return the floor that the printed rating stops at, since no table lists floors (5)."""
        player, printed = self.players[index], self.players[index].printed.rating
        if player.floor or not printed or printed % 1 or printed <= self.workings[index].rating + 1:
            return None
        is_earned = printed % 100 == 0 and _LOWEST_EARNED_FLOOR <= printed <= (player.rating or 0)
        is_absolute = printed <= formulas.HIGHEST_ABSOLUTE_FLOOR and not self._is_online
        return printed if is_earned or is_absolute else None

    def rating(self, index: int) -> float:
        return self.floor(index) or self.workings[index].rating

    def fits(self, index: int) -> bool:
        """Tell whether our rating matches the printed one, allowing for hidden decimals."""
        printed = self.players[index].printed.rating
        return printed is not None and abs(self.rating(index) - printed) < 1.5

    def _start(self, index: int, day: datetime.date) -> Start:
        player, printed = self.players[index], self.players[index].printed
        # The count that is printed after the event includes the weight of any other ratings (2).
        earlier_games = printed.games and max(printed.games - len(self.results[index]), 0)
        if player.rating is not None:
            return Start(
                player.rating, earlier_games if player.games_played is None else player.games_played
            )
        if not earlier_games and (by_age := start_by_age(player.born, day)):
            return Start(by_age, 0)
        if self.results[index] and printed.rating:
            self.fitted.append(index)
            return _moved_start(Start(printed.rating, earlier_games or 0), 0)
        if self.results[index]:
            self.ageless.append(index)
        return Start(self.usual_start, 0)

    def _rate(self) -> None:
        self.first = formulas.first_pass(self.starts, self.results, self.rules)
        self.workings = {
            index: self._second_pass(index, self.starts[index]) for index in self.active
        }

    def _second_pass(self, index: int, start: Start) -> formulas.Working:
        return formulas.one_pass(start, self.results[index], self.first, self.rules)

    def _gaps(self) -> dict[int, float]:
        """Return how far each printed rating is above ours."""
        printed = ((index, self.players[index].printed.rating) for index in self.active)
        return {index: rating - self.rating(index) for index, rating in printed if rating}

    def _fit_starts(self) -> None:
        """Find the newcomers' starts that bring everyone nearest the printed ratings.

        A start reaches the opponents through the first pass, and theirs through the second. Each
        step measures those effects, and takes least squares on them one start at a time.
        """
        if len(self.fitted) * sum(map(len, self.results)) > _MOST_FITTING_WORK:
            raise texts.uschess_many_newcomers(count=len(self.fitted)).at("file")
        for _ in range(_FITTING_STEPS if self.fitted else 0):
            gaps, before, effects = self._gaps(), list(self.starts), {}
            error = sum(each**2 for each in gaps.values())
            for index in self.fitted:
                self.starts[index] = before[index]._replace(rating=before[index].rating + _NUDGE)
                self._rate()
                moved = (
                    (other, (gaps[other] - gap) / _NUDGE) for other, gap in self._gaps().items()
                )
                effects[index] = [each for each in moved if each[1]]
                self.starts[index] = before[index]
            for index in self.fitted * _SWEEPS:
                size = sum(effect**2 for _, effect in effects[index]) + _DAMPING
                wanted = sum(effect * gaps[other] for other, effect in effects[index]) / size
                last = self.starts[index]
                self.starts[index] = _moved_start(self.starts[index], wanted)
                for other, effect in effects[index]:
                    gaps[other] -= effect * (self.starts[index].rating - last.rating)
            self._rate()
            if abs(error - sum(each**2 for each in self._gaps().values())) < _SETTLED * error:
                return

    def _fit_earlier_results(self) -> None:
        """Infer from the printed ratings whose earlier games were all won or all lost (4.1)."""
        for index in self.active:
            start, printed = self.starts[index], self.players[index].printed.rating
            if start.games and printed and index not in self.fitted and not self.fits(index):
                tried = [start._replace(earlier=each) for each in EarlierResults]
                gaps = [abs(self._second_pass(index, each).rating - printed) for each in tried]
                # The opponents' first pass still has the player as mixed, so the fit is not exact.
                if 3 * min(gaps) < gaps[0]:
                    self.starts[index] = tried[gaps.index(min(gaps))]
        if self.one_sided:
            self._rate()
            self._fit_starts()
            remaining = self._gaps()
            for index in self.one_sided:
                if abs(remaining[index]) > _NEAR_ENOUGH:
                    self.starts[index] = self.starts[index]._replace(earlier=EarlierResults.MIXED)
            self._rate()

    @property
    def one_sided(self) -> list[int]:
        return [
            index for index in self.active if self.starts[index].earlier is not EarlierResults.MIXED
        ]


def _moved_start(start: Start, step: float) -> Start:
    """Move the start by `step`. With no other ratings, it must suit an age from 3 on (2.3)."""
    lowest, highest = (formulas.LOWEST, formulas.HIGHEST) if start.games else (YOUNGEST, ADULT)
    return start._replace(rating=min(max(start.rating + step, lowest), highest))


def under_printed_bonus(field: "Tournament", *, dual: bool, is_online: bool) -> Section:
    """Rate an undated table under the bonus threshold that best fits its printed ratings.

    Ask for the date if the threshold matters and the best one fits at most half of the bonuses.
    """
    thresholds = sorted(set(formulas.THRESHOLDS.values()))
    tried = [Section(field, Rules(each, dual), is_online=is_online) for each in thresholds]
    in_doubt = [
        index for index in tried[0].active if tried[0].rating(index) != tried[-1].rating(index)
    ]
    earners = [index for index in in_doubt if tried[0].workings[index].bonus]

    def error(section: Section) -> float:
        return sum(
            abs(section.rating(index) - (field.players[index].printed.rating or 0))
            for index in earners
        )

    best = min(tried, key=error)
    if earners and 2 * sum(map(best.fits, earners)) <= len(earners):
        raise texts.uschess_date_needed().at("date")
    return best
