"""What was read from a file or a pasted page, and what was wrong with it."""

from elocuente.core.notes import N_
from elocuente.render.language import Template, plural

MESSAGES: dict[str, Template] = {
    "read_list": N_("Read as a list of games."),
    "read_sheet": N_("Read as a sheet of one player's games."),
    "read_fide_page": N_("Read as a FIDE calculation page."),
    "read_player_card": N_("Read as a chess-results player card."),
    "row_skipped": N_('Line {line} is not a game, and is left out: "{text}".'),
    "date_assumed": N_(
        "No date was found, so today's rules apply. For an older event, give its start date "
        "(--date)."
    ),
    "dates_kept": N_(
        "Events with a date of their own keep it. The date that you gave serves only those "
        "without one."
    ),
    "event_repeated": N_(
        "Two events have the very same games, and both are counted. Check that one was not "
        "given twice."
    ),
    "events_left_out": plural(
        "{count} other event is left out.",
        "{count} other events are left out.",
    ),
    "page_agrees": N_("Our figures agree with the page's: {change:+}."),
    "page_game_differs": N_(
        "In round {round}, against {opponent}, the page has {printed:+} and we have {change:+}."
    ),
    "page_total_differs": N_(
        "The page's total is {printed:+} and ours is {change:+}. Check the rating, K, date and "
        "rate of play."
    ),
    "page_fits_k": N_("With K {k} our figures would be the page's."),
    "page_performance_agrees": N_("The page's performance is the same as ours, {fide}."),
    "page_performance_differs": N_(
        "The page's performance is {printed}, not {fide}. Pages may count unrated opponents or "
        "use another method."
    ),
    "page_incomplete": N_(
        "The page's total change is {printed:+}, but the events pasted add up to {pasted:+}. "
        "Some may be missing: copy the whole page."
    ),
    "card_points_differ": N_(
        "The card shows {printed} points, which is not the sum of its rounds. Check that all of"
        " them were copied."
    ),
    "card_national_ratings": N_(
        "This card's ratings seem to be national ones, so FIDE's figure may differ."
    ),
    "card_without_ratings": N_(
        "This card has no column of ratings. Type the opponents' ratings, or use the "
        "tournament's crosstable."
    ),
    "card_without_tabs": N_(
        "This card has lost the tabs between its columns. Copy it again from the browser, and "
        "paste it directly."
    ),
    "page_row_unreadable": N_(
        'The row "{value}" is not as the page writes it. Copy the whole page again.'
    ),
    "page_cut": N_(
        "The event's summary (games: {expected}) does not match the rows below it (read: "
        "{found}). Copy the whole page again."
    ),
    "event_not_found": N_('No event is called "{value}". Choose {names:or}.'),
    "mixed_rates": N_(
        "The events are at different rates of play ({rates}), and each has its own rating. Pick"
        " one (--rate)."
    ),
    "no_games_in_file": N_(
        "No games were found in it. Write one on each line, such as 1850:1, or paste the whole "
        "page."
    ),
    "file_not_found": N_("There is no such file. Check its name and its folder."),
    "file_is_folder": N_("This is a folder. Name a file inside it."),
    "file_unreadable": N_(
        "It cannot be read ({cause}). Check its permissions, and that no other program holds it."
    ),
    "file_too_large": N_(
        "It is larger than {megabytes} MB, the limit for its kind. Split it, or export only the"
        " part that you need."
    ),
    "not_text": N_("This is not text, or it is damaged. Save or export it again, as text or CSV."),
    "line_too_long": N_(
        "The line is longer than {limit} characters. Check that this is the right file."
    ),
    "cell_too_long": N_(
        "A cell is longer than {limit} characters. Look for a quotation mark that is never closed."
    ),
    "too_many_cells": N_(
        "The row has {found} cells and the header {expected}. Put quotation marks around values"
        " with a comma, or write 0.5 with a point."
    ),
    "two_columns": N_("The columns {names} mean the same. Rename or remove all but one."),
    "two_rating_columns": N_(
        'Two columns hold ratings ("{value}" is not a name). Head the opponent\'s '
        "opponent_rating, and yours own_rating."
    ),
    "column_missing": N_("There is no column {name}. Add it, or rename the one that holds it."),
    "varies_within_event": N_(
        "Within one event, {field} is first {first} and then {value}, but it stays the same for"
        " a whole event. Correct it, or name each event in a column headed event."
    ),
    "cannot_write": N_(
        "{path} cannot be written ({cause}). Nothing was changed. Check the folder, its "
        "permissions and the free space."
    ),
    "encodings_mixed": N_(
        "The text mixes two encodings, as files that were joined do, so some accents are misread "
        "and a name may count as two. Save each part as UTF-8, and join them again."
    ),
    "different_players": N_(
        "The files are of different players, {names}, and their games cannot be added up. Give "
        "one player's at a time. If they are one person, make the name and the FIDE id agree."
    ),
}
