"""Which settings a ladder runs under, and who starts from what."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from elocuente.core import fields
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import quoted
from elocuente.formats.files.sources import Source, source_name
from elocuente.formats.ladder_settings.reader import SettingsSource, read_settings, setting_readers
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.formats.typed.values import parse_k, parse_rating
from elocuente.inputs.selection import Selection
from elocuente.ladders.record import Record
from elocuente.ladders.replay import Replay
from elocuente.questions.ladder import texts
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import DEFAULT_K, Member, Settings

_OF_THE_FIT = ("prior", "anchor", "white_advantage")


def split_sources(
    sources: Sequence[Source | GivenRows], settings: Sequence[SettingsSource]
) -> tuple[list[Source | GivenRows], list[SettingsSource]]:
    """The results, and the settings. A TOML file among the results can only be settings."""
    others = [each for each in sources if (source_name(each) or "").lower().endswith(".toml")]
    results = [each for each in sources if each not in others]
    if not results:
        raise texts.ladder_file_missing().at("file")
    return results, [*others, *settings]


def choose_settings(
    files: Sequence[SettingsSource],
    options: Mapping[str, object],
    date_order: str | None,
    notes: list[Note],
) -> Settings:
    """Options override the files, and a later file an earlier one."""
    settings, order = Settings(), Selection(date_order=date_order).read_options().date_order
    for file in files:
        settings = read_settings(file, settings, notes, order)
    readers = setting_readers(order)
    given: dict[str, Any] = {
        name: readers[name](value) for name, value in options.items() if value is not None
    }
    settings = replace(settings, **given)
    if "k" in given:
        settings = replace(settings, k_schedule=())
    system = LADDER_SYSTEMS[settings.system]
    stated = {"k": "k" in given, "period": "period" in given, "k_schedule": settings.k_schedule}
    defaults: dict[str, Any] = {name: getattr(Settings(), name) for name in _OF_THE_FIT}
    stated |= {
        name: name in given or getattr(settings, name) != defaults[name] for name in defaults
    }
    notes += system.unused(name for name in stated if stated[name])
    settings = replace(
        settings, **{n: each for n, each in defaults.items() if n not in system.uses}
    )
    check_scale(settings)
    return settings


def check_scale(settings: Settings) -> None:
    if LADDER_SYSTEMS[settings.system].any_scale:
        return
    parse_rating(settings.start, fields.START)
    if settings.k is not None:
        parse_k(settings.k)
    for each in settings.players:
        try:
            parse_rating(settings.start if each.status.rating is None else each.status.rating)
            parse_k(each.status.k or DEFAULT_K)
        except InputError:
            raise texts.listed_not_fide(name=quoted(each.name)).at("settings") from None


def completed_by(record: Record, settings: Settings, anchors: Mapping[int, float]) -> Settings:
    """What the settings leave open, the results may say. Anchors take their players' own names."""
    anchor = tuple((record.names[player], rating) for player, rating in anchors.items())
    only_rate = next(iter(record.rates)) if len(record.rates) == 1 else None
    edge = record.colours if settings.white_edge is None else settings.white_edge
    return replace(settings, rate=settings.rate or only_rate, white_edge=edge, anchor=anchor)


def members_of(record: Record, notes: list[Note], *, file_ratings: bool) -> list[Member]:
    """One for each of the record's names. The settings' rating comes before the results'."""
    members = [*record.listed.values(), *map(Member.of, record.names[len(record.listed) :])]
    shown = {p: r for p, (_, r) in record.file_ratings.items() if members[p].status.rating is None}
    for player, born in record.born.items():
        person = members[player].person
        members[player] = members[player]._replace(person=person._replace(born=person.born or born))
    if file_ratings:
        for player, ks in record.file_ks.items():
            members[player] = members[player]._replace(file_ks=tuple(sorted(ks.items())))
        for player, rating in shown.items():
            status = members[player].status._replace(rating=rating)
            members[player] = members[player]._replace(status=status)
        notes.append(texts.ladder_file_ratings_used(count=len(shown)))
    elif shown:
        notes.append(texts.ladder_file_ratings_unused())
    return members


def method_steps(replay: Replay) -> Iterator[Note]:
    settings = replay.settings
    rated = any(each.status.rating is not None for each in replay.members)
    yield (texts.ladder_start_given if rated else texts.ladder_start)(start=settings.start)
    if replay.system.in_order:
        yield texts.ladder_in_date_order() if replay.dated else texts.ladder_in_file_order()
    yield from replay.system.ladder_steps(settings)
    if replay.lineups:
        yield texts.ladder_team_mean()
    own = sum(each.status.k is not None for each in settings.players)
    if own and "k" in replay.system.uses:
        yield texts.ladder_own_ks(count=own)
