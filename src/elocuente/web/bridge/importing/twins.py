"""Whether an event that was read is one of the tournaments that the page has already."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from elocuente.core.games import Event
from elocuente.core.reasons import Note
from elocuente.inputs.seasons.repeats import is_same_event, label
from elocuente.web import texts
from elocuente.web.bridge.record import writer
from elocuente.web.bridge.record.reader import filled_rows, read_event
from elocuente.web.bridge.requests import FormError, FormTournament


def readable(
    tournaments: Sequence[FormTournament], any_scale: bool
) -> list[tuple[FormTournament, Event]]:
    found = []
    for each in filter(filled_rows, tournaments):
        # A row that is half typed must not hide the rest.
        rows = [row for row in each["games"] if _can_read({**each, "games": [row]}, any_scale)]
        with suppress(FormError):
            found.append((each, read_event({**each, "games": rows}, any_scale=any_scale)))
    return found


def _can_read(tournament: FormTournament, any_scale: bool) -> bool:
    try:
        read_event(tournament, any_scale=any_scale)
    except FormError:
        return False
    return True


def proposal(
    event: Event, have: Sequence[tuple[FormTournament, Event]], notes: list[Note]
) -> dict[str, Any]:
    """`twin` is the tournament that it seems to be, and `known` says that it adds nothing."""
    proposed = writer.tournament_of(event)
    # One that is typed after the event has the day on which it was typed.
    for undate in (False, True):
        for tournament, own in have:
            if is_same_event(event, replace(own, start=None, end=None) if undate else own):
                known = _has_all(writer.tournament_of(own), proposed)
                notes += [texts.import_known(event=label(own))] if known else []
                return proposed | {"twin": tournament["id"], "known": known}
    return proposed


def _has_all(own: dict[str, Any], other: dict[str, Any]) -> bool:
    rows = [each["fields"].items() for each in own["games"]]
    games = all(any(each["fields"].items() <= row for row in rows) for each in other["games"])
    facts = {k: v for k, v in other["fields"].items() if k in ("list", "printed_total")}
    return games and len(other["games"]) <= len(rows) and facts.items() <= own["fields"].items()
