"""The errors for files with no readable games, each of which says what the file is instead."""

import re
from collections.abc import Sequence

from elocuente.core.reasons import N_, InputError, Phrase
from elocuente.core.text import quoted
from elocuente.formats import texts, words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets.cells import Row, find_columns, synonyms
from elocuente.formats.tables.table import RATING_COLUMNS

_EXPORTS = (
    (r"\A.{0,200}?(^ID Number +Name|<playerslist>)", texts.file_is_rating_list),
    (r"^No\s+Name\b.*?\d: ?[WDL]\b", texts.swiss_perfect_table),
)
_DOCUMENTS = (
    (r"\A\{\\rtf", N_("a text document")),
    (r"\A\s*<\?xml(?!.*<(html|table))", N_("another program's XML")),
)
_COLUMNS = RATING_COLUMNS | synonyms(
    name=words.NAME,
    rank=words.RANK,
    fact=f"{words.FEDERATION}, {words.FIDE_ID}, {words.POINTS}",
    team=words.TEAM,
    result=words.RESULT,
    round=words.ROUND,
)
_TYPED_GAME = re.compile(
    r"\d{3}:\S|^[^\n\t,;]{0,40}\d{3,4}\*? ?[:\s,;] ?([10½=]|0[.,]5|win|loss|draw)(?![\d/.-])",
    re.MULTILINE,
)
_SEARCHED = 5000


def with_advice(error: InputError, options: ReadOptions) -> InputError:
    """Add to an error the advice on which files the question takes."""
    advice = texts.takes_everyones_games if options.everyone else texts.takes_own_games
    return error.at("file").followed_by(advice())


def check_text(head: str, options: ReadOptions) -> None:
    """Refuse a text whose first lines show it to be another program's file."""
    flags = re.IGNORECASE | re.MULTILINE | re.DOTALL
    for pattern, refusal in _EXPORTS:
        if re.search(pattern, head[:_SEARCHED], flags):
            raise refusal().at("file")
    for pattern, what in _DOCUMENTS:
        if re.search(pattern, head[:_SEARCHED], flags):
            raise with_advice(texts.file_is_other(Phrase(what)), options)


def is_ranking(rows: Sequence[Row]) -> bool:
    """Tell whether the rows are standings, which could pass for one player's games."""
    headers = (_known_columns(row).keys() for row in rows)
    return any(
        meanings >= {"name", "rank", "fact"} and meanings.isdisjoint(("result", "round"))
        for meanings in headers
    )


def other_table_error(rows: Sequence[Row]) -> InputError | None:
    """Return the error for a list of players or of teams, or None for any other table."""
    for columns in map(_known_columns, rows):
        if "name" in columns and "result" not in columns and columns.keys() - {"name", "team"}:
            return texts.players_without_games().at("file")
        if "team" in columns and len(columns) > 1:
            return texts.teams_without_games().at("file")
    return None


def unknown_text_error(
    text: str, rows: Sequence[Row], error: InputError, options: ReadOptions
) -> InputError:
    """Return the error for a text that failed, with `error`, as a list of one player's games."""
    header = _unknown_header(rows)
    if error.line is None or (_has_typed_game(text) and not (header and error.line <= header.line)):
        return error
    if refusal := other_table_error(rows):
        return refusal
    if header:
        return unknown_columns(header)
    if options.everyone or len(re.findall(r"[^\W\d]{2,}", text[:_SEARCHED])) > 5:
        return with_advice(texts.file_is_other(Phrase(N_("plain text"))), options)
    return error


def unknown_columns(header: Row) -> InputError:
    names = tuple(quoted(cell) for cell in header.cells[:20] if cell)
    return texts.columns_not_understood(names=names).at("columns", line=header.line)


def _known_columns(row: Row) -> dict[str, list[int]]:
    return find_columns((cell.lstrip("↕ ") for cell in row.cells[:100]), _COLUMNS)


def _has_typed_game(text: str) -> bool:
    return _TYPED_GAME.search(text[:_SEARCHED]) is not None


def _unknown_header(rows: Sequence[Row]) -> Row | None:
    """Return the header of what is plainly a table, or None."""
    wide = [row for row in rows if row.filled_count > 1]
    # A workbook's rows lack their empty last cells.
    is_table = len(wide) > 1 and len(wide[0].cells) >= min(len(wide[1].cells), 10)
    is_header = is_table and all(len(cell.split()) < 5 for cell in wide[0].cells)
    return wide[0] if is_header and any(map(str.isalpha, "".join(wide[0].cells))) else None
