"""The header of a sheet of one player's games, in Spanish or English."""

from collections.abc import Sequence

from elocuente.formats import texts as format_texts
from elocuente.formats import words
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import cells, texts
from elocuente.formats.sheets.cells import Row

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
# These count only where no other header has their meaning.
_SPARE_COLUMNS = cells.synonyms(
    opponent_rating="opprating, oppelo, opponent rank",
    name="opp name, opponent username",
    result="outcome",
    date="datetime, date time, data, day, dia",
    event="competition, championship, competicion, campeonato, prueba",
    round="rda, jornada",
    colour="my color, my colour, piezas",
    national=f"{words.NATIONAL_RATING}, opponent national rating, elo nacional rival",
    own_national="my national rating, own national rating, mi elo nacional",
    start="start date, inicio, fecha de inicio, fecha inicio",
    end="end date, fin, fecha de fin, fecha fin",
    list="lista, rating list, fide list, lista fide",
)
KNOWN_COLUMNS = _SPARE_COLUMNS | COLUMNS
HEADER_WITHIN = 30
ColumnIndexes = dict[str, int | None]


def find_header(rows: Sequence[Row]) -> int | None:
    for index, row in enumerate(rows[:HEADER_WITHIN]):
        found = cells.find_columns(row.cells, KNOWN_COLUMNS).keys()
        has_opponent = found & {"opponent_rating", "rating", "opponent"}
        alone = row.filled_count == 1 and ":" not in "".join(row.cells)
        if has_opponent and ("result" in found or "opponent_rating" in found or alone):
            return index
    return None


def header_columns(header: Row, options: ReadOptions) -> ColumnIndexes:
    spare = cells.find_columns(header.cells, _SPARE_COLUMNS)
    found = {key: at[:1] for key, at in spare.items()} | cells.find_columns(header.cells, COLUMNS)
    columns = {
        meaning: cells.only_column(found, meaning, header)
        for meaning in set(KNOWN_COLUMNS.values())
    }
    if options.by_list and columns["date"] is None:
        columns["date"] = columns["start"]
    if options.national:
        if columns["national"] is None:
            raise format_texts.no_national_ratings().at("ratings")
        columns["opponent_rating"], columns["rating"] = columns["national"], None
        columns["own_rating"] = columns["own_national"]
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
