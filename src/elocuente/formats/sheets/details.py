"""The columns that any sheet of games may have: when, where, which sport, and whether played.

A mark is a cell that says that a game does not count, such as `forfeit` or `postponed`.
"""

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
MARKS = ("status", "played", "forfeit", "rated")  # columns that may say that a game does not count
_MEANING_BY_NOTION = {"stamp": "date", "sport": "game", "notes": "status"}
_SPORTS = re.compile(
    r"chess|ajedrez|xadrez|ping.?pong|table.?tennis|tenis de mesa|tenn?is|padel|squash|badminton"
    r"|foosball|futbolin|kicker|darts|dardos|pool|billiards|billar|snooker|checkers|damas|go"
    r"|backgammon|fifa|football|futbol|basketball|volleyball|air.?hockey"
    r"|schach|echecs|scacchi|tisch(tennis|fussball)|billard|baby.?foot"
)
_MOST_KINDS, _HOUR = 12, 3600
_IMPLAUSIBLE_RUN = 6  # games in a row that end 0-0


def meaning_of(header: Header) -> str | None:
    """Return the detail that a header names, if any."""
    meanings = {_MEANING_BY_NOTION.get(each, each) for each in header.notions}
    order = ("rate", "id", "date", *LABELS)
    return next((each for each in order if each in meanings), None)


def find_details(table: Table) -> None:
    """Give their meanings to the free columns that hold a detail or a mark."""
    finders: dict[str, Callable[[Table], Sequence[Column]]] = {
        "date": _date_columns,
        "time": _time_columns,
        "site": _site_columns,
        "rate": _rate_columns,
        "round": _round_columns,
        "event": _event_columns,
        "game": _sport_columns,
    }
    for meaning, find in finders.items():
        if not table.having(meaning):
            table.meanings |= dict.fromkeys(find(table)[:1], meaning)
    table.meanings |= {each: mark for each in table.free if (mark := _mark_meaning(each))}
    _find_rated(table)


def _find_rated(table: Table) -> None:
    """Find a column that says that some games were not rated.

    Such a game may still count for a club's own ratings, so there the column is ignored if the
    sheet shows ratings, and the user is asked if it does not.
    """
    flags = (
        column
        for column in table.free
        if column.header.has("rated") and column.share(values.is_flag) == 1
    )
    for column in [each for each in flags if not each.header.side and each.share(values.is_no)][:1]:
        if not (table.options.everyone and table.options.any_scale):
            table.meanings[column] = "rated"
        elif not any(each.header.has("rating") for each in table.columns):
            readings = [{column: "rated"}, {column: UNUSED}]
            raise with_other_doubts(table.ask(texts.rated_in_doubt(column.name), readings), table)


def mark_readers(table: Table) -> list[tuple[int, Callable[[str], RoundKind | None]]]:
    """Return the index of each column that may have a mark, with a function to read its cells."""
    # Remarks are always watched, since a mark may first come below the sample.
    remarks = (each for each in table.free if each.header.has("status", "notes"))
    return [
        (column.place, values.remembered(partial(_read_mark, column, table.meanings.get(column))))
        for column in (*table.having(*MARKS), *remarks)
    ]


def mark_reader(table: Table) -> Callable[[Sequence[str]], RoundKind | None] | None:
    """Return a function that gives a row's mark, or None if no column may have marks."""
    if not (readers := mark_readers(table)):
        return None
    return lambda cells: next((kind for at, read in readers if (kind := read(cells[at]))), None)


def _read_mark(column: Column, meaning: str | None, cell: str) -> RoundKind | None:
    """Return the kind of game that a cell marks. `RoundKind.OPEN` is a game that was put off."""
    if meaning == "played":
        return RoundKind.FORFEIT if values.is_no(cell) else None
    if meaning == "rated":
        return RoundKind.NOT_RATED if values.is_no(cell) else None
    if meaning == "forfeit":
        return RoundKind.FORFEIT if values.is_marked(cell) else None
    # A remark may stay after the game is played, while a status is kept up to date.
    if values.is_put_off(cell) and not column.header.has("status"):
        return RoundKind.OPEN
    is_marked = _is_abandoned(column, cell) or cell == column.unplayed or values.is_unplayed(cell)
    return RoundKind.FORFEIT if is_marked else None


def _is_abandoned(column: Column, cell: str) -> bool:
    """Tell whether a cell says `abandoned` under a header with the word `status`.

    Under a site's `Termination`, the same word is for a game that was lost by leaving it.
    """
    return "status" in column.header.words and folded(cell) == "abandoned"


def check_nil_scores(table: Table, score_of: Callable[[Sequence[str]], str]) -> None:
    """Check whether games that end 0-0 are in fact still to be played.

    If a status column marks just those rows, it gets its meaning. If another column does, or many
    such games come in a row, the user is asked.
    """
    scores = [*map(score_of, table.padded())]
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
    _check_runs_of_nils(table, nils)


def _check_runs_of_nils(table: Table, nils: Sequence[bool]) -> None:
    """Ask about a long run of 0-0 games. `nils` says of each row whether it ends 0-0."""
    runs = (
        [row.line for row, _ in run]
        for is_nil, run in groupby(zip(table.rows, nils, strict=True), itemgetter(1))
        if is_nil
    )
    lines = [line for run in runs if len(run) >= _IMPLAUSIBLE_RUN for line in run]
    deciding = table.having("result", "white_score", "black_score")
    if lines and not any(each.given for each in table.columns):
        cures = [
            table.without_lines(lines),
            table.cure({each: table.meanings[each] for each in deciding}),
        ]
        raise texts.nils_in_doubt(len(lines), lines[0]).at("columns").cured_by(cures)


def check_one_sport(table: Table, rows: Sequence[Row]) -> None:
    """Ask which sport is wanted, if the rows name several."""
    for column in table.having("game"):
        cells = (row.cell(column.place) for row in rows)
        if len(sports := {folded(cell): cell for cell in cells if not is_blank(cell)}) > 1:
            raise with_other_doubts(
                several_sports_question(table, column, [*sports.values()]), table
            )


def several_sports_question(table: Table, column: Column, sports: Sequence[str]) -> InputError:
    cures = [
        *(table.only(column, sport) for sport in sports[:_MOST_KINDS]),
        table.cure({column: UNUSED}),
    ]
    return texts.several_games(column.name, name_list(sports)).at("only").cured_by(cures)


def with_other_doubts(question: InputError, table: Table) -> InputError:
    """Add to a question any doubt about the order of the dates, so one more try settles both."""
    cells = [cell for column in table.having("date") for cell in column.counts]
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


def _date_columns(table: Table) -> Sequence[Column]:
    """Return the columns that could hold the day of the game, the likeliest first."""
    headed, unheaded = [], []
    for column in table.free:
        header = column.header
        if header.has("born") or (header.side and not header.has("date")):
            continue
        if header.has("date", "stamp", "time", "played", "start", "end"):
            is_plain = header.notions == {"date"} and not header.unknown
            has_years = column.shape is not Shape.NUMBER and column.share(_has_year) > 0.5
            if column.share(_is_date) >= 0.5 or (is_plain and (has_years or not column.counts)):
                headed.append(column)
        elif column.shape is Shape.DATE or (
            column.shape is Shape.NUMBER and _holds_numeric_dates(column)
        ):
            is_something_else = header.has("result", "score", "set", "sets", "id", "list")
            if not is_something_else:
                unheaded.append(column)
    if headed:
        return sorted(headed, key=_date_precedence)
    if len({_rows_by_date(each) for each in unheaded}) > 1:
        readings = (
            {each: "date" if each is chosen else UNUSED for each in unheaded} for chosen in unheaded
        )
        raise table.ask(texts.dates_in_doubt(), readings)
    return unheaded


def _date_precedence(column: Column) -> tuple[bool, ...]:
    """Return a sort key that puts the day of the game before, say, the moment a form was sent."""
    header = column.header
    is_of_event = header.has("event", "start", "end")
    return (
        not column.counts,
        bool(header.unknown),
        not header.has("date"),
        is_of_event,
        "utc" in header.words,
    )


def _holds_numeric_dates(column: Column) -> bool:
    """Tell whether a column's numbers are dates: seconds since 1970, or such as 20260314.

    A spreadsheet's count of days is taken for a date only under a header that says so.
    """
    return (
        not column.header.notions
        and column.share(lambda cell: len(cell) >= 8 and _is_date(cell)) == 1
    )


def _rows_by_date(column: Column) -> tuple[int, ...]:
    """Return the indexes of the rows, sorted by the column's dates."""
    order = dates.settle_order(column.counts) or dates.DAY_FIRST
    days = [str(dates.known_date(cell, order)) for cell in column.cells]
    return tuple(sorted(range(len(days)), key=days.__getitem__))


def _time_columns(table: Table) -> Sequence[Column]:
    def is_time(column: Column) -> bool:
        if column.header.has("time") and column.header.is_only("time", "start", "end", "game"):
            return column.share(dates.time_of_day) >= 0.5 and not column.header.side
        return (
            not column.header.notions
            and column.share(values.is_clock) == 1
            and follows_date(column)
        )

    def follows_date(column: Column) -> bool:
        return any(each.place + 1 == column.place for each in table.having("date"))

    days = table.having("date")
    return (
        [
            column
            for column in table.free
            if is_time(column) and not _only_wraps_around(column, days[0])
        ]
        if days
        else []
    )


def _only_wraps_around(times: Column, days: Column) -> bool:
    """Tell whether a day's times go back only where they pass noon or midnight.

    The rows are then in order already, and sorting them by the time would spoil that.
    """
    clocks = [*map(dates.time_of_day, times.cells)]
    steps = [
        b - a
        for (day, a), (next_day, b) in pairwise(zip(days.cells, clocks, strict=True))
        if day == next_day and a is not None and b is not None
    ]
    dial = 12 if max(filter(None, clocks), default=0) < 13 * _HOUR else 24
    return min(steps, default=0) < 0 and all(step % (dial * _HOUR) <= 3 * _HOUR for step in steps)


def _site_columns(table: Table) -> Sequence[Column]:
    named = (each for each in table.free if each.shape is Shape.LINK or each.header.has("site"))
    # A game that was played over the board may have a link to its analysis.
    return [
        column
        for column in named
        if column.share(online_site) > 0 and not column.header.has("other", "notes")
    ]


def _rate_columns(table: Table) -> Sequence[Column]:
    """Return the columns of time controls, with a site's word for the speed before the clock."""

    def is_rate(column: Column) -> bool:
        if column.header.has("rate") and column.header.is_only("rate", "game"):
            return not column.counts or column.share(values.parse_listed_rate) > 0
        is_open = not column.header.notions - {"game", "time"} and not column.header.side
        return is_open and column.share(values.names_rate) > NEARLY_ALL

    return sorted(
        filter(is_rate, table.free),
        key=lambda column: column.share(lambda cell: re.search(r"\d", cell)),
    )


def _round_columns(table: Table) -> Sequence[Column]:
    headed = [
        column
        for column in table.free
        if column.header.has("round") and column.header.is_only("round", "other", "name")
    ]
    # A cup's rounds of 16, 8 and 4 count down.
    headed = [
        column
        for column in headed
        if not {4, 8} <= set(column.numbers) <= {1, 2, 4, 8, 16, 32, 64, 128}
    ]
    stages = (each for each in table.free if not each.header.notions and each.shape is Shape.TEXT)
    return headed or [each for each in stages if each.share(values.parse_stage) == 1]


def _event_columns(table: Table) -> Sequence[Column]:
    headed = [
        column
        for column in table.free
        if column.header.has("event") and column.header.is_only("event", "name")
    ]
    return [each for each in headed if each.share(values.parse_name) > 0.5 or not each.counts]


def _sport_columns(table: Table) -> Sequence[Column]:
    def names_sport(column: Column) -> bool:
        header = column.header
        if column.shape is not Shape.TEXT or len(column.counts) > _MOST_KINDS or header.side:
            return False
        if header.has("sport") and not header.unknown:
            return True
        is_open = header.is_only("game", "name") and header.has("game") and "game" in header.words
        if is_open and len(column.counts) <= len(column.cells) / 2:
            return (
                column.share(lambda cell: re.search(r"\d$| vs? ", cell) or values.parse_stage(cell))
                < 0.5
            )
        return (
            not header.has("event")
            and column.share(lambda cell: _SPORTS.fullmatch(folded(cell))) > 0.5
        )

    return [*filter(names_sport, table.free)]


def _mark_meaning(column: Column) -> str | None:
    """Return which of `MARKS` a column holds, if any."""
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


def find_id(table: Table) -> None:
    """Find the column that identifies each game. Call this once the other meanings are known.

    An id that different games share belongs to a match, and is of no use.
    """
    if table.having("id"):
        return
    describing = [
        column
        for column in table.columns
        if column in table.meanings or column.header.has("game", "set")
    ]
    for column in (*table.free, *table.having("site")):
        header = column.header
        is_headed = header.has("id") and header.is_only("id", "game") and not header.side
        if not (is_headed or (column.shape is Shape.LINK and header.is_only("site", "game"))):
            continue
        # The other side's row of a game has the same cells in another order.
        games = map(frozenset, zip(column.cells, *(each.cells for each in describing), strict=True))
        distinct = {(id_, game) for id_, game in zip(column.cells, games, strict=True) if id_}
        if len(column.counts) >= 0.95 * len(distinct) > 0:
            table.id_column = column
            table.meanings.setdefault(column, "id")
            return


def runs_backwards(table: Table) -> bool:
    """Tell whether the newest game is first, by dates with no year or by the games' numbers."""
    for column in table.free:
        if column.header.notions & {"date", "played"} and column.shape is not Shape.NUMBER:
            full = [f"{cell.rstrip('.')} 2000" for cell in column.cells if not is_blank(cell)]
            order = dates.settle_order(full) or table.options.date_order or dates.DAY_FIRST
            days = [day for cell in full if (day := dates.known_date(cell, order))]
            if steps := [a > b for a, b in pairwise(days) if a != b]:
                return sum(steps) > max(len(steps) / 2, 1)
    numbering = (
        column
        for column in table.columns
        if column.header.has("id", "game") and not column.header.side
    )
    numbers = (each.numbers for each in numbering if each.shape is Shape.NUMBER)
    return any(len(each) > 2 and all(a > b for a, b in pairwise(each)) for each in numbers)
