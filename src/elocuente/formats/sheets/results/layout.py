"""Which column of a results sheet holds what, and what its first rows show of them.

The columns are named by a header or by `--columns`, or else are known by their shape or position.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import cells as sheets
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import FIRST_ROWS, Row
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.headers import COLUMNS, DETAILS, WHITE_WORDS, meanings_of
from elocuente.formats.sheets.results.sets import SetColumns, known_match, set_columns
from elocuente.formats.sheets.results.sides import (
    SideColumns,
    find_sides,
    may_be_name,
    names_people,
)
from elocuente.formats.typed.dates import looks_like_date
from elocuente.formats.typed.values import ENDINGS, decimal_number, result_letters

_PLAIN_RESULTS = ("result", "outcome", "resultado")
_NO_SETS = SetColumns()


class Layout(NamedTuple):
    """The index of each column that the sheet has."""

    columns: Mapping[str, int]  # white and black always; they are a winner and a loser if `beaten`
    width: int
    above: int  # how many filled rows come before the games
    header: Sequence[str] = ()
    beaten: bool = False
    chess: bool = True  # its players are White and Black, and 0-0 is a double forfeit
    notes: tuple[Note, ...] = ()
    letters: Mapping[str, str] = {}  # the scores that letters such as D stand for
    owner: str = ""  # the player in every game, if the results are from their side
    title: str = ""  # the row above the header, which may give the first games' round or day
    sets: SetColumns = _NO_SETS  # where they tell the result
    members: tuple[tuple[int, ...], ...] = ()  # each side's columns, if it may have several
    teams: bool = False  # its header says that the sides are pairs or teams
    labels: tuple[str, ...] = ()  # what a column for the winner may call each side
    writer: str = ""  # a member of every first side, who has no column

    @property
    def is_spread(self) -> bool:
        return bool(self.members or self.sets.sets)

    @property
    def players(self) -> set[int]:
        return {self.columns["white"], self.columns["black"]}.union(*self.members)

    def meanings(self) -> dict[int, str]:
        """By column, as `--columns` would name them."""
        sides = ("winner", "loser") if self.beaten else ("white", "black")
        members = self.members or [(self.columns["white"],), (self.columns["black"],)]
        named = {at: meaning.removeprefix("spare_") for meaning, at in self.columns.items()}
        named |= {at: side for side, own in zip(sides, members, strict=True) for at in own}
        return named | dict.fromkeys(self.sets.columns, "set")

    def as_option(self) -> str:
        named = self.meanings()
        return ",".join(named.get(at, "-") for at in range(self.width))


def completed(layout: Layout, rows: Sequence[Row], options: ReadOptions) -> Layout:
    """With the ratings that are wanted, and what the first rows show of the results."""
    columns, body = dict(layout.columns), rows[layout.above :]
    titles = rows[: layout.above - bool(layout.header)]
    layout = _with_owner(layout, body, is_stated=columns.pop("own_result", None) is not None)
    winner = columns.pop("spare_winner", None)
    national = [columns.pop(f"{side}_national", None) for side in ("white", "black")]
    if options.national:
        if national[0] is None or national[1] is None:
            raise format_texts.no_national_ratings().at("ratings")
        columns["white_rating"], columns["black_rating"] = national[0], national[1]
    if "date" not in columns:
        columns.pop("time", None)
    results = [_written_result(row, layout) for row in body]
    # Games whose own header was lost would pass for titles.
    lost = (row for row in titles if _is_game(row, layout))
    notes = [*layout.notes, *(format_texts.row_skipped(row.line, quoted(row.text)) for row in lost)]
    has_goals = layout.chess and not layout.beaten and any(map(values.is_beyond_chess, results))
    if has_goals and any(each.replace(" ", "") in ("0-0", "0:0") for each in results):
        notes.append(texts.nil_nil_drawn())
    by_sets = bool(layout.sets.sets) or any(map(_is_by_sets, results))
    if winner is not None and (by_sets or layout.teams):
        columns["winner"] = winner  # Sets are often written from the winner's side.
    elif winner is not None and not layout.owner:
        notes += _disagreements(layout, body, winner)
    elif by_sets and not layout.beaten:
        notes.append(texts.sets_counted())
    if options.columns is None:
        used = layout._replace(columns=columns)
        for at in spare_name_columns(layout.header, body, used.players, used.meanings().keys()):
            title = quoted(layout.header[at] or "…")
            notes.append(texts.name_column_unused(at + 1, title, used.as_option()))
    letters = result_letters(results)
    if layout.teams and "d" in letters:
        letters = {**letters, "n": "½"}  # no winner
    return layout._replace(
        columns=columns,
        chess=layout.chess and not has_goals,
        notes=tuple(notes),
        letters=letters,
        title=titles[-1].text if titles else "",
    )


def _written_result(row: Row, layout: Layout) -> str:
    deciding = (each for each in ("result", "white_score", "black_score") if each in layout.columns)
    return "-".join(row.cell(layout.columns[each]) for each in deciding)


def _disagreements(layout: Layout, body: Sequence[Row], winner: int) -> Iterator[Note]:
    """The first row whose winner lost by its result, which is what counts."""
    for row in body:
        cells = (row.cell(at) for at in (winner, layout.columns["white"], layout.columns["black"]))
        with suppress(InputError):
            written = values.parse_outcome(_written_result(row, layout), layout.chess)
            if {values.winner_outcome(*cells).score, written.score} == {Score.WIN, Score.LOSS}:
                yield texts.winner_disagrees(line=row.line, name=quoted(row.cell(winner)))
                return


def _is_by_sets(result: str) -> bool:
    return known_match(result) is not None and not accepts(values.parse_outcome, result)


def _is_game(row: Row, layout: Layout) -> bool:
    result = _written_result(row, layout).strip("-")
    has_players = all(row.cell(layout.columns[side]) for side in ("white", "black"))
    return has_players and bool(result) and accepts(values.sheet_outcome, result)


def _with_owner(layout: Layout, body: Sequence[Row], *, is_stated: bool) -> Layout:
    """Someone's log of their own games may give "resigned" from their side, and not White's."""
    white, black = ([row.cell(layout.columns[side]) for row in body] for side in ("white", "black"))
    games = [{one, other} for one, other in zip(white, black, strict=True) if one and other]
    regulars = set.intersection(*games) if games else set()
    if is_stated:
        if len(regulars) != 1:
            raise texts.own_result_without_owner().at("columns")
        return layout._replace(owner=regulars.pop())
    at = layout.columns.get("result")
    is_plain = at is not None and sheets.heading(Row(0, layout.header).cell(at)) in _PLAIN_RESULTS
    in_words = is_plain and any(folded(row.cell(at)) in ENDINGS for row in body)
    if in_words and not layout.beaten and len(regulars) == 1 and regulars <= set(black):
        raise texts.result_side_unknown(name=quoted(regulars.pop())).at("columns")
    return layout


def accepts(parse: Callable[[str], object], cell: str) -> bool:
    try:
        parse(cell)
    except InputError:
        return False
    return True


_MOST_COLUMNS = 100


def spare_name_columns(
    header: Sequence[str], body: Sequence[Row], players: Set[int], used: Set[int]
) -> Iterator[int]:
    """Find the columns of names that a layout does not use, since those people may have played.

    They are known by the header, or by holding the names of those who play in other rows.
    """
    playing = [{folded(row.cell(at)) for at in players} for row in body]
    everyone = set[str]().union(*playing)
    for at, title in enumerate(header[:_MOST_COLUMNS]):
        if at in used:
            continue
        cells = [folded(row.cell(at)) for row in body]
        others = [
            cell for cell, own in zip(cells, playing, strict=True) if cell and cell not in own
        ]
        names = [*filter(may_be_name, others)]
        # Under no header, it may be the right half of a merged one.
        is_beside = not title and at - 1 in players and len(names) > len(body) / 2
        is_known = sum(name in everyone for name in names) > len(names) / 4
        is_filled_below = not any(cells) and len(body) > FIRST_ROWS / 2
        if is_known or is_beside or ((others or is_filled_below) and names_people(title)):
            yield at


HEADER_WITHIN = 30

# `completed` takes these out.
_SETTLED = ("white_national", "black_national", "own_result", "spare_winner")


def find_layout(rows: Sequence[Row], options: ReadOptions) -> Layout | None:
    """From a sheet's first rows. None if it is not a results sheet, or has no header."""
    if (columns := options.columns) is not None:
        layout = _named_layout(rows, columns) if names_two_players(columns) else None
    else:
        layouts = (_any_layout(row, rows[n:], n) for n, row in enumerate(rows[:HEADER_WITHIN], 1))
        layout = next(filter(None, layouts), None)
    return layout and completed(layout, rows, options)


def names_two_players(columns: str) -> bool:
    meanings = {COLUMNS.get(sheets.heading(name)) for name in columns.replace(";", ",").split(",")}
    return bool(meanings & {"white", "black", "winner", "loser"})


def _any_layout(header: Row, body: Sequence[Row] = (), above: int = 0) -> Layout | None:
    sides = find_sides(header, body)
    if sides is None:
        return _header_layout(header, header, above)
    layout = _header_layout(sides.as_two_players(header), header, above)
    if layout is None:
        return None
    layout = layout._replace(
        members=sides.members, teams=sides.teams, labels=sides.labels, writer=sides.writer
    )
    return layout._replace(notes=tuple(_side_notes(sides, header, layout)))


def _side_notes(sides: SideColumns, header: Row, layout: Layout) -> Iterator[Note]:
    if sides.halved:
        first, second = (tuple(quoted(header.cell(at)) for at in each) for each in sides.members)
        yield texts.sides_halved(first=first, second=second, columns=layout.as_option())
    if sides.writer:
        yield texts.writer_unnamed(name=sides.writer)


def _header_layout(meant: Row, header: Row, above: int) -> Layout | None:
    found = meanings_of(meant.cells)
    if "own_result" in found:
        found["result"] = found["own_result"]
    beaten = not {"white", "black"} <= found.keys()
    if beaten:
        if not {"winner", "loser"} <= found.keys():
            return None
        found["white"], found["black"] = found.pop("winner"), found.pop("loser")
    deciding = _deciding_columns(found, beaten)
    sets = SetColumns() if deciding else set_columns(header.cells)
    if sets.sets:
        deciding, found["result"] = ("result",), sets.columns[:1]
    if deciding == ("result",):
        found["spare_winner"] = found.get("winner", [])[:1]
    if not deciding and not beaten:
        names = tuple(quoted(cell) for cell in header.cells if cell)
        raise texts.result_column_missing(names=names).at("columns", line=header.line)
    columns = {
        meaning: index
        for meaning in (*deciding, "white", "black", *DETAILS, *_SETTLED)
        if (index := sheets.only_column(found, meaning, header)) is not None
    }
    white_heading = sheets.heading(meant.cell(columns["white"]))
    chess = any(colour in white_heading for colour in WHITE_WORDS) or white_heading[:2] == "w "
    return Layout(columns, len(header.cells), above, header.cells, beaten, chess, sets=sets)


def _deciding_columns(found: Mapping[str, list[int]], beaten: bool) -> tuple[str, ...]:
    """Of the columns that could tell who won, the surest. Points may be totals, or not decide."""
    scores = ("white_score", "black_score")
    if beaten:
        return next(((each,) for each in ("draw", "result") if each in found), ())
    for each in (("result",), ("winner",), scores):
        if set(each) <= found.keys():
            return each
    return ()


def _named_layout(rows: Sequence[Row], columns: str) -> Layout:
    names = sheets.named_columns(columns, COLUMNS | {"set": "set"})
    layout = _any_layout(Row(0, names))
    if layout is None:
        raise texts.player_columns_missing().at("columns")
    needed = max(layout.columns["white"], layout.columns["black"]) + 1
    full = [row for row in rows if row.filled_count > 1 and len(row.cells) >= needed]
    if not full:
        raise texts.too_few_columns(count=len(names)).at("columns")
    layout = layout._replace(width=max(len(names), len(full[0].cells)), header=())
    above = rows.index(full[0])
    if not _is_header(full, layout):
        return layout._replace(above=above)
    skipped = texts.header_skipped(line=full[0].line, text=quoted(" | ".join(full[0].cells)))
    return layout._replace(above=above + 1, header=full[0].cells, notes=(skipped,))


def _is_header(rows: Sequence[Row], layout: Layout) -> bool:
    """Whether the first row names the columns, in words that we may not know."""
    first, columns = rows[0], layout.columns
    if "date" in columns and first.cell(columns["date"]):
        return not any(map(str.isdigit, first.cell(columns["date"])))
    if "result" in columns and not layout.beaten:
        cell = first.cell(columns["result"])
        return not _is_result(cell) and any(map(str.isalpha, cell))
    if "white_score" in columns:
        cell = first.cell(columns["white_score"])
        return not accepts(lambda text: values.compare_scores(text, text), cell)
    names = [row.cell(columns[side]) for row in rows for side in ("white", "black")]
    others_return = len(set(names[2:])) < len(names[2:]) / 2
    return sheets.heading(names[0]) in COLUMNS or (
        others_return and not set(names[:2]) & set(names[2:])
    )


def _is_result(cell: str) -> bool:
    return len(cell) == 1 or accepts(values.sheet_outcome, cell)


def shape_layout(rows: Sequence[Row], options: ReadOptions) -> Layout | None:
    """For a sheet with no header: two names and a result, with or without a date."""
    body = [row for row in rows if row.filled_count > 1]
    width = max((len(row.cells) for row in body), default=0)
    filled = {
        index: cells
        for index in range(min(width, 10))
        if (cells := [row.cell(index) for row in body if row.cell(index)])
    }
    kinds = {index: _column_kind(cells) for index, cells in filled.items()}
    if sorted(kind for kind in kinds.values() if kind != "date") != ["name", "name", "result"]:
        return None
    sides = iter(("white", "black"))
    meanings = {index: next(sides) if kind == "name" else kind for index, kind in kinds.items()}
    columns = {meaning: index for index, meaning in meanings.items()}
    if len(columns) < len(meanings):
        return None
    names = [meanings.get(index, "-") for index in range(max(meanings) + 1)]
    guessed = texts.columns_guessed(columns=",".join(names))
    layout = Layout(columns, len(names), rows.index(body[0]), notes=(guessed,))
    return completed(layout, rows, options)


def layout_by_position(first: Row) -> Layout | None:
    """For Python's tuples, whose players may be numbers: a date, if any, then the usual three."""
    names = ("date", "white", "black", "result")[-len(first.cells) :]
    columns = {name: index for index, name in enumerate(names)}
    return Layout(columns, len(names), 0) if len(first.cells) in (3, 4) else None


def _column_kind(cells: Sequence[str]) -> str:
    """Most cells decide, so that one slip gets its own message; but never against the first."""
    tests: dict[str, Callable[[str], bool]] = {
        "result": lambda cell: accepts(values.sheet_outcome, cell) or cell == "D",
        "date": looks_like_date,
        "name": lambda cell: any(map(str.isalpha, cell)) and decimal_number(cell) is None,
    }
    for kind, passes in tests.items():
        if sum(map(passes, cells)) > 0.8 * len(cells):
            return kind if passes(cells[0]) else "unknown"
    return "unknown"
