"""The matches in a sheet of placings, once its columns have their meanings."""

import datetime
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from elocuente.core.matches import (
    HIGH_SCORES,
    LONGEST_NAME,
    LOW_SCORES,
    MOST_SIDES,
    Match,
    check_sides,
    places_from,
    side_count_wrong,
)
from elocuente.core.people import PlayerKey, best_matches
from elocuente.core.reasons import Names, Note
from elocuente.core.text import CUT_SHORT, folded, quoted
from elocuente.core.tournaments import Pairing
from elocuente.formats.ledger import BadRows, Ledger
from elocuente.formats.sheets import details
from elocuente.formats.sheets.cells import RawRow, Row, check_width, filled_rows, is_blank
from elocuente.formats.sheets.columns import Column, Shape, Table, accepts, is_entry, shape_of
from elocuente.formats.sheets.placings import texts
from elocuente.formats.sheets.placings.figures import (
    LIST_SIGNS,
    PARTNER_SIGNS,
    has_won,
    lowest_first,
    match_figures,
    names_in,
    names_in_order,
    parse_finish,
)
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.rows import moment_reader
from elocuente.formats.sheets.sections import Section, section_of
from elocuente.formats.typed import dates
from elocuente.formats.typed.values import decimal_number

MOST_ROWS = 1_000_000  # All the rows are held in memory, since a match's rows may be far apart.
SEATS = ("player", "players", "finisher", "order")  # the meanings of the columns of names
# What may end a match that has no number: a blank line, a new first place or a repeated name.
GAP, RESTART, REPEAT = "gap", "restart", "repeat"
_MOST_LINES_LISTED = 10
_SUMMARY = re.compile(
    r"(total|average|avg|mean|media|promedio|suma?|wins|victorias|ganadas|games|partidas|played"
    r"|jugadas|best|mejor|worst|peor|max|min|rank|ranking|puesto)(es|s)?\b[\w .%:]{0,20}"
)

# A side's sort key, lowest first: a tier, in which named winners have 0, and then the figure.
_Rank = tuple[int, float]
_UNPLACED: _Rank = 2, 0


class Entrant(NamedTuple):
    """One side of a match, with the row and the seat in which it is written."""

    names: Names
    row: Row
    seat: int  # picks this side's column from several that have one meaning


@dataclass
class PlacingsLayout:
    """Everything that is needed to read a sheet of placings. The finders fill it in."""

    table: Table
    numbers: str | None = None  # which way the scores run, if they decide
    name_signs: str = ""  # the separators between the names in a cell
    in_order: list[Column] = field(default_factory=list)  # the columns, if each place has one
    headed: list[str] = field(default_factory=list)  # the players, if each heads a column
    zero_is_absent: bool = False
    # Where each player has a row:
    key: list[Column] = field(default_factory=list)  # what the rows of one match share
    cuts: tuple[str, ...] = ()  # which of GAP, RESTART and REPEAT end a match
    restarting: list[Column] = field(default_factory=list)  # the places, for RESTART
    has_two_teams: bool = False  # The winners are one team, and the losers another.
    is_running: bool = False  # A player has a row for each hand, with the total so far.

    @property
    def is_by_rows(self) -> bool:
        """Whether each player of each match has a row."""
        return len(self.table.having("player")) == 1 and not self.is_by_columns

    @property
    def is_by_columns(self) -> bool:
        """Whether each player has one row, and each match a column."""
        return bool(self.table.having("match"))

    def seated(self, rows: Iterable[Row]) -> Iterator[list[Entrant]]:
        """Yield each match's entrants. A row that names nobody gives one entrant with no names."""
        columns = [*(self.in_order or self.table.having(*SEATS)), *self.table.having("others")]
        seated = ((row, list(self._entrants(row, columns))) for row in rows)
        everyone = (each for _, entrants in seated for each in entrants)
        if self.is_by_rows:
            yield from self._grouped(everyone)
        elif self.is_by_columns:
            listed = list(everyone)
            for seat in range(len(self.table.having("match")) if listed else 0):
                yield [each._replace(seat=seat) for each in listed]
        else:
            yield from (entrants or [Entrant((), row, 0)] for row, entrants in seated)

    def cells(self, entrants: Sequence[Entrant], columns: Sequence[Column]) -> list[str]:
        """Return each entrant's cell, from a set of columns that has one for each seat."""
        return [
            entrant.row.cell(columns[entrant.seat].place) if entrant.seat < len(columns) else ""
            for entrant in entrants
        ]

    def winners(self, entrants: Sequence[Entrant]) -> list[bool]:
        """Tell, for each entrant, whether they are marked or named as a winner."""
        if marks := self.table.having("won"):
            return [bool(has_won(cell)) for cell in self.cells(entrants, marks)]
        cells = {
            entrant.row.cell(column.place)
            for column in self.table.having("winner")
            for entrant in entrants
        }
        won = [_named_winners(each, entrants, self.table) for each in cells if not is_blank(each)]
        return [any(at in each for each in won) for at in range(len(entrants))]

    def match(self, entrants: Sequence[Entrant], repeated: dict[int, str]) -> Match:
        """Return the entrants' match, which has no places if it has no result.

        A name that comes twice is put in `repeated`, under the match's line.
        """
        line, entrants = entrants[0].row.line, [each for each in entrants if each.names]
        if self.is_running:
            entrants = [*{each.names: each for each in entrants}.values()]
        if len(entrants) > MOST_SIDES:
            raise side_count_wrong(MOST_SIDES)
        teams = self.cells(entrants, self.table.having("team"))
        if self.has_two_teams:
            teams = [*map(str, self.winners(entrants))]
        scores = self.cells(entrants, self.table.having("score", "match"))
        ranks = dict(self._ranks(entrants, scores)) if entrants else {}
        if all(each == _UNPLACED for each in ranks.values()):
            is_named = not (self.headed or self.is_by_columns)
            return Match(tuple(each.names for each in entrants if is_named), line=line)
        sides: dict[object, tuple[list[str], _Rank, str]] = {}
        seen: set[str] = set()
        for at in sorted(ranks, key=ranks.__getitem__):
            for name in entrants[at].names:
                if name in seen:
                    repeated.setdefault(line, name)
                else:
                    sides.setdefault(teams[at] or at, ([], ranks[at], scores[at]))[0].append(name)
                    seen.add(name)
        names, order, written = zip(*sides.values(), strict=True)
        places = places_from([None if each == _UNPLACED else order.index(each) for each in order])
        return Match(tuple(map(tuple, names)), places, scores_text(written), line=line)

    def _ranks(
        self, entrants: Sequence[Entrant], scores: Sequence[str]
    ) -> Iterator[tuple[int, _Rank]]:
        """Yield the index and the rank of each entrant who played."""
        table, won = self.table, self.winners(entrants)
        # In a column headed by a player, X means absent. Beside a name, it means did not finish.
        stated = ["DNF" if each in ("X", "x") and not self.headed else each for each in scores]
        figures = match_figures(stated) if self.numbers else []
        if table.having("finisher", "order"):
            placed = len(table.having("finisher")) or math.inf
            yield from enumerate(
                (0, entrant.seat) if entrant.seat < placed else _UNPLACED for entrant in entrants
            )
        elif places := table.having("place"):
            cells = self.cells(entrants, places)
            for at, place in enumerate(match_figures(cells)):
                if place is not None:
                    yield at, (0, abs(place))  # A regatta writes a discarded place as -6.
                elif not (self.headed or cells[at].strip("-")):
                    yield at, _UNPLACED
        elif sum(each is not None for each in figures) > 1:
            for at, figure in enumerate(figures):
                # A winner who is named, or marked with a star, comes before the rest.
                if figure is not None:
                    is_winner = won[at] or "*" in scores[at]
                    yield at, (not is_winner, lowest_first(figure, self.numbers))
        elif table.having("won") or not (self.headed or self.is_by_columns):
            yield from enumerate((0, 0) if each else _UNPLACED for each in won)

    def _entrants(self, row: Row, columns: Sequence[Column]) -> Iterator[Entrant]:
        figures = self.table.having("score", "place", "won") if self.headed else ()
        absent = ("", "0", "0.0") if self.zero_is_absent else ("",)
        for seat, (name, column) in enumerate(zip(self.headed, figures, strict=False)):
            if row.cell(column.place) not in absent:
                yield Entrant(names_in(name, self.name_signs), row, seat)
        for seat, column in enumerate(columns):
            cell, meaning = row.cell(column.place), self.table.meanings[column]
            if column.surname:
                cell = f"{cell} {row.cell(column.surname.place)}"
            if meaning == "order":
                order = names_in_order(cell, self.name_signs or LIST_SIGNS)
                yield from (Entrant((name,), row, place) for place, name in order)
                continue
            if meaning == "player" or self.name_signs == PARTNER_SIGNS:
                sides = [names_in(cell, self.name_signs)]
            else:
                sides = [(name,) for name in names_in(cell, self.name_signs or LIST_SIGNS)]
            yield from (Entrant(names, row, seat) for names in sides if names)

    def _grouped(self, entrants: Iterable[Entrant]) -> Iterator[list[Entrant]]:
        """Group rows into matches, ordered by their numbers if they have any, or as written."""
        groups: dict[tuple[str, ...], list[list[Entrant]]] = {}
        key = ("",) * len(self.key)
        for entrant in entrants:
            # People write what a match's rows share on its first one only.
            cells = (entrant.row.cell(each.place) for each in self.key)
            key = tuple(cell or above for cell, above in zip(cells, key, strict=True))
            matches = groups.setdefault(key, [])
            if not matches or (self.cuts and self._is_cut(matches[-1], entrant)):
                matches.append([])
            matches[-1].append(entrant)
        keys = list(groups)
        if (
            self.key
            and self.key[0].header.has("id", "game")
            and all(each[0].isdecimal() for each in keys)
        ):
            by_number = {each[0].zfill(LONGEST_NAME): each for each in keys}
            keys = (
                [by_number[number] for number in sorted(by_number)]
                if len(by_number) == len(keys)
                else keys
            )
        return (match for each in keys for match in groups[each])

    def _is_cut(self, match: Sequence[Entrant], entrant: Entrant) -> bool:
        """Tell whether the entrant begins a new match, and does not join the one above."""
        if RESTART in self.cuts:
            above, own = self.cells([match[-1], entrant], self.restarting)
            if own != above and accepts(lambda cell: parse_finish(cell) == 1, own):
                return True
        if REPEAT in self.cuts and any(each.names == entrant.names for each in match[:MOST_SIDES]):
            return True
        return GAP in self.cuts and entrant.row.line > match[-1].row.line + 1


def scores_text(scores: Sequence[str]) -> str:
    """Return the sides' scores as the one text that a `Match` keeps."""
    shown = ["".join(each.split()).replace("|", "")[:LONGEST_NAME] or "-" for each in scores]
    if len(shown) == 2:
        return values.typed_score(values.BETWEEN_SCORES.join(shown))
    return " ".join(each.removesuffix(".0") for each in shown) if any(scores) else ""


def _named_winners(cell: str, entrants: Sequence[Entrant], table: Table) -> set[int]:
    """Return the indexes that a winner's cell names: in full, in part, by team or by column."""
    entrant_names = [{folded(name) for name in entrant.names} for entrant in entrants]
    for column in table.having("team"):
        for names, entrant in zip(entrant_names, entrants, strict=True):
            names.add(folded(entrant.row.cell(column.place)))
    if winners := {at for at, names in enumerate(entrant_names) if folded(cell) in names}:
        return winners
    if values.is_draw_word(cell):
        return set(range(len(entrants)))
    columns = table.having("player")
    for name in () if values.is_unplayed(cell) else map(folded, names_in(cell)):
        fitting = [at for at, names in enumerate(entrant_names) if name in names]
        if not fitting and columns[1:]:
            titles = dict(enumerate(folded(each.title) for each in columns))
            labels = ({titles.get(each.seat), str(each.seat + 1)} for each in entrants)
            fitting = [at for at, each in enumerate(labels) if name in each]
        keys = ([PlayerKey(each) for each in entrant.names] for entrant in entrants)
        if not fitting and len(fitting := best_matches(name, keys)) != 1:
            raise texts.winner_not_seated(quoted(name)).at("result")
        winners.update(fitting)
    return winners


def placings_in(
    rows: Iterable[RawRow], layout: PlacingsLayout, ledger: Ledger
) -> Iterator[Pairing]:
    """Yield the matches in all of a sheet's rows."""
    table = ledger.table = layout.table
    ledger.notes += [*table.notes(), *(each.as_reading() for each in _reading_notes(layout))]
    if (layout.headed or layout.is_by_columns) and table.width > len(table.columns):
        raise texts.placings_too_wide(len(table.columns)).at("file")
    body = list(islice(filled_rows(table.body(rows, ledger.notes)), MOST_ROWS + 1))
    if len(body) > MOST_ROWS:
        raise texts.placings_too_long(MOST_ROWS).at("file")
    date_at, time_at = table.place("date"), table.place("time")
    written = (row.text if row.filled_count == 1 else row.cell(date_at) for row in body)
    days = chain(written, (each.title for each in table.having("match")))
    order = table.options.date_order or dates.settle_order(days)
    moment_of = values.remembered(moment_reader(table, order))
    mark_of = None if layout.is_by_rows else details.mark_reader(table)
    repeated: dict[int, str] = {}
    pairings, headings = list[Pairing](), dict[int, datetime.date | None]()
    with BadRows() as bad:
        entries = list(_entries(body, layout, order, headings, ledger, bad))
        details.check_one_sport(table, entries)
        for entrants in layout.seated(entries):
            row = entrants[0].row
            with bad.at(row.line):
                match = layout.match(entrants, repeated)
                if match.sides[1:] and match.places:
                    check_sides(match.sides)
                date, time = moment_of(row.cell(date_at))
                for column in table.having("match")[entrants[0].seat :][:1]:
                    date = (
                        moment_of(column.title)[0] if shape_of(column.title) is Shape.DATE else None
                    )
                match = match._replace(date=date or headings.get(row.line))
                is_rated = match.sides[1:] and not (mark_of and mark_of(row.cells))
                time = dates.time_of_day(row.cell(time_at)) or time
                pairings.append(
                    Pairing.of(match, time=time) if is_rated else Pairing(row.line, "", "", None)
                )
        ledger.check_last_row(body[-1].line if body else 0, bad)
    for line, name in islice(repeated.items(), 1):
        ledger.notes.append(texts.name_repeated(len(repeated), quoted(name), line))
    yield from _without_gaps(pairings, ledger.notes)


def _reading_notes(layout: PlacingsLayout) -> Iterator[Note]:
    if layout.numbers in (HIGH_SCORES, LOW_SCORES):
        yield texts.highest_wins() if layout.numbers == HIGH_SCORES else texts.lowest_wins()
    if RESTART in layout.cuts or REPEAT in layout.cuts:
        yield texts.ends_at_restart() if RESTART in layout.cuts else texts.ends_at_repeat()
    if layout.has_two_teams:
        yield texts.winners_are_team()
    if layout.is_running:
        yield texts.running_totals()


def _entries(
    rows: Sequence[Row],
    layout: PlacingsLayout,
    order: str | None,
    days: dict[int, datetime.date | None],
    ledger: Ledger,
    bad: BadRows,
) -> Iterator[Row]:
    """Yield the rows that hold players. `days` gets the date that a heading gives each line."""
    table, day, sums = layout.table, None, Counter[int]()
    name_at = table.place("player") if len(table.having("player")) == 1 else None
    for row in rows:
        if row.filled_count == 1 and "date" not in table.meanings.values():
            with bad.at(row.line):
                day = (section_of(row.text, order) or Section(date=day)).date
        if not is_entry(row, table.header):
            continue
        with bad.at(row.line):
            if not table.is_ragged:
                check_width(row, Row(0, [""] * table.width))
            if len(row.cells) <= max(each.place for each in table.meanings):
                ledger.saw_short_row(row.line)
            # A golf card has a row for the course's par.
            if name_at is not None and names_in(row.cell(name_at), "") in ((), ("Par",)):
                ledger.leave_out(*row)
                continue
            if layout.headed and _is_summary(row, layout, sums, is_last=row is rows[-1]):
                ledger.leave_out(*row)
                continue
            days[row.line] = day
            yield Row(row.line, [*row.cells, *[""] * (table.width - len(row.cells))])


def _is_summary(row: Row, layout: PlacingsLayout, sums: Counter[int], *, is_last: bool) -> bool:
    """Tell whether a row holds totals or wins. If not, add its figures to `sums`.

    `sums` has each column's total of the rows above in hundredths, and their count at −1.
    """
    table = layout.table
    places = [each.place for each in table.having("score", "place", "won")]
    labels = [cell for at, cell in enumerate(row.cells) if cell and at not in places]
    figures = {at: round(100 * (decimal_number(row.cell(at)) or 0)) for at in places}
    is_sum = (
        sums[-1] > 1 and any(figures.values()) and all(sums[at] == figures[at] for at in places)
    )
    is_bare = not labels and (is_last or len(places) < table.width)
    is_named = labels and labels[0] not in layout.headed and _SUMMARY.fullmatch(folded(labels[0]))
    if is_named or (is_sum and is_bare):
        return True
    sums.update({-1: 1, **figures})
    return False


def _without_gaps(pairings: Sequence[Pairing], notes: list[Note]) -> Iterator[Pairing]:
    """Yield the matches that count, and note the lines of the others.

    A match with no result is still to be played only if no later match has a result.
    """

    def moment(game: Pairing) -> tuple[datetime.date, int]:
        return game.date or datetime.date.min, game.line

    last = max((moment(each) for each in pairings if each.score is not None), default=None)
    left_out = []
    for game in pairings:
        if game.match and (game.score is not None or last is None or moment(game) > last):
            yield game
        else:
            left_out.append(str(game.line))
    if left_out:
        lines = tuple(left_out[:_MOST_LINES_LISTED])
        if len(left_out) > _MOST_LINES_LISTED:
            lines += (CUT_SHORT,)
        notes.append(texts.matches_left_out(len(left_out), lines))
