"""A FIDE calculation page, as the text that a browser copies or as the rows of the saved page.

Browsers break its rows in different places and drop empty cells, and messengers turn tabs into
spaces. So each line is matched by the shape of its end, and every event is checked against the
totals that the page prints.
"""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import pairwise

from elocuente.core import fields
from elocuente.core.games import Card, Event, Game, Rate, Score, points_of
from elocuente.core.months import Month
from elocuente.core.reasons import error, located, warning
from elocuente.core.text import clean_name, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.typed.dates import known_date, known_month, parse_date
from elocuente.formats.typed.games import check_game_count
from elocuente.formats.typed.titles import best_title, known_title
from elocuente.formats.typed.values import known_rate, parse_k, parse_rating


@warning("""The page's total change is {printed:+}, but the events pasted add up to {pasted:+}. Some
    may be missing: copy the whole page.""")
def page_incomplete(printed: Decimal | int, pasted: Decimal | int) -> None: ...


@error("""The event's summary (games: {expected}) does not match the rows below it (read: {found}).
    Copy the whole page again.""")
def page_cut(expected: int, found: int) -> None: ...


_DECIMAL = r"[-+]?\d{1,4}\.\d\d?"
_HEADER = re.compile(r"^[^\S\n]*Rc[^\S\n]+Ro\b", re.MULTILINE)
_RATE = re.compile(r"(Standard|Rapid|Blitz) Ratings?\b(?: (\w+ \d{4})\b)?", re.IGNORECASE)
_DATES = re.compile(r"(\d{4}-\d\d-\d\d)(?: (\d{4}-\d\d-\d\d))?$")
_TOTAL = re.compile(rf"Total change: ?({_DECIMAL})")
_SUMMARY = re.compile(
    rf"\d+ (?P<rating>\d+) (?P<points>{_DECIMAL}) (?P<games>\d{{1,4}}) {_DECIMAL}"
    rf"(?: (?P<k>\d{{1,3}}) (?P<change>{_DECIMAL})| (?P<performance>-?\d{{1,4}})(?: .*)?)?"
)
_GAME = re.compile(
    rf"(?P<before>.*? )?(?P<opponent>\d{{1,4}}) ?(?P<star>\*)? (?:(?P<federation>[A-Z]{{3}}) )?"
    rf"(?P<score>[01]\.[05]0?) 1 {_DECIMAL}(?: \d{{1,3}})? (?P<change>{_DECIMAL})"
)
_LONGEST_ROW = 300

_Line = tuple[int, str]


def is_fide_page(text: str) -> bool:
    return _HEADER.search(text) is not None


def read_fide_page(numbered: Iterable[_Line]) -> Card:
    lines = [
        (number, clean_name(line[:_LONGEST_ROW].replace("−", "-")))
        for number, line in numbered
        if line.strip()
    ]
    headers = [index for index, (_, line) in enumerate(lines) if _HEADER.match(line)]
    check_game_count(len(headers))
    events = []
    rate = listed = None
    for last, (start, end) in zip([0, *headers], pairwise([*headers, len(lines)]), strict=False):
        above = [line for _, line in lines[last:start]]
        for line in above:
            if stated := _RATE.match(line):
                rate, listed = known_rate(stated[1]), known_month(stated[2] or "")
        with located(line=lines[start][0]):
            events.append(_event(above[-2:], lines[start + 1 : end], rate, listed))

    notes = []
    totals = [Decimal(total) for _, line in lines for total in _TOTAL.findall(line)]
    pasted = sum(event.printed_change or Decimal(0) for event in events)
    if totals and sum(totals) != pasted:
        notes.append(page_incomplete(printed=sum(totals), pasted=pasted))
    unrated = all(event.rating is None for event in events)
    return Card(tuple(events), unrated=unrated, notes=tuple(notes))


def _event(
    above: Sequence[str], lines: Sequence[_Line], rate: Rate | None, listed: Month | None
) -> Event:
    summary = _SUMMARY.fullmatch(lines[0][1]) if lines else None
    if summary is None:
        raise format_texts.page_row_unreadable(value=quoted(lines[0][1] if lines else ""))
    rated = summary["rating"].strip("0") != ""
    games = []
    for (_, previous), (number, line) in pairwise(lines):
        if row := _GAME.fullmatch(line):
            with located(line=number):
                games.append(_game(row, previous, rated=rated))
    points = points_of(games)
    if len(games) != int(summary["games"]) or points != Decimal(summary["points"]) * 100:
        raise page_cut(found=len(games), expected=int(summary["games"]))

    dates = _DATES.search(above[-1]) if above else None
    name = above[0] if dates and len(above) == 2 and not _TOTAL.match(above[0]) else None
    return Event(
        tuple(games),
        name=name,
        start=parse_date(dates[1]) if dates else None,
        end=known_date(dates[2]) if dates and dates[2] else None,
        listed=listed,
        rate=rate,
        rating=parse_rating(summary["rating"]) if rated else None,
        k=parse_k(summary["k"]) if rated and summary["k"] else None,
        printed_change=Decimal(summary["change"]) if rated and summary["change"] else None,
        printed_performance=int(summary["performance"]) if summary["performance"] else None,
    )


def _game(row: re.Match[str], line_above: str, *, rated: bool) -> Game:
    words = (row["before"] or "").split()
    titles = []
    while words and words[-1].islower() and known_title(words[-1]):
        titles.append(words.pop())
    if row["score"].startswith("1.5"):
        raise format_texts.page_row_unreadable(value=quoted(row[0]))
    return Game(
        parse_rating(row["opponent"], fields.OPPONENT) if int(row["opponent"]) else None,
        Score(int(Decimal(row["score"]) * 100)),
        name=" ".join(words) or (line_above if re.search(r"^\D", line_above) else None),
        title=best_title(*titles),
        federation=row["federation"],
        starred=row["star"] is not None,
        printed_change=Decimal(row["change"]) if rated else None,
    )
