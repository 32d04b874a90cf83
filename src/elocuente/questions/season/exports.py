"""What a season saves: its record, with sheets of what that comes to, or one page."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from elocuente.core.games import Card, Kind, Squad
from elocuente.core.reasons import N_, InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import read_file
from elocuente.formats.seasons.record.writer import record_header, record_rows
from elocuente.questions.parts import warnings
from elocuente.questions.season import tables, texts
from elocuente.questions.season.layout import blocks
from elocuente.questions.season.result import SeasonResult, SquadResult
from elocuente.questions.shared.event_layout import games_table
from elocuente.render.document import Block, Heading
from elocuente.render.html import as_html, page_mark
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.sheets import Sheet, SheetValue
from elocuente.render.wording import RATES, word_note

_Saved = SeasonResult | SquadResult
_PAGE_KIND = "season"
_K_FACTS = ("k", "games", "peak")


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
        for own in player.rates.values():
            who = player.name, say(RATES[own.rate])
            figures = own.rating, own.k, own.game_count, own.change, own.points, own.performance
            first = tables.first_rating_text(own, say) or None
            players.append([*who, *figures, own.live_rating, own.next_rating, own.peak, first])
            lists += (
                [*who, e.month, e.rating, e.k, e.game_count, e.change, e.published, e.calculated]
                for e in own.lists
            )
            for each in own.tournaments:
                scores = [row.score or 0 for row in each.games if row.counted]
                when = each.date, each.name, each.list, say("yes") if each.list_guessed else None
                score = each.change, sum(scores), each.performance.fide
                events.append([*who, *when, each.rating, each.k, len(scores), *score])
    record = list(record_rows((each._card for each in _players(result)), say.language))
    notes = [(each.article, word_note(each, say)) for each in (*result.steps, *result.notes)]
    rows: list[Sequence[Sequence[SheetValue]]] = [record, players, lists, events, notes]
    return [sheet._replace(rows=own) for sheet, own in zip(_blank_sheets(say), rows, strict=True)]


def _page(result: _Saved, say: Words) -> bytes:
    page: list[Block] = [*warnings(result.notes, say), *blocks(result, say)]
    if isinstance(result, SquadResult):
        title = say("The squad's season")
        page += (block for each in result.players for block in blocks(each, say))
    else:
        title = result.name or say("My season")
        page += _games(result, say)
    return as_html(title, page, say, kind=_PAGE_KIND)


def _games(result: SeasonResult, say: Words) -> Iterator[Block]:
    if events := [each for own in result.rates.values() for each in own.tournaments]:
        yield Heading(say("Games"))
    for each in events:
        yield games_table(each, say, " · ".join(filter(None, (say.date(each.date), each.name))))


def _check_kept(result: _Saved, path: str) -> None:
    try:
        _, saved = read_file(path, ReadOptions(by_list=True))
    except InputError:
        raise texts.record_would_lose(path=path).at("output") from None
    before = saved.cards if isinstance(saved, Squad) else [saved] if isinstance(saved, Card) else []
    if Counter(_facts(before)) - Counter(_facts(each._card for each in _players(result))):
        raise texts.record_would_lose(path=path).at("output")


def _facts(cards: Iterable[Card]) -> Iterator[object]:
    """What only the user could give again. An open game, and a fact's value, may be replaced."""
    for card in cards:
        yield from (*card.listings, *card.aliases, *["born"] * bool(card.born))
        for opening in card.openings:
            facts = opening._asdict().items()
            yield from (fact for fact, value in facts if fact in _K_FACTS and value is not None)
        for event in card.events:
            games = (game for game in event.games if game.kind is not Kind.OPEN)
            yield from ((event.rate, game.date, game.opponent, game.score) for game in games)
            yield from [(event.start, event.listed)] if event.listed else ()


EXPORTS = Exports(
    help=N_(
        "Also save it: as .csv, the record that reads back; as .xlsx, with tables; or as .html."
    ),
    sheets=_sheets,
    known_sheets=_blank_sheets,
    page=_page,
    page_marks=(page_mark(_PAGE_KIND),),
    check_kept=_check_kept,
)
