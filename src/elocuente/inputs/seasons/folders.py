"""Reading a season's files, some of which may be folders."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from elocuente.core.games import Card, Event, Squad
from elocuente.core.reasons import InputError, Note, located
from elocuente.core.text import quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.files.sources import ReadOptions, Source, source_name
from elocuente.formats.kinds import Format
from elocuente.formats.registry import read_file
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.formats.typed.time_controls import rate_of_name
from elocuente.inputs.files import as_rated
from elocuente.inputs.seasons import texts
from elocuente.inputs.selection import Selection

MOST_FILES = 2000
# A browser saves a page's pictures and scripts in such a folder, and Office keeps a lock file.
_BESIDE_PAGES, _NOT_THE_USERS = ("_files", "_archivos"), (".", "~$")


class SeasonFile(NamedTuple):
    path: str | None
    kind: Format
    parts: Sequence[Card | Tournament]
    notes: Sequence[Note]

    @property
    def name(self) -> str | None:
        return self.path and Path(self.path).name

    @property
    def stem(self) -> str:
        return Path(self.path or "").stem


def read_files(
    sources: Sequence[Source | GivenRows],
    options: ReadOptions,
    besides: Sequence[Source | GivenRows],
    notes: list[Note],
) -> list[SeasonFile]:
    """A folder's other files are passed over with a warning, and those `besides` without one."""
    skipped = {os.path.realpath(name) for each in besides if (name := source_name(each))}
    files = []
    for source in sources:
        if not isinstance(source, str | os.PathLike) or not _is_folder(source):
            files.append(_read(source, options))
            continue
        paths = list(islice(_paths_in(os.fspath(source)), MOST_FILES + 1))
        if len(paths) > MOST_FILES:
            with located(file=os.fspath(source)):
                raise texts.folder_too_large(limit=MOST_FILES).at("file")
        for path in sorted(each for each in paths if os.path.realpath(each) not in skipped):
            try:
                files.append(_read(path, options))
            except InputError as error:
                error.sequel = ()
                notes.append(texts.file_passed_over(cause=error.with_traceback(None)))
    return files


def _is_folder(path: str | os.PathLike[str]) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (pathlib takes "" for one, and raises on a bad name)


def _paths_in(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            each for each in folders if not (each.startswith(".") or each.endswith(_BESIDE_PAGES))
        ]
        paths = (str(Path(parent, n)) for n in names if not n.startswith(_NOT_THE_USERS))
        yield from filter(os.path.isfile, paths)


def _read(source: Source | GivenRows, options: ReadOptions) -> SeasonFile:
    kind, content = read_file(source, options)
    if isinstance(content, Squad):
        return SeasonFile(source_name(source), kind, content.cards, content.notes)
    if isinstance(content, Card):
        notes = list(content.notes)
        events = tuple(_with_named_rate(each, notes) for each in content.events)
        return SeasonFile(
            source_name(source), kind, [replace(content, events=events, notes=())], notes
        )
    if options.for_fide:
        content = tuple(as_rated(event, Selection()) for event in content)
    notes = [each for event in content for each in event.notes]
    return SeasonFile(source_name(source), kind, content, notes)


def _with_named_rate(event: Event, notes: list[Note]) -> Event:
    """As in a tournament's file, the name tells where nothing else does."""
    if event.rate is None and (rate := rate_of_name(event.name or "")):
        notes.append(texts.rate_from_name(event=quoted(event.name), rate=rate))
        return replace(event, rate=rate)
    return event
