"""An event under a system that rates all its players together."""

from dataclasses import replace
from typing import Any

from elocuente.core.games import Status
from elocuente.core.people import Person
from elocuente.core.reasons import without_repeats
from elocuente.core.tournaments import Tournament
from elocuente.inputs.gathered import GameInput
from elocuente.questions.shared.event_result import TournamentResult
from elocuente.questions.shared.events import event_figures
from elocuente.systems.system import FieldSystem, RatedField, RatingUpdate


def rate_section(
    gathered: GameInput, field: Tournament, system: FieldSystem, *, is_dated: bool
) -> RatedField:
    """Rate every player of the event together.

    `is_dated` says that the user gave the start date. With no date, the system may work one out.
    """
    start = gathered.latest.date if is_dated or field.start else None
    return system.rate_field(replace(field, start=start, rate=gathered.latest.rate))


def with_own_facts(field: Tournament, place: int, person: Person, status: Status) -> Tournament:
    """Replace the file's facts about one player with those that the user typed."""
    typed = {"rating": status.rating, "games_played": status.games, "floor": status.floor}
    facts: dict[str, Any] = {
        name: value for name, value in {**typed, "born": person.born}.items() if value is not None
    }
    players = list(field.players)
    players[place] = replace(players[place], **facts)
    return replace(field, players=tuple(players))


def section_result(
    gathered: GameInput, section: RatedField, rated: RatingUpdate, system: FieldSystem
) -> TournamentResult:
    """Return the result of the player who was asked about."""
    [entry] = gathered.entries(0)
    figures = event_figures(entry._replace(rating=rated.before or 0), rated, system)
    if gathered.card.unrated and gathered.rating is None:
        figures |= {"rating": None, "change": None}
    figures["steps"] = (*section.steps, *rated.steps)
    figures["notes"] = without_repeats([*gathered.notes, *section.notes, *rated.notes])
    return TournamentResult(
        **figures,
        player=gathered.card.name,
        method=system.name,
        k_source=rated.k_source,
    )
