"""The working and the notes of a norm."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import chain

from elocuente.core.games import Game, RoundKind
from elocuente.core.numbers import as_points
from elocuente.core.reasons import N_, Names, Note, Phrase, error, note, warning
from elocuente.core.text import name_list
from elocuente.core.tournaments import Player
from elocuente.render.language import Words
from elocuente.systems.fide.federations import NO_FEDERATION
from elocuente.systems.fide.norms import checks
from elocuente.systems.fide.norms import requirements as rules
from elocuente.systems.fide.norms.attempt import Attempt
from elocuente.systems.fide.norms.checks import Check, GameSelection
from elocuente.systems.fide.norms.requirements import Title, cite
from elocuente.systems.fide.norms.verdict import NormStatus, Verdict
from elocuente.systems.fide.performance import whole_percent
from elocuente.systems.fide.texts import system_not_approved


@note("{title:title}: the lowest opponent, {rating}, is raised to the floor of {floor}.")
def norm_floor(title: str, rating: int, floor: int) -> None: ...
@note("""{title:title}: {points} from {games} is {percent} %, worth {dp:+}, which takes the average
    of {average} to {performance}.""")
def norm_performance(
    title: str, points: Decimal, games: int, percent: int, dp: int, average: int, performance: int
) -> None: ...
@note(
    "{count} player was checked, for the titles above the one they hold.",
    "{count} players were checked, each for the titles above the one they hold.",
)
def norm_scanned(count: int) -> None: ...
@warning("WGM and WIM are for women, and the player's sex is not known. Give it{@sex}.")
def norm_missing_sex() -> None: ...
@warning("Some players have the same FIDE id: {names}. Correct it before it goes on a certificate.")
def norm_ids_repeated(names: Names) -> None: ...
@warning("The player's own federation could change the answer. Give it{@federation}.")
def norm_missing_federation() -> None: ...
@warning("""This exemption serves only players of the federation that registered the event. Say
    which it is{@host}.""")
def norm_missing_host() -> None: ...
@warning("""The exemption for a large Swiss may apply, but that takes knowing the host
    federation{@host}, that it is a Swiss{@event_kind}, who plays every round, and whether those
    under FID were Russian or Belarusian. If the arbiter confirms it, say
    so{@exemption:big-swiss}.""")
def norm_missing_big_swiss() -> None: ...
@warning("""The answer would differ between a Swiss and a round robin. Give the kind of
    event{@event_kind}.""")
def norm_missing_event_kind() -> None: ...
@warning("""Eight games do if the ninth round was a forfeit win or a bye given by the pairing, but
    not a requested one. In a list of games, write + for the first and pab for the second.""")
def norm_missing_bye() -> None: ...
@warning("""No opponent shows a title, so the titles are taken as not known. Add them, in a column
    headed title if it is a sheet.""")
def norm_missing_opponent_titles() -> None: ...
@warning("""Some opponents show no federation, and theirs could change the answer. Add them, in a
    column headed federation if it is a sheet.""")
def norm_missing_opponent_federations() -> None: ...
@warning("""FID is no federation, but Russians and Belarusians listed under it count as RUS and BLR,
    which could change the answer. Write their own federations.""")
def norm_missing_fide_flag() -> None: ...
@warning("""In a round robin, a game against an unrated player counts only if they score against
    someone rated. That takes the whole tournament's file, with their games finished.""")
def norm_missing_unrated_score() -> None: ...
@warning("""No file shows all that a norm takes. The arbiter confirms the registration, {rules}, the
    schedule, and that an IA or FA was in charge.""")
def norm_for_the_arbiter(rules: Phrase) -> None: ...
@warning("""The file shows no ratings, so no norm can be decided. Use the TRF, or a crosstable that
    has their column.""")
def norm_missing_opponent_ratings() -> None: ...
@warning("""A norm takes 120 minutes each for 60 moves. From 2026 FIDE may approve 45 minutes and 30
    seconds a move for a major event: if it did, say so{@time_control:approved}.""")
def norm_missing_approval() -> None: ...
@warning("""In a double round robin, it is not settled how many of the opponents with the required
    title must be different people, and here that decides the norm. Ask FIDE's Qualification
    Commission.""")
def norm_missing_met_twice() -> None: ...
@warning("""The time control cannot be read, and a norm depends on it. Give it, as in
    90+30{@time_control}.""")
def norm_control_unread() -> None: ...
@note(
    "{count} round does not count: it was a bye or a forfeit.",
    "{count} rounds do not count: they were byes or forfeits.",
)
def norm_unplayed(count: int) -> None: ...
@note(
    "{count} game does not count: the opponent belongs to no FIDE federation.",
    "{count} games do not count: the opponents belong to no FIDE federation.",
)
def norm_no_federation(count: int) -> None: ...
@note(
    """{count} game does not count: it was against an unrated player with no points against the
    rated ones.""",
    """{count} games do not count: they were against unrated players with no points against the
    rated ones.""",
)
def norm_unrated_void(count: int) -> None: ...
@note("An unrated opponent counts as {rating}.")
def norm_unrated(rating: int) -> None: ...
@note("{title:title}: the games after round {round} are left out.")
def norm_later_games_out(title: str, round: int) -> None: ...
@note(
    "{title:title}: the win of round {rounds} is left out.",
    "{title:title}: the wins of rounds {rounds} are left out.",
)
def norm_wins_out(count: int, title: str, rounds: tuple[int, ...]) -> None: ...
@note("The last opponent forfeited a game that the norm needs, so it counts as a loss.")
def norm_last_forfeit() -> None: ...
@note("Eight games count as nine here. Only one such norm may serve in a title application.")
def norm_eight_of_nine() -> None: ...
@note("""The federations pass only by the exemption of {exemption}. One norm of a title application
    must be made without any.""")
def norm_exempt(exemption: str) -> None: ...
@warning("""The lowest opponent was met twice, and is raised to the floor in both games. Programs
    differ on that: ask the arbiter.""")
def norm_met_twice() -> None: ...
@warning("The score reaches 35 % only when rounded. Programs differ on that: ask the arbiter.")
def norm_percent_rounded() -> None: ...
@warning("""Only the federations fail. A national championship, a zonal or a large international
    Swiss is exempt: if this is one, say so{@exemption}.""")
def norm_needs_exemption() -> None: ...
@note("The exemption does not serve this player, who is not of the host federation.")
def norm_exemption_for_hosts() -> None: ...
@warning("""There are too few games. If the event is not over, give its number of rounds{@rounds};
    if it is a World or Continental team event or the World Cup, its kind{@event_kind}.""")
def norm_more_rounds() -> None: ...
@note("{title:title}: against this average it takes {points} from {games}.")
def norm_points_short(title: str, points: Decimal, games: int) -> None: ...
@note("{title:title}: no allowed choice of games to leave out gives the norm.")
def norm_no_choice_helps(title: str) -> None: ...
@note("The federation that you gave replaces the file's {shown}.")
def norm_federation_replaced(shown: str) -> None: ...
@note("A federation is three letters, such as ESP. These are taken as not known: {names}.")
def norm_federations_unread(names: Names) -> None: ...
@note("The pairings are those of a round robin.")
def norm_looks_round_robin() -> None: ...
@note("The pairings are those of a Swiss.")
def norm_looks_swiss() -> None: ...
@note("The host is {host}, the federation of most players.")
def norm_host_assumed(host: str) -> None: ...
@error("""The file does not show 20 foreign players, 10 of them masters, in every round, so that
    exemption does not apply. Leave it out, or correct the host{@host}.""")
def norm_big_swiss_not_shown() -> None: ...
@warning("""{date} is before 2024. The norm is checked under the edition of January 2024, but the
    one of its own time decides.""")
def norm_before_2024(date: date) -> None: ...
@warning("""In a long event, each game takes the opponent's rating and title of that day, and the
    file has only one. Give one player's games in a sheet, with those of each day.""")
def norm_long_event() -> None: ...
@note("""A norm is listed as possible if winning every game against the best opponents left would
    give it. For one player's chances, see {>need}.""")
def norm_best_opponents() -> None: ...


@error("""A sex or a federation is one player's, and the file has a whole tournament. Say which
    player you mean{@player}, or leave them out.""")
def whose_facts() -> None: ...
@error("A norm is made in one event, and there are {count} here. Pick one{@event}.")
def norm_of_several_events(count: int) -> None: ...
@error("There are more than {limit} rounds, the limit for a norm. Give the games of one event.")
def norm_too_many_rounds(limit: int) -> None: ...
@error("A norm is made in one event. Give one file at a time.")
def norm_of_several_files() -> None: ...
@error("""The file is missing. Give a tournament, or a sheet with the columns opponent_rating,
    title, federation and result.""")
def norm_file_missing() -> None: ...


_FACTS = {
    "sex": N_("the player's sex"),
    "federation": N_("the player's federation"),
    "host": N_("the host federation"),
    "big_swiss": N_("the exemption for a large Swiss"),
    "event_kind": N_("the kind of event"),
    "bye": N_("the kind of bye"),
    "opponent_titles": N_("the opponents' titles"),
    "opponent_federations": N_("the opponents' federations"),
    "fide_flag": N_("the federations behind FID"),
    "unrated_score": N_("the unrated opponent's score"),
    "opponent_ratings": N_("the opponents' ratings"),
    "approval": N_("FIDE's approval of the time control"),
    "met_twice": N_("how an opponent met twice counts"),
    "system_approval": N_("FIDE's approval of the system"),
    "time_control": N_("the time control"),
    "monthly_ratings": N_("each month's ratings"),
}
REQUIREMENTS = {
    "woman": N_("the player is a woman"),
    "standard": N_("standard rate of play"),
    "time_control": N_("minutes for 60 moves"),
    "time_control_known": N_("the time control is long enough"),
    "rounds_a_day": N_("rounds in a day"),
    "hours_a_day": N_("hours of play in a day"),
    "system": N_("FIDE accepts the system"),
    "ratings_of_the_day": N_("each game has the ratings of its day"),
    "players": N_("players in the event"),
    "games": N_("number of games"),
    "later_games_out": N_("later games may be left out"),
    "whole_field": N_("the whole field allows a norm"),
    "unrated_scored": N_("the unrated opponent counts"),
    "title_holders": N_("titled opponents"),
    "required_titles": N_("opponents with the required title"),
    "federations": N_("other federations"),
    "own_federation": N_("from the player's federation"),
    "one_federation": N_("from any one federation"),
    "average": N_("opponents' average"),
    "score": N_("percentage scored"),
    "performance": N_("performance"),
}


def depends_on(facts: Sequence[str], say: Words) -> str:
    """Name the first missing fact only, since the notes name them all."""
    return say("depends on {fact}", fact=say(_FACTS[facts[0]])) + ("…" if facts[1:] else "")


_FEDERATION_CHECKS = ("federations", "own_federation", "one_federation")
_MISSING = {
    "sex": norm_missing_sex().citing(cite("0.3.1")),
    "federation": norm_missing_federation().citing(cite("1.4.4")),
    "host": norm_missing_host().citing(cite("1.4.3")),
    "big_swiss": norm_missing_big_swiss().citing(cite("1.4.3d")),
    "event_kind": norm_missing_event_kind().citing(cite("1.4.1e")),
    "bye": norm_missing_bye().citing(cite("1.4.1c")),
    "opponent_titles": norm_missing_opponent_titles().citing(cite("1.4.5")),
    "opponent_federations": norm_missing_opponent_federations().citing(cite("1.4.3")),
    "fide_flag": norm_missing_fide_flag().citing(cite("1.4.2a")),
    "unrated_score": norm_missing_unrated_score().citing(cite("1.4.2b")),
    "opponent_ratings": norm_missing_opponent_ratings().citing(cite("1.4.6")),
    "approval": norm_missing_approval().citing(cite("1.1.3")),
    "met_twice": norm_missing_met_twice().citing(cite("1.4.5f")),
    "system_approval": system_not_approved(),
    "time_control": norm_control_unread().citing(cite("1.1.3")),
    "monthly_ratings": norm_long_event().citing(cite("1.1.4")),
}


def for_the_arbiter(attempt: Attempt, statuses: Iterable[str]) -> list[Note]:
    """Return the warning of what the arbiter must confirm, once a norm is made or sure to be."""
    if {NormStatus.ACHIEVED, NormStatus.SAFE}.isdisjoint(statuses):
        return []
    is_checked = attempt.minutes is not None
    rest = N_("an accepted system") if is_checked else N_("an accepted system and time control")
    return [norm_for_the_arbiter(rules=Phrase(rest)).citing(cite("1.1"))]


def missing_notes(facts: Iterable[Sequence[str]]) -> list[Note]:
    return [_MISSING[fact] for fact in dict.fromkeys(chain.from_iterable(facts))]


def id_notes(everyone: Sequence[Player], player: Player) -> list[Note]:
    """Warn if the player or an opponent shares a FIDE id, since the ids go on the certificate."""
    met = {game.opponent_index for game in player.games}
    shown = {each.fide_id for at, each in enumerate(everyone) if at in met} | {player.fide_id}
    holders = Counter(each.fide_id for each in everyone if each.fide_id and each.fide_id in shown)
    sharing = name_list(each.name for each in everyone if holders[each.fide_id or 0] > 1)
    return [norm_ids_repeated(names=sharing)] if sharing else []


def game_notes(attempt: Attempt, games: Sequence[Game]) -> Iterator[Note]:
    """Say what became of the rounds that are not plain games against rated players."""
    if unplayed := sum(
        not game.over_the_board and game.kind is not RoundKind.OPEN for game in games
    ):
        yield norm_unplayed(count=unplayed).citing(cite("1.4.2c"))
    if outside := sum(game.federation == NO_FEDERATION for game in games):
        yield norm_no_federation(count=outside).citing(cite("1.4.2a"))
    void = len(attempt.games) - len(attempt.counted())
    if void:
        yield norm_unrated_void(count=void).citing(cite("1.4.2b"))
    unrated = sum(game.over_the_board and game.opponent is None for game in games)
    if unrated > void and attempt.ratings_known:
        yield norm_unrated(rating=rules.UNRATED).citing(cite("1.4.6d"))


def working(attempt: Attempt, title: Title, choice: GameSelection) -> Iterator[Note]:
    average, performance = checks.average_and_performance(title, choice)
    if average is None or performance is None or not attempt.ratings_known:
        return
    name, count = title.name, len(choice.games)
    if raised := checks.raised_games(title, choice.games):
        rating = raised[0].rating
        yield norm_floor(title=name, rating=rating, floor=title.floor).citing(cite("1.4.6c"))
    yield norm_performance(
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
        yield norm_later_games_out(name, round=choice.stops_after).citing(cite("1.4.1e"))
    if wins := choice.wins_out:
        yield norm_wins_out(title=name, count=len(wins), rounds=wins).citing(cite("1.4.1f"))


def title_notes(
    attempt: Attempt, title: Title, verdict: Verdict, checklist: Sequence[Check]
) -> Iterator[Note]:
    choice = verdict.choice
    if verdict.status is NormStatus.MISSED:
        yield from _why_missed(attempt, title, choice, checklist)
        return
    if attempt.last_forfeit in choice.games:
        yield norm_last_forfeit().citing(cite("1.4.2c"))
    if checks.is_eight_of_nine(attempt, choice):
        yield norm_eight_of_nine().citing(cite("1.4.1c"))
    if attempt.exemption and any(c.exempt for c in checklist if c.code in _FEDERATION_CHECKS):
        yield norm_exempt(exemption=attempt.exemption.article).citing(cite("1.4.3e"))
    if checks.raised_games(title, choice.games)[1:]:
        yield norm_met_twice().citing(cite("1.4.6c"))
    finished = choice.so_far() == choice
    if finished and choice.points < rules.LEAST_PERCENT * len(choice.games):
        yield norm_percent_rounded().citing(cite("1.4.8b"))


def _why_missed(
    attempt: Attempt, title: Title, choice: GameSelection, checklist: Sequence[Check]
) -> Iterator[Note]:
    failed = {check.code for check in checklist if check.met is False}
    if failed and failed <= set(_FEDERATION_CHECKS):
        if attempt.exemption is None:
            yield norm_needs_exemption().citing(cite("1.4.3"))
        else:
            yield norm_exemption_for_hosts().citing(cite(attempt.exemption.article))
    if failed == {"games"} and not attempt.open_games:
        yield norm_more_rounds().citing(cite("1.4.1"))
    average, _ = checks.average_and_performance(title, choice)
    if failed == {"performance"} and average and not attempt.open_games:
        count = len(choice.games)
        points = as_points(rules.least_points(title, count, average) or 0)
        yield norm_points_short(title.name, points, games=count).citing(cite("1.4.8"))
    if failed and "woman" not in failed and len(choice.games) > attempt.least_games:
        yield norm_no_choice_helps(title=title.name).citing(cite("1.4.1f"))
