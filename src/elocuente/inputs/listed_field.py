"""A tournament with its ratings and K taken from the player index."""

from collections.abc import Sequence
from dataclasses import replace

from elocuente.core.games import Game
from elocuente.core.people import Likeness, PlayerKey
from elocuente.core.reasons import Note
from elocuente.core.text import name_list
from elocuente.core.tournaments import Player, Tournament
from elocuente.inputs import texts
from elocuente.inputs.look_up import MOST_NAMESAKES, Listed, list_notes, listed_at, month_notes
from elocuente.inputs.rules import Rules
from elocuente.players.index import Index, ListedPlayer, open_index
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN


def with_listed_ratings(
    tournament: Tournament, doubts: Sequence[Note], rules: Rules
) -> tuple[Tournament, tuple[str | None, ...]]:
    """With the months of the lists used. Players who are not found stay as in the file."""
    with open_index() as index:
        notes = list_notes(index, rules.rate)
        entries = {
            place: listed_at(entry, rules.rate, index)
            for place, player in enumerate(tournament.players)
            if (entry := listed_by_id(player, index) or listed_by_name(player, index))
        }
    players = [_as_listed(each, entries.get(i)) for i, each in enumerate(tournament.players)]
    changed = sum(a.rating != b.rating for a, b in zip(players, tournament.players, strict=True))
    notes.append(texts.report_from_list(found=len(entries), total=len(players), changed=changed))
    months = tuple(dict.fromkeys(each.month for each in entries.values()))
    notes += month_notes(months, [rules])

    groups = {
        (texts.report_not_listed, None): [i for i in range(len(players)) if i not in entries],
        (texts.report_by_name, None): [
            i for i, each in entries.items() if each.player.id != tournament.players[i].fide_id
        ],
        (texts.report_stands_in, STANDARD_RATING_STANDS_IN): [
            i for i, each in entries.items() if each.rate is not rules.rate
        ],
    }
    for (reason, article), places in groups.items():
        if places:
            names = name_list(players[place].name for place in places)
            notes.append(reason(count=len(places), names=names).citing(article))

    # Doubts about the file's ratings stand as long as one of those ratings is in use.
    in_use = not entries or any(p.rating for i, p in enumerate(players) if i not in entries)
    kept = (*tournament.notes, *(doubts if in_use else ()))
    rerated = tuple(replace(p, games=tuple(_against(g, players) for g in p.games)) for p in players)
    return replace(tournament, players=rerated, notes=(*kept, *notes)), months


def listed_by_id(player: Player, index: Index) -> ListedPlayer | None:
    """A file's id may be a national one, which in FIDE's list is somebody else's."""
    entry = index.by_id(player.fide_id) if player.fide_id else None
    fits = entry and player.key.may_be(PlayerKey(entry.name), Likeness.SHARED_WORD)
    return entry if fits else None


def listed_by_name(player: Player, index: Index) -> ListedPlayer | None:
    found = index.by_name(player.name, MOST_NAMESAKES)
    same = [
        each
        for each in found
        if player.key.likeness(PlayerKey(each.name)) >= Likeness.TURNED
        and (None in (player.born, each.born) or player.born == each.born)
    ]
    if len(same) > 1:
        same = [each for each in same if each.federation == player.federation]
    return same[0] if len(same) == 1 and len(found) < MOST_NAMESAKES else None


def _as_listed(player: Player, listed: Listed | None) -> Player:
    if listed is None:
        return player
    entry = listed.player
    player = replace(player, born=entry.born or player.born, fide_id=entry.id)
    player = replace(player, sex=player.sex or entry.sex)
    return replace(player, rating=listed.rating, k=None, listed_k=listed.k)


def _against(game: Game, players: Sequence[Player]) -> Game:
    index = game.opponent_index
    return game if index is None else replace(game, opponent=players[index].rating)
