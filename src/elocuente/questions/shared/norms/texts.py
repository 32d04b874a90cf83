from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from elocuente.core.reasons import N_, Names, Phrase, error, note, warning
from elocuente.render.language import Words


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
    """The first fact only, as the notes name them all."""
    return say("depends on {fact}", fact=say(_FACTS[facts[0]])) + ("…" if facts[1:] else "")
