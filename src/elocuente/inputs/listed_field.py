"""Replacing a tournament's ratings and K with those of the player index."""

from collections.abc import Sequence
from dataclasses import replace

from elocuente.core.games import Game
from elocuente.core.people import Likeness, PlayerKey
from elocuente.core.text import name_list
from elocuente.core.tournaments import Player, Tournament
from elocuente.inputs import texts
from elocuente.inputs.look_up import MOST_NAMESAKES, ListEntry, listed_at, month_notes
from elocuente.inputs.rules import Rules
from elocuente.players.index import Index, ListedPlayer, open_index
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN


def with_listed_ratings(
    tournament: Tournament, rules: Rules
) -> tuple[Tournament, tuple[str | None, ...]]:
    """Return the tournament with the index's ratings and K, and the months of their lists.

    A player who is not found in the index keeps what the file says.
    """
    with open_index() as index:
        entries = {
            place: listed_at(entry, rules.rate, index)
            for place, player in enumerate(tournament.players)
            if (entry := listed_by_id(player, index) or listed_by_name(player, index))
        }
    players = [_as_listed(each, entries.get(i)) for i, each in enumerate(tournament.players)]
    changed = sum(a.rating != b.rating for a, b in zip(players, tournament.players, strict=True))
    notes = [texts.report_from_list(found=len(entries), total=len(players), changed=changed)]
    months = tuple(dict.fromkeys(each.month for each in entries.values()))
    notes += month_notes(months, [rules])

    if absent := [each.name for at, each in enumerate(players) if at not in entries]:
        notes.append(texts.report_not_listed(len(absent), name_list(absent)))
    matched = [(tournament.players[at], entry) for at, entry in entries.items()]
    if by_name := [each.name for each, entry in matched if entry.player.id != each.fide_id]:
        notes.append(texts.report_by_name(len(by_name), name_list(by_name)))
    if names := name_list(each.name for each, entry in matched if entry.rate is not rules.rate):
        notes.append(texts.listed_stands_in(names).citing(STANDARD_RATING_STANDS_IN))
    rerated = tuple(
        replace(p, games=tuple(_with_opponent_rating(g, players) for g in p.games)) for p in players
    )
    return replace(tournament, players=rerated, notes=(*tournament.notes, *notes)), months


def listed_by_id(player: Player, index: Index) -> ListedPlayer | None:
    """Look a player up by id, if the name fits too: a file's id may be a national one."""
    entry = index.by_id(player.fide_id) if player.fide_id else None
    fits = entry and player.key.may_be(PlayerKey(entry.name), Likeness.SHARED_WORD)
    return entry if fits else None


def listed_by_name(player: Player, index: Index) -> ListedPlayer | None:
    """Look a player up by name, telling namesakes apart by year of birth and federation."""
    namesakes = index.by_name(player.name, MOST_NAMESAKES)
    fitting = [
        each
        for each in namesakes
        if player.key.likeness(PlayerKey(each.name)) >= Likeness.TURNED
        and (None in (player.born, each.born) or player.born == each.born)
    ]
    if len(fitting) > 1:
        fitting = [each for each in fitting if each.federation == player.federation]
    return fitting[0] if len(fitting) == 1 and len(namesakes) < MOST_NAMESAKES else None


def _as_listed(player: Player, listed: ListEntry | None) -> Player:
    if listed is None:
        return player
    entry = listed.player
    player = replace(player, born=entry.born or player.born, fide_id=entry.id)
    player = replace(player, sex=player.sex or entry.sex)
    return replace(player, rating=listed.rating, k=None, listed_k=listed.k)


def _with_opponent_rating(game: Game, players: Sequence[Player]) -> Game:
    index = game.opponent_index
    return game if index is None else replace(game, opponent=players[index].rating)
