"""The two ways in to every reader: a file as whole events, or as a stream of games."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import TYPE_CHECKING

from elocuente.core.games import PlayerCard
from elocuente.core.reasons import Note, Phrase
from elocuente.core.text import quoted
from elocuente.core.tournaments import Pairing, Tournament
from elocuente.formats import other_files, texts
from elocuente.formats.detection import Content, GameStream, from_given_rows, from_sheets, from_text
from elocuente.formats.files.containers import contents
from elocuente.formats.files.decoding import whole_text
from elocuente.formats.files.sources import ReadOptions, Source, opened
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.roster import EventGame, tournaments_of
from elocuente.formats.sheets import texts as sheet_texts
from elocuente.formats.sheets.cells import GivenRows
from elocuente.formats.sheets.record import RecordSheet
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.tables.numbered import pairings_of
from elocuente.formats.trf.reader import is_trf
from elocuente.systems.settings import Club

if TYPE_CHECKING:
    from elocuente.formats.sheets.placings.rows import PlacingsLayout

# A file with more games than this is streamed, and must not be held in memory.
MOST_WATCHED = 20_000
_MOST_NAMED = 3


class RoundClashes:
    """A check for a name with two opponents in one round: often a placeholder, not a player."""

    def __init__(self, notes: list[Note]) -> None:
        self._notes = notes
        self._met: dict[object, dict[object, tuple[str, int]]] = {}  # by round, and by player
        self._named: set[str] = set()
        self.left = MOST_WATCHED

    def see(self, game: Pairing) -> None:
        self.left -= 1
        if game.round is None or not game.black:
            return
        round_ = game.event, game.date, game.round, game.rate
        met = self._met.setdefault(round_, {})
        for name, person, opponent in (
            (game.white, game.white_person, game.black),
            (game.black, game.black_person, game.white),
        ):
            first, line = met.setdefault((name, person.fide_id), (opponent, game.line))
            if first != opponent and name not in self._named and len(self._named) < _MOST_NAMED:
                self._named.add(name)
                warning = texts.opponents_in_one_round(quoted(name), game.round, game.line, line)
                self._notes.append(warning)


@dataclass(slots=True)
class FileInfo:
    """What is learnt of a file as it is read."""

    format: Format | None = None
    layout: "Layout | PlacingsLayout | None" = None  # of a lone results sheet
    club: Club | None = None  # if it is a club's sheet, which is read whole
    ledger: Ledger = field(default_factory=Ledger)


def read_file(
    source: Source | GivenRows, options: ReadOptions, ledger: Ledger | None = None
) -> tuple[Format, PlayerCard | RecordSheet | tuple[Tournament, ...]]:
    """Read a file as a player's card, a saved record, or a tournament for each event and rate."""
    ledger = ledger or Ledger()
    notes = ledger.notes
    if options.national and not options.any_scale:
        notes.append(texts.national_estimate())
    with _content(source, options, ledger) as (kind, content):
        if isinstance(content, GameStream):
            notes.insert(0, kind.value)
            if events := tournaments_of(_watched(content.records, RoundClashes(notes)), notes):
                return kind, events
        elif isinstance(content, Tournament | list):
            tournaments = content if isinstance(content, list) else [content]
            return kind, tuple(
                replace(event, notes=(kind.value, *event.notes, *notes)) for event in tournaments
            )
        elif isinstance(content, RecordSheet):
            return kind, content
        elif isinstance(content, Club):
            raise texts.file_is_club().at("file")
        elif content.games or _has_ratings_alone(content, options):
            return kind, replace(content, notes=(kind.value, *content.notes, *notes))
        raise other_files.with_advice(texts.no_games_in_file(), options)


def read_trf_text(source: Source, notes: list[Note]) -> str | None:
    """Return a TRF's text as it is written, or None for any other kind of file."""
    with opened(source) as file, ExitStack() as stack:
        content = contents(file, stack, notes)
        if isinstance(content, Phrase | list):
            return None
        head = "".join(islice(content, 2))
        return whole_text(chain([head], content)) if is_trf(head) else None


def _has_ratings_alone(card: PlayerCard, options: ReadOptions) -> bool:
    """Tell whether a card has published ratings, which only a question that follows lists takes."""
    if card.statuses and not options.for_record:
        raise texts.ratings_without_games().at("file")
    return bool(card.statuses)


def read_pairings(
    source: Source | GivenRows,
    options: ReadOptions,
    findings: FileInfo,
    on_sheet: Callable[[str], object] = str,
) -> Iterator[Pairing]:
    """Yield every game between two players, forfeits and open games too. Byes go in a note.

    Where a workbook has games in several sheets, `on_sheet` is called as each sheet begins.
    """
    notes, options = findings.ledger.notes, options._replace(everyone=True)
    with _content(source, options, findings.ledger) as (findings.format, content):
        if isinstance(content, PlayerCard | RecordSheet):
            if isinstance(content, RecordSheet) or content.games:
                raise texts.one_player_file().at("file")
            raise other_files.with_advice(texts.no_games_in_file(), options)
        if isinstance(content, Club):
            findings.club = content
            return
        if isinstance(content, Tournament | list):
            for event in content if isinstance(content, list) else [content]:
                notes += event.notes
                yield from pairings_of(event)
            return
        findings.layout = content.layout
        byes, clashes = 0, RoundClashes(notes)
        for sheet, pairings in content.sheets or [("", content.pairings)]:
            if sheet:
                on_sheet(sheet)
            for pairing in pairings:
                if not pairing.black:
                    byes += 1
                    continue
                if clashes.left:
                    clashes.see(pairing)
                yield pairing
        if byes:
            notes.append(texts.byes_left_out(count=byes))


def _watched(records: Iterable[EventGame], watch: RoundClashes) -> Iterator[EventGame]:
    for record in records:
        if watch.left:
            watch.see(record.pairing)
        yield record


@contextmanager
def _content(source: Source | GivenRows, options: ReadOptions, ledger: Ledger) -> Iterator[Content]:
    if isinstance(source, GivenRows):
        with ledger.blaming_any_cut():
            yield from_given_rows(source, options, ledger)
        return
    with opened(source) as file, ExitStack() as stack, ledger.blaming_any_cut():
        unpacked = contents(file, stack, ledger.notes, options.encoding)
        if isinstance(unpacked, Phrase):
            raise other_files.with_advice(texts.file_is_other(unpacked), options)
        if isinstance(unpacked, list):
            content = from_sheets([sheet for sheet in unpacked if sheet.rows], options, ledger)
        else:
            content = from_text(unpacked, options, ledger)
        if content[0] not in (Format.RESULTS_SHEET, Format.GAME_SHEET):
            ledger.table = None
            if options.only:
                raise sheet_texts.only_needs_sheet().at("only")
        yield content
