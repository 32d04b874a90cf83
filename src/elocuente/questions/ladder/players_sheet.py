"""A sheet of the ladder's players with their likely aliases, to confirm and give as settings."""

from collections.abc import Iterator
from typing import NamedTuple

from elocuente.core.reasons import N_
from elocuente.core.text import folded
from elocuente.formats.sheets.people import split_aliases
from elocuente.questions.ladder.result import LadderResult
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.sheets import Sheet, SheetValue
from elocuente.systems.settings import Member

# A column is written for each of these that someone has. The reader knows the same headers.
_FACTS = {
    "games": N_("Games"),
    "k": "K",
    "born": N_("Year of birth"),
    "peak": N_("Highest rating"),
    "deviation": N_("Deviation"),
    "volatility": N_("Volatility"),
}


class MemberRow(NamedTuple):
    member: Member  # as the settings have them, if they do
    game_count: int
    likely: list[str]  # the names that are probably theirs
    fitting: tuple[str, ...]  # those whose alias their own name may be


def can_be_alias(name: str) -> bool:
    """A sheet would take `Bodo/Glimt` for two."""
    return split_aliases(name) == (name,)


def member_rows(result: LadderResult) -> list[MemberRow]:
    """Everyone in the settings or the standings, by name."""
    counts = {each.name: each.game_count for each in result.players}
    listed = {each.name: each for each in result._replay.settings.players}
    fitting = {each.alias: each.names for each in result.likely_aliases}
    likely: dict[str, list[str]] = {}
    for alias, (name, *others) in fitting.items():
        if not others and can_be_alias(alias):
            likely.setdefault(name, []).append(alias)
    return [
        MemberRow(
            listed.get(name, Member.of(name)),
            counts.get(name, 0),
            likely.get(name, []),
            fitting.get(name, ()),
        )
        for name in sorted({*counts, *listed}, key=lambda name: (folded(name), name))
    ]


def _sheets(result: LadderResult, say: Words) -> list[Sheet]:
    everyone = member_rows(result)
    facts = [f for f in _FACTS if any(f in each.member.facts for each in everyone)]
    columns = [say("Name"), say("Starting rating"), say("Other names")]
    columns += [*(say(_FACTS[fact]) for fact in facts), say("To check")]
    return [Sheet(say("Players"), columns, list(_rows(everyone, facts, say)))]


def _rows(everyone: list[MemberRow], facts: list[str], say: Words) -> Iterator[list[SheetValue]]:
    taken = {alias for each in everyone for alias in each.likely}
    for member, _, likely, fitting in everyone:
        if member.name in taken:
            continue
        remark = None
        if likely:
            remark = say("Guessed: {names}. Delete any that is someone else.", names=tuple(likely))
        elif fitting:
            remark = say("May be {names:or}. If so, move this name there.", names=fitting)
        aliases = " / ".join([*member.person.aliases, *likely]) or None
        yield [member.name, member.status.rating, aliases, *map(member.facts.get, facts), remark]


PLAYERS_SHEET = Exports(
    help=N_("Save the players and their likely aliases, to check and give as --settings."),
    sheets=_sheets,
    known_sheets=lambda say: (),  # The organiser writes in it, so it is never ours to replace.
)
