"""The events of a sheet of one player's games, from what each row says of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar

from elocuente.core import fields
from elocuente.core.games import Event, Game, KFactor, Rate
from elocuente.core.months import Month
from elocuente.core.reasons import Field, Note
from elocuente.formats.bad_rows import BadRows
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.own_games.columns import ColumnIndexes
from elocuente.formats.sheets.results.values import parse_listed_rate
from elocuente.formats.typed import values as typed
from elocuente.formats.typed.dates import known_date, known_month, parse_cell_date, parse_month
from elocuente.systems.fide.lists import game_groups, is_long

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
    return OwnRow(
        row.line,
        event,
        game,
        read_rating(own, fields.OWN_RATING) if own and not unrated else None,
        unrated,
        typed.parse_k(k) if k else None,
        parse_listed_rate(rate),
        read_end(end, options.date_order) if end else None,
        read_month(listed) if listed else None,
    )


def events_of(rows: Sequence[OwnRow], notes: list[Note], *, by_list: bool) -> Iterator[Event]:
    """One for each name. `by_list` cuts those further, into the parts that FIDE rates together."""
    named: dict[str, list[OwnRow]] = {}
    for row in rows:
        named.setdefault(row.event, []).append(row)
    for group in named.values():
        if by_list:
            yield from (each for some in _apart(group, "rate") for each in _parts(some, notes))
        else:
            yield _event(group, notes)


def constant(field: Field, values: Sequence[tuple[int, _Fact | None]]) -> _Fact | None:
    """The one value that an event's rows show."""
    shown = [(line, value) for line, value in values if value is not None]
    with BadRows() as bad:
        for line, value in shown:
            if value != shown[0][1]:
                first, other = (str(e) if isinstance(e, Month) else e for e in (shown[0][1], value))
                bad.add(texts.varies_within_event(field, first=first, value=other), line)
    return shown[0][1] if shown else None


def _parts(rows: Sequence[OwnRow], notes: list[Note]) -> Iterator[Event]:
    rate = constant(fields.RATE, [(row.line, row.rate) for row in rows])
    groups = game_groups([row.game.date for row in rows])
    months = (
        {rows[place].rating for place in places} - {None} for places, monthly in groups if monthly
    )
    if any(len(ratings) > 1 for ratings in months):
        earliest = min(
            (row for row in rows if row.rating), key=lambda row: row.game.date or date.max
        )
        notes.append(texts.running_rating_unused(line=earliest.line))
        rows = [row if row is earliest else row._replace(rating=None) for row in rows]
    for places, monthly in groups:
        for some in _apart([rows[place] for place in places], "listed"):
            event = replace(_event(some, notes), rate=rate, monthly=monthly)
            if monthly and (event.end is None or is_long(event.start, event.end)):
                days = (game.date for game in event.games if game.date)
                event = replace(event, end=max(days, default=None))
            yield event


def _apart(rows: Sequence[OwnRow], fact: str) -> list[list[OwnRow]]:
    """The rows with each value of a fact. One that shows none has that of the row above."""
    # With no event's name, only its day ties a game to the rate of the one above.
    by_day = fact == "rate" and not rows[0].event
    value = None if by_day else next(filter(None, (getattr(row, fact) for row in rows)), None)
    groups: dict[object, list[OwnRow]] = {}
    day = None
    for row in rows:
        if by_day and row.game.date not in (None, day):
            value, day = None, row.game.date
        value = getattr(row, fact) or value
        groups.setdefault(value, []).append(row)
    return list(groups.values())


def _event(rows: Sequence[OwnRow], notes: list[Note]) -> Event:
    name, rated = rows[0].event or None, [row for row in rows if row.rating is not None]
    if name is None and len({row.rating for row in rated}) > 1:
        # A log of online games has a new rating in every row, and often the newest first.
        newest_first = (rated[0].game.date or date.min) > (rated[-1].game.date or date.max)
        ordered = rated[::-1] if newest_first else rated
        rating = min(ordered, key=lambda row: row.game.date or date.max).rating
        notes.append(texts.own_rating_varies(rating=rating or 0))
    else:
        rating = constant(fields.OWN_RATING, [(row.line, row.rating) for row in rows])
    lists = {row.listed for row in rows if row.listed}
    return Event(
        tuple(row.game for row in rows),
        name=name,
        start=min((row.game.date for row in rows if row.game.date), default=None),
        rate=constant(fields.RATE, [(row.line, row.rate) for row in rows]),
        rating=rating,
        k=constant(fields.K, [(row.line, row.k) for row in rows]),
        end=max((row.end for row in rows if row.end), default=None),
        listed=lists.pop() if len(lists) == 1 else None,
        unrated=rating is None and any(row.unrated for row in rows),
    )
