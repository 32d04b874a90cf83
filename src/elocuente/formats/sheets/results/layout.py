"""Which column of a results sheet holds what: by its header, by `--columns`, or by its shape."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from elocuente.core.reasons import InputError, Note
from elocuente.core.text import quoted
from elocuente.formats.sheets import cells as sheets
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.results.values import compare_scores, parse_outcome
from elocuente.formats.typed.dates import looks_like_date
from elocuente.formats.typed.values import decimal_number

HEADER_WITHIN = 30

_PLAYERS = "player jugador jogador jugadora team equipo name nombre p j".split()
_SCORES = "score points puntos pts sets goals goles games juegos marcador tantos".split()
_RATINGS = "elo rating rtg".split()
_COLOURS = {
    "white": ("white", "blancas", "blanco", "brancas", "blanques"),
    "black": ("black", "negras", "negro", "pretas", "negres"),
}
_SEATS = {"white": ("1", "a", "one", "uno"), "black": ("2", "b", "two", "dos")}
_GROUNDS = {"white": ("home", "local"), "black": ("away", "visitante", "visitor")}


def _joined(firsts: Sequence[str], seconds: Sequence[str]) -> list[str]:
    return [f"{a}{gap}{b}" for a in firsts for b in seconds for gap in (" ", "")]


def _side(side: str) -> dict[str, str]:
    words = [*_COLOURS[side], *_GROUNDS[side]]
    seats = _joined(_PLAYERS, _SEATS[side][:2]) + _joined(_PLAYERS[:3], _SEATS[side][2:])

    def with_side(kinds: Sequence[str], sides: Sequence[str]) -> list[str]:
        return _joined(kinds, sides) + _joined(sides, kinds)

    owners = [*words, *seats, *_SEATS[side][:2]]
    return {
        **dict.fromkeys([*words, *seats, *with_side(_PLAYERS[:-2], words)], side),
        **dict.fromkeys(with_side(_SCORES, owners), f"{side}_score"),
        **dict.fromkeys(with_side(_RATINGS, owners), f"{side}_rating"),
    }


COLUMNS = {
    **sheets.synonyms(
        result="resultado, res, outcome, resultat",
        date="fecha, data, day, dia, played, played on, played at, datetime, timestamp, utcdate, "
        "game date, match date, fecha de juego, fecha partida",
        round="ronda, rd, jornada, rodada",
        event="tournament, torneo, evento, competition, competicion",
        rate="ritmo",
        winner="ganador, ganadora, vencedor, winner name, won by",
        loser="perdedor, perdedora, loser name",
        draw="tablas, empate, tie, drawn, is draw",
    ),
    **_side("white"),
    **_side("black"),
}
# Headers that do not say whose they are: of two, the first is White's.
_UNSIDED = {
    **dict.fromkeys(("player", "jugador", "name", "nombre"), "{side}"),
    **dict.fromkeys(_RATINGS, "{side}_rating"),
    **dict.fromkeys(_SCORES, "{side}_score"),
}


class Layout(NamedTuple):
    """The index of each column that the sheet has."""

    columns: Mapping[str, int]  # white and black always; they are a winner and a loser if `beaten`
    width: int
    after_line: int  # the games start below this line
    header: Sequence[str] = ()
    beaten: bool = False
    chess: bool = True  # its players are White and Black
    notes: tuple[Note, ...] = ()


def find_layout(rows: Sequence[Row], columns: str | None) -> Layout | None:
    """From a sheet's first rows. None if it is not a results sheet, or has no header."""
    if columns is not None:
        return _named_layout(rows, columns) if names_two_players(columns) else None
    return next(filter(None, map(header_layout, rows[:HEADER_WITHIN])), None)


def names_two_players(columns: str) -> bool:
    meanings = {COLUMNS.get(sheets.heading(name)) for name in columns.replace(";", ",").split(",")}
    return bool(meanings & {"white", "black", "winner", "loser"})


def header_layout(header: Row) -> Layout | None:
    found = sheets.find_columns(header.cells, COLUMNS)
    for meaning, indexes in sheets.find_columns(header.cells, _UNSIDED).items():
        white, black = (meaning.format(side=side) for side in ("white", "black"))
        if len(indexes) == 2 and white not in found and black not in found:
            found[white], found[black] = indexes[:1], indexes[1:]
        elif meaning == "{side}_score" and len(indexes) == 1:
            found.setdefault("result", indexes)
    beaten = not {"white", "black"} <= found.keys()
    if beaten:
        if not {"winner", "loser"} <= found.keys():
            return None
        found["white"], found["black"] = found.pop("winner"), found.pop("loser")
    deciding = _deciding_columns(found, beaten)
    if not deciding and not beaten:
        names = tuple(quoted(cell) for cell in header.cells if cell)
        raise texts.result_column_missing(names=names).at("columns", line=header.line)
    others = ("white", "black", "date", "round", "event", "rate", "white_rating", "black_rating")
    columns = {
        meaning: index
        for meaning in (*deciding, *others)
        if (index := sheets.only_column(found, meaning, header)) is not None
    }
    white_heading = sheets.heading(header.cell(columns["white"]))
    chess = any(colour in white_heading for colour in _COLOURS["white"])
    return Layout(columns, len(header.cells), header.line, header.cells, beaten, chess)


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
    names = sheets.named_columns(columns, COLUMNS)
    layout = header_layout(Row(0, names))
    if layout is None:
        raise texts.player_columns_missing().at("columns")
    needed = max(layout.columns["white"], layout.columns["black"]) + 1
    full = [row for row in rows if sum(map(bool, row.cells)) > 1 and len(row.cells) >= needed]
    if not full:
        raise texts.too_few_columns(count=len(names)).at("columns")
    layout = layout._replace(width=max(len(names), len(full[0].cells)), header=())
    if not _is_header(full, layout):
        return layout._replace(after_line=full[0].line - 1)
    skipped = texts.header_skipped(line=full[0].line, text=quoted(" | ".join(full[0].cells)))
    return layout._replace(after_line=full[0].line, header=full[0].cells, notes=(skipped,))


def _is_header(rows: Sequence[Row], layout: Layout) -> bool:
    """Whether the first row names the columns, in words that we may not know."""
    first, columns = rows[0], layout.columns
    if "date" in columns and first.cell(columns["date"]):
        return not any(map(str.isdigit, first.cell(columns["date"])))
    if "result" in columns and not layout.beaten:
        cell = first.cell(columns["result"])
        return not _accepts(parse_outcome, cell) and any(map(str.isalpha, cell))
    if "white_score" in columns:
        cell = first.cell(columns["white_score"])
        return not _accepts(lambda text: compare_scores(text, text), cell)
    names = [row.cell(columns[side]) for row in rows for side in ("white", "black")]
    others_return = len(set(names[2:])) < len(names[2:]) / 2
    return sheets.heading(names[0]) in COLUMNS or (
        others_return and not set(names[:2]) & set(names[2:])
    )


def shape_layout(rows: Sequence[Row]) -> Layout | None:
    """For a sheet with no header: two names and a result, with or without a date."""
    body = [row for row in rows if sum(map(bool, row.cells)) > 1]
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
    return Layout(columns, len(names), body[0].line - 1, notes=(guessed,))


def layout_by_position(first: Row) -> Layout | None:
    """For Python's tuples, whose players may be numbers: a date, if any, then the usual three."""
    names = ("date", "white", "black", "result")[-len(first.cells) :]
    columns = {name: index for index, name in enumerate(names)}
    return Layout(columns, len(names), 0) if len(first.cells) in (3, 4) else None


def _column_kind(cells: Sequence[str]) -> str:
    """Most cells decide, so that one slip gets its own message; but never against the first."""
    tests: dict[str, Callable[[str], bool]] = {
        "result": lambda cell: _accepts(parse_outcome, cell),
        "date": looks_like_date,
        "name": lambda cell: any(map(str.isalpha, cell)) and decimal_number(cell) is None,
    }
    for kind, passes in tests.items():
        if sum(map(passes, cells)) > 0.8 * len(cells):
            return kind if passes(cells[0]) else "unknown"
    return "unknown"


def _accepts(parse: Callable[[str], object], cell: str) -> bool:
    try:
        parse(cell)
    except InputError:
        return False
    return True
