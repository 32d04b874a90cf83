"""The report of a 2,000-player, 11-round Swiss beside `elo game`; and direct encounter's growth."""

import random
import sys
import tempfile
from datetime import date
from pathlib import Path

from swiss import swiss_trf
from timing import ELO, ELO_GAME, median_seconds, verdict

PLAYERS, ROUNDS, LEVEL = 2000, 11, 300
FIVE = "DE,BH/C1,BH,SB,ARO"


def ring(count: int) -> str:
    """Each beats five of the others, loses to five and draws with one, so all are level."""
    cells = [""] * count
    for step in (1, 2, 3, 5, 6):  # Twice each divides 300.
        for n in range(count):
            # In blocks of `step`, so that nobody has two games in a round.
            ahead = n // step % 2 == 0
            beaten, winner = f"{(n + step) % count + 1:4} w 1", f"{(n - step) % count + 1:4} b 0"
            cells[n] += f"  {beaten}  {winner}" if ahead else f"  {winner}  {beaten}"
    for n in range(count):
        cells[n] += f"  {(n + count // 2) % count + 1:4} {'wb'[2 * n >= count]} ="
    return as_trf(cells)


def as_trf(cells: list[str]) -> str:
    lines = (f"001 {n:4}      {f'P{n}':33} 2000 {'':36}{own}" for n, own in enumerate(cells, 1))
    return "\n".join(["012 Level", "042 2026/03/01", *lines, ""])


def chain(count: int) -> str:
    """All have met, and the lower number always won. DE goes before the points, on all of them."""
    cells = [""] * count
    for turn in range(count - 1):
        seats = [0, *(1 + (turn + i) % (count - 1) for i in range(count - 1))]
        for one, other in zip(seats, reversed(seats), strict=True):
            cells[one] += f"  {other + 1:4} {'w 1' if one < other else 'b 0'}"
    return as_trf(cells)


rng = random.Random(1)
ratings = sorted((rng.randrange(1400, 2700) for _ in range(PLAYERS)), reverse=True)
players = [(f"Surname{i}, Name", each, 1000 + i, 1950 + i % 65) for i, each in enumerate(ratings)]
with tempfile.TemporaryDirectory() as folder:

    def report(name: str, text: str) -> list[str]:
        Path(folder, name).write_text(text)
        return [ELO, "report", str(Path(folder, name))]

    swiss = report("a.trf", swiss_trf(rng, players, ROUNDS, date(2026, 3, 1), date(2026, 3, 11)))
    level, all_met = report("b.trf", ring(LEVEL)), report("c.trf", chain(200))
    commands = {
        "elo game": ELO_GAME,
        "text": swiss,
        "JSON": [*swiss, "--json"],
        "five, text": [*swiss, "--tiebreaks", FIVE],
        "five, JSON": [*swiss, "--tiebreaks", FIVE, "--json"],
        "level, WIN": [*level, "--tiebreaks", "WIN"],
        "level, DE": [*level, "--tiebreaks", "DE"],
        "all met, WIN": [*all_met, "--tiebreaks", "WIN,PTS"],
        "all met, DE": [*all_met, "--tiebreaks", "DE,PTS"],
    }
    seconds = median_seconds(commands, runs=11)
print("; ".join(f"{name}: {each * 1000:.0f} ms" for name, each in seconds.items()))
plain = max(seconds["text"], seconds["JSON"]) / seconds["elo game"]
with_five = max(seconds["five, text"], seconds["five, JSON"]) / seconds["elo game"]
met = [
    verdict("report, in runs of elo game", plain, at_most=10),
    verdict("with five tie-breaks", with_five, at_most=12),
]
for case in ("level", "all met"):
    ratio = seconds[f"{case}, DE"] / seconds[f"{case}, WIN"]
    met.append(verdict(f"direct encounter beside WIN, {case}", ratio, at_most=2))
sys.exit(not all(met))
