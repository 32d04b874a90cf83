"""The player index: its location, its format and its queries."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from elocuente.core.games import KFactor, Rate, Rating
from elocuente.core.people import spellings
from elocuente.formats.fide_list.rows import ID_DIGITS
from elocuente.players import texts

VERSION = 1
APPLICATION_ID = int.from_bytes(b"Eloc")
# The row number of a name is its player's place by rating, times this, plus their id. So a search
# meets the best rated first and can stop there, however common the name.
ID_SPAN = 10**ID_DIGITS
_MOST_WORDS = 12

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE lists (rate TEXT PRIMARY KEY, month TEXT);
CREATE TABLE players (
    id INTEGER PRIMARY KEY, name TEXT, federation TEXT, sex TEXT, title TEXT,
    born INTEGER, inactive INTEGER,
    standard INTEGER, standard_k INTEGER, rapid INTEGER, rapid_k INTEGER,
    blitz INTEGER, blitz_k INTEGER
);
CREATE VIRTUAL TABLE names USING fts5(
    name, content='', columnsize=0, tokenize='unicode61 remove_diacritics 2'
);
"""


@dataclass(frozen=True, slots=True)
class ListedPlayer:
    id: int
    name: str
    federation: str | None
    sex: str | None = field(repr=False)
    title: str | None = field(repr=False)
    born: int | None = field(repr=False)
    inactive: bool = field(repr=False)
    standard: Rating | None
    k: KFactor | None = field(repr=False)  # in standard
    rapid: Rating | None = field(repr=False)
    rapid_k: KFactor | None = field(repr=False)
    blitz: Rating | None = field(repr=False)
    blitz_k: KFactor | None = field(repr=False)

    def rating_and_k(self, rate: Rate) -> tuple[Rating | None, KFactor | None]:
        if rate is Rate.STANDARD:
            return self.standard, self.k
        return (self.rapid, self.rapid_k) if rate is Rate.RAPID else (self.blitz, self.blitz_k)


class Index:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        stored = dict(connection.execute("SELECT rate, month FROM lists"))
        # The rates that were imported, each with its list's month where that is known.
        self.months: dict[Rate, str | None] = {r: stored[r] for r in Rate if r in stored}

    def by_id(self, fide_id: int) -> ListedPlayer | None:
        if not 0 < fide_id < ID_SPAN:
            return None
        row = self._connection.execute("SELECT * FROM players WHERE id = ?", (fide_id,)).fetchone()
        if row is None:
            return None
        number, name, federation, sex, title, born, inactive, *ratings = row
        facts = (federation or None, sex or None, title or None, born or None, bool(inactive))
        return ListedPlayer(number, name, *facts, *(each or None for each in ratings))

    def by_name(self, text: str, limit: int, *, beginnings: bool = False) -> list[ListedPlayer]:
        """Return the players whose name has every word of `text`, the best rated first.

        With `beginnings`, a word of `text` may be just the start of a word of the name.
        """
        query = _match_query(text, beginnings=beginnings)
        if not query:
            return []
        rows = self._connection.execute(
            "SELECT rowid FROM names WHERE names MATCH ? ORDER BY rowid LIMIT ?", (query, limit)
        )
        return [player for (key,) in rows.fetchall() if (player := self.by_id(key % ID_SPAN))]


def index_path() -> Path:
    folder = os.environ.get("ELOCUENTE_DATA")
    if not folder:
        from platformdirs import user_data_dir

        folder = user_data_dir("elocuente", appauthor=False)
    return Path(os.path.expanduser(folder), "players.sqlite").absolute()  # noqa: PTH111 (Path's raises)


def has_index() -> bool:
    return os.path.exists(index_path())  # noqa: PTH110 (Path's raises if the folder is closed to us)


@contextmanager
def open_index() -> Iterator[Index]:
    if not has_index():
        raise texts.index_missing()
    try:
        with connected() as index:
            yield index
    except sqlite3.DatabaseError:
        raise texts.index_damaged(path=str(index_path())) from None


@contextmanager
def connected() -> Iterator[Index]:
    """Open the index, raising SQLite's own error if it is damaged."""
    path = index_path()
    with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise texts.index_newer(path=str(path), version=version, known=VERSION)
        if (application, version) != (APPLICATION_ID, VERSION):
            raise sqlite3.DatabaseError
        yield Index(connection)


def read_only(path: Path) -> str:
    return f"{path.as_uri()}?mode=ro"


def _match_query(text: str, *, beginnings: bool) -> str:
    """Build a full-text query. Words are quoted letters and digits, so none is an operator."""
    star = "*" if beginnings else ""
    return " AND ".join(
        "(" + " OR ".join(f'"{spelling}"{star}' for spelling in sorted(word)) + ")"
        for word in spellings(text)[:_MOST_WORDS]
    )
