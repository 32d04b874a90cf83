"""What each column of a results sheet holds: its players, its results, and what else matters."""

import re
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from elocuente.core.reasons import N_, InputError, Note
from elocuente.core.text import quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.sheets import details, texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.columns import UNUSED, Column, Table, Vocabulary
from elocuente.formats.sheets.headers import Header
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.outcomes import NAMED, OutcomeReader, find_outcome
from elocuente.formats.sheets.results.sides import find_sides, has_rivals, side_of, sides_in

_LABELS = {
    "white": N_("player 1"),
    "black": N_("player 2"),
    "result": N_("result"),
    "white_score": N_("score 1"),
    "black_score": N_("score 2"),
    "winner": N_("winner"),
    "loser": N_("loser"),
    "winner_or_draw": N_("winner or draw"),
    "draw": N_("draw"),
    "black_result": N_("result 2"),
    "own_result": N_("my result"),
    "set": N_("set"),
    "white_set": N_("player 1 set"),
    "black_set": N_("player 2 set"),
    "tiebreak": N_("tie-break"),
    **details.LABELS,
    "white_rating": N_("rating 1"),
    "black_rating": N_("rating 2"),
    "white_national": N_("national rating 1"),
    "black_national": N_("national rating 2"),
    "white_change": N_("rating change 1"),
    "black_change": N_("rating change 2"),
    "white_id": N_("id 1"),
    "black_id": N_("id 2"),
    "surname": N_("surname"),
}
_OF_A_SIDE = ("national", "change", "rating", "id", "set")


def _meaning_of(header: Header) -> str | None:
    side = {"1": "white", "2": "black"}.get(header.position)
    if header.side == "winner" and header.words & {"draw", "empate", "tablas"}:
        return "winner_or_draw"
    if header.unknown:
        return None
    if header.has("result"):
        return (
            "own_result"
            if header.side == "own"
            else "black_result"
            if side == "black"
            else "result"
        )
    if side and (fact := next((each for each in _OF_A_SIDE if header.has(each)), None)):
        return f"{side}_{fact}"
    if header.has("score", "sets", "games"):
        return f"{side}_score" if side else "result"
    if header.is_only("player", "name", "team", "pair") and header.side not in ("", "rival"):
        return side or (header.side if header.side in _LABELS else None)
    own = (each for each in ("draw", "tiebreak", "set", "surname") if header.has(each))
    return next(own, None) or details.meaning_of(header)


RESULTS_SHEET = Vocabulary(_LABELS, _meaning_of)


class Layout(NamedTuple):
    table: Table
    judge: OutcomeReader
    places: Mapping[str, int]  # of the columns that tell a detail
    teams: bool  # Its headers say that the sides are pairs, or they have several columns.
    is_doubled: bool  # It has a row for each side of a game.
    notes: tuple[Note, ...]

    @property
    def is_spread(self) -> bool:
        """Whether a side is more than one cell as it stands."""
        first, second = sides_in(self.table)
        has_lines = self.teams and any("\n" in cell for cell in second[0].counts)
        return (
            has_lines
            or len(first) != 1
            or len(second) != 1
            or bool(self.judge.writer or second[0].surname)
        )


def find_layout(table: Table, *, sure: bool) -> Layout | None:
    """None if it is no results sheet. If it must be `sure`, both sides must be plain to see."""
    if not table.use(RESULTS_SHEET) or not find_sides(table, sure=sure):
        return None
    details.find_details(table)
    try:
        find_outcome(table)
        if (
            not (judge := OutcomeReader(table)).chess
            and not judge.beaten
            and not table.having(*NAMED)
        ):
            details.check_marks(table, judge.written)
    except InputError as question:
        raise details.with_other_doubts(question, table) from None
    details.check_one_kind(table, table.rows)
    details.find_id(table)
    _find_ratings(table)
    first, second = sides_in(table)
    headers = [each.header for each in (*first, *second)]
    notes, writer = [], ""
    if has_rivals(table) and _lacks_writer(first):
        is_spanish = any(each.words & _SPANISH for each in headers)
        notes.append(texts.writer_unnamed(name=(writer := "Yo" if is_spanish else "Me")))
    if not judge.colours:
        _find_colour(table)
    judge = OutcomeReader(table, writer)
    if table.options.for_ladder:
        _check_stacked_teams(judge)
    # Games whose own header was lost would pass for titles.
    for row in table.titles:
        cells = [*row.cells, *[""] * table.width]
        if judge.black(cells) and values.is_decided(judge.outcome, cells) and not judge.beaten:
            notes.append(format_texts.row_skipped(row.line, quoted(row.text)))
    places = {each: at for each in _PLACED if (at := table.place(each)) is not None}
    if table.options.national:
        if not places.keys() >= {"white_national", "black_national"}:
            raise format_texts.no_national_ratings().at("ratings")
        places |= {f"{side}_rating": places[f"{side}_national"] for side in ("white", "black")}
    is_plural = any(each.has("pair") or each.words & _PLURALS for each in headers)
    teams = is_plural or max(len(first) + bool(writer), len(second)) > 1
    return Layout(table, judge, places, teams, _is_doubled(judge), (*table.notes(), *notes))


_PLACED = (
    *("date", "time", "round", "event", "rate", "site", "id", "game"),
    *(f"{side}_{fact}" for side in ("white", "black") for fact in _OF_A_SIDE[:3]),
)
_SPANISH = {"companero", "companera", "companiero", "pareja", "rivales", "oponente", "contrincante"}
_PLURALS = {"ganadores", "ganadoras", "perdedores", "winners", "losers", "rivales", "opponents"}


def _check_stacked_teams(judge: OutcomeReader) -> None:
    """Rows that share a game's number and its winning side, with other players in each, are one."""
    table = judge.table
    for column in (e for e in table.free if e.header.notions in ({"game"}, {"game", "id"})):
        games: dict[str, list[tuple[object, ...]]] = {}
        number = ""
        for row in table.padded():
            number = row[column.place] or number
            if values.is_decided(judge.outcome, row):
                own = judge.outcome(row).score, judge.white(row), judge.black(row)
                games.setdefault(number, []).append(own)
        alike = [
            len({score for score, *_ in rows}) == 1 and len({*chain(*rows)}) > 2 * len(rows) > 2
            for rows in games.values()
        ]
        if sum(alike) > max(0.9 * len(alike), 3):
            raise table.ask(texts.teams_stacked(column.name), [{column: UNUSED}])


def _lacks_writer(first: list[Column]) -> bool:
    return all(
        each.header.seat == "partner" or each.header.has("pair") for each in first
    ) and not any(each.header.has("pair") and "/" in "".join(each.counts) for each in first)


def _is_doubled(judge: OutcomeReader) -> bool:
    """Tell whether each side lists its own games, so that those of both are there twice."""
    table = judge.table
    day, games = table.place("date"), set[tuple[object, str, str, int]]()
    is_against = has_rivals(table)
    for row in table.padded():
        written = judge.written(row)
        # In a double round, too, the same player may win with both colours.
        if (is_against or values.is_beyond_chess(written)) and values.is_decided(
            judge.outcome, row
        ):
            game = Row(0, row).cell(day), *sorted(re.findall(r"\d+", written) * (not is_against))
            games.add((game, judge.white(row), judge.black(row), judge.outcome(row).score or 0))
    listers = {first for _, first, _, _ in games}
    mutual = [(game, b, a, 100 - score) for game, a, b, score in games if b in listers]
    is_ample = len(listers) > 2 and (is_against or len(mutual) >= max(20, len(table.rows) / 2))
    return is_ample and sum(each in games for each in mutual) > 0.9 * len(mutual)


def _find_colour(table: Table) -> None:
    """Beside a player and an opponent, 1-0 is still White's win."""
    if table.having("result") and not table.having("colour"):
        found = (
            e
            for e in table.free
            if e.header.is_only("colour") and (e.header.has("colour") or e.header.side == "white")
        )
        is_whites = table.having("result")[0].share(values.is_from_white) > 0.5
        table.meanings |= {each: "colour" for each in [*found][:1] if is_whites}


def _find_ratings(table: Table) -> None:
    """Take a column for each side, by its header or else by its place after the names."""
    sides = sides_in(table)
    for fact in _OF_A_SIDE[:3]:
        if table.having(f"white_{fact}", f"black_{fact}") or max(map(len, sides)) > 1:
            continue
        found = [each for each in table.free if _rates(each) == fact]
        found = [e for e in found if not e.header.unknown] or found
        told = [[each for each in found if side_of(each.header, table) == at] for at in (0, 1)]
        if not any(told) and len(found) == 2 and sides[0]:
            told = [found[:1], found[1:]][:: -1 if sides[0][0].place > sides[1][0].place else 1]
        for own, side in zip(told, ("white", "black"), strict=True):
            table.meanings |= dict.fromkeys(own[:1], f"{side}_{fact}")


def _rates(column: Column) -> str | None:
    header = column.header
    if not header.has("rating", "fide", "national") or header.has("other", "id", "rapid", "blitz"):
        return None
    if header.has("change"):
        return "change"
    # An odd cell is a slip, which gets its own message. Many are another kind of figure.
    if (
        column.counts
        and column.share(lambda cell: values.parse_listed_rating(cell, True) or 1) < 0.5
    ):
        return None
    return "national" if header.has("national") else "rating"
