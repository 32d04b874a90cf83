"""The exemption for a Swiss with many foreign players (1.4.3d)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elocuente.core.games import Game, Kind, Score
from elocuente.core.tournaments import Player
from elocuente.systems.fide.norms.attempt import agreed
from elocuente.systems.fide.norms.federations import BEHIND_FIDE_FLAG, FIDE_FLAG, NO_FEDERATION
from elocuente.systems.fide.norms.field import numbered
from elocuente.systems.fide.norms.requirements import WIM


class ForeignField(NamedTuple):
    """The rated players from outside the host federation."""

    players: int
    federations: int
    masters: int


LEAST = ForeignField(players=20, federations=3, masters=10)


def is_big_swiss(players: Sequence[Player], host: str | None, paired: int) -> bool | None:
    """Over the rounds paired so far. None if it turns on the host, or on a missing fact."""
    hosts = [host] if host else [None, *{player.federation for player in players}]
    rounds = list(_rounds(players, paired, hopeful=False))
    sure = all(_is_big(each.without(one)) for each in rounds for one in hosts)
    hopes = _rounds(players, paired, hopeful=True)
    return agreed(sure, sure or all(_is_big(each.without(host)) for each in hopes))


def foreign_field(players: Sequence[Player], host: str, paired: int) -> ForeignField:
    """The least that the file shows in any round."""
    counts = [each.without(host) for each in _rounds(players, paired, hopeful=False)]
    return ForeignField(*map(min, zip(*counts, strict=True))) if counts else ForeignField(0, 0, 0)


class _Presence(NamedTuple):
    """One round's players, by federation."""

    everyone: Counter[str | None]
    masters: Counter[str | None]

    def without(self, host: str | None) -> ForeignField:
        foreign = {each: n for each, n in self.everyone.items() if host is None or each != host}
        # Each player of unknown federation might bring another, and so might two under FID.
        hidden = sum(each not in self.everyone and each != host for each in BEHIND_FIDE_FLAG)
        unseen = foreign.get(None, 0) + min(foreign.get(FIDE_FLAG, 0), hidden)
        federations = len(foreign.keys() - {None, FIDE_FLAG}) + unseen
        masters = sum(self.masters[each] for each in foreign)
        return ForeignField(sum(foreign.values()), federations, masters)


def _rounds(players: Sequence[Player], paired: int, *, hopeful: bool) -> Iterator[_Presence]:
    """A hopeful reading takes in whatever the file does not show, and the players under FID, who
    are foreign if they were Russian or Belarusian.
    """
    all_rated = hopeful and not any(player.rating for player in players)
    all_masters = hopeful and not any(player.title for player in players)
    left_out = (NO_FEDERATION,) if hopeful else (NO_FEDERATION, FIDE_FLAG, None)
    regulars = []
    for player in players:
        if (player.rating or all_rated) and player.federation not in left_out:
            shown = {number: _takes_part(game) for number, game in numbered(player.games)}
            rounds = {n for n in range(1, paired + 1) if shown.get(n, hopeful and bool(shown))}
            if len(rounds) >= paired - 1:
                regulars.append((player, rounds))
    for number in range(1, paired + 1):
        present = [player for player, rounds in regulars if number in rounds]
        masters = (p for p in present if all_masters or p.title in WIM.required)
        yield _Presence(*(Counter(p.federation for p in some) for some in (present, masters)))


def _takes_part(game: Game) -> bool:
    if game.kind is Kind.FORFEIT:
        return game.score is Score.WIN
    return game.kind is not Kind.BYE


def _is_big(found: ForeignField) -> bool:
    return all(count >= least for count, least in zip(found, LEAST, strict=True))
