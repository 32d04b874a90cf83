"""The settings that a ladder runs under, and each player's starting facts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from elocuente.core import fields
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import quoted
from elocuente.formats.files.sources import source_name
from elocuente.formats.ladder_settings.reader import (
    SettingsSource,
    overridden,
    read_settings,
    setting_readers,
)
from elocuente.formats.typed.values import parse_k, parse_rating
from elocuente.inputs.selection import Selection
from elocuente.ladders.loading import Results
from elocuente.ladders.record import LadderRecord
from elocuente.ladders.replay import Replay
from elocuente.questions.ladder import texts
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import DEFAULT_K, Member, Settings

_OF_THE_FIT = ("prior", "anchor", "white_advantage")


def split_sources(
    sources: Sequence[Results], settings: Sequence[SettingsSource]
) -> tuple[list[Results], list[SettingsSource]]:
    """Return the results and the settings. A TOML file among the results counts as settings."""
    toml_files: list[Any] = [e for e in sources if (source_name(e) or "").lower().endswith(".toml")]
    results = [each for each in sources if each not in toml_files]
    if not results:
        raise texts.ladder_file_missing().at("file")
    return results, [*toml_files, *settings]


class GivenSettings:
    """The settings in files and options. Options override files, and a later file an earlier."""

    def __init__(self, files: Sequence[SettingsSource], options: Mapping[str, Any]) -> None:
        order = Selection(date_order=options.get("date_order")).read_options().date_order
        self._notes: list[Note] = []
        self.files = [read_settings(file, self._notes, order) for file in files]
        self.options: dict[str, Any] = {
            name: read(value)
            for name, read in setting_readers(order).items()
            if (value := options.get(name)) is not None and value is not False
            if name != "anchor" or value
        }

    def over(self, base: Settings) -> Settings:
        """Return `base` with these settings laid over it, less the fit's under any other system."""
        settings = self._stated_over(base)
        uses = LADDER_SYSTEMS[settings.system].uses
        unused = {name: getattr(Settings(), name) for name in _OF_THE_FIT if name not in uses}
        check_scale(settings := replace(settings, **unused))
        return settings

    def notes(self, chosen: Settings) -> list[Note]:
        """Return the notes from reading the files, and on settings that the system ignores."""
        combined, given = self._stated_over(Settings()), self.options
        stated: list[str] = [name for name in ("k", "period") if name in given]
        stated += ["k_schedule"] * bool(chosen.k_schedule)
        stated += (
            n for n in _OF_THE_FIT if n in given or getattr(combined, n) != getattr(Settings(), n)
        )
        return [*self._notes, *LADDER_SYSTEMS[chosen.system].unused(stated)]

    def _stated_over(self, base: Settings) -> Settings:
        try:
            settings = reduce(overridden, self.files, base)
        except InputError as error:
            raise error.at("settings") from None
        settings = replace(settings, **self.options)
        return replace(settings, k_schedule=()) if "k" in self.options else settings


def check_scale(settings: Settings) -> None:
    """Refuse ratings and Ks that are off FIDE's scale, unless the system takes any scale."""
    if LADDER_SYSTEMS[settings.system].any_scale:
        return
    parse_rating(settings.start, fields.START)
    if settings.k is not None:
        parse_k(settings.k)
    for member in settings.players:
        try:
            parse_rating(settings.start if member.status.rating is None else member.status.rating)
            parse_k(member.status.k or DEFAULT_K)
        except InputError:
            raise texts.listed_not_fide(name=quoted(member.name)).at("settings") from None


def complete_settings(record: LadderRecord, anchors: Mapping[int, float]) -> Settings:
    """Return the settings with their gaps filled from the results, and anchors by full name."""
    settings = record.settings
    anchor = tuple((record.names[player], rating) for player, rating in anchors.items())
    only_rate = next(iter(record.rates)) if len(record.rates) == 1 else None
    edge = record.colours if settings.white_edge is None else settings.white_edge
    return replace(settings, rate=settings.rate or only_rate, white_edge=edge, anchor=anchor)


def members_of(record: LadderRecord, notes: list[Note], *, file_ratings: bool) -> list[Member]:
    """Return a member for each name. A rating in the settings overrides one in the results."""
    members = [*record.listed.values(), *map(Member.of, record.names[len(record.listed) :])]
    result_ratings = {
        p: r for p, (_, r) in record.file_ratings.items() if members[p].status.rating is None
    }
    for player, born in record.born.items():
        person = members[player].person
        members[player] = members[player]._replace(person=person._replace(born=person.born or born))
    if file_ratings:
        for player, ks in record.file_ks.items():
            members[player] = members[player]._replace(file_ks=tuple(sorted(ks.items())))
        for player, rating in result_ratings.items():
            status = members[player].status._replace(rating=rating)
            members[player] = members[player]._replace(status=status)
        notes.append(texts.ladder_file_ratings_used(count=len(result_ratings)))
    elif result_ratings:
        notes.append(texts.ladder_file_ratings_unused())
    return members


def method_steps(replay: Replay) -> Iterator[Note]:
    settings = replay.settings
    has_ratings = any(each.status.rating is not None for each in replay.members)
    yield (texts.ladder_start_given if has_ratings else texts.ladder_start)(start=settings.start)
    if replay.system.in_order:
        yield texts.ladder_in_date_order() if replay.dated else texts.ladder_in_file_order()
    yield from replay.system.ladder_steps(settings)
    if replay.lineups.has_teams:
        yield texts.ladder_team_mean()
    if replay.lineups.has_placings:
        yield texts.ladder_by_pairs()
    with_own_k = sum(each.status.k is not None for each in settings.players)
    if with_own_k and "k" in replay.system.uses:
        yield texts.ladder_own_ks(count=with_own_k)
