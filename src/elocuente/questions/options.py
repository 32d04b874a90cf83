"""The options that several questions share."""

from collections.abc import Mapping
from typing import Any

from elocuente.core.reasons import N_
from elocuente.formats.typed.dates import DAY_FIRST, MONTH_FIRST, is_ambiguous, parse_date
from elocuente.inputs.selection import FIDES, NATIONAL
from elocuente.questions.question import Option, OptionKind
from elocuente.render.wording import RATES
from elocuente.systems.registry import LADDER_SYSTEMS, METHODS

ONE_FILE = Option("source", N_("FILE"), takes=OptionKind.FILE)
OWN_RATING = Option("rating", N_("RATING"), label=N_("Your rating"))
GAMES = Option("games", takes=OptionKind.GAMES)
RATING_AND_GAMES = (OWN_RATING._replace(takes=OptionKind.FIRST_WORD), GAMES)

DATE = Option(
    "date",
    N_("YYYY-MM-DD"),
    N_("The event's start, which picks the rules. By default, the file's, else today."),
    N_("Start date"),
)
RATE = Option(
    "rate",
    help=N_("The rate of play. By default, the file's, else standard."),
    label=N_("Rate of play"),
    choices={rate.value: word for rate, word in RATES.items()},
)
METHOD = Option(
    "method",
    help=N_("FIDE's rules (the default), US Chess's, or the textbook formula for any game."),
    label=N_("Method"),
    choices={name: system.description for name, system in METHODS.items()},
)
FLOOR = Option("floor", N_("RATING"), N_("Your rating floor, under US Chess."), N_("Your floor"))
DUAL = Option(
    "dual",
    help=N_("US Chess rates the event as both Regular and Quick."),
    label=N_("Dual-rated event"),
    takes=OptionKind.NOTHING,
)
K_FACTS = (
    Option("born", N_("YEAR"), N_("Year of birth, to work out K."), N_("Year of birth")),
    Option(
        "games_played",
        "N",
        N_("Rated games played so far, to work out K."),
        N_("Rated games so far"),
        flags=("--games",),
    ),
    Option(
        "peak",
        N_("RATING"),
        N_("Highest published rating, to work out K."),
        N_("Highest rating ever"),
    ),
)
_K_HELP = N_("Your K: 40, 20 or 10 under FIDE. By default, the file's, else worked out.")
OWN_K = (Option("k", "K", _K_HELP, N_("Your K")), *K_FACTS)

EVENT = Option(
    "event", N_("NAME"), N_("The event, in a file that has several."), takes=OptionKind.ONE
)
COLUMNS = Option(
    "columns",
    N_("LIST"),
    N_(
        "What a sheet's columns hold: Casa=white,Notes=-, or all in order, "
        "as date,white,black,result."
    ),
)
SHEET = Option("sheet", N_("NAME"), N_("The sheet to read, of a workbook."))
ONLY = Option(
    "only",
    N_("HEADER=VALUE"),
    N_("Read only those rows of a sheet, or with != all the others. It may be repeated."),
    takes=OptionKind.SEVERAL,
)
ENCODING = Option(
    "encoding",
    N_("NAME"),
    N_("The text's encoding, such as windows-1250 or macroman, if names look garbled."),
)
DATE_ORDER = Option(
    "date_order",
    help=N_("Whether a file's 03/04/2026 is day-first or month-first."),
    choices={DAY_FIRST: N_("3 April"), MONTH_FIRST: N_("March 4")},
)
RATINGS = Option(
    "ratings",
    help=N_("Which of a file's ratings to use. National ones give an estimate, by FIDE's table."),
    label=N_("Ratings to use"),
    choices={FIDES: N_("FIDE's"), NATIONAL: N_("National")},
)
# Only the screens that are given a whole file have fields for these options.
SHEET_READING = (
    COLUMNS.labelled(N_("What the columns hold")),
    SHEET.labelled(N_("Sheet of the workbook")),
    ONLY.labelled(N_("Only the rows with")),
    ENCODING.labelled(N_("Encoding")),
    DATE_ORDER.labelled(N_("03/04/2026 means")),
    RATINGS,
)
PLAYER = Option(
    "player",
    N_("NAME"),
    N_("The player, in a file of a whole tournament."),
    N_("The player's name"),
    OptionKind.ONE,
)
SYSTEM_APPROVED = Option(
    "system_approved",
    help=N_("FIDE approved this Scheveningen or Schiller event."),
    label=N_("FIDE approved its system"),
    takes=OptionKind.NOTHING,
)
CORRECTIONS = Option(
    "corrections",
    N_("FILE"),
    N_("A sheet of players whose K, rating, born, sex, federation or title the file has wrong."),
    takes=OptionKind.FILES,
)
TARGET = Option(
    "target", N_("RATING"), N_("The rating to reach."), N_("Rating wanted"), OptionKind.ONE
)
FROM = Option(
    "source",
    N_("FILE"),
    N_("Read the games from a file or a pasted page; - is standard input."),
    N_("Paste a page or open a file"),
    OptionKind.FILES,
    flags=("--from",),
)
FROM_FILE = (FROM, PLAYER, EVENT, COLUMNS, SHEET, ONLY, ENCODING, DATE_ORDER, RATINGS)


def system_uses() -> dict[str, list[str]]:
    """Return the facts and settings that each system reads, for a form to show only those."""
    return {name: sorted(each.uses) for name, each in {**METHODS, **LADDER_SYSTEMS}.items()}


def is_any_scale(method: str) -> bool:
    return method in METHODS and METHODS[method].any_scale


_TYPED_DAYS = ("date", "as_of", "since", "active_since", "starting")


def with_spanish_dates(arguments: Mapping[str, Any], language: str) -> dict[str, Any]:
    """Return a question's arguments, with each date that was typed in Spanish read day-first."""
    read = dict(arguments)
    if language == "es" and not arguments.get("date_order"):
        for name in _TYPED_DAYS:
            if isinstance(text := arguments.get(name), str) and is_ambiguous(text):
                read[name] = parse_date(text, DAY_FIRST, name).isoformat()
    return read
