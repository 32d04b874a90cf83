"""A ladder's settings file, in TOML. docs/ladders.md describes each version of the format."""

import datetime
import io
import re
import tomllib
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from elocuente.core import fields
from elocuente.core.games import MOST_CAREER_GAMES
from elocuente.core.matches import NUMBERS
from elocuente.core.reasons import Field, InputError, Note, located
from elocuente.core.text import as_written, folded, quoted
from elocuente.formats.files import texts as file_texts
from elocuente.formats.files.decoding import MOST_LINES, text_blocks
from elocuente.formats.files.sources import Source, opened, read_all
from elocuente.formats.ladder_settings import players_sheet, texts
from elocuente.formats.sheets.cells import GivenRows, as_cell, is_empty
from elocuente.formats.sheets.people import split_aliases
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.typed.dates import looks_like_date, parse_date
from elocuente.formats.typed.strengths import parse_figure
from elocuente.formats.typed.values import (
    Number,
    decimal_number,
    parse_any_k,
    parse_any_rating,
    parse_choice,
    parse_rate,
    whole_number,
)
from elocuente.systems.fit.model import WIDEST_ADVANTAGE
from elocuente.systems.glicko.lichess import GAIN_FACTORS
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import FITTED, PERIODS, KRule, Member, Settings, TimeAgo

Readers = Mapping[str, Callable[[Any], object]]

VERSION = 3  # Each version only adds keys, so all are read alike.
MOST_RULES = 50
_MOST_LINES_SEARCHED, _LONGEST_VALUE = 5000, 20

SettingsSource = Source | GivenRows | Mapping[str, Any]
Stated = Mapping[str, Any]  # some of the settings, by name
_KeyPath = tuple[str | int, ...]

_TOML = re.compile(r"(?!sep=)\[|(?!sep=)[\w\"' .-]+=")
_RULE: Readers = {
    "k": parse_any_k,
    "games_under": lambda value: whole_number(value, fields.GAMES_PLAYED, 1, MOST_CAREER_GAMES),
    "rating_from": lambda value: parse_any_rating(value, fields.SCHEDULE_RATING),
    "rating_under": lambda value: parse_any_rating(value, fields.SCHEDULE_RATING),
}
# "Ana=1800; Bo=1600", a list of such texts, or {"Ana": 1800}.
Anchors = str | Sequence[str] | Mapping[str, Number]

_UNITS = {
    **dict.fromkeys(("d", "day", "days", "dia", "dias"), TimeAgo(days=1)),
    **dict.fromkeys(("w", "week", "weeks", "semana", "semanas"), TimeAgo(days=7)),
    **dict.fromkeys(("m", "month", "months", "mes", "meses"), TimeAgo(months=1)),
    **dict.fromkeys(("y", "year", "years", "ano", "anos"), TimeAgo(months=12)),
}
_LEAST_PRIOR, _MOST_PRIOR = 0.001, 1000
_LONGEST_SIGN = 5


def read_settings(
    source: SettingsSource, notes: list[Note], date_order: str | None = None
) -> Stated:
    """Read a settings file or a players sheet. The content tells which of the two it is."""
    readers = setting_readers(date_order)
    try:
        if isinstance(source, Mapping):
            return _SettingsReader().read(_as_content(source, readers), readers)
        if isinstance(source, GivenRows):
            return {"players": players_sheet.read_players_sheet(source, notes)}
        with opened(source) as file:
            data = read_all(file)
            text = _as_toml(data, notes)
            if text is None:
                return {"players": players_sheet.read_players_sheet(data, notes)}
            return _SettingsReader(text).read(_parsed(text), readers)
    except InputError as error:
        # The text still names the value at fault, but the field to mend is the settings.
        error.field = "settings"
        raise


def overridden(base: Settings, stated: Stated) -> Settings:
    """Return `base` overridden by the stated settings. A player in both keeps all their aliases."""
    players = players_sheet.merged(base.players, stated.get("players", ()))
    return replace(base, **{**stated, "players": players})


def _as_toml(data: bytes, notes: list[Note]) -> str | None:
    encoding_notes: list[Note] = []
    try:
        text = "".join(text_blocks(io.BytesIO(data), on_encoding=encoding_notes.append))
    except InputError:
        return None  # a workbook, perhaps
    lines = (line.strip() for line in text.split("\n"))
    first = next((line for line in lines if line and not line.startswith("#")), "[")
    if not _TOML.match(first):
        return None
    notes += encoding_notes
    return text


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        shown = quoted(text.split("\n")[line - 1])
        raise texts.settings_not_toml(text=shown).at(line=line) from None


def _as_content(mapping: Mapping[str, Any], readers: Readers) -> dict[str, Any]:
    """Return a mapping as a settings file's content. It may lack a version, or be only players."""
    if len(mapping) > MOST_LINES:
        raise file_texts.too_many_lines(limit=MOST_LINES)
    keys = {*readers, "version", "k_schedule", "players"}
    is_whole = not keys.isdisjoint(as_cell(key).lower() for key in mapping)
    return {"version": VERSION, **_without_empty(mapping if is_whole else {"players": mapping})}


def _without_empty(value: Any) -> Any:
    """Convert Python's containers to TOML's, which have no None and only text as keys."""
    if isinstance(value, Mapping):
        return {as_cell(key): _without_empty(v) for key, v in value.items() if not is_empty(v)}
    return [*map(_without_empty, value)] if isinstance(value, list | tuple) else value


class _SettingsReader:
    """A reader of parsed settings. Given the file's text, it adds line numbers to errors."""

    def __init__(self, text: str = "") -> None:
        self.text = text

    def read(self, content: dict[str, Any], readers: Readers) -> Stated:
        version = content.pop("version", None)
        if type(version) is not int or version < 1:
            raise texts.settings_without_version(version=VERSION)
        if version > VERSION:
            raise texts.settings_too_new(version=version, known=VERSION)
        tables = {"k_schedule": self._schedule, "players": self._players}
        values = self.table(content, {**readers, **tables})
        values["players"] = players_sheet.merged((), values.get("players", ()))
        return values

    def _schedule(self, rules: object) -> tuple[KRule, ...]:
        if not isinstance(rules, list) or not all(isinstance(r, dict) and "k" in r for r in rules):
            raise texts.settings_bad_schedule()
        if len(rules) > MOST_RULES:
            raise texts.settings_long_schedule(limit=MOST_RULES)
        return tuple(
            KRule(**self.table(rule, _RULE, ("k_schedule", n))) for n, rule in enumerate(rules)
        )

    def _players(self, players: object) -> tuple[Member, ...]:
        if not isinstance(players, dict):
            raise texts.settings_bad_players()
        readers = {**players_sheet.FACTS, "aliases": _aliases}
        return tuple(
            Member.of(parse_name(name), **self.table(_facts(facts), readers, ("players", name)))
            for name, facts in players.items()
        )

    def table(
        self, table: Mapping[str, object], readers: Readers, under: _KeyPath = ()
    ) -> dict[str, Any]:
        values = {}
        for key, value in table.items():
            try:
                if key not in readers:
                    raise texts.settings_unknown_key(key=quoted(key), keys=tuple(readers))
                values[key] = readers[key](value)
            except InputError:
                with located(line=self._line((*under, key))):
                    raise
        return values

    def _line(self, path: _KeyPath) -> int | None:
        """Find a key's line as the shortest start of the text that holds it: tomllib keeps none."""
        lines = self.text.split("\n")
        if not self.text or len(lines) > _MOST_LINES_SEARCHED:
            return None

        def holds(count: int) -> bool:
            for end in range(count, count + _LONGEST_VALUE):
                with suppress(tomllib.TOMLDecodeError):  # cut in the middle of a value
                    return _has_path(tomllib.loads("\n".join(lines[:end])), path)
            return True

        return bisect_left(range(len(lines)), True, key=holds)


def parse_k_rule(text: str) -> KRule:
    """Read a rule of a K schedule from a cell, such as `k=40 games_under=10`."""
    pairs = dict(each.partition("=")[::2] for each in re.sub(" ?= ?", "=", folded(text)).split())
    if "k" not in pairs or not pairs.keys() <= _RULE.keys():
        raise texts.not_a_k_rule(quoted(text), tuple(_RULE)[1:])
    return KRule(**_SettingsReader().table(pairs, _RULE))


def _has_path(content: Any, path: _KeyPath) -> bool:
    for key in path:
        if not isinstance(content, dict | list):
            break  # a rating in place of a player's table
        try:
            content = content[key]  # type: ignore[index]
        except (LookupError, TypeError):
            return False
    return True


def _facts(facts: object) -> Mapping[str, object]:
    return facts if isinstance(facts, dict) else {"rating": facts}


def _aliases(value: object) -> tuple[str, ...]:
    if isinstance(value, list):
        return tuple(parse_name(str(each)) for each in value)
    return split_aliases(as_written(value))


def setting_readers(date_order: str | None = None) -> Readers:
    """Return a reader for each single-valued setting, and for the option of the same name."""
    return {
        "title": lambda value: " ".join(as_written(value).split()) or None,
        "system": lambda value: parse_choice(value, fields.SYSTEM, LADDER_SYSTEMS),
        "start": lambda value: parse_any_rating(value, fields.START),
        "k": parse_any_k,
        "period": lambda value: parse_choice(value, fields.PERIOD, PERIODS),
        "rate": lambda value: parse_rate(as_written(value)),
        "tau": lambda value: parse_figure(value, fields.TAU),
        "speed": lambda value: parse_choice(value, fields.SPEED, GAIN_FACTORS),
        "white_edge": partial(_switch, field=fields.WHITE_EDGE),
        "teams": partial(_switch, field=fields.TEAMS),
        "split_at": _sign,
        "numbers": lambda value: parse_choice(value, fields.MEANING_OF_NUMBERS, NUMBERS),
        "min_games": lambda value: whole_number(value, fields.MIN_GAMES, 0, MOST_CAREER_GAMES),
        "active_since": partial(_day_or_ago, order=date_order, field="active_since"),
        "since": partial(_day_or_ago, order=date_order, field="since"),
        "starting": partial(parse_date, order=date_order, field="starting"),
        "prior": _prior,
        "anchor": _anchors,
        "white_advantage": _advantage,
    }


def _switch(value: str, field: Field) -> bool:
    return parse_choice(value, field, ("true", "false")) == "true"


def _sign(value: object) -> str:
    sign = as_written(value).strip()
    if not 0 < len(sign) <= _LONGEST_SIGN:
        raise texts.not_a_sign(value=quoted(value)).at("split_at")
    return sign


def _day_or_ago(
    value: str | datetime.date, order: str | None, field: str
) -> datetime.date | TimeAgo:
    counted = re.fullmatch(r"(?:hace )?(\d{1,4}) ?([a-z]+)(?: ago)?", folded(value))
    if counted and (unit := _UNITS.get(counted[2])):
        return TimeAgo(int(counted[1]) * unit.days, int(counted[1]) * unit.months)
    try:
        return parse_date(value, order, field)
    except InputError:
        if looks_like_date(as_written(value)):
            raise
        raise texts.not_a_day_or_span(value=quoted(value)).at(field) from None


def _prior(value: Number) -> float:
    number = decimal_number(value)
    if number is None or (number and not _LEAST_PRIOR <= float(number) <= _MOST_PRIOR):
        raise texts.not_a_prior(quoted(value), _LEAST_PRIOR, _MOST_PRIOR).at("prior")
    return int(number) if number == int(number) else float(number)


def _advantage(value: Number) -> float | str | None:
    word, number = folded(value), decimal_number(value)
    if word in (FITTED, "true", "false"):
        return None if word == "false" else FITTED
    if number is None or abs(number) > WIDEST_ADVANTAGE:
        raise texts.not_an_advantage(quoted(value), WIDEST_ADVANTAGE).at("white_advantage")
    return float(number)


def _anchors(value: object) -> tuple[tuple[str, float], ...]:
    if isinstance(value, Mapping):
        pairs = [(as_written(name), rating) for name, rating in value.items()]
    else:
        written = map(as_written, value if isinstance(value, list | tuple) else [value])
        parts = (part for each in written for part in each.split(";") if part.strip())
        pairs = [part.rpartition("=")[::2] for part in parts]
    for name, rating in pairs:
        if not name.strip():
            raise texts.not_an_anchor(value=quoted(rating)).at("anchor")
    return tuple((parse_name(n), parse_any_rating(rating, fields.ANCHOR)) for n, rating in pairs)
