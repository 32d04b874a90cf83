"""The report of a 2,000-player, 11-round Swiss beside `elo game`."""

import random
import sys
import tempfile
from pathlib import Path

from timing import ELO, ELO_GAME, median_seconds, verdict

from elocuente.systems.logistic.formula import expected_score

PLAYERS, ROUNDS = 2000, 11


def swiss_trf():
    rng = random.Random(1)
    ratings = sorted((rng.randrange(1400, 2700) for _ in range(PLAYERS)), reverse=True)
    points, cells = [0.0] * PLAYERS, [""] * PLAYERS
    for _ in range(ROUNDS):
        order = sorted(range(PLAYERS), key=lambda player: (points[player], rng.random()))
        for white, black in zip(order[::2], order[1::2], strict=True):
            won = rng.random() < expected_score(ratings[white], ratings[black])
            halves = 1 if rng.random() < 0.25 else 2 * won
            for own, other, colour, score in (
                (white, black, "w", halves),
                (black, white, "b", 2 - halves),
            ):
                points[own] += score / 2
                cells[own] += f"  {other + 1:4} {colour} {'0=1'[score]}"
    lines = [
        f"001 {i + 1:4} m    {f'Surname{i}, Name':33} {ratings[i] if i % 10 else 0:4} ESP "
        f"{1000 + i:11} {1950 + i % 65}/01/01 {points[i]:4} {i + 1:4}{cells[i]}"
        for i in range(PLAYERS)
    ]
    return "\n".join(["012 Open", "042 2026/03/01", "052 2026/03/11", *lines, ""])


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "open.trf")
    path.write_text(swiss_trf())
    reports = {"text": [ELO, "report", str(path)], "JSON": [ELO, "report", str(path), "--json"]}
    seconds = median_seconds({"elo game": ELO_GAME, **reports}, runs=11)
print("; ".join(f"{name}: {each * 1000:.0f} ms" for name, each in seconds.items()))
slowest = max(seconds[name] for name in reports)
sys.exit(not verdict("report, in runs of elo game", slowest / seconds["elo game"], at_most=10))
