"""The working, the notes and the errors of a norm, and of what the open games must bring."""

from elocuente.core.notes import N_
from elocuente.render.language import Template, plural

MESSAGES: dict[str, Template] = {
    "field_target": N_("the target rating"),
    "field_performance": N_("the target performance"),
    "field_norm": N_("the norm's title"),
    "field_rounds": N_("the number of rounds"),
    "field_sex": N_("the player's sex"),
    "field_event_kind": N_("the kind of event"),
    "field_exemption": N_("the exemption"),
    "not_a_federation": N_(
        '"{value}" is not a federation. Write its three letters as FIDE does, such as ESP or MEX.'
    ),
    "whose_games": N_("The file has a whole tournament. Say which player you mean (--player)."),
    "whose_facts": N_(
        "A sex or a federation is one player's, and the file has a whole tournament. Say which "
        "player you mean (--player), or leave them out."
    ),
    "fewer_rounds_than_played": N_(
        "The number of rounds, {rounds}, is less than the {count} already shown. Give the event's "
        "total, not the rounds that are left."
    ),
    "norm_of_several_events": N_(
        "A norm is made in one event, and there are {count} here. Pick one (--event)."
    ),
    "norm_of_several_files": N_("A norm is made in one event. Give one file at a time."),
    "norm_file_missing": N_(
        "The file is missing. Give a tournament, or a sheet with the columns opponent_rating, "
        "title, federation and result."
    ),
    "norm_of_merged_events": N_(
        "A norm is made in one event, and the file has several: {names}. Pick one by its name, or "
        "join those that share a part of it (--event)."
    ),
    "norm_too_many_rounds": N_(
        "There are more than {limit} rounds, the limit for a norm. Give the games of one event."
    ),
    "target_missing": N_(
        "The target is missing. Give a rating (--target), a performance (--performance), a first "
        "rating (--first) or a norm (--norm)."
    ),
    "several_targets": N_("There is more than one target. Ask for one at a time."),
    "open_in_several_events": N_(
        "More than one event has open games. Give the results of all but one, or leave them out."
    ),
    "too_many_open_games": N_(
        "There are {count} open games, and the limit for this question is {limit}. Write in the "
        "results that you expect from some of them."
    ),
    "norm_check_woman": N_("the player is a woman"),
    "norm_check_standard": N_("standard rate of play"),
    "norm_check_players": N_("players in the event"),
    "norm_check_games": N_("number of games"),
    "norm_check_later_games_out": N_("later games may be left out"),
    "norm_check_whole_field": N_("the whole field allows a norm"),
    "norm_check_unrated_scored": N_("the unrated opponent counts"),
    "norm_check_title_holders": N_("titled opponents"),
    "norm_check_required_titles": N_("opponents with the required title"),
    "norm_check_federations": N_("other federations"),
    "norm_check_own_federation": N_("from the player's federation"),
    "norm_check_one_federation": N_("from any one federation"),
    "norm_check_average": N_("opponents' average"),
    "norm_check_score": N_("percentage scored"),
    "norm_check_performance": N_("performance"),
    "norm_floor": N_("{title}: the lowest opponent, {rating}, is raised to the floor of {floor}."),
    "norm_performance": N_(
        "{title}: {points} from {games} is {percent} %, worth {dp:+}, which takes the average of "
        "{average} to {performance}."
    ),
    "norm_scanned": plural(
        "{count} player was checked, for the titles above the one they hold.",
        "{count} players were checked, each for the titles above the one they hold.",
    ),
    "norm_missing_sex": N_(
        "WGM and WIM are for women, and the player's sex is not known. Give it (--sex)."
    ),
    "norm_missing_federation": N_(
        "The player's own federation could change the answer. Give it (--federation)."
    ),
    "norm_missing_host": N_(
        "This exemption serves only players of the federation that registered the event. Say "
        "which it is (--host)."
    ),
    "norm_missing_big_swiss": N_(
        "The exemption for a large Swiss may apply, but that takes knowing the host federation "
        "(--host), that it is a Swiss (--event-kind) and who plays every round. If the arbiter "
        "confirms it, say so (--exemption big-swiss)."
    ),
    "norm_missing_event_kind": N_(
        "The answer would differ between a Swiss and a round robin. Give the kind of event "
        "(--event-kind)."
    ),
    "norm_missing_bye": N_(
        "Eight games do if the ninth round was a forfeit win or a bye given by the pairing, but "
        "not a requested one. In a list of games, write + for the first and pab for the second."
    ),
    "norm_missing_opponent_titles": N_(
        "No opponent shows a title, so the titles are taken as not known. Add them, in a column "
        "headed title if it is a sheet."
    ),
    "norm_missing_opponent_federations": N_(
        "Some opponents show no federation, and theirs could change the answer. Add them, in a "
        "column headed federation if it is a sheet."
    ),
    "norm_missing_fide_flag": N_(
        "FID is no federation, but Russians and Belarusians listed under it count as RUS and BLR,"
        " which could change the answer. Write their own federations."
    ),
    "norm_missing_unrated_score": N_(
        "In a round robin, a game against an unrated player counts only if they score against "
        "someone rated. That takes the whole tournament's file, with their games finished."
    ),
    "norm_for_the_arbiter": N_(
        "For the arbiter to confirm: registration 30 days ahead, an accepted system and time "
        "control, at most 2 rounds and 12 hours a day, an IA or FA in charge, no arbiter playing, "
        "and no changes made to help a player."
    ),
    "norm_unplayed": plural(
        "{count} round does not count: it was a bye or a forfeit.",
        "{count} rounds do not count: they were byes or forfeits.",
    ),
    "norm_no_federation": plural(
        "{count} game does not count: the opponent belongs to no FIDE federation.",
        "{count} games do not count: the opponents belong to no FIDE federation.",
    ),
    "norm_unrated_void": plural(
        "{count} game does not count: it was against an unrated player with no points against the"
        " rated ones.",
        "{count} games do not count: they were against unrated players with no points against the"
        " rated ones.",
    ),
    "norm_unrated": N_("An unrated opponent counts as {rating}."),
    "norm_later_games_out": N_("{title}: the games after round {round} are left out."),
    "norm_wins_out": plural(
        "{title}: the win of round {rounds} is left out.",
        "{title}: the wins of rounds {rounds} are left out.",
    ),
    "norm_last_forfeit": N_(
        "The last opponent forfeited a game that the norm needs, so it counts as a loss."
    ),
    "norm_eight_of_nine": N_(
        "Eight games count as nine here. Only one such norm may serve in a title application."
    ),
    "norm_exempt": N_(
        "The federations pass only by the exemption of {exemption}. One norm of a title "
        "application must be made without any."
    ),
    "norm_met_twice": N_(
        "An opponent met twice counts twice, for the titles and for the floor. Programs read this"
        " differently: ask the arbiter."
    ),
    "norm_percent_rounded": N_(
        "The score reaches 35 % only when rounded. Programs differ on that: ask the arbiter."
    ),
    "norm_needs_exemption": N_(
        "Only the federations fail. A national championship, a zonal or a large international "
        "Swiss is exempt: if this is one, say so (--exemption)."
    ),
    "norm_exemption_for_hosts": N_(
        "The exemption does not serve this player, who is not of the host federation."
    ),
    "norm_more_rounds": N_(
        "There are too few games. If the event is not over, give its number of rounds (--rounds);"
        " if it is a World or Continental team event or the World Cup, its kind (--event-kind)."
    ),
    "norm_points_short": N_("{title}: against this average it takes {points} from {games}."),
    "norm_no_choice_helps": N_("{title}: no allowed choice of games to leave out gives the norm."),
    "norm_not_standard": N_("The event is {rate}, and norms are made only in standard chess."),
    "norm_federation_replaced": N_("The federation that you gave replaces the file's {shown}."),
    "norm_federations_unread": N_(
        "A federation is three letters, such as ESP. These are taken as not known: {names}."
    ),
    "norm_looks_round_robin": N_(
        "The pairings are those of a round robin. If it is not one, say so (--event-kind)."
    ),
    "norm_looks_swiss": N_(
        "The pairings are those of a Swiss. If it is not one, say so (--event-kind)."
    ),
    "norm_host_assumed": N_(
        "{host}, the federation of most players, is taken as the host. If not, give it (--host)."
    ),
    "norm_big_swiss_not_shown": N_(
        "The exemption is applied as you asked, but the file does not show 20 foreign players, 10"
        " of them masters, in every round."
    ),
    "norm_before_2024": N_(
        "{date} is before 2024. The norm is checked under the edition of January 2024, but the one"
        " of its own time decides."
    ),
    "norm_long_event": N_(
        "The event lasts {days} days, so each game takes the rating and title of its own date. "
        "The file's single rating for each player is used here."
    ),
    "norm_best_opponents": N_(
        "A norm is listed as possible if winning every game against the best opponents left would"
        " give it. For one player's chances, see `elo need`."
    ),
    "rounds_not_paired": plural(
        "Of the {rounds} rounds, {count} is not yet paired: it is an open game against an unknown "
        "opponent.",
        "Of the {rounds} rounds, {count} are not yet paired: they are open games against unknown "
        "opponents.",
    ),
    "need_change": N_(
        "Losing every open game makes the change {change:+}, and each point adds {k}. To reach "
        "{target}, it must round to {needed:+} or more."
    ),
    "need_nothing_open": N_(
        "No game is open. Write one as 2010:open, or as ?:open if the opponent is not known, or "
        "give the number of rounds (--rounds)."
    ),
    "need_rated_opponents": N_(
        "An unknown opponent is taken to have a rating, from {lowest} to {highest}. If there are "
        "several, the rating shown is each one's."
    ),
    "need_games_not_counted": plural(
        "{count} open game does not count for this target, so it matters where the points come "
        "from. The table shows the lowest figures.",
        "{count} open games do not count for this target, so it matters where the points come "
        "from. The table shows the lowest figures.",
    ),
    "need_first_zero": N_(
        "A first event with no points against rated opponents is dropped, with all its games."
    ),
    "need_first_but_rated": N_(
        "The player shows a rating of {rating}. If that is a FIDE rating, there is no first rating"
        " to get."
    ),
    "need_norm_fails": N_("Even at best, the {title} norm fails on: {checks}."),
    "need_games_may_go": N_("The scenarios leave out games wherever that is allowed and helps."),
    "need_all_open_counted": N_(
        "The opponents described are enough with every open game counted. Leaving one out may "
        "allow weaker ones."
    ),
}
