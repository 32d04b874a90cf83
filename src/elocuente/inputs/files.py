"""What one file gives to a question: a player's card, and the field if the file has it."""

from dataclasses import replace

from elocuente.core.errors import located
from elocuente.core.games import Card
from elocuente.core.tournaments import Tournament
from elocuente.formats import texts
from elocuente.formats.files.sources import ReadOptions, Source, source_name
from elocuente.formats.registry import read_file
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.inputs.field import (
    as_tournament,
    card_by_event,
    card_of,
    only_regular,
    player_meant,
    rating_doubts,
)
from elocuente.inputs.gathered import Gathered, Scope
from elocuente.inputs.selection import Selection


def gather_file(
    source: Source | GivenRows,
    selection: Selection,
    options: ReadOptions,
    scope: Scope,
    *,
    use_list: bool = False,
) -> Gathered:
    kind, content = read_file(source, options)
    with located(file=source_name(source)):
        if isinstance(content, Card):
            if scope is Scope.EVERYONE:
                raise texts.one_player_file().at("file")
            return Gathered(content, formats=(kind,))
        if scope is Scope.BY_EVENT and len(content) > 1:
            return Gathered(card_by_event(content, selection), formats=(kind,))
        field = as_tournament(content, selection)
    doubts = rating_doubts(field, selection.date or field.start)
    months: tuple[str | None, ...] = ()
    if use_list:
        from elocuente.inputs.listed_field import with_listed_ratings  # A browser has no index.

        field, months = with_listed_ratings(field, doubts, *selection.rules([field]))
    else:
        field = replace(field, notes=(*field.notes, *doubts))
    with located(file=source_name(source)):
        place = _place(field, selection.player, scope)
    if place is None:
        return Gathered(Card(()), field, formats=(kind,), months=months)
    listed_k = field.players[place].k if field.players[place].listed else None
    return Gathered(card_of(field, place), field, place, (kind,), listed_k=listed_k, months=months)


def _place(field: Tournament, name: str | None, scope: Scope) -> int | None:
    if name is not None or scope in (Scope.TOGETHER, Scope.BY_EVENT):
        return player_meant(field, name)
    return only_regular(field) if scope is Scope.IN_PROGRESS else None
