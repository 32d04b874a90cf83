"""Building a new index beside the old one, which it replaces in one step."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from elocuente.core.games import Rate
from elocuente.core.numbers import Progress
from elocuente.core.reasons import Note
from elocuente.formats.fide_list.reader import FideList
from elocuente.formats.files import texts as file_texts
from elocuente.formats.files.sources import writing
from elocuente.formats.typed.values import HIGHEST_RATING
from elocuente.players import texts
from elocuente.players.index import ID_SPAN, SCHEMA, connected, has_index, index_path, read_only

# A draft that fails is thrown away, so it needs no journal.
FAST_WRITING = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -80000;"
INSERT_PLAYER = f"INSERT OR REPLACE INTO players VALUES ({', '.join('?' * 13)})"
NAMES_BY_RATING = f"""
SELECT ({HIGHEST_RATING} - coalesce(nullif(standard, 0), max(rapid, blitz))) * {ID_SPAN} + id, name
FROM players ORDER BY 1
"""

_READING_SHARE = 0.6
_BATCH = 20_000


class ImportSummary(NamedTuple):
    player_count: int  # in the list that was read
    rated: dict[Rate, int]
    notes: list[Note]


def build_index(listing: FideList, progress: Progress) -> ImportSummary:
    """Import a list. A list of one rate of play leaves the index's other rates as they are."""
    path = index_path()
    draft = path.with_name("players.draft")
    with _as_input_errors(path), FileLock(path.with_name("players.lock")):
        old_months, notes = present_lists()
        draft.unlink(missing_ok=True)  # left by an import that was killed
        try:
            with closing(sqlite3.connect(draft.as_uri(), uri=True)) as connection:
                built = _fill(connection, listing, old_months, progress)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return built._replace(notes=[*listing.notes, *built.notes, *notes])


def present_lists() -> tuple[dict[Rate, str | None], list[Note]]:
    """Return the month of each list in the index, or a note if the index is damaged.

    A damaged index may be replaced, but one made by a newer Elocuente is refused.
    """
    if not has_index():
        return {}, []
    try:
        with connected() as index:
            return index.months, []
    except sqlite3.DatabaseError:
        return {}, [texts.index_rebuilt()]


def _fill(
    connection: sqlite3.Connection,
    listing: FideList,
    old_months: dict[Rate, str | None],
    progress: Progress,
) -> ImportSummary:
    connection.executescript(FAST_WRITING + SCHEMA)
    row_count = 0
    for rows in listing.batches(lambda share: progress(_READING_SHARE * share)):
        connection.executemany(INSERT_PLAYER, rows)
        row_count += len(rows)
    counts = ", ".join(f"sum({rate} > 0)" for rate in listing.rates)
    count, *rated_counts = connection.execute(f"SELECT count(*), {counts} FROM players").fetchone()
    notes = [texts.list_ids_repeated(count=row_count - count)] if row_count > count else []

    kept = {rate: month for rate, month in old_months.items() if rate not in listing.rates}
    if kept:
        _copy_old_rates(connection, tuple(kept))
        notes.append(texts.list_other_rates_kept(rates=tuple(kept)))
    months = kept | dict.fromkeys(listing.rates, listing.month)
    connection.executemany("INSERT INTO lists VALUES (?, ?)", months.items())
    _index_names(connection, lambda share: progress(_READING_SHARE + (1 - _READING_SHARE) * share))
    connection.commit()
    return ImportSummary(count, dict(zip(listing.rates, rated_counts, strict=True)), notes)


def _copy_old_rates(connection: sqlite3.Connection, rates: tuple[Rate, ...]) -> None:
    connection.commit()
    connection.execute("ATTACH ? AS old", (read_only(index_path()),))
    ratings = ", ".join(f"{rate}, {rate}_k" if rate in rates else "0, 0" for rate in Rate)
    updates = ", ".join(f"{c} = excluded.{c}" for rate in rates for c in (rate, f"{rate}_k"))
    connection.execute(
        f"INSERT INTO main.players SELECT id, name, federation, sex, title, born, inactive, "
        f"{ratings} FROM old.players WHERE true ON CONFLICT (id) DO UPDATE SET {updates}"
    )


def _index_names(connection: sqlite3.Connection, progress: Progress) -> None:
    """Index the names in batches, so that progress shows and Ctrl-C is heard."""
    (total,) = connection.execute("SELECT count(*) FROM players").fetchone()
    names = connection.execute(NAMES_BY_RATING)
    for done in range(0, total, _BATCH):
        progress(done / total)
        batch = names.fetchmany(_BATCH)
        connection.executemany("INSERT INTO names (rowid, name) VALUES (?, ?)", batch)
    progress(1)


@contextmanager
def _as_input_errors(path: Path) -> Iterator[None]:
    try:
        with writing(str(path)):
            yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The other bits are details.
        if code == sqlite3.SQLITE_CORRUPT:
            raise texts.index_damaged(path=str(path)) from None
        raise file_texts.cannot_write(path=str(path), cause=str(error)) from None
