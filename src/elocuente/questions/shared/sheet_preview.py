"""A sheet's first rows as they were understood, for a user who may correct a column."""

import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import IO, Any, NamedTuple

from elocuente.core.games import RoundKind, Score
from elocuente.core.reasons import N_, InputError
from elocuente.core.text import quoted
from elocuente.core.tournaments import Pairing
from elocuente.formats.files.sources import PastedText
from elocuente.formats.pgn.tags import is_pgn
from elocuente.formats.registry import FileInfo, read_file, read_pairings
from elocuente.formats.sheets.cells import heading
from elocuente.formats.sheets.columns import Table
from elocuente.inputs.selection import Selection
from elocuente.render.language import Words

_ROWS_SHOWN = 3
_READING = ("columns", "sheet", "only", "encoding", "date_order", "ratings")
_OUTCOMES = {
    Score.WIN: N_("{first} beats {second}"),
    Score.DRAW: N_("{first} draws with {second}"),
    Score.LOSS: N_("{second} beats {first}"),
}


class PreviewColumn(NamedTuple):
    key: str  # the column's name in the `columns` option
    title: str
    meaning: str  # empty if it is not used
    word: str  # what the `columns` option must say to keep this meaning; empty if nothing
    cells: Sequence[str]


class SheetPreview(NamedTuple):
    headers: str  # equal for the sheets that one choice of columns serves; empty with no header
    columns: Sequence[PreviewColumn]
    games: Sequence[str]  # what each row was taken for, once the sheet can be read
    meanings: Sequence[tuple[str, str]]  # to choose from, each with its label
    sheets: Sequence[str]  # of its workbook


def uploaded_file(content: bytes | memoryview, name: str) -> io.BytesIO:
    """Wrap uploaded bytes as a file. Content with no name was pasted, and so is text already."""
    file = io.BytesIO(content) if name else PastedText(content)
    file.name = name or None
    return file


def preview(
    file: IO[bytes], args: Mapping[str, Any], question: str, say: Words
) -> SheetPreview | None:
    """Return the preview, even of a sheet that is refused, or None if the file is no sheet."""
    findings, games = FileInfo(), dict[int, Pairing]()
    with suppress(InputError):
        asked = {name: args[name] for name in _READING if name in args}
        options = Selection(**asked, any_scale=question == "ladder").read_options()
        options = options._replace(for_ladder=question == "ladder", numbers=args.get("numbers"))
        if question == "import" and not _is_pgn(file):
            read_file(file, options._replace(for_record=True), findings.ledger)
        else:
            games = {
                game.line: game
                for game in islice(read_pairings(file, options, findings), _ROWS_SHOWN)
            }
    if (table := findings.ledger.table) is None or len(table.columns) < 2:
        return None
    rows, is_grouped = table.rows[:_ROWS_SHOWN], len(table.having("player")) == 1
    understood = []
    if games and not is_grouped:
        understood = [_as_understood(games.get(row.line), say) for row in rows]
    return SheetPreview(
        "|".join(map(heading, table.header.cells)),
        _columns(table),
        understood,
        [(meaning, say(label)) for meaning, label in table.vocabulary.labels.items()],
        findings.ledger.sheets,
    )


def _is_pgn(file: IO[bytes]) -> bool:
    """Spot a PGN by its first bytes, which saves reading years of online games once more."""
    head = file.read(20)
    file.seek(0)
    return is_pgn(head.decode(errors="replace"))


def _columns(table: Table) -> list[PreviewColumn]:
    return [
        PreviewColumn(
            table.key(each),
            each.name,
            table.meanings.get(each, ""),
            table.word(each),
            [*map(quoted, each.cells[:_ROWS_SHOWN])],
        )
        for each in table.columns
        if each.title or each.counts
    ]


def _as_understood(game: Pairing | None, say: Words) -> str:
    if game is None or game.score is None or game.kind is not RoundKind.PLAYED:
        return say("Not rated")
    text = say(_OUTCOMES[game.score], first=quoted(game.white), second=quoted(game.black))
    if game.match and game.match.sides[2:]:
        finishes = zip(*game.match[:2], strict=True)
        text = ", ".join(f"{quoted(' / '.join(side))} ({place or '–'})" for side, place in finishes)
    return f"{text}, {say.date(game.date)}" if game.date else text
