"""A ladder's forecasts of the matches still to be played, with the points at stake."""

import copy
import datetime
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from statistics import fmean, mean

from elocuente.core.games import Score
from elocuente.core.matches import Match, check_sides
from elocuente.core.people import Roster
from elocuente.core.reasons import InputError, Names
from elocuente.ladders import texts
from elocuente.ladders.engines.base import Engine
from elocuente.ladders.games import no_games, places_by_player
from elocuente.ladders.record import LadderRecord
from elocuente.ladders.replay import Replay
from elocuente.systems.logistic.ratings import EloRatings, Sides, chances_of_first, surplus_of
from elocuente.systems.settings import Member
from elocuente.systems.system import LadderSystem

_Figures = tuple[float, list[float | None]]  # a side's chance, and its three stakes


@dataclass(frozen=True, slots=True)
class PredictedSide:
    """One side of a match to come. Among more than two, a win is first place and a loss last."""

    name: str
    players: Names
    rating: float  # their mean
    chance: float  # the expected score of two sides, or the chance of coming first among more
    # What the side's rating would gain. None in a system that gives no game a change of its own.
    if_win: float | None
    if_draw: float | None
    if_loss: float | None


@dataclass(frozen=True, slots=True)
class Fixture:
    sides: tuple[PredictedSide, ...]
    date: datetime.date | None = None
    line: int | None = None  # of its row, if it has one


class Predictor:
    """A forecaster of matches from `final`, the engine that has rated every game.

    A name in `expected` that is no member's joins as a newcomer.
    """

    def __init__(self, replay: Replay, final: Engine, expected: Iterable[str]) -> None:
        self._numbers = {each.name: player for player, each in enumerate(replay.members)}
        if newcomers := [name for name in dict.fromkeys(expected) if name not in self._numbers]:
            self._numbers |= {name: n for n, name in enumerate(newcomers, len(replay.members))}
            replay = replay._replace(members=[*replay.members, *map(Member.of, newcomers)])
            final = replay.run()[0]
        self._replay, self._final = replay, final

    def rating(self, name: str) -> float:
        return self._final.figure(self._final.ratings[self._numbers[name]])

    def sides(
        self, names: Sequence[Names], date: datetime.date | None
    ) -> tuple[PredictedSide, ...]:
        """Forecast a match. With no date, or a past one, it is taken to follow the last game."""
        sides = [[self._numbers[name] for name in side] for side in names]
        if isinstance(self._final, EloRatings):
            figures = _under_elo(self._final, sides)
        else:
            figures = self._by_trial(sides[0][0], sides[1][0], date)
        return tuple(
            PredictedSide(" / ".join(side), side, mean(map(self.rating, side)), chance, *stakes)
            for side, (chance, stakes) in zip(names, figures, strict=True)
        )

    def is_in_open_period(self, date: datetime.date | None) -> bool:
        """Tell whether a match on that date would join a period that has games already."""
        final, days = self._final, self._replay.games.day
        return (
            final.by_periods
            and bool(days)
            and final.period_of(self._day(date)) == final.period_of(days[-1])
        )

    def _day(self, date: datetime.date | None) -> int:
        return max(
            filter(None, (date, self._replay.date(-1))), default=datetime.date.min
        ).toordinal()

    def _by_trial(self, white: int, black: int, date: datetime.date | None) -> Iterator[_Figures]:
        """Put the game after those of its period, and ask the engine what each result would do."""
        final, games = self._final, self._replay.games
        before, played = self._open_period if self.is_in_open_period(date) else (final, {})
        trial = no_games()
        for place in sorted({*played.get(white, ()), *played.get(black, ())}):
            for column, whole in zip(trial, games, strict=True):
                column.append(whole[place])
        new_game = chain((white, black, 0, self._day(date)), repeat(0))
        for column, value in zip(trial, new_game, strict=False):
            column.append(value)
        now, before = copy.copy(final), copy.copy(before)
        trial_places = places_by_player(trial, range(trial.size))
        now.games = before.games = trial

        def stake(player: int, score: Score) -> float | None:
            trial.score[-1] = score if player == white else score.reverse
            working = before.explain(player, trial_places[player])
            if not final.system.any_scale:  # Only the period's total is rounded.
                return working.terms[-1].change
            return working.rating - final.ratings[player] if final.system.in_order else None

        chance = now.forecast(trial.size - 1)
        for player, share in ((white, chance), (black, 1 - chance)):
            yield share, [stake(player, each) for each in (Score.WIN, Score.DRAW, Score.LOSS)]

    @cached_property
    def _open_period(self) -> tuple[Engine, dict[int, list[int]]]:
        """Return the engine as the last period began, and each player's games in that period."""
        games, period_of = self._replay.games, self._final.period_of
        start = bisect_left(games.day, period_of(games.day[-1]), key=period_of)
        before = self._replay._replace(games=games.first(start)).run()[0]
        return before, places_by_player(games, range(start, games.size))


def _under_elo(elo: EloRatings, sides: Sides) -> Iterator[_Figures]:
    means = [*map(elo.mean, sides)]
    for seat, chance in enumerate(chances_of_first(means)):
        others, k = [*means[:seat], *means[seat + 1 :]], fmean(map(elo.k, sides[seat]))
        surpluses = (
            (surplus_of(means[seat], each, lead) for each in others) for lead in (1, 0, -1)
        )
        yield chance, [k * fmean(each) for each in surpluses]


def still_to_play(
    record: LadderRecord, members: Sequence[Member], playing: Iterable[int]
) -> list[Match]:
    """Return the rows that are still to be played, with each player under their own name."""
    roster = Roster((each, members[each].spellings) for each in (*record.listed, *playing))

    def players(side: Names) -> Iterator[str]:
        for written in side:
            for name in record.players_in(written) if roster.find(written) is None else [written]:
                yield name if (player := roster.find(name)) is None else members[player].name

    return [e._replace(sides=tuple((*players(s),) for s in e.sides)) for e in record.fixtures]


def fixtures_of(
    record: LadderRecord, replay: Replay, final: Engine, playing: Iterable[int]
) -> Iterator[Fixture]:
    """Yield the rows that are still to be played, the soonest first."""
    if not record.fixtures:
        return
    matches = still_to_play(record, replay.members, playing)
    predictor = Predictor(replay, final, (n for each in matches for s in each.sides for n in s))
    for match in sorted(matches, key=lambda each: each.date or datetime.date.max):
        with suppress(InputError):  # A bad match is reported once it has been played.
            check_sides(match.sides)
            require_system_for(match.sides, replay.system)
            yield Fixture(predictor.sides(match.sides, match.date), match.date, match.line)


def require_system_for(sides: Sequence[Names], system: LadderSystem) -> None:
    if "teams" not in system.uses and sides[2:]:
        raise texts.ladder_system_without_placings(system.name).at("system")
    if "teams" not in system.uses and any(side[1:] for side in sides):
        raise texts.ladder_system_without_teams(system.name).at("system")
