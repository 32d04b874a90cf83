"""FIDE's list at its real size: the import beside a bare SQLite insert, `find` beside `elo game`.

With `xml` as its argument, the list is the XML one. It needs a Unix, to measure memory.
"""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
import zipfile
from itertools import accumulate
from pathlib import Path

from timing import ELO, ELO_GAME, median_seconds, verdict

from elocuente.formats.fide_list.reader import FideList
from elocuente.players.building import FAST_WRITING, INSERT_PLAYER, NAMES_BY_RATING
from elocuente.players.index import SCHEMA

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tests.fide_lists import Entry, list_line, list_text, xml_player

PLAYERS = 1_900_000
COMMONEST = "Garcia"


def entries():
    """In order of name, with scattered ids, a few very common names and most players unrated."""
    rng = random.Random(1)
    syllables = [c + v for c in "bcdfghjklmnprstvz" for v in "aeiou"]
    words = ["".join(rng.choices(syllables, k=rng.randint(2, 4))).title() for _ in range(400_000)]
    weights = list(accumulate(1 / (rank + 8) for rank in range(len(words) + 1)))
    surnames = sorted(rng.choices([COMMONEST, *words], cum_weights=weights, k=PLAYERS))
    federations = [each[:3].upper() for each in words[:200]]

    def strength(share):
        rated = rng.random() < share
        return (int(rng.triangular(1400, 2700, 1500)), rng.choice((20, 40))) if rated else ("", "")

    for number, surname in zip(rng.sample(range(1, 90_000_000), PLAYERS), surnames, strict=True):
        yield Entry(
            number,
            f"{surname}, {words[rng.randrange(20_000)]}",
            *map(strength, (0.29, 0.24, 0.16)),
            born=rng.randrange(1940, 2020),
            federation=rng.choice(federations),
            flag=rng.choice(("", "", "i")),
        )


def write_list(path, kind):
    head, line, tail = list_text([]), lambda entry: list_line(entry) + "\r\n", ""
    if kind == "xml":
        head, line, tail = "<playerslist>\n", xml_player, "</playerslist>\n"
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(f"players_list.{kind}", "w") as member,
    ):
        member.write(head.encode())
        for entry in entries():
            member.write(line(entry).encode())
        member.write(tail.encode())


def timed_import(path):
    """Seconds and peak megabytes, of the whole process."""
    start = time.perf_counter()
    child = subprocess.Popen([ELO, "players", "import", path], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def timed_bare_insert(path, database):
    """The rows are ready in memory, and the tables, indexes and settings are the import's."""
    rows = [row for batch in FideList(path).batches(lambda _: None) for row in batch]
    start = time.perf_counter()
    connection = sqlite3.connect(database)
    connection.executescript(FAST_WRITING + SCHEMA)
    connection.executemany(INSERT_PLAYER, rows)
    connection.execute(f"INSERT INTO names (rowid, name) {NAMES_BY_RATING}")
    connection.commit()
    connection.close()
    return time.perf_counter() - start


def main(kind="txt"):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ELOCUENTE_DATA"] = folder
        path = Path(folder, "players_list.zip")
        # In a process of its own, since a child's peak memory starts from its parent's.
        if (writer := os.fork()) == 0:
            write_list(path, kind)
            os._exit(0)
        os.waitpid(writer, 0)
        ours, megabytes = timed_import(path)
        searches = {text: [ELO, "players", "find", text] for text in (COMMONEST, "garc", "ba ce")}
        seconds = median_seconds({"elo game": ELO_GAME, **searches}, runs=15)
        size = Path(folder, "players.sqlite").stat().st_size / 1e6
        bare = timed_bare_insert(path, Path(folder, "bare.sqlite"))
    print(f"{kind}: import {ours:.1f} s; bare insert {bare:.1f} s; index {size:.0f} MB")
    print("; ".join(f"{name}: {each * 1000:.0f} ms" for name, each in seconds.items()))
    slowest = max(seconds[text] for text in searches)
    met = [
        verdict("import, in bare inserts", ours / bare, at_most=3),
        verdict("import, peak MB", megabytes, at_most=300),
        verdict("slowest find, in runs of elo game", slowest / seconds["elo game"], at_most=2),
    ]
    return not all(met)


sys.exit(main(*sys.argv[1:]))
