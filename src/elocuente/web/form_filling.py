"""What a paste or a file says, as the values of the page's form."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import chain
from typing import Any

from elocuente.core.games import Card, Event, Game, Kind, Score
from elocuente.core.numbers import as_points
from elocuente.core.reasons import InputError, warnings_apart
from elocuente.formats.files.sources import Sources
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.k_choice import KFacts
from elocuente.inputs.rules import choose_method
from elocuente.inputs.selection import Selection
from elocuente.questions.tournament.answer import tournament_of
from elocuente.render.language import Words
from elocuente.render.wording import word_note
from elocuente.systems.fide.system import Fide


def fill_form(files: Sources, args: Mapping[str, str], say: Words) -> dict[str, Any]:
    """`notes` say what was understood, and whether we agree with the figures that it prints."""
    system = choose_method(args.get("method", Fide.name))
    given: dict[str, Any] = {name: args[name] for name in Selection._fields if name in args}
    selection = Selection(**given, any_scale=system.any_scale)
    gathered = gather(None, files, selection, Scope.TOGETHER)
    card = gathered.card
    latest = max(card.events, key=lambda event: (event.rating is not None, _text(event.start)))
    fields: dict[str, object] = {
        "rating": "0" if card.unrated else latest.rating,
        "k": args.get("k") or latest.k,
        "federation": card.federation,
        "rate": selection.rate or latest.rate,
        "date": args.get("date") or (latest.start if len(card.events) == 1 else None),
    }
    notes = list(card.notes)
    with suppress(InputError):  # Rows that cannot be rated yet can still be shown, and completed.
        result = tournament_of(gathered, KFacts(args.get("k") or _only_k(card, latest)), system)
        fields["k"] = fields["k"] or result.k
        notes += result._checks
    state = {
        "fields": {name: _text(value) for name, value in fields.items() if value},
        "events": [_event(event, latest, alone=len(card.events) == 1) for event in card.events],
    }
    return {
        "state": state,
        "notes": [word_note(each, say) for each in chain(*warnings_apart(notes))],
    }


def _only_k(card: Card, latest: Event) -> int | None:
    """The form has one K, so its figures are checked with that where the events show several."""
    return latest.k if len({event.k for event in card.events} - {None}) > 1 else None


def _event(event: Event, latest: Event, *, alone: bool) -> dict[str, Any]:
    return {
        "name": event.name or "",
        "date": "" if alone else _text(event.start),
        "rating": "" if event.rating == latest.rating else _text(event.rating),
        "games": [_row(game) for game in event.games],
    }


def _row(game: Game) -> dict[str, str]:
    opponent = _text(game.textbook_opponent) + ("*" if game.starred else "")
    score = "" if game.score is None else str(as_points(game.score))
    results = {
        Kind.PLAYED: score,
        Kind.NOT_RATED: f"{score}nr",
        Kind.FORFEIT: "+" if game.score is Score.WIN else "-",
        Kind.BYE: "bye",
        Kind.PAIRING_BYE: "pab",
        Kind.OPEN: "open",
        Kind.NO_RESULT: "",
    }
    nobody = game.kind in (Kind.BYE, Kind.PAIRING_BYE) or not game.paired
    return {
        "opponent": opponent or ("" if nobody else "0"),
        "result": results[game.kind],
        "name": game.name or "",
        "title": game.title or "",
        "federation": game.federation or "",
    }


def _text(value: object) -> str:
    return "" if value is None else str(value)
