"""What a question can save, and the rule for where: it replaces only its own earlier export."""

import csv
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from string import digits
from typing import Generic, TypeVar

from elocuente.core.reasons import N_, Names, Phrase
from elocuente.formats.files.sources import Source, writing
from elocuente.render.html import is_own_page
from elocuente.render.language import LANGUAGES, Words
from elocuente.render.saving.files import (
    as_zip,
    is_taken,
    locked,
    output_is_input,
    output_kind_unknown,
    output_taken,
    real_path,
    save_file,
    save_folder,
)
from elocuente.render.sheets import Sheet, as_csv, as_xlsx

_Result = TypeVar("_Result")
_CellRows = Iterator[Sequence[object]]


@dataclass(frozen=True, kw_only=True)
class Exports(Generic[_Result]):
    help: str  # the option's help, marked for translation
    sheets: Callable[[_Result, Words], Sequence[Sheet]]  # a CSV file holds the first
    # Every sheet that can be saved, without rows. Earlier exports are recognised by these headers.
    known_sheets: Callable[[Words], Iterable[Sheet]]
    # Says whether a column's title depends on the result, or may have been moved by the user.
    varies: Callable[[str], object] = lambda _: False
    page: Callable[[_Result, Words], bytes] | None = None
    page_marks: tuple[str, ...] = ()  # what tells its pages from those of other questions
    site: Callable[[_Result, Words], Iterable[tuple[str, bytes]]] | None = None
    # For a sheet that users keep editing, this refuses a file that holds more than the result.
    check_nothing_lost: Callable[[_Result, str], None] | None = None

    def content(self, result: _Result, kind: str, say: Words) -> bytes:
        if kind == "html" and self.page:
            return self.page(result, say.without_options())
        if kind == "zip" and self.site:
            return as_zip(self.site(result, say))
        sheets = self.sheets(result, say)
        return as_csv(sheets[0], say) if kind == "csv" else as_xlsx(*sheets)

    def check(self, path: str, inputs: Iterable[Source], *, force: bool) -> None:
        """Refuse a path that may not be written, before any work is done.

        Not even `force` writes over an input file, unless that file is a season's record.
        """
        with writing(path, field="output"):
            # Of a site only the index is checked, since its other pages have unlikely names.
            for written in (path, str(Path(path, "index.html"))):
                is_read = any(
                    _is_input(each, written, in_folders=bool(self.check_nothing_lost))
                    for each in inputs
                )
                if is_read and not (
                    self.check_nothing_lost and self._is_own_export(real_path(path), path)
                ):
                    raise output_is_input(written).at("output")
            is_file = not self._is_site(path) or Path(path).is_file()
            endings: Names = (".csv", ".xlsx", *[".html"] * bool(self.page))
            if is_file and f".{_file_kind(path)}" not in endings:
                endings += (Phrase(N_("a slash, for a site")),) if self.site else ()
                raise output_kind_unknown(path, endings).at("output")
            if (
                not force
                and is_taken(target := real_path(path))
                and not self._is_own_export(target, path)
            ):
                raise output_taken(path).at("output")

    def save(self, result: _Result, path: str, say: Words, owner: str, *, force: bool) -> None:
        if self.site and self._is_site(path):
            save_folder(path, self.site(result, say), owner, force=force)
            return
        with writing(path, field="output"):
            is_sheet = _file_kind(path) != "html" and is_taken(real_path(path))
        content = self.content(result, _file_kind(path), say)
        if self.check_nothing_lost and is_sheet and not force:
            with locked(path):  # Otherwise another run could add to it after the check.
                self.check_nothing_lost(result, path)
                save_file(path, content, is_locked=True)
        else:
            save_file(path, content)

    def _is_site(self, path: str) -> bool:
        is_folder = not _file_kind(path) or path.endswith(("/", os.sep)) or Path(path).is_dir()
        return is_folder and self.site is not None

    def _is_own_export(self, file: Path, path: str) -> bool:
        """Return whether the file is an earlier export of this kind, by its mark or its headers."""
        if _file_kind(path) == "html":
            return is_own_page(file, self.page_marks)
        known = [each for language in LANGUAGES for each in self.known_sheets(Words(language))]
        try:
            return all(
                self._is_known(_header(rows), [s for s in known if title in (None, s.title)])
                for title, rows in _tables(file, _file_kind(path))
            )
        except MemoryError:
            raise
        except Exception:  # openpyxl raises almost anything on a file that is not ours
            return False

    def _is_known(self, header: Sequence[object] | None, known: Iterable[Sheet]) -> bool:
        def fixed(columns: Sequence[object]) -> list[object]:
            # A record's last column may vary, since `check_nothing_lost` reads its rows.
            last = () if self.check_nothing_lost else columns[-1:]
            titles = (str(each) for each in columns if not self.varies(str(each)))
            return [*(each.rstrip(digits) for each in titles), *last]  # ignoring a version number

        return header is not None and any(fixed(header) == fixed(each.columns) for each in known)


def _file_kind(path: str) -> str:
    kind = Path(path).suffix.lower().removeprefix(".")
    return "html" if kind == "htm" else kind


def _is_input(source: Source, path: str, *, in_folders: bool) -> bool:
    """Return whether `path` is the input `source`, under any name or as standard input.

    With `in_folders`, an existing file inside an input folder counts too.
    """
    with suppress(OSError, ValueError):
        name, file = source.fileno() if hasattr(source, "fileno") else source, real_path(path)
        places = [file, *(file.parents if in_folders and is_taken(file) else ())]
        return isinstance(name, int | str) and any(os.path.samefile(name, each) for each in places)  # noqa: PTH121
    return False


def _tables(path: Path, kind: str) -> Iterator[tuple[str | None, _CellRows]]:
    """Yield each sheet's title and rows. The readers of games skip hidden sheets and formulas."""
    if kind == "csv":
        with path.open(encoding="utf-8-sig", newline="") as text:
            first = text.readline()
            yield None, csv.reader(chain([first], text), delimiter=";" if ";" in first else ",")
        return
    from openpyxl import load_workbook

    with path.open("rb") as packed:
        book = load_workbook(packed, read_only=True)
        yield from ((name, book[name].iter_rows(values_only=True)) for name in book.sheetnames)


def _header(rows: _CellRows) -> list[object] | None:
    """Return the header, or None if a row is wider, as where an untitled column was added."""
    header: list[object] = [cell for cell in next(rows) if cell]
    wider = any(cell not in (None, "") for row in rows for cell in row[len(header) :])
    return None if wider else header
