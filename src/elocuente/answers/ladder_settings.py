"""Which settings a ladder runs under, and who starts from what."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from elocuente.core import lichess
from elocuente.core.errors import InputError
from elocuente.core.games import Rate
from elocuente.core.glicko import PROVISIONAL_FROM
from elocuente.core.ladder_settings import (
    DEFAULT_K,
    FIDE,
    GLICKO2,
    LICHESS,
    LOGISTIC,
    PERIOD_SYSTEMS,
    Entrant,
    KRule,
    Settings,
)
from elocuente.core.notes import Note, note
from elocuente.core.text import quoted
from elocuente.ladders.record import Record
from elocuente.ladders.replay import Replay
from elocuente.readers.given_rows import GivenRows
from elocuente.readers.ladder_settings import SETTINGS, read_settings
from elocuente.readers.sources import Source, source_name
from elocuente.readers.values import parse_k, parse_rating

_USED_BY = {"k": (LOGISTIC, FIDE), "period": PERIOD_SYSTEMS}


def split_sources(
    sources: Sequence[Source | GivenRows], settings: Sequence[Source | GivenRows]
) -> tuple[list[Source | GivenRows], list[Source]]:
    """The results, and the settings. A TOML file among the results can only be settings."""
    others = [each for each in sources if (source_name(each) or "").lower().endswith(".toml")]
    results = [each for each in sources if each not in others]
    if not results:
        raise InputError("ladder_file_missing", field="file")
    return results, [each for each in (*others, *settings) if not isinstance(each, GivenRows)]


def choose_settings(
    files: Sequence[Source], options: Mapping[str, object], notes: list[Note]
) -> Settings:
    """Options override the files, and a later file an earlier one."""
    settings = Settings()
    for file in files:
        settings = read_settings(file, settings, notes)
    given: dict[str, Any] = {
        name: SETTINGS[name](value) for name, value in options.items() if value is not None
    }
    settings = replace(settings, **given)
    if "k" in given:
        settings = replace(settings, k_schedule=())
    unused = [name for name in _USED_BY if name in given and settings.system not in _USED_BY[name]]
    if settings.k_schedule and settings.system != LOGISTIC:
        unused.append("k_schedule")
    if unused:
        notes.append(note("options_unused", system=settings.system, names=tuple(unused)))
    if settings.system == FIDE:
        _check_whole(settings)
    return settings


def _check_whole(settings: Settings) -> None:
    parse_rating(settings.start, "start")
    if settings.k is not None:
        parse_k(settings.k)
    for each in settings.players:
        try:
            parse_rating(settings.start if each.rating is None else each.rating)
            parse_k(each.k or DEFAULT_K)
        except InputError:
            raise InputError("listed_not_fide", field="settings", name=quoted(each.name)) from None


def completed_by(record: Record, settings: Settings) -> Settings:
    """What the settings leave open, the results may say."""
    only_rate = next(iter(record.rates)) if len(record.rates) == 1 else None
    edge = record.colours if settings.white_edge is None else settings.white_edge
    return replace(settings, rate=settings.rate or only_rate, white_edge=edge)


def entrants_of(record: Record, notes: list[Note], *, file_ratings: bool) -> list[Entrant]:
    """One for each of the record's names. The settings' rating comes before the results'."""
    entrants = [*record.listed.values(), *map(Entrant, record.names[len(record.listed) :])]
    shown = {p: r for p, (_, r) in record.file_ratings.items() if entrants[p].rating is None}
    for player, born in record.born.items():
        entrants[player] = entrants[player]._replace(born=entrants[player].born or born)
    if file_ratings:
        for player, ks in record.file_ks.items():
            entrants[player] = entrants[player]._replace(file_ks=tuple(sorted(ks.items())))
        for player, rating in shown.items():
            entrants[player] = entrants[player]._replace(rating=rating)
        notes.append(note("ladder_file_ratings_used", count=len(shown)))
    elif shown:
        notes.append(note("ladder_file_ratings_unused"))
    return entrants


def method_steps(replay: Replay) -> Iterator[Note]:
    settings = replay.settings
    rated = any(each.rating is not None for each in replay.entrants)
    yield note("ladder_start_given" if rated else "ladder_start", start=settings.start)
    yield note("ladder_in_date_order" if replay.dated else "ladder_in_file_order")
    period = note(f"ladder_period_{settings.period}")
    if settings.system == GLICKO2:
        yield note("ladder_glicko2", period=period, tau=settings.tau)
    elif settings.system == LICHESS:
        yield note("ladder_lichess")
        if settings.white_edge:
            yield note("ladder_white_edge", edge=lichess.WHITE_EDGE)
        if settings.speed:
            yield note("ladder_gain_factor", factor=lichess.GAIN_FACTORS[settings.speed])
    elif settings.system == FIDE:
        yield note("ladder_fide", period=period, rate=settings.rate or Rate.STANDARD)
        yield note("ladder_one_k", k=settings.k) if settings.k else note("ladder_fide_k")
    else:
        yield note("ladder_logistic")
        yield from map(_rule_step, settings.k_schedule)
        code = "ladder_other_k" if settings.k_schedule else "ladder_one_k"
        yield note(code, k=settings.k or DEFAULT_K)
    if settings.system in (GLICKO2, LICHESS):
        yield note("ladder_deviation", limit=PROVISIONAL_FROM)
    elif own := sum(each.k is not None for each in settings.players):
        yield note("ladder_own_ks", count=own)


def _rule_step(rule: KRule) -> Note:
    conditions = (
        note("ladder_games_under", limit=rule.games_under),
        note("ladder_rating_from", limit=rule.rating_from),
        note("ladder_rating_under", limit=rule.rating_under),
    )
    stated = tuple(each for each in conditions if each.values["limit"] is not None)
    return note("ladder_k_rule" if stated else "ladder_other_k", k=rule.k, conditions=stated)
