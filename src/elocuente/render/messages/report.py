"""The working and the notes of a whole tournament's report."""

from elocuente.core.notes import N_
from elocuente.render.language import Template, plural

MESSAGES: dict[str, Template] = {
    "field_unrated_rating": N_("the rating for unrated players"),
    "report_over_input": N_(
        "{path} is the file being read, and is never written over. Choose another name."
    ),
    "report_output_kind": N_(
        "{path} does not say what kind of file to write. End its name in .csv, .xlsx or .html."
    ),
    "report_change": N_(
        "Each change is K × (score - expected), over the games played against rated opponents, "
        "with FIDE's table and the ratings at the start."
    ),
    "report_new_rating": N_(
        "The new rating is the one from this event alone. FIDE adds up all of a player's events "
        "in the period, and then rounds."
    ),
    "report_tie_breaks": N_(
        "Over the games played: ARO is the opponents' average; TPR adds the table's value for "
        "the percentage; PTP is the lowest rating that expects the points; APRO and APPO are the "
        "averages of the opponents' TPR and PTP."
    ),
    "tie_breaks_unofficial": N_(
        "With unrated players these tie-breaks are unofficial: games against them are left out. "
        "If the event's rules give them a rating, set it (--unrated-rating)."
    ),
    "tie_breaks_stand_in": N_(
        "In the tie-breaks, and only there, unrated players count as {rating}."
    ),
    "report_no_rounds": N_("The file does not say in which round each game was played."),
    "report_unfinished": N_("Some games have no result yet, so the figures are provisional."),
    "report_long_event": N_(
        "The event lasts {days} days. FIDE rates one of over 30 month by month, so its figures "
        "may differ from these, which take it whole."
    ),
    "report_standard_stands_in": N_(
        "In rapid and blitz, a player who has only a standard rating is not unrated. Put that "
        "rating in the file, or use FIDE's list (--list)."
    ),
    "report_k_given": N_("The K that you gave is used for every player."),
    "report_k_assumed": plural(
        "K is assumed for {count} player, marked *, from the rating and any year of birth. It "
        "would be 40 for a junior or a newcomer, and 10 after once reaching 2400. FIDE's list "
        "has the real one (--list).",
        "K is assumed for {count} players, marked *, from the rating and any year of birth. It "
        "would be 40 for a junior or a newcomer, and 10 after once reaching 2400. FIDE's list "
        "has the real ones (--list).",
    ),
    "report_gap_capped": plural(
        "A gap of over 400 counts as 400 for {count} player.",
        "A gap of over 400 counts as 400 for {count} players.",
    ),
    "report_gap_capped_once": plural(
        "A gap of over 400 counts in full for {count} player: until February 2024 the 400-point "
        "rule served only the favourite, in one game.",
        "A gap of over 400 counts in full for {count} players: until February 2024 the 400-point "
        "rule served only the favourite, in one game.",
    ),
    "report_gap_uncapped": N_("The 400-point rule does not apply from 2650 up: {names}."),
    "report_gap_of_600": N_(
        "A game is not rated if the gap is 600 or more and one player is above 2600: {names}."
    ),
    "report_k_lowered": N_("K is lowered so that K × games stays within 700: {names}."),
    "report_drops_below_floor": N_(
        "The new rating is below FIDE's floor, and would not be published: {names}."
    ),
    "report_first_zero": N_(
        "With no points against rated opponents, a first event does not count toward a first "
        "rating: {names}."
    ),
    "report_first_capped": N_("A first rating is 2200 at most: {names}."),
    "report_first_under_floor": N_(
        "The figure so far is under FIDE's floor for a first rating: {names}."
    ),
    "report_from_list": N_(
        "Ratings and K come from FIDE's list. Players found: {found} of {total}. Ratings that "
        "differ from the file's: {changed}."
    ),
    "report_not_listed": plural(
        "{count} player is not in the index, or cannot be told from a namesake, and keeps the "
        "file's rating: {names}.",
        "{count} players are not in the index, or cannot be told from a namesake, and keep the "
        "file's rating: {names}.",
    ),
    "report_by_name": plural(
        "{count} player was found by name and not by id, so check that it is the right one: "
        "{names}.",
        "{count} players were found by name and not by id, so check that they are the right "
        "ones: {names}.",
    ),
    "report_stands_in": N_(
        "Without a rating at this rate, the standard one stands in, with K 40 unless the list "
        "shows another: {names}."
    ),
}
