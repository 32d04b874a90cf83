"""The table of a FIDE profile: a row for each list, with the rating and games of each rate."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile

from elocuente.core.games import Card, Rate, Status
from elocuente.core.months import Month
from elocuente.core.reasons import error
from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.sheets import cells
from elocuente.formats.sheets.cells import Row
from elocuente.formats.typed.dates import known_month, parse_month
from elocuente.formats.typed.games import MOST_GAMES
from elocuente.formats.typed.values import listed_rating, parse_game_count


@error("""This row has lost its tabs, and some of its cells are empty, so it is not clear which rate
    of play each figure is for. Copy the table from the browser again, or write 0 in those
    cells.""")
def profile_without_tabs() -> None: ...
@error("The table has more than {limit} rows. Give one player's published ratings.")
def profile_too_long(limit: int) -> None: ...


_COLUMNS = cells.synonyms(
    month="period, periodo, mes, list, lista",
    standard="std rating, rating, elo, std, standard rating, elo estandar, estandar",
    standard_games="std gms, gms, games, partidas",
    rapid="rpd, rpd rating, rapid rating, rapid rtng, rapidas",
    rapid_games="rpd gms, rapid gms",
    blitz="blz, blz rating, blitz rating, blitz rtng",
    blitz_games="blz gms, blitz gms",
)
# FIDE's header once a messenger has turned its tabs into spaces.
_FLATTENED = "period std rating std gms rpd rpd gms blz blz gms"
_ORDER = ("month", *(name for rate in Rate for name in (rate.value, f"{rate.value}_games")))


def find_profile(first: Sequence[Row]) -> Row | None:
    """Its header. A sheet of games may have up to three of these columns, among others."""
    for row in first:
        found = cells.find_columns(row.cells, _COLUMNS)
        is_whole = len(found) >= min(row.filled_count, 4) and "month" in found
        if (is_whole and not found.keys().isdisjoint(Rate)) or _is_flattened(row):
            return row
    return None


def read_profile(header: Row, rows: Iterable[Row], ledger: Ledger) -> Card:
    flattened = _is_flattened(header)
    columns = cells.first_columns(
        map(cells.heading, _ORDER) if flattened else header.cells, _COLUMNS
    )

    def read(row: Row) -> list[Status] | Fate:
        if row.cells == header.cells:
            return Fate.HEADING
        if flattened or row.filled_count == 1:
            words = row.text.split()
            if known_month(words[0]) is None or not all(map(str.isdigit, words[1:])):
                return Fate.OMISSION if re.search(r"\d{4}", row.text) else Fate.HEADING
            if len(words) not in (1, len(columns)):
                raise profile_without_tabs()
            row = Row(row.line, words)
        cells.check_width(row, Row(0, _ORDER) if flattened else header)
        month = parse_month(row.cell(columns["month"]))
        return [listed(row, rate, month) for rate in Rate if rate in columns]

    def listed(row: Row, rate: Rate, month: Month) -> Status:
        rating = listed_rating(cells.plain_number(row.cell(columns[rate])))
        count = row.cell(columns.get(f"{rate}_games"))
        status = Status(rating, published=True, unrated=rating is None, rate=rate, month=month)
        return status._replace(list_games=parse_game_count(count) if count else None)

    below = cells.rows_below(header, rows, MOST_GAMES)
    if len(below) > MOST_GAMES:
        raise profile_too_long(limit=MOST_GAMES).at("file")
    found = ledger.entries(below, read, 1 if flattened else len(header.cells))
    return Card((), statuses=tuple(each for row in found for each in row))


def profiles_among(lines: Sequence[tuple[int, str]], ledger: Ledger) -> Iterator[Status]:
    """Those that were pasted into one file with another page."""
    for at, (number, line) in enumerate(lines):
        if "GMS" in line.upper() and (header := find_profile([_pasted(number, line)])):
            below = (_pasted(*each) for each in islice(lines, at + 1, None) if each[1].strip())
            rows = takewhile(lambda row: known_month(row.text.split()[0]), below)
            yield from read_profile(header, [header, *rows], ledger).statuses


def _pasted(number: int, line: str) -> Row:
    return Row(number, [cell.strip() for cell in line.split("\t")])


def _is_flattened(row: Row) -> bool:
    return row.filled_count == 1 and cells.heading(row.text[:100]) == _FLATTENED
