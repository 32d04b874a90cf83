"""The part of a file that the user means: a player, an event or a rate of play."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from elocuente.core import fields
from elocuente.core.games import Event, Rate
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import as_written, folded, name_list, quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.files.decoding import parse_encoding
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.typed.dates import DATE_ORDERS
from elocuente.formats.typed.values import parse_choice, parse_rate
from elocuente.inputs import texts
from elocuente.inputs.rules import Day, Rules, choose_rules
from elocuente.systems.system import System

FIDES, NATIONAL = "fide", "national"

# "date,white,black,result" or "Casa=white", as one text or a list; or {"Casa": "white"}.
Columns = str | Sequence[str | None] | Mapping[str, str | None]
Only = str | Sequence[str] | Mapping[str, object]  # "game=chess", or {"game": "chess"}

_Named = TypeVar("_Named", Event, Tournament)


class Selection(NamedTuple):
    """The options that pick a part of a file and say how to read it, as they were typed."""

    player: str | None = None
    event: str | None = None
    date: Day | None = None
    rate: str | None = None
    columns: Columns | None = None
    sheet: str | None = None
    only: Only | None = None
    encoding: str | None = None
    date_order: str | None = None
    ratings: str | None = None
    system_approved: bool = False  # FIDE approved the event's Scheveningen or Schiller system.
    any_scale: bool = False  # The file's ratings need not be FIDE's.
    own_system: bool = False  # A file of another federation's ratings is rated by its rules.

    def under(self, named: System | None) -> "Selection":
        """Adapt to the system that the user named or, with none, to the file's own system."""
        return self._replace(any_scale=bool(named and named.any_scale), own_system=not named)

    def read_options(self) -> ReadOptions:
        order = self.date_order and parse_choice(self.date_order, fields.DATE_ORDER, DATE_ORDERS)
        kind = self.ratings and parse_choice(self.ratings, fields.RATINGS, (FIDES, NATIONAL))
        return ReadOptions(
            self.any_scale,
            ",".join(_as_list(self.columns)) or None,
            order,
            national=kind == NATIONAL,
            sheet=self.sheet,
            only=tuple(each for text in _as_list(self.only) for each in text.splitlines()),
            encoding=self.encoding and parse_encoding(self.encoding),
            rate=None if self.rate is None else parse_rate(self.rate),
        )

    def tournaments(self, events: Sequence[Tournament], notes: list[Note]) -> list[Tournament]:
        """Return the tournaments that are meant.

        Among several rates of play, `rate` picks one. Otherwise it corrects the file's.
        """
        kept = self.named(events)
        if self.rate is not None:
            rate, rates = parse_rate(self.rate), rates_of(kept)
            if len(rates) > 1:
                kept = [event for event in kept if (event.rate or Rate.STANDARD) is rate]
            if not kept:
                raise mixed_rates(rates)
            kept = [_at_rate(event, rate) for event in kept]
        notes += _left_out(events, kept)
        return kept

    def events(self, events: Sequence[Event], notes: list[Note]) -> list[Event]:
        """Return the events that are meant, all of one rate: each rate has its own list."""
        kept = self.named(events)
        rates = tuple(dict.fromkeys(event.rate for event in kept if event.rate))
        if len(rates) > 1:
            rate = None if self.rate is None else parse_rate(self.rate)
            if rate not in rates:
                raise mixed_rates(rates)
            kept = [event for event in kept if event.rate in (None, rate)]
        notes += _left_out(events, kept)
        return kept

    def rules(self, events: Sequence[Event] | Sequence[Tournament]) -> tuple[Rules, ...]:
        """Return each event's rules. `date` overrides a lone event's, else fills the gaps."""
        rate = self.rate or next((event.rate for event in events if event.rate), None)
        default, replaces = choose_rules(self.date, rate), self.date and len(events) == 1
        return tuple(
            default if event.start is None or replaces else choose_rules(event.start, rate)
            for event in events
        )

    def named(self, events: Sequence[_Named]) -> list[_Named]:
        """Return the events that `event` names: by id, else by whole name, else by a part."""
        if self.event is None:
            return list(events)
        wanted = folded(self.event)
        if with_id := [event for event in events if getattr(event, "id", None) == self.event]:
            return with_id
        with_name = [event for event in events if wanted == folded(event.name or "")] or [
            event for event in events if wanted in folded(event.name or "")
        ]
        if not with_name:
            names = name_list(event.name or "?" for event in events)
            raise texts.event_not_found(value=quoted(self.event), names=names).at("event")
        return with_name


def _as_list(given: Columns | Only | None) -> list[str]:
    if isinstance(given, Mapping):
        return [f"{header}={_as_word(value)}" for header, value in given.items()]
    return [given] if isinstance(given, str) else [*map(_as_word, given or ())]


def _as_word(value: object) -> str:
    return "" if value is None else as_written(value)


def mixed_rates(rates: tuple[Rate, ...]) -> InputError:
    return texts.mixed_rates(rates=rates).at("rate").offering(rates)


def rates_of(events: Sequence[Tournament]) -> tuple[Rate, ...]:
    return tuple(dict.fromkeys(event.rate or Rate.STANDARD for event in events))


def _at_rate(event: Tournament, rate: Rate) -> Tournament:
    notes = tuple(each for each in event.notes if each not in event.rate_notes)
    return replace(event, rate=rate, notes=notes, rate_notes=())


def _left_out(events: Sequence[object], kept: Sequence[object]) -> list[Note]:
    count = len(events) - len(kept)
    return [texts.events_left_out(count=count)] if count else []
