"""The notes of a squad's players, as one short list."""

from collections.abc import Sequence

from elocuente.core.reasons import Note, without_excess
from elocuente.core.text import name_list
from elocuente.questions.season import texts
from elocuente.questions.season.result import SeasonResult
from elocuente.questions.season.tables import player_name
from elocuente.systems import texts as system_texts

_GENERAL = texts.lists_guessed(), system_texts.chance_is_estimate()


def squad_notes(players: Sequence[SeasonResult], read: Sequence[Note]) -> tuple[Note, ...]:
    """Each once, under the names of those who have it unless they all do."""
    holders: dict[Note, list[str]] = {}
    for each in players:
        for note in each.notes:
            holders.setdefault(note, []).append(player_name(each))
    shared, own = list(read), []
    for note, names in holders.items():
        if len(names) == len(players) or note in _GENERAL:
            shared.append(note)
        else:
            own.append(note.under("; ".join(name_list(names))))
    return without_excess([*shared, *own])
