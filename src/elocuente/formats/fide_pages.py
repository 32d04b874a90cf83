"""The pages of FIDE's rating site: a player's calculation and profile, and an event's report."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain, islice, pairwise, takewhile

from elocuente.core import fields
from elocuente.core.games import Event, Game, PlayerCard, Rate, RoundKind, Score, Status, points_of
from elocuente.core.months import Month
from elocuente.core.reasons import error, located, warning
from elocuente.core.text import clean_name, folded, quoted
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.sheets import cells
from elocuente.formats.sheets.cells import Row, is_prose
from elocuente.formats.sheets.results import values
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.cards import CardOwner, CardRound, tournament_of_cards
from elocuente.formats.tables.saved_page import marked_white
from elocuente.formats.tables.table import FoundTable, TableReader
from elocuente.formats.typed.dates import known_date, known_month, parse_date, parse_month
from elocuente.formats.typed.games import MOST_GAMES, check_game_count
from elocuente.formats.typed.time_controls import inferred_rate
from elocuente.formats.typed.titles import best_title, known_title
from elocuente.formats.typed.values import (
    decimal_number,
    known_rate,
    listed_rating,
    parse_game_count,
    parse_k,
    parse_rating,
    parse_result,
)


@warning("""The page's total change is {printed:+}, but the events pasted add up to {pasted:+}. Some
    may be missing: copy the whole page.""")
def page_incomplete(printed: Decimal | int, pasted: Decimal | int) -> None: ...


@error("""The event's summary (games: {expected}) does not match the rows below it (read: {found}).
    Copy the whole page again.""")
def page_cut(expected: int, found: int) -> None: ...
@error("""This row has lost its tabs, and some of its cells are empty, so it is not clear which rate
    of play each figure is for. Copy the table from the browser again, or write 0 in those
    cells.""")
def profile_without_tabs() -> None: ...
@error("The table has more than {limit} rows. Give one player's published ratings.")
def profile_too_long(limit: int) -> None: ...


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


def read_fide_page(numbered: Iterable[_Line]) -> PlayerCard:
    """Read a calculation, from the text that a browser copies or the rows of the saved page.

    Browsers break its rows in different places and drop empty cells, and messengers turn tabs into
    spaces. So each line is matched by the shape of its end, and every event is checked against the
    totals that the page prints.
    """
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
    return PlayerCard(tuple(events), unrated=unrated, notes=tuple(notes))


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


# A profile's table has a row for each list, with the rating and games of each rate.
_PROFILE_COLUMNS = cells.synonyms(
    month="period, periodo, mes, list, lista",
    standard="std rating, rating, elo, std, standard rating, elo estandar, estandar",
    standard_games="std gms, gms, games, partidas",
    rapid="rpd, rpd rating, rapid rating, rapid rtng, rapidas",
    rapid_games="rpd gms, rapid gms",
    blitz="blz, blz rating, blitz rating, blitz rtng",
    blitz_games="blz gms, blitz gms",
)
# FIDE's header once a messenger has turned its tabs into spaces.
_FLATTENED = "period std rating std gms rpd rpd gms blz blz gms"
_ORDER = ("month", *(name for rate in Rate for name in (rate.value, f"{rate.value}_games")))


def find_profile(first: Sequence[Row]) -> Row | None:
    """Find the header of a profile's table. A sheet of games may share up to three columns."""
    for row in first:
        columns = cells.find_columns(row.cells, _PROFILE_COLUMNS)
        is_whole = len(columns) >= min(row.filled_count, 4) and "month" in columns
        if (is_whole and not columns.keys().isdisjoint(Rate)) or _is_flattened(row):
            return row
    return None


def read_profile(header: Row, rows: Iterable[Row], ledger: Ledger) -> PlayerCard:
    flattened = _is_flattened(header)
    columns = cells.first_columns(
        map(cells.heading, _ORDER) if flattened else header.cells, _PROFILE_COLUMNS
    )

    def read(row: Row) -> list[Status] | RowKind:
        if row.cells == header.cells:
            return RowKind.HEADING
        if flattened or row.filled_count == 1:
            words = row.text.split()
            if known_month(words[0]) is None or not all(map(str.isdigit, words[1:])):
                return RowKind.OMISSION if re.search(r"\d{4}", row.text) else RowKind.HEADING
            if len(words) not in (1, len(columns)):
                raise profile_without_tabs()
            row = Row(row.line, words)
        cells.check_width(row, Row(0, _ORDER) if flattened else header)
        month = parse_month(row.cell(columns["month"]))
        return [listed(row, rate, month) for rate in Rate if rate in columns]

    def listed(row: Row, rate: Rate, month: Month) -> Status:
        rating = listed_rating(cells.plain_number(row.cell(columns[rate])))
        count = row.cell(columns.get(f"{rate}_games"))
        status = Status(rating, published=True, unrated=rating is None, rate=rate, month=month)
        return status._replace(list_games=parse_game_count(count) if count else None)

    below = cells.rows_below(header, rows, MOST_GAMES)
    if len(below) > MOST_GAMES:
        raise profile_too_long(limit=MOST_GAMES).at("file")
    statuses_by_row = ledger.entries(below, read, 1 if flattened else len(header.cells))
    return PlayerCard((), statuses=tuple(chain.from_iterable(statuses_by_row)))


def profiles_among(lines: Sequence[tuple[int, str]], ledger: Ledger) -> Iterator[Status]:
    """Yield the ratings of any profiles that were pasted into one file with another page."""
    for at, (number, line) in enumerate(lines):
        if "GMS" in line.upper() and (header := find_profile([_pasted_row(number, line)])):
            below = (_pasted_row(*each) for each in islice(lines, at + 1, None) if each[1].strip())
            rows = takewhile(lambda row: known_month(row.text.split()[0]), below)
            yield from read_profile(header, [header, *rows], ledger).statuses


def _pasted_row(number: int, line: str) -> Row:
    return Row(number, [cell.strip() for cell in line.split("\t")])


def _is_flattened(row: Row) -> bool:
    return row.filled_count == 1 and cells.heading(row.text[:100]) == _FLATTENED


# The original report of a tournament has a block of rounds for each player.
_PLAYER_HEADER, _ROUNDS_HEADER = ["ID", "Name", "Country"], ["Round", "Opp. name"]
_REPORT_WIDTH = 7  # an id or a round, a name, a federation, two titles, a rating and a score
_EVENT = re.compile(r"(.*?) ?\[\d+\](?: ?\(([A-Z]{3})\b.*\))? ?Start: ?([\d-]{10})")
_ROUND = re.compile(r"([1-9]\d{0,2})(?:\s+(\S*))?")
_FORFEITS = {"forfeit (+)": Score.WIN, "forfeit (-)": Score.LOSS}


def _is_report_header(header: Row, sample: Sequence[Row]) -> bool | None:
    has_rounds = any(row.cells[:2] == _ROUNDS_HEADER for row in sample)
    return (header.cells[:3] == _PLAYER_HEADER and has_rounds) or None


def _read_report(table: FoundTable, _: bool, options: ReadOptions, ledger: Ledger) -> Tournament:
    if options.national:
        raise format_texts.no_national_ratings().at("ratings")
    entries = ledger.entries(table.below, _report_entry, _REPORT_WIDTH - 1)
    return tournament_of_cards(entries, _reported_event(table.above), only_played=True)


def _reported_event(above: Sequence[Row]) -> Tournament:
    match = next(filter(None, (_EVENT.match(row.text[:500]) for row in above)), None)
    if match is None:
        return Tournament(())
    rate, notes = inferred_rate("", match[1])
    event = Tournament((), clean_name(match[1]) or None, known_date(match[3]), None, rate, match[2])
    return replace(event, notes=notes, rate_notes=notes)


def _report_entry(row: Row) -> CardOwner | CardRound | RowKind:
    tables.check_not_joined(row, _REPORT_WIDTH)
    if is_prose(row) or row.cells[:3] == _PLAYER_HEADER or row.cells[:2] == _ROUNDS_HEADER:
        return RowKind.HEADING
    if not row.cell(0)[:1].isdigit() or len(row.cells) < _REPORT_WIDTH - 1:
        return RowKind.OMISSION
    first, name, federation, title, womens_title, rating, score = map(
        row.cell, range(_REPORT_WIDTH)
    )
    player = Player(
        values.parse_name(name),
        values.parse_listed_rating(rating),
        (),
        best_title(title, womens_title),
        federation=federation or None,
    )
    # A round gives no id for the opponent, so the rating tells namesakes apart.
    owner = CardOwner(row.line, (player.name, player.rating), player)
    round_ = _ROUND.fullmatch(first)
    if round_ is None or (round_[2] is None and len(first) > 2):
        fide_id, total = values.parse_listed_id(first), decimal_number(score)
        return owner._replace(player=replace(player, fide_id=fide_id, printed_points=total))
    forfeit = _FORFEITS.get(folded(score))
    points, kind = parse_result(score) if forfeit is None else (forfeit, RoundKind.FORFEIT)
    if not player.name:
        return CardRound(row.line, int(round_[1]), points, RoundKind.BYE)
    white = marked_white(name, white="white_note", black="black_note")
    return CardRound(
        row.line, int(round_[1]), points, kind, owner, white, known_date(f"20{round_[2]}")
    )


EVENT_REPORT = TableReader(Format.CARDS_PAGE, _is_report_header, _read_report)
