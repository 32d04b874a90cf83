"""Which of a ladder's names are probably one person's. Only the organiser can confirm it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from elocuente.ladders.record import Record
from elocuente.ladders.scans import Scans, Tally
from elocuente.ladders.spellings import differ_in_gender, fullness, look_alikes, shortenings

MOST_SHORTENED = 5000  # players. Among more, `Ana` could be anyone.


@dataclass(frozen=True, slots=True)
class LikelyAlias:
    alias: str
    names: tuple[str, ...]  # of the player whose it may be; several, if it fits them alike


class Resemblances(NamedTuple):
    """Pairs of players who are not known to be two people."""

    spelt_alike: list[tuple[int, int]]
    shortened: list[tuple[int, int]]
    met: set[tuple[int, int]]  # among all of those, either way round


def resemblances(record: Record, scans: Scans, playing: Sequence[int]) -> Resemblances:
    names = [record.names[player] for player in playing]
    alike = look_alikes(names)
    short = shortenings(names) - alike if len(names) <= MOST_SHORTENED else set()
    kinds = [[(playing[a], playing[b]) for a, b in sorted(each)] for each in (alike, short)]
    involved = {player for pairs in kinds for pair in pairs for player in pair}
    met = scans.meetings(involved) if involved else set()
    met |= {(other, one) for one, other in met}

    def may_be_one(pair: tuple[int, int]) -> bool:
        # Two who have met, who are both in the settings or who both have an id are two.
        known = (record.listed, record.fide_ids)
        return pair not in met and not any(pair[0] in each and pair[1] in each for each in known)

    spelt_alike, shortened = ([*filter(may_be_one, pairs)] for pairs in kinds)
    return Resemblances(spelt_alike, shortened, met)


def likely_aliases(record: Record, found: Resemblances, tally: Tally) -> tuple[LikelyAlias, ...]:
    """A person goes by the name in the settings, else the fullest, else the most used."""
    alike: dict[int, list[int]] = {}
    for one, other in (*found.spelt_alike, *found.shortened):
        if not differ_in_gender(record.names[one], record.names[other]):
            alike.setdefault(one, []).append(other)
            alike.setdefault(other, []).append(one)
    names, full = record.names, {player: fullness(record.names[player]) for player in alike}

    def precedence(player: int) -> tuple[object, ...]:
        return player not in record.listed, -full[player], -tally.games(player), names[player]

    owners: dict[int, int] = {}
    members: dict[int, list[int]] = {}
    aliases = []
    for player in sorted(alike, key=precedence):
        known = [each for each in alike[player] if each in owners]
        # A listed `Ana` is `Ana Ruiz` only if there is no `Ana Gil`.
        fitting = {owners[e] for e in known if full[e] >= full[player] or len(alike[e]) == 1}
        fitting = {o for o in fitting if all((player, m) not in found.met for m in members[o])}
        if fitting:
            aliases.append(LikelyAlias(names[player], tuple(sorted(names[o] for o in fitting))))
        if len(fitting) < 2:
            owners[player] = min(fitting, default=player)
            members.setdefault(owners[player], []).append(player)
    return tuple(sorted(aliases, key=lambda each: each.alias))
