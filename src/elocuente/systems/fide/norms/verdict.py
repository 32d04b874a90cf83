"""Whether a norm is made, missed or still open, and the checklist that shows it."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.systems.fide.norms.attempt import Attempt, Opponent
from elocuente.systems.fide.norms.checks import Check, GameSelection, checklist
from elocuente.systems.fide.norms.choices import find_choice
from elocuente.systems.fide.norms.outlook import a_win_may_hurt, best_ways
from elocuente.systems.fide.norms.requirements import LEAST_PERCENT, UNRATED, Title

_ANYBODY = Opponent(UNRATED, None, None)
_ABOUT_RESULTS = ("games", "score", "performance")


class NormStatus(StrEnum):
    ACHIEVED = "achieved"
    SAFE = "safe"  # The open games need only be played, whatever their results.
    POSSIBLE = "possible"
    UNKNOWN = "unknown"  # The norm depends on a missing fact.
    MISSED = "missed"


class Verdict(NamedTuple):
    status: NormStatus
    choice: GameSelection  # as the games stand, so an open game has no score

    @property
    def achieved(self) -> bool | None:
        return {NormStatus.ACHIEVED: True, NormStatus.MISSED: False}.get(self.status)


def judge(attempt: Attempt, title: Title) -> Verdict:
    return judge_each(attempt, [title])[title]


def judge_each(attempt: Attempt, titles: Iterable[Title]) -> dict[Title, Verdict]:
    """Return the verdict for each title. The best endings are played out once for them all."""
    endings = list(best_ways(attempt.against(attempt.best_opponents)))
    missed = Verdict(NormStatus.MISSED, GameSelection(tuple(attempt.counted())))
    return {title: _verdict_unless_missed(attempt, endings, title) or missed for title in titles}


def checks_so_far(attempt: Attempt, title: Title, choice: GameSelection) -> tuple[Check, ...]:
    """Return the checklist. With games open, a check is met only if it is met at worst too."""
    if choice.so_far() == choice:
        return checklist(attempt, title, choice)
    count = len(attempt.open_games)
    best = attempt.against(attempt.best_opponents).played_out([Score.WIN] * count)
    worst = _against_anybody(attempt).played_out([Score.LOSS] * count)
    at_worst = _checks_by_code(worst, title, _same_rounds(choice, worst))
    played = _checks_by_code(attempt, title, choice.so_far())
    known = tuple(game for game in choice.games if game.known)
    paired = _checks_by_code(attempt, title, choice._replace(games=known))
    checks = []
    for code, check in _checks_by_code(best, title, _same_rounds(choice, best)).items():
        reached = (played if code in _ABOUT_RESULTS else paired).get(code, check).reached
        settled = played[code].met if code == "games" else at_worst.get(code, check).met
        if check.met and not settled:
            check = check._replace(met=None, missing=())
        checks.append(check._replace(reached=reached))
    return tuple(checks)


def _verdict_unless_missed(
    attempt: Attempt, endings: Sequence[Attempt], title: Title
) -> Verdict | None:
    hoped = _at_best(attempt, endings, title, hopeful=True)
    if hoped is None:
        return None
    if certain := _at_worst(attempt, title):
        return certain
    if not attempt.open_games:
        return hoped._replace(status=NormStatus.UNKNOWN)
    if not hoped.choice.missing:
        return hoped
    return _at_best(attempt, endings, title, hopeful=False) or hoped


def _at_best(
    attempt: Attempt, endings: Sequence[Attempt], title: Title, *, hopeful: bool
) -> Verdict | None:
    for best in endings:
        if choice := find_choice(best, title, hopeful=hopeful):
            return Verdict(NormStatus.POSSIBLE, _same_rounds(choice, attempt))
    return None


def _at_worst(attempt: Attempt, title: Title) -> Verdict | None:
    if GameSelection(attempt.games).points < LEAST_PERCENT * (attempt.least_games - 1):
        return None  # The points so far are too few, which spares the search early in an event.
    worst = _against_anybody(attempt)
    if choice := find_choice(worst, title, hopeful=False):
        return Verdict(NormStatus.ACHIEVED, choice)
    if attempt.open_games and not a_win_may_hurt(attempt):
        lost = worst.played_out([Score.LOSS] * len(attempt.open_games))
        if choice := find_choice(lost, title, hopeful=False):
            return Verdict(NormStatus.SAFE, _same_rounds(choice, attempt))
    return None


def _against_anybody(attempt: Attempt) -> Attempt:
    return attempt.against([_ANYBODY] * len(attempt.best_opponents))


def _same_rounds(choice: GameSelection, attempt: Attempt) -> GameSelection:
    """Return the selection with its games taken from this attempt, round for round."""
    by_round = {game.round: game for game in attempt.games}
    return choice._replace(games=tuple(by_round.get(game.round, game) for game in choice.games))


def _checks_by_code(attempt: Attempt, title: Title, choice: GameSelection) -> dict[str, Check]:
    return {check.code: check for check in checklist(attempt, title, choice)}
