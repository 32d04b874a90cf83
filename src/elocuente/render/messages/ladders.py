"""A ladder's method, and the slips that it finds."""

from elocuente.core.notes import N_
from elocuente.render.language import Template, plural

MESSAGES: dict[str, Template] = {
    "ladder_start": N_("Everyone starts at {start}."),
    "ladder_start_given": N_("Players start from their given rating, and newcomers at {start}."),
    "ladder_in_date_order": N_("Games are taken in date order, and in file order within a day."),
    "ladder_in_file_order": N_("The games have no dates, so they are taken in file order."),
    "ladder_logistic": N_(
        "After each game both ratings change by K × (result - expected), where expected = "
        "1 / (1 + 10^((opponent - rating) / 400)). Ratings are never rounded."
    ),
    "ladder_one_k": N_("K is {k}."),
    "ladder_other_k": N_("Otherwise K is {k}."),
    "ladder_k_rule": N_("K is {k} for a player with {conditions}."),
    "ladder_games_under": N_("fewer than {limit} games"),
    "ladder_rating_from": N_("a rating of {limit} or more"),
    "ladder_rating_under": N_("a rating under {limit}"),
    "ladder_own_ks": plural(
        "{count} player has their own K in the settings.",
        "{count} players have their own K in the settings.",
    ),
    "ladder_period_day": N_("Each day"),
    "ladder_period_week": N_("Each week"),
    "ladder_period_month": N_("Each month"),
    "ladder_period_quarter": N_("Each quarter"),
    "ladder_period_year": N_("Each year"),
    "ladder_fide": N_(
        "{period} is rated as one event, from the ratings at its start, under FIDE's {rate} rules "
        "of that date: its table, the 400-point rule, the 700 rule and one rounding. There is no "
        "floor."
    ),
    "ladder_fide_k": N_(
        "K is FIDE's: 40 for the first 30 games and for juniors, then 20, and 10 after reaching "
        "2400. A player who brings a rating is no newcomer, unless the settings give their games."
    ),
    "ladder_fide_period": N_(
        "Period of {start}, with K {k}: {change:+} is rounded to {points:+}, so {rating} becomes "
        "{new_rating}."
    ),
    "ladder_glicko2": N_(
        "{period} is one period of Glicko-2, with τ {tau}: its games are rated together, from the "
        "ratings at its start."
    ),
    "ladder_glicko_period": N_(
        "Period of {start}: the rating goes from {rating:.1f} to {new_rating:.1f}, and the "
        "deviation from {old:.0f} to {new:.0f}."
    ),
    "ladder_lichess": N_("Each game is rated on its own, by Glicko-2 with Lichess's constants."),
    "ladder_white_edge": N_("White is expected to play {edge:.1f} points above their rating."),
    "ladder_gain_factor": N_("Gains are multiplied by {factor}."),
    "ladder_deviation": N_(
        "The deviation says how unsure a rating is. It falls with play and grows with rest, and "
        "the larger it is, the faster the rating moves. From {limit} up, a rating is provisional "
        "(?)."
    ),
    "ladder_row": N_("row {line}"),
    "ladder_row_of_file": N_("row {line} of {file}"),
    "ladder_name": N_('"{name}"'),
    "ladder_more_rows": N_("{count} more"),
    "ladder_two_spellings": N_(
        '"{name}" ({row}) and "{other}" ({other_row}) may be one person, but are rated as two. '
        "Correct the name, or give it as an alias in the settings (--settings). If they are two "
        "people, list both there."
    ),
    "ladder_more_spellings": plural(
        "{count} more pair of names looks alike.", "{count} more pairs of names look alike."
    ),
    "ladder_row_repeated": N_(
        "The game in {row} repeats the one in {earlier}. Both are rated: delete one if it was "
        "entered twice."
    ),
    "ladder_file_repeated": N_("It has the same games as {file}. They are rated twice."),
    "ladder_more_repeats": plural(
        "{count} more row repeats an earlier one.", "{count} more rows repeat an earlier one."
    ),
    "ladder_self_game": N_(
        'In {row}, "{name}" is on both sides, so the game is left out. Correct one of the names.'
    ),
    "ladder_more_self_games": plural(
        "{count} more row has the same player on both sides.",
        "{count} more rows have the same player on both sides.",
    ),
    "ladder_group_apart": N_(
        'A group of {count} players, with "{name}" ({row}), never meets the rest. Its ratings '
        "cannot be compared with theirs."
    ),
    "ladder_more_groups": plural(
        "{count} more group never meets the rest.", "{count} more groups never meet the rest."
    ),
    "ladder_not_rated": plural(
        "{count} forfeit, bye, unfinished or unrated game is left out: {rows}.",
        "{count} forfeits, byes, unfinished or unrated games are left out: {rows}.",
    ),
    "ladder_date_from_above": plural(
        "{count} game has no date, and takes the one above it: {rows}.",
        "{count} games have no date, and take the one above them: {rows}.",
    ),
    "ladder_partly_dated": N_(
        "Some games have no date, starting with {row}. They are rated just after the game that "
        "was read before them."
    ),
    "ladder_mixed_rates": N_("The games are {rates}, and all count for one rating."),
    "ladder_future_date": N_("The date in {row}, {date}, is in the future. Check it."),
    "ladder_later_games": plural(
        "{count} game after {date} is left out.", "{count} games after {date} are left out."
    ),
    "ladder_listed_absent": plural(
        "{count} player in the settings has no games, and is not in the standings: {names}.",
        "{count} players in the settings have no games, and are not in the standings: {names}.",
    ),
    "ladder_file_ratings_unused": N_(
        "The results show ratings, which are not used. Players can start from them "
        "(--file-ratings)."
    ),
    "ladder_file_ratings_used": plural(
        "{count} player starts from the first rating that the results show.",
        "{count} players start from the first rating that the results show.",
    ),
    "ladder_lichess_undated": N_("Without dates, deviations do not grow between games."),
    "ladder_compare_undated": N_(
        "FIDE's rules and Glicko-2 need a date for every game, so they are not compared."
    ),
    "ladder_compare_few_games": N_(
        "With fewer than {limit} games, the differences between systems are mostly luck."
    ),
    "ladder_could_be_faster": N_(
        "Large ladders run several times faster with NumPy and PyArrow: install Elocuente with "
        "its `fast` extra."
    ),
    "ladder_early_date": N_("The date in {row}, {date}, is years before every other. Check it."),
    "ladder_namesake": N_(
        'Two players are called "{name}", and are rated apart: the second is shown as "{tagged}".'
        " If they are one person, give that as an alias in the settings (--settings)."
    ),
    "ladder_k_zero": N_(
        "With over 700 games in one period, the 700 rule lowers K to 0, so those games change "
        "nothing for {names}. Choose a shorter period (--period) or another system (--system)."
    ),
}
