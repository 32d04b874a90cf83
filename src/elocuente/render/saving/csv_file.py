"""A CSV file that takes new rows in its own encoding and style, and keeps every other byte."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from elocuente.core.reasons import Note, error
from elocuente.core.text import quoted
from elocuente.formats.files.decoding import text_blocks
from elocuente.formats.sheets.cells import filled_rows, find_delimiter, raw_rows
from elocuente.formats.sheets.record import club_delimiter, is_club
from elocuente.render.sheets import escape_formula


@error(""""{value}" cannot be written in this file's encoding, {encoding}. Save the file as UTF-8
    first.""")
def not_in_file_encoding(value: str, encoding: str) -> None: ...


class CsvFile:
    def __init__(self, data: bytes, encoding: str | None) -> None:
        notes: list[Note] = []
        text = "".join(text_blocks(io.BytesIO(data), encoding, notes.append))
        self._encoding = str(notes[0].values["name"]) if notes else "utf-8"
        if self._encoding in ("UTF-16", "UTF-32"):  # Keep the file's byte order, not the machine's.
            self._encoding += "-LE" if data[0] == 0xFF else "-BE"
        self._lines = re.findall(
            r"[^\r\n]*(?:\r\r\n|\r\n?|\n)|[^\r\n]+", data.decode(self._encoding)
        )
        self.delimiter = club_delimiter(text) if is_club(text) else find_delimiter(text)
        rows = list(raw_rows([text], self.delimiter))
        self.rows, self._starts = list(filled_rows(rows)), [line for line, _ in rows]

    def line_after(self, line: int) -> int:
        """Return the line that follows the row which starts at `line`."""
        return next((each for each in self._starts if each > line), len(self._lines) + 1)

    def with_rows(self, rows: Mapping[int, Sequence[Sequence[str]]]) -> bytes:
        """Return the file with each list of rows put before its line."""
        lines = [*self._lines]
        newline = next((found[0] for each in lines if (found := re.search(r"[\r\n]+", each))), "\n")
        for line in sorted(rows, reverse=True):
            text = io.StringIO()
            writer = csv.writer(text, delimiter=self.delimiter, lineterminator=newline)
            writer.writerows([*map(self._as_cell, row)] for row in rows[line])
            lacks_newline = line > len(self._lines) and not lines[-1].endswith(("\r", "\n"))
            lines.insert(line - 1, newline * lacks_newline + text.getvalue())
        try:
            return "".join(lines).encode(self._encoding)
        except UnicodeEncodeError as trouble:
            letters = trouble.object[trouble.start : trouble.end]
            raise not_in_file_encoding(quoted(letters), self._encoding).at("file") from None

    def _as_cell(self, text: str) -> str:
        """Escape a formula, but not a signed number or a name such as @ana already in the sheet."""
        cell = escape_formula(text)
        is_plain = cell == text or re.fullmatch(r"[+-]?[\d.,]*", text)
        return text if is_plain or any(text in row.cells for row in self.rows) else cell
