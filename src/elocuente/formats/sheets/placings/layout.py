"""Who plays in each match of a sheet of placings. `finishes` then finds how they finished.

Each `_by_...` function tries one layout, gives the columns their meanings, and tells whether the
layout fits. The first that fits is taken.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import partial
from itertools import chain, combinations, pairwise, starmap

from elocuente.core.matches import LONGEST_NAME
from elocuente.core.reasons import N_, Cure, InputError
from elocuente.core.text import folded
from elocuente.formats.sheets import details
from elocuente.formats.sheets.columns import (
    UNUSED,
    Column,
    Shape,
    Table,
    Vocabulary,
    accepts,
    shape_of,
)
from elocuente.formats.sheets.headers import Header, parse_header
from elocuente.formats.sheets.placings import texts
from elocuente.formats.sheets.placings.figures import (
    DID_NOT_FINISH,
    LIST_SIGNS,
    ORDINALS,
    PARTNER_SIGNS,
    has_won,
    holds_figures,
    is_figure,
    names_in,
    parse_finish,
)
from elocuente.formats.sheets.placings.finishes import (
    PLACE_WORDS,
    find_finishes,
    find_match_details,
    name_columns,
    winner_columns,
)
from elocuente.formats.sheets.placings.player_rows import by_player_rows, player_columns
from elocuente.formats.sheets.placings.rows import SEATS, PlacingsLayout
from elocuente.formats.sheets.results.sides import find_rivals, seat_figures, shares_names
from elocuente.formats.typed.values import decimal_number

_LABELS = {
    "player": N_("player"),
    "players": N_("players"),
    "finisher": N_("next place"),
    "order": N_("finishing order"),
    "others": N_("the rest"),
    "team": N_("team"),
    "place": N_("place"),
    "score": N_("score"),
    "winner": N_("winner"),
    "won": N_("won"),
    "match": N_("one match"),
    "surname": N_("surname"),
    **details.LABELS,
}
_REST = frozenset(
    "other others rest resto demas otros also played losers opponents rivales".split()
)
_ORDERS = frozenset("order orden ranking standings placings clasificacion results".split())
# Beside a column for each player, these words head figures that are no player's.
_NOT_PLAYERS = frozenset(
    "total totals sum suma pot bote buy buyin turn turns turnos generation generations "
    "duration duracion minutes mins length average avg media check week semana month hand "
    "prize pool premio mano race carrera session sesion count high low margin unnamed".split()
)
_LAST_PLACE = re.compile(r"(last|ultim[oa])( (place|puesto|lugar))?")
_ENOUGH_MATCHES, _FAR_BEYOND = 6, 5


def _meaning_of(header: Header) -> str | None:
    if header.words and header.words <= PLACE_WORDS:
        return "place"
    if header.unknown or header.side not in ("", "winner") or header.seat:
        return None
    named = (each for each in ("score", "team", "player", "surname") if header.has(each))
    return header.side or next(named, None) or details.meaning_of(header)


PLACINGS = Vocabulary(_LABELS, _meaning_of)


def find_placings(table: Table, *, sure: bool) -> PlacingsLayout | None:
    """Work out the layout of a sheet of placings, or return None if the table is no such sheet.

    With `sure`, accept only a sheet that cannot pass for games between two sides.
    """
    if not table.use(PLACINGS):
        return None
    given = dict(table.meanings)
    finders: list[Callable[[PlacingsLayout], bool]] = [_by_places, _by_list, _by_seats]
    finders += (
        partial(finder, sure=sure)
        for finder in (_by_match_columns, by_player_rows, _by_player_columns)
    )
    for find in finders if table.rows else finders[:1]:
        if find(layout := PlacingsLayout(table)):
            find_match_details(layout)
            _find_partners(layout)
            try:
                find_finishes(layout)
            except InputError as question:
                raise details.with_other_doubts(question, table) from None
            return layout
        table.meanings = dict(given)
    return None


def _find_partners(layout: PlacingsLayout) -> None:
    """Take the names in a cell for partners, if most cells have several.

    Where only a few cells do, those are ties, or a slash in a name.
    """
    cells = [
        cell
        for column in layout.table.having("player", "finisher")
        for cell in column.cells
        if cell
    ]
    pairs = sum(
        accepts(lambda cell: names_in(cell, PARTNER_SIGNS)[1:] or None, each) for each in cells
    )
    if pairs > len(cells) / 2:
        layout.name_signs = PARTNER_SIGNS


def _listing_share(column: Column, signs: str = LIST_SIGNS) -> float:
    """Return the share of a column's cells that list several names."""
    return column.share(lambda cell: len(names_in(cell, signs)) > 1)


def _has_winners(column: Column, winner: Column, signs: str) -> bool:
    """Tell whether a column's cells mostly have the winners among their names."""
    fits = []
    for row in filter(all, zip(column.cells, winner.cells, strict=True)):
        with suppress(InputError):
            listed, won = ({*map(folded, names_in(cell, signs))} for cell in row)
            fits.append(won <= listed)
    return 2 * sum(fits) >= len(fits) > 0


def _by_places(layout: PlacingsLayout) -> bool:
    """Try a column for each place, or a column for the winner and others for the rest."""
    table = layout.table
    if table.having(*SEATS):
        layout.in_order = table.having("finisher")
        return bool(layout.in_order)
    names = [*name_columns(table), *(each for each in table.free if not each.counts)]
    places = {each: place for each in names if (place := _ordinal(each.title))}
    places |= dict.fromkeys(table.having("winner"), 1)
    last = (each for each in names if _LAST_PLACE.fullmatch(folded(each.title)))
    places |= dict.fromkeys(last if len(places) > 1 else (), len(places) + 1)
    in_order = layout.in_order = sorted(places, key=places.__getitem__)
    if not places or [*map(places.get, in_order)] != list(range(1, len(places) + 1)):
        return False
    names = [each for each in names if each not in places]
    rest = table.having("others") or [each for each in names if _is_rest(each.header)]
    if in_order[1:]:
        is_placed = _are_places(table, in_order, names, rest)
    else:
        is_placed = _beats_rest(in_order[0], names, rest)
    table.meanings |= dict.fromkeys(places, "finisher") | dict.fromkeys(rest, "others")
    return is_placed


def _are_places(
    table: Table, places: Sequence[Column], names: Sequence[Column], rest: Sequence[Column]
) -> bool:
    """Tell whether numbered columns are places. Beside a result, `1` and `2` only number seats."""
    if len(places) > 2 and not places[0].title.isdecimal():
        return True
    figures = (
        column
        for column in table.free
        if column.shape in (Shape.NUMBER, Shape.SCORE) and not column.is_counter
    )
    results = (each for each in names if each.header.side == "winner" or each.header.has("result"))
    is_final = places[0].header.side == "winner" and not rest
    return not (any(figures) or any(results) or is_final)


def _beats_rest(winner: Column, names: Sequence[Column], rest: Sequence[Column]) -> bool:
    """Tell whether one winner is beside several losers, with no sign of partners or of seats."""
    is_list = any(_listing_share(each) > 0.5 for each in rest)
    is_several = is_list or sum(bool(each.counts) for each in rest) > 1
    is_seated = any(_has_winners(each, winner, LIST_SIGNS) for each in rest)
    has_more = any(
        column.header.is_known and shares_names(column, winner)
        for column in names
        if column not in rest
    )
    return is_several and _listing_share(winner) < 0.25 and not (is_seated or has_more)


def _ordinal(title: str) -> int | None:
    """Return the 2 of `2nd`, `Place 2` or `Runner-up`, but not that of `Player 2`."""
    words = re.findall(r"[^\W_]+", re.sub(r"runner.up", "runnerup", folded(title[:LONGEST_NAME])))
    is_place = not PLACE_WORDS.isdisjoint(words)
    fillers = {*PLACE_WORDS, *(("name", "nombre", "player", "jugador") if is_place else ())}
    word = "".join(each for each in words if each not in fillers)
    word = re.sub(rf"^({'|'.join(PLACE_WORDS)})(?=\d)|place$", "", word)
    number = re.fullmatch(r"(\d{1,3})(st|nd|rd|th|[ertdmv]?o|er|e|[ºª])?", word)
    return int(number[1]) if number else ORDINALS.get(word)


def _is_rest(header: Header) -> bool:
    """Tell whether a header is for the players who have no place of their own."""
    is_beaten = header.side in ("loser", "rival") and header.is_only("player", "name")
    return is_beaten or bool(
        header.words & _REST and header.words <= {"players", "jugadores", *_REST}
    )


def _by_list(layout: PlacingsLayout) -> bool:
    """Try all the players in one cell, beside a winner or in their finishing order."""
    table, winners = layout.table, winner_columns(layout.table)
    if table.having(*SEATS):
        table.meanings |= dict.fromkeys(winners, "winner")
        return bool(table.having("players", "order"))
    names = [each for each in name_columns(table) if each not in winners]
    if any(each.header.side and each.header.is_known for each in names):
        return False
    for signs in (">", LIST_SIGNS, " ", "-"):
        lists = [each for each in names if _listing_share(each, signs) > 0.5]
        for column in lists:
            layout.name_signs = signs
            if any(shares_names(column, each) for each in lists if each is not column):
                return False  # The two lists are two teams.
            if signs == ">" or (signs == LIST_SIGNS and column.header.words & _ORDERS):
                table.meanings[column] = "order"
                return True
            # Single names have blanks and hyphens too.
            is_sign = signs == LIST_SIGNS or (
                column.header.has("player")
                and not any(_listing_share(each, signs) > 0.25 for each in winners)
            )
            if is_sign and winners and _has_winners(column, winners[0], signs):
                table.meanings |= {column: "players", winners[0]: "winner"}
                return True
    return False


def _by_seats(layout: PlacingsLayout) -> bool:
    """Try a column for each seat, with a winner or with a figure for each seat."""
    table = layout.table
    if not table.having(*SEATS):
        rivals = find_rivals(table)
        # Under `Ana deck` and `Luis deck`, the players are in the headers.
        shared = frozenset.intersection(*(each.header.unknown for each in rivals)) if rivals else ()
        if not shared or all(each.header.side for each in rivals):
            table.meanings |= dict.fromkeys(rivals, "player")
    if len(seats := table.having("player")) < 2:
        return False
    echoes = [each for each in name_columns(table) if shares_names(each, *seats)]
    winners = [
        column
        for column in winner_columns(table)
        if column in echoes or column.given or column.share(_is_seat_label)
    ]
    numbered = [
        column
        for column in table.free
        if column.header.side == "winner" and column.is_between(1, len(seats))
    ]
    if echoes and not (winners or numbered or seat_figures(table, seats)):
        readings = ({**dict.fromkeys(seats, "player"), each: "winner"} for each in echoes)
        raise table.ask(texts.figures_missing(), readings)
    table.meanings |= dict.fromkeys(winners or numbered[:1], "winner")
    return True


def _is_seat_label(cell: str) -> bool:
    return parse_header(cell).side.isdigit() and parse_header(cell).is_only("player")


def _by_match_columns(layout: PlacingsLayout, *, sure: bool) -> bool:
    """Try a row for each player, and a column for each match under its date or its number."""
    table = layout.table
    players = table.having("player") or player_columns(table, sure=sure)[:1]
    figures = {
        column: re.sub(r"\d+", "1", folded(column.title))
        for column in table.free
        if holds_figures(column)
    }
    # A golfer's holes, a match's sets and a tournament's tie-breaks are numbered too.
    series = Counter(each for each in figures.values() if re.fullmatch(r"(?!h|set|tb)\D+1", each))
    numbered = [
        column
        for column in figures
        if series[figures[column]] > 1 or shape_of(column.title) is Shape.DATE
    ]
    matches = table.having("match") or numbered
    # Figures from 0 to 1 are the points of games against opponents who are not named.
    if not players or not matches[1:] or all(each.is_between(0, 1) for each in matches):
        return False
    table.meanings |= {players[0]: "player", **dict.fromkeys(matches, "match")}
    has_opponents = any(each.header.side and each.header.is_known for each in name_columns(table))
    is_list = len(players[0].counts) == players[0].counts.total() and not has_opponents
    return bool(matches[0].given) or is_list


def _by_player_columns(layout: PlacingsLayout, *, sure: bool) -> bool:
    """Try a column for each player, under their name, with their place or score in each match."""
    table = layout.table
    if table.having(*SEATS, "match") or not table.header.cells:
        return False
    find_match_details(layout)
    given = table.having("score", "place", "won")
    figures = [
        column
        for column in table.free
        if column.title and (not column.counts or holds_figures(column))
    ]
    label = _shared_label(figures)
    players = [
        column
        for column in figures
        if _label_in(column.title) == label and _may_be_player(column, label)
    ]
    players = sorted([*given, *players], key=lambda each: each.place)
    layout.headed = [_name_in(each.title, label) for each in players]
    names, count = {*map(folded, layout.headed)}, sum(bool(each.counts) for each in players)
    worded = [each for each in name_columns(table) if len(each.counts) > 1 or not table.rows[3:]]
    # A column whose cells repeat the names in the headers, as a winner's does, confirms them.
    naming = [
        column
        for column in worded
        if column.share(lambda cell: {*map(folded, names_in(cell))} <= names) > 0.7
    ]
    others = [each for each in worded if each not in naming]
    # Two columns of other words may be two sides, whose scores these are.
    sides = [each for each in others if each.header.notions <= {"player", "name", "team", "pair"}]
    has_absences = any(0 < each.counts.total() < len(table.rows) for each in players)
    is_pool = any(column.header.side for column in sides) or any(
        starmap(shares_names, combinations(sides, 2))
    )
    is_likely = not sure and (len(sides) < 2 or (count > 2 and has_absences and not is_pool))
    has_headed_side = any(
        column.header.is_known or folded(column.title) in names
        for column in sides
        if column.header.side != "winner"
    )
    is_labelled = label and count > 2 and not has_headed_side
    has_names = (
        given or label or any(column.header.unknown or len(column.title) == 1 for column in players)
    )
    if count < 2 or not has_names:
        return False
    if count > 2 and all(map(_holds_marks, players)):
        table.meanings |= dict.fromkeys(players, "won")
        return True
    if not (given[1:] or naming or is_labelled or is_likely):
        return False
    _check_are_players(table, players)
    _check_zeros(layout, players)
    is_place = label in PLACE_WORDS or table.having("place")
    table.meanings |= dict.fromkeys(players, "place" if is_place else "score")
    winners = [column for column in naming if column.header.side == "winner"]
    table.meanings |= dict.fromkeys(winners[:1], "winner")
    return True


def _shared_label(columns: Sequence[Column]) -> str:
    """Return the word that headers such as `Ana score` share, if any. A place beats a score."""
    labels = Counter(filter(None, (_label_in(each.title) for each in columns)))
    shared = (label for label in labels if labels[label] > 1)
    return max(shared, key=lambda label: (label in PLACE_WORDS, labels[label]), default="")


def _label_in(title: str) -> str:
    """Return the word for a score or a place at either end of a header such as `Ana score`."""
    words = [folded(each) for each in _title_words(title)]
    ends = (words[-1], words[0]) if words[1:] else ()
    return next(
        (each for each in ends if each in PLACE_WORDS or parse_header(each).has("score")), ""
    )


def _title_words(title: str) -> list[str]:
    return re.sub(
        r"(?<=[a-z])(?=Score|Points|Place|Rank)|[_():]| - ", " ", title[:LONGEST_NAME]
    ).split()


def _name_in(title: str, label: str) -> str:
    """Return the player's name in a header, without that label."""
    if not label:
        return title
    name = " ".join(each for each in _title_words(title) if folded(each) != label)
    return re.sub(r"['’]s$", "", name)


def _may_be_player(column: Column, label: str) -> bool:
    """Tell whether a column could be one player's figures, under their name.

    Víctor, Blanca and Máximo are names too, though their words have a meaning in a header.
    """
    name = _name_in(column.title, label)
    header, steps = parse_header(name), [b - a for a, b in pairwise(column.numbers)]
    is_run = len(steps) == len(column.cells) - 1 > 3 and {*steps} in ({1}, {-1})
    is_counter = is_run and min(column.numbers) <= 1  # A player may score 5, 6, 7, 8 and 9.
    is_other = header.has("game", "id", "round", "other", "score", "time", "player", "rating")
    is_result = header.side in ("winner", "loser") and folded(name) != "victor"
    is_name = (header.unknown and not is_other) or header.notions <= {"peak"} or len(name) == 1
    is_name = (
        is_name
        and any(map(str.isalpha, name))
        and not is_result
        and not header.words & _NOT_PLAYERS
    )
    has_figures = _holds_marks(column) or column.share(lambda cell: re.search(r"\d", cell))
    return bool(is_name and has_figures) and not is_counter


def _holds_marks(column: Column) -> bool:
    """Tell whether a column has nothing but words for a win and a loss."""
    return all(cell.isalpha() and has_won(cell) is not None for cell in column.counts)


def _check_are_players(table: Table, players: Sequence[Column]) -> None:
    """Ask about a column that may wrongly be taken for a player's, or wrongly be left out.

    A total or a count of turns is in every row, and is beyond nearly all the other figures. A
    column that stands among the players' columns may be a player's, even under a word that we know.
    """
    among = (
        column
        for column in table.free
        if players[0].place < column.place < players[-1].place and column.title
    )
    for column in (each for each in among if each not in players and each.shape is Shape.NUMBER):
        if not (
            _label_in(column.title) or column.header.words & _NOT_PLAYERS or column.header.unknown
        ):
            raise table.ask(
                texts.column_may_be_player(column.name), [{column: "score"}, {column: UNUSED}]
            )
    figures = {each: _figures_in(each) for each in players}
    for column in (each for each in players if not each.given and players[2:]):
        own = figures[column]
        rest = sorted(chain(*(figures[each] for each in players if each is not column)))
        if len(own) < max(0.9 * len(table.rows), 2) or not rest:
            continue
        low, high = rest[len(rest) // 20], rest[-1 - len(rest) // 20]
        is_ample = len(own) >= _ENOUGH_MATCHES and len({*rest}) >= 10
        is_apart = min(own) > high or max(own) < low
        if (
            _follows_the_rest(column, players)
            or (is_ample and is_apart)
            or min(own) > _FAR_BEYOND * max(high, -low, 3)
        ):
            readings = [{column: UNUSED}, {column: "score"}]
            raise table.ask(texts.column_may_be_player(column.name), readings)


def _follows_the_rest(column: Column, players: Sequence[Column]) -> bool:
    """Tell whether a column is always the highest, the lowest or the sum of the rest of its row."""
    others = zip(*(each.cells for each in players if each is not column), strict=True)
    rows = (
        [each for each in map(decimal_number, row) if each is not None] or [Decimal()]
        for row in others
    )
    pairs = [*zip(map(decimal_number, column.cells), rows, strict=True)]
    return len(pairs) > 2 and any(
        all(figure == summary(rest) for figure, rest in pairs) for summary in (max, min, sum)
    )


def _figures_in(column: Column) -> list[float]:
    figures = (
        parse_finish(cell)
        for cell in column.cells
        if accepts(is_figure, cell) and re.search(r"\d", cell)
    )
    return [each for each in figures if each is not None and each != DID_NOT_FINISH]


def _check_zeros(layout: PlacingsLayout, players: Sequence[Column]) -> None:
    """Ask whether 0 means that a player was absent, in a sheet with many zeros and no blanks."""
    table, cells = layout.table, [cell for each in players for cell in each.cells]
    layout.zero_is_absent = any("0" in each.results for each in players)
    zeros = sum(cell in ("0", "0.0") for cell in cells)
    if all(cells) and zeros > max(len(cells) / 6, 2) and not any(each.given for each in players):
        first = players[0]
        absent = Cure(texts.zero_is_absent(), "columns", table.cure({first: "score"}).value + ":0")
        scored = table.cure({first: "score"})._replace(label=texts.zero_is_score())
        raise (
            texts.zeros_in_doubt().at("columns", line=table.header.line).cured_by([absent, scored])
        )
