"""Whether an event that was read is one of the tournaments that the page has already."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from elocuente.core.games import Event
from elocuente.core.reasons import Note
from elocuente.inputs.seasons.repeats import is_same_event, label
from elocuente.web import texts
from elocuente.web.bridge.record import writer
from elocuente.web.bridge.record.reader import read_event, read_what_can_be
from elocuente.web.bridge.requests import FormTournament


def readable(
    tournaments: Sequence[FormTournament], any_scale: bool
) -> list[tuple[FormTournament, Event]]:
    """A row that is half typed must not hide the rest."""
    read = partial(read_event, any_scale=any_scale)
    return [(each, event) for each in tournaments if (event := read_what_can_be(each, read)[0])]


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
