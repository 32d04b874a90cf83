"""The columns that any sheet of games may have: when, where, of what kind, and whether played."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, pairwise
from operator import itemgetter

from elocuente.core.games import RoundKind
from elocuente.core.reasons import N_, InputError
from elocuente.core.text import folded, name_list
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import Row, is_blank
from elocuente.formats.sheets.columns import NEARLY_ALL, UNUSED, Column, Shape, Table
from elocuente.formats.sheets.headers import Header
from elocuente.formats.sheets.results import values
from elocuente.formats.typed import dates
from elocuente.formats.typed.time_controls import online_site

LABELS = {
    "date": N_("date"),
    "time": N_("time"),
    "round": N_("round"),
    "event": N_("event"),
    "rate": N_("time control"),
    "site": N_("site"),
    "id": N_("game id"),
    "game": N_("sport"),
    "colour": N_("colour"),
    "status": N_("status"),
    "played": N_("played"),
    "forfeit": N_("forfeit"),
    "rated": N_("rated"),
}
MARKS = ("status", "played", "forfeit", "rated")  # of a game that does not count
_NOTIONS = {"stamp": "date", "sport": "game", "notes": "status"}
_GAMES = re.compile(
    r"chess|ajedrez|xadrez|ping.?pong|table.?tennis|tenis de mesa|tenn?is|padel|squash|badminton"
    r"|foosball|futbolin|kicker|darts|dardos|pool|billiards|billar|snooker|checkers|damas|go"
    r"|backgammon|fifa|football|futbol|basketball|volleyball|air.?hockey"
    r"|schach|echecs|scacchi|tisch(tennis|fussball)|billard|baby.?foot"
)
_MOST_KINDS, _HOUR = 12, 3600
_IMPLAUSIBLE_RUN = 6  # of games that end 0-0


def meaning_of(header: Header) -> str | None:
    meanings = {_NOTIONS.get(each, each) for each in header.notions}
    order = ("rate", "id", "date", *LABELS)
    return next((each for each in order if each in meanings), None)


def find_details(table: Table) -> None:
    finders: dict[str, Callable[[Table], Sequence[Column]]] = {
        "date": _dates,
        "time": _times,
        "site": _sites,
        "rate": _rates,
        "round": _rounds,
        "event": _events,
        "game": _kinds,
    }
    for meaning, find in finders.items():
        if not table.having(meaning):
            table.meanings |= dict.fromkeys(find(table)[:1], meaning)
    table.meanings |= {each: mark for each in table.free if (mark := _mark_in(each))}
    _find_rated(table)


def _find_rated(table: Table) -> None:
    """A game that another body did not rate may still count for a club's own ratings."""
    flags = (e for e in table.free if e.header.has("rated") and e.share(values.is_flag) == 1)
    for column in [e for e in flags if not e.header.side and e.share(values.is_no)][:1]:
        if not (table.options.everyone and table.options.any_scale):
            table.meanings[column] = "rated"
        elif not any(each.header.has("rating") for each in table.columns):
            readings = [{column: "rated"}, {column: UNUSED}]
            raise with_other_doubts(table.ask(texts.rated_in_doubt(column.name), readings), table)


def mark_readers(table: Table) -> list[tuple[int, Callable[[str], RoundKind | None]]]:
    """Return the place of each column that may have a mark, with what reads its cells."""
    # Remarks are always watched, since a mark may first come below the sample.
    remarks = (each for each in table.free if each.header.has("status", "notes"))
    return [
        (each.place, values.remembered(partial(_mark, each, table.meanings.get(each))))
        for each in (*table.having(*MARKS), *remarks)
    ]


def mark_reader(table: Table) -> Callable[[Sequence[str]], RoundKind | None] | None:
    """Return what tells a row's mark, if any may have one."""
    if not (readers := mark_readers(table)):
        return None
    return lambda cells: next((kind for at, read in readers if (kind := read(cells[at]))), None)


def _mark(column: Column, meaning: str | None, cell: str) -> RoundKind | None:
    """Kind.OPEN is the mark of a game that was put off."""
    if meaning == "played":
        return RoundKind.FORFEIT if values.is_no(cell) else None
    if meaning == "rated":
        return RoundKind.NOT_RATED if values.is_no(cell) else None
    if meaning == "forfeit":
        return RoundKind.FORFEIT if values.is_marked(cell) else None
    # A remark may stay after the game is played, while a status is kept up.
    if values.is_put_off(cell) and not column.header.has("status"):
        return RoundKind.OPEN
    is_marked = _is_abandoned(column, cell) or cell == column.unplayed or values.is_unplayed(cell)
    return RoundKind.FORFEIT if is_marked else None


def _is_abandoned(column: Column, cell: str) -> bool:
    """Under a site's `Termination`, the word is of a game that was lost by leaving it."""
    return "status" in column.header.words and folded(cell) == "abandoned"


def check_marks(table: Table, written: Callable[[Sequence[str]], str]) -> None:
    """A sheet may have 0-0 for the games that are still to be played, with a mark or without."""
    scores = [*map(written, table.padded())]
    nils = [*map(values.is_nil_nil, scores)]
    if (
        not any(nils)
        or values.are_high_scores({*scores})
        or table.having("played", "forfeit", "status")
    ):
        return
    for column in table.free:
        is_status = column.header.has("status")
        if not is_status and (column.header.notions or column.share(values.is_flag) < 1):
            continue
        marks = Counter(cell for cell, is_nil in zip(column.cells, nils, strict=True) if is_nil)
        mark, count = marks.most_common(1)[0]
        if count == column.cells.count(mark) < len(nils) and count > sum(nils) / 2:
            if is_status and count > 2:
                table.meanings[column], column.unplayed = "status", mark
                return
            cures = [table.only(column, mark, wanted=False), table.cure({column: UNUSED})]
            raise texts.mark_in_doubt(column.name, mark).at("columns").cured_by(cures)
    runs = (
        [row.line for row, _ in run]
        for is_nil, run in groupby(zip(table.rows, nils, strict=True), itemgetter(1))
        if is_nil
    )
    lines = [line for run in runs if len(run) >= _IMPLAUSIBLE_RUN for line in run]
    deciding = table.having("result", "white_score", "black_score")
    if lines and not any(each.given for each in table.columns):
        cures = [table.without_lines(lines), table.cure({e: table.meanings[e] for e in deciding})]
        raise texts.nils_in_doubt(len(lines), lines[0]).at("columns").cured_by(cures)


def check_one_kind(table: Table, rows: Sequence[Row]) -> None:
    for column in table.having("game"):
        cells = (row.cell(column.place) for row in rows)
        if len(kinds := {folded(each): each for each in cells if not is_blank(each)}) > 1:
            raise with_other_doubts(several_kinds(table, column, [*kinds.values()]), table)


def several_kinds(table: Table, column: Column, kinds: Sequence[str]) -> InputError:
    cures = [
        *(table.only(column, each) for each in kinds[:_MOST_KINDS]),
        table.cure({column: UNUSED}),
    ]
    return texts.several_games(column.name, name_list(kinds)).at("only").cured_by(cures)


def with_other_doubts(question: InputError, table: Table) -> InputError:
    """Add the question on the order of the dates, so that one more try settles both."""
    cells = [cell for each in table.having("date") for cell in each.counts]
    if not table.options.date_order and not dates.settle_order(cells):
        for cell in filter(dates.is_ambiguous, cells):
            try:
                dates.parse_date(cell)
            except InputError as doubt:
                return question.followed_by(doubt)
    return question


def _is_date(cell: str) -> bool:
    return any(dates.known_date(cell, order) for order in dates.DATE_ORDERS)


def _has_year(cell: str) -> bool:
    return re.search(r"(19|20)\d\d", cell) is not None


def _dates(table: Table) -> Sequence[Column]:
    """The day of the game comes before the moment when a form was sent."""
    headed, others = [], []
    for column in table.free:
        header = column.header
        if header.has("born") or (header.side and not header.has("date")):
            continue
        if header.has("date", "stamp", "time", "played", "start", "end"):
            is_plain = header.notions == {"date"} and not header.unknown
            has_years = column.shape is not Shape.NUMBER and column.share(_has_year) > 0.5
            if column.share(_is_date) >= 0.5 or (is_plain and (has_years or not column.counts)):
                headed.append(column)
        elif column.shape is Shape.DATE or (column.shape is Shape.NUMBER and _are_days(column)):
            others += [column] * (not header.has("result", "score", "set", "sets", "id", "list"))
    if headed:
        return sorted(headed, key=_precedence)
    if len({_order(each) for each in others}) > 1:
        readings = ({e: "date" if e is one else UNUSED for e in others} for one in others)
        raise table.ask(texts.dates_in_doubt(), readings)
    return others


def _precedence(column: Column) -> tuple[bool, ...]:
    header = column.header
    is_events = header.has("event", "start", "end")
    return (
        not column.counts,
        bool(header.unknown),
        not header.has("date"),
        is_events,
        "utc" in header.words,
    )


def _are_days(column: Column) -> bool:
    """A count of seconds since 1970, or 20260314. A spreadsheet's count of days needs a header."""
    return not column.header.notions and column.share(lambda e: len(e) >= 8 and _is_date(e)) == 1


def _order(column: Column) -> tuple[int, ...]:
    order = dates.settle_order(column.counts) or dates.DAY_FIRST
    days = [str(dates.known_date(cell, order)) for cell in column.cells]
    return tuple(sorted(range(len(days)), key=days.__getitem__))


def _times(table: Table) -> Sequence[Column]:
    def is_time(column: Column) -> bool:
        if column.header.has("time") and column.header.is_only("time", "start", "end", "game"):
            return column.share(dates.time_of_day) >= 0.5 and not column.header.side
        return not column.header.notions and column.share(values.is_clock) == 1 and beside(column)

    def beside(column: Column) -> bool:
        return any(each.place + 1 == column.place for each in table.having("date"))

    days = table.having("date")
    return [e for e in table.free if is_time(e) and not _runs_on(e, days[0])] if days else []


def _runs_on(times: Column, days: Column) -> bool:
    """Tell whether the rows are in order, and its times only go back past noon or midnight."""
    clocks = [*map(dates.time_of_day, times.cells)]
    steps = [
        b - a
        for (day, a), (next_day, b) in pairwise(zip(days.cells, clocks, strict=True))
        if day == next_day and a is not None and b is not None
    ]
    dial = 12 if max(filter(None, clocks), default=0) < 13 * _HOUR else 24
    return min(steps, default=0) < 0 and all(step % (dial * _HOUR) <= 3 * _HOUR for step in steps)


def _sites(table: Table) -> Sequence[Column]:
    named = (e for e in table.free if e.shape is Shape.LINK or e.header.has("site"))
    # A game that was played over the board may have a link to its analysis.
    return [e for e in named if e.share(online_site) > 0 and not e.header.has("other", "notes")]


def _rates(table: Table) -> Sequence[Column]:
    """A site's own word for the speed comes before the clock."""

    def is_rate(column: Column) -> bool:
        if column.header.has("rate") and column.header.is_only("rate", "game"):
            return not column.counts or column.share(values.parse_listed_rate) > 0
        is_open = not column.header.notions - {"game", "time"} and not column.header.side
        return is_open and column.share(values.names_rate) > NEARLY_ALL

    return sorted(filter(is_rate, table.free), key=lambda e: e.share(lambda c: re.search(r"\d", c)))


def _rounds(table: Table) -> Sequence[Column]:
    headed = [
        e
        for e in table.free
        if e.header.has("round") and e.header.is_only("round", "other", "name")
    ]
    # A cup's rounds of 16, 8 and 4 count down.
    headed = [e for e in headed if not {4, 8} <= set(e.numbers) <= {1, 2, 4, 8, 16, 32, 64, 128}]
    stages = (e for e in table.free if not e.header.notions and e.shape is Shape.TEXT)
    return headed or [each for each in stages if each.share(values.parse_stage) == 1]


def _events(table: Table) -> Sequence[Column]:
    headed = [e for e in table.free if e.header.has("event") and e.header.is_only("event", "name")]
    return [each for each in headed if each.share(values.parse_name) > 0.5 or not each.counts]


def find_id(table: Table) -> None:
    """Call it once the rest is known. An id that different games share is a match's, and no use."""
    telling = [e for e in table.columns if e in table.meanings or e.header.has("game", "set")]
    for column in () if table.having("id") else (*table.free, *table.having("site")):
        header = column.header
        is_headed = header.has("id") and header.is_only("id", "game") and not header.side
        if not (is_headed or (column.shape is Shape.LINK and header.is_only("site", "game"))):
            continue
        # The other side's row of a game has the same cells in another order.
        games = map(frozenset, zip(column.cells, *(each.cells for each in telling), strict=True))
        distinct = {(id_, game) for id_, game in zip(column.cells, games, strict=True) if id_}
        if len(column.counts) >= 0.95 * len(distinct) > 0:
            table.id_column = column
            table.meanings.setdefault(column, "id")
            return


def _kinds(table: Table) -> Sequence[Column]:
    def is_kind(column: Column) -> bool:
        header = column.header
        if column.shape is not Shape.TEXT or len(column.counts) > _MOST_KINDS or header.side:
            return False
        if header.has("sport") and not header.unknown:
            return True
        is_open = header.is_only("game", "name") and header.has("game") and "game" in header.words
        if is_open and len(column.counts) <= len(column.cells) / 2:
            return column.share(lambda e: re.search(r"\d$| vs? ", e) or values.parse_stage(e)) < 0.5
        return not header.has("event") and column.share(lambda e: _GAMES.fullmatch(folded(e))) > 0.5

    return [*filter(is_kind, table.free)]


def _mark_in(column: Column) -> str | None:
    header = column.header
    if header.has("result", "score", "set", "sets", "rating", "event", "round"):
        return None
    is_wo = folded(column.title).replace(".", "").replace("/", "") == "wo"
    if (header.has("forfeit") and not header.unknown) or is_wo:
        return "forfeit" if len(column.counts) < 5 or column.shape is Shape.TEXT else None
    if header.has("played") and column.share(values.is_flag) == 1:
        return "played"
    if any(_is_abandoned(column, cell) for cell in column.counts):
        return "status"
    marks = {cell: n for cell, n in column.counts.items() if cell[1:] and values.is_unplayed(cell)}
    # Among many other values, a short one such as DQ may be anything.
    is_plain = len(column.counts) <= _MOST_KINDS or any(len(each) > 5 for each in marks)
    is_apart = is_plain and sum(marks.values()) <= len(column.cells) / 2 and not header.side
    return "status" if marks and (is_apart or header.has("status", "notes")) else None


def runs_backwards(table: Table) -> bool:
    """Tell whether the newest is first, by dates with no year or by the games' numbers."""
    for column in table.free:
        if column.header.notions & {"date", "played"} and column.shape is not Shape.NUMBER:
            full = [f"{cell.rstrip('.')} 2000" for cell in column.cells if not is_blank(cell)]
            order = dates.settle_order(full) or table.options.date_order or dates.DAY_FIRST
            days = [day for cell in full if (day := dates.known_date(cell, order))]
            if steps := [a > b for a, b in pairwise(days) if a != b]:
                return sum(steps) > max(len(steps) / 2, 1)
    numbering = (e for e in table.columns if e.header.has("id", "game") and not e.header.side)
    numbers = (each.numbers for each in numbering if each.shape is Shape.NUMBER)
    return any(len(each) > 2 and all(a > b for a, b in pairwise(each)) for each in numbers)
