"""A sheet with a row for each player of a match: who that is, and which rows belong together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from elocuente.core.reasons import Names
from elocuente.formats.sheets.columns import Column, Shape, Table
from elocuente.formats.sheets.placings import texts
from elocuente.formats.sheets.placings.finishes import (
    PLACE_WORDS,
    figure_sets,
    find_match_details,
    headed_places,
    is_shared,
    name_columns,
    winner_columns,
)
from elocuente.formats.sheets.placings.rows import GAP, REPEAT, RESTART, Entrant, PlacingsLayout
from elocuente.formats.sheets.results.sides import shares_names
from elocuente.formats.typed.values import decimal_number

_RACERS = frozenset(
    "driver piloto racer runner rider corredor athlete atleta golfer sailor s".split()
)
_OF_A_MATCH = frozenset(
    "race carrera heat table mesa pod session sesion group grupo season year".split()
)
_MOST_TRIED, _ENOUGH_HANDS = 8, 12

_Key = Sequence[Column]  # the columns whose values all the rows of a match share


def by_player_rows(layout: PlacingsLayout, *, sure: bool) -> bool:
    """Tell whether each player of a match has a row, and if so give the columns their meanings."""
    table, before = layout.table, dict(layout.table.meanings)
    given = table.having("player")
    has_opponents = any(
        column.header.side == "rival" and column.header.is_known for column in name_columns(table)
    )
    if not given and (has_opponents or table.having("score")[1:] or table.having("place")[1:]):
        return False
    places = table.having("place") or headed_places(table.free)
    is_ranked = bool(places) or any(each.header.has("score") for each in table.columns)
    layout.restarting, is_run_together = places[:1], False
    for column in given or player_columns(table, sure=sure):
        table.meanings, layout.is_running = before | {column: "player"}, False
        others = [each for each in name_columns(table) if shares_names(each, column)]
        surnames = table.having("surname") or [
            column for column in table.free if column.header.has("surname")
        ]
        for surname in surnames[:1]:
            column.surname, table.meanings[surname] = surname, "surname"
        find_match_details(layout)
        if not _find_key(layout):
            is_repeated = 1 < len(column.counts) < 0.7 * len(table.rows)
            is_likely = is_repeated and is_ranked and _is_headed_as_player(column) and not others
            is_run_together |= bool(given) or is_likely
            continue
        matches = list(layout.seated(table.rows))
        # A winner or a dealer is the same in all of a match's rows, and an opponent is not.
        is_duel = not all(is_shared(layout, matches, each) for each in others)
        has_third = any(max(each.numbers, default=0) > 2 for each in places)
        if is_duel and not (given or layout.is_running or has_third):
            continue
        _find_winner(layout, others)
        table.meanings |= {each: "id" for each in layout.key if each not in table.meanings}
        is_plain = _is_headed_as_player(column) and (not sure or figure_sets(layout, matches))
        return bool(given or is_plain or is_ranked or table.having("winner"))
    if is_run_together and not sure:
        raise texts.matches_run_together().at("file", line=table.header.line or None)
    return False


def player_columns(table: Table, *, sure: bool) -> list[Column]:
    """Return the columns that could name the player of each row, the likeliest first."""
    ids = (each for each in table.free if each.shape is Shape.NUMBER and each.header.has("id"))
    headed = [each for each in (*name_columns(table), *ids) if _is_headed_as_player(each)]
    headed.sort(key=lambda each: (each.header.has("id"), each.header.notions == {"name"}))
    if sure or headed:
        return headed[:3]
    # On a club's first night no name comes twice, so nothing else shows that there are two sides.
    unrepeated = sum(max(each.counts.values(), default=0) == 1 for each in name_columns(table))
    if unrepeated > 1 and sum(each.header.has("score") for each in table.free) > 1:
        return []
    others = (
        column
        for column in name_columns(table)
        if column.header.notions <= {"team"} and not column.header.side
    )
    return sorted(others, key=lambda each: not each.header.has("team"))[:4]


def _is_headed_as_player(column: Column) -> bool:
    header = column.header
    is_named = header.has("player", "name") and header.is_only("player", "name", "id")
    is_racer = header.unknown and header.unknown <= _RACERS and header.notions <= {"name", "id"}
    return bool(is_named or is_racer) and not header.side and not header.seat


def _find_winner(layout: PlacingsLayout, echoes: Sequence[Column]) -> None:
    """Find a column that names the match's winner, which may be a player or a team."""
    table = layout.table
    teams = [
        column
        for column in name_columns(table)
        if column.header.has("team") and not column.header.side
    ]
    for winner in winner_columns(table):
        named = [each for each in teams if shares_names(each, winner)]
        if named or winner in echoes:
            table.meanings |= {winner: "winner", **dict.fromkeys(named[:1], "team")}
            return


def _find_key(layout: PlacingsLayout) -> bool:
    """Find what groups the rows into matches, and tell whether anything does.

    Columns with a telling header come first, and others are tried only if needed.
    """
    table = layout.table
    headed = [each for each in table.columns if _identifies_match(each, table)]
    headed = table.having("id") + table.having("date") if table.having("id") else headed
    key: list[Column] = []
    for column in sorted(headed, key=lambda each: not each.header.has("id", "game")):
        if _joins_rows(layout, [*key, column]):
            key.append(column)
    return _has_running_totals(layout, key) or any(
        _makes_matches(layout, *each) for each in _groupings(layout, key)
    )


def _groupings(layout: PlacingsLayout, key: _Key) -> Iterator[tuple[_Key, tuple[str, ...]]]:
    """Yield the keys and cuts that might group the rows into matches, the likeliest first."""
    table = layout.table
    if any(each.header.has("id", "game") and each.shape is Shape.NUMBER for each in key):
        yield key, ()
    if layout.restarting:
        yield key, (GAP, RESTART)
    yield key, (GAP,)
    if key or table.having("player")[0].given:
        yield key, ()
    unheaded = [
        column
        for column in table.free
        if column not in key and len(column.counts) > 1 and column.header.side != "winner"
    ]
    unheaded = [each for each in unheaded if not each.header.has("team", "score", "result")]
    unheaded = [
        each
        for each in unheaded
        if each not in layout.restarting and _joins_rows(layout, [*key, each])
    ]
    for count in (1, 2) if key else (1,):
        yield from (([*key, *more], ()) for more in combinations(unheaded[:_MOST_TRIED], count))
    yield key, (REPEAT,)


def _joins_rows(layout: PlacingsLayout, key: _Key) -> bool:
    """Set the layout's key, and tell whether most of the groups that it makes have several rows."""
    layout.key, layout.cuts = list(key), ()
    sizes = Counter(map(len, layout.seated(layout.table.rows)))
    return sizes[1] <= 0.35 * sizes.total()


def _makes_matches(layout: PlacingsLayout, key: _Key, cuts: tuple[str, ...]) -> bool:
    """Set the key and cuts, and tell whether they make matches of several different players."""
    layout.key, layout.cuts = list(key), ()
    uncut = sum(1 for _ in layout.seated(layout.table.rows))
    layout.cuts = cuts
    matches = list(layout.seated(layout.table.rows))
    alone = sum(len(each) == 1 for each in matches)
    repeats = sum(len({each.names for each in match}) < len(match) for match in matches)
    # Where matches differ in size, a new name could be of either.
    is_regular = REPEAT not in cuts or len({*map(len, matches[:-1])}) == 1
    is_regular &= RESTART not in cuts or all(_is_ascending(layout, each) for each in matches)
    is_sound = not cuts or (len(matches) > uncut and alone <= 0.05 * len(matches) and is_regular)
    return is_sound and alone < len(matches) and repeats <= 0.15 * len(matches)


def _is_ascending(layout: PlacingsLayout, match: Sequence[Entrant]) -> bool:
    """Tell whether a match's places rise from 1. Only then can a first place begin a new match."""
    places = [*filter(None, map(decimal_number, layout.cells(match, layout.restarting)))]
    return places == sorted(places) and places[:1] == [1]


def _identifies_match(column: Column, table: Table) -> bool:
    """Tell whether a column's meaning or header suggests that a match's rows share its value."""
    header = column.header
    if column in table.meanings or column.given:
        return table.meanings.get(column) in ("id", "date", "time", "round", "event")
    if header.has("player", "team", "score", "rating", "result") or header.side:
        return False
    is_headed = header.has("game", "round", "event", "date", "stamp") or header.words & _OF_A_MATCH
    return bool(is_headed or header.words == {"id"}) and not header.words & (PLACE_WORDS | _RACERS)


def _has_running_totals(layout: PlacingsLayout, key: _Key) -> bool:
    """Tell whether a numbered game has several rows for each player, whose scores never fall.

    If so, that column becomes the score.
    """
    table, games = layout.table, [each for each in key if each.header.has("game")]
    layout.key, layout.cuts = [*games, *table.having("date")], ()
    totals = [
        column
        for column in table.columns
        if column.header.has("score") or "total" in column.header.words
    ]
    for column in (each for each in totals if games and each.shape is Shape.NUMBER):
        rises = []
        for match in layout.seated(table.rows):
            latest: dict[Names, float] = {}
            for entrant, cell in zip(match, layout.cells(match, [column]), strict=True):
                if (figure := decimal_number(cell)) is not None:
                    if entrant.names in latest:
                        rises.append(figure >= latest[entrant.names])
                    latest[entrant.names] = float(figure)
        if len(rises) > max(len(table.rows) / 3, _ENOUGH_HANDS) and sum(rises) > 0.97 * len(rises):
            table.meanings[column], layout.is_running = "score", True
            return True
    return False
