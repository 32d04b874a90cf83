"""US Chess's crosstable, as its site prints it: a player's results, and their ratings below."""

import datetime
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from typing import Any, NamedTuple

from elocuente.core.games import AnyRating, Rate, RoundKind, Score
from elocuente.core.matches import LONGEST_NAME
from elocuente.core.reasons import Names, Note, error, note
from elocuente.core.text import clean_name
from elocuente.core.tournaments import Player, PrintedStanding, Tournament
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.sheets.cells import Row
from elocuente.formats.tables.numbered import RoundCell, TableRow, check_table_size, linked_players
from elocuente.formats.tables.table import unreadable
from elocuente.formats.typed.dates import known_date
from elocuente.formats.typed.values import decimal_number


@note("The event is dual-rated, and these are its Regular ratings. It also has Quick{@rate:rapid}.")
def us_chess_dual() -> None: ...
@error("This crosstable has only these ratings: {names}. Leave out the rate of play{@rate}.")
def us_chess_rating_absent(names: Names) -> None: ...
@error("""This player has games, but no line with their rating, such as `R: 1794 ->1817`. Copy the
    whole table.""")
def us_chess_line_missing() -> None: ...
@error("""This US Chess crosstable has no rows that can be told apart. Copy it from the site again,
    with its lines and its bars.""")
def us_chess_without_rows() -> None: ...
@error("""This is a match, or an event abroad. US Chess has other rules for those, which are not
    supported.""")
def us_chess_not_a_section() -> None: ...
@error("""This crosstable has no date, so it has no place in a season. Copy its whole page, which
    has the section's dates.""")
def us_chess_undated() -> None: ...


_GAP = r"(?:[^\S\n]|&nbsp;)*"
_HEADER = re.compile(rf"USCF{_GAP}ID{_GAP}/{_GAP}Rtg", re.IGNORECASE)
# Every file is searched, so the pattern starts with literal text, which is fast.
_RATING_LINE = re.compile(r" / (?<=\d{8} / )O?[RQB]: ")
_RATINGS = {
    "R": ("regular", Rate.STANDARD),
    "Q": ("quick", Rate.RAPID),
    "B": ("blitz", Rate.BLITZ),
    "OR": ("online-regular", Rate.STANDARD),
    "OQ": ("online-quick", Rate.RAPID),
    "OB": ("online-blitz", Rate.BLITZ),
}
_FIGURE = r"(?:(\d{3,4}(?:\.\d{1,6})?) ?(?:\(?P ?(\d{1,4})\)?)?|unr[a-z.]*)"
_RATING_CELL = re.compile(rf"[\d ]*/? ?(?:(O?[RQB]): ?{_FIGURE} ?-> ?{_FIGURE}?)?", re.IGNORECASE)
_ROUND_CELL = re.compile(r"[WNLSDR] ?\d{1,5}|[XFBHUZ*] ?\d{0,5}|")
# N, S and R are a win, a loss and a draw that the opponent's result does not mirror.
_PLAYED = dict(zip("WNLSDR", (Score.WIN,) * 2 + (Score.LOSS,) * 2 + (Score.DRAW,) * 2, strict=True))
_UNPLAYED = {
    "X": (Score.WIN, RoundKind.FORFEIT),
    "F": (Score.LOSS, RoundKind.FORFEIT),
    "B": (Score.WIN, RoundKind.PAIRING_BYE),
    "H": (Score.DRAW, RoundKind.BYE),
    **dict.fromkeys(("U", "Z", "*", ""), (Score.LOSS, RoundKind.BYE)),
}
_COLOURS = {"W": True, "B": False}
_DAY = r"(\d{4}-\d\d-\d\d)"


class _Ratings(NamedTuple):
    before: AnyRating | None
    games_before: int | None
    after: float | None
    games_after: int | None


class _Entry(NamedTuple):
    """The rows of one player: the results, then the ratings and colours below them."""

    results: Row
    ratings: dict[str, _Ratings]  # by each rating's letters, such as R or OQ
    colours: list[str]


def is_crosstable(text: str) -> bool:
    return bool(_HEADER.search(text) or _RATING_LINE.search(text))


def read_crosstable(text: str, options: ReadOptions, ledger: Ledger) -> list[Tournament]:
    """Return each section, with the ratings that are asked for or else the first ones shown."""
    # A spreadsheet puts tabs for the bars, a reply quotes each line, and Word joins the arrow.
    text = text if "|" in text else text.replace("\t", "|")
    lines = [" ".join(each.lstrip("> ").replace("→", "->").split()) for each in text.split("\n")]
    starts = [at + 1 for at, line in enumerate(lines) if _HEADER.search(line)] or [0]
    ledger.open_ended, above = False, lines[: starts[0]]
    page, sections = " ".join(above), dict[object, Tournament]()
    for first, end in pairwise([*starts, len(lines) + 1]):
        section_lines = enumerate(lines[first : end - 1], start=first + 1)
        rows = [Row(number, _cells(line)) for number, line in section_lines if "|" in line]
        width = len(_cells(lines[first - 1]) if first else rows[0].cells if rows else ())
        check_table_size(len(rows) // 3, width - 3, first)
        if not (entries := _entries(rows, width, ledger)):
            raise us_chess_without_rows().at("file", line=first or None)
        section = _section(entries, _details(page, " ".join(above)), options)
        sections.setdefault((section.start, section.players), section)  # It may be pasted twice.
        above = lines[entries[-1].results.line : end]
    names = Counter(each.name for each in sections.values())
    return [
        replace(each, name=f"{each.name or ''} #{number}".strip())
        if len(sections) > 1 and (each.name is None or names[each.name] > 1)
        else each
        for number, each in enumerate(sections.values(), start=1)
    ]


def _cells(line: str) -> list[str]:
    cells = [each.strip() for each in line.split("|")]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _entries(rows: Sequence[Row], width: int, ledger: Ledger) -> list[_Entry]:
    entries: list[_Entry] = []

    def read(row: Row) -> Row | RowKind:
        if row.cell(0).casefold() == "pair" or not re.search(r"\d", "".join(row.cells[:3])):
            return RowKind.HEADING
        if re.fullmatch(r"\d{1,5}", row.cell(0)):
            fits = len(row.cells) == width and len(row.cell(1)) <= LONGEST_NAME
            if not (fits and all(map(_ROUND_CELL.fullmatch, row.cells[3:]))):
                raise unreadable(row)
            entries.append(_Entry(row, {}, []))
        elif entries and (rating := _RATING_CELL.fullmatch(row.cell(1))):
            if rating[1]:
                entries[-1].ratings[rating[1].upper()] = _Ratings(
                    *map(_figure, rating.groups()[1:])
                )
            entries[-1].colours.extend(row.cells[3:])
        else:
            raise unreadable(row)
        return row

    list(ledger.entries(rows, read))
    return entries


def _figure(text: str | None) -> Any:
    return None if text is None else float(text) if "." in text else int(text)


def _details(page: str, above: str) -> Tournament:
    """Read the event from the top of the `page`, and the section from what is `above` its table."""
    event = re.search(r"\bEvent ((?:(?!Event |Summary ).){1,100}?) ?\(\d{12}\)", page)
    section = re.search(
        r"\bSection \d+ - (.{1,60}?) (?:Chief|Section Date|Processed|Stats|-{5})", above
    )
    days = re.search(rf"Section Date\(s\) {_DAY}(?: thru {_DAY})?", above) or re.search(
        rf"Event Date\(s\) {_DAY}(?: thru {_DAY})?", page
    )
    if "Tnmt Type: M" in above:
        raise us_chess_not_a_section().at("file")
    start, end = (known_date(each or days[1]) for each in days.groups()) if days else (None, None)
    name = " · ".join(clean_name(each[1]) for each in (event, section) if each)
    return Tournament((), name or None, start, end)


def _section(entries: Sequence[_Entry], details: Tournament, options: ReadOptions) -> Tournament:
    shown = [each for each in _RATINGS if any(each in entry.ratings for entry in entries)]
    wanted = [each for each in shown if options.rate in (None, _RATINGS[each][1])]
    if shown and not wanted:
        raise us_chess_rating_absent(tuple(_RATINGS[each][0].title() for each in shown)).at("rate")
    if len(entries) == 1 and re.search(r"[WLD] ?\d{4}", entries[0].results.text):
        raise us_chess_not_a_section().at("file")
    letters, is_dual = next(iter(wanted), "R"), shown[:2] == ["R", "Q"]
    is_grid = any("*" in entry.results.cells for entry in entries)
    notes: list[Note] = [us_chess_dual().as_reading()] if is_dual and letters == "R" else []
    rows = [_row(entry, letters, len(entries) if is_grid else 0) for entry in entries]
    players = linked_players(rows, notes, {}, has_rounds=not is_grid)
    if options.for_record:
        if details.end is None:
            raise us_chess_undated().at("file")
        players = tuple(_for_season(each, details.end) for each in players)
    name, rate = _RATINGS[letters]
    return replace(
        details,
        players=players,
        rate=rate,
        round_robin=is_grid or None,
        notes=tuple(notes),
        series=f"uschess {name}",
        dual=is_dual,
    )


def _row(entry: _Entry, letters: str, grid_size: int) -> TableRow:
    row, number = entry.results, int(entry.results.cell(0))
    cells = list(_rounds(entry, number, grid_size))
    if letters not in entry.ratings and any(each.kind is RoundKind.PLAYED for each in cells):
        raise us_chess_line_missing().at("file", line=row.line)
    before, games, after, games_after = entry.ratings.get(letters, (None,) * 4)
    player = Player(
        clean_name(row.cell(1)) or f"#{number}",
        before,
        (),
        printed_points=decimal_number(row.cell(2)),
        printed=PrintedStanding(rating=after, games=games_after),
        games_played=games,
    )
    return TableRow(
        row.line, number, player, _by_meeting(number, cells, grid_size) if grid_size else cells
    )


def _rounds(entry: _Entry, number: int, grid_size: int) -> Iterator[RoundCell]:
    """Yield a player's rounds. A grid has a column per opponent, so its forfeits name one too."""
    for at, cell in enumerate(entry.results.cells[3:]):
        white = _COLOURS.get(entry.colours[at]) if at < len(entry.colours) else None
        if cell[:1] in _PLAYED:
            yield RoundCell(int(cell[1:]), _PLAYED[cell[0]], RoundKind.PLAYED, white)
        elif grid_size and at % grid_size + 1 != number:
            yield RoundCell(at % grid_size + 1, _UNPLAYED[cell[:1]][0], RoundKind.FORFEIT)
        else:
            yield RoundCell(None, *_UNPLAYED[cell[:1]])


def _by_meeting(number: int, cells: Sequence[RoundCell], size: int) -> list[RoundCell]:
    """Give both rows of a game the same place, as they would have in a table of rounds."""
    cycles = math.ceil(len(cells) / size)
    ordered = [RoundCell(None, *_UNPLAYED["*"])] * (size * cycles)
    met: Counter[int] = Counter()
    for cell in cells:
        if cell.opponent:
            at = met[cell.opponent] * size + (number + cell.opponent) % size
            met[cell.opponent] += 1
            ordered[at : at + 1] = [cell]
    return ordered


def _for_season(player: Player, day: datetime.date) -> Player:
    """Date a player's games for a season, which follows the printed rating from the last game."""
    before, after = (each and round(each) for each in (player.rating, player.printed.rating))
    games = [
        replace(game, date=day, own_rating=before or after)
        for game in player.games
        if game.kind is RoundKind.PLAYED
    ]
    if games and before and after:
        games[-1] = replace(games[-1], printed_change=Decimal(after - before))
    return replace(player, games=tuple(games))
