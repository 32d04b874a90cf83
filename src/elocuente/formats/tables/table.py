"""A table among a page's rows, and what a site declares to have it read."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from elocuente.core.games import PlayerCard, Rating
from elocuente.core.reasons import InputError, Names, Note, error, note, warning
from elocuente.core.text import folded, quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats import texts, words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import Row, synonyms
from elocuente.formats.sheets.results.values import parse_listed_rating


@warning("""These ratings are national ones, so the figures are an estimate by FIDE's rules, and not
    FIDE's own.""")
def ratings_national() -> None: ...
@warning('The column "{name}" is taken to hold the ratings, by its shape.')
def rating_column_guessed(name: str) -> None: ...
@warning(
    "The boards jump from one number to a later one at line {lines}, so a game may be missing.",
    "The boards jump from one number to a later one at lines {lines}, so games may be missing.",
)
def boards_missing(count: int, lines: Names) -> None: ...
@note("""Line {line} has a game against {opponent}, whose card lacks it. It counts for both.""")
def game_on_one_card(line: int, opponent: str) -> None: ...
@warning(
    "{count} opponent has no card here, so some of their games may be missing: {names}.",
    "{count} opponents have no card here, so some of their games may be missing: {names}.",
)
def cards_missing(count: int, names: Names) -> None: ...


@error("""Line {other} of this card has round {round} too. Copy or save the whole page again, with
    every player's name above their games.""")
def round_repeated(other: int, round: int) -> None: ...
@error("""The table stops at {players} rows, and {count} games are against players beyond them. On
    chess-results, choose to show the complete list, and save it again.""")
def crosstable_cut(players: int, count: int) -> None: ...
@error(""""{value}" is not a round of a crosstable. Write it as 12w1: the opponent, the colour and
    the result.""")
def crosstable_cell_unreadable(value: str) -> None: ...
@error("The grid has {columns} columns of results and {players} players. Copy the whole table.")
def grid_not_square(columns: int, players: int) -> None: ...
@error("Line {other} also starts a card of {name}. Copy or save the page again, once.")
def card_repeated(other: int, name: str) -> None: ...


RATING_COLUMNS = synonyms(
    international=words.FIDE_RATING, rating=words.RATING, national=words.NATIONAL_RATING
)
SAMPLE_ROWS = 20
_OLDEST_PLAYER = 1920
_HINTS = ("fide", "elo|rat|rtg")  # in the header of a rating, the best first

_Columns = TypeVar("_Columns")


class FoundTable(NamedTuple):
    above: Sequence[Row]
    header: Row
    below: Iterable[Row]  # read once, to the end of the file
    title: str = ""  # of the saved page


class EventDetails(NamedTuple):
    """What a page says of its event."""

    event: Tournament = Tournament(())  # with no players yet
    national: bool = False  # it is rated only nationally

    def rating_notes(self, rating: str, options: ReadOptions) -> list[Note]:
        """Return the warnings that are due when the column with the meaning `rating` is read."""
        if options.for_fide and self.national:
            return [texts.rated_only_nationally()]
        return [ratings_national()] if options.for_fide and rating == "national" else []


TableContent = PlayerCard | Tournament | Iterator[EventGame]


class TableReader(NamedTuple, Generic[_Columns]):
    format: Format
    # Given a row and the first rows below it, this finds the columns, or returns None if the row is
    # not this table's header.
    columns: Callable[[Row, Sequence[Row]], _Columns | None]
    read: Callable[[FoundTable, _Columns, ReadOptions, Ledger], TableContent]


def wanted_rating(shown: Container[str], options: ReadOptions, *, national: bool = False) -> str:
    """Choose the meaning in RATING_COLUMNS to read. If `national`, a plain rating is national."""
    if not options.national:
        return next((each for each in ("international", "rating", "national") if each in shown), "")
    if "national" not in shown and not (national and "rating" in shown):
        raise texts.no_national_ratings().at("ratings")
    return "national" if "national" in shown else "rating"


def page_rating(cell: str) -> Rating | None:
    """Read a page's rating, however low.

    A national list may start a child at 5, and a page cannot be corrected as a sheet can.
    """
    return Rating(int(cell)) if re.fullmatch(r"[1-9]\d?", cell) else parse_listed_rating(cell)


def column_matching(sample: Sequence[Row], columns: Iterable[int], pattern: str) -> int | None:
    """Return the first of the columns in which most rows match the pattern."""
    fits = re.compile(pattern).fullmatch
    rows = [row for row in sample if row.cells[2:]]
    for column in columns:
        if 2 * sum(fits(row.cell(column)[:200]) is not None for row in rows) > len(rows):
            return column
    return None


def name_column(sample: Sequence[Row], columns: Iterable[int]) -> int | None:
    """Find the column of names. Titles and federations are shorter, and in capitals."""
    return column_matching(sample, columns, r"(?![A-Z]{1,4}$)\D*[^\W\d]{2}\D*")


def rating_column(header: Row, sample: Sequence[Row], columns: Iterable[int]) -> int | None:
    """Find the ratings among four-digit columns: prefer a hint in the header, and avoid years."""
    ranked = []
    for at in columns:
        cells = {row.cell(at) for row in sample if row.cells[2:]} - {"", "0", header.cell(at)}
        if all(re.fullmatch(r"\d{3,4}", each) for each in cells) and 4 in map(len, cells):
            are_years = all(_OLDEST_PLAYER < int(each) <= date.today().year for each in cells)
            label = folded(header.cell(at))
            ranked.append((*(not re.search(hint, label) for hint in _HINTS), are_years, at))
    return min(ranked)[-1] if ranked else None


def check_not_joined(row: Row, width: int) -> None:
    """Refuse a row with cells beyond `width`, as when two rows were joined."""
    if any(row.cells[width:]):
        raise unreadable(row)


def unreadable(row: Row) -> InputError:
    return texts.page_row_unreadable(value=quoted(row.text))
