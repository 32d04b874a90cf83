"""What was wrong with something typed."""

from elocuente.core.notes import N_
from elocuente.render.language import Template, plural

MESSAGES: dict[str, Template] = {
    "field_rating": N_("your rating"),
    "field_own_rating": N_("your rating"),
    "field_opponent": N_("the opponent's rating"),
    "field_k": N_("K"),
    "field_opponent_k": N_("the opponent's K"),
    "field_born": N_("the year of birth"),
    "field_games_played": N_("the number of games played"),
    "field_peak": N_("the highest rating"),
    "field_points": N_("the points"),
    "field_method": N_("the method"),
    "field_rate": N_("the rate of play"),
    "field_date_order": N_("the order of dates"),
    "field_title": N_("the title"),
    "field_shell": N_("the shell"),
    "field_lang": N_("the language"),
    "value_missing": N_("Something is missing: give {field}."),
    "rating_missing": N_("Your rating is missing. Give it before the games, or write `unrated`."),
    "not_a_rating": N_('"{value}" is not a rating. Write {field} as a number, such as 1850.'),
    "rating_out_of_range": N_(
        '"{value}" cannot be {field}: it must be from {lowest} to {highest}. Look for a digit '
        "too many or too few."
    ),
    "rating_not_whole": N_(
        '"{value}" has decimals, and FIDE\'s ratings are whole. Round it, or use the textbook '
        "formula (--method logistic)."
    ),
    "ambiguous_number": N_(
        '"{value}" could be {whole} or a number with decimals. Write {whole}, or add a zero: '
        "{value}0."
    ),
    "whole_number": N_(
        '"{value}" cannot be {field}. Write a whole number from {lowest} to {highest}.'
    ),
    "positive_number": N_('"{value}" cannot be {field}. Write a number above 0, up to {highest}.'),
    "not_a_choice": N_('"{value}" cannot be {field}. Choose {choices:or}.'),
    "not_a_result": N_(
        '"{value}" is not a result. Write 1, ½ or 0, or win, draw or loss; + and - are forfeits.'
    ),
    "ambiguous_d": N_(
        '"{value}" is a draw in English and a loss (derrota) in Spanish. Write ½ for a draw, or'
        " 0 for a loss."
    ),
    "result_needs_side": N_(
        '"{value}" does not say which colour you had. Write your own score: 1 if you won, 0 if '
        "you lost."
    ),
    "not_a_game": N_(
        '"{value}" is not a game. Write the opponent\'s rating and your result, such as 1850:1.'
    ),
    "result_missing": N_(
        "The game against {opponent} has no result. Write it as {opponent}:1, {opponent}:½ or "
        "{opponent}:0, or as {opponent}:open if it is still to be played."
    ),
    "no_games": N_("There are no games. Write them as 1850:1 1920:½, or give a file (--from)."),
    "too_many_games": N_(
        "There are more than {limit} games, the limit for one player. Split them by rating period."
    ),
    "game_with_unrated": N_(
        "A game with an unrated player changes no rating. For what the unrated player gets, see"
        " the first rating (`elo first`)."
    ),
    "game_not_played": N_(
        '"{value}" marks a game that was not played, which changes no rating. If it was played,'
        " write 1, ½ or 0."
    ),
    "period_of_unrated": N_(
        "An unrated player has no rating change. Use the first rating (`elo first`) with the "
        "same games."
    ),
    "peak_below_rating": N_(
        "The highest rating, {peak}, is below the present one, {rating}. Give the highest that "
        "was ever published."
    ),
    "not_points": N_('"{value}" is not a score. Write it as 3.5, 3½ or 3.5/5.'),
    "points_not_halves": N_(
        '"{value}" cannot be a score: points go in halves. Write it as 3 or 3.5.'
    ),
    "too_many_points": plural(
        "{value} points cannot come from {count} game. Check the points, or add the opponents "
        "that are missing.",
        "{value} points cannot come from {count} games. Check the points, or add the opponents "
        "that are missing.",
    ),
    "points_out_of": plural(
        '"{value}" does not fit a list of {count} opponent. Give a rating for each game.',
        '"{value}" does not fit a list of {count} opponents. Give a rating for each game.',
    ),
    "ambiguous_half": N_(
        '"{value}" could be half a point, or one point from two games. Write 0.5 or 1.'
    ),
    "points_missing": N_(
        "The points are missing. Give the total (--points 3.5), or each result, such as 1850:1."
    ),
    "points_against_rated": N_(
        "Unrated opponents are left out, with the points scored against them. How many points "
        "did you score against the rated ones ({count})? List only those, with those points, or"
        " give each game's result."
    ),
    "points_contradict": N_(
        "The results add up to {points}, not {value}. Correct them, or leave the total out."
    ),
    "not_a_date": N_('"{value}" is not a date. Write it as YYYY-MM-DD, such as 2026-03-22.'),
    "ambiguous_date": N_(
        '"{value}" could be day-first or month-first. Write it as YYYY-MM-DD or, for a file, '
        "say which it is (--date-order dmy or mdy)."
    ),
    "unknown_command": N_('There is no command "{value}". Choose {choices:or}.'),
    "unknown_option": N_("There is no option {value}. See them all with `{command} --help`."),
    "misspelt_option": N_("There is no option {value}. Did you mean {choices:or}?"),
    "option_needs_value": N_("{value} needs a value after it. See `{command} --help`."),
    "option_takes_no_value": N_("{value} takes no value. Write it alone."),
    "argument_missing": N_("{value} is missing. The form is: {usage}"),
    "extra_arguments": N_('"{value}" is more than this command takes. The form is: {usage}'),
    "bad_usage": N_("The command was not understood. The form is: {usage}"),
    "results_partly_given": N_(
        "Some opponents have a result and {opponent} has none. Give every result, or only "
        "ratings and the points. If a 0 stood for an unrated opponent, leave it out, with the "
        "points scored against them."
    ),
    "points_among_ratings": N_(
        '"{value}" is not a rating. If it is your score, give it apart (--points {value}).'
    ),
}
