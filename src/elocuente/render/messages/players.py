"""FIDE's list and the player index."""

from elocuente.core.notes import N_
from elocuente.render.language import Template, plural

MESSAGES: dict[str, Template] = {
    "field_limit": N_("the number of players to show"),
    "not_a_month": N_('"{value}" is not a month. Write it as YYYY-MM, such as 2026-09.'),
    "not_a_fide_list": N_(
        "This is not FIDE's rating list. Give the zip, TXT or XML file from "
        "ratings.fide.com/download_lists.phtml, as it was downloaded."
    ),
    "list_header": N_(
        'The header "{value}" is not that of any known layout of FIDE\'s list. Try the XML version.'
    ),
    "list_empty": N_("The list has no players. Download it again."),
    "list_cut": N_("The list stops in the middle of a player. Download it again."),
    "list_row": N_(
        'The row "{value}" does not fit the columns of the header. Download the list again, and '
        "import it unedited."
    ),
    "list_player": N_(
        'Player number {number}, "{value}", has a value that cannot be read. Download the list '
        "again, and import it unedited."
    ),
    "list_player_too_long": N_(
        "One player's entry is longer than {limit} characters. Check that this is the right file."
    ),
    "list_bad_xml": N_("The XML is damaged here. Download the list again, or try the TXT version."),
    "list_too_long": N_(
        "It has more than {limit} rows, far more than FIDE's list. Check that this is the right "
        "file."
    ),
    "list_too_large": N_(
        "It holds more than {megabytes} MB, far more than FIDE's list. Check that this is the "
        "right file."
    ),
    "list_zip_damaged": N_(
        "The zip is incomplete, damaged, locked with a password or packed in an unusual way. "
        "Download it again, or unpack it first."
    ),
    "list_zip_members": N_(
        "The zip should hold one file, and has {count}. Unpack it and import the list alone."
    ),
    "list_rate_assumed": N_(
        "The list has one rating for each player and its name does not say which, so it is taken "
        "as standard. If it is not, import it again with its rate (--rate)."
    ),
    "list_month_from_zip": N_(
        "The month, {month}, is taken from the date in the zip. If it is another, import the "
        "list again with its month (--month)."
    ),
    "list_month_missing": N_(
        "Nothing tells the list's month, so it cannot be checked against an event's. You can "
        "give it when importing (--month)."
    ),
    "list_rows_left_out": plural(
        "{count} row cannot be read, and is left out: {rows}.",
        "{count} rows cannot be read, and are left out. They start with: {rows}.",
    ),
    "list_ids_repeated": plural(
        "{count} row repeats an earlier id. The last row of each id is kept.",
        "{count} rows repeat an earlier id. The last row of each id is kept.",
    ),
    "list_other_rates_kept": N_("The index keeps the {rates} ratings that it had."),
    "index_missing": N_(
        "There is no player index yet. Make it with `elo players update`, or with `elo players "
        "import FILE`."
    ),
    "index_damaged": N_(
        "The player index, {path}, is damaged or cannot be read. Make it again with `elo players "
        "update`."
    ),
    "index_rebuilt": N_("The old index could not be read, and has been replaced."),
    "index_newer": N_(
        "The player index, {path}, was made by a newer Elocuente: its format is {version}, and "
        "this one knows {known}. Upgrade Elocuente, or delete that file and import the list "
        "again."
    ),
    "index_lacks_rate": N_(
        "The player index has no {rate} list. Import that one, or get them all with `elo players "
        "update`."
    ),
    "index_lacks_standard": N_(
        "The index has no standard list, so a player who has only a standard rating is taken as "
        "unrated. Import that list too."
    ),
    "index_only_standard": N_(
        "The index has no {rate} list, so everyone's standard rating is used, and FIDE's figure "
        "will differ. Import that list too."
    ),
    "not_a_url": N_('"{value}" is not a web address. It must start with https:// or http://.'),
    "download_failed": N_(
        "{url} cannot be reached ({cause}). Check your connection, or download the list with a "
        "browser and use `elo players import FILE`."
    ),
    "download_timed_out": N_(
        "{url} took too long to answer. Try later, or download the list with a browser and use "
        "`elo players import FILE`."
    ),
    "download_refused": N_(
        "{url} answered with error {status}. Try later, or download the list with a browser and "
        "use `elo players import FILE`."
    ),
    "download_cut": N_("The download from {url} was cut short. Nothing was changed. Try again."),
    "search_missing": N_("Give a name or a FIDE id to look for."),
    "nobody_listed": N_(
        "Nobody in the index matches. Try the surname alone, or its first letters."
    ),
    "more_listed": N_(
        "More players match than the {limit} shown. Add a word, or ask for more (--limit)."
    ),
    "id_not_listed": N_(
        "Nobody in the player index has the id {value}. Look for the player with `elo players "
        "find`, or refresh the index with `elo players update`."
    ),
    "name_not_listed": N_(
        '"{value}" is neither a rating nor a name in the player index. Write a number, such as '
        "1850, or look for the player with `elo players find`."
    ),
    "name_not_unique": N_(
        '"{value}" fits several players, such as {players}. Write the id of the one you mean; '
        "`elo players find` shows more."
    ),
    "rating_from_list": N_("{player} has {rating} in FIDE's {rate} list."),
    "unrated_in_list": N_("{player} has no {rate} rating in FIDE's list."),
    "listed_stands_in": N_(
        "{name} has no {rate} rating, so the standard one stands in, with K 40 unless the list "
        "shows another."
    ),
    "k_from_list": N_("K {k} comes from FIDE's list."),
    "list_of_other_month": N_(
        "The list in the index is of {month}, but the event starts in {event}: ratings and K may "
        "have been others. Import that month's list, or check the date (--date)."
    ),
    "list_month_unknown": N_(
        "The month of the list in the index is not known. Check that it is the event's, {event}."
    ),
}
