"""The report of a 2,000-player, 11-round Swiss beside `elo game`."""

import random
import sys
import tempfile
from datetime import date
from pathlib import Path

from swiss import swiss_trf
from timing import ELO, ELO_GAME, median_seconds, verdict

PLAYERS, ROUNDS = 2000, 11

rng = random.Random(1)
ratings = sorted((rng.randrange(1400, 2700) for _ in range(PLAYERS)), reverse=True)
players = [(f"Surname{i}, Name", each, 1000 + i, 1950 + i % 65) for i, each in enumerate(ratings)]
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "open.trf")
    path.write_text(swiss_trf(rng, players, ROUNDS, date(2026, 3, 1), date(2026, 3, 11)))
    reports = {"text": [ELO, "report", str(path)], "JSON": [ELO, "report", str(path), "--json"]}
    seconds = median_seconds({"elo game": ELO_GAME, **reports}, runs=11)
print("; ".join(f"{name}: {each * 1000:.0f} ms" for name, each in seconds.items()))
slowest = max(seconds[name] for name in reports)
sys.exit(not verdict("report, in runs of elo game", slowest / seconds["elo game"], at_most=10))
