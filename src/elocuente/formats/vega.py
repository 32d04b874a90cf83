"""The site that the pairing program Vega writes: its cards, crosstables and pairings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from elocuente.core.games import RoundKind
from elocuente.core.matches import LONGEST_NAME
from elocuente.core.reasons import InputError, error
from elocuente.core.text import clean_name
from elocuente.core.tournaments import Player, PlayerDetails, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats import words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.roster import EventGame
from elocuente.formats.sheets.cells import (
    ProseCells,
    Row,
    first_columns,
    heading,
    is_prose,
    synonyms,
)
from elocuente.formats.sheets.results import values
from elocuente.formats.tables import pairings
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.cards import CardOwner, CardRound, tournament_of_cards
from elocuente.formats.tables.crosstable import CrosstableColumns, read_crosstable
from elocuente.formats.tables.pairings import BoardColumns, BoardPlayer, PairingsPage, PlayerColumns
from elocuente.formats.tables.saved_page import marked_white, marks_of
from elocuente.formats.tables.table import EventDetails, FoundTable, TableReader, ratings_national
from elocuente.formats.typed.dates import DAY_FIRST, parse_date
from elocuente.formats.typed.tiebreaks import MOST_TIE_BREAKS
from elocuente.formats.typed.time_controls import inferred_rate
from elocuente.formats.typed.titles import known_title, split_title
from elocuente.formats.typed.values import decimal_number, parse_result


@error("""A paste of this Vega page loses its colours and forfeits, and splits its rows. Save the
    page (Ctrl+S), and give that file.""")
def vega_page_pasted() -> None: ...
@error("This card does not say whose it is. Copy or save the whole page, from its top.")
def vega_card_unnamed() -> None: ...


_DATES = re.compile(r"(\d\d/\d\d/\d{4}) - (\d\d/\d\d/\d{4})")
_HOST = re.compile(r"\(([A-Z]{3})\)$")
_NAME_MARKS, _NUMBER_MARKS = ("player-name-box2", "a"), ("idn", "idwhite", "idblack", "sort-num")
_TITLE_MARKS = ("title", "title2")
_NUMBERED = re.compile(r"(\d{1,5}) (?=\D)")
_WITHDRAWN = " (W)"


class _PlayerCell(NamedTuple):
    """The facts in a player's cell. Each of Vega's layouts packs different ones around the name."""

    name: str
    number: str
    title: str | None
    rating: str


def _player_cell(cell: str) -> _PlayerCell:
    marks = marks_of(cell)

    def marked(names: Sequence[str]) -> str:
        return next((marks[each] for each in names if marks.get(each)), "")

    # In a paste, and in some layouts, the number and the title are just the name's first words.
    name = values.parse_name(marked(_NAME_MARKS) or cell)
    numbered = None if marked(_NAME_MARKS) else _NUMBERED.match(name)
    title, name = split_title(name[numbered.end() :] if numbered else name)
    number = marked(_NUMBER_MARKS) or (numbered[1] if numbered else "")
    title = known_title(marked(_TITLE_MARKS)) or title
    return _PlayerCell(
        name.removesuffix(_WITHDRAWN).strip(), number, title, marks.get("rating", "")
    )


def _federation_in(cell: str) -> str:
    """Return the federation that a cell has as text, or as its flag's `alt`."""
    written = cell or marks_of(cell).get("img", "")
    return written.upper() if re.fullmatch("[A-Za-z]{3}", written) else ""


def _day_first(options: ReadOptions) -> ReadOptions:
    return options._replace(date_order=DAY_FIRST)


def _event_details(table: FoundTable) -> EventDetails:
    """Read the event's name, place and dates from three lines, or from an older page's title."""
    lines = ["", "", *(row.text for row in table.above)]
    at = next((at for at, line in enumerate(lines) if _DATES.fullmatch(line)), None)
    name, host, dates = table.title, None, []
    if at is not None:
        name, host = name or lines[at - 2], _HOST.search(lines[at - 1])
        with suppress(InputError):
            dates = [parse_date(each, DAY_FIRST) for each in lines[at].split(" - ")]
    rate, notes = inferred_rate("", name)
    start, end = dates or (None, None)
    event = Tournament((), clean_name(name) or None, start, end, rate, host[1] if host else None)
    return EventDetails(replace(event, notes=notes, rate_notes=notes))


# There are two pages of everyone's cards: FIDE's, and the national one.
_CARD_COLUMNS = synonyms(
    round="r, rnd",
    colour="c, col",
    number="n, id, n opp, id opp",
    name="opponent, opponent name",
    title="cat",
    fide_id="fide id",
    federation="fed",
    rating="rtg",
    result="res",
    points="pts",  # the opponent's
)
_CAPTIONS = (
    re.compile(r"N = (?P<number>\d{1,5}) ?(?P<name>\D.*)"),
    re.compile(r"(?P<number>\d{1,5}) (?P<name>.+?) ?, K= ?\d+, Elo= ?(?P<rating>\d+).*"),
    re.compile(r"Name: (?P<name>.+?) ?, Startingrank-Number = (?P<number>\d{1,5}).*"),
)
_COLOUR_LETTERS = {"W": True, "B": False}
_LONGEST_CAPTION = 400


def _card_columns(header: Row, sample: Sequence[Row]) -> dict[str, int] | None:
    if header.cells[:2] not in (["R", "C"], ["Rnd", "Col"]):
        return None
    columns = first_columns(header.cells, _CARD_COLUMNS)
    return columns if {"number", "name", "rating", "result"} <= columns.keys() else None


def _read_cards(
    table: FoundTable, columns: dict[str, int], options: ReadOptions, ledger: Ledger
) -> Tournament:
    is_fide_page = "fide_id" in columns
    if options.national and is_fide_page:
        raise format_texts.no_national_ratings().at("ratings")
    starts = [at for at, row in enumerate(table.above) if _card_owner(row)]
    if not starts:
        raise vega_card_unnamed().at(line=table.header.line)
    event = _event_details(table).event
    if options.for_fide and not is_fide_page:
        event = replace(event, notes=(*event.notes, ratings_national()))
    rows = chain(table.above[starts[0] :], table.below)
    entries = ledger.entries(
        rows, partial(_card_entry, table.header, columns), columns["result"] + 1
    )
    return tournament_of_cards(entries, event, only_rated=is_fide_page)


def _card_entry(header: Row, columns: dict[str, int], row: Row) -> CardOwner | CardRound | RowKind:
    def cell(meaning: str) -> str:
        return row.cell(columns.get(meaning))

    if owner := _card_owner(row):
        return owner
    if is_prose(row) or row.cells == header.cells or cell("name").startswith("var ="):
        return RowKind.HEADING
    if not re.fullmatch(r"[1-9]\d{0,2}", cell("round")):
        return RowKind.OMISSION
    tables.check_not_joined(row, len(header.cells))
    if cell("colour") not in _COLOUR_LETTERS:
        score = parse_result(cell("result"))[0] if cell("result") else None
        return CardRound(row.line, int(cell("round")), score, RoundKind.BYE)
    if not re.fullmatch(r"\d{1,5}", cell("number")):
        raise tables.unreadable(row)
    shown = _player_cell(cell("name"))
    opponent = Player(
        shown.name,
        tables.page_rating(cell("rating")),
        (),
        shown.title or known_title(cell("title")),
        federation=_federation_in(cell("federation")) or None,
        fide_id=values.parse_listed_id(cell("fide_id")),
        printed_points=decimal_number(cell("points")),
    )
    against = CardOwner(row.line, int(cell("number")), opponent)
    return CardRound(
        row.line,
        int(cell("round")),
        *parse_result(cell("result")),
        against,
        _COLOUR_LETTERS[cell("colour")],
    )


def _card_owner(row: Row) -> CardOwner | None:
    text = clean_name(row.text[:_LONGEST_CAPTION]) if row.filled_count == 1 else ""
    caption = next(filter(None, (each.fullmatch(text) for each in _CAPTIONS)), None)
    if caption is None:
        return None
    title, name = split_title(values.parse_name(caption["name"]))
    rating = tables.page_rating(caption.groupdict().get("rating", ""))
    return CardOwner(row.line, int(caption["number"]), Player(name, rating, (), title))


CARDS = TableReader(Format.CARDS_PAGE, _card_columns, _read_cards)


# A crosstable is rewritten in the usual notation, for the reader that all sites share.
_CROSSTABLE_COLUMNS = synonyms(
    name=words.NAME,
    place="pos",
    number="n, id, #",
    title="t",
    rating="rtg",
    federation="fed",
    points=words.POINTS,
)
_PLAIN_COLUMNS = ("rank", "number", "title", "name", "rating", "federation", "points")
_COLOUR_MARKS = {"cw": "w", "cb": "b", "cf": "-"}  # cf is a forfeit or a bye
_FORFEITS = {"1": "+", "0": "-"}


class _CrosstableColumns(NamedTuple):
    facts: dict[str, int]
    rounds: range  # or the opponents' columns, in a round robin's grid
    is_grid: bool
    tie_breaks: range


def _crosstable_columns(header: Row, sample: Sequence[Row]) -> _CrosstableColumns | None:
    """Find a Vega crosstable's columns: the points, and then rounds headed by bare numbers."""
    if "Pts" not in header.cells or not sample:
        return None
    start = end = header.cells.index("Pts") + 1
    while header.cell(end) == str(end - start + 1):
        end += 1
    facts = first_columns(header.cells[:start], _CROSSTABLE_COLUMNS)
    if start == end or "name" not in facts:
        return None
    rounds, tie_breaks = range(start, end), range(end, len(header.cells))[:MOST_TIE_BREAKS]
    if any("res" in marks_of(cell) for row in sample for cell in row.cells[start:end]):
        if tie_breaks and "place" not in facts and "number" in facts:
            facts["place"] = facts.pop("number")  # The standings are headed # too.
        return _CrosstableColumns(facts, rounds, False, tie_breaks)
    if len(sample[0].cells) <= start + 1 and len(sample) > 1 and len(sample[1].cells) <= 2:
        raise vega_page_pasted().at(line=sample[0].line)
    is_grid = {"place", "number"} <= facts.keys() and not sample[0].cell(start)
    return _CrosstableColumns(facts, rounds, True, tie_breaks) if is_grid else None


def _read_crosstable(
    table: FoundTable, layout: _CrosstableColumns, options: ReadOptions, ledger: Ledger
) -> Tournament:
    label = "{}" if layout.is_grid else "{}.Rd"
    rounds = [label.format(number + 1) for number in range(len(layout.rounds))]
    codes = [table.header.cell(at) for at in layout.tie_breaks]
    header = Row(table.header.line, [*_PLAIN_COLUMNS, *rounds, *codes])
    rows = (
        header if row.cells == table.header.cells else _plain_row(row, layout, table.header)
        for row in table.below
    )
    end = len(_PLAIN_COLUMNS) + len(rounds)
    spans = [slice(at, at + 1) for at in range(len(_PLAIN_COLUMNS), end)]
    columns = {name: at for at, name in enumerate(_PLAIN_COLUMNS)}
    plain_layout = CrosstableColumns(columns, spans, tie_breaks=dict(enumerate(codes, end)))
    plain = table._replace(header=header, below=rows)
    return read_crosstable(plain, plain_layout, _event_details(table), options, ledger)


def _plain_row(row: Row, layout: _CrosstableColumns, header: Row) -> Row:
    def cell(meaning: str) -> str:
        return row.cell(layout.facts.get(meaning))

    if is_prose(row) or not cell("name") or len(cell("name")) > LONGEST_NAME:
        return row
    shown = _player_cell(cell("name"))
    # Opponents are given by place in the table of standings, and by number in the other.
    numbers = cell("place"), cell("number") or shown.number
    facts = *numbers, cell("title") or shown.title or "", shown.name, cell("rating") or shown.rating
    rounds = (_plain_round(row.cell(at)) for at in layout.rounds)
    federation, beyond = _federation_in(cell("federation")), row.cells[len(header.cells) :]
    tie_breaks = map(row.cell, layout.tie_breaks)
    return Row(row.line, [*facts, federation, cell("points"), *rounds, *tie_breaks, *beyond])


def _plain_round(cell: str) -> str:
    """Rewrite a round as `12w1`. Only the opponent's class gives the colour, or marks a forfeit."""
    marks = marks_of(cell)
    mark = next((each for each in _COLOUR_MARKS if each in marks), None)
    if mark is None:
        return cell
    opponent, result = marks[mark], marks.get("res", "")
    if words.is_nobody(opponent) or not opponent:
        return f"-{result or 0}"
    result = _FORFEITS.get(result, result) if mark == "cf" else result.strip(".")
    return f"{opponent}{_COLOUR_MARKS[mark]}{result}"


CROSSTABLE = TableReader(Format.CROSSTABLE, _crosstable_columns, _read_crosstable)


_NUMBER_COLUMNS = ("nw", "idw")  # White's number, just before the result


def _pairing_boards(header: Row, sample: Sequence[Row]) -> BoardColumns | None:
    """Find the columns of pairings by Vega's abbreviations, which are never translated."""
    headings = [*map(heading, header.cells[:20])]
    if {"bo", "white player", "black player"} <= {*headings}:
        return pairings.headed_boards(header)
    number = next((at for at, each in enumerate(headings) if each in _NUMBER_COLUMNS), None)
    if number is None or heading(header.cell(number + 2)) not in ("nb", "idb"):
        return None
    has_points = headings[number - 1] == "pts"
    names = number - 1 - has_points, number + 3 + has_points
    return pairings.boards_with(header, names, number + 1) if names[0] >= 0 else None


class _VegaPairings(PairingsPage):
    """The pairings of a round, or the schedule of a round robin."""

    def player_at(self, row: Row, seat: PlayerColumns) -> BoardPlayer:
        shown = _player_cell(row.cell(seat.name))
        person = PlayerDetails(
            shown.title, federation=_federation_in(row.cell(seat.federation)) or None
        )
        return BoardPlayer(shown.name, tables.page_rating(shown.rating), person)


def _pairing_columns(header: Row, sample: Sequence[Row]) -> BoardColumns | None:
    boards = _pairing_boards(header, sample)
    if boards and len(sample) > 1 and sample[0].text.isdecimal() and is_prose(sample[1]):
        raise vega_page_pasted().at(line=sample[0].line)
    return boards


def _read_pairings(
    table: FoundTable, boards: BoardColumns, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    details = _event_details(table)
    return _VegaPairings(table, boards, details, _day_first(options)).games(ledger)


PAIRINGS = TableReader(Format.PAIRINGS_PAGE, _pairing_columns, _read_pairings)


# A team event's board pairings are no table, so each value is a line of its own.
_BOARD = re.compile(r"\d{1,3}\.\d{1,2}")
_NAME = re.compile(r"(?![A-Z]{3}$)\D")  # After a team's points comes its federation.
_TEAM_COLUMNS = ("board", "name", "rating", "colour", "name", "rating", "result")
_TEAM_SEATS = BoardColumns(
    PlayerColumns(1, {"rating": 2}), PlayerColumns(4, {"rating": 5}), result=6
)
_VALUES = 6  # each player's name, rating and score


def _team_columns(header: Row, sample: Sequence[Row]) -> BoardColumns | None:
    return _TEAM_SEATS if header.cell(0).startswith("Team and Board pairing of round") else None


class _VegaTeamBoards(PairingsPage):
    def first_is_white(self, row: Row) -> bool | None:
        return marked_white(row.cell(_TEAM_COLUMNS.index("colour")), white="white", black="black")


def _read_team_boards(
    table: FoundTable, boards: BoardColumns, options: ReadOptions, ledger: Ledger
) -> Iterator[EventGame]:
    above, header = [*table.above, table.header], Row(table.header.line, _TEAM_COLUMNS)
    plain = FoundTable(above, header, _team_rows(list(table.below)), table.title)
    return _VegaTeamBoards(plain, boards, _event_details(table), _day_first(options)).games(ledger)


def _team_rows(lines: Sequence[Row]) -> Iterable[Row]:
    """Join each board's number and the values after it into one row.

    A board that lacks a value is left as a line of text, to be listed as left out.
    """
    at = 0
    while at < len(lines):
        board, *values = (each.cell(0) for each in lines[at : at + 1 + _VALUES])
        if not (_BOARD.fullmatch(board) and values and _NAME.match(values[0])):
            yield Row(lines[at].line, ProseCells(lines[at].cells))  # the teams, and their points
        elif len(values) == _VALUES and values[1].isdecimal() and values[4].isdecimal():
            yield Row(lines[at].line, [board, *values[:5], f"{values[2]}-{values[5]}"])
            at += _VALUES
            # A board's number may be written twice.
            at += [each.text for each in lines[at + 1 : at + 2]] == [board]
        else:
            yield Row(lines[at].line, [" ".join((board, *values))])
        at += 1


TEAM_BOARDS = TableReader(Format.TEAM_BOARDS, _team_columns, _read_team_boards)
