"""The accounting of every row below a header, so that no reader can lose a row in silence."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import Self, TypeVar

from elocuente.core.reasons import InputError, Note, Template, more_notes
from elocuente.core.text import CUT_SHORT, quoted
from elocuente.formats import texts
from elocuente.formats.sheets.cells import Row, is_prose
from elocuente.formats.sheets.columns import Table

# With more bad rows it is the wrong file, and reading on would only delay saying so.
MOST_BAD_ROWS = 1000
_MOST_CAUSES, _MOST_LINES = 5, 40
_MOST_LISTED = 20

_Entry = TypeVar("_Entry")


class BadRows:
    """A context manager that collects rows' errors, then raises the first followed by the rest."""

    def __init__(self) -> None:
        self._errors: list[InputError] = []
        self._remarks: list[Note] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if self._errors and isinstance(error, InputError | None):
            if error is not None and error is not self._errors[-1]:
                self._errors.append(error)
            raise self._combined_error() from None

    @property
    def last_line(self) -> int | None:
        return self._errors[-1].line if self._errors else None

    @contextmanager
    def at(self, line: int | None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.add(error, line)

    def add(self, error: InputError, line: int | None) -> None:
        error.line = error.line or line
        self._errors.append(error.with_traceback(None))
        if len(self._errors) == MOST_BAD_ROWS:
            self.add_remark(texts.reading_stopped(count=MOST_BAD_ROWS))
            raise error

    def add_remark(self, remark: Note) -> None:
        self._remarks.append(remark)

    def _combined_error(self) -> InputError:
        by_cause: dict[Template, list[InputError]] = {}
        for error in self._errors:
            by_cause.setdefault(error.template, []).append(error)
        causes = list(by_cause.values())
        _, *others = (error for cause in causes[:_MOST_CAUSES] for error in _summary(cause))
        if rest := sum(map(len, causes[_MOST_CAUSES:])):
            others.append(texts.more_bad_rows(count=rest))
        self._errors[0].bad_lines = tuple(error.line for error in self._errors if error.line)
        return self._errors[0].followed_by(*others, *self._remarks)


def _summary(errors: Sequence[InputError]) -> Iterator[InputError | Note]:
    """Yield the first error of one cause in full, then only the lines of the others."""
    first, *others = errors
    yield first
    if lines := [str(each.line) for each in others if each.line]:
        shown = [*lines[:_MOST_LINES], CUT_SHORT] if lines[_MOST_LINES:] else lines
        yield texts.same_in_lines(count=len(lines), lines=tuple(shown))


class RowKind(Enum):
    """What became of a row."""

    ENTRY = auto()  # a game, a bye, or a player with their games
    HEADING = auto()  # also a repeated header, a blank, or the page's own prose
    OMISSION = auto()  # left out, with a note that says so


class Ledger:
    """The tally of what became of one file's rows, and the notes on them."""

    def __init__(self, notes: list[Note] | None = None) -> None:
        self.notes = [] if notes is None else notes
        self.row_counts: Counter[RowKind] = Counter()
        self.open_ended = False  # whether the text read so far stops without a line end
        self.cut_at: int | None = None
        self.table: Table | None = None  # the sheet that is being read
        self.sheets: Sequence[str] = ()  # the names of all of a workbook's sheets
        self._first_short: int | None = None

    def entries(
        self, rows: Iterable[Row], read: Callable[[Row], _Entry | RowKind], width: int = 0
    ) -> Iterator[_Entry]:
        """Yield the entry that `read` makes of each row, and report all refused rows at the end."""
        count, line, counted_before = 0, 0, self.row_counts.total()
        with BadRows() as bad:
            for row in rows:
                count, line, entry = count + 1, row.line, None
                with bad.at(line):
                    entry = read(row)
                if len(row.cells) < width and entry is not RowKind.HEADING and not is_prose(row):
                    self.saw_short_row(line)
                if entry is RowKind.OMISSION:
                    self.leave_out(line, row.cells)
                elif isinstance(entry, RowKind):
                    self.row_counts[entry] += 1
                elif entry is not None:
                    self.row_counts[RowKind.ENTRY] += 1
                    yield entry
            self.check_last_row(line, bad)
        self.check_all_counted(count + counted_before)

    def leave_out(self, line: int, cells: Sequence[str]) -> None:
        self.row_counts[RowKind.OMISSION] += 1
        if self.row_counts[RowKind.OMISSION] <= _MOST_LISTED:
            self.notes.append(texts.row_skipped(line, quoted(" ".join(" ".join(cells).split()))))

    def saw_short_row(self, line: int) -> None:
        self._first_short = self._first_short or line

    def check_last_row(self, line: int, bad: BadRows) -> None:
        """Note a file that stops within its last row, unless other rows are short too."""
        if self.open_ended and self._first_short == line:
            self.cut(line)
        elif self.open_ended and bad.last_line == line:
            bad.add_remark(texts.last_line_open(line=line))

    def cut(self, line: int) -> None:
        self.cut_at = line
        self.notes.append(texts.file_cut_short(line=line))

    def check_all_counted(self, rows: int) -> None:
        """Refuse the file unless all `rows` that were read are accounted for."""
        if lost := rows - self.row_counts.total():
            raise texts.rows_unaccounted(count=lost).at("file")
        if (unlisted := self.row_counts[RowKind.OMISSION] - _MOST_LISTED) > 0:
            self.notes.append(more_notes(count=unlisted))

    def watching(self, blocks: Iterable[str]) -> Iterator[str]:
        """Yield the blocks unchanged, while recording whether the text stops without a line end."""
        for block in blocks:
            self.open_ended = not block.endswith("\n")
            yield block

    @contextmanager
    def blaming_any_cut(self) -> Iterator[None]:
        """Report any error in a file that stops short as that cut, which is its likely cause."""
        try:
            yield
        except InputError as error:
            if self.cut_at is None:
                raise self.table.with_skip_cures(error) if self.table else error from None
            cut = texts.file_cut().at("file", line=self.cut_at)
            others = () if error.line in (None, self.cut_at) else (error,)
            raise cut.followed_by(*others) from None
