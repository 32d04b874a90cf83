"""What was wrong with a ladder's options, settings or output."""

from elocuente.core.notes import N_
from elocuente.render.language import Template

MESSAGES: dict[str, Template] = {
    "field_start": N_("a starting rating"),
    "field_period": N_("the period"),
    "field_schedule_rating": N_("the rating in a rule for K"),
    "field_white_edge": N_("White's edge"),
    "ladder_file_missing": N_(
        "The results are missing. Give a file with the columns white, black and result, or start "
        "from an example (--example)."
    ),
    "ladder_too_many_files": N_("There are more than {limit} files. Join some of them."),
    "ladder_no_games": N_(
        "No game can be rated. Each needs two different players and a result that is not a forfeit."
    ),
    "ladder_needs_dates": N_(
        "The system {system} rates by periods, so every game needs a date. Add a `date` column, or"
        " choose a system that rates game by game (--system logistic or lichess)."
    ),
    "ladder_as_of_needs_dates": N_(
        "Past standings need a date for every game. Add a `date` column."
    ),
    "ladder_as_of_too_early": N_(
        "No game had been played by {date}. Choose a day from {first} on."
    ),
    "ladder_player_unknown": N_(
        'Nobody in the standings is called "{value}". Check the spelling, or give a part of the '
        "name."
    ),
    "ladder_player_unclear": N_('"{value}" could be {names:or}. Write it exactly as there.'),
    "ladder_output_kind": N_(
        '"{path}" is neither a .csv nor an .xlsx file. For a site, give a folder: "{path}/".'
    ),
    "ladder_site_too_large": N_(
        "A site can have up to {players} players and {games} games. Save a .csv file instead."
    ),
    "ladder_example_alone": N_(
        "The example takes no file. To write it somewhere else, name a folder (-o FOLDER)."
    ),
    "settings_without_version": N_(
        "The settings do not say which version of the format they use. Make the first line "
        "`version = {version}`."
    ),
    "settings_too_new": N_(
        "The settings are in version {version} of the format, and this Elocuente reads up to "
        "version {known}. Update Elocuente."
    ),
    "settings_not_toml": N_(
        '`{text}` is not valid TOML. Put text in straight quotes, as in system = "fide", write '
        "decimals with a point, and give each setting and player once."
    ),
    "settings_unknown_key": N_(
        'There is no setting "{key}" here. Choose {keys:or}. General settings go above the first '
        "line with square brackets."
    ),
    "settings_bad_schedule": N_(
        "Each rule for K needs a line `[[k_schedule]]` and, under it, a value such as `k = 40`."
    ),
    "settings_long_schedule": N_("There are more than {limit} rules for K. Use fewer."),
    "settings_bad_players": N_(
        'Give each player a line such as `[players."Ana Ruiz"]` and, under it, `rating = 1720`.'
    ),
    "not_a_players_sheet": N_(
        "This is neither a settings file, which starts with `version = 1`, nor a players sheet, "
        "which has a column `name` and another such as `rating` or `aliases`."
    ),
    "listed_without_name": N_("A player has no name. Add it, or delete the entry."),
    "listed_twice": N_(
        '"{name}" is listed already, for the player "{owner}". Give each name and alias once.'
    ),
    "listed_not_fide": N_(
        'The rating or K of "{name}" does not suit FIDE\'s rules. Write a whole rating from 100 to '
        "4000, and a whole K. For a newcomer, leave the rating out."
    ),
    "ladder_output_taken": N_(
        '"{path}" is being read, or holds something other than saved standings, so it is left as '
        "it is. Choose another name. A file that is not being read can be written over (--force)."
    ),
    "ladder_example_exists": N_(
        '"{path}" exists already, so nothing was written. Choose another folder (--output), or '
        "write over it (--force)."
    ),
}
