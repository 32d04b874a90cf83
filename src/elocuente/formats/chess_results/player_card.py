"""A chess-results player card: pairs of label and value, then a row for each round."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, islice, pairwise

from elocuente.core import fields
from elocuente.core.games import Event, Game, KFactor, PlayerCard, RoundKind
from elocuente.core.reasons import Note, error, located
from elocuente.core.text import clean_name
from elocuente.core.tournaments import Player
from elocuente.formats import texts as format_texts
from elocuente.formats import words
from elocuente.formats.chess_results.page import event_details
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.sheets.cells import Row, first_columns, heading, is_prose, synonyms
from elocuente.formats.sheets.results.values import parse_listed_id
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.numbered import total_notes
from elocuente.formats.tables.saved_page import marked_white
from elocuente.formats.tables.table import FoundTable, TableReader, ratings_national
from elocuente.formats.typed import values
from elocuente.formats.typed.games import MOST_GAMES, check_game_count
from elocuente.formats.typed.titles import known_title
from elocuente.systems.fide.editions import MAR_2024


@error("""This card has no column of ratings. Type the opponents' ratings, or use the tournament's
    crosstable.""")
def card_without_ratings() -> None: ...
@error("""This card has lost the tabs between its columns. Copy it again from the browser, and paste
    it directly.""")
def card_without_tabs() -> None: ...


_COLUMNS = tables.RATING_COLUMNS | synonyms(
    round=words.ROUND,
    number=words.NUMBER,
    name=words.NAME,
    federation=words.FEDERATION,
    result=words.RESULT,
    k="k",
    change="rtg+/-, elo+/-, rtg +/-, elo +/-",
)
_LABELS = tables.RATING_COLUMNS | synonyms(
    name=words.NAME,
    performance="performance rating",
    change="fide rtg +/-, fide elo +/-",
    points=words.POINTS,
    federation=words.FEDERATION,
    fide_id=words.FIDE_ID,
    born=words.BORN,
)
_RATINGS = frozenset(tables.RATING_COLUMNS.values())
_FLATTENED_HEADER = re.compile(r"^ *Rd\. [^\t\n]{0,200} Res\.", re.MULTILINE)


def _card_columns(header: Row, sample: Sequence[Row]) -> dict[str, int] | None:
    """Find a card's columns.

    A sheet of a player's own games may have the same words, but has no starting number or board.
    """
    if _COLUMNS.get(heading(header.cell(0))) != "round":
        return None
    columns = first_columns(header.cells, _COLUMNS)
    is_abbreviated = header.cell(0).endswith(".") and header.cell(columns.get("result")).endswith(
        "."
    )
    is_card = is_abbreviated or (
        "number" in columns and not header.cell(columns.get("name", 1) - 1)
    )
    return columns if is_card and {"name", "result"} <= columns.keys() else None


def check_tabs_kept(text: str) -> None:
    if lost_tabs := _FLATTENED_HEADER.search(text):
        raise card_without_tabs().at(line=text.count("\n", 0, lost_tabs.end()) + 1)


def _read_card(
    table: FoundTable, columns: dict[str, int], options: ReadOptions, ledger: Ledger
) -> PlayerCard:
    labels, details = _labels(table.above), event_details(table.above, options.date_order)

    def label(key: str) -> str:
        return labels[key].cell(1) if key in labels else ""

    shown = {key for key in labels if label(key)}
    # The plain rating is the one that the event pairs by.
    pairs_by_national = label("rating") == label("national") != label("international")
    column = tables.wanted_rating(columns, options, national=details.national or pairs_by_national)
    if not column:
        raise card_without_ratings().at(line=table.header.line)
    games, ks = _games_and_ks(table, columns, columns[column], ledger)
    rating_label = tables.wanted_rating(shown, options, national=True) if shown & _RATINGS else ""
    is_low = all((game.opponent or 0) < MAR_2024.floor for game in games)
    if column == "rating" and pairs_by_national and is_low and label("international") == "0":
        rating_label = "national"  # Nobody on the card has a rating of FIDE's.
    rating = None
    if rating_label and not values.means_unrated(label(rating_label)):
        with located(line=labels[rating_label].line):
            rating = values.parse_rating(label(rating_label))
    # The card's own total shows a paste that stops short.
    total = values.decimal_number(label("points"))
    owner = Player(label("name") or "?", rating, tuple(games), printed_points=total)
    notes = [*details.event.notes, *total_notes([owner]), *_repeat_notes(games)]
    used_another = label("rating") not in ("", label(rating_label or "rating"))
    is_national = "national" in (column, rating_label) or (column == "rating" and used_another)
    if options.national:  # What the card prints was worked out from FIDE's ratings.
        games = [replace(game, printed_change=None) for game in games]
        labels = {key: row for key, row in labels.items() if key not in ("change", "performance")}
    elif options.for_fide and details.national:
        notes.append(format_texts.rated_only_nationally())
    elif options.for_fide and is_national:
        notes.append(ratings_national())
    performance = values.decimal_number(label("performance"))
    born = re.search(r"\b(19|20)\d\d\b", label("born"))
    event = Event(
        tuple(games),
        name=details.event.name,
        start=details.event.start,
        end=details.event.end,
        rate=details.event.rate,
        rating=rating,
        k=next(iter(ks), None),
        printed_change=values.decimal_number(label("change")) if rating else None,
        printed_performance=int(performance) if performance else None,
        control=details.event.control,
    )
    return PlayerCard(
        (event,),
        name=clean_name(label("name")) or None,
        fide_id=parse_listed_id(label("fide_id")),
        born=int(born[0]) if born else None,
        federation=_own_federation(table.above),
        unrated=bool(rating_label) and rating is None,
        notes=tuple(notes),
    )


def _labels(rows: Sequence[Row]) -> dict[str, Row]:
    headed = ((heading(row.cell(0)), row) for row in rows if row.cell(1))
    return {_LABELS[key]: row for key, row in headed if key in _LABELS}


def _own_federation(above: Sequence[Row]) -> str | None:
    """Return the player's federation. Above the player's name, the same label gives the host's."""
    labelled = _labels(
        list(dropwhile(lambda row: _LABELS.get(heading(row.cell(0))) != "name", above))
    )
    return labelled["federation"].cell(1) if "federation" in labelled else None


def _games_and_ks(
    table: FoundTable, columns: dict[str, int], rating_column: int, ledger: Ledger
) -> tuple[list[Game], list[KFactor]]:
    ks = []

    def read(row: Row) -> Game | RowKind:
        if not row.text[0].isdigit():
            return (
                RowKind.HEADING
                if is_prose(row) or row.cells == table.header.cells
                else RowKind.OMISSION
            )
        if not _is_round(row, columns["result"]):
            raise tables.unreadable(row)
        tables.check_not_joined(row, len(table.header.cells) + 1)
        if (k := row.cell(columns.get("k"))) not in ("", "0"):
            ks.append(values.parse_k(k))
        return _game(row, columns, rating_column)

    rows = _whole_rows(table.below, columns["result"], len(table.header.cells))
    games = list(islice(ledger.entries(rows, read, columns["result"]), MOST_GAMES + 1))
    check_game_count(len(games))
    return games, ks


def _is_round(row: Row, result_column: int) -> bool:
    return re.fullmatch(r"\d{1,3}", row.cell(0)) is not None and len(row.cells) >= result_column


def _whole_rows(rows: Iterable[Row], result_column: int, width: int) -> Iterator[Row]:
    """Rejoin the rounds that a paste breaks before the result, and again after it."""
    pending: Row | None = None
    for row in rows:
        is_round = _is_round(row, result_column)
        if (
            pending
            and len(pending.cells) < width
            and not is_round
            and len(row.cell(0)) <= len("- 1K")
        ):
            pending = Row(pending.line, [*pending.cells, *row.cells])
            continue
        if pending:
            yield pending
        pending = None
        if is_round:
            pending = row if row.cell(result_column) else Row(row.line, row.cells[:result_column])
        else:
            yield row
    if pending:
        yield pending


def _game(row: Row, columns: dict[str, int], rating_column: int) -> Game:
    name, result = row.cell(columns["name"]), row.cell(columns["result"])
    number = int(row.cell(0))
    # A dash before the score marks a round that was not played; a letter is the colour.
    unplayed = re.fullmatch(r"- ?([01½]|0[.,]5)", result)
    written = unplayed[1] if unplayed else re.sub(r"^[^\W\d½] (?=.)", "", result)
    score, kind = values.parse_result(written) if written else (None, RoundKind.OPEN)
    # An empty board in a team match is won by forfeit.
    if unplayed or (
        words.is_nobody(name) and (kind is not RoundKind.FORFEIT or words.is_pairing_bye(name))
    ):
        kind = RoundKind.PAIRING_BYE if words.is_pairing_bye(name) else RoundKind.BYE
        return Game(None, score, kind, round=number, line=row.line)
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
        white=marked_white(result, white="FarbewT", black="FarbesT"),
        line=row.line,
        printed_change=values.decimal_number(row.cell(columns.get("change")).rstrip("*) ")),
    )


def _repeat_notes(games: Sequence[Game]) -> list[Note]:
    return [
        format_texts.game_repeated(line=game.line or 0, other=above.line or 0)
        for above, game in pairwise(games)
        if (game.round, game.name, game.opponent) == (above.round, above.name, above.opponent)
    ]


READER = TableReader(Format.PLAYER_CARD, _card_columns, _read_card)
