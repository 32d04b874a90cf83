"""Ten years of one player beside `elo game`, and a squad beside reading its files once."""

import random
import sys
import tempfile
from datetime import date, timedelta
from itertools import product
from pathlib import Path

from swiss import swiss_trf
from timing import ELO, ELO_GAME, median_seconds, verdict

GAMES, SQUAD, FILES, FIELD = 1000, 50, 30, 200
SURNAMES = (
    "Alba Bravo Cano Diez Esteve Ferrer Gil Haro Ibarra Juan Lara Mora Nieto Oliva Paz".split()
)
GIVEN = "Ana Bruno Carla Dario Eva Felix Gema Hugo".split()
READ_ONCE = """
import sys
from pathlib import Path
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import read_file
for path in Path(sys.argv[1]).iterdir():
    read_file(path, ReadOptions())
"""


def ten_years(rng):
    """An event of eight games every 29 days."""
    rows = ["event,date,opponent,opponent_rating,result"]
    for game in range(GAMES):
        day = date(2016, 1, 9) + timedelta(29 * (game // 8) + game % 8)
        rival = f"Rival {game},{rng.randrange(1700, 2300)},{rng.choice((0, 0.5, 1))}"
        rows.append(f"Open {game // 8},{day},{rival}")
    return "\n".join(rows)


def write_squad(rng, folder, sheet):
    """The squad goes by name alone, among 1,680 people who share surnames. It plays every event."""
    names = [
        f"{one} {two}, {given}"
        for one, two, given in product(SURNAMES, SURNAMES, GIVEN)
        if one != two
    ]
    rng.shuffle(names)
    people = [
        (name, rng.randrange(1500, 2300), 1000 + n, 2000 + n % 15) for n, name in enumerate(names)
    ]
    sheet.write_text("name,born\n" + "".join(f'"{p[0]}",{p[3]}\n' for p in people[:SQUAD]))
    folder.mkdir()
    for number in range(FILES):
        field = people[:SQUAD] + rng.sample(people[SQUAD:], FIELD - SQUAD)
        start = date(2025, 1, 4) + timedelta(12 * number)
        (folder / f"{number}.trf").write_text(swiss_trf(rng, field, 9, start, start + timedelta(8)))


with tempfile.TemporaryDirectory() as scratch:
    games, folder, squad = (Path(scratch, each) for each in ("games.csv", "events", "squad.csv"))
    games.write_text(ten_years(random.Random(1)))
    write_squad(random.Random(2), folder, squad)
    alone = [ELO, "season", "1900", str(games), "--born", "2004", "--as-of", "2026-02-01"]
    together = [ELO, "season", str(folder), "--squad", str(squad), "--as-of", "2026-02-01"]
    commands = {
        "elo game": ELO_GAME,
        "ten years": alone,
        "ten years, JSON": [*alone, "--json"],
        "reading the files": [sys.executable, "-c", READ_ONCE, str(folder)],
        "squad": together,
    }
    seconds = median_seconds(commands, runs=11)
print("; ".join(f"{name}: {each * 1000:.0f} ms" for name, each in seconds.items()))
verdicts = [
    verdict(f"{name}, in runs of {base}", seconds[name] / seconds[base], at_most=limit)
    for name, base, limit in (
        ("ten years", "elo game", 5),
        ("ten years, JSON", "elo game", 5),
        ("squad", "reading the files", 2),
    )
]
sys.exit(not all(verdicts))
