"""Ladders beside evalica, riix, glicko2 and pandas. It needs the `bench` extra.

Engines are timed in processor time, on games that are already in memory.
Whole processes are timed by the clock, from a CSV file to printed standings.
"""

import argparse
import datetime
import math
import random
import subprocess
import sys
import tempfile
import time
from array import array
from pathlib import Path

import numpy as np
import pyarrow
from timing import ELO, median_seconds, verdict

from elocuente.ladders.fast.loader import NameDecoder
from elocuente.ladders.games import no_games
from elocuente.ladders.record import LadderRecord
from elocuente.ladders.replay import Replay
from elocuente.systems.glicko.steps import SCALE
from elocuente.systems.settings import Member, Settings

FIRST_DAY, DAYS = datetime.date(2021, 1, 1).toordinal(), 1826  # five years, three editions
RESULTS = {0: "0-1", 50: "1/2-1/2", 100: "1-0"}

PANDAS_WITH_EVALICA = """
import sys, evalica, pandas
games = pandas.read_csv(sys.argv[1]).sort_values("date", kind="stable")
Winner = evalica.Winner
winners = games["result"].map({"1-0": Winner.X, "0-1": Winner.Y, "1/2-1/2": Winner.Draw})
sides = games["white"].tolist(), games["black"].tolist()
scores = evalica.elo(*sides, winners.tolist(), initial=1500, k=20).scores
scores.to_csv(sys.stdout, header=False)
"""
# A child of this process would count this one's memory as its own, so a small one starts it.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak * (1 if sys.platform == "darwin" else 1024) / 1e6, file=sys.stderr)
"""


def invented_games(players, count):
    """Random pairings, with results that follow each player's hidden strength."""
    chance = np.random.default_rng(1)
    strength = chance.normal(0, 200, players)
    white = chance.integers(players, size=count)
    black = (white + chance.integers(1, players, size=count)) % players
    expected = 1 / (1 + 10 ** ((strength[black] - strength[white]) / 400))
    luck = chance.random(count)
    score = 50 * (luck < expected + 0.1) + 50 * (luck < expected - 0.1)
    day = FIRST_DAY + np.arange(count) * DAYS // count
    games, zeros = no_games(), np.zeros(count)
    for column, values in zip(
        games, (white, black, score, day, *[zeros] * (len(games) - 4)), strict=True
    ):
        column.frombytes(values.astype(column.typecode).tobytes())
    return games


def invented_names(count):
    chance, names = random.Random(1), {}
    syllables = [consonant + vowel for consonant in "bcdfglmnprstvz" for vowel in "aeiou"]
    while len(names) < count:
        words = ("".join(chance.choices(syllables, k=chance.randint(n, n + 1))) for n in (2, 3))
        names[" ".join(words).title()] = None
    return list(names)


def write_sheet(path, games, names):
    dates = {day: datetime.date.fromordinal(day).isoformat() for day in set(games.day)}
    with path.open("w", encoding="utf-8") as file:
        file.write("date,white,black,result\n")
        for white, black, score, day in zip(*games[:4], strict=True):
            file.write(f"{dates[day]},{names[white]},{names[black]},{RESULTS[score]}\n")


def timed(work, runs=1):
    """The least processor time of some runs, and the last one's answer."""
    seconds = math.inf
    for _ in range(runs):
        start = time.process_time()
        answer = work()
        seconds = min(seconds, time.process_time() - start)
    return seconds, answer


def replay_of(games, players, system):
    return Replay(games, [Member.of("")] * players, Settings(system=system), dated=True)


def ours(games, players, system):
    replay = replay_of(games, players, system)
    return timed(lambda: np.array(replay.run()[0].ratings), runs=3)


def speeds(label, peer, games, own_seconds, peer_seconds):
    own, other = (games.size / seconds / 1e6 for seconds in (own_seconds, peer_seconds))
    print(f"{label}: {own:.2f} million games a second; {peer}: {other:.3f}")


def against(label, peer, games, own_seconds, peer_seconds, target):
    speeds(label, peer, games, own_seconds, peer_seconds)
    return verdict(f"{label}, in times {peer}", peer_seconds / own_seconds, at_least=target)


def ratio_of(turn):
    (own_seconds, _), (peer_seconds, _) = turn
    return peer_seconds / own_seconds


def elo(games, players):
    """From lists of names; then from numbered players, since names take most of evalica's time."""
    import evalica
    import pandas

    by_score = {100: evalica.Winner.X, 50: evalica.Winner.Draw, 0: evalica.Winner.Y}
    winners, names = [by_score[score] for score in games.score], invented_names(players)
    named = [[names[player] for player in side] for side in games[:2]]

    def from_names():
        record = LadderRecord([None], Settings())
        columns = (pyarrow.chunked_array([side], pyarrow.string()) for side in named)
        white, black = (array("i", each.tobytes()) for each in NameDecoder(record.number)(*columns))
        replay = replay_of(games._replace(white=white, black=black), players, "logistic")
        return pandas.Series(replay.run()[0].ratings[: len(record.names)], record.names)

    def peer():
        return evalica.elo(*named, winners, initial=1500, k=20)

    # This ratio is unsteady, so it is the median of five turns each.
    turns = sorted(((timed(from_names), timed(peer)) for _ in range(5)), key=ratio_of)
    print("Five turns, in times evalica:", ", ".join(f"{ratio_of(each):.2f}" for each in turns))
    (seconds, ratings), (peer_seconds, result) = turns[2]
    np.testing.assert_allclose(ratings, result.scores[ratings.index], rtol=0, atol=1e-6)
    met = against("Elo, game by game", "evalica", games, seconds, peer_seconds, 2)

    sides, index = [np.array(side) for side in games[:2]], pandas.RangeIndex(players)
    peer_seconds, _ = timed(lambda: evalica.elo(*sides, winners, index, 1500, k=20), runs=2)
    speeds(
        "Elo, numbered players", "evalica", games, ours(games, players, "logistic")[0], peer_seconds
    )
    return met


def fide(games, players):
    from riix.models.elo import Elo

    pairs, scores = np.column_stack(games[:2]), np.array(games.score) / 100
    months = list(replay_of(games, players, "fide").engine().spans())

    def peer():
        # Its default update. The batched one needs memory for games × players.
        model = Elo(list(range(players)), k=20)
        for month in months:
            model.fit_batch(pairs[month.start : month.stop], scores[month.start : month.stop])

    seconds, _ = ours(games, players, "fide")
    return against("FIDE periods", "riix's Elo", games, seconds, timed(peer)[0], 30)


def glicko2(games, players):
    from glicko2 import Player

    class Mended(Player):
        def _f(self, x, delta, v, a):
            # Version 2.1.0 has the rating here, where the paper has the deviation.
            power, spread = math.exp(x), (self.rd / SCALE) ** 2 + v
            fit = power * (delta**2 - spread - power) / (2 * (spread + power) ** 2)
            return fit - (x - a) / self._tau**2

    months = list(replay_of(games, players, "glicko2").engine().spans())

    def peer():
        known = {}
        for month in months:
            faced = {}
            for place in month:
                for player in (games.white[place], games.black[place]):
                    opponent, score = games.side(player, place)
                    other = known.get(opponent) or known.setdefault(opponent, Mended())
                    faced.setdefault(player, []).append((other.rating, other.rd, score / 100))
            for player, each in known.items():
                if player in faced:
                    each.update_player(*zip(*faced[player], strict=True))
                else:
                    each.did_not_compete()
        return [known[player].rating if player in known else 1500 for player in range(players)]

    seconds, ratings = ours(games, players, "glicko2")
    peer_seconds, peer_ratings = timed(peer)
    np.testing.assert_allclose(ratings, peer_ratings, rtol=0, atol=1e-4)
    return against("Glicko-2 periods", "glicko2", games, seconds, peer_seconds, 30)


def whole(games, players):
    names = invented_names(players)
    with tempfile.TemporaryDirectory() as folder:
        sheet, tenth = Path(folder, "all.csv"), Path(folder, "tenth.csv")
        write_sheet(sheet, games, names)
        write_sheet(tenth, invented_games(players, games.size // 10), names)
        commands = {
            "elo ladder": [ELO, "ladder", str(sheet), "--lang", "en"],
            "pandas with evalica": [sys.executable, "-c", PANDAS_WITH_EVALICA, str(sheet)],
        }
        runs = [measured(command) for command in commands.values()]
        seconds = median_seconds({**commands, "tenth": [ELO, "ladder", str(tenth)]}, runs=3)
    (own_text, megabytes), (peer_text, _) = runs
    rows = [line.split() for line in own_text.splitlines() if line.lstrip()[:1].isdigit()]
    printed = {" ".join(row[1:3]): row[3] for row in rows if row[0].isdigit()}
    for name, rating in (line.split(",") for line in peer_text.splitlines()):
        assert abs(float(printed[name]) - float(rating)) < 0.0501, name
    for name, (_, peak) in zip(commands, runs, strict=True):
        print(f"{name}: {seconds[name]:.2f} s, {peak:.0f} MB")
    speed = seconds["pandas with evalica"] / seconds["elo ladder"]
    growth = seconds["elo ladder"] / seconds["tenth"]
    return all(
        [
            verdict("CSV to standings, in times pandas with evalica", speed, at_least=2),
            verdict("CSV to standings, in MB", megabytes, at_most=600),
            verdict("CSV to standings, time for ten times the games", growth, at_most=11),
        ]
    )


def measured(command):
    """What it prints, and its peak memory in MB."""
    watched = [sys.executable, "-c", PEAK_MEMORY, *command]
    run = subprocess.run(watched, check=True, capture_output=True, encoding="utf-8")
    return run.stdout, float(run.stderr.split()[-1])


def growth(games, players):
    tenth, met = invented_games(players, games.size // 10), []
    for system in ("logistic", "fide", "glicko2"):
        ratio = ours(games, players, system)[0] / ours(tenth, players, system)[0]
        met.append(verdict(f"{system}, time for ten times the games", ratio, at_most=11))
    return all(met)


def main():
    parts = {part.__name__: part for part in (elo, fide, glicko2, whole, growth)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=5_000_000)
    parser.add_argument("--only", choices=parts, nargs="+", default=list(parts))
    asked = parser.parse_args()
    print(f"{asked.players} players, {asked.games} games")
    games = invented_games(asked.players, asked.games)
    met = [parts[name](games, asked.players) for name in asked.only]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
