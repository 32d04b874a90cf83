"""What the two formats of FIDE's list share: the row, its values and the record of a reading."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from elocuente.core.games import Rate
from elocuente.core.reasons import InputError
from elocuente.formats.fide_list import texts
from elocuente.formats.typed.titles import best_title
from elocuente.formats.typed.values import HIGHEST_RATING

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

    rate: Rate  # whose rating a one-rate list holds
    combined: bool = False
    month_header: str = ""
    row_count: int = 0
    odd_rows: list[InputError] = field(default_factory=list)

    def around_one_rate(self) -> tuple[ListRow, ListRow]:
        """The empty columns that go before and after a one-rate list's rating and K."""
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
            raise texts.list_empty().at("file")


def check_row_count(count: int) -> None:
    if count > MOST_ROWS:
        raise texts.list_too_long(limit=MOST_ROWS).at("file")


# Each of these raises ValueError for a cell that cannot be its value.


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
    """A number starts where its cell does: one that does not is the sign of a shifted row."""
    digits = cell.rstrip() or "0"
    if not digits.isdigit() or int(digits) > highest:
        raise ValueError(cell)
    return int(digits)
