"""The club's sheet: its settings, its members and its matches. docs/saved-data.md has the format.

Nothing here is guessed, so that a club opens exactly as it was saved.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any

from elocuente.core.games import RoundKind
from elocuente.core.matches import (
    LOW_SCORES,
    PLACES_OF,
    Match,
    Places,
    check_sides,
    in_finishing_order,
    places_from,
)
from elocuente.core.people import Roster
from elocuente.core.reasons import N_, InputError, Names, error
from elocuente.core.text import folded, quoted
from elocuente.formats.ladder_settings import players_sheet
from elocuente.formats.ladder_settings.reader import MOST_RULES, parse_k_rule, setting_readers
from elocuente.formats.ladder_settings.texts import settings_long_schedule
from elocuente.formats.ledger import BadRows
from elocuente.formats.sheets.cells import RawRow, Row, filled_rows, heading, unguarded
from elocuente.formats.sheets.headers import parse_header
from elocuente.formats.sheets.people import joined_aliases, person_meaning
from elocuente.formats.sheets.results import values
from elocuente.formats.typed import dates
from elocuente.systems.settings import Club, Member, Settings, TimeAgo

VERSION = 1
MOST_ROWS = 2_000_000
SETTINGS, MEMBERS, MATCHES = "settings", "members", "matches"  # the sheet's three parts
FACT_TITLES = {
    "games": N_("Games"),
    "k": "K",
    "born": N_("Year of birth"),
    "peak": N_("Highest rating"),
    "deviation": N_("Deviation"),
    "volatility": N_("Volatility"),
}
# Each part opens with a header whose first cell is one of these, in English or Spanish.
_PARTS = {
    SETTINGS: ("setting", "ajuste"),
    MEMBERS: ("member", "miembro"),
    MATCHES: ("date", "fecha"),
}
PARTNERS = r" (?:y|e|and) | ?[&+,-] ?"
_BEFORE_SCORE = " | "  # The score follows this sign where the score alone does not tell the result.
_RESULTS = {(1, 2): "1", (1, 1): "0.5", (2, 1): "0"}


@error("""This club's sheet is in version {version} of the format, and this Elocuente reads up to
    version {known}. Update Elocuente.""")
def club_too_new(version: int, known: int) -> None: ...
@error("""This row is under no header. Put it under Setting and Value, under Member, or under Date
    and Result.""")
def club_row_astray() -> None: ...
@error(""""{value}" is in no column that a club's sheet has. Remove it, or keep it in another
    file.""")
def club_cell_astray(value: str) -> None: ...
@error(""""{value}" does not give the places of {count} sides. Write one for each, as in 1 2 2 4,
    with a dash where it is not known. Any scores go after a bar, as in 1 2 3 | 40 31 22.""")
def not_places(value: str, count: int) -> None: ...
@error('There is no setting "{key}". Choose {keys:or}.')
def club_setting_unknown(key: str, keys: Names) -> None: ...
@error("A club's sheet can have up to {limit} rows. Begin a new one from today's ratings.")
def club_too_long(limit: int) -> None: ...


def read_club(rows: Iterable[RawRow], date_order: str | None) -> Club:
    title, *body = islice(filled_rows(rows), MOST_ROWS + 1)
    if len(body) == MOST_ROWS:
        raise club_too_long(MOST_ROWS).at("file")
    version = int(re.findall(r"\d+", title.text)[0])
    if version > VERSION:
        raise club_too_new(version, VERSION).at("file")
    parts: dict[str, list[tuple[Row, Row]]] = {SETTINGS: [], MEMBERS: [], MATCHES: []}
    last_lines, part, header = {}, "", title
    for row in body:
        if opened := _part_opened_by(row, part):
            part, header = opened, row
        elif not part:
            raise club_row_astray().at("file", line=row.line)
        else:
            parts[part].append((header, Row(row.line, [*map(unguarded, row.cells)])))
        last_lines[part] = row.line
    is_spanish = part in _PARTS and heading(header.cell(0)) == _PARTS[part][1]
    matches = [row for _, row in parts[MATCHES]]
    order = date_order or dates.settle_order(row.cell(0) for row in matches)
    order = order or (dates.DAY_FIRST if is_spanish else None)
    with BadRows() as bad:
        stated = _settings((row for _, row in parts[SETTINGS]), order, bad)
        settings = Settings(**stated, players=_members(parts[MEMBERS], bad))
        matches_read = list(_matches(matches, settings, order, bad))
    return Club(settings, matches_read, last_lines, is_spanish)


def _part_opened_by(row: Row, above: str) -> str | None:
    first = row.cell(0).casefold()
    part = next((each for each in _PARTS if first in _PARTS[each]), None)
    # A member may be called Date, but then a rating or nothing is beside the name.
    return (
        part if row.cell(1)[:1].isalpha() or (row.filled_count == 1 and above != MEMBERS) else None
    )


def _settings(rows: Iterable[Row], order: str | None, bad: BadRows) -> dict[str, Any]:
    readers, stated = setting_readers(order), dict[str, Any]()
    for row in rows:
        key, value = folded(row.cell(0)), row.cell(1)
        with bad.at(row.line):
            _check_nothing_else(row.cells[2:])
            if key == "k_schedule":
                if len(stated.get(key, ())) == MOST_RULES:
                    raise settings_long_schedule(limit=MOST_RULES)
                stated[key] = (*stated.get(key, ()), parse_k_rule(value))
            elif key not in readers:
                raise club_setting_unknown(quoted(key), (*readers, "k_schedule"))
            elif value:
                stated[key] = readers[key](value)
    return stated


def _members(rows: Iterable[tuple[Row, Row]], bad: BadRows) -> tuple[Member, ...]:
    members: list[Member] = []
    owners: dict[str, str] = {}
    for header, row in rows:
        meanings = ["name", *(person_meaning(parse_header(each)) for each in header.cells[1:])]
        known = {at: each for at, each in enumerate(meanings) if each in players_sheet.COLUMNS}
        with bad.at(row.line):
            _check_nothing_else(cell for at, cell in enumerate(row.cells) if at not in known)
            cells = {str(meaning): row.cell(at) for at, meaning in known.items()}
            members.append(players_sheet.member_of(cells, any_scale=True))
            players_sheet.claim_names(members[-1], owners)
    return tuple(members)


def _check_nothing_else(cells: Iterable[str]) -> None:
    """Refuse cells in unknown columns, since saving the club again would drop them."""
    if stray := next(filter(None, cells), None):
        raise club_cell_astray(quoted(stray))


def _matches(
    rows: Iterable[Row], settings: Settings, order: str | None, bad: BadRows
) -> Iterator[Match]:
    names = [each.name for each in settings.players]
    roster = Roster(enumerate(each.spellings for each in settings.players))

    def known(name: str) -> str:
        if (player := roster.find(name)) is None:
            roster.add(player := len(names), [name])
            names.append(name)
        return names[player]

    @cache
    def side(cell: str) -> Names:
        return tuple(map(known, split_side(values.parse_name(cell), roster)))

    day_of, result_of = cache(partial(values.parse_day, order=order)), cache(read_result)
    day = None
    for line, (when, result, *cells) in (Row(row.line, [*row.cells, ""]) for row in rows):
        with bad.at(line):
            check_sides(sides := tuple(map(side, filter(None, cells))))
            places, written = result_of(result, len(sides), settings.numbers)
            # People write the date on a club night's first row only.
            day = (own := day_of(when)) or day
            yield Match(sides, places, written, day if places else own, line)


def split_side(text: str, roster: Roster) -> Names:
    """Split a side into names at its slashes, except for a slash within a known player's name."""
    parts = [text]
    for sign in (" / ", "/"):
        pieces = ([part] if roster.find(part) is not None else part.split(sign) for part in parts)
        parts = [name for piece in pieces for name in map(str.strip, piece) if name]
    if len(parts) == 1 and roster.find(text) is None:
        # Any other sign joins partners only if they are all known.
        names = re.split(PARTNERS, text)
        parts = names if all(roster.find(piece) is not None for piece in names) else parts
    return tuple(parts)


def read_result(text: str, count: int, numbers: str | None = None) -> tuple[Places, str]:
    """Return the places of `count` sides (empty for an unrated match) and the score as typed."""
    result, _, score = (each.strip() for each in text.partition(_BEFORE_SCORE.strip()))
    if count > 2:
        figures = folded(result).split()
        if not figures:
            return (), ""
        is_sound = all(re.fullmatch(r"-|[1-9]\d{0,3}", each) for each in figures)
        if not is_sound or len(figures) != count or len(score.split()) not in (0, count):
            raise not_places(quoted(text), count).at("result")
        typed = [None if each == "-" else int(each) for each in figures]
        # Scores in their place would turn the order round.
        if 1 not in typed or max(filter(None, typed)) > count:
            raise not_places(quoted(text), count).at("result")
        return places_from(typed), score
    outcome = values.typed_outcome(result, lower_wins=numbers == LOW_SCORES)
    if (
        outcome.score is None
        or outcome.kind is not RoundKind.PLAYED
        or outcome.black_score is not None
    ):
        return (), text
    return PLACES_OF[outcome.score], score or values.typed_score(result)


def club_rows(club: Club, say: Callable[[str], str], point: str) -> list[list[str]]:
    """Return all of a sheet's rows, at one width. `point` is the language's decimal sign."""
    members, numbers = club.settings.players, club.settings.numbers
    facts = [fact for fact in FACT_TITLES if any(fact in each.facts for each in members)]
    matches = [match_row(each, numbers, point) for each in club.matches]
    rows = [
        [f"Elocuente club {VERSION}"],
        [],
        [say("Setting"), say("Value")],
        *setting_rows(club.settings, point),
        [],
        [*members_header(say), *(say(FACT_TITLES[fact]) for fact in facts)],
        *(member_row(each, point, facts) for each in members),
        [],
        matches_header(say, max(map(len, matches), default=4) - 2),
        *matches,
    ]
    width = max(map(len, rows))
    for row in rows:
        row += [""] * (width - len(row))
    return rows


def members_header(say: Callable[[str], str]) -> list[str]:
    return [say("Member"), say("Starting rating"), say("Other names")]


def matches_header(say: Callable[[str], str], count: int) -> list[str]:
    side = say("Side")
    return [say("Date"), say("Result"), *(f"{side} {n + 1}" for n in range(count))]


def member_row(member: Member, point: str, facts: Sequence[str] = ()) -> list[str]:
    rating, *others = (cell_text(member.facts.get(each), point) for each in ("rating", *facts))
    return [member.name, rating, joined_aliases(member.person.aliases), *others]


def match_row(match: Match, numbers: str | None, point: str) -> list[str]:
    """Return a match's row, with three or more sides in their finishing order."""
    sides, places, written, date, _ = in_finishing_order(match) if match.places[2:] else match
    result = written
    if places[2:]:
        result = " ".join(str(each or "-") for each in places)
        result += _BEFORE_SCORE + written if written else ""
    elif places and not tells_result(written, places, numbers):
        plain = _RESULTS[places[0] or 2, places[1] or 2].replace(".", point)
        result = plain + _BEFORE_SCORE + written if written else plain
    return [date.isoformat() if date else "", result, *(" / ".join(side) for side in sides)]


@lru_cache(maxsize=1 << 12)
def tells_result(written: str, places: Places, numbers: str | None) -> bool:
    """Tell whether the score of two sides, read by itself, gives their places."""
    with suppress(InputError):
        return read_result(written, 2, numbers) == (places, written)
    return False


def setting_rows(settings: Settings, point: str) -> Iterator[list[str]]:
    for name in setting_readers():
        value = getattr(settings, name)
        # An empty title and K are written too, to invite a value.
        if value != getattr(Settings(), name) or name in ("title", "k"):
            yield [name, cell_text(value, point)]
    for rule in settings.k_schedule:
        parts = (
            f"{key}={cell_text(part, point)}"
            for key, part in rule._asdict().items()
            if part is not None
        )
        yield ["k_schedule", " ".join(parts)]


def cell_text(value: object, point: str) -> str:
    match value:
        case bool():
            return str(value).lower()
        case float():
            digits = format(Decimal(repr(value)), "f").removesuffix(".0")
            # With just three decimals, it could be taken for thousands.
            return re.sub(r"(\.\d{3})$", r"\g<1>0", digits).replace(".", point)
        case TimeAgo(days, months):
            return f"{months}m" if months else f"{days}d"
        case tuple():  # the anchors
            return "; ".join(f"{name}={cell_text(rating, point)}" for name, rating in value)
    return "" if value is None else str(value)
