"""What each column holds, in a sheet of one player's games."""

from itertools import pairwise

from elocuente.core.games import Score
from elocuente.core.reasons import N_
from elocuente.core.text import folded
from elocuente.formats import texts as format_texts
from elocuente.formats.sheets import details, texts
from elocuente.formats.sheets.columns import NEARLY_ALL, UNUSED, Column, Shape, Table, Vocabulary
from elocuente.formats.sheets.headers import Header
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.outcomes import ask_about_codes
from elocuente.formats.typed.values import known_result, result_letters

_LABELS = {
    "opponent_rating": N_("opponent's rating"),
    "result": N_("result"),
    "name": N_("opponent's name"),
    "own_rating": N_("my rating"),
    "k": "K",
    **{meaning: label for meaning, label in details.LABELS.items() if meaning != "game"},
    "title": N_("title"),
    "federation": N_("federation"),
    "national": N_("national rating"),
    "own_national": N_("my national rating"),
    "start": N_("start date"),
    "end": N_("end date"),
    "list": N_("rating list"),
}
_RATES = {"standard", "rapid", "blitz"}
_WHOSE = ("player", "name")
_LARGEST_STEP = 64  # the most that a rating moves in one game

ColumnIndexes = dict[str, int | None]


def _meaning_of(header: Header) -> str | None:
    is_own = header.side == "own" or (header.has("player", "start") and header.side != "rival")
    if header.side not in ("", "own", "rival") or (
        header.has("other", "change") and "rank" not in header.words
    ):
        return None
    if header.has("list"):
        return "list"
    if header.has("national"):
        return "own_national" if is_own else "national"
    if header.has("rating", "fide") and not header.has("id", "k"):
        return "own_rating" if is_own else "opponent_rating"
    if header.side == "rival" and header.has("other"):
        return "opponent_rating"  # headed as the opponent's "rank"
    if header.has("result", "score") and header.side != "rival":
        return "result"
    if (header.side == "rival" or header.has("name")) and header.is_only(*_WHOSE):
        return None if is_own else "name"
    named = (each for each in ("k", "title", "federation", "start", "end") if header.has(each))
    meaning = next(named, None) or details.meaning_of(header)
    return meaning if meaning in _LABELS else None


OWN_GAMES = Vocabulary(_LABELS, _meaning_of)
_BY_HEADER = _LABELS.keys() - {"time", "site", "id", "rate", *details.MARKS}


def names_opponents(table: Table) -> bool:
    """Tell whether a table's headers are those of one player's games."""
    headers = [each.header for each in table.columns if each.header.is_known]
    rated = [each for each in headers if _meaning_of(each) == "opponent_rating"]
    if any(each.side == "rival" for each in rated):
        return True
    has_opponent = bool(rated) or any(each.side == "rival" and not each.notions for each in headers)
    has_result = any(_meaning_of(each) == "result" for each in headers)
    return has_opponent and (has_result or len(table.columns) == 1)


def looks_like_own_games(table: Table) -> bool:
    """Tell whether a table has ratings and one side's results, under headers we may not know."""
    has_ratings = any(each.holds_ratings for each in table.columns)
    # With no header, ratings and results alone are a typed list.
    is_table = (
        table.header.cells
        or sum(column.shape in (Shape.DATE, Shape.TEXT) for column in table.columns) > 2
    )
    return bool(is_table) and has_ratings and any(map(_holds_results, table.columns))


def find_columns(table: Table) -> ColumnIndexes:
    """Give the columns their meanings, and return each meaning's index, or None if it has none."""
    if not table.use(OWN_GAMES):
        raise table.unknown_meaning(OWN_GAMES)
    _find_headed(table)
    details.find_details(table)
    table.meanings = {
        each: meaning for each, meaning in table.meanings.items() if meaning in _LABELS
    }
    if not table.having("result"):
        candidates = [
            column
            for column in table.free
            if column.header.is_only("winner", "status") and _holds_results(column)
        ]
        candidates = candidates or [
            column for column in table.free if not column.header.notions and _holds_results(column)
        ]
        if candidates[1:]:
            raise table.ask(texts.results_in_doubt(), ({each: "result"} for each in candidates))
        table.meanings |= dict.fromkeys(candidates, "result")
    ask_about_codes(
        table,
        [column for column in table.having("result") if not column.given and _is_in_code(column)],
    )
    if not table.having("colour"):
        candidates = [
            column
            for column in table.free
            if not column.header.notions and column.share(_is_colour) == 1
        ]
        table.meanings |= dict.fromkeys(candidates[:1], "colour")
    if not table.options.national:
        _settle_ratings(table)
    details.find_id(table)
    columns = {meaning: table.place(meaning) for meaning in _LABELS if meaning not in details.MARKS}
    if table.options.for_record and columns["date"] is None:
        columns["date"] = columns["start"]
    if table.options.national:
        if columns["national"] is None:
            raise format_texts.no_national_ratings().at("ratings")
        columns["opponent_rating"] = columns["national"]
        columns["own_rating"] = columns["own_national"]
    return columns


def _find_headed(table: Table) -> None:
    """Give meanings by the headers. Of two columns with one meaning, the plainer header wins."""
    for meaning in sorted(_BY_HEADER - set(table.meanings.values())):
        candidates = [each for each in table.free if _meaning_of(each.header) == meaning]
        plain = [each for each in candidates if not each.header.unknown and _fits(each, meaning)]
        if meaning == "result":
            plain = plain or [*filter(_holds_results, candidates)]
        elif meaning == "opponent_rating":
            plain = plain or [each for each in candidates if each.holds_ratings]
        best = [each for each in plain if _precedence(each) == min(map(_precedence, plain))]
        is_vital = meaning in ("result", "opponent_rating", "own_rating", "k")
        table.meanings |= dict.fromkeys(best if is_vital else best[:1], meaning)


def _fits(column: Column, meaning: str) -> bool:
    if meaning == "date":
        return column.header.notions == {"date"}
    if meaning == "event":
        return column.header.is_only("event", "name")
    return meaning not in ("start", "end") or not column.header.has("time")


def _precedence(column: Column) -> tuple[bool, ...]:
    header = column.header
    is_day = bool(header.words & {"day", "dia"})
    return header.side != "rival", not header.has("result"), header.has("other", "team"), is_day


def _settle_ratings(table: Table) -> None:
    """Settle which column has the opponents' ratings, and which the player's own.

    A bare `rating` is the opponent's, unless another column is, or it follows the results.
    """
    bare = [
        column
        for column in table.free
        if _meaning_of(column.header) == "opponent_rating" and column.header.is_known
    ]
    named = [each for each in table.having("name") if each.is_between(100, 4000)]
    headed = table.having("opponent_rating")
    if named and headed:
        readings = [
            {named[0]: "opponent_rating", headed[0]: "own_rating"},
            {named[0]: UNUSED, headed[0]: "opponent_rating"},
        ]
        raise table.ask(texts.opponent_rating_missing(), readings)
    if (
        headed
        and not headed[0].given
        and not headed[0].header.side
        and _follows_results(headed[0], table)
    ):
        raise table.ask(texts.rating_is_own(headed[0].name), [{headed[0]: "opponent_rating"}])
    if headed:
        if not table.having("own_rating") and headed[0].header.side == "rival":
            table.meanings |= {each: "own_rating" for each in bare[:1] if not each.header.side}
        return
    _find_unheaded_ratings(table)


def _find_unheaded_ratings(table: Table) -> None:
    """Find the opponents' ratings by their cells, where no header names them, or ask."""
    rivals = [
        column
        for column in (*table.having("name"), *table.free)
        if column.header.side == "rival" and not column.header.notions
    ]
    unheaded = [each for each in table.free if each.header.notions <= _RATES and each.holds_ratings]
    candidates = [
        column for column in rivals if column.shape is not Shape.TEXT or not unheaded
    ] or unheaded
    if len(candidates) == 2 and len(own := [each for each in candidates if _is_steady(each)]) == 1:
        table.meanings[own[0]] = "own_rating"
        candidates.remove(own[0])
    if len(candidates) != 1 or _follows_results(candidates[0], table):
        raise table.ask(
            texts.opponent_rating_missing(), ({each: "opponent_rating"} for each in candidates)
        )
    table.meanings[candidates[0]] = "opponent_rating"
    if not table.having("name"):
        names = [column for column in table.free if _meaning_of(column.header) == "name"]
        table.meanings |= dict.fromkeys(names[:1], "name")


def _holds_results(column: Column) -> bool:
    return _share_of_results(column) > NEARLY_ALL and (
        len(column.counts) > 1 or len(column.cells) < 4
    )


def _share_of_results(column: Column) -> float:
    letters = result_letters(column.counts)
    return column.share(lambda cell: _is_result(letters.get(folded(cell), cell)))


def _is_result(cell: str) -> bool:
    return known_result(cell) is not None or values.is_from_white(cell) or cell in ("D", "d")


def _is_in_code(column: Column) -> bool:
    """Tell whether the results are in unknown codes. One unknown letter puts all in doubt."""
    known = _share_of_results(column)
    return not known or (
        known < 1 and all(len(cell) == 1 and cell.isalpha() for cell in column.counts)
    )


def _is_colour(cell: str) -> bool:
    return folded(cell) in ("white", "black", "blancas", "negras")


def _is_steady(column: Column) -> bool:
    """Tell whether a column's numbers move no more than a rating can in one game."""
    steps = [abs(b - a) for a, b in pairwise(column.numbers)]
    return len(steps) > 1 and max(steps) <= _LARGEST_STEP


def _follows_results(column: Column, table: Table) -> bool:
    """Tell whether a column rises with each win and falls with each loss, like one's own rating."""
    results = table.having("result")
    if not results or not _is_steady(column) or len(column.numbers) != len(column.cells):
        return False
    letters = result_letters(results[0].counts)
    known = (known_result(letters.get(folded(each), each)) for each in results[0].cells)
    signs = [each[0] - Score.DRAW if each and each[0] is not None else 0 for each in known]
    steps = [b - a for a, b in pairwise(column.numbers)]
    for direction in (1, -1):  # The newest may be first, and a rating be from before its game.
        for aligned in (signs[1:], signs[:-1]):
            moves = [
                direction * step * sign for step, sign in zip(steps, aligned, strict=True) if sign
            ]
            if len(moves) > 2 and sum(each > 0 for each in moves) >= 0.9 * len(moves):
                return True
    return False
