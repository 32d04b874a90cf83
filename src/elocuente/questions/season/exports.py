"""What a season saves: its record with sheets of its figures, or one HTML page."""

from collections.abc import Iterator, Sequence

from elocuente.core.reasons import N_, InputError, Note, warnings_apart
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import read_file
from elocuente.formats.sheets.record import RecordSheet
from elocuente.questions.parts import warnings
from elocuente.questions.season import tables, texts
from elocuente.questions.season.layout import blocks
from elocuente.questions.season.result import SeasonResult, SquadResult
from elocuente.questions.shared.event_result import games_table
from elocuente.records.merging import holds
from elocuente.records.record import PlayerRecord
from elocuente.records.sheet import is_record_heading, read_records, record_header, record_rows
from elocuente.render.document import Block, Heading
from elocuente.render.html import as_html, page_mark
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.sheets import Sheet, SheetValue, as_csv
from elocuente.render.wording import RATES, word_note

_Saved = SeasonResult | SquadResult
_PAGE_KIND = "season"


def _players(result: _Saved) -> Sequence[SeasonResult]:
    return result.players if isinstance(result, SquadResult) else [result]


def _blank_sheets(say: Words) -> list[Sheet]:
    who, figures = (say("Player"), say("Rate of play")), (say("Rating"), "K", say("Games"))
    score = say("Change"), say("Points"), say("Performance")
    summary = say("Live rating"), say("Next list"), say("Peak"), say("First rating")
    origin = say("Published"), say("Calculated")
    event = say("Date"), say("Tournament"), say("List"), say("List guessed")
    return [
        Sheet(say("Record"), record_header(say.language)),
        Sheet(say("Players"), [*who, *figures, *score, *summary]),
        Sheet(say("Lists"), [*who, say("List"), *figures, say("Change"), *origin]),
        Sheet(say("Tournaments"), [*who, *event, *figures, *score]),
        Sheet(say("Notes"), [say("Article"), say("Note")]),
    ]


def _sheets(result: _Saved, say: Words) -> list[Sheet]:
    players: list[Sequence[SheetValue]] = []
    lists: list[Sequence[SheetValue]] = []
    events: list[Sequence[SheetValue]] = []
    for player in _players(result):
        for season in player.rates.values():
            who = player.name, say(RATES[season.rate])
            figures = season.rating, season.k, season.game_count
            totals = season.change, season.points, season.performance
            outlook = season.live_rating, season.next_rating, season.peak
            first = tables.first_rating_text(season, say) or None
            players.append([*who, *figures, *totals, *outlook, first])
            lists += (
                [*who, e.month, e.rating, e.k, e.game_count, e.change, e.published, e.calculated]
                for e in season.lists
            )
            for event in season.tournaments:
                scores = [game.score or 0 for game in event.games if game.counted]
                when = (
                    event.date,
                    event.name,
                    event.list,
                    say("yes") if event.list_guessed else None,
                )
                score = event.change, sum(scores), event.performance.fide
                events.append([*who, *when, event.rating, event.k, len(scores), *score])
    for player in _players(result):
        for series in player.series:
            row: list[SheetValue] = [player.name, series._label, series.rating, None]
            row += series.game_count, series.change, series.points, series.performance
            players.append([*row, None, None, series.peak, None])
    record = list(record_rows(result._records, say.language))
    notes = [(each.article, word_note(each, say)) for each in (*result.steps, *result.notes)]
    rows: list[Sequence[Sequence[SheetValue]]] = [record, players, lists, events, notes]
    return [
        sheet._replace(rows=filled) for sheet, filled in zip(_blank_sheets(say), rows, strict=True)
    ]


def backup(records: Sequence[PlayerRecord], say: Words) -> bytes:
    """Return the records as CSV. Nothing is calculated, so even an incomplete season is saved."""
    rows = list(record_rows(records, say.language))
    return as_csv(Sheet("", record_header(say.language), rows), say)


def _page(result: _Saved, say: Words) -> bytes:
    page: list[Block] = [*warnings(result.notes, say), *blocks(result, say)]
    if isinstance(result, SquadResult):
        title = say("The squad's season")
        page += (block for each in result.players for block in blocks(each, say))
    else:
        title = result.name or say("My season")
        page += _game_tables(result, say)
    return as_html(title, page, say, kind=_PAGE_KIND)


def _game_tables(result: SeasonResult, say: Words) -> Iterator[Block]:
    if events := [event for season in result.rates.values() for event in season.tournaments]:
        yield Heading(say("Games"))
    for event in events:
        yield games_table(event, say, " · ".join(filter(None, (say.date(event.date), event.name))))


def _check_kept(result: _Saved, path: str) -> None:
    """Refuse to write over a saved record that holds anything that the result lacks."""
    notes: list[Note] = []
    try:
        _, sheet = read_file(path, ReadOptions(for_record=True))
        saved = read_records(sheet, None, notes) if isinstance(sheet, RecordSheet) else []
        is_kept = all(any(holds(e, old, result._settled) for e in result._records) for old in saved)
    except InputError:
        is_kept = False
    if not is_kept or warnings_apart(notes)[0]:
        raise texts.record_would_lose(path=path).at("output")


EXPORTS = Exports(
    help=N_(
        "Also save it: as .csv, the record that reads back; as .xlsx, with tables; or as .html."
    ),
    sheets=_sheets,
    known_sheets=_blank_sheets,
    varies=is_record_heading,
    page=_page,
    page_marks=(page_mark(_PAGE_KIND),),
    check_nothing_lost=_check_kept,
)
