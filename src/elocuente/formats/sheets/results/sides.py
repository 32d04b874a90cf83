"""Which columns of a results sheet hold the players, and which side each column is on.

The players' columns are a pool: columns that draw on one set of names. An echo is a column that
repeats a name from its own row, as a winner's column does. A seat is one player's column. The steps
are to find the pool, to set its echoes apart, and to divide the rest into two sides.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from elocuente.core.reasons import Cure
from elocuente.core.text import folded
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import is_blank
from elocuente.formats.sheets.columns import (
    NEARLY_ALL,
    SAMPLE_ROWS,
    UNUSED,
    Column,
    Meanings,
    Shape,
    Table,
)
from elocuente.formats.sheets.headers import Header, parse_header
from elocuente.formats.sheets.placings.figures import holds_figures
from elocuente.formats.sheets.results import values
from elocuente.formats.words import is_nobody

_OF_A_PLAYER = ("player", "name", "team", "pair", "id", "time")
_WINNER_LOSER = ("winner", "loser")
_SEATS = frozenset(
    "north east south west norte este sur oeste red blue green yellow orange purple brown white "
    "black rojo azul verde amarillo naranja morado blanco negro".split()
)
_ENOUGH_ROWS = 8
_MOST_NAMED = 24  # columns that are compared with each other


def find_sides(table: Table, *, sure: bool) -> bool:
    """Give their meanings to the players' columns and any winner's, and tell if they were found.

    With `sure`, the names must come back in both columns, or the headers must say who they are.
    """
    if _has_both_sides(table):
        _find_surnames(table)
        return True
    names = _name_columns(table)
    pool = _headed_pool(names) or _unheaded_pool(table, names)
    if not pool and not sure:
        if not any(each.header.side for each in names) and _split_fixtures(table):
            return find_sides(table, sure=False)
        pool = _pool_without_repeats(table, names)
    players, echoes = _players_among(table, names, pool)
    if not pool or (len(players) < 2 and sure):
        return False
    table.meanings |= _side_meanings(table, players, echoes)
    if not table.having("winner") or table.having("white"):
        table.meanings |= _winner_meanings(table, echoes)
    _find_surnames(table)
    return True


def find_rivals(table: Table) -> list[Column]:
    """Return the players' columns, if there are three or more who each play alone."""
    names = _name_columns(table)
    pools = [headed] if (headed := _headed_pool(names)) else _pools(table, names)
    # Headers such as North or Red show the seats, even before players have changed seats.
    seats = [each for each in names if folded(each.title) in _SEATS]
    pool = seats if seats[2:] else pools[0] if len(pools) == 1 else []
    players, echoes = _players_among(table, names, pool)
    is_open = len(players) > 2 and not _sides_by_header(players)
    return players if is_open and _are_rivals(table, players, echoes) else []


def seat_figures(table: Table, seats: Sequence[Column]) -> list[list[Column]]:
    """Return each set of columns that has a figure or a mark for every seat, in seat order."""
    free = [each for each in table.free if each not in seats and each.shape is not Shape.DATE]
    common = frozenset.intersection(*(each.header.words for each in seats))
    groups: dict[object, list[Column]] = {}
    for seat, end in zip(seats, [*(each.place for each in seats[1:]), table.width], strict=True):
        # A figure's header may name its seat, as `East score` does. If not, it follows the seat.
        seat_words = seat.header.words - common
        headed = [column for column in free if seat_words and seat_words <= column.header.words]
        for column in headed:
            groups.setdefault(column.header.words - seat_words, []).append(column)
        for column in () if headed else (each for each in free if seat.place < each.place < end):
            groups.setdefault(column.place - seat.place, []).append(column)
    complete = (each for each in groups.values() if len(each) == len(seats))
    return [group for group in complete if all(holds_figures(each) for each in group[:3])]


def _name_columns(table: Table) -> list[Column]:
    given = table.having("white", "black", *_WINNER_LOSER)
    return _without_bystanders(table, [*given, *filter(_may_hold_names, table.free)][:_MOST_NAMED])


def _players_among(
    table: Table, names: Sequence[Column], pool: Sequence[Column]
) -> tuple[list[Column], list[Column]]:
    """Return the players' columns and the echoes, from a pool and the columns that go with it."""
    near = [each for each in names if pool and each not in pool and _belongs_with(each, pool)]
    players, echoes = _without_echoes([*pool, *near], pool)
    if len(players) % 2 and len(players) > 2 and len(table.rows) < SAMPLE_ROWS / 2:
        players = [each for each in players if each.counts or each in players[:2]]
    return players, echoes


def _without_bystanders(table: Table, names: list[Column]) -> list[Column]:
    """Leave out standings beyond an empty column, and a third name beside White and Black."""
    sided = [each for each in names if _header_rank(each) and each.header.side]
    if len(sided) < 2:
        return names
    gaps = (
        column.place
        for column in table.columns[sided[-1].place :]
        if not column.title and not column.counts
    )
    end, is_chess = (
        next(gaps, table.width),
        {column.header.side for column in sided} == {"white", "black"},
    )
    return [
        column
        for column in names
        if column.given
        or column.header.side
        or column.header.seat
        or _echo_share(column, sided)
        or (column.place < end and not is_chess)
    ]


def _belongs_with(column: Column, pool: Sequence[Column]) -> bool:
    """Tell whether a column shares names with the pool, or is headed as a third player."""
    is_third = column.header.words & {"third", "tercero"} and _header_rank(column)
    return bool(is_third) or any(shares_names(column, other) for other in pool)


def _find_surnames(table: Table) -> None:
    for column in table.having("white", "black", *_WINNER_LOSER):
        header = parse_header(column.title)
        surnames = [
            column
            for column in table.free
            if column.header.has("surname")
            and (column.header.side, column.header.seat) == (header.side, header.seat)
        ]
        if surnames and header.has("name"):
            column.surname = min(surnames, key=lambda each: abs(each.place - column.place))
            table.meanings[column.surname] = "surname"


def side_of(header: Header, table: Table) -> int | None:
    """Return 0 or 1 if a header, such as `Tantos uno` or `W1`, speaks of just that side."""
    sides = [[each.header for each in side] for side in sides_in(table)]
    common = [
        frozenset.intersection(*(each.words for each in side)) if side else frozenset()
        for side in sides
    ]
    side_names = [{each.side for each in side} - {""} for side in sides]
    # Different names within one side only number its seats.
    side_names = [each if len(each) == 1 else set() for each in side_names]
    # Under `Blancas`, B is White: the headers' own initials come before the English ones.
    initials = [frozenset(word[0] for word in side if word[1:]) for side in common]
    english_initials = [frozenset(word[0] for word in side if word[1:]) for side in side_names]
    clues = [
        [header.words & (words[at] - words[1 - at]) for at in (0, 1)]
        for words in (common, initials, english_initials)
    ]
    # The first clue that points to only one side decides.
    for first, second in ([frozenset({header.side} & each) for each in side_names], *clues):
        if bool(first) != bool(second):
            return 0 if first else 1
    return {"1": 0, "2": 1}.get(header.position) if table.having("white", "black") else None


def sides_in(table: Table) -> tuple[list[Column], list[Column]]:
    """Return each side's columns: the first and the second side, or the winner and the loser."""
    if table.having("white", "black"):
        return table.having("white"), table.having("black")
    return table.having("winner"), table.having("loser")


def is_against_opponents(table: Table) -> bool:
    """Tell whether the second side is headed as the first side's opponent."""
    return all(each.header.side == "rival" for each in sides_in(table)[1])


def _has_both_sides(table: Table) -> bool:
    """Tell whether the user named both sides, and if so look for a winner's column too."""
    first, second = sides_in(table)
    if not (first and second):
        return False
    if table.having("white") and not table.having(*_WINNER_LOSER):
        names = [
            column
            for column in table.free
            if _may_hold_names(column) and shares_names(column, first[0], second[0])
        ]
        table.meanings |= _winner_meanings(
            table, [each for each in names if _echo_share(each, [*first, *second])]
        )
    return True


@lru_cache(maxsize=1 << 14)
def _people(cell: str) -> frozenset[str]:
    """Return the names in a cell, in a form that only serves to compare columns."""
    if is_blank(cell) or is_nobody(cell):
        return frozenset()
    return frozenset(filter(None, re.split(r" ?[/&+] ?| y | and ", folded(cell[:200]))))


def _people_in_column(column: Column) -> frozenset[str]:
    return _all_people(tuple(column.counts))


@lru_cache(maxsize=2 * _MOST_NAMED)
def _all_people(cells: tuple[str, ...]) -> frozenset[str]:
    return frozenset[str]().union(*map(_people, cells))


def shares_names(column: Column, *others: Column) -> bool:
    """Tell whether a column and the others share over a fifth of the smaller set of names."""
    names, other_names = (
        _people_in_column(column),
        frozenset[str]().union(*map(_people_in_column, others)),
    )
    is_alike = all(
        (other.shape is Shape.NUMBER) == (column.shape is Shape.NUMBER) for other in others
    )
    return is_alike and len(names & other_names) > min(len(names), len(other_names)) / 5


def _header_rank(column: Column) -> int:
    """Return how plainly a column's header says that it holds players, from 0 to 6."""
    header = column.header
    if not header.is_known or not header.is_only(*_OF_A_PLAYER):
        return 0
    if header.has("time") and not (header.side and column.shape is Shape.TEXT):
        return 0
    if column.shape is Shape.NUMBER:
        return 2 if header.has("player", "team", "id") and header.side else 1
    if header.has("id"):
        return 3
    if header.side.isdigit() and not header.notions and not header.seat.isalpha():
        return 4 if header.seat else 5  # `A1`, `c2`
    return 5 if header.has("team", "time") and not header.has("player") else 6


def _may_hold_names(column: Column) -> bool:
    header = column.header
    if column.shape is Shape.NUMBER:
        return (
            _header_rank(column) > 0
            and bool(header.side)
            and all(each == int(each) for each in column.numbers)
        )
    if _header_rank(column) and header.side not in _WINNER_LOSER:
        return column.shape not in (Shape.SCORE, Shape.DATE)
    # Any other word that we know says that the column holds something else.
    if not header.notions.issubset((*_OF_A_PLAYER, "game")) or header.has("time") or header.number:
        return False
    return column.shape is Shape.TEXT and (
        _header_rank(column) > 0 or column.share(_is_label) < NEARLY_ALL
    )


def _is_label(cell: str) -> bool:
    """Tell whether a cell is a word for a result or a side, such as `win` or `home`."""
    header = parse_header(cell)
    is_side = len(cell) > 2 and header.side and not header.side.isdigit() and header.is_only()
    return bool(is_side) or (len(cell) > 1 and values.is_result_word(cell)) or cell in ("v", "vs")


def _headed_pool(names: Sequence[Column]) -> list[Column]:
    """Return the columns that their headers give as players: people, else teams, else ids."""
    for rank in (6, 5, 4, 3, 2):
        pool = [each for each in names if _header_rank(each) == rank or each.given]
        others = [each for each in pool if each.header.side not in _WINNER_LOSER]
        if len(others) < 2 and {each.header.side for each in pool} >= set(_WINNER_LOSER):
            return [each for each in pool if each not in others]
        pool = [each for each in pool if not _is_stray(each, pool)]
        if len([each for each in pool if each.header.side not in _WINNER_LOSER]) > 1:
            return pool
    return []


def _is_stray(column: Column, pool: Sequence[Column]) -> bool:
    """Tell whether a column only shares a word with a side's header, as a ground's `Local` does."""
    header, others = column.header, [each for each in pool if each is not column]
    if column.given or len([each for each in others if each.header.side not in _WINNER_LOSER]) < 2:
        return False
    if not header.side and not header.seat and not header.has("player", "pair"):
        return sum(bool(each.header.side) for each in others) > 1
    place = header.position, header.seat
    twins = [
        other
        for other in others
        if (other.header.position, other.header.seat) == place
        and other.header.words != header.words
    ]
    twins = [
        each
        for each in twins
        if not _echo_share(each, [other for other in pool if other is not each])
    ]
    rivals = {cell for other in others if other not in twins for cell in other.counts}
    return any(
        len(rivals & other.counts.keys()) > len(rivals & column.counts.keys()) for other in twins
    )


def _pools(table: Table, names: Sequence[Column]) -> list[list[Column]]:
    """Return the sets of columns that each draw on one set of names."""
    pools: list[list[Column]] = []
    for column in names:
        if column.shape is Shape.TEXT:
            linked = [pool for pool in pools if any(shares_names(column, each) for each in pool)]
            pools = [pool for pool in pools if pool not in linked]
            pools.append([*(each for pool in linked for each in pool), column])
    pools = [sorted(pool, key=lambda each: each.place) for pool in pools if _has_opponents(pool)]
    if len(table.rows) < _ENOUGH_ROWS and pools and not any(map(_header_rank, names)):
        # In a few rows, any column of varied names may have missed the others by chance.
        pooled = {column for pool in pools for column in pool}
        varied = {each for each in names if each.shape is Shape.TEXT and len(each.counts) > 1}
        pools = [[each for each in names if each in pooled or each in varied]]
    return [pool for pool in pools if any(_header_rank(each) for each in pool)] or pools


def _unheaded_pool(table: Table, names: Sequence[Column]) -> list[Column]:
    """Return the pool that the cells show. Ask if several pools would give different games."""
    pools = _pools(table, names)
    if len({_pattern(pool) for pool in pools}) > 1:
        readings = (
            {**dict.fromkeys((each for pool in pools for each in pool), UNUSED), **_halves(chosen)}
            for chosen in pools
        )
        raise table.ask(texts.players_in_doubt(), readings)
    # Of ids and names for the same people, the names are the longer.
    return max(pools, key=lambda pool: sum(map(len, pool[0].counts)), default=[])


def _has_opponents(pool: Sequence[Column]) -> bool:
    """Tell whether two of a pool's columns nearly always differ, since nobody plays themselves."""
    return any(
        sum(bool(_people(a) & _people(b)) for a, b in zip(one.cells, other.cells, strict=True))
        <= len(one.cells) / 20
        for one, other in combinations(pool, 2)
    )


def _pattern(pool: Sequence[Column]) -> tuple[int, ...]:
    """Return the pool's cells as numbers, so that names and ids for the same people are equal."""
    numbers: dict[str, int] = {}
    return tuple(numbers.setdefault(cell, len(numbers)) for each in pool for cell in each.cells)


def _pool_without_repeats(table: Table, names: Sequence[Column]) -> list[Column]:
    """Find players whose names do not come back: in a few games, a cup or one player's log."""
    worded = [
        column
        for column in names
        if column.shape is Shape.TEXT and column.share(_is_label) < NEARLY_ALL
    ]
    worded = [each for each in worded if each.header.side or not each.header.has("id")]
    worded = [each for each in worded if 2 * each.counts.total() > len(each.cells)]
    headed = [
        column
        for column in worded
        if _header_rank(column) and (column.header.side or column.header.seat)
    ]
    if any(each.header.side == "rival" for each in headed):
        return _own_log_pool(worded, headed) if table.options.everyone else []
    varied = [each for each in worded if 2 * len(each.counts) > len(each.cells) >= _ENOUGH_ROWS]
    if len(varied) == 2:
        worded = varied  # The other columns hold such things as the competition.
    # A list of players has words and figures too, so only a small table can do without a score.
    is_short = table.width <= 4 or len(table.rows) <= 5
    results = (each for each in table.free if each.shape is Shape.SCORE or is_short)
    is_bare = (
        table.options.everyone
        and not table.header.cells
        and not any(column.numbers for column in table.free)
    )
    # Sides that never mix have about as many names as each other, unlike teams and their grounds.
    sizes = [len(each.counts) for each in worded]
    is_even = len(sizes) == 2 and max(sizes) <= 1.5 * min(sizes) + 3
    if is_even and (headed or is_bare or any(map(_is_result, results))):
        return worded
    marked = [each for each in worded if each.header.side.isdigit()]
    if len(marked) == 2 and marked[0].header.unknown == marked[1].header.unknown:
        return marked
    if headed and len(rest := [column for column in worded if not column.header.notions]) == 2:
        return rest
    numbered = [each for each in names if each.shape is Shape.NUMBER and each.header.side]
    return numbered if len(numbered) > 1 and not worded else []


def _own_log_pool(worded: Sequence[Column], headed: Sequence[Column]) -> list[Column]:
    """Return the players' columns in a log whose keeper has no column, or one that never varies."""
    others = [each for each in worded if each not in headed]
    keeper = [each for each in others if _header_rank(each)]
    if not keeper and len(worded) == 2:
        keeper = [each for each in others if len(each.counts) == 1 and not each.header.notions]
    sides = [each for each in headed if each.header.side in ("rival", "own") or each.header.seat]
    return sides + keeper[:1]


def _split_fixtures(table: Table) -> bool:
    """Split a column that names both sides, if only one does, and tell whether that was done."""
    candidates = [
        (column, sign)
        for column in table.free
        for sign in (" vs ", " vs. ", " VS ", " Vs ", " V.S ", " v ", " x ", " X ", " - ", " – ")
        if column.shape is Shape.TEXT
        and sum(cell.count(sign) == 1 for cell in column.cells) > NEARLY_ALL * len(column.cells)
    ]
    if len(candidates) == 1:
        table.split(*candidates[0])
    return len(candidates) == 1


def _is_result(column: Column) -> bool:
    if column.header.is_known and not column.header.has("result", "score"):
        return False
    return column.share(values.sheet_outcome) > NEARLY_ALL and column.shape is not Shape.DATE


def _echo_share(column: Column, others: Sequence[Column]) -> float:
    """Return the share of a column's rows that repeat names from the others, or 0 if it is low."""
    rows = zip(column.cells, zip(*(each.cells for each in others), strict=True), strict=True)
    named = [
        (people, row)
        for cell, row in rows
        if (people := _people(cell)) and not values.is_draw(cell)
    ]
    repeated = sum(people <= frozenset[str]().union(*map(_people, row)) for people, row in named)
    share = repeated / (len(named) or 1)
    return share if share >= NEARLY_ALL else 0


def _without_echoes(
    columns: Sequence[Column], pool: Sequence[Column]
) -> tuple[list[Column], list[Column]]:
    """Return the players' columns, and the columns that only repeat a name of the same row."""
    players = sorted(columns, key=lambda each: each.place)
    echoes = [each for each in players if each.header.side in _WINNER_LOSER]
    if len([each for each in pool if each not in echoes]) < 2:
        echoes = []
    players = [each for each in players if each not in echoes]

    def likeness(column: Column) -> tuple[bool, float, int]:
        share = (
            0
            if column.given
            else _echo_share(column, [each for each in players if each is not column])
        )
        return bool(share) and not _header_rank(column), share, column.place

    while len(players) > 2 and likeness(echo := max(players, key=likeness))[1]:
        players.remove(echo)
        echoes.append(echo)
    return players, echoes


def _winner_meanings(table: Table, echoes: Sequence[Column]) -> Meanings:
    """Return the meanings of the echoes that name who won, or else who lost."""
    for meaning in _WINNER_LOSER:
        headed = [
            column
            for column in echoes
            if column.header.side == meaning and column.shape is not Shape.NUMBER
        ]
        plain = [each for each in headed if each.header.is_only(*_OF_A_PLAYER, "game")] or headed
        if best := [each for each in plain if _header_rank(each) == max(map(_header_rank, plain))]:
            are_partners = all(column.header.seat for column in best)
            return dict.fromkeys(best if are_partners else best[:1], meaning)
    sides = sides_in(table)
    if not all(sides):
        return {}
    unknown = [column for column in echoes if not column.header.notions and not column.header.side]
    unknown = [each for each in unknown if all(_echo_share(each, side) < 1 for side in sides)]
    is_side = len(unknown) == len(sides[0]) and _names_side(unknown, *sides)
    if unknown and not is_side and not any(_header_rank(each) for each in (*sides[0], *sides[1])):
        readings = (
            {each: "winner" if each is won else UNUSED for each in unknown} for won in unknown
        )
        raise table.ask(texts.winner_in_doubt(), readings)
    return dict.fromkeys(unknown, "winner") if is_side else {}


def _names_side(echoes: Sequence[Column], *sides: Sequence[Column]) -> bool:
    """Tell whether the echoes nearly always name one whole side."""

    def named(columns: Sequence[Column]) -> Iterator[frozenset[str]]:
        rows = zip(*(each.cells for each in columns), strict=True)
        return (frozenset[str]().union(*map(_people, row)) for row in rows)

    rows = zip(named(echoes), *map(named, sides), strict=True)
    fits = [won in playing for won, *playing in rows if won & frozenset[str]().union(*playing)]
    return sum(fits) > NEARLY_ALL * len(fits)


def _side_meanings(table: Table, players: Sequence[Column], echoes: Sequence[Column]) -> Meanings:
    sides = _sides_by_header(players)
    if not sides and len(players) > 2:
        sides = _sides_by_evidence(table, players, echoes)
    elif not sides:
        sides = [*players[:1]], [*players[1:]]
    first, second = ({each.header.side for each in side} for side in sides)
    if {"winner"} in (first, second) or {"loser"} in (first, second):
        is_loser_first = "winner" in second or "loser" in first
        meanings = ("loser", "winner") if is_loser_first else ("winner", "loser")
        return {
            each: meaning for side, meaning in zip(sides, meanings, strict=True) for each in side
        }
    return {**dict.fromkeys(sides[0], "white"), **dict.fromkeys(sides[1], "black")}


def _sides_by_header(players: Sequence[Column]) -> tuple[list[Column], list[Column]] | None:
    """Return the two sides, if the headers tell them. Beside opponents, the first may be empty."""
    groups: dict[str, list[Column]] = {}
    is_against = any(each.header.side == "rival" for each in players)
    for each in players:
        side = each.header.side
        groups.setdefault("own" if is_against and side != "rival" else side, []).append(each)
    if is_against and all(each.header.is_known for each in players):
        return groups.get("own", []), groups["rival"]
    is_plain = len(players) == 2 or (
        all(groups) and len({column.header.unknown for column in players}) == 1
    )
    if len(groups) != 2 or not is_plain:
        return None
    first, second = groups.values()
    positions = first[0].header.position, second[0].header.position
    is_reversed = positions[0] == "2" or (positions[1] == "1" and positions[0] != "0")
    return (second, first) if is_reversed else (first, second)


def _sides_by_evidence(
    table: Table, players: Sequence[Column], echoes: Sequence[Column]
) -> tuple[list[Column], list[Column]]:
    """Divide the players into sides by who won with whom, by empty seats or by order, or ask."""
    numbered = all(each.header.side.isdigit() and _header_rank(each) for each in players)
    players = sorted(players, key=lambda each: int(each.header.side) if numbered else each.place)
    splits = list(_splits(players))
    if _are_rivals(table, players, echoes):
        readings = (
            _as_sides(players, *each) for each in splits[:1] or [(players[:1], players[1:2])]
        )
        raise table.ask(texts.several_rivals(count=len(players)), readings)
    if _win_together(winners := _named_winners(echoes), players):
        splits = [each for each in splits if _names_side(winners, *each)] or splits
    # In a game of singles, each side has someone.
    fitting = [each for each in splits if _empty_sides(each) == min(map(_empty_sides, splits))]
    has_full_rows = any(all(row) for row in zip(*(each.cells for each in players), strict=True))
    if has_full_rows and splits and splits[0] not in fitting:
        fitting = []  # Singles may be typed in the first two columns, whoever pairs up.
    is_in_order = splits and (numbered or not table.header.cells or _has_gap(table, *splits[0]))
    if len(fitting) == 1 or (fitting and is_in_order):
        return fitting[0]
    pairs = [([one], [other]) for one, other in combinations(players, 2)][:3]
    teams = list(_splits(players, uneven=True))[:3]
    readings = (_as_sides(players, *each) for each in (teams + pairs if splits else pairs + teams))
    question = table.ask(texts.sides_in_doubt(tuple(each.name for each in players)), readings)
    if table.options.for_ladder and not table.options.columns:
        in_order = ",".join(f"{table.key(each)}=finisher" for each in players)
        question.cured_by([Cure(texts.in_finishing_order(), "columns", in_order)])
    raise question


def _are_rivals(table: Table, players: Sequence[Column], echoes: Sequence[Column]) -> bool:
    """Tell whether the players each play alone: each has a score, or the winner is one player."""
    winners = _named_winners(echoes)
    if _win_together(winners, players):
        return False
    if any(
        not figures[0].holds_ratings or figures[0].header.has("score")
        for figures in seat_figures(table, players)
    ):
        return True
    if any(
        column.header.side == "winner"
        and column.is_between(1, len(players))
        and max(column.numbers) > 2
        for column in table.free
        if column.numbers
    ):
        return True
    scores = {
        column.header.side
        for column in table.free
        if column.header.has("score") and column.header.side
    }
    return len(scores) > 2 or (bool(winners) and len(scores) != 2)


def _named_winners(echoes: Sequence[Column]) -> list[Column]:
    return [each for each in echoes if each.header.side == "winner"] or list(echoes)


def _win_together(winners: Sequence[Column], players: Sequence[Column]) -> bool:
    """Tell whether the winners are partners, and not rivals who now and then share a win."""
    known = frozenset[str]().union(*map(_people_in_column, players))
    rows = zip(*(each.cells for each in winners), strict=True)
    counts = [len(known & frozenset[str]().union(*map(_people, row))) for row in rows]
    return sum(count > 1 for count in counts) > sum(map(bool, counts)) / 4


def _splits(
    players: Sequence[Column], *, uneven: bool = False
) -> Iterator[tuple[list[Column], list[Column]]]:
    """Yield the ways to make two equal sides, halves first. `uneven` allows an odd count."""
    if len(players) <= 8 and (uneven or len(players) % 2 == 0):
        for partners in combinations(players[1:], (len(players) - 1) // 2):
            first = [players[0], *partners]
            yield first, [each for each in players if each not in first]


def _empty_sides(sides: Sequence[Sequence[Column]]) -> int:
    """Count the times that a side has nobody in a row."""
    rows = (row for side in sides for row in zip(*(each.cells for each in side), strict=True))
    return sum(all(map(is_blank, row)) for row in rows)


def _has_gap(table: Table, first: Sequence[Column], second: Sequence[Column]) -> bool:
    """Tell whether partners are side by side, with a score between the sides."""
    together = all(side[-1].place - side[0].place == len(side) - 1 for side in (first, second))
    between = table.columns[first[-1].place + 1 : second[0].place]
    return together and any(
        column.shape in (Shape.NUMBER, Shape.SCORE) and not column.is_counter for column in between
    )


def _as_sides(
    everyone: Sequence[Column], first: Sequence[Column], second: Sequence[Column]
) -> Meanings:
    sides = {**dict.fromkeys(first, "white"), **dict.fromkeys(second, "black")}
    return sides | {each: UNUSED for each in everyone if each not in sides}


def _halves(pool: Sequence[Column]) -> Meanings:
    half = max(len(pool) // 2, 1)
    return _as_sides(pool, pool[:half], pool[half : 2 * half])
