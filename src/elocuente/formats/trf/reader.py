"""FIDE's Tournament Report File, TRF16 and TRF26."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from elocuente.core import fields
from elocuente.core.games import Kind, Score
from elocuente.core.reasons import Note, without_excess
from elocuente.core.text import clean_name, quoted
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.results.values import parse_listed_id, parse_listed_rating
from elocuente.formats.tables.numbered import RoundCell, TableRow, check_table_size, linked_players
from elocuente.formats.trf import texts
from elocuente.formats.trf.dates import event_dates
from elocuente.formats.typed.time_controls import (
    inferred_rate,
    is_knockout,
    is_round_robin,
    online_site,
)
from elocuente.formats.typed.titles import known_title
from elocuente.formats.typed.values import decimal_number, parse_rating

_PLAYER_LINE = re.compile(r"^ {0,8}001 +\d{1,5} .{30}", re.MULTILINE)
_NUMBER = re.compile(r"001 +(\d{1,5})(?!\d)")
_NATIONAL_LINE = re.compile(r"(?!XX|BB)[A-Z]{3} (?= *\d+ )([ \d]{3}\d) .{39}([ \d]{3}\d)\b")
_STRAY_ROUNDS = re.compile(r" \d\.\d [ \d]{4}  [ \d]{3}\d [wb] [10=+-]")
_PAIRED = re.compile(r" (\d{1,5}) [wb]\b")
_NAME_END, _POINTS_END, _ROUND_WIDTH = 47, 84, 10
# From the end of the name to the rank. The points anchor it when a line is shifted.
_FIELDS = r" ([ \d]{{4}}) (.{{3}}) (.{{11}}) (.{{10}}) ({points}) [ \d]{{4}}"
_ANCHORED = re.compile(_FIELDS.format(points=r"[ \d-]\d[.,]\d"))
_LOOSE = re.compile(_FIELDS.format(points=r"[ \d.,]{4}"))
_SHIFTS = sorted(range(-30, 31), key=abs)
_ROUND = re.compile(r" ([ \d]{5}) ([wb -]) (.)", re.IGNORECASE)
_UNALIGNED_ROUND = re.compile(r" {1,9}(\d{1,5}) {1,3}([wb-]) {1,3}(\S)(?!\S)", re.IGNORECASE)

_RESULTS = {
    sign: (score, kind)
    for signs, kind in (("1=0", Kind.PLAYED), ("1½0", Kind.PLAYED), ("WDL", Kind.NOT_RATED))
    for sign, score in zip(signs, (Score.WIN, Score.DRAW, Score.LOSS), strict=True)
} | {"+": (Score.WIN, Kind.FORFEIT), "-": (Score.LOSS, Kind.FORFEIT)}
_UNDECIDED = " ?X*"
_BYES = {
    **dict.fromkeys("U+1W", (Score.WIN, Kind.PAIRING_BYE)),
    "F": (Score.WIN, Kind.BYE),
    **dict.fromkeys("H=½D", (Score.DRAW, Kind.BYE)),
    **dict.fromkeys("Z-0L" + _UNDECIDED, (Score.LOSS, Kind.BYE)),
}
_SEXES = {"m": "m", "w": "f", "f": "f"}


def is_trf(text: str) -> bool:
    return _PLAYER_LINE.search(text) is not None


def read_trf(text: str, options: ReadOptions, ledger: Ledger) -> Tournament:
    notes: list[Note] = []
    lines = [each.strip() for each in text.replace("\xa0", " ").split("\n")]
    facts: dict[str, str] = {}
    for line in lines:
        if len(line) > 4:
            facts.setdefault(line[:3], line[4:].rstrip())
    entries = _entries(lines, notes, ledger)
    if options.national:
        entries = _with_national_ratings(entries, lines)
    if (bye := _pairing_bye(facts)) is not Score.WIN:
        entries = [_with_pairing_bye(entry, bye) for entry in entries]
    start, end, round_dates = event_dates(facts, options.date_order, notes)
    players = linked_players(entries, notes, round_dates)

    def fact(*codes: str) -> str:
        return next((facts[code].strip() for code in codes if code in facts), "")

    stated = re.match(r"\d{1,6}", fact("062"))
    if stated and int(stated[0]) > len(players):
        notes.append(texts.players_missing(stated=int(stated[0]), count=len(players)))
    if site := online_site(f"{fact('022')} {fact('032')}"):
        notes.append(format_texts.ratings_online(site=site))
    words = f"{fact('012')} {fact('092')}".strip()
    rate, rate_notes = inferred_rate(fact("222", "122"), words, in_seconds="222" in facts)
    rounds = re.fullmatch(r"\d{1,3}", fact("142", "XXR"))
    return Tournament(
        players,
        name=clean_name(fact("012")) or None,
        start=start,
        end=end,
        rate=rate,
        host=fact("032").upper() if re.fullmatch("[A-Za-z]{3}", fact("032")) else None,
        planned_rounds=int(rounds[0]) if rounds else None,
        round_robin=is_round_robin(f"{fact('192')} {fact('092')}"),
        knockout=is_knockout(f"{fact('192')} {fact('092')}"),
        notes=without_excess([*notes, *rate_notes]),
        rate_notes=rate_notes,
    )


def _entries(lines: Sequence[str], notes: list[Note], ledger: Ledger) -> list[TableRow]:
    def read(row: Row) -> TableRow | Fate:
        line = row.cell(0)
        if line.startswith("001"):
            return _entry(row.line, line, notes)
        # A player's line that was joined to the one above it, or has lost its start.
        return Fate.OMISSION if _STRAY_ROUNDS.search(line) and line[:3] != "###" else Fate.HEADING

    entries: list[TableRow] = []
    if lines[-1].startswith("001") and _is_cut(lines):
        ledger.cut(len(lines))
    for entry in ledger.entries((Row(n, [line]) for n, line in enumerate(lines, start=1)), read):
        entries.append(entry)
        check_table_size(len(entries), len(entry.cells), entry.line)
    return entries


def _is_cut(lines: Sequence[str]) -> bool:
    """Whether the last line, a player's with no line end, lacks what the other lines refer to."""
    number = _NUMBER.match(lines[-1])
    if number is None or len(lines[-1]) < _POINTS_END:
        return True
    players = [line[_POINTS_END:] for line in lines if _NUMBER.match(line)]
    opponents = [int(each) for line in players for each in _PAIRED.findall(line)]
    lacks_rounds = opponents.count(int(number[1])) > len(_PAIRED.findall(players[-1]))
    lacks_players = max(opponents, default=0) > int(number[1]) >= len(players)
    return lacks_players or (lacks_rounds and len(players[-1]) < max(map(len, players)))


def _with_national_ratings(entries: Sequence[TableRow], lines: Sequence[str]) -> list[TableRow]:
    """TRF26 has them on lines that start with a federation's code, in the players' columns."""
    found = filter(None, map(_NATIONAL_LINE.match, lines))
    ratings = {int(each[1]): parse_listed_rating(each[2]) for each in found}
    if not any(ratings.values()):
        raise format_texts.no_national_ratings().at("ratings")
    return [e._replace(player=replace(e.player, rating=ratings.get(e.number))) for e in entries]


def _entry(number: int, line: str, notes: list[Note]) -> TableRow:
    start = _NUMBER.match(line)
    if start is None:
        raise texts.trf_line_unreadable()
    padded = line.ljust(len(line) + 90)
    for shift, found in _alignments(line, padded):
        cells = _cells(line[found.end() :])
        if cells is not None:
            if shift and shift != _byte_shift(line):
                notes.append(texts.trf_line_shifted(line=number))
            head = padded[start.end() : found.start()]
            return TableRow(number, int(start[1]), _player(head, found, int(start[1])), cells)
    raise texts.trf_line_unreadable()


def _alignments(line: str, padded: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Where the fields after the name may be, the likeliest place first."""
    for pattern, shifts in ((_ANCHORED, _SHIFTS), (_LOOSE, (0, _byte_shift(line)))):
        for shift in shifts:
            if found := pattern.match(padded, _NAME_END + shift):
                yield shift, found


def _byte_shift(line: str) -> int:
    """Some programs pad a name to 33 bytes of UTF-8, not to 33 letters."""
    name = line[:_NAME_END]
    return 0 if name.isascii() else len(name) - len(name.encode())


def _player(head: str, found: re.Match[str], number: int) -> Player:
    """`head` runs from column 9 to the end of the name."""
    sex, title, name = head[1:2], head[2:5].strip(), head[5:]
    rating, federation, fide_id, birth, points = (each.strip() for each in found.groups())
    born = re.search(r"(19|20)\d\d", birth)
    return Player(
        clean_name(name) or f"#{number}",
        parse_rating(rating, fields.FILE_RATING) if rating.strip("0") else None,
        (),
        # In lower case it is the French maître féminin, not the Spanish Maestro FIDE.
        title="WIM" if title == "mf" else _title(title),
        sex=_SEXES.get(sex.lower()),
        federation=federation.upper() or None,
        fide_id=parse_listed_id(fide_id),
        born=int(born[0]) if born else None,
        printed_points=decimal_number(points),
    )


_title = lru_cache(maxsize=64)(known_title)


def _cells(text: str) -> list[RoundCell] | None:
    """None if the rounds are not in their columns, nor plainly one after another."""
    starts = range(0, len(text), _ROUND_WIDTH)
    aligned = [_aligned_cell(text[start : start + _ROUND_WIDTH]) for start in starts]
    if None not in aligned:
        return [cell for cell in aligned if cell]
    if _UNALIGNED_ROUND.sub("", text):
        return None
    return [_cell(*parts) for parts in _UNALIGNED_ROUND.findall(text)]


@lru_cache(maxsize=1 << 14)
def _aligned_cell(text: str) -> RoundCell | None:
    parts = _ROUND.fullmatch(text.ljust(_ROUND_WIDTH))
    if parts is None or " " in parts[1].strip():
        return None
    return _cell(*parts.groups())


def _cell(opponent: str, colour: str, result: str) -> RoundCell:
    number, sign = int(opponent.strip() or 0), result.upper()
    white = {"w": True, "b": False}.get(colour.lower())
    if not number and sign in _BYES:
        return RoundCell(None, *_BYES[sign])
    if sign in _UNDECIDED:
        return RoundCell(number, None, Kind.OPEN, white)
    if sign == "Z":  # Lichess has written it for a player who was paired and did not come.
        return RoundCell(number, Score.LOSS, Kind.FORFEIT, white)
    if sign in _BYES and sign not in _RESULTS:
        raise texts.trf_bye_with_opponent(value=quoted(f"{opponent} {colour} {result}"))
    if sign not in _RESULTS:
        raise texts.trf_result_unknown(value=quoted(f"{opponent} {colour} {result}"))
    score, kind = _RESULTS[sign]
    return RoundCell(number, score, kind, white)


def _pairing_bye(facts: Mapping[str, str]) -> Score:
    """A win, unless the scoring line gives it the points of a draw or a loss."""
    stated = re.findall(r"\b(WW|W|D|PAB|P)[ =]+(\d{1,3}(?:\.\d)?)", facts.get("162") or "")
    stated += re.findall(r"\b(D|PAB)=(\d{1,3}(?:\.\d)?)", facts.get("XXS") or "")
    for code, letter in (("BBD", "D"), ("BBU", "P")):  # bbpPairings' own lines
        stated += ((letter, each) for each in re.findall(r"\d{1,3}(?:\.\d)?", facts.get(code, "")))
    points = {letters[0]: float(value) for letters, value in stated}
    return {0: Score.LOSS, points.get("D", 0.5): Score.DRAW}.get(points.get("P", -1), Score.WIN)


def _with_pairing_bye(entry: TableRow, score: Score) -> TableRow:
    cells = [c._replace(score=score) if c.kind is Kind.PAIRING_BYE else c for c in entry.cells]
    return entry._replace(cells=cells)
