"""The working and the notes of a performance and of a first rating."""

from elocuente.core.notes import N_
from elocuente.render.language import Template, plural

MESSAGES: dict[str, Template] = {
    "performance_average": plural(
        "The opponent is rated {average}.",
        "The {count} opponents average {average}.",
    ),
    "performance_average_rounded": N_("The opponents average {average:.2f}, rounded to {rounded}."),
    "performance_fide": N_(
        "FIDE's table: {percent} % is worth {dp:+}, which takes {average} to {fide}."
    ),
    "performance_linear": N_(
        "Rule of 400: average + 400 × (2 × {points} - {count}) / {count} = {linear}."
    ),
    "performance_logistic": N_(
        "Logistic: average + 400 × log10({points} / {dropped}) = {logistic}."
    ),
    "performance_exact": N_(
        "Exact: {exact} is the lowest rating that expects a score of {points} from these games."
    ),
    "performance_exact_zero": N_(
        "Exact: with no points it is the lowest opponent less 800, which is {exact}."
    ),
    "performance_extreme": N_(
        "At {percent} % the logistic figure does not exist, as it would be infinite. FIDE's "
        "table sets {dp:+}."
    ),
    "performance_methods": N_(
        "The methods differ in how they turn a percentage into rating points: by a table, a "
        "straight line or a curve. The exact one takes each opponent, not the average. FIDE's "
        "table is the one for norms."
    ),
    "performance_few_games": N_(
        "With so few games, half a point moves the performance a long way."
    ),
    "performance_none": N_(
        "There is no performance without a game played against a rated opponent."
    ),
    "performance_without_unrated": plural(
        "The performance leaves out {count} unrated opponent, and the score against them "
        "({points}).",
        "The performance leaves out {count} unrated opponents, and the score against them "
        "({points}).",
    ),
    "performance_without_unplayed": plural(
        "The performance leaves out {count} round that was not played.",
        "The performance leaves out {count} rounds that were not played.",
    ),
    "performance_starred": N_(
        "The performance uses the starred ratings as printed. With those opponents' real "
        "ratings it would differ."
    ),
    "performance_of_several": N_("The performance is over {count} events together."),
    "win_lowers_performance": N_(
        "The win against {opponent} lowers FIDE's performance from {without} to {fide}, as it "
        "pulls the average down. It costs no rating points."
    ),
    "first_pool": plural(
        "{count} game against a rated opponent counts, with a score of {points}.",
        "{count} games against rated opponents count, with a score of {points}.",
    ),
    "first_added_draws": N_("Two draws against 1800 are added, which makes {points} from {games}."),
    "first_formula": N_(
        "The opponents average {average}, and {percent} % is worth {dp:+}: {rating}."
    ),
    "first_old_formula": N_(
        "The opponents average {average}, and each half point over 50 % adds 20, {gain} in all:"
        " {rating}."
    ),
    "first_games_missing": plural(
        "A first rating needs 5 games against rated opponents within 26 months: {count} is "
        "missing.",
        "A first rating needs 5 games against rated opponents within 26 months: {count} are "
        "missing.",
    ),
    "first_capped": N_("The formula gives {rating}, but a first rating is 2200 at most."),
    "first_under_floor": N_(
        "{rating} is under the floor of {floor}, and would not be published. Later games join "
        "these until the figure reaches it."
    ),
    "first_zero": plural(
        "The first event is dropped, with its {count} game, since it had no points against "
        "rated opponents.",
        "The first event is dropped, with its {count} games, since it had no points against "
        "rated opponents.",
    ),
    "first_too_old": N_(
        "The event of {date} is left out: it is outside the 26 months that end with the latest one."
    ),
    "first_left_out": plural(
        "{count} round does not count: only games played against rated opponents do.",
        "{count} rounds do not count: only games played against rated opponents do.",
    ),
    "first_only_without_standard": N_(
        "A player who has a standard rating starts from it in rapid and blitz, and gets no "
        "first rating this way."
    ),
    "first_old_rapid": N_(
        "For rapid and blitz before March 2024, the standard rules of that time are used; their"
        " own text may differ."
    ),
    "first_already_rated": N_(
        "The file shows a rating of {rating}. If that is a FIDE rating, there is no first "
        "rating to get."
    ),
    "first_is_not_rp": N_(
        "The page's performance (Rp), {printed}, is not the first rating: that has its own formula."
    ),
}
