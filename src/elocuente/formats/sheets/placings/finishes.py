"""Which columns of a sheet of placings say how the players finished, and which way they run."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from elocuente.core.matches import AS_PLACES, HIGH_SCORES, LOW_SCORES, NUMBERS
from elocuente.core.reasons import Cure, InputError
from elocuente.core.text import folded, name_list, quoted
from elocuente.formats.sheets import details
from elocuente.formats.sheets.columns import NEARLY_ALL, Column, Shape, Table
from elocuente.formats.sheets.placings import texts
from elocuente.formats.sheets.placings.figures import (
    has_won,
    holds_figures,
    is_duration,
    lowest_first,
    match_figures,
    parse_finish,
)
from elocuente.formats.sheets.placings.rows import Entrant, PlacingsLayout
from elocuente.formats.sheets.results.sides import seat_figures
from elocuente.formats.typed.values import decimal_number

PLACE_WORDS = frozenset(
    "place placed placing placement position pos rank ranking finish finished finishing puesto "
    "posicion lugar clasificacion platz platzierung rang colocacao posicao classement".split()
)
_OF_THE_START = frozenset("start starting grid seat turn qualifying salida turno lap".split())
_SCORE_WORDS = frozenset("total vp vps pv net profit winnings ganancia balance tiempo".split())
_DIRECTIONS = (HIGH_SCORES, LOW_SCORES)

_Matches = Sequence[Sequence[Entrant]]
_Figures = list[Column]  # a column for each seat


def name_columns(table: Table) -> list[Column]:
    """Return the free columns that could hold names."""
    words = (each for each in table.free if each.shape is Shape.TEXT)
    return [
        column
        for column in words
        if column.header.has("player", "name", "team") or not holds_figures(column)
    ]


def winner_columns(table: Table) -> list[Column]:
    named = (each for each in name_columns(table) if each.header.side == "winner")
    plain = [each for each in named if each.header.is_only("player", "name", "game", "team")]
    return table.having("winner") or plain


def find_match_details(layout: PlacingsLayout) -> None:
    """Find the match's date, time, sport and marks.

    Where each player has a row, a mark is the player's and not the match's, so it is ignored.
    """
    table, before = layout.table, dict(layout.table.meanings)
    details.find_details(table)
    used = ("date", "time", "game", *(() if layout.is_by_rows else details.MARKS))
    detail_meanings = {
        detail: meaning for detail, meaning in table.meanings.items() if meaning in used
    }
    # A time that differs in most rows is each player's own, and not the match's.
    varying = (
        column
        for column in detail_meanings
        if layout.is_by_rows and len(column.counts) > 0.6 * len(table.rows)
    )
    for column in [each for each in varying if detail_meanings[each] == "time"]:
        del detail_meanings[column]
    table.meanings = detail_meanings | before


def find_finishes(layout: PlacingsLayout) -> None:
    """Give their meanings to the columns of places, scores or winners' marks.

    A place comes before a score. A score counts once something shows which way it runs.
    """
    table = layout.table
    matches = [each for each in layout.seated(table.rows) if each[1:]]
    sets = figure_sets(layout, matches)
    if table.having("won") and layout.headed:
        return
    if table.having("finisher", "order"):
        headed = (each for each in sets if _score_plainness(each[0]) > 1)
        table.meanings |= dict.fromkeys(() if table.having("score") else next(headed, ()), "score")
        return
    if not table.having("winner", "won"):
        marks = [each for each in sets if _marks_winners(layout, matches, each)]
        table.meanings |= dict.fromkeys(marks[0] if marks else (), "won")
    sets = [each for each in sets if each[0] not in table.meanings]
    given = table.having("score", "match")
    others = sorted(
        (each for each in sets if not headed_places(each[:1])),
        key=lambda columns: -_score_plainness(columns[0]),
    )
    scores = [given] if given else others
    if not table.having("place") and not any(each.given for each in given):
        _find_places(layout, matches, [each for each in sets if headed_places(each[:1])], scores)
    _find_scores(layout, matches, scores)
    if layout.is_by_rows and not table.having("team"):
        _find_teams(layout, matches)
    if layout.is_by_rows:
        _check_blank_places(layout, matches)


def figure_sets(layout: PlacingsLayout, matches: _Matches) -> list[_Figures]:
    """Return the sets of columns that could say how each seat finished."""
    table = layout.table
    if not layout.is_by_rows:
        seats = layout.in_order or table.having("player")
        return seat_figures(table, seats) if seats[1:] else []
    free = (
        column
        for column in table.free
        if column not in layout.key and not column.header.has("id", "rating", "date")
    )
    figures = (each for each in free if holds_figures(each))
    return [[each] for each in figures if not is_shared(layout, matches, each)]


def is_shared(layout: PlacingsLayout, matches: _Matches, column: Column) -> bool:
    """Tell whether a column nearly always has one value for the whole of a match."""
    is_mark = column.share(lambda cell: has_won(cell) is not None) == 1
    cells = (
        {each for each in layout.cells(match, [column]) if each or is_mark} for match in matches
    )
    return sum(len(each) > 1 for each in cells) <= len(matches) / 10


def headed_places(columns: Iterable[Column]) -> list[Column]:
    """Return the columns that hold finishing places, with the plainest header first."""

    def is_place(column: Column) -> bool:
        words = column.header.words
        is_result = (
            column.header.notions == {"result"}
            and {1, 2, 3} <= {*column.numbers}
            and 0 not in column.numbers
        )
        is_headed = (
            words & PLACE_WORDS
            and not words & _OF_THE_START
            and not column.header.has("score", "rating")
        )
        is_ordinal = (
            column.share(lambda cell: re.fullmatch(r"\d+(st|nd|rd|th|º|°)", cell)) > NEARLY_ALL
        )
        return bool(is_headed or is_result or is_ordinal) and column.share(parse_finish) > 0.5

    return sorted(filter(is_place, columns), key=lambda each: len(each.header.words - {"final"}))


def _score_plainness(column: Column) -> int:
    """Return how plainly a column's header says that it is the score, from 0 to 4."""
    header = column.header
    if folded(column.title) in ("p/l", "p&l", "pnl", "+/-"):
        return 4
    is_score = header.has("score", "fewer", "result") or header.words & _SCORE_WORDS
    if not is_score and not _holds_times(column):
        return int(not header.notions - {"player"})
    is_part = header.notions - {"score", "fewer", "result", "player", "game", "time"}
    if (is_part or header.unknown - _SCORE_WORDS - {"victory"}) and not header.side:
        return 2
    return 4 if header.words & {"total", "final", "net"} else 3


def _holds_times(column: Column) -> bool:
    is_time = column.header.has("time") or "tiempo" in column.header.words
    return is_time and column.share(lambda cell: is_duration(cell) or cell[0] == "+") > 0.5


def _marks_winners(layout: PlacingsLayout, matches: _Matches, marks: _Figures) -> bool:
    """Tell whether the columns mark some players, but not all, as winners in most matches."""
    header = marks[0].header
    is_headed = header.side == "winner" or header.has("winner", "result") or "wins" in header.words
    is_headed |= {*map(folded, marks[0].counts)} in ({"w", "l"}, {"win", "loss"}, {"g", "p"})
    if not is_headed or any(
        column.counts and column.share(lambda cell: has_won(cell) is not None) < 0.9
        for column in marks
    ):
        return False
    won = ([*map(has_won, layout.cells(match, marks))] for match in matches)
    return sum(any(each) and not all(each) for each in won) > len(matches) / 2


def _winners_by_figures(
    layout: PlacingsLayout, matches: _Matches, columns: _Figures, numbers: str
) -> list[set[int]]:
    """Return the indexes of each match's winners, if the figures are of the kind in `numbers`."""
    winners = []
    for match in matches:
        figures: list[float | None] = []
        with suppress(InputError):
            figures = match_figures(layout.cells(match, columns))
        known = {
            at: lowest_first(figure, numbers)
            for at, figure in enumerate(figures)
            if figure is not None
        }
        best = min(known.values()) if len(known) > 1 else None
        winners.append({at for at in known if known[at] == best})
    return winners


def _known_winners(layout: PlacingsLayout, matches: _Matches) -> list[set[int]]:
    """Return the indexes of each match's winners, by the places, marks or names found so far."""
    if places := layout.table.having("place"):
        return _winners_by_figures(layout, matches, places, AS_PLACES)
    winners = []
    for match in matches:
        won: list[bool] = []
        with suppress(InputError):
            won = layout.winners(match)
        winners.append({at for at, each in enumerate(won) if each})
    return winners


def _agreement(firsts: Sequence[set[int]], others: Sequence[set[int]]) -> float:
    """Return the share of matches in which two readings have a winner in common."""
    pairs = [pair for pair in zip(firsts, others, strict=True) if all(pair)]
    return sum(bool(one & other) for one, other in pairs) / (len(pairs) or 1)


def _find_places(
    layout: PlacingsLayout, matches: _Matches, headed: list[_Figures], scores: list[_Figures]
) -> None:
    """Choose the columns of places among those headed so.

    A `position` may be the seat, so it must agree with any winner or plain score.
    """
    table, known = layout.table, _known_winners(layout, matches)
    plain = [each for each in scores[:1] if _score_plainness(each[0]) > 2]
    witnesses = (
        [known]
        if any(known)
        else [
            _winners_by_figures(layout, matches, each, way) for each in plain for way in _DIRECTIONS
        ]
    )

    def support(columns: _Figures) -> float:
        firsts = _winners_by_figures(layout, matches, columns, AS_PLACES)
        return max((_agreement(firsts, each) for each in witnesses if any(each)), default=1)

    headed.sort(key=lambda each: len(each[0].header.words - {"final"}))
    agreeing = [each for each in headed if support(each) > 0.7]
    if headed and not any(known):
        winners = [_winners_by_figures(layout, matches, columns, AS_PLACES) for columns in agreeing]
        if not agreeing or any(_agreement(each, winners[0]) < 0.7 for each in winners):
            readings = [dict.fromkeys(each, "place") for each in headed]
            raise table.ask(
                texts.figures_in_doubt(),
                [*readings, *(dict.fromkeys(each, "score") for each in plain)],
            )
    table.meanings |= dict.fromkeys(agreeing[0] if agreeing else (), "place")


def _find_scores(layout: PlacingsLayout, matches: _Matches, scores: list[_Figures]) -> None:
    """Choose the columns of scores and which way they run, or ask."""
    table, known = layout.table, _known_winners(layout, matches)
    stated = table.options.numbers
    if table.having("place", "winner", "won"):
        for columns in (
            each for each in scores if each[0] in table.meanings or _score_plainness(each[0]) > 1
        ):
            shown = _direction_shown(layout, matches, columns, known)
            if shown or (stated and _score_plainness(columns[0]) > 2):
                _use_figures(layout, columns, None if table.having("place") else shown or stated)
                return
        if table.having("place") or not table.having("score", "match"):
            return
    if not scores:
        raise texts.figures_missing().at("columns", line=table.header.line or None)
    best = [each for each in scores if _score_plainness(each[0]) == _score_plainness(scores[0][0])]
    if _score_plainness(best[0][0]) < 3:  # `End of round goals` may be only a part of the score.
        best = (
            _totals_among(scores) or [each for each in scores if _score_plainness(each[0])] or best
        )
    firsts = [_winners_by_figures(layout, matches, each, HIGH_SCORES) for each in best]
    if any(each != firsts[0] for each in firsts):
        raise table.ask(texts.figures_in_doubt(), (dict.fromkeys(each, "score") for each in best))
    column = best[0][0]
    is_fewer = column.header.has("fewer") or _holds_times(column)
    is_timed = all(each.share(is_duration) > NEARLY_ALL for each in best[0])
    if not (numbers := stated or (LOW_SCORES if is_fewer or is_timed else None)):
        raise _numbers_question(best[0], table.header.line)
    _use_figures(layout, best[0], numbers)


def _direction_shown(
    layout: PlacingsLayout, matches: _Matches, columns: _Figures, winners: Sequence[set[int]]
) -> str | None:
    """Return whether high or low scores win, if one of the two mostly picks the known winners."""
    high, low = (
        _agreement(winners, _winners_by_figures(layout, matches, columns, way))
        for way in _DIRECTIONS
    )
    if high > max(low, 0.7):
        return HIGH_SCORES
    return LOW_SCORES if low > max(high, 0.7) else None


def _totals_among(scores: Sequence[_Figures]) -> list[_Figures]:
    """Return the sets of columns whose figures are nearly always the sum of all the others."""
    columns = ([decimal_number(cell) or 0 for cell in each[0].cells] for each in scores)
    rows = list(zip(*columns, strict=True)) if scores[2:] else []
    sums = (sum(2 * row[at] == sum(row) for row in rows) for at in range(len(scores)))
    return [
        total for total, count in zip(scores, sums, strict=True) if count > NEARLY_ALL * len(rows)
    ]


def _use_figures(layout: PlacingsLayout, columns: _Figures, numbers: str | None) -> None:
    """Record the columns as the places, or as the scores with the way that they run."""
    if numbers == AS_PLACES and not layout.is_by_columns:
        layout.table.meanings |= dict.fromkeys(columns, "place")
        return
    layout.numbers = numbers
    layout.table.meanings |= {
        column: "score" for column in columns if column not in layout.table.meanings
    }


def _numbers_question(columns: _Figures, line: int) -> InputError:
    labels = texts.numbers_are_places, texts.numbers_are_scores, texts.numbers_are_low_scores
    cures = [Cure(label(), "numbers", each) for label, each in zip(labels, NUMBERS, strict=True)]
    question = texts.numbers_in_doubt(name_list(each.name for each in columns))
    return question.at("numbers", line=line or None).cured_by(cures)


def _find_teams(layout: PlacingsLayout, matches: _Matches) -> None:
    """Find teams that play as sides, which they do if their players finish together.

    In a race they do not.
    """
    table = layout.table
    deciding = table.having("place") or table.having("won") or table.having("score")
    for column in (
        column
        for column in table.free
        if column.header.has("team", "pair") or column.header.words & {"bando"}
    ):
        teams: dict[tuple[int, str], list[str]] = {}
        for number, match in enumerate(matches):
            finishes = layout.cells(match, deciding) if deciding else [""] * len(match)
            for team, finish in zip(layout.cells(match, [column]), finishes, strict=True):
                teams.setdefault((number, team), []).append(finish)
        several = [each for (_, team), each in teams.items() if team and each[1:]]
        is_together = sum(len({*each}) == 1 for each in several) > NEARLY_ALL * len(several)
        if is_together and len(teams) > len(matches):
            table.meanings[column] = "team"
            if not table.having("place") and table.having("won") and table.having("score"):
                # The scores may be each player's own, and then they do not order the sides.
                layout.numbers = None
            return
    # With no column for the teams, two teams show as a half that wins and a half that loses.
    won = [layout.winners(each) for each in matches if table.having("won") and not layout.numbers]
    halves = sum(2 * sum(each) == len(each) > 2 for each in won)
    layout.has_two_teams = not table.having("place") and halves > NEARLY_ALL * len(matches)


def _check_blank_places(layout: PlacingsLayout, matches: _Matches) -> None:
    """Ask about a row with a name and no figures: that player may have been absent, or last."""
    table = layout.table
    figure_columns = [column for [column] in figure_sets(layout, matches)]
    figure_columns += table.having("score", "won")
    for column in (each for each in table.having("place") if not each.given):
        for match in matches:
            cells = layout.cells(match, [column])
            if {*cells} <= {"", "1"}:
                continue  # Only the winner has a place, so the blanks are the rest.
            for entrant, cell in zip(match, cells, strict=True):
                if not cell and not any(entrant.row.cell(each.place) for each in figure_columns):
                    raise _blank_place_question(table, column, entrant)


def _blank_place_question(table: Table, column: Column, entrant: Entrant) -> InputError:
    absent = table.only(column, "", wanted=False)._replace(label=texts.blank_is_absent())
    behind = table.cure({column: "place"})._replace(label=texts.blank_is_behind())
    question = texts.place_blank(entrant.row.line, quoted(entrant.names[0]))
    return question.at("columns").cured_by([absent, behind])
