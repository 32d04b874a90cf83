"""Reading a season's files, some of which may be folders."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from elocuente.core.games import Event, KFactor, PlayerCard, rateable
from elocuente.core.people import Person
from elocuente.core.reasons import InputError, Note, located
from elocuente.core.text import quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.files.sources import ReadOptions, Source, source_name
from elocuente.formats.kinds import Format
from elocuente.formats.registry import read_file
from elocuente.formats.sheets.cells import GivenRows
from elocuente.formats.sheets.record import RecordSheet
from elocuente.formats.typed.time_controls import rate_of_name
from elocuente.inputs.files import as_rated, as_rounds, event_of
from elocuente.inputs.gathered import check_results_given
from elocuente.inputs.seasons import texts
from elocuente.inputs.selection import Selection
from elocuente.records.record import PlayerRecord, record_of
from elocuente.records.sheet import read_records
from elocuente.systems.fide.change import period_k
from elocuente.systems.fide.k_factor import FIDE_KS, NEWCOMER_K, USUAL_K
from elocuente.systems.registry import system_of

MOST_FILES = 2000
# A browser saves a page's pictures and scripts in such a folder, and Office keeps a lock file.
_PAGE_FOLDER_ENDINGS, _HIDDEN_PREFIXES = ("_files", "_archivos"), (".", "~$")


class SeasonFile(NamedTuple):
    path: str | None
    kind: Format
    parts: Sequence[PlayerRecord | Tournament]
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
    """Read the given files, and the files in the given folders.

    A folder's unreadable files are skipped with a warning. Those in `besides` are skipped silently.
    """
    skipped = {os.path.realpath(name) for each in besides if (name := source_name(each))}
    is_lone = len(sources) == 1 and not any(
        isinstance(e, str | os.PathLike) and _is_folder(e) for e in sources
    )
    files, options = [], options._replace(several=not is_lone)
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
            each
            for each in folders
            if not (each.startswith(".") or each.endswith(_PAGE_FOLDER_ENDINGS))
        ]
        paths = (str(Path(parent, n)) for n in names if not n.startswith(_HIDDEN_PREFIXES))
        yield from filter(os.path.isfile, paths)


def _read(source: Source | GivenRows, options: ReadOptions) -> SeasonFile:
    (kind, content), path = read_file(source, options), source_name(source)
    notes: list[Note] = []
    if isinstance(content, RecordSheet):
        with located(file=path):
            records = read_records(content, options.date_order, notes)
        return SeasonFile(path, kind, records, [kind.value, *notes])
    if isinstance(content, PlayerCard):
        return card_file(path, kind, content)
    over_the_board = [each for each in content if not (each.series and options.for_record)]
    online = [each for each in content if each.series and options.for_record]
    parts = [
        as_rated(each, Selection()) if options.for_fide else each
        for each in as_rounds(over_the_board)
    ]
    notes += (each for event in (*parts, *online) for each in event.notes)
    return SeasonFile(path, kind, [*parts, *_as_account(online)], notes)


def card_file(path: str | None, kind: Format, card: PlayerCard) -> SeasonFile:
    notes = list(card.notes)
    with located(file=path):
        check_results_given(card.games)
    events = (
        replace(_with_named_rate(e, notes), k=_unlowered_k(e, card)) for e in card.events if e.games
    )
    return SeasonFile(path, kind, [record_of(replace(card, events=tuple(events)))], notes)


def _as_account(online: Sequence[Tournament]) -> Sequence[PlayerRecord | Tournament]:
    """Turn a site's export into the record of the one player who is in all its games."""
    games: Counter[str] = Counter()
    for player in (player for each in online for player in each.players):
        games[player.name] += len(player.games)
    total = games.total()
    owners = [name for name, count in games.items() if 2 * count == total]
    if len(owners) != 1 or system_of(online[0].series):
        return online
    events = (event_of(each, p) for each in online for p in each.players if p.name == owners[0])
    named = tuple(replace(each, name=owners[0]) for each in events)
    return [PlayerRecord(Person(owners[0]), events=named)]


def _unlowered_k(event: Event, card: PlayerCard) -> KFactor | None:
    """Return the player's K from before the 700 rule (8.3.3), or None if it is in doubt.

    A page prints K as the month's games lowered it, which does not hold for other games.
    """
    if event.k is None or event.k in FIDE_KS:
        return event.k
    count = sum(len(rateable(each.games)) for each in card.events if each.listed == event.listed)
    if period_k(KFactor(event.k + 1), count) != event.k:
        return event.k
    return NEWCOMER_K if event.k > USUAL_K else None


def _with_named_rate(event: Event, notes: list[Note]) -> Event:
    """Take a missing rate of play from the event's name, as for a tournament's file."""
    if event.rate is None and (rate := rate_of_name(event.name or "")):
        notes.append(texts.rate_from_name(event=quoted(event.name), rate=rate))
        return replace(event, rate=rate)
    return event
