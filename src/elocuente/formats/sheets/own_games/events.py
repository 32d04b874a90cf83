"""The events of a sheet of one player's games, from what each row says of its own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar

from elocuente.core import fields
from elocuente.core.games import Event, Game, KFactor, Rate
from elocuente.core.months import Month
from elocuente.core.reasons import Field, Note
from elocuente.formats import texts as format_texts
from elocuente.formats.bad_rows import BadRows
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.own_games.columns import ColumnIndexes
from elocuente.formats.sheets.results.values import parse_listed_rate
from elocuente.formats.typed import values as typed
from elocuente.formats.typed.dates import (
    known_date,
    known_month,
    parse_cell_date,
    parse_month,
    time_of_day,
)
from elocuente.formats.typed.time_controls import online_site, series_of
from elocuente.systems.fide.lists import game_months

_Fact = TypeVar("_Fact")


class OwnRow(NamedTuple):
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
    series: str | None  # if it was played online


def with_facts(
    row: Row, event: str, game: Game, columns: ColumnIndexes, options: ReadOptions
) -> OwnRow:
    read_rating = typed.parse_any_rating if options.any_scale else typed.parse_rating
    # Where the lists are not followed, a column with one of these names may mean anything.
    read_end = parse_cell_date if options.by_list else known_date
    read_month = partial(parse_month, field="list") if options.by_list else known_month
    own, k, rate, end, listed = (
        row.cell(columns[each]) for each in ("own_rating", "k", "rate", "end", "list")
    )
    unrated = bool(own) and typed.means_unrated(own)
    site = online_site(row.cell(columns["site"]))
    if site and options.by_list:
        clocks = (time_of_day(row.cell(columns[each])) for each in ("time", "date"))
        game = replace(game, time=next((each for each in clocks if each is not None), None))
    return OwnRow(
        row.line,
        event,
        game,
        read_rating(own, fields.OWN_RATING) if own and not unrated else None,
        unrated,
        typed.parse_k(k) if k else None,
        parse_listed_rate(rate, in_seconds=bool(site) and not re.match(r"\d\d?\b", rate)),
        read_end(end, options.date_order) if end else None,
        read_month(listed) if listed else None,
        site and series_of(site, event, rate),
    )


def events_of(rows: Sequence[OwnRow], notes: list[Note], options: ReadOptions) -> Iterator[Event]:
    """Yield one for each name and rate of play, and for a season one for each site's rating."""
    named: dict[str, list[OwnRow]] = {}
    online: dict[str, list[OwnRow]] = {}
    for row in rows:
        if row.series and options.by_list:
            online.setdefault(row.series, []).append(row)
        else:
            named.setdefault(row.event, []).append(row)
    if options.for_fide and not options.by_list:
        sites = {row.series.rpartition(" ")[0]: None for row in rows if row.series}
        notes += map(format_texts.ratings_online, sites)
    for group in named.values():
        yield from (_event(some, notes) for some in _by_rate(group))
    for series, group in online.items():
        games = [replace(row.game, own_rating=row.rating) for row in _in_order(group)]
        if all(game.time is not None for game in games):
            games.sort(key=lambda game: (game.date or date.max, game.time))
        yield Event(tuple(games), start=games[0].date, end=games[-1].date, series=series)


def _in_order(rows: Sequence[OwnRow]) -> list[OwnRow]:
    """A log of online games has a new rating in every row, and often the newest first."""
    newest_first = (rows[0].game.date or date.min) > (rows[-1].game.date or date.max)
    return sorted(rows[:: -1 if newest_first else 1], key=lambda row: row.game.date or date.max)


def constant(field: Field, values: Sequence[tuple[int, _Fact | None]]) -> _Fact | None:
    """The one value that an event's rows show."""
    shown = [(line, value) for line, value in values if value is not None]
    with BadRows() as bad:
        for line, value in shown:
            if value != shown[0][1]:
                first, other = (str(e) if isinstance(e, Month) else e for e in (shown[0][1], value))
                bad.add(texts.varies_within_event(field, first=first, value=other), line)
    return shown[0][1] if shown else None


def _by_rate(rows: Sequence[OwnRow]) -> list[list[OwnRow]]:
    """A row that shows no rate has that of the row above, or with no event's name, of its day."""
    rate = next((row.rate for row in rows if row.rate and row.event), None)
    groups: dict[Rate | None, list[OwnRow]] = {}
    day = None
    for row in rows:
        if not row.event and row.game.date not in (None, day):
            rate, day = None, row.game.date
        rate = row.rate or rate
        groups.setdefault(rate, []).append(row)
    return list(groups.values())


def _event(rows: Sequence[OwnRow], notes: list[Note]) -> Event:
    """Where the rating, K or list may change within it, each game keeps its own."""
    event = Event(
        tuple(row.game for row in rows),
        name=rows[0].event or None,
        start=min((row.game.date for row in rows if row.game.date), default=None),
        rate=constant(fields.RATE, [(row.line, row.rate) for row in rows]),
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
        constant(fields.OWN_RATING, [(row.line, row.rating) for row in rows])
    k = constant(fields.K, [(row.line, row.k) for row in rows])
    listed = next(iter(lists), None)
    return replace(event, rating=rating, k=k, listed=listed, unrated=unrated and rating is None)
