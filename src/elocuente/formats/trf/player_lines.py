"""A player's line of a TRF, cut into its fields."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import Rating, RoundKind, Score
from elocuente.core.reasons import error, note
from elocuente.core.text import clean_name, quoted
from elocuente.core.tournaments import Player, PrintedStanding
from elocuente.formats.sheets.results.values import parse_listed_id
from elocuente.formats.tables.numbered import ABSENT, SEX_LETTERS, RoundCell, TableRow
from elocuente.formats.typed.titles import known_title
from elocuente.formats.typed.values import decimal_number, parse_rating


@note("To list all that is wrong with the file at once, see {>check}.")
def trf_has_a_check() -> None: ...
@note("Line {line} is out of its columns, and was realigned.")
def trf_line_shifted(line: int) -> None: ...
@error("""The start date, "{value}", may have the day or the month first. Say
    which{@date,date_order}, or write it as 2026/03/20 in the file.""")
def start_in_doubt(value: str) -> None: ...


@error("""This player's line is not in a TRF's columns. Export the file again, and do not change its
    spaces.""")
def trf_line_unreadable() -> None: ...
@error(""""{value}" is not a round of a TRF. Its result must be 1, =, 0, +, -, W, D or L, or for a
    bye F, H, Z or U.""")
def trf_result_unknown(value: str) -> None: ...
@error(""""{value}" gives both an opponent and a bye. For a bye write the opponent as 0000, and for
    a forfeit write + or -.""")
def trf_bye_with_opponent(value: str) -> None: ...


_NUMBER = re.compile(r"001 +(\d{1,5})(?!\d)")
_STRAY_ROUNDS = re.compile(r" \d\.\d [ \d]{4}  [ \d]{3}\d [wb] [10=+-]")
_PAIRED = re.compile(r" (\d{1,5}) [wb]\b")
_NAME_END, _POINTS_END, _ROUND_WIDTH = 47, 84, 10
# This matches from the end of the name to the rank. The points anchor it in a shifted line.
_FIELDS = r" ([ \d]{{4}}) (.{{3}}) (.{{11}}) (.{{10}}) ({points}) ([ \d]{{4}})"
_ANCHORED = re.compile(_FIELDS.format(points=r"[ \d-]\d[.,]\d"))
_LOOSE = re.compile(_FIELDS.format(points=r"[ \d.,]{4}"))
_SHIFTS = sorted(range(-30, 31), key=abs)
_ROUND = re.compile(r" ([ \d]{5}) ([wb -]) (.)", re.IGNORECASE)
_UNALIGNED_ROUND = re.compile(r" {1,9}(\d{1,5}) {1,3}([wb-]) {1,3}(\S)(?!\S)", re.IGNORECASE)

_RESULTS = {
    sign: (score, kind)
    for signs, kind in (
        ("1=0", RoundKind.PLAYED),
        ("1½0", RoundKind.PLAYED),
        ("WDL", RoundKind.NOT_RATED),
    )
    for sign, score in zip(signs, (Score.WIN, Score.DRAW, Score.LOSS), strict=True)
} | {"+": (Score.WIN, RoundKind.FORFEIT), "-": (Score.LOSS, RoundKind.FORFEIT)}
_UNDECIDED = " ?X*"
_BYES = {
    **dict.fromkeys("U+1W", (Score.WIN, RoundKind.PAIRING_BYE)),
    "F": (Score.WIN, RoundKind.BYE),
    **dict.fromkeys("H=½D", (Score.DRAW, RoundKind.BYE)),
    **dict.fromkeys("Z-0L" + _UNDECIDED, (Score.LOSS, RoundKind.BYE)),
}

WrittenRound = tuple[str, ...]  # the opponent, the colour and the result


class PlayerLine(NamedTuple):
    """The fields of a player's line, as they are written."""

    line: int
    number: int
    sex: str
    title: str
    name: str
    rating: str
    federation: str
    fide_id: str
    birth: str
    points: str
    place: str
    rounds: Sequence[WrittenRound]
    is_shifted: bool  # whether the fields were found outside their columns
    has_loose_rounds: bool  # whether the rounds were found outside their columns


def cut_player_line(number: int, line: str) -> PlayerLine:
    if start := _NUMBER.match(line):
        padded = line.ljust(len(line) + 90)
        for shift, middle in _alignments(line, padded):
            aligned = _aligned_rounds(rest := line[middle.end() :])
            if aligned is None and _UNALIGNED_ROUND.sub("", rest):
                continue
            head = padded[start.end() : middle.start()]  # from column 9 to the end of the name
            written = (each.strip() for each in (head[1:2], head[2:5], head[5:], *middle.groups()))
            rounds = _UNALIGNED_ROUND.findall(rest) if aligned is None else aligned
            is_shifted = shift not in (0, _byte_shift(line))
            return PlayerLine._make(
                (number, int(start[1]), *written, rounds, is_shifted, aligned is None)
            )
    raise trf_line_unreadable()


def player_of(written: PlayerLine) -> Player:
    born = re.search(r"(19|20)\d\d", written.birth)
    return Player(
        clean_name(written.name) or f"#{written.number}",
        _rating(written.rating),
        (),
        # In lower case, mf is the French maître féminin, not the Spanish Maestro FIDE.
        title="WIM" if written.title == "mf" else _title(written.title),
        sex=SEX_LETTERS.get(written.sex.lower()),
        federation=written.federation.upper() or None,
        fide_id=parse_listed_id(written.fide_id),
        born=int(born[0]) if born else None,
        printed_points=decimal_number(written.points),
        printed=PrintedStanding(written.number, parse_listed_id(written.place)),
    )


@lru_cache(maxsize=1 << 14)
def round_cell(written: WrittenRound) -> RoundCell:
    opponent, colour, result = written
    number, sign = int(opponent.strip() or 0), result.upper()
    white = {"w": True, "b": False}.get(colour.lower())
    if not number and sign in " -":
        return ABSENT
    if not number and sign in _BYES:
        return RoundCell(None, *_BYES[sign])
    if sign in _UNDECIDED:
        return RoundCell(number, None, RoundKind.OPEN, white)
    if sign == "Z":  # `with_games_in_progress` settles the score.
        return RoundCell(number, None, RoundKind.FORFEIT, white)
    if sign in _BYES and sign not in _RESULTS:
        raise trf_bye_with_opponent(value=quoted(" ".join(written)))
    if sign not in _RESULTS:
        raise trf_result_unknown(value=quoted(" ".join(written)))
    score, kind = _RESULTS[sign]
    return RoundCell(number, score, kind, white)


def with_games_in_progress(rows: Sequence[TableRow]) -> list[TableRow]:
    """Settle each Z with an opponent as a lost forfeit or as a game in progress.

    Lichess writes that for a player who did not come, or on both lines of a game being played.
    """
    marked = {
        (row.number, at)
        for row in rows
        for at, cell in enumerate(row.cells)
        if cell.score is None and cell.kind is RoundKind.FORFEIT
    }
    if not marked:
        return list(rows)
    last = max(at for row in rows for at, cell in enumerate(row.cells) if cell.opponent)

    def settled(number: int, at: int, cell: RoundCell) -> RoundCell:
        if (number, at) not in marked:
            return cell
        is_open = at == last and (cell.opponent, at) in marked
        return cell._replace(kind=RoundKind.OPEN) if is_open else cell._replace(score=Score.LOSS)

    return [
        row._replace(cells=[settled(row.number, *each) for each in enumerate(row.cells)])
        for row in rows
    ]


def number_of(line: str) -> int | None:
    match = _NUMBER.match(line)
    return int(match[1]) if match else None


def has_stray_rounds(line: str) -> bool:
    """Tell whether a line holds a player's line that was joined to it, or that lost its start."""
    return _STRAY_ROUNDS.search(line) is not None and line[:3] != "###"


def is_cut(lines: Sequence[str]) -> bool:
    """Tell whether the file stops within a player's line, and lacks what other lines refer to."""
    if not lines[-1].startswith("001"):
        return False
    number = number_of(lines[-1])
    if number is None or len(lines[-1]) < _POINTS_END:
        return True
    players = [line[_POINTS_END:] for line in lines if _NUMBER.match(line)]
    opponents = [int(each) for line in players for each in _PAIRED.findall(line)]
    lacks_rounds = opponents.count(number) > len(_PAIRED.findall(players[-1]))
    lacks_players = max(opponents, default=0) > number >= len(players)
    return lacks_players or (lacks_rounds and len(players[-1]) < max(map(len, players)))


_title = lru_cache(maxsize=64)(known_title)


def _rating(written: str) -> Rating | None:
    return parse_rating(written, fields.FILE_RATING) if written.strip("0") else None


def _alignments(line: str, padded: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Yield the places where the fields after the name may be, the likeliest first."""
    for pattern, shifts in ((_ANCHORED, _SHIFTS), (_LOOSE, (0, _byte_shift(line)))):
        for shift in shifts:
            if match := pattern.match(padded, _NAME_END + shift):
                yield shift, match


def _byte_shift(line: str) -> int:
    """Return the shift in a line whose name was padded to 33 bytes of UTF-8, not 33 letters."""
    name = line[:_NAME_END]
    return 0 if name.isascii() else len(name) - len(name.encode())


def _aligned_rounds(text: str) -> list[WrittenRound] | None:
    """Cut the rounds at their columns, or return None if they are not in their columns."""
    starts = range(0, len(text), _ROUND_WIDTH)
    rounds = [_aligned_round(text[start : start + _ROUND_WIDTH]) for start in starts]
    return rounds if all(rounds) else None


@lru_cache(maxsize=1 << 14)
def _aligned_round(text: str) -> WrittenRound:
    parts = _ROUND.fullmatch(text.ljust(_ROUND_WIDTH))
    return () if parts is None or " " in parts[1].strip() else parts.groups()
