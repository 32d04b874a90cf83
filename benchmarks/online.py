"""A season of 20,000 online games, beside reading their PGN once."""

import random
import sys
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from timing import ELO, median_seconds, verdict

GAMES = 20_000
MOVES = " ".join(f"{n}. Nf3 {{ [%clk 0:02:5{n % 10}] }} {n}... Nf6" for n in range(1, 31))
READ_ONCE = """
import sys
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import read_file
read_file(sys.argv[1], ReadOptions(for_record=True))
"""


def lichess_export(rng, count):
    """As the site writes one: the latest game first, and most opponents met once."""
    ratings, moment, games = (
        {"blitz": 1700, "bullet": 1600, "rapid": 1800},
        datetime(2023, 1, 1),
        [],
    )
    for number in range(count):
        speed = rng.choices(list(ratings), (6, 3, 1))[0]
        moment += timedelta(seconds=rng.randrange(200, 9000))
        own, other = ratings[speed], ratings[speed] + rng.randrange(-180, 181)
        expected = 1 / (1 + 10 ** ((other - own) / 400))
        score = 0.5 if rng.random() < 0.05 else int(rng.random() < expected)
        change = round(12 * (score - expected))
        ratings[speed] += change
        sides = [
            ("ana_ruiz", own, change, score),
            (f"p{rng.randrange(60000)}", other, -change, 1 - score),
        ]
        rng.shuffle(sides)
        result = {1: "1-0", 0: "0-1", 0.5: "1/2-1/2"}[sides[0][3]]
        tags = {"Event": f"rated {speed} game", "Site": f"https://lichess.org/{number:08}"}
        tags |= {"Date": f"{moment:%Y.%m.%d}", "White": sides[0][0], "Black": sides[1][0]}
        tags |= {"Result": result, "UTCDate": f"{moment:%Y.%m.%d}", "UTCTime": f"{moment:%T}"}
        tags |= {"WhiteElo": sides[0][1], "BlackElo": sides[1][1]}
        tags |= {"WhiteRatingDiff": f"{sides[0][2]:+}", "BlackRatingDiff": f"{sides[1][2]:+}"}
        tags |= {"Variant": "Standard", "TimeControl": "180+2", "Termination": "Normal"}
        head = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
        games.append(f"{head}\n{MOVES} {result}\n\n\n")
    return "".join(reversed(games))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "lichess.pgn")
        path.write_text(lichess_export(random.Random(1), GAMES))
        commands = {
            "reading": [sys.executable, "-c", READ_ONCE, str(path)],
            "season": [ELO, "season", str(path), "--as-of", "2026-12-31"],
            "ladder": [ELO, "ladder", str(path)],
        }
        seconds = median_seconds(commands, 5)
    print(", ".join(f"{name} {each:.2f} s" for name, each in seconds.items()))
    sys.exit(not verdict("season / reading", seconds["season"] / seconds["reading"], at_most=2))
