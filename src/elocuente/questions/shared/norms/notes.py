"""The working and the notes of a norm."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from elocuente.core.games import Game, RoundKind
from elocuente.core.numbers import as_points
from elocuente.core.reasons import N_, Note, Phrase
from elocuente.core.text import name_list
from elocuente.core.tournaments import Player
from elocuente.questions.shared.norms import texts
from elocuente.systems.fide.federations import NO_FEDERATION
from elocuente.systems.fide.norms import checks
from elocuente.systems.fide.norms import requirements as rules
from elocuente.systems.fide.norms.attempt import Attempt
from elocuente.systems.fide.norms.checks import Check, GameSelection
from elocuente.systems.fide.norms.requirements import Title, cite
from elocuente.systems.fide.norms.verdict import NormStatus, Verdict
from elocuente.systems.fide.performance import whole_percent
from elocuente.systems.fide.texts import system_not_approved

_FEDERATION_CHECKS = ("federations", "own_federation", "one_federation")
_MISSING = {
    "sex": texts.norm_missing_sex().citing(cite("0.3.1")),
    "federation": texts.norm_missing_federation().citing(cite("1.4.4")),
    "host": texts.norm_missing_host().citing(cite("1.4.3")),
    "big_swiss": texts.norm_missing_big_swiss().citing(cite("1.4.3d")),
    "event_kind": texts.norm_missing_event_kind().citing(cite("1.4.1e")),
    "bye": texts.norm_missing_bye().citing(cite("1.4.1c")),
    "opponent_titles": texts.norm_missing_opponent_titles().citing(cite("1.4.5")),
    "opponent_federations": texts.norm_missing_opponent_federations().citing(cite("1.4.3")),
    "fide_flag": texts.norm_missing_fide_flag().citing(cite("1.4.2a")),
    "unrated_score": texts.norm_missing_unrated_score().citing(cite("1.4.2b")),
    "opponent_ratings": texts.norm_missing_opponent_ratings().citing(cite("1.4.6")),
    "approval": texts.norm_missing_approval().citing(cite("1.1.3")),
    "met_twice": texts.norm_missing_met_twice().citing(cite("1.4.5f")),
    "system_approval": system_not_approved(),
    "time_control": texts.norm_control_unread().citing(cite("1.1.3")),
    "monthly_ratings": texts.norm_long_event().citing(cite("1.1.4")),
}


def for_the_arbiter(attempt: Attempt, statuses: Iterable[str]) -> list[Note]:
    """It matters only once a norm is made, or is sure to be."""
    if {NormStatus.ACHIEVED, NormStatus.SAFE}.isdisjoint(statuses):
        return []
    is_checked = attempt.minutes is not None
    rest = N_("an accepted system") if is_checked else N_("an accepted system and time control")
    return [texts.norm_for_the_arbiter(rules=Phrase(rest)).citing(cite("1.1"))]


def missing_notes(facts: Iterable[Sequence[str]]) -> list[Note]:
    return [_MISSING[fact] for fact in dict.fromkeys(chain.from_iterable(facts))]


def id_notes(everyone: Sequence[Player], player: Player) -> list[Note]:
    """The opponents' ids are copied to the certificate."""
    met = {game.opponent_index for game in player.games}
    shown = {each.fide_id for at, each in enumerate(everyone) if at in met} | {player.fide_id}
    holders = Counter(each.fide_id for each in everyone if each.fide_id and each.fide_id in shown)
    sharing = name_list(each.name for each in everyone if holders[each.fide_id or 0] > 1)
    return [texts.norm_ids_repeated(names=sharing)] if sharing else []


def game_notes(attempt: Attempt, games: Sequence[Game]) -> Iterator[Note]:
    """What became of the rounds that are not plain games against rated players."""
    if unplayed := sum(
        not game.over_the_board and game.kind is not RoundKind.OPEN for game in games
    ):
        yield texts.norm_unplayed(count=unplayed).citing(cite("1.4.2c"))
    if outside := sum(game.federation == NO_FEDERATION for game in games):
        yield texts.norm_no_federation(count=outside).citing(cite("1.4.2a"))
    void = len(attempt.games) - len(attempt.counted())
    if void:
        yield texts.norm_unrated_void(count=void).citing(cite("1.4.2b"))
    unrated = sum(game.over_the_board and game.opponent is None for game in games)
    if unrated > void and attempt.ratings_known:
        yield texts.norm_unrated(rating=rules.UNRATED).citing(cite("1.4.6d"))


def working(attempt: Attempt, title: Title, choice: GameSelection) -> Iterator[Note]:
    average, performance = checks.average_and_performance(title, choice)
    if average is None or performance is None or not attempt.ratings_known:
        return
    name, count = title.name, len(choice.games)
    if raised := checks.raised_games(title, choice.games):
        rating = raised[0].rating
        yield texts.norm_floor(title=name, rating=rating, floor=title.floor).citing(cite("1.4.6c"))
    yield texts.norm_performance(
        title=name,
        average=average,
        points=as_points(choice.points),
        games=count,
        percent=whole_percent(choice.points, count),
        dp=performance - average,
        performance=performance,
    ).citing(cite("1.4.8"))


def left_out_notes(title: Title, choice: GameSelection) -> Iterator[Note]:
    name = title.name
    if choice.stops_after is not None:
        yield texts.norm_later_games_out(name, round=choice.stops_after).citing(cite("1.4.1e"))
    if wins := choice.wins_out:
        yield texts.norm_wins_out(title=name, count=len(wins), rounds=wins).citing(cite("1.4.1f"))


def title_notes(
    attempt: Attempt, title: Title, verdict: Verdict, checklist: Sequence[Check]
) -> Iterator[Note]:
    choice = verdict.choice
    if verdict.status is NormStatus.MISSED:
        yield from _why_missed(attempt, title, choice, checklist)
        return
    if attempt.last_forfeit in choice.games:
        yield texts.norm_last_forfeit().citing(cite("1.4.2c"))
    if checks.is_eight_of_nine(attempt, choice):
        yield texts.norm_eight_of_nine().citing(cite("1.4.1c"))
    if attempt.exemption and any(c.exempt for c in checklist if c.code in _FEDERATION_CHECKS):
        yield texts.norm_exempt(exemption=attempt.exemption.article).citing(cite("1.4.3e"))
    if checks.raised_games(title, choice.games)[1:]:
        yield texts.norm_met_twice().citing(cite("1.4.6c"))
    finished = choice.so_far() == choice
    if finished and choice.points < rules.LEAST_PERCENT * len(choice.games):
        yield texts.norm_percent_rounded().citing(cite("1.4.8b"))


def _why_missed(
    attempt: Attempt, title: Title, choice: GameSelection, checklist: Sequence[Check]
) -> Iterator[Note]:
    failed = {check.code for check in checklist if check.met is False}
    if failed and failed <= set(_FEDERATION_CHECKS):
        if attempt.exemption is None:
            yield texts.norm_needs_exemption().citing(cite("1.4.3"))
        else:
            yield texts.norm_exemption_for_hosts().citing(cite(attempt.exemption.article))
    if failed == {"games"} and not attempt.open_games:
        yield texts.norm_more_rounds().citing(cite("1.4.1"))
    average, _ = checks.average_and_performance(title, choice)
    if failed == {"performance"} and average and not attempt.open_games:
        count = len(choice.games)
        points = as_points(rules.least_points(title, count, average) or 0)
        yield texts.norm_points_short(title.name, points, games=count).citing(cite("1.4.8"))
    if failed and "woman" not in failed and len(choice.games) > attempt.least_games:
        yield texts.norm_no_choice_helps(title=title.name).citing(cite("1.4.1f"))
