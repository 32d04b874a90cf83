"""The calls that a release and today's code must answer alike. They run among the examples."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SHARED = ROOT.parent / "shared"
MISREAD = ROOT / "tests" / "fixtures" / "faults"

_CLUB = "date,white,black,result\n2026-01-09,Inés,Raúl,1-0\n2026-02-13,Raúl,Lía,½-½\n"
_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_TWO_EVENTS = "".join(
    f'[Event "{event}"]\n[Date "{day}"]\n[White "Ana"]\n[Black "{black}"]\n[Result "{result}"]\n'
    f'[WhiteElo "{rating}"]\n[BlackElo "1800"]\n[TimeControl "{control}"]\n\n'
    for event, day, black, result, rating, control in (
        ("Verano", "2026.07.01", "Luis", "1-0", 1900, "5400+30"),
        ("Otoño", "2026.10.20", "Eva", "0-1", 1950, "5400+30"),
        ("Noche", "2026.11.01", "Eva", "1-0", 1700, "180+2"),
    )
)
FILES: dict[str, str | bytes] = {
    **{f"club-{encoding}.csv": _CLUB.encode(encoding) for encoding in _ENCODINGS},
    "club-mac.csv": _CLUB.replace("\n", "\r"),
    "club.csv.gz": gzip.compress(_CLUB.encode(), mtime=0),
    "club-mixed.csv": _CLUB.encode() + "2026-03-06,Lía,Inés,0-1\n".encode("cp1252"),
    "club-spellings.csv": "white,black,result\nAna Ruiz,Bo,1\nANA RUIZ,Cy,0\nAna Ruis,Bo,1\n",
    "club-namesakes.csv": "white,black,result\nAna,ANA,1\nAna,Bo,0\n",
    "club-bad.csv": "white,black,result\nAna,Bo,1\nAna,Cy,maybe\n",
    "events.pgn": _TWO_EVENTS,
    "rapid.txt": "rating: 1900\nrate: rapid\ndate: 2026-03-07\n1850:1\n",
    "month.txt": "rating: 1900\nk: 40\nevent: A\n1850:1\nevent: B\nrating: 1910\nk: 20\n1400:0\n",
    "empty.txt": "",
    "picture.png": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "damaged.zip": b"PK\x03\x04 and no more",
    "bad.toml": "version = 1\nk = -3\n",
}
_OWN_GAME_FILES = (
    "open.trf spring-open.trf fide-page.txt norm-games.csv norm-last-round.csv club-results.csv "
    "card.txt crosstable.txt games.csv open.csv open.ods open.pgn open.xls open.xlsx "
    "round-robin.html players_mar26.txt us-chess.txt missing.txt"
).split()
_ON_EVERY_FILE = (
    "report {}",
    "ladder {}",
    "ladder {} --system fide --file-ratings",
    "tournament --from {}",
    "tournament --from {} --player 2",
    "period --from {} --player 2",
    "performance --from {} --player 3",
    "first --from {} --player 1",
    "need --from {} --player 2 --rounds 12 --performance 2200",
    "norm {} --player 1",
)
_SHARED_GAME_FILES = (
    "cases/pastes/*.txt samples/trf/* samples/pgn/* samples/crosstables/* samples/clubs/* "
    "samples/teams/*.csv"
).split()


def command_lines() -> Iterator[str]:
    yield from (line for line in _listed() if line.startswith("elo "))
    shared = [path for pattern in _SHARED_GAME_FILES for path in sorted(SHARED.glob(pattern))]
    linked = [path.relative_to(SHARED.parent) for path in shared]
    misread = sorted(path.name for path in MISREAD.iterdir())
    for name in (*_OWN_GAME_FILES, *FILES, *misread, *linked):
        yield from (f"elo {form.format(name)}" for form in _ON_EVERY_FILE)


def python_calls() -> Iterator[str]:
    yield from (line for line in _listed() if not line.startswith("elo "))
    for case in _published("fide_events"):
        games = [(game["opponent"], game["score"]) for game in case["games"]]
        facts = ", ".join(f"{key}={case[key]!r}" for key in ("k", "date", "rate"))
        yield f"tournament({case['rating']}, {games}, {facts})"
    for case in _published("fide_periods"):
        yield f"period({case['rating']}, {_rows(case)}, k={case['k']}, rate={case['rate']!r})"
    for case in _published("fide_first_ratings"):
        yield f"first_rating({_rows(case)}, rate={case['rate']!r})"
    for case in _published("performances")[::10]:
        yield f"performance({case['opponents']}, points={case['points']})"


def _listed() -> list[str]:
    lines = (HERE / "calls.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def _published(name: str) -> list[dict]:
    path = SHARED / "cases" / f"{name}.jsonl"
    return [*map(json.loads, path.read_bytes().splitlines())] if path.exists() else []


def _rows(case: dict) -> list[dict]:
    return [
        {"event": number, "date": event["date"], "own_rating": event.get("rating")}
        | {"opponent_rating": game["opponent"], "result": game["score"]}
        for number, event in enumerate(case["events"])
        for game in event["games"]
    ]
