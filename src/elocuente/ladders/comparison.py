"""Comparing how well each system predicts a ladder's games, each game before it is rated."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from elocuente.core.numbers import Progress
from elocuente.ladders.games import sub_progress
from elocuente.ladders.replay import Replay
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import Settings

COIN = "coin"
# A certain prediction that fails would make the log loss infinite.
_LEAST_DOUBT = 1e-12

_Pairs = list[tuple[float, int]]  # the forecast and the score of each pair of sides in a match


@dataclass(frozen=True, slots=True)
class Prediction:
    system: str  # or "coin", which always says one half
    k: float | None  # None unless one K serves everyone
    log_loss: float
    brier: float
    current: bool  # whether the standings were made with this system


def compare(replay: Replay, progress: Progress) -> tuple[Prediction, ...]:
    """Return each system's errors, the best first. In a tie, the system in use goes first."""
    candidates = list(_candidates(replay))
    tosses = ([(0.5, score) for _, score in pairs] for pairs in _results(replay))
    predictions = [Prediction(COIN, None, *_errors(tosses), current=False)]
    for number, settings in enumerate(candidates):
        share = sub_progress(progress, number / len(candidates), (number + 1) / len(candidates))
        trial = replay._replace(settings=settings)
        errors = _errors(_forecasts(trial, share))
        k = trial.system.one_k(settings)
        predictions.append(Prediction(settings.system, k, *errors, current=number == 0))
    return tuple(sorted(predictions, key=lambda each: (each.log_loss, not each.current)))


def _candidates(replay: Replay) -> Iterator[Settings]:
    current = replay.settings
    yield current
    for name, system in LADDER_SYSTEMS.items():
        lacks_dates = "period" in system.uses and replay.date(0) is None
        lacks_teams = replay.lineups and "teams" not in system.uses
        for k in () if lacks_dates or lacks_teams else system.trial_ks:
            candidate = replace(current, system=name, k=k, k_schedule=())
            if (system, system.one_k(candidate)) != (replay.system, replay.system.one_k(current)):
                yield candidate


def _results(replay: Replay) -> Iterator[_Pairs]:
    if replay.lineups.has_placings:
        return map(replay.engine().forecasts, range(replay.games.size))
    return ([(0.5, score)] for score in replay.games.score)


def _forecasts(replay: Replay, progress: Progress) -> Iterator[_Pairs]:
    engine, size = replay.engine(), replay.games.size
    reported = 0
    for span in engine.spans(alone=range(size)):
        yield from map(engine.forecasts, span)
        engine.rate(span)
        if span.stop - reported > size / 20:
            reported = span.stop
            progress(reported / size)


def _errors(matches: Iterable[_Pairs]) -> tuple[float, float]:
    """Return the mean log loss and Brier score. A draw is half a win; matches weigh alike."""
    loss = squares = count = 0.0
    for pairs in matches:
        for forecast, hundredths in pairs:
            chance, score = min(max(forecast, _LEAST_DOUBT), 1 - _LEAST_DOUBT), hundredths / 100
            loss -= (score * math.log(chance) + (1 - score) * math.log(1 - chance)) / len(pairs)
            squares += (forecast - score) ** 2 / len(pairs)
        count += 1
    return loss / count, squares / count
