"""Which column of a results sheet holds what, and what its first rows show of them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import cells as sheets
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.sets import SetColumns, known_match
from elocuente.formats.sheets.results.spare_names import spare_name_columns
from elocuente.formats.typed.values import ENDINGS, result_letters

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
