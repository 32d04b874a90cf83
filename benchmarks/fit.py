"""The fit beside choix and, if it is on the PATH, Ordo. It needs the `bench` extra.

Whole processes are timed by the clock, from a file to printed ratings with their margins.
"""

import argparse
import csv
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from ladders import RESULTS, invented_games, invented_names, measured, timed, write_sheet
from timing import ELO, median_seconds, verdict

from elocuente.ladders.replay import Replay
from elocuente.systems.fit.model import LOGIT
from elocuente.systems.settings import Member, Settings

# Elo's scale: the gap at which 76 % is expected. Ordo's own is 202.
SAME_SCALE = ["-z", "200.2409", "-a", "1500"]
PGN_GAME = """\
[Event "Pool"]
[Site "?"]
[Date "2026.01.09"]
[Round "{0}"]
[White "{1}"]
[Black "{2}"]
[Result "{3}"]

{3}

"""


def write_pgn(path, games, names):
    with path.open("w", encoding="utf-8") as file:
        for place, (white, black, score) in enumerate(zip(*games[:3], strict=True)):
            round_ = place // len(names) + 1
            file.write(PGN_GAME.format(round_, names[white], names[black], RESULTS[score]))


def beside_choix(games, names):
    """The fit alone, on games that are in memory. choix gives no margins."""
    import choix

    def peer():
        points, scores = np.zeros((len(names), len(names))), np.array(games.score) / 100
        np.add.at(points, (games.white, games.black), scores)
        np.add.at(points, (games.black, games.white), 1 - scores)
        return 1500 + LOGIT * choix.ilsr_pairwise_dense(points)

    settings = Settings(system="fit", prior=0)
    replay = Replay(games, [*map(Member.of, names)], settings, dated=False)
    seconds, ratings = timed(lambda: np.array(replay.run()[0].ratings), runs=3)
    peer_seconds, peer_ratings = timed(peer, runs=3)
    print(f"In memory, with margins: {seconds:.2f} s; choix, with none: {peer_seconds:.2f} s")
    return verdict("Widest gap from choix", abs(ratings - peer_ratings).max(), at_most=0.01)


def beside_ordo(games, names, folder):
    pgn, table = Path(folder, "games.pgn"), Path(folder, "ordo.csv")
    write_pgn(pgn, games, names)
    commands = {"elo": [ELO, "ladder", str(pgn), "--system", "fit", "--prior", "0", "--json"]}
    if shutil.which("ordo"):
        commands["ordo"] = ["ordo", "-q", "-N", "3", *SAME_SCALE, "-p", str(pgn), "-c", str(table)]
    seconds = median_seconds(commands, runs=5)
    print(f"PGN to ratings with margins: {seconds['elo']:.2f} s")
    if "ordo" not in commands:
        print("Ordo is not on the PATH, so its targets are not measured.")
        return True
    start = time.perf_counter()
    subprocess.run([*commands["ordo"], "-D", "-s", "100"], check=True, capture_output=True)
    simulated = time.perf_counter() - start
    print(f"ordo -D -s 100: {simulated:.1f} s; with no margins: {seconds['ordo']:.2f} s")
    with table.open(encoding="utf-8") as file:
        theirs = {row["PLAYER"]: row for row in csv.DictReader(file)}
    ours = json.loads(measured(commands["elo"])[0])["players"]
    gap = max(abs(each["rating"] - float(theirs[each["name"]]["RATING"])) for each in ours)
    apart = [abs(each["margin"] / float(theirs[each["name"]]["ERROR"]) - 1) for each in ours]
    return all(
        [
            verdict("Speed, in times Ordo with margins", simulated / seconds["elo"], at_least=20),
            verdict("Widest gap from Ordo, in thousandths", 1000 * gap, at_most=10),
            verdict("Median gap of the margins, in %", 100 * statistics.median(apart), at_most=10),
            verdict("Time, in times Ordo with none", seconds["elo"] / seconds["ordo"], at_most=2),
        ]
    )


def pool():
    games, names = invented_games(500, 500_000), invented_names(500)
    with tempfile.TemporaryDirectory() as folder:
        return all([beside_choix(games, names), beside_ordo(games, names, folder)])


def large():
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "games.csv")
        write_sheet(sheet, invented_games(100_000, 5_000_000), invented_names(100_000))
        commands = {s: [ELO, "ladder", str(sheet), "--system", s] for s in ("fit", "logistic")}
        seconds, (_, megabytes) = median_seconds(commands, runs=3), measured(commands["fit"])
    print("5 million games: " + "; ".join(f"{s} {each:.1f} s" for s, each in seconds.items()))
    ratio = seconds["fit"] / seconds["logistic"]
    return all(
        [
            verdict("5 million games, in MB", megabytes, at_most=600),
            verdict("5 million games, in times the logistic ladder", ratio, at_most=3),
        ]
    )


def main():
    parts = {part.__name__: part for part in (pool, large)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", default=list(parts))
    met = [parts[name]() for name in parser.parse_args().only]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
