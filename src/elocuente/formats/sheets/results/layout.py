"""What each column of a results sheet holds: the players, the result, the ratings or a detail."""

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
from elocuente.formats.sheets.results.sides import (
    find_sides,
    is_against_opponents,
    side_of,
    sides_in,
)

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
_RATING_FACTS = ("national", "change", "rating")
_OF_A_SIDE = (*_RATING_FACTS, "id", "set")
# The meanings whose columns are listed in `Layout.places`.
_PLACED = (
    *("date", "time", "round", "event", "rate", "site", "id", "game"),
    *(f"{side}_{fact}" for side in ("white", "black") for fact in _RATING_FACTS),
)
_SPANISH = {"companero", "companera", "companiero", "pareja", "rivales", "oponente", "contrincante"}
_PLURALS = {"ganadores", "ganadoras", "perdedores", "winners", "losers", "rivales", "opponents"}


def _meaning_of(header: Header) -> str | None:
    side = {"1": "white", "2": "black"}.get(header.position)
    if header.side == "winner" and header.words & {"draw", "empate", "tablas"}:
        return "winner_or_draw"
    if header.unknown:
        return None
    if header.has("result"):
        if header.side == "own":
            return "own_result"
        return "black_result" if side == "black" else "result"
    if side and (fact := next((each for each in _OF_A_SIDE if header.has(each)), None)):
        return f"{side}_{fact}"
    if header.has("score", "sets", "games"):
        return f"{side}_score" if side else "result"
    if header.is_only("player", "name", "team", "pair") and header.side not in ("", "rival"):
        return side or (header.side if header.side in _LABELS else None)
    named = (each for each in ("draw", "tiebreak", "set", "surname") if header.has(each))
    return next(named, None) or details.meaning_of(header)


RESULTS_SHEET = Vocabulary(_LABELS, _meaning_of)


class Layout(NamedTuple):
    """Everything that is needed to read the rows of a results sheet."""

    table: Table
    outcome_reader: OutcomeReader
    places: Mapping[str, int]  # the index of each detail's column
    teams: bool  # The headers say that the sides are pairs, or a side has several columns.
    is_doubled: bool  # The sheet has a row for each side of a game.
    notes: tuple[Note, ...]

    @property
    def is_spread(self) -> bool:
        """Whether a side's name is spread over several cells or lines, or is partly unwritten."""
        first, second = sides_in(self.table)
        has_lines = self.teams and any("\n" in cell for cell in second[0].counts)
        return (
            has_lines
            or len(first) != 1
            or len(second) != 1
            or bool(self.outcome_reader.writer or second[0].surname)
        )


def find_layout(table: Table, *, sure: bool) -> Layout | None:
    """Work out a results sheet's layout, or return None if the table is no such sheet.

    With `sure`, both sides must be plain to see.
    """
    if not table.use(RESULTS_SHEET) or not find_sides(table, sure=sure):
        return None
    details.find_details(table)
    try:
        find_outcome(table)
        outcome_reader = OutcomeReader(table)
        if not outcome_reader.chess and not outcome_reader.beaten and not table.having(*NAMED):
            details.check_nil_scores(table, outcome_reader.written)
    except InputError as question:
        raise details.with_other_doubts(question, table) from None
    details.check_one_sport(table, table.rows)
    details.find_id(table)
    _find_ratings(table)
    first, second = sides_in(table)
    headers = [each.header for each in (*first, *second)]
    notes, writer = [], ""
    if is_against_opponents(table) and _lacks_writer(first):
        is_spanish = any(each.words & _SPANISH for each in headers)
        writer = "Yo" if is_spanish else "Me"
        notes.append(texts.writer_unnamed(name=writer))
    if not outcome_reader.colours:
        _find_colour(table)
    outcome_reader = OutcomeReader(table, writer)
    if table.options.for_ladder:
        _check_stacked_teams(outcome_reader)
    # Games whose own header was lost would pass for titles.
    for row in table.titles:
        cells = [*row.cells, *[""] * table.width]
        if (
            outcome_reader.black(cells)
            and values.is_decided(outcome_reader.outcome, cells)
            and not outcome_reader.beaten
        ):
            notes.append(format_texts.row_skipped(row.line, quoted(row.text)))
    places = _detail_places(table)
    is_plural = any(each.has("pair") or each.words & _PLURALS for each in headers)
    teams = is_plural or max(len(first) + bool(writer), len(second)) > 1
    return Layout(
        table, outcome_reader, places, teams, _is_doubled(outcome_reader), (*table.notes(), *notes)
    )


def _detail_places(table: Table) -> dict[str, int]:
    """Return each detail's column. National ratings replace the others if they were asked for."""
    places = {meaning: at for meaning in _PLACED if (at := table.place(meaning)) is not None}
    if table.options.national:
        if not places.keys() >= {"white_national", "black_national"}:
            raise format_texts.no_national_ratings().at("ratings")
        places |= {f"{side}_rating": places[f"{side}_national"] for side in ("white", "black")}
    return places


def _check_stacked_teams(outcome_reader: OutcomeReader) -> None:
    """Ask about rows that look like the players of two teams, written one below another.

    Such rows share a game's number and its winning side, with other players in each.
    """
    table = outcome_reader.table
    for column in (
        column for column in table.free if column.header.notions in ({"game"}, {"game", "id"})
    ):
        games: dict[str, list[tuple[object, ...]]] = {}
        number = ""
        for row in table.padded():
            number = row[column.place] or number
            if values.is_decided(outcome_reader.outcome, row):
                game = (
                    outcome_reader.outcome(row).score,
                    outcome_reader.white(row),
                    outcome_reader.black(row),
                )
                games.setdefault(number, []).append(game)
        alike = [
            len({score for score, *_ in rows}) == 1 and len({*chain(*rows)}) > 2 * len(rows) > 2
            for rows in games.values()
        ]
        if sum(alike) > max(0.9 * len(alike), 3):
            raise table.ask(texts.teams_stacked(column.name), [{column: UNUSED}])


def _lacks_writer(first_side: list[Column]) -> bool:
    """Tell whether the first side names only the partner of whoever keeps the sheet."""
    pairs = [column for column in first_side if column.header.has("pair")]
    are_partners = all(each.header.seat == "partner" or each in pairs for each in first_side)
    return are_partners and not any("/" in "".join(column.counts) for column in pairs)


def _is_doubled(outcome_reader: OutcomeReader) -> bool:
    """Tell whether each player lists their own games, so that games are in the sheet twice."""
    table = outcome_reader.table
    day, games = table.place("date"), set[tuple[object, str, str, int]]()
    is_against = is_against_opponents(table)
    for row in table.padded():
        written = outcome_reader.written(row)
        # In a double round, too, the same player may win with both colours.
        if (is_against or values.is_beyond_chess(written)) and values.is_decided(
            outcome_reader.outcome, row
        ):
            figures = [] if is_against else sorted(re.findall(r"\d+", written))
            game = Row(0, row).cell(day), *figures
            games.add(
                (
                    game,
                    outcome_reader.white(row),
                    outcome_reader.black(row),
                    outcome_reader.outcome(row).score or 0,
                )
            )
    listers = {first for _, first, _, _ in games}
    mutual = [(game, b, a, 100 - score) for game, a, b, score in games if b in listers]
    is_ample = len(listers) > 2 and (is_against or len(mutual) >= max(20, len(table.rows) / 2))
    return is_ample and sum(each in games for each in mutual) > 0.9 * len(mutual)


def _find_colour(table: Table) -> None:
    """Find a column of colours. Beside a player and an opponent, 1-0 is still White's win."""
    if table.having("result") and not table.having("colour"):
        candidates = (
            column
            for column in table.free
            if column.header.is_only("colour")
            and (column.header.has("colour") or column.header.side == "white")
        )
        is_whites = table.having("result")[0].share(values.is_from_white) > 0.5
        table.meanings |= {each: "colour" for each in [*candidates][:1] if is_whites}


def _find_ratings(table: Table) -> None:
    """Find each side's rating columns, by their headers or else in the order of the names."""
    sides = sides_in(table)
    for fact in _RATING_FACTS:
        if table.having(f"white_{fact}", f"black_{fact}") or max(map(len, sides)) > 1:
            continue
        candidates = [each for each in table.free if _rating_fact(each) == fact]
        candidates = [column for column in candidates if not column.header.unknown] or candidates
        by_side = [
            [each for each in candidates if side_of(each.header, table) == at] for at in (0, 1)
        ]
        if not any(by_side) and len(candidates) == 2 and sides[0]:
            by_side = [candidates[:1], candidates[1:]]
            if sides[0][0].place > sides[1][0].place:
                by_side.reverse()
        for side_columns, side in zip(by_side, ("white", "black"), strict=True):
            table.meanings |= dict.fromkeys(side_columns[:1], f"{side}_{fact}")


def _rating_fact(column: Column) -> str | None:
    """Return which of `_RATING_FACTS` a column holds, if any."""
    header = column.header
    if not header.has("rating", "fide", "national") or header.has("other", "id", "rapid", "blitz"):
        return None
    if header.has("change"):
        return "change"
    # An odd cell is a slip, which gets its own message. Many odd cells mean another figure.
    if (
        column.counts
        and column.share(lambda cell: values.parse_listed_rating(cell, True) or 1) < 0.5
    ):
        return None
    return "national" if header.has("national") else "rating"
