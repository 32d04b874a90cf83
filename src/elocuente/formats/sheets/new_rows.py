"""A match written as new rows of a user's own sheet, in the style of the sheet's other rows."""

import datetime
import re
from collections.abc import Sequence
from itertools import chain

from elocuente.core.games import RoundKind, Score
from elocuente.core.matches import Match, score_between
from elocuente.core.people import Roster
from elocuente.core.reasons import error
from elocuente.core.text import folded, quoted
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.columns import Column, Shape, Table
from elocuente.formats.sheets.placings.figures import has_won
from elocuente.formats.sheets.placings.rows import PlacingsLayout
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.sheets.results.outcomes import NAMED, RESULTS, SCORES, set_places
from elocuente.formats.sheets.results.sides import sides_in
from elocuente.formats.typed import dates

Cells = dict[Column, str]

_TWO_FIGURES = re.compile(r"(\d+(?:[.,]5)?)( ?[-:x/] ?)(\d+(?:[.,]5)?)")
_BETWEEN_PARTNERS = (" / ", "/", " & ", " + ", "+", " y ", " and ", " - ", "-")
_BETWEEN_RIVALS = (", ", ",", "; ", ";", " + ", "+", " / ", "/", " & ", " > ", ">", "|")
_AS_CHESS = {Score.WIN: "1-0", Score.DRAW: "1/2-1/2", Score.LOSS: "0-1"}
_AS_POINTS = {Score.WIN: "1", Score.DRAW: "0.5", Score.LOSS: "0"}


@error("""This sheet has each player's score. Give those, as in Ana=38 Luis=31{@scores}.""")
def scores_needed() -> None: ...
@error("""This sheet has a column for each player, and none for "{name}". Add one with that
    header.""")
def player_column_missing(name: str) -> None: ...


def rows_for(match: Match, layout: Layout | PlacingsLayout, rows: Sequence[Row]) -> list[list[str]]:
    """Return the rows that record a match, or none if the layout has no room for it.

    `rows` are all of the sheet's entries. The caller must check that the new rows read back.
    """
    table = layout.table
    shared = _shared_cells(table, rows, match.date)
    if isinstance(layout, Layout):
        row_cells = [_game_cells(match, layout)] if len(match.sides) == 2 else []
    else:
        row_cells = [] if layout.is_by_columns else _placing_cells(match, layout)
    new_rows = ({**shared, **cells} for cells in row_cells)
    return [
        table.joined([new_row.get(column, "") for column in table.columns]) for new_row in new_rows
    ]


def _shared_cells(table: Table, rows: Sequence[Row], date: datetime.date | None) -> Cells:
    """Return what all of a match's rows share: its date, its number, and what `--only` wants."""
    cells, day = Cells(), date or datetime.date.today()
    for column in table.columns:
        filled = [cell for row in rows if (cell := row.cell(column.place))]
        meaning = table.meanings.get(column)
        is_counter = column in table.free and column.is_counter and len({*filled}) == len(rows)
        if meaning == "date" or (meaning == "id" and column.shape is Shape.DATE):
            cells[column] = _date_like(day, filled, table.options.date_order)
        elif meaning == "game" and filled:
            cells[column] = filled[-1]
        elif meaning == "id" and column.header.has("year"):
            cells[column] = str(day.year)
        elif (meaning == "id" and filled) or is_counter:
            invented = f"{day}#{len(rows) + 1}" if column.header.has("id") else ""
            cells[column] = _next_id(filled) or invented
    return cells | table.wanted_values()


def _next_id(ids: Sequence[str]) -> str:
    """Return the id after the highest, as G13 is after G12, or "" if an id has no number."""
    numbered = [parts for id_ in ids if (parts := re.fullmatch(r"(\D{0,20})(\d{1,15})(\.0)?", id_))]
    if len(numbered) < len(ids):
        return ""
    last = max(numbered, key=lambda each: int(each[2]))
    return last[1] + str(int(last[2]) + 1).zfill(len(last[2])) + (last[3] or "")


def _date_like(date: datetime.date, cells: Sequence[str], order: str | None) -> str:
    """Write a date in the form of the last of those cells, or else in ISO form."""
    order, last = order or dates.settle_order(cells), cells[-1] if cells else ""
    if form := re.match(r"\d{4}([/.]?)\d\d?\1\d\d?\b", last):
        return date.isoformat().replace("-", form[1])
    if not order or not (form := re.match(r"\d\d?([-/.])\d\d?\1(\d{4}|\d\d)\b", last)):
        return date.isoformat()
    width = 1 if any(re.match(r"\d\D|\d\d\D\d\D", each) for each in cells) else 2
    parts = (date.day, date.month) if order == dates.DAY_FIRST else (date.month, date.day)
    return form[1].join(
        [*(str(each).zfill(width) for each in parts), str(date.year)[-len(form[2]) :]]
    )


def _game_cells(match: Match, layout: Layout) -> Cells:
    """Return the cells of a game between two sides.

    The result is written from each side in turn until it reads back, since a sheet may give it from
    the second player's.
    """
    table, outcome_reader = layout.table, layout.outcome_reader
    score, written = score_between(*match.places) or Score.LOSS, match.written
    first, second = (
        tuple(each for each in side if each != outcome_reader.writer) for side in match.sides
    )
    if (outcome_reader.beaten and score is Score.LOSS) or outcome_reader.writer in match.sides[1]:
        first, second, score, written = second, first, score.reverse, _reversed_score(written)
    first_columns, second_columns = sides_in(table)
    names = _side_cells(first_columns, first) | _side_cells(second_columns, second)
    if not outcome_reader.beaten:
        won, lost = (second, first) if score is Score.LOSS else (first, second)
        is_drawn = score is Score.DRAW
        names |= _side_cells(table.having("winner"), ["draw"] if is_drawn else won)
        names |= _side_cells(table.having("winner_or_draw"), [] if is_drawn else won)
        names |= _side_cells(table.having("loser"), ["draw"] if is_drawn else lost)
    views = (score, written), (score.reverse, _reversed_score(written))
    plain = [names | _result_cells(layout, *each) for each in views]
    worded = [
        cells | _result_words(layout, *view) for cells, view in zip(plain, views, strict=True)
    ]

    def is_right(cells: Cells) -> bool:
        row = [cells.get(each, "") for each in table.columns]
        return (
            values.is_decided(outcome_reader.outcome, row)
            and outcome_reader.outcome(row).score is score
        )

    return next(filter(is_right, (*worded, *plain)), plain[0])


def _reversed_score(written: str) -> str:
    """Return a score as the other side would write it."""
    return _TWO_FIGURES.sub(r"\3\2\1", written)


def _side_cells(columns: Sequence[Column], names: Sequence[str]) -> Cells:
    """Put a side's names in its columns, joined if it has only one."""
    if len(columns) == 1:
        names = [_usual_sign(columns[0], _BETWEEN_PARTNERS).join(names)]
    cells = dict(zip(columns, names, strict=False))
    for column, name in [*cells.items()]:
        if column.surname:
            cells[column], _, cells[column.surname] = name.partition(" ")
    return cells


def _usual_sign(column: Column, signs: Sequence[str]) -> str:
    """Return the separator that most of the column's cells have, or the first if few have any."""
    uses = {sign: sum(sign in cell for cell in column.counts) for sign in signs}
    best = max(signs, key=uses.__getitem__)
    return best if uses[best] > len(column.counts) / 4 else signs[0]


def _result_cells(layout: Layout, score: Score, written: str) -> Cells:
    """Return the cells that give a result as figures: one result, two scores or the sets."""
    table = layout.table
    results = [cell for column in table.having(*RESULTS) for cell in column.counts]
    has_dashes = any(values.is_from_white(each) or values.typed_score(each) for each in results)
    bare = (_AS_CHESS if has_dashes else _AS_POINTS)[score]
    cells = dict.fromkeys(table.having(*RESULTS), written or bare)
    cells |= dict.fromkeys(table.having("draw"), "x" if score is Score.DRAW else "")
    sets = [(ours, theirs) for ours, _, theirs in _TWO_FIGURES.findall(written)]
    points = sets[0] if sets else (_AS_POINTS[score], _AS_POINTS[score.reverse])
    if sets[1:]:  # Each side's score is then the sets that it won.
        won = sum(values.side_points(ours) > values.side_points(theirs) for ours, theirs in sets)
        points = str(won), str(len(sets) - won)
    if written or not (layout.outcome_reader.beaten or table.having(*NAMED)):
        for meaning, side_points in zip(SCORES, points, strict=True):
            cells |= dict.fromkeys(table.having(meaning), side_points)
    decider = tuple(each.place for each in table.having("tiebreak"))
    for places, figures in zip([*set_places(table), decider], sets, strict=False):
        parts = figures if places[1:] else ["-".join(figures)]
        cells |= {table.columns[at]: each for at, each in zip(places, parts, strict=False)}
    return cells


def _result_words(layout: Layout, score: Score, written: str) -> Cells:
    """Return the sheet's own words for a result, such as `home` or `win`, from its other rows."""
    table, outcome_reader, cells = layout.table, layout.outcome_reader, Cells()
    columns = table.having(
        *(() if written else RESULTS), *(() if outcome_reader.beaten else NAMED), "draw"
    )
    for row in table.padded():
        is_decided = values.is_decided(outcome_reader.outcome, row)
        if is_decided and outcome_reader.outcome(row)[:2] == (score, RoundKind.PLAYED):
            playing = {
                *re.findall(
                    r"\w+", folded(f"{outcome_reader.white(row)} {outcome_reader.black(row)}")
                )
            }
            for column in columns:
                cell = row[column.place]
                is_name = len(cell) > 2 and playing & {*re.findall(r"\w+", folded(cell))}
                if cell and not is_name and not values.typed_score(cell):
                    cells[column] = cell
    return cells


def _placing_cells(match: Match, layout: PlacingsLayout) -> list[Cells]:
    """Return the cells of each new row, in a sheet of placings."""
    table, sides = layout.table, match.sides
    scores = match.written.split() if sides[2:] else re.split(r" : |(?<=\d)[-:]", match.written)
    if len(scores) != len(sides):
        if layout.numbers and not table.having("winner", "won"):
            raise scores_needed().at("scores")
        scores = [""] * len(sides)
    finishes = list(zip(sides, match.places, scores, strict=True))
    cells = _list_cells(match, layout)
    if layout.is_by_rows:
        rows = []
        for number, (side, place, score) in enumerate(finishes, 1):
            team = dict.fromkeys(table.having("team"), str(number))
            shared = cells | team | _finish_cells(layout, 0, place, score)
            row_names = [(name,) for name in side] if team or layout.has_two_teams else [side]
            rows += [shared | _side_cells(table.having("player"), names) for names in row_names]
        return rows
    headed = Roster((seat, [name]) for seat, name in enumerate(layout.headed))
    for at, (side, place, score) in enumerate(finishes):
        if (seat := headed.find(" / ".join(side)) if layout.headed else at) is None:
            raise player_column_missing(quoted(" / ".join(side))).at("file")
        cells |= _finish_cells(layout, seat, place, score)
        cells |= _side_cells(table.having("player")[at : at + 1], side)
    return [cells]


def _finish_cells(layout: PlacingsLayout, seat: int, place: int | None, score: str) -> Cells:
    """Return a side's place, score and mark, in the columns of that seat."""
    table = layout.table
    cells = dict.fromkeys(table.having("place")[seat : seat + 1], str(place or ""))
    cells |= dict.fromkeys(table.having("score")[seat : seat + 1], score)
    marks = [
        cell for column in table.having("won") for cell in column.cells if cell or not layout.headed
    ]
    mark = next(
        (cell for cell in marks if bool(has_won(cell)) == (place == 1)), str(int(place == 1))
    )
    return cells | dict.fromkeys(table.having("won")[seat : seat + 1], mark)


def _list_cells(match: Match, layout: PlacingsLayout) -> Cells:
    """Return the cells that list names: the winners, each place, the rest, or everyone."""
    table, by_place = layout.table, dict[int | None, list[str]]()
    for side, place in zip(match.sides, match.places, strict=True):
        has_column = place == 1 or (place and place <= len(layout.in_order))
        by_place.setdefault(place if has_column else None, []).append(" / ".join(side))
    lists = [([column], by_place.get(place, [])) for place, column in enumerate(layout.in_order, 1)]
    lists += (table.having("winner"), by_place[1]), (table.having("others"), by_place.get(None, []))
    lists.append((table.having("players", "order"), [*chain(*match.sides)]))
    signs = [layout.name_signs] if layout.name_signs in (" ", "-") else _BETWEEN_RIVALS
    cells = Cells()
    for columns, names in lists:
        column_texts = [_usual_sign(columns[0], signs).join(names)] if len(columns) == 1 else names
        cells |= dict(zip(columns, column_texts, strict=False))
    return cells
