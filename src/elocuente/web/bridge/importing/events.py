"""A file's events as the tournaments that a player would have typed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from elocuente.core.games import Card, Event, KFactor, rateable
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.values import parse_k, parse_rate
from elocuente.systems.fide.change import period_k
from elocuente.systems.fide.k_factor import FIDE_KS, NEWCOMER_K, USUAL_K
from elocuente.systems.fide.lists import is_break, monthly_parts


def tournaments_of(card: Card, args: Mapping[str, str]) -> Iterator[Event]:
    """`args` may have the K, date and rate of play that the user set for the file."""
    for event in _leagues_whole([each for each in card.events if each.games]):
        yield replace(
            event,
            k=parse_k(args["k"]) if "k" in args else _own_k(event, card),
            start=parse_date(args["date"]) if "date" in args else event.start,
            end=None if "date" in args else event.end,
            rate=parse_rate(args["rate"]) if "rate" in args else event.rate,
            unrated=event.rating is None and (event.unrated or card.unrated),
        )


def _own_k(event: Event, card: Card) -> KFactor | None:
    """8.3.3: a page prints K as the month's games lowered it, which other games would not."""
    count = sum(len(rateable(each.games)) for each in card.events if each.listed == event.listed)
    if event.k is None or event.k in FIDE_KS or period_k(KFactor(event.k + 1), count) != event.k:
        return event.k
    return NEWCOMER_K if event.k > USUAL_K else None


def _leagues_whole(events: Sequence[Event]) -> Iterator[Event]:
    """A record has a league month by month. It is joined where it would come apart the same."""
    leagues: dict[object, list[Event]] = {}
    for place, event in enumerate(events):
        leagues.setdefault((event.name, event.rate) if event.monthly else place, []).append(event)
    for parts in leagues.values():
        for months in _by_year(parts):
            games = tuple(game for each in months for game in each.games)
            whole = replace(months[0], games=games, end=None, monthly=False)
            is_same = months[1:] and monthly_parts(whole) == months
            yield from [whole] if is_same else months


def _by_year(parts: Sequence[Event]) -> list[list[Event]]:
    """A name that returns after a long break is another year's league."""
    years = [[parts[0]]]
    for part in parts[1:]:
        before = years[-1][-1]
        if is_break(before.end or before.start, part.start):
            years.append([])
        years[-1].append(part)
    return years
