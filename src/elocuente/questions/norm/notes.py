"""The working and the notes of a norm."""

from collections.abc import Iterable, Iterator, Sequence

from elocuente.core.games import Game, Kind
from elocuente.core.notes import Note, note
from elocuente.core.numbers import as_points
from elocuente.systems.fide.norms import checks
from elocuente.systems.fide.norms.attempt import Attempt
from elocuente.systems.fide.norms.checks import Check, Choice
from elocuente.systems.fide.norms.federations import NO_FEDERATION
from elocuente.systems.fide.norms.requirements import (
    LEAST_PERCENT,
    UNRATED,
    Title,
    cite,
    least_points,
)
from elocuente.systems.fide.norms.verdict import Status, Verdict
from elocuente.systems.fide.performance import whole_percent

_FEDERATION_CHECKS = ("federations", "own_federation", "one_federation")
_MISSING = {
    "sex": note("norm_missing_sex", cite("0.3.1")),
    "federation": note("norm_missing_federation", cite("1.4.4")),
    "host": note("norm_missing_host", cite("1.4.3")),
    "big_swiss": note("norm_missing_big_swiss", cite("1.4.3d")),
    "event_kind": note("norm_missing_event_kind", cite("1.4.1e")),
    "bye": note("norm_missing_bye", cite("1.4.1c")),
    "opponent_titles": note("norm_missing_opponent_titles", cite("1.4.5")),
    "opponent_federations": note("norm_missing_opponent_federations", cite("1.4.3")),
    "fide_flag": note("norm_missing_fide_flag", cite("1.4.2a")),
    "unrated_score": note("norm_missing_unrated_score", cite("1.4.2b")),
}
FOR_THE_ARBITER = note("norm_for_the_arbiter", cite("1.1"))


def missing_notes(facts: Iterable[str]) -> list[Note]:
    return [_MISSING[fact] for fact in dict.fromkeys(facts)]


def game_notes(attempt: Attempt, games: Sequence[Game]) -> Iterator[Note]:
    """What became of the rounds that are not plain games against rated players."""
    if unplayed := sum(not game.over_the_board and game.kind is not Kind.OPEN for game in games):
        yield note("norm_unplayed", cite("1.4.2c"), count=unplayed)
    if outside := sum(game.federation == NO_FEDERATION for game in games):
        yield note("norm_no_federation", cite("1.4.2a"), count=outside)
    void = len(attempt.games) - len(attempt.counted())
    if void:
        yield note("norm_unrated_void", cite("1.4.2b"), count=void)
    if sum(game.over_the_board and game.opponent is None for game in games) > void:
        yield note("norm_unrated", cite("1.4.6d"), rating=UNRATED)
    if any(game.starred for game in games):
        yield note("performance_starred")


def working(title: Title, choice: Choice) -> Iterator[Note]:
    average, performance = checks.average_and_performance(title, choice)
    if average is None or performance is None:
        return
    name, count = title.name, len(choice.games)
    if raised := checks.raised_games(title, choice.games):
        rating = raised[0].rating
        yield note("norm_floor", cite("1.4.6c"), title=name, rating=rating, floor=title.floor)
    yield note(
        "norm_performance",
        cite("1.4.8"),
        title=name,
        average=average,
        points=as_points(choice.points),
        games=count,
        percent=whole_percent(choice.points, count),
        dp=performance - average,
        performance=performance,
    )


def left_out_notes(title: Title, choice: Choice) -> Iterator[Note]:
    name = title.name
    if choice.stops_after is not None:
        yield note("norm_later_games_out", cite("1.4.1e"), title=name, round=choice.stops_after)
    if wins := choice.wins_out:
        yield note("norm_wins_out", cite("1.4.1f"), title=name, count=len(wins), rounds=wins)


def title_notes(
    attempt: Attempt, title: Title, verdict: Verdict, checklist: Sequence[Check]
) -> Iterator[Note]:
    choice = verdict.choice
    if verdict.status is Status.MISSED:
        yield from _why_missed(attempt, title, choice, checklist)
        return
    if attempt.last_forfeit in choice.games:
        yield note("norm_last_forfeit", cite("1.4.2c"))
    if checks.is_eight_of_nine(attempt, choice):
        yield note("norm_eight_of_nine", cite("1.4.1c"))
    if attempt.exemption and any(check.exempt for check in checklist):
        yield note("norm_exempt", cite("1.4.3e"), exemption=attempt.exemption.article)
    if len({game.person for game in choice.games}) < len(choice.games):
        yield note("norm_met_twice", cite("1.4.5f"))
    finished = choice.so_far() == choice
    if finished and choice.points < LEAST_PERCENT * len(choice.games):
        yield note("norm_percent_rounded", cite("1.4.8b"))


def _why_missed(
    attempt: Attempt, title: Title, choice: Choice, checklist: Sequence[Check]
) -> Iterator[Note]:
    failed = {check.code for check in checklist if check.met is False}
    if failed and failed <= set(_FEDERATION_CHECKS):
        if attempt.exemption is None:
            yield note("norm_needs_exemption", cite("1.4.3"))
        else:
            yield note("norm_exemption_for_hosts", cite(attempt.exemption.article))
    if failed == {"games"} and not attempt.open_games:
        yield note("norm_more_rounds", cite("1.4.1"))
    average, _ = checks.average_and_performance(title, choice)
    if failed == {"performance"} and average and not attempt.open_games:
        count = len(choice.games)
        points = as_points(least_points(title, count, average) or 0)
        yield note("norm_points_short", cite("1.4.8"), title=title.name, points=points, games=count)
    if failed and "woman" not in failed and len(choice.games) > attempt.least_games:
        yield note("norm_no_choice_helps", cite("1.4.1f"), title=title.name)
