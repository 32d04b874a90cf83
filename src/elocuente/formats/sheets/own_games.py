"""A sheet of one player's games: a row for each, under headers in Spanish or English."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Any

from elocuente.core import fields
from elocuente.core.games import Card, Event, Game, KFactor, Kind, Rate, Score
from elocuente.core.reasons import Field, Note, located
from elocuente.core.text import clean_name, folded, quoted
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import cells, texts
from elocuente.formats.sheets.cells import Row
from elocuente.formats.typed import values as typed
from elocuente.formats.typed.dates import looks_like_date, parse_cell_date, settle_order
from elocuente.formats.typed.games import MOST_GAMES, check_game_count, parse_game
from elocuente.formats.typed.titles import parse_title

COLUMNS = cells.synonyms(
    opponent_rating="opponent elo, opponents rating, opp rating, opp elo, opponentrating, "
    "elo rival, elo del rival, elo oponente, elo del oponente, rating rival",
    rating="elo, rtg, fide, elo fide",
    opponent="rival, oponente, contrincante, opp",
    name="nombre, opponent name, nombre del rival",
    result="resultado, res, score, points, puntos",
    event="tournament, torneo, evento",
    date="fecha",
    own_rating="my rating, my elo, player rating, mi elo, elo propio, ownrating",
    k="factor k, k factor",
    rate="ritmo",
    round="rd, ronda",
    colour="color",
    title="titulo, tit",
    federation="fed, federacion",
)
_HEADER_WITHIN = 30
_ColumnIndexes = dict[str, int | None]
_ENGLISH_SIDES = {"white": True, "w": True, "black": False}
_SPANISH_SIDES = {"blancas": True, "negras": False, "n": False}
_HALF_AS_DATE = re.compile(
    r"0?1[- ]feb\.?|0?2[- ](jan|ene)\.?|\d{4}-(01-02|02-01)( 00:00:00)?|(0?1/0?2|0?2/0?1)/\d{2,4}"
)
_WHITE_SCORES = {"1-0": Score.WIN, "0-1": Score.LOSS}


def find_header(rows: Sequence[Row]) -> int | None:
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        found = cells.find_columns(row.cells, COLUMNS).keys()
        has_opponent = found & {"opponent_rating", "rating", "opponent"}
        alone = sum(map(bool, row.cells)) == 1 and ":" not in "".join(row.cells)
        if has_opponent and ("result" in found or "opponent_rating" in found or alone):
            return index
    return None


def read_rows(all_rows: Iterable[Row], options: ReadOptions) -> Card:
    """A whole sheet, by its header or by the columns that the user names."""
    rows = list(islice(all_rows, MOST_GAMES + _HEADER_WITHIN + 1))
    notes = []
    if options.columns is None:
        index = find_header(rows) or 0
        header, body = rows[index], rows[index + 1 :]
    else:
        names = cells.named_columns(options.columns, COLUMNS)
        widest = max((len(row.cells) for row in rows[:_HEADER_WITHIN]), default=0)
        header = Row(0, [*names, *[""] * (widest - len(names))])
        at = _columns(header)["opponent_rating"]
        above = list(takewhile(lambda row: _is_heading(row, at), rows[:_HEADER_WITHIN]))
        notes += [texts.header_skipped(row.line, quoted(" | ".join(row.cells))) for row in above]
        body = rows[len(above) :]
    check_game_count(len(rows) - _HEADER_WITHIN)
    card = read_game_sheet(header, body, options)
    return replace(card, notes=(*notes, *card.notes))


def _is_heading(row: Row, rating_column: int | None) -> bool:
    """A title or a header: words where a game has the opponent's rating."""
    cell = row.cell(rating_column)
    if not cell:
        return sum(map(bool, row.cells)) == 1
    is_opponent = typed.means_unrated(cell) or folded(cell) in ("bye", "descanso", "pab", "?")
    return not is_opponent and not cell[0].isdigit()


def read_game_sheet(header: Row, rows: Sequence[Row], options: ReadOptions) -> Card:
    check_game_count(len(rows))
    columns = _columns(header)
    order = options.date_order or settle_order(row.cell(columns["date"]) for row in rows)
    options = options._replace(date_order=order)
    sides = _sides({folded(row.cell(columns["colour"])) for row in rows})
    groups: dict[str, list[tuple[Row, Game]]] = {}
    notes: list[Note] = []
    event, spellings = "", {"": ""}
    for row in rows:
        if row.cells == header.cells:
            continue
        if _is_remark(row, columns):
            notes.append(texts.row_skipped(line=row.line, text=quoted(" ".join(row.cells))))
            continue
        cells.check_width(row, header)
        # People name an event on its first row only.
        written = row.cell(columns["event"])
        event = spellings.setdefault(folded(written), written) or event
        row = Row(row.line, [*map(cells.plain_number, row.cells)])
        with located(line=row.line):
            row = _with_result_restored(row, columns["result"], notes)
            groups.setdefault(event, []).append((row, _game(row, columns, sides, options)))
    events = tuple(_event(name, group, columns, options) for name, group in groups.items())
    return Card(events, notes=tuple(notes))


def _columns(header: Row) -> _ColumnIndexes:
    found = cells.find_columns(header.cells, COLUMNS)
    columns = {
        meaning: cells.only_column(found, meaning, header) for meaning in set(COLUMNS.values())
    }
    # `rating` and `opponent` stand for the opponent's rating only where no column says it better.
    if columns["opponent_rating"] is None:
        columns["opponent_rating"] = columns["rating"]
    elif columns["own_rating"] is None:
        columns["own_rating"] = columns["rating"]
    if columns["opponent_rating"] is None:
        columns["opponent_rating"] = columns["opponent"]
    elif columns["name"] is None:
        columns["name"] = columns["opponent"]
    if columns["opponent_rating"] is None:
        raise texts.column_missing(name="opponent_rating").at("columns")
    return columns


def _sides(written: set[str]) -> dict[str, bool]:
    """Whether each word means White. B is Black or blancas: the column's other words tell."""
    english, spanish = (bool(written & each.keys()) for each in (_ENGLISH_SIDES, _SPANISH_SIDES))
    return _ENGLISH_SIDES | _SPANISH_SIDES | ({"b": spanish} if english != spanish else {})


def _is_remark(row: Row, columns: _ColumnIndexes) -> bool:
    """A row of totals, or a line of prose under the table."""
    filled = [cell for cell in row.cells if cell]
    if not filled or cells.is_total(filled[0]) or filled[0].startswith(("#", "```")):
        return True
    if len(filled) > 2 and all(re.fullmatch(r"[-:]+|[(\[].*[)\]]", cell) for cell in filled):
        return True  # a rule under the header, or a row of units
    return len(filled) == 1 and len(filled[0].split()) > 2 and not row.cell(columns["result"])


def _with_result_restored(row: Row, column: int | None, notes: list[Note]) -> Row:
    """A spreadsheet takes 1/2 for 1 February or 2 January, and 1-0 for January 2000."""
    result = row.cell(column)
    if len(result) < len("1-feb") or not looks_like_date(result):
        return row
    if not _HALF_AS_DATE.fullmatch(folded(result)):
        raise texts.result_became_date(value=quoted(result)).at("result")
    notes.append(texts.result_was_date(line=row.line, value=quoted(result)))
    return Row(row.line, ["½" if at == column else cell for at, cell in enumerate(row.cells)])


def _game(row: Row, columns: _ColumnIndexes, sides: dict[str, bool], options: ReadOptions) -> Game:
    opponent, result = row.cell(columns["opponent_rating"]), row.cell(columns["result"])
    name = row.cell(columns["name"])
    if name and typed.decimal_number(name) is not None and float(name.replace(",", ".")) > 999:
        raise texts.two_rating_columns(value=quoted(name)).at("columns")
    if not opponent and folded(name) in ("bye", "descanso"):
        opponent = name
    white = sides.get(folded(row.cell(columns["colour"])))
    score = _WHITE_SCORES.get(folded(result).replace(" ", ""))
    if score is not None and white is not None:
        result = (score if white else score.reverse).name
    game = parse_game(opponent, result or None, any_scale=options.any_scale)
    unplayed = game.kind is Kind.NO_RESULT and columns["result"] is not None
    number = re.fullmatch(r"(\d{1,4})(\.0*)?", row.cell(columns["round"]))
    return replace(
        game,
        kind=Kind.OPEN if unplayed else game.kind,
        paired=game.paired and not (unplayed and not opponent and not name),
        name=clean_name(name) or None,
        title=parse_title(row.cell(columns["title"])),
        federation=row.cell(columns["federation"]).upper() or None,
        round=int(number[1]) if number else None,
    )


def _event(
    name: str, group: Sequence[tuple[Row, Game]], columns: _ColumnIndexes, options: ReadOptions
) -> Event:
    read_rating = typed.parse_any_rating if options.any_scale else typed.parse_rating
    dates, ratings, ks, rates = [], list[float](), list[KFactor](), list[Rate]()
    fixed: dict[Field, list[Any]] = {fields.OWN_RATING: ratings, fields.K: ks, fields.RATE: rates}
    for row, _ in group:
        with located(line=row.line):
            cell = row.cell(columns["date"])
            dates.append(parse_cell_date(cell, options.date_order) if cell else None)
            if (cell := row.cell(columns["own_rating"])) and not typed.means_unrated(cell):
                ratings.append(read_rating(cell, fields.OWN_RATING))
            if cell := row.cell(columns["k"]):
                ks.append(typed.parse_k(cell))
            if cell := row.cell(columns["rate"]):
                rates.append(typed.parse_rate(cell))
            for field, values in fixed.items():
                if values and values[-1] != values[0]:
                    raise texts.varies_within_event(field=field, first=values[0], value=values[-1])
    return Event(
        tuple(replace(game, date=day) for (_, game), day in zip(group, dates, strict=True)),
        name=name or None,
        start=min(filter(None, dates), default=None),
        rate=next(iter(rates), None),
        rating=next(iter(ratings), None),
        k=next(iter(ks), None),
    )
