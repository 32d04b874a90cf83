"""Reading the tags of a PGN whose games have moves, beside python-chess's read_headers.

Like for like, both give the tags as text. A second figure adds the work that only our side does:
turning them into names, results, dates and ratings.
"""

import random
import sys
import tempfile
import textwrap
import time
import tracemalloc
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import chess
import chess.pgn
from timing import verdict

from elocuente.core.tournaments import Pairing
from elocuente.formats.files.decoding import text_blocks
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.pgn.tags import game_tags
from elocuente.formats.registry import FileInfo, read_pairings

GAMES, PLAYERS, RUNS = 100_000, 2_000, 5
RESULTS = {"1-0": 100, "1/2-1/2": 50, "0-1": 0}
# Every tag that the games have, since python-chess gives them all.
TAGS = (
    *("Event", "Site", "Date", "Round", "White", "Black", "Result", "WhiteTitle", "BlackTitle"),
    *("WhiteElo", "BlackElo", "ECO", "Opening", "Variation", "WhiteFideId", "BlackFideId"),
    "EventDate",
)


def random_moves(rng: random.Random) -> list[str]:
    board, moves = chess.Board(), []
    for _ in range(rng.randint(40, 120)):
        if legal := list(board.legal_moves):
            moves.append(board.san_and_push(rng.choice(legal)))
    return moves


def plain_text(moves: list[str]) -> str:
    """As databases and The Week in Chess write them."""
    words = (f"{ply // 2 + 1}. {move}" if ply % 2 == 0 else move for ply, move in enumerate(moves))
    return textwrap.fill(" ".join(words), 79, break_on_hyphens=False)


def clocked_text(moves: list[str]) -> str:
    """As Lichess and broadcasts write them: one line, with a clock after every move."""
    return " ".join(
        f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {move} {{ [%clk 1:{59 - ply // 3:02}:07] }}"
        for ply, move in enumerate(moves)
    )


def write_games(path: Path, count: int, texts: list[str]) -> None:
    rng = random.Random(1)
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            white, black = rng.sample(range(PLAYERS), 2)
            result, day = rng.choice(list(RESULTS)), number // 50 % 9 + 1
            tags = {
                "Event": f"Open {number // 450 % 20}",
                "Site": "Villa del Alfil ESP",
                "Date": f"2026.03.{day:02}",
                "Round": f"{day}.{number % 50 + 1}",
                "White": f"Surname{white}, Name",
                "Black": f"Surname{black}, Name",
                "Result": result,
                **({"WhiteTitle": "FM"} if white % 3 == 0 else {}),
                **({"BlackTitle": "FM"} if black % 3 == 0 else {}),
                "WhiteElo": 1500 + white // 2,
                "BlackElo": 1500 + black // 2,
                "ECO": "C65",
                "Opening": "Ruy Lopez",
                **({"Variation": "Berlin defence"} if rng.random() < 0.6 else {}),
                "WhiteFideId": 9_000_000 + white,
                "BlackFideId": 9_000_000 + black,
                "EventDate": "2026.03.01",
            }
            file.writelines(f'[{name} "{value}"]\n' for name, value in tags.items())
            file.write(f"\n{rng.choice(texts)} {result}\n\n")


def our_tags(path: Path) -> Iterator[tuple[int, Sequence[str]]]:
    with path.open("rb") as file:
        yield from game_tags(text_blocks(file), TAGS)


def our_games(path: Path) -> Iterator[Pairing]:
    return read_pairings(path, ReadOptions(), FileInfo())


def theirs(path: Path) -> Iterator[chess.pgn.Headers]:
    with path.open(encoding="utf-8") as file:
        while (headers := chess.pgn.read_headers(file)) is not None:
            yield headers


def check_equal(path: Path) -> None:
    for (_, texts), game, tags in zip(our_tags(path), our_games(path), theirs(path), strict=True):
        assert list(texts) == [tags.get(name, "") for name in TAGS]
        assert (game.white, game.black) == (tags["White"], tags["Black"])
        assert (game.score, game.black_rating) == (RESULTS[tags["Result"]], int(tags["BlackElo"]))


def fast_enough(path: Path, label: str) -> bool:
    """The readers take turns, and each is given its best run."""
    times: dict[Callable[[Path], Iterator[object]], list[float]] = {
        read: [] for read in (our_tags, our_games, theirs)
    }
    for _ in range(RUNS):
        for read, taken in times.items():
            start = time.process_time()
            deque(read(path), maxlen=0)
            taken.append(time.process_time() - start)
    tags, games, peer = (GAMES / min(taken) for taken in times.values())
    print(f"  games a second: tags {tags:,.0f}, whole games {games:,.0f}, python-chess {peer:,.0f}")
    print(f"whole games in times python-chess's tags, {label}: {games / peer:.2f}")
    return verdict(f"tags in times python-chess, {label}", tags / peer, at_least=10)


def peak_bytes(path: Path) -> int:
    tracemalloc.start()
    deque(our_games(path), maxlen=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"  {path.stat().st_size / 1e6:.0f} MB read with a peak of {peak / 1e6:.1f} MB")
    return peak


def main() -> bool:
    rng = random.Random(1)
    games = [random_moves(rng) for _ in range(100)]
    met = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pgn")
        for label, write in (("bare moves", plain_text), ("moves with clocks", clocked_text)):
            write_games(path, GAMES, [write(moves) for moves in games])
            check_equal(path)
            met.append(fast_enough(path, label))
        peaks = []
        for count in (GAMES // 5, GAMES * 2):
            write_games(path, count, [plain_text(moves) for moves in games])
            peaks.append(peak_bytes(path))
        met.append(verdict("memory for ten times the games", peaks[1] / peaks[0], at_most=1.1))
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
