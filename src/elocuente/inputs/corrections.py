"""The user's corrections to a tournament's file, given as a sheet with a row for each player."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from elocuente.core import fields
from elocuente.core.games import Game
from elocuente.core.people import Likeness, PlayerKey
from elocuente.core.reasons import InputError, Names, error, located, note, warning
from elocuente.core.text import folded, name_list, quoted
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats.files.sources import Source
from elocuente.formats.sheets.cells import GivenRows
from elocuente.formats.sheets.people import read_people_file
from elocuente.formats.sheets.results.values import parse_listed_id, parse_listed_rating
from elocuente.formats.typed import values
from elocuente.formats.typed.titles import parse_title


@note("Some facts are the ones that you corrected, and not the file's: {names}.")
def players_corrected(names: Names) -> None: ...
@warning("These corrections fit nobody in the event, and are not applied: {names}.")
def corrections_unused(names: Names) -> None: ...
@error("""This is not a sheet of corrections. That has a header with the column `name`, and any of
    `k`, `rating`, `born`, `sex`, `federation` and `title`.""")
def not_corrections() -> None: ...
@error('"{name}" is not just one player of the event. Write their whole name, or their FIDE id.')
def correction_of_nobody(name: str) -> None: ...


FACTS: Mapping[str, Callable[[str], object]] = {
    "k": values.parse_k,
    "rating": parse_listed_rating,
    "born": values.parse_born,
    "sex": values.parse_sex,
    "federation": lambda text: values.parse_federation(text, "federation"),
    "title": parse_title,
}
# Another federation's rules have no use for a K, and need these.
_NON_FIDE_FACTS: Mapping[str, Callable[[str], object]] = {
    **{fact: read for fact, read in FACTS.items() if fact != "k"},
    "rating": partial(parse_listed_rating, any_scale=True),
    "games": values.parse_game_count,
    "floor": partial(values.parse_rating, field=fields.FLOOR),
}


def event_key(tournament: Tournament) -> str:
    """Return a key that later exports share: the event's name and start, or one pairing."""
    if tournament.name:
        return f"{tournament.name} {tournament.start or ''}".strip()
    names = [each.name for each in tournament.players]
    pairs = ((g.round or 0, *sorted((names[a], names[b]))) for a, b, g in tournament.pairings())
    return " – ".join(map(str, min(pairs, default=(0, "?"))[1:]))


def with_corrections(
    tournament: Tournament, sheets: Sequence[Source | GivenRows], *, for_fide: bool
) -> tuple[Tournament, dict[int, dict[str, Any]]]:
    """Return the corrected event, opponents' games included, and the corrections by place."""
    corrected: dict[int, dict[str, Any]] = {}
    notes, absent = list(tournament.notes), []
    events = {folded(event_key(tournament)), folded(tournament.name or ""), ""} if sheets else set()

    row_numbers, readers = count(), FACTS if for_fide else _NON_FIDE_FACTS

    def add_row(row: Mapping[str, str]) -> None:
        with located(correction=str(next(row_numbers))):
            correct(row)

    def correct(row: Mapping[str, str]) -> None:
        if folded(row.get("event", "")) not in events:
            return
        place = _corrected_place(tournament.players, row)
        facts: dict[str, Any] = {}
        for fact in (each for each in readers if row.get(each)):
            try:
                facts["games_played" if fact == "games" else fact] = readers[fact](row[fact])
            except InputError as error:
                raise error.at(fact) from None
        if place is None:
            absent.append(row["name"] or row["id"])
        elif facts:
            corrected.setdefault(place, {}).update(facts)

    for sheet in sheets:
        read_people_file(
            sheet,
            ("name", "id", "event", *readers),
            add_row,
            notes,
            not_corrections().at("corrections"),
        )
    notes += [corrections_unused(name_list(absent))] if absent else []
    players = [
        replace(p, **corrected[n]) if n in corrected else p
        for n, p in enumerate(tournament.players)
    ]

    def with_corrected_opponent(game: Game) -> Game:
        at = game.opponent_index
        return (
            game
            if at is None or at not in corrected
            else replace(game, **players[at].as_opponent(at))
        )

    if corrected:
        notes.append(players_corrected(names=name_list(players[at].name for at in corrected)))
        players = [
            replace(each, games=tuple(map(with_corrected_opponent, each.games))) for each in players
        ]
    return replace(tournament, players=tuple(players), notes=tuple(notes)), corrected


def _corrected_place(players: Sequence[Player], row: Mapping[str, str]) -> int | None:
    """Return the place of the player whom a row corrects, or None if they are absent.

    A row with an id or an event must match the whole name, and its player may be missing from this
    file. Any other row must fit exactly one player.
    """
    name, fide_id = row["name"], parse_listed_id(row.get("id", ""))
    if number := re.fullmatch(r"#(\d{1,6})", name):
        return int(number[1]) - 1 if 0 < int(number[1]) <= len(players) else None
    is_exact = bool(fide_id or row.get("event"))
    grades = [PlayerKey(name, fide_id).likeness(each.key) for each in players]
    best = max([Likeness.TURNED if is_exact else Likeness.PART, *grades])
    if grades.count(best) != 1 and not is_exact:
        raise correction_of_nobody(name=quoted(name)).at("corrections")
    return grades.index(best) if grades.count(best) == 1 else None
