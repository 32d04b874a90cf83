"""One player's events, from a sheet with a row for each game."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from elocuente.core import fields
from elocuente.core.games import Event, Game, KFactor, PlayerCard, Rate, RoundKind, Score
from elocuente.core.months import Month
from elocuente.core.reasons import Field, Note
from elocuente.core.text import clean_name, folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats import words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import BadRows, Ledger, RowKind
from elocuente.formats.sheets import cells, texts
from elocuente.formats.sheets.cells import RawRow, Row, filled_rows
from elocuente.formats.sheets.columns import Table
from elocuente.formats.sheets.details import mark_reader
from elocuente.formats.sheets.own_games.columns import ColumnIndexes, find_columns
from elocuente.formats.sheets.results.values import parse_listed_rate
from elocuente.formats.sheets.sections import section_of
from elocuente.formats.typed import values as typed
from elocuente.formats.typed.dates import (
    known_date,
    known_month,
    looks_like_date,
    parse_cell_date,
    parse_month,
    settle_order,
    time_of_day,
)
from elocuente.formats.typed.games import MOST_GAMES, check_game_count, parse_game
from elocuente.formats.typed.time_controls import online_site, series_of
from elocuente.formats.typed.titles import parse_title
from elocuente.systems.fide.lists import game_months

_ENGLISH_SIDES = {"white": True, "w": True, "black": False}
_SPANISH_SIDES = {"blancas": True, "negras": False, "n": False}
_HALF_AS_DATE = re.compile(
    r"0?1[- ]feb\.?|0?2[- ](jan|ene)\.?|\d{4}-(01-02|02-01)( 00:00:00)?|(0?1/0?2|0?2/0?1)/\d{2,4}"
)
_WHITE_SCORES = {"1-0": Score.WIN, "0-1": Score.LOSS}

_Fact = TypeVar("_Fact")


class _GameRow(NamedTuple):
    """A game, with what its row says of the event."""

    line: int
    event: str
    game: Game
    rating: float | None
    unrated: bool
    k: KFactor | None
    rate: Rate | None
    end: date | None
    listed: Month | None
    series: str | None  # the site's rating, if the game was played online


def read_game_sheet(all_rows: Iterable[RawRow], table: Table, ledger: Ledger) -> PlayerCard:
    """Read all of a sheet's rows into the player's events, accounting for each in the ledger."""
    ledger.table, options = table, table.options
    columns = find_columns(table)
    header = Row(0, [*table.header.cells, *[""] * table.width][: table.width])
    rows = list(islice(filled_rows(table.body(all_rows, ledger.notes)), MOST_GAMES + 1))
    check_game_count(len(rows))
    ledger.notes += table.notes()
    mark_of, ids = mark_reader(table), dict[str, int]()
    dates = [row.cell(columns["date"]) or row.text for row in rows]
    dates += [row.cell(columns["end"]) for row in rows if options.for_record]
    options = options._replace(date_order=options.date_order or settle_order(dates))
    sides = _colour_words({folded(row.cell(columns["colour"])) for row in rows})
    letters = typed.result_letters(row.cell(columns["result"]) for row in rows)
    letters |= {
        code: score for column in table.having("result") for code, score in column.results.items()
    }
    # Above a dated row, a date alone is a round that is not yet paired.
    undated_below = (row for row, below in pairwise(rows) if not below.cell(columns["date"]))
    may_head = {id(row) for row in undated_below if row.filled_count == 1}
    event, spellings, day = "", {"": ""}, None

    def read(row: Row) -> _GameRow | RowKind:
        nonlocal event, day
        if row.cells == table.header.cells or isinstance(row.cells, cells.ProseCells):
            return RowKind.HEADING
        if id(row) in may_head and (section := section_of(row.text, options.date_order)):
            day = section.date
            return RowKind.HEADING
        if _is_remark(row, columns):
            return RowKind.OMISSION
        if not table.is_ragged:
            cells.check_width(row, header)
        if (id_ := row.cell(columns["id"])) and ids.setdefault(id_, row.line) != row.line:
            ledger.notes.append(format_texts.game_given_twice(row.line, ids[id_]))
            return RowKind.HEADING
        # People name an event on its first row only.
        written = row.cell(columns["event"])
        event = spellings.setdefault(cells.heading(normalize("NFKC", written)), written) or event
        row = Row(row.line, [*map(cells.plain_number, row.cells)])
        result = result_cell(row, columns["result"], ledger.notes)
        game = _game(row, letters.get(folded(result), result), columns, sides, options)
        mark = mark_of and mark_of([*row.cells, *[""] * table.width])
        if mark and mark is not RoundKind.OPEN and game.kind is RoundKind.PLAYED:
            game = replace(game, kind=mark)
        if cell := row.cell(columns["date"]):
            game, day = replace(game, date=parse_cell_date(cell, options.date_order)), None
        return _with_event_facts(row, event, replace(game, date=game.date or day), columns, options)

    needed = max(columns["opponent_rating"] or 0, columns["result"] or 0) + 1
    entries = list(ledger.entries(rows, read, needed))
    return PlayerCard(tuple(_events_of(entries, ledger.notes, options)))


def _colour_words(written: set[str]) -> dict[str, bool]:
    """Return whether each word means White. B is Black or blancas, as the other words tell."""
    english, spanish = (bool(written & each.keys()) for each in (_ENGLISH_SIDES, _SPANISH_SIDES))
    return _ENGLISH_SIDES | _SPANISH_SIDES | ({"b": spanish} if english != spanish else {})


def _is_remark(row: Row, columns: ColumnIndexes) -> bool:
    """Tell whether a row is a total, a comment, a rule or a line of prose, and so no game."""
    filled = [cell for cell in row.cells if cell]
    if not filled or cells.is_total(filled[0]) or filled[0].startswith(("#", "```")):
        return True
    if len(filled) > 2 and all(re.fullmatch(r"[-:]+|[(\[].*[)\]]", cell) for cell in filled):
        return True  # a rule under the header, or a row of units
    return len(filled) == 1 and len(filled[0].split()) > 2 and not row.cell(columns["result"])


def result_cell(row: Row, column: int | None, notes: list[Note]) -> str:
    """Return a row's result, restoring a ½ that became a date, and refusing any other date.

    A spreadsheet takes 1/2 for 1 February or 2 January, and 1-0 for January 2000.
    """
    result = row.cell(column)
    if len(result) < len("1-feb") or not looks_like_date(result):
        return result
    if not _HALF_AS_DATE.fullmatch(folded(result)):
        raise texts.result_became_date(value=quoted(result)).at("result")
    notes.append(texts.result_was_date(line=row.line, value=quoted(result)))
    return "½"


def _game(
    row: Row, result: str, columns: ColumnIndexes, sides: dict[str, bool], options: ReadOptions
) -> Game:
    opponent, name = row.cell(columns["opponent_rating"]), row.cell(columns["name"])
    if len(name) > 1 and words.is_nobody(name) and not opponent.strip("0-"):
        opponent = name
    white = sides.get(folded(row.cell(columns["colour"])))
    score = _WHITE_SCORES.get(folded(result).replace(" ", ""))
    if score is not None and white is not None:
        result = (score if white else score.reverse).name
    game = parse_game(opponent, result or None, any_scale=options.any_scale)
    unplayed = game.kind is RoundKind.NO_RESULT and columns["result"] is not None
    number = re.fullmatch(r"(\d{1,4})(\.0*)?", row.cell(columns["round"]))
    return replace(
        game,
        kind=RoundKind.OPEN if unplayed else game.kind,
        paired=game.paired and not (unplayed and not opponent and not name),
        name=clean_name(name) or None,
        title=parse_title(row.cell(columns["title"])),
        federation=row.cell(columns["federation"]).upper() or None,
        round=int(number[1]) if number else None,
        white=white,
    )


def _with_event_facts(
    row: Row, event: str, game: Game, columns: ColumnIndexes, options: ReadOptions
) -> _GameRow:
    read_rating = typed.parse_any_rating if options.any_scale else typed.parse_rating
    # Where the lists are not followed, a column with one of these names may mean anything.
    read_end = parse_cell_date if options.for_record else known_date
    read_month = partial(parse_month, field="list") if options.for_record else known_month
    own_rating, k, rate, end, listed = (
        row.cell(columns[each]) for each in ("own_rating", "k", "rate", "end", "list")
    )
    unrated = bool(own_rating) and typed.means_unrated(own_rating)
    site = online_site(row.cell(columns["site"]))
    if site and options.for_record:
        clocks = (time_of_day(row.cell(columns[each])) for each in ("time", "date"))
        game = replace(game, time=next((each for each in clocks if each is not None), None))
    return _GameRow(
        row.line,
        event,
        game,
        read_rating(own_rating, fields.OWN_RATING) if own_rating and not unrated else None,
        unrated,
        typed.parse_k(k) if k else None,
        parse_listed_rate(rate, in_seconds=bool(site) and not re.match(r"\d\d?\b", rate)),
        read_end(end, options.date_order) if end else None,
        read_month(listed) if listed else None,
        site and series_of(site, event, rate),
    )


def _events_of(
    rows: Sequence[_GameRow], notes: list[Note], options: ReadOptions
) -> Iterator[Event]:
    """Yield an event for each name and rate of play, and in a season for each online rating."""
    named: dict[str, list[_GameRow]] = {}
    online: dict[str, list[_GameRow]] = {}
    for row in rows:
        if row.series and options.for_record:
            online.setdefault(row.series, []).append(row)
        else:
            named.setdefault(row.event, []).append(row)
    if options.for_fide and not options.for_record:
        sites = {row.series.rpartition(" ")[0]: None for row in rows if row.series}
        notes += map(format_texts.ratings_online, sites)
    for group in named.values():
        yield from (_event(same_rate, notes) for same_rate in _by_rate(group))
    for series, group in online.items():
        games = [replace(row.game, own_rating=row.rating) for row in _in_order(group)]
        if all(game.time is not None for game in games):
            games.sort(key=lambda game: (game.date or date.max, game.time))
        yield Event(tuple(games), start=games[0].date, end=games[-1].date, series=series)


def _in_order(rows: Sequence[_GameRow]) -> list[_GameRow]:
    """Sort rows by date. A log of online games often has the newest first, within a day too."""
    newest_first = (rows[0].game.date or date.min) > (rows[-1].game.date or date.max)
    return sorted(rows[:: -1 if newest_first else 1], key=lambda row: row.game.date or date.max)


def _single_value(field: Field, values: Sequence[tuple[int, _Fact | None]]) -> _Fact | None:
    """Return the one value that an event's rows show. Refuse any row that shows another."""
    shown = [(line, value) for line, value in values if value is not None]
    with BadRows() as bad:
        for line, value in shown:
            if value != shown[0][1]:
                first, other = (
                    str(fact) if isinstance(fact, Month) else fact for fact in (shown[0][1], value)
                )
                bad.add(texts.varies_within_event(field, first=first, value=other), line)
    return shown[0][1] if shown else None


def _by_rate(rows: Sequence[_GameRow]) -> list[list[_GameRow]]:
    """Group an event's rows by rate of play.

    A row that shows no rate takes that of the row above. Where the event has no name, this holds
    only within one day.
    """
    rate = next((row.rate for row in rows if row.rate and row.event), None)
    groups: dict[Rate | None, list[_GameRow]] = {}
    day = None
    for row in rows:
        if not row.event and row.game.date not in (None, day):
            rate, day = None, row.game.date
        rate = row.rate or rate
        groups.setdefault(rate, []).append(row)
    return list(groups.values())


def _event(rows: Sequence[_GameRow], notes: list[Note]) -> Event:
    """Make an event of its rows. If the rating, K or list may change, each game keeps its own."""
    event = Event(
        tuple(row.game for row in rows),
        name=rows[0].event or None,
        start=min((row.game.date for row in rows if row.game.date), default=None),
        rate=_single_value(fields.RATE, [(row.line, row.rate) for row in rows]),
        end=max((row.end for row in rows if row.end), default=None),
    )
    ordered = _in_order(rows)
    rating = next((row.rating for row in ordered if row.rating is not None), None)
    unrated = next((row.unrated for row in ordered if row.unrated or row.rating), False)
    lists, months = {row.listed for row in rows if row.listed}, game_months(event)
    if months[0] or len(lists) > 1:
        games: list[Game] = []
        above = None
        for row, month in zip(rows, months, strict=True):
            listed = row.listed or (games[-1].listed if games and month == above else None)
            games.append(replace(row.game, own_rating=row.rating, k=row.k, listed=listed))
            above = month
        event = replace(event, games=tuple(games), unrated=unrated)
        return replace(event, rating=ordered[0].rating, k=ordered[0].k)
    if event.name is None and len({row.rating for row in rows} - {None}) > 1:
        notes.append(texts.own_rating_varies(rating=rating or 0))
    else:
        _single_value(fields.OWN_RATING, [(row.line, row.rating) for row in rows])
    k = _single_value(fields.K, [(row.line, row.k) for row in rows])
    listed = next(iter(lists), None)
    return replace(event, rating=rating, k=k, listed=listed, unrated=unrated and rating is None)
