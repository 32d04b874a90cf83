"""What the two formats of FIDE's list share: the row, its values and the record of a reading."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from elocuente.core.games import Rate
from elocuente.core.reasons import InputError, error, note
from elocuente.formats.typed.titles import best_title
from elocuente.formats.typed.values import HIGHEST_RATING


@note("""The list has one rating for each player and its name does not say which, so it is taken as
    standard. If it is not, import it again with its rate{@rate}.""")
def list_rate_assumed() -> None: ...
@note("""The month, {month:date}, is taken from the date in the zip. If it is another, import the
    list again with its month{@month}.""")
def list_month_from_zip(month: str) -> None: ...
@note("""Nothing tells the list's month, so it cannot be checked against an event's. You can give it
    when importing{@month}.""")
def list_month_missing() -> None: ...
@note(
    "{count} row cannot be read, and is left out: {rows}.",
    "{count} rows cannot be read, and are left out. They start with: {rows}.",
)
def list_rows_left_out(count: int, rows: tuple[object, ...]) -> None: ...


@error("""This is not FIDE's rating list. Give the zip, TXT or XML file from
    ratings.fide.com/download_lists.phtml, as it was downloaded.""")
def not_a_fide_list() -> None: ...
@error("""The header "{value}" is not that of any known layout of FIDE's list. Try the XML
    version.""")
def list_header(value: str) -> None: ...
@error("The list has no players. Download it again.")
def list_empty() -> None: ...
@error("The list stops in the middle of a player. Download it again.")
def list_cut() -> None: ...
@error("""The row "{value}" does not fit the columns of the header. Download the list again, and
    import it unedited.""")
def list_row(value: str) -> None: ...
@error("""Player number {number}, "{value}", has a value that cannot be read. Download the list
    again, and import it unedited.""")
def list_player(number: int, value: str) -> None: ...
@error("One player's entry is longer than {limit} characters. Check that this is the right file.")
def list_player_too_long(limit: int) -> None: ...
@error("The XML is damaged here. Download the list again, or try the TXT version.")
def list_bad_xml() -> None: ...
@error("""It has more than {limit} rows, far more than FIDE's list. Check that this is the right
    file.""")
def list_too_long(limit: int) -> None: ...
@error("""It holds more than {megabytes} MB, far more than FIDE's list. Check that this is the right
    file.""")
def list_too_large(megabytes: int) -> None: ...
@error("""The zip is incomplete, damaged, locked with a password or packed in an unusual way.
    Download it again, or unpack it first.""")
def list_zip_damaged() -> None: ...
@error("The zip should hold one file, and has {count}. Unpack it and import the list alone.")
def list_zip_members(count: int) -> None: ...


MOST_ROWS = 10_000_000
ID_DIGITS = 10

# The id, name, federation, sex, title, year of birth and whether inactive; then the rating and K
# of each rate. As in the list, a value that is absent is 0 or empty.
ListRow = tuple[int | str, ...]
UNRATED = (0, 0)

# A list has few different values in most columns, so each is checked once.
remembered = lru_cache(maxsize=1 << 15)

# An odd row must not hold up two million good ones, but many mean that the file is damaged.
_MOST_ODD_ROWS = 100
_GOOD_ROWS_FOR_EACH_ODD = 1000


@dataclass(slots=True)
class ListReading:
    """What has been learnt about a list so far."""

    rate: Rate  # the rate of play of a one-rate list
    combined: bool = False
    month_header: str = ""
    row_count: int = 0
    odd_rows: list[InputError] = field(default_factory=list)

    def around_one_rate(self) -> tuple[ListRow, ListRow]:
        """Return the empty columns that go before and after a one-rate list's rating and K."""
        place = list(Rate).index(self.rate)
        return UNRATED * place, UNRATED * (len(Rate) - place - 1)

    def leave_out(self, problem: InputError) -> None:
        self.odd_rows.append(problem)
        if len(self.odd_rows) > _MOST_ODD_ROWS:
            raise self.odd_rows[0]

    def check_whole(self) -> None:
        if len(self.odd_rows) * _GOOD_ROWS_FOR_EACH_ODD > self.row_count:
            raise self.odd_rows[0]
        if not self.row_count:
            raise list_empty().at("file")


def check_row_count(count: int) -> None:
    if count > MOST_ROWS:
        raise list_too_long(limit=MOST_ROWS).at("file")


# The functions below raise ValueError for a cell that cannot be read.


def fide_id(cell: str) -> int:
    number = int(cell)
    if not 0 < number < 10**ID_DIGITS:
        raise ValueError(cell)
    return number


def identity(federation: str, sex: str, title: str, womens_title: str) -> ListRow:
    if not re.fullmatch(r"([A-Za-z]{3})? *", federation) or sex.rstrip() not in ("", *"MFmf"):
        raise ValueError(federation)
    best = best_title(title, womens_title) or ""
    return federation.strip().upper(), sex.strip().lower(), best


def strength(rating: str, k: str) -> ListRow:
    return _number(rating, HIGHEST_RATING), _number(k, 99)


def birth_and_activity(born: str, flag: str) -> ListRow:
    # The flag w alone is an active woman.
    return _number(born, 9999), int("i" in flag.lower())


def _number(cell: str, highest: int) -> int:
    """Read a number that starts where its cell does. Leading blanks show a shifted row."""
    digits = cell.rstrip() or "0"
    if not digits.isdigit() or int(digits) > highest:
        raise ValueError(cell)
    return int(digits)
