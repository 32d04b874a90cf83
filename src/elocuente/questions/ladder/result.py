"""What a ladder gives."""

import datetime
from dataclasses import dataclass, field
from functools import cached_property

from elocuente.ladders.comparison import Prediction
from elocuente.ladders.engines.base import Engine
from elocuente.ladders.history import History, LadderGame, every_game, histories
from elocuente.ladders.people import LikelyAlias
from elocuente.ladders.replay import Replay
from elocuente.ladders.standings import Standing
from elocuente.questions.answers import Answer, Savable
from elocuente.questions.from_python import FilePath, question_of, save_result


@dataclass(frozen=True, slots=True)
class LadderResult(Answer, Savable):
    system: str
    game_count: int
    date: datetime.date | None  # of the standings: `as_of`, else the last game's
    title: str | None = field(repr=False)
    k: float | None = field(repr=False)  # None unless one K serves everyone
    start: float = field(repr=False)
    period: str | None = field(repr=False)
    since: datetime.date | None = field(repr=False)  # what the players' movement is measured from
    players: tuple[Standing, ...] = field(repr=False)
    history: History | None = field(repr=False)
    comparison: tuple[Prediction, ...] | None = field(repr=False)
    teams: bool = field(repr=False)  # whether some side had several players
    min_games: int | None = field(repr=False)
    active_since: datetime.date | None = field(repr=False)
    starting: datetime.date | None = field(repr=False)
    likely_aliases: tuple[LikelyAlias, ...] = field(repr=False)
    # Under the fit only. The difference is that between the players, if there are just two.
    prior: float | None = field(repr=False)
    white_advantage: float | None = field(repr=False)
    difference: float | None = field(repr=False)
    difference_margin: float | None = field(repr=False)
    _replay: Replay = field(repr=False, compare=False)
    _engine: Engine = field(repr=False, compare=False)  # after the last game

    _main_table = "players"

    @cached_property
    def games(self) -> tuple[LadderGame, ...]:
        """Every game, in the order of rating. It takes a replay of its own, and is not in JSON."""
        return tuple(every_game(self._replay, self._engine))

    def save_players_sheet(
        self, path: FilePath, *, lang: str | None = None, force: bool = False
    ) -> None:
        """As `--players-sheet` does."""
        [(_, sheet)] = question_of(self).other_exports
        save_result(self, path, lang, force=force, exports=sheet)


def ranked(result: LadderResult) -> list[Standing]:
    return [each for each in result.players if each.rank is not None]


def histories_of(result: LadderResult, count: int | None = None) -> list[History]:
    """The histories of the first `count` in the standings, or of everyone."""
    numbers = {each.name: player for player, each in enumerate(result._replay.members)}
    wanted = [numbers[each.name] for each in result.players[:count]]
    found = histories(result._replay, set(wanted), result._engine)
    return [found[player] for player in wanted]
