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
    """2.3. Only the year of birth is known, so its middle stands for the day."""
    age = born and (day - datetime.date(born, 7, 1)).days / 365.25
    return formulas.age_rating(age) if age and age >= 3 else None


class Section:
    """The field under one set of rules. Each list has an item for each player, in order."""

    def __init__(self, field: "Tournament", rules: Rules, *, is_online: bool) -> None:
        self.players, self.rules, self._is_online = field.players, rules, is_online
        self.results = [
            [
                Result(game.opponent_index, game.score / 100)
                for game in each.games
                if game.kind is RoundKind.PLAYED and game.opponent_index is not None
                if game.score is not None
            ]
            for each in self.players
        ]
        self.active = [at for at, own in enumerate(self.results) if own]
        # A section of children is told from one of adults by its ratings.
        ratings = [each.rating for each in self.players if each.rating]
        level = sum(ratings) / len(ratings) if ratings else CHILD
        self.usual_start = min((CHILD, ADULT), key=lambda each: abs(each - level))
        self.ageless: list[int] = []
        self.fitted: list[int] = []  # the newcomers whose starts come from the printed ratings
        day = field.end or field.start or datetime.date.today()
        self.starts = [self._start(at, day) for at in range(len(self.players))]
        self._rate()
        self._fit_starts()
        self._fit_records()

    def floor(self, at: int) -> float | None:
        """Return the floor that holds the player's rating up, if one does."""
        lowest = formulas.LOWEST if self._is_online else formulas.absolute_floor(self.results[at])
        floor = max(self.players[at].floor or self.printed_floor(at) or 0, lowest)
        return floor if floor > self.workings[at].rating else None

    def printed_floor(self, at: int) -> float | None:
        """5. No table lists the floors, but a rating that stops at one shows it."""
        player, printed = self.players[at], self.players[at].printed.rating
        if player.floor or not printed or printed % 1 or printed <= self.workings[at].rating + 1:
            return None
        is_earned = printed % 100 == 0 and _LOWEST_EARNED_FLOOR <= printed <= (player.rating or 0)
        is_absolute = printed <= formulas.HIGHEST_ABSOLUTE_FLOOR and not self._is_online
        return printed if is_earned or is_absolute else None

    def rating(self, at: int) -> float:
        return self.floor(at) or self.workings[at].rating

    def fits(self, at: int) -> bool:
        """A table of whole numbers hides the decimals that its ratings began with."""
        printed = self.players[at].printed.rating
        return printed is not None and abs(self.rating(at) - printed) < 1.5

    def _start(self, at: int, day: datetime.date) -> Start:
        player, printed = self.players[at], self.players[at].printed
        # The count that is printed after the event includes the weight of any other ratings (2).
        brought = printed.games and max(printed.games - len(self.results[at]), 0)
        if player.rating is not None:
            return Start(
                player.rating, brought if player.games_played is None else player.games_played
            )
        if not brought and (by_age := start_by_age(player.born, day)):
            return Start(by_age, 0)
        if self.results[at] and printed.rating:
            self.fitted.append(at)
            return _within_limits(Start(printed.rating, brought or 0), 0)
        self.ageless += [at] * bool(self.results[at])
        return Start(self.usual_start, 0)

    def _rate(self) -> None:
        self.first = formulas.first_pass(self.starts, self.results, self.rules)
        self.workings = {at: self._second_pass(at, self.starts[at]) for at in self.active}

    def _second_pass(self, at: int, start: Start) -> formulas.Working:
        return formulas.one_pass(start, self.results[at], self.first, self.rules)

    def _gaps(self) -> dict[int, float]:
        """Return how far each printed rating is above ours."""
        printed = ((at, self.players[at].printed.rating) for at in self.active)
        return {at: rating - self.rating(at) for at, rating in printed if rating}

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
            for at in self.fitted:
                self.starts[at] = before[at]._replace(rating=before[at].rating + _NUDGE)
                self._rate()
                moved = (
                    (other, (gaps[other] - gap) / _NUDGE) for other, gap in self._gaps().items()
                )
                effects[at], self.starts[at] = [each for each in moved if each[1]], before[at]
            for at in self.fitted * _SWEEPS:
                size = sum(effect**2 for _, effect in effects[at]) + _DAMPING
                wanted = sum(effect * gaps[other] for other, effect in effects[at]) / size
                last, self.starts[at] = self.starts[at], _within_limits(self.starts[at], wanted)
                for other, effect in effects[at]:
                    gaps[other] -= effect * (self.starts[at].rating - last.rating)
            self._rate()
            if abs(error - sum(each**2 for each in self._gaps().values())) < _SETTLED * error:
                return

    def _fit_records(self) -> None:
        """4.1. No table says that a player's earlier games were all won, or all lost."""
        for at in self.active:
            start, printed = self.starts[at], self.players[at].printed.rating
            if start.games and printed and at not in self.fitted and not self.fits(at):
                tried = [start._replace(earlier=each) for each in EarlierResults]
                gaps = [abs(self._second_pass(at, each).rating - printed) for each in tried]
                # The opponents' first pass still has the player as mixed, so the fit is not exact.
                if 3 * min(gaps) < gaps[0]:
                    self.starts[at] = tried[gaps.index(min(gaps))]
        if self.one_sided:
            self._rate()
            self._fit_starts()
            left = self._gaps()
            for at in [at for at in self.one_sided if abs(left[at]) > _NEAR_ENOUGH]:
                self.starts[at] = self.starts[at]._replace(earlier=EarlierResults.MIXED)
            self._rate()

    @property
    def one_sided(self) -> list[int]:
        return [at for at in self.active if self.starts[at].earlier is not EarlierResults.MIXED]


def _within_limits(start: Start, step: float) -> Start:
    """Without other ratings, a start is that of an age from 3 on (2.3)."""
    lowest, highest = (formulas.LOWEST, formulas.HIGHEST) if start.games else (YOUNGEST, ADULT)
    return start._replace(rating=min(max(start.rating + step, lowest), highest))


def under_printed_bonus(field: "Tournament", *, dual: bool, is_online: bool) -> Section:
    """For a table with no date: the one threshold that gives its ratings, if that matters."""
    thresholds = sorted(set(formulas.THRESHOLDS.values()))
    tried = [Section(field, Rules(each, dual), is_online=is_online) for each in thresholds]
    in_doubt = [at for at in tried[0].active if tried[0].rating(at) != tried[-1].rating(at)]
    earners = [at for at in in_doubt if tried[0].workings[at].bonus]

    def error(section: Section) -> float:
        return sum(
            abs(section.rating(at) - (field.players[at].printed.rating or 0)) for at in earners
        )

    best = min(tried, key=error)
    if earners and 2 * sum(map(best.fits, earners)) <= len(earners):
        raise texts.uschess_date_needed().at("date")
    return best
