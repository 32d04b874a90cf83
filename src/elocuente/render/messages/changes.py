"""The working and the notes of a rating change, and of K."""

from elocuente.core.notes import N_
from elocuente.render.language import Template, plural

MESSAGES: dict[str, Template] = {
    "table_expected": N_("At a difference of {gap:+}, FIDE's table expects {expected}."),
    "table_expected_sum": plural(
        "From the starting rating, FIDE's table expects {expected} in {count} game.",
        "From the starting rating, FIDE's table expects {expected} in {count} games.",
    ),
    "textbook_expected": N_(
        "Expected score: 1 / (1 + 10^(({opponent} - {rating}) / 400)) = {expected}."
    ),
    "textbook_expected_sum": plural(
        "From the starting rating, the formula expects {expected} in {count} game.",
        "From the starting rating, the formula expects {expected} in {count} games.",
    ),
    "change": N_("K × (score - expected) = {k} × ({points} - {expected}) = {change:+}."),
    "change_formula": N_(
        "The change is {k} × (score - {expected}), where a win scores 1, a draw ½ and a loss 0."
    ),
    "rounding": N_(
        "{change:+} is rounded once, halves away from zero, to {points:+}: {rating} becomes "
        "{new_rating}."
    ),
    "gap_capped": N_(
        "The gap of {gap} to {opponent} counts as 400, so the expected score is {capped} and "
        "not {real}."
    ),
    "gap_capped_once": N_(
        "The gap of {gap} to {opponent} counts in full ({real}, not {capped}): until February "
        "2024 the 400-point rule served only the favourite, in one game of each tournament."
    ),
    "gap_uncapped": N_(
        "The gap of {gap} to {opponent} counts in full ({real}, not {capped}): the 400-point "
        "rule does not apply to a player rated {limit} or more."
    ),
    "gap_of_600": N_(
        "The game against {opponent} is not rated: the gap is 600 or more, and one player is "
        "above 2600."
    ),
    "starred": N_(
        "A rating with * is your own ± 400, as FIDE's page prints it. It is capped already, and"
        " is not capped again."
    ),
    "unplayed_not_counted": N_("Forfeits, byes and games marked as not rated do not count."),
    "unrated_not_counted": N_("Games against unrated opponents do not count."),
    "standard_rating_stands_in": N_(
        "In rapid and blitz, an opponent who has only a standard rating is not unrated: enter "
        "that rating."
    ),
    "k_lowered": plural(
        "K {k} × {count} game is over 700, so K is {lowered}.",
        "K {k} × {count} games is over 700, so K is {lowered} for the whole period.",
    ),
    "below_floor": N_(
        "{rating} is below FIDE's floor of {floor}, so it is not a current FIDE rating. It is "
        "calculated all the same."
    ),
    "opponent_below_floor": N_(
        "An opponent is below FIDE's floor of {floor}. The game is counted here; if that rating"
        " is a national one, FIDE will not count it."
    ),
    "drops_below_floor": N_(
        "{rating} is below the floor of {floor}: the next list would show no rating, and the "
        "player would start again as unrated."
    ),
    "before_2022": N_(
        "{date} is before 2022. It is calculated under the edition of March 2024, and the rules"
        " of its time may differ."
    ),
    "textbook_differs": N_(
        "The textbook formula gives {change:+} and {rating}, not {fide}. FIDE differs from it "
        "by {causes}."
    ),
    "cause_table": N_("its table of expected scores"),
    "cause_cap": N_("the 400-point rule"),
    "cause_seven_hundred": N_("the limit of 700 on K × games"),
    "cause_six_hundred": N_("the 600-point rule"),
    "for_opponent": N_("For the opponent: {remark}"),
    "different_ks": N_(
        "Each player has their own K ({k} and {opponent_k}), so one does not gain just what the"
        " other loses."
    ),
    "k_for_all": N_("From January to September 2022, K was {k} for everyone in rapid and blitz."),
    "k_top": N_("K is 10 for good once a published rating has reached 2400, as {peak} has."),
    "k_junior": N_(
        "K is 40 for a junior who has never reached 2300, until the end of {until}, the year "
        "they turn 18."
    ),
    "k_newcomer": N_("K is 40 until 30 rated games are completed; so far there are {games}."),
    "k_usual": N_(
        "K is 20 after 30 rated games, for a player who has never reached 2400 and is not a "
        "junior under 2300."
    ),
    "k_holds_to": N_(
        "It holds for up to {games} games in one rating period. With more, it is lowered so "
        "that K × games stays within 700."
    ),
    "k_unknown_born": N_(
        "No year of birth was given (--born). A junior who has never reached 2300 has K 40."
    ),
    "k_unknown_games": N_(
        "No number of games was given (--games). With fewer than 30 rated games, K is 40."
    ),
    "k_unknown_peak": N_(
        "No highest rating was given (--peak), so the present one stands for it. Having reached"
        " 2400 makes K 10."
    ),
    "k_assumed": N_(
        "K {k} is assumed from the rating alone. Set your K (--k), or give your year of birth, "
        "games played and highest rating (--born, --games, --peak)."
    ),
    "k_partly_assumed": N_("Not every fact behind K is known. If yours is not {k}, set it (--k)."),
    "k_from_file": N_("K {k} is the one that the file shows."),
    "ks_differ": N_(
        "The events show different values of K, but one serves the whole period: {k}, the "
        "latest, is used. Set another if need be (--k)."
    ),
    "opponent_k_assumed": N_(
        "The opponent's K, {k}, is assumed from their rating. Set it if you know it (--opponent-k)."
    ),
    "event_from_other_rating": N_(
        "An event was played from {rating}, the rating in force at its start. Its change is "
        "added to {base}."
    ),
    "rating_replaced": N_("The rating that you gave replaces the file's {shown}."),
    "several_events": N_(
        "These are {count} events, added up as one rating period. Pick one (--event), or see "
        "each one with `elo period`."
    ),
    "player_unrated": N_(
        "The player has no rating, so there is no change: the games count toward a first rating."
    ),
    "period_spans_months": N_(
        "The games run from {first} to {last}, and are added up as one period. FIDE publishes a"
        " list each month: if they are on different lists, calculate each one from its own "
        "rating."
    ),
}
