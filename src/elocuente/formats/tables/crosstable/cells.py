"""What a crosstable's rounds say, or its grid."""

import re
from collections.abc import Sequence
from functools import lru_cache

from elocuente.core.games import Kind, Score
from elocuente.core.text import folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.bad_rows import BadRows
from elocuente.formats.sheets.cells import Row
from elocuente.formats.tables import texts
from elocuente.formats.tables.rows import ABSENT, RoundCell

# White's letter and Black's. In Spanish and Portuguese, b is White.
_COLOUR_LETTERS = ("bn", "bp", "wb", "ws", "zb", "бч")
GAME = re.compile(r"(\d{1,5})([^\W\d½]|-)([10½+-]?|[10]k)")
_BYE = re.compile(r"(?:0?-{1,2})?([10½+-])")
_SIGNS = {
    "1": (Score.WIN, Kind.PLAYED),
    "½": (Score.DRAW, Kind.PLAYED),
    "0": (Score.LOSS, Kind.PLAYED),
    **dict.fromkeys(("+", "1k"), (Score.WIN, Kind.FORFEIT)),
    **dict.fromkeys(("-", "0k"), (Score.LOSS, Kind.FORFEIT)),
    "": (None, Kind.OPEN),
}


@lru_cache(maxsize=1 << 14)
def signs_of(text: str) -> str:
    """With one sign for a half, which is `x` in Swiss-Manager's text."""
    return re.sub(r"0?[.,]50?|1/2|[x=]", "½", folded(text).replace(" ", ""))


def round_cells(
    rows: Sequence[Row], signs: Sequence[Sequence[str]], bad: BadRows
) -> list[list[RoundCell]]:
    letters = {letter for row in signs for text in row for letter in text if letter.isalpha()}
    pairs = (pair for pair in _COLOUR_LETTERS if set(pair) <= letters)
    colours = next(pairs, "wb" if letters <= set("wbk") else "")
    cells = []
    for row, written in zip(rows, signs, strict=True):
        with bad.at(row.line):
            cells.append([_round_cell(text, colours) for text in written])
    return cells


@lru_cache(maxsize=1 << 14)
def _round_cell(text: str, colours: str) -> RoundCell:
    if bye := _BYE.fullmatch(text):
        score = _SIGNS[bye[1]][0]
        return RoundCell(None, score, Kind.PAIRING_BYE if score is Score.WIN else Kind.BYE)
    if (game := GAME.fullmatch(text)) and int(game[1]):
        score, kind = _SIGNS[game[3]]
        white = game[2] == colours[0] if game[2] in colours else None
        return RoundCell(int(game[1]), score, kind, white)
    if text:
        raise texts.crosstable_cell_unreadable(value=quoted(text))
    return ABSENT


def grid_cells(
    rows: Sequence[Row], signs: Sequence[Sequence[str]], bad: BadRows
) -> list[list[RoundCell]]:
    """A grid has no rounds, so each game gets a slot that is the same for both its players."""
    size = len(rows)
    if any(len(written) != size for written in signs):
        if signs[0][0] in ("1", "0", "+") and all(len(text) < 2 for text in signs[0]):
            raise format_texts.players_without_games().at("file")  # Its columns are rounds.
        raise texts.grid_not_square(columns=len(signs[0]), players=size).at("file")
    games = {
        (i, j): text.strip(".")
        for i, row in enumerate(signs)
        for j, text in enumerate(row)
        if i != j
    }
    cycles = max(map(len, games.values()), default=0)
    cells = [[ABSENT] * size * min(cycles, 4) for _ in rows]
    for (i, j), text in games.items():
        if len(text) > 4 or text.strip("10½+-"):
            bad.add(format_texts.not_a_result(value=quoted(text)), rows[i].line)
            continue
        for cycle in range(min(cycles, 4)):
            score, kind = _SIGNS[text[cycle : cycle + 1]]
            cells[i][cycle * size + (i + j) % size] = RoundCell(j + 1, score, kind)
    return cells
