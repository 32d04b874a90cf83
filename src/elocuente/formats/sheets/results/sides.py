"""Headers of doubles and teams: which columns hold each side's players, and its score."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from elocuente.core.text import folded
from elocuente.formats.sheets.cells import Row, heading
from elocuente.formats.sheets.results.headers import SCORE_WORDS, meanings_of
from elocuente.formats.sheets.results.sets import set_columns

# Words in a header, without their plural's s.
_PAIR = {"pair", "pareja", "dupla", "couple", "duo", "parella"}
_TEAM = {*_PAIR, "team", "equipo", "side", "lado"}
_PLAYER = {"player", "jugador", "jugadora", "jugadore", "p", "j", "name", "nombre", "id"}
_PARTNER = {"partner", "teammate", "mate", "companero", "companera"}
_RIVAL = {"rival", "opponent", "opp", "oponente", "contrincante"}
_WINNER = {"winner", "winning", "ganador", "ganadora", "ganadore"}
_LOSER = {"loser", "losing", "perdedor", "perdedora", "perdedore"}
_FIRST = {"white", "blanca", "blanco", "home", "local", *_WINNER}
_SECOND = {"black", "negra", "negro", "away", "visitante", *_LOSER}
_SHIRTS = set("red blue yellow green rojo roja azul amarillo amarilla verde".split())
_POSITIONS = set(
    "attack attacker offense offence forward front striker defense defence defender back goalie "
    "keeper delantero portero defensa ataque drive reve left right derecha izquierda".split()
)
_SCORE = {"goal", "gol", *(each.removesuffix("s") for each in SCORE_WORDS)}
_SIDES, _SEATS = _FIRST | _SECOND | _SHIRTS | _RIVAL, _POSITIONS | _PARTNER
_OTHER_WORDS = {*_TEAM, *_PLAYER, *_SCORE, "t", "my", "mi"}
_LETTERS = dict(zip("abcdef", "123456", strict=True))
_SHORT_FORMS = {"wo": "winner 1", "wd": "winner 2", "lo": "loser 1", "ld": "loser 2"}
_PLURALS = ("winners", "losers", "ganadores", "perdedores", "ganadoras", "perdedoras")
_OURS, _THEIRS = "partner", "rival"


class SideColumns(NamedTuple):
    members: tuple[tuple[int, ...], tuple[int, ...]]
    scores: tuple[int, ...]  # of both sides, or none
    labels: tuple[str, str]  # what a column for the winner may call them
    teams: bool  # False if each side is one player, under a header such as `red`
    beaten: bool  # the first side won
    halved: bool  # the players are only numbered, so the first half are taken to be one side
    writer: str  # what to call whoever keeps the sheet, if they have no column

    def as_two_players(self, header: Row) -> Row:
        """The header of a sheet that has each whole side in its first column."""
        plain = ("winner", "loser") if self.beaten else ("player 1", "player 2")
        taken = meanings_of(header.cells)
        # A team's nickname, beside its players, would be a second column for the same side.
        others = ("white", "black", *(("winner", "loser") if self.beaten else ()))
        names = {at: "" for meaning in others for at in taken.get(meaning, ())}
        for name, columns in zip(plain, self.members, strict=True):
            names |= dict.fromkeys(columns, "") | {columns[0]: name}
        names |= zip(self.scores, ("score 1", "score 2"), strict=False)
        return Row(header.line, [names.get(at, cell) for at, cell in enumerate(header.cells)])


class _Label(NamedTuple):
    column: int
    side: str
    seat: str
    words: frozenset[str]


def find_sides(header: Row, body: Sequence[Row] = ()) -> SideColumns | None:
    """None unless the header says more than the usual ones for two players do."""
    cells = [heading(cell) for cell in header.cells]
    if _SHORT_FORMS.keys() <= set(cells):
        cells = [_SHORT_FORMS.get(cell, cell) for cell in cells]
    of_sets = set_columns(header.cells).columns
    labels = [e for at, cell in enumerate(cells) if at not in of_sets and (e := _label(at, cell))]
    people = [each for each in labels if not _is_score(each)]
    usual = _usual_columns(header)
    if any(_has_names(column, body) for column in usual):
        # Beside the names under Home and Away, numbers under `Home 1` are the first set's.
        named = (p for p in people if p.seat == _OURS or _has_names(p.column, body))
        people = sorted({*named, *(each for each in people if each.column in usual)})
    sides, halved = _by_side(people, cells)
    if len(sides) != 2:
        return None
    if all(_is_merged(own[0], cells, body) for own in sides.values()):
        for own in sides.values():
            own.append(own[0]._replace(column=own[0].column + 1))
    first, second = sorted(sides, key=lambda side: side in (*_SECOND, _THEIRS, "2"))
    members = tuple(each.column for each in sides[first]), tuple(e.column for e in sides[second])
    words = frozenset().union(*(each.words for each in (*sides[first], *sides[second])))
    teams = max(map(len, members)) > 1 or not words.isdisjoint(_PAIR)
    if not teams and (usual or not {first, second} <= {*_SHIRTS, "white", "black"}):
        return None
    scores = [[e.column for e in labels if e.side == s and _is_score(e)] for s in (first, second)]
    writer = ""
    if first == _OURS and len(members[0]) < len(members[1]):
        writer = "Yo" if words & {"companero", "companera", "pareja"} else "Me"
    return SideColumns(
        members,
        (scores[0][0], scores[1][0]) if len(scores[0]) == len(scores[1]) == 1 else (),
        (first, second),
        teams,
        first in _WINNER and second in _LOSER,
        halved,
        writer,
    )


def side_named(cell: str) -> str:
    """What `Team A` or `red` stands for, as in `SideColumns.labels`."""
    words = [word for word in _words(folded(cell)) if word not in _TEAM]
    return _LETTERS.get(words[0], words[0]) if len(words) == 1 else ""


def names_people(cell: str) -> bool:
    """Whether a header is one that players' names go under."""
    words = set(_words(heading(cell)))
    people = {"player", "jugador", "jugadora", *_PARTNER, *_RIVAL, *_PAIR}
    others = words - people - {"name", "nombre", *_LETTERS}
    return bool(words & people) and all(map(str.isdigit, others))


def may_be_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and heading(cell) not in ("v", "vs", "x", "contra")


def _words(text: str) -> list[str]:
    text = re.sub(r"\b(team|equipo|pareja|player|jugador)([a-d])(?![a-z])", r"\1 \2", text)
    return [word.removesuffix("s") or word for word in re.findall(r"[^\W\d_]+|\d+", text[:60])]


def _label(column: int, cell: str) -> _Label | None:
    """For a header made only of words that we know, so that `winner1_age` is no player."""
    words = [word for word in _words(cell) if word not in ("de", "del", "of")]
    words += ["pair"] if cell in _PLURALS else []
    sides: list[str] = []
    marks: list[str] = []
    for before, word in zip(["", *words], words, strict=False):
        if word in _SIDES:
            sides.append(_THEIRS if word in _RIVAL else word)
        elif word.isdigit() or word in _LETTERS:
            is_side = before in {*_TEAM, "t"} and not sides
            (sides if is_side else marks).append(_LETTERS.get(word, word) if is_side else word)
        elif word in _SEATS:
            marks.append(_OURS if word in _PARTNER else word)
        elif word not in _OTHER_WORDS:
            return None
    if not sides and len(marks) == 2:  # `A1`, `player 1b` and `partner 2`
        marks.sort(key=lambda mark: not (mark.isdigit() or mark in _LETTERS))
        sides.append(_LETTERS.get(marks[0], marks[0]))
        del marks[0]
    elif not sides and marks and (marks[0].isdigit() or marks[0] in _LETTERS):
        if len(words) == 1:
            return None  # a round, in a crosstable
        sides, marks = [_LETTERS.get(mark, mark) for mark in marks], []
    elif not sides and (marks == [_OURS] or words in (["pareja"], ["player"], ["jugador"])):
        sides.append(_OURS)
    return _Label(column, sides[0], " ".join(marks), frozenset(words)) if len(sides) == 1 else None


def _is_score(label: _Label) -> bool:
    return not label.words.isdisjoint(_SCORE)


def _by_side(
    people: Sequence[_Label], cells: Sequence[str]
) -> tuple[dict[str, list[_Label]], bool]:
    """Each side's players, and whether they are only told apart by their numbers."""
    sides: dict[str, list[_Label]] = {}
    for each in people:
        sides.setdefault(each.side, []).append(each)
    sides = {side: _members(labels, cells) for side, labels in sides.items()}
    if len(sides) > 2:  # A column for the winner then tells the result.
        sides = {side: own for side, own in sides.items() if side not in _WINNER | _LOSER}
    count = len(sides)
    numbered = [each for n in range(1, count + 1) for each in sides.get(str(n), ())]
    if len(sides.get(_THEIRS, ())) == len(numbered) == count - 1 > 1:  # Player 1 and 2, and rivals
        return {"1": numbered, _THEIRS: sides[_THEIRS]}, False
    if count in (4, 6) and len(numbered) == count and all(e.words & _PLAYER for e in numbered):
        return {"1": numbered[: count // 2], "2": numbered[count // 2 :]}, True
    return sides, False


def _members(labels: Sequence[_Label], cells: Sequence[str]) -> list[_Label]:
    """A name comes before an id for the same seat, and players before their team's own name."""
    if any(each.seat for each in labels):
        beside_partner = any(each.seat == _OURS for each in labels)
        labels = [e for e in labels if e.seat or (beside_partner and not e.words & _TEAM)]
    seats: dict[str, list[_Label]] = {}
    for each in sorted(labels, key=lambda label: "id" in label.words):
        seats.setdefault(each.seat, []).append(each)
    # The very same header twice is two players.
    found = [e for own in seats.values() for e in own if cells[e.column] == cells[own[0].column]]
    return sorted(found)


def _is_merged(label: _Label, cells: Sequence[str], body: Sequence[Row]) -> bool:
    """Whether a pair's header spans the next column too, which then has none of its own."""
    beside = label.column + 1
    is_bare = bool(label.words & _PAIR) and cells[beside : beside + 1] == [""]
    return is_bare and any(may_be_name(row.cell(beside)) for row in body)


def _usual_columns(header: Row) -> set[int]:
    found = meanings_of(header.cells)
    for meanings in (("white", "black"), ("winner", "loser")):
        if all(len(found.get(each, ())) == 1 for each in meanings):
            return {found[each][0] for each in meanings}
    return set()


def _has_names(column: int, body: Sequence[Row]) -> bool:
    return not body or any(may_be_name(row.cell(column)) for row in body)
