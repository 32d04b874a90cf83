"""A chess-results player card: pairs of label and value, then a row for each round."""

import re
from collections.abc import Iterator, Sequence

from elocuente.core import fields
from elocuente.core.games import Card, Event, Game, Kind, points_of
from elocuente.core.reasons import Note, located
from elocuente.core.text import clean_name, folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.chess_results import texts
from elocuente.formats.chess_results.event_details import event_details
from elocuente.formats.sheets.cells import Row, find_columns, heading, synonyms
from elocuente.formats.sheets.results.values import parse_listed_id
from elocuente.formats.typed import values
from elocuente.formats.typed.games import check_game_count
from elocuente.formats.typed.titles import known_title

_COLUMNS = synonyms(
    round="rd",
    number="sno, no ini",
    name="nombre",
    international="rtgi, fide, eloi",
    rating="rtg, elo",
    national="rtgn, elon",
    federation="fed",
    result="res",
    k="k",
    change="rtg+/-, elo+/-, rtg +/-, elo +/-",
)
_LABELS = synonyms(
    name="nombre",
    international="rating international, elo internacional",
    rating="elo",
    national="rating national, elo nacional",
    performance="performance rating",
    change="fide rtg +/-, fide elo +/-",
    points="puntos",
    federation="federacion",
    fide_id="fideid, id fide, codigo fide",
    born="year of birth, fecha de nacimiento, ano de nacimiento",
)
_RATINGS_BY_PREFERENCE = ("international", "rating", "national")
_PAIRING_BYE, _NOT_PAIRED = ("bye",), ("not paired", "sin emparejar")
_FLATTENED_HEADER = re.compile(r"^ *Rd\. [^\t\n]{0,200} Res\.", re.MULTILINE)


def find_card_header(rows: Sequence[Row]) -> int | None:
    for index, row in enumerate(rows):
        if row.cell(0).casefold() == "rd.":
            found = find_columns(row.cells, _COLUMNS).keys()
            if {"name", "result"} <= found and ("number" in found or _labels(rows[:index])):
                return index
    return None


def pasted_rows(text: str) -> list[Row]:
    """A paste has tabs between its cells, and no quoting."""
    if lost_tabs := _FLATTENED_HEADER.search(text):
        raise texts.card_without_tabs().at(line=text.count("\n", 0, lost_tabs.end()) + 1)
    return [
        Row(number, [cell.strip() for cell in line.split("\t")])
        for number, line in enumerate(text.split("\n"), start=1)
        if line.strip()
    ]


def read_card(rows: Sequence[Row], header_index: int) -> Card:
    header, labels = rows[header_index], _labels(rows[:header_index])
    columns = {key: found[0] for key, found in find_columns(header.cells, _COLUMNS).items()}
    rating_column = next((key for key in _RATINGS_BY_PREFERENCE if key in columns), None)
    if rating_column is None:
        raise texts.card_without_ratings().at(line=header.line)
    games, ks = [], []
    for row in _whole_rows(rows[header_index + 1 :], columns["result"]):
        with located(line=row.line):
            games.append(_game(row, columns, columns[rating_column]))
            if (k := row.cell(columns.get("k"))) not in ("", "0"):
                ks.append(values.parse_k(k))
        check_game_count(len(games))

    def label(key: str) -> str:
        return labels[key].cell(1) if key in labels else ""

    rating_label = next((key for key in _RATINGS_BY_PREFERENCE if label(key)), None)
    rating = None
    if rating_label and not values.means_unrated(label(rating_label)):
        with located(line=labels[rating_label].line):
            rating = values.parse_rating(label(rating_label))
    details, _ = event_details(rows[:header_index])
    notes = [*details.notes, *_points_notes(label("points"), games)]
    used_another = label("rating") not in ("", label(rating_label or "rating"))
    if "national" in (rating_column, rating_label) or (rating_column == "rating" and used_another):
        notes.append(texts.card_national_ratings())
    performance = values.decimal_number(label("performance"))
    born = re.search(r"\b(19|20)\d\d\b", label("born"))
    event = Event(
        tuple(games),
        name=details.name,
        start=details.start,
        rate=details.rate,
        rating=rating,
        k=next(iter(ks), None),
        printed_change=values.decimal_number(label("change")) if rating else None,
        printed_performance=int(performance) if performance else None,
    )
    return Card(
        (event,),
        name=clean_name(label("name")) or None,
        fide_id=parse_listed_id(label("fide_id")),
        born=int(born[0]) if born else None,
        federation=_own_federation(labels),
        unrated=rating_label is not None and rating is None,
        notes=tuple(notes),
    )


def _labels(rows: Sequence[Row]) -> dict[str, Row]:
    headed = ((heading(row.cell(0)), row) for row in rows if row.cell(1))
    return {_LABELS[key]: row for key, row in headed if key in _LABELS}


def _own_federation(labels: dict[str, Row]) -> str | None:
    """Above the player's name, the same label gives the host's."""
    name, federation = labels.get("name"), labels.get("federation")
    return federation.cell(1) if name and federation and federation.line > name.line else None


def _whole_rows(rows: Sequence[Row], result_column: int) -> Iterator[Row]:
    """Joins the rounds that a paste breaks before the result, and again after it."""
    line, cells = 0, list[str]()
    for row in rows:
        is_round = re.fullmatch(r"\d{1,3}", row.cell(0)) and len(row.cells) >= result_column
        if is_round:
            if cells:
                yield Row(line, cells)
            line, cells = row.line, list(row.cells)
            if not row.cell(result_column):
                cells = cells[:result_column]
        elif cells and len(row.cell(0)) <= len("- 1K"):
            cells += row.cells
        elif row.cell(0)[:1].isdigit() and len(row.cells) > 1:
            raise format_texts.page_row_unreadable(value=quoted(row.cell(0))).at(line=row.line)
        elif cells:
            break  # the legend, or the foot of the page
    if cells:
        yield Row(line, cells)


def _game(row: Row, columns: dict[str, int], rating_column: int) -> Game:
    name, result = row.cell(columns["name"]), row.cell(columns["result"])
    number = int(row.cell(0))
    # A dash before the score marks a round that was not played; a letter is the colour.
    unplayed = re.fullmatch(r"- ?([01½]|0[.,]5)", result)
    written = unplayed[1] if unplayed else re.sub(r"^[wsb] (?=.)", "", result)
    score, kind = values.parse_result(written) if written else (None, Kind.OPEN)
    if folded(name) in _PAIRING_BYE:
        return Game(None, score, Kind.PAIRING_BYE, round=number)
    if folded(name) in _NOT_PAIRED or unplayed:
        return Game(None, score, Kind.BYE, round=number)
    rating = row.cell(rating_column)
    return Game(
        values.parse_rating(rating, fields.OPPONENT)
        if rating and not values.means_unrated(rating)
        else None,
        score,
        kind,
        name=clean_name(name).rstrip(" ,") or None,
        title=known_title(row.cell(columns["name"] - 1)),
        federation=row.cell(columns.get("federation")) or None,
        round=number,
        printed_change=values.decimal_number(row.cell(columns.get("change")).rstrip("*) ")),
    )


def _points_notes(printed: str, games: Sequence[Game]) -> list[Note]:
    """The card's own total shows a paste that stops short."""
    points = values.decimal_number(printed)
    if points is None or points * 100 == points_of(games):
        return []
    return [texts.card_points_differ(printed=points)]
