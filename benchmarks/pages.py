"""Reading a saved page, and one ten times as large, beside BeautifulSoup's parsing alone."""

import random
import sys
import time
import tracemalloc

from bs4 import BeautifulSoup
from timing import verdict

from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import read_file
from elocuente.formats.tables.saved_page import read_page

ROUNDS, PLAYERS, RUNS = 9, 400, 3
UNCLOSED = 5_000


def name(number):
    return (
        f'<span class="idn">{number}</span> <a href="#{number}">Player {chr(0x4E00 + number)}</a>'
    )


def rounds(players):
    chance = random.Random(1)
    for _ in range(ROUNDS):
        order = chance.sample(range(1, players + 1), players)
        yield list(zip(order[::2], order[1::2], strict=True))


def table(rows):
    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    return "<html><table>" + "\n".join(f"<tr>{each}</tr>" for each in cells) + "</table></html>"


def crosstable(players):
    rows = {n: [name(n), 1500 + n % 900, "4.5"] for n in range(1, players + 1)}
    for pairs in rounds(players):
        for white, black in pairs:
            rows[white].append(f'<div class="res">½</div><div class="cw">{black}</div>')
            rows[black].append(f'<div class="res">½</div><div class="cb">{white}</div>')
    return table([["Player", "Rtg", "Pts", *range(1, ROUNDS + 1)], *rows.values()])


def pairings(players):
    rows = []
    for number, pairs in enumerate(rounds(players), start=1):
        rows += [[f"Round {number}"], ["Bo.", "White Player", "Result", "Black Player"]]
        rows += ([n, name(w), "½ - ½", name(b)] for n, (w, b) in enumerate(pairs, start=1))
    return table(rows)


def cards(players):
    header = ["Rnd", "Col", "N opp", "Opponent Name", "FIDE ID", "Rtg", "res"]
    rows = {n: [[f"N = {n} Player"], header] for n in range(1, players + 1)}
    for number, pairs in enumerate(rounds(players), start=1):
        for white, black in pairs:
            rows[white].append([number, "W", black, name(black), black, 1500, 0.5])
            rows[black].append([number, "B", white, name(white), white, 1500, 0.5])
    return table(row for card in rows.values() for row in card)


def seconds(work, text):
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work(text)
        times.append(time.perf_counter() - start)
    return min(times)


def megabytes(work, text):
    tracemalloc.start()
    work(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def soup(text):
    return BeautifulSoup(text, "html.parser")


def whole(text):
    return read_file(text.encode(), ReadOptions())


def main():
    met = True
    for write in (crosstable, pairings, cards):
        small, large = (seconds(whole, write(count)) for count in (PLAYERS, 10 * PLAYERS))
        print(f"{write.__name__}: {small:.2f} s, and {large:.2f} s for ten times the players")
        met &= verdict("  ratio", large / small, at_most=13)
    page = crosstable(10 * PLAYERS)
    print(f"Parsing alone, of {len(page) / 1e6:.1f} MB, and of a page with tags left open:")
    for label, parse in (("ours", read_page), ("BeautifulSoup", soup)):
        broken = [seconds(parse, "<div>" * n + "x</b>" * n) for n in (UNCLOSED // 10, UNCLOSED)]
        print(
            f"  {label}: {seconds(parse, page):.2f} s, {megabytes(parse, page):.0f} MB; "
            f"ten times the open tags take {broken[1] / broken[0]:.0f} times as long"
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
