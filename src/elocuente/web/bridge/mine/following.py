"""The lists of a player whom the page keeps, and where each tournament is among them."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import NamedTuple

from elocuente.core.games import Card, Rate
from elocuente.core.numbers import from_hundredths
from elocuente.core.reasons import InputError, Note
from elocuente.formats.typed.values import parse_rate
from elocuente.questions.season.events import Part, parts_in
from elocuente.questions.season.following import follow
from elocuente.systems.fide.season.chain import MonthlyList
from elocuente.web import texts
from elocuente.web.bridge.record.players import Kept, read_player
from elocuente.web.bridge.requests import FormError, Request


class Located(NamedTuple):
    kept: Kept
    parts: Sequence[Part]
    lists: Sequence[MonthlyList]
    notes: Sequence[Note]  # the season's


def locate(request: Request) -> Located:
    """The tournament that is meant. It is looked at from its own last day, if that is to come."""
    meant = request.tournament or ""
    kept = read_player(request.players[0], request.today, meant=meant)
    events = [each for each in kept.card.events if kept.holds(each, meant)]
    if not events:
        raise texts.tournament_is_a_copy()
    days = (day for each in events for day in each.days)
    rate = events[0].rate or Rate.STANDARD
    with asking_at_first(kept, rate):
        chain, notes = follow(kept.card, rate, max(request.today, *days))[rate]
    parts = [each for each in parts_in(chain.lists) if kept.holds(each.event, meant)]
    if not parts:
        raise texts.tournament_before_season().at("rating")
    return Located(kept, parts, chain.lists, notes)


def change_of(parts: Sequence[Part]) -> Decimal | None:
    """None if the player was unrated throughout."""
    changes = [
        period.ks[each.place] * period.events[each.place].surplus
        for each in parts
        if (period := each.listed.calculation.period)
    ]
    return from_hundredths(sum(changes)) if changes else None


def rate_asked(request: Request) -> Rate:
    return parse_rate(request.args.get("rate", Rate.STANDARD))


def day_to_look_from(card: Card, today: datetime.date) -> datetime.date:
    """Today, unless nothing at all is known of the player until later."""
    months = [*(each.month for each in card.openings), *(each.month for each in card.listings)]
    if any(month and month.first_day <= today for month in months):
        return today
    return max(today, min((each.start for each in card.events if each.start), default=today))


@contextmanager
def asking_at_first(kept: Kept, rate: Rate) -> Iterator[None]:
    """A rating that is missing is asked for in the first tournament, which starts from it."""
    try:
        yield
    except InputError as error:
        first = next((each for each in kept.card.events if each.rate is rate), None)
        if first is None or error.field not in ("rating", "date"):
            raise
        raise FormError(error, {"tournament": kept.id_of(first)}) from None
