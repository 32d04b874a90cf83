"""A season's events: the figures of each, and where it is among the lists."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from elocuente.core.games import Event, Rate
from elocuente.questions.season.result import SeasonTournament
from elocuente.questions.shared.event_result import game_rows
from elocuente.questions.shared.events import event_figures
from elocuente.questions.shared.performance import performance_of
from elocuente.questions.shared.unrated import FirstRatingResult
from elocuente.systems.fide.editions import edition_on
from elocuente.systems.fide.first_rating import FirstRating
from elocuente.systems.fide.season.chain import MonthlyList, Played
from elocuente.systems.fide.system import Fide, with_working
from elocuente.systems.system import Basis, Term


def tournaments_in(
    lists: Sequence[MonthlyList], player: str | None
) -> tuple[SeasonTournament, ...]:
    """In the order of their starts."""
    events = [
        SeasonTournament(
            **figures,
            player=player,
            method=Fide.name,
            k_source=("file" if k == placed.event.k else "season") if k else None,
            list=str(placed.listed),
            list_guessed=placed.guessed,
            end=placed.event.end,
        )
        for each in lists
        for (placed, _, k, _), figures in zip(each.events, _figures(each), strict=True)
    ]
    return tuple(sorted(events, key=lambda each: str(each.date)))


def _figures(each: MonthlyList) -> Iterable[dict[str, Any]]:
    rate, (_, period, first, *_) = each.player.rate, each.calculation
    if period:
        entries = each.entries
        return map(event_figures, entries, with_working(period, entries).events)
    return [_unrated_figures(one, first, rate) for one in each.events] if first else ()


def _unrated_figures(played: Played, first: FirstRating, rate: Rate) -> dict[str, Any]:
    event, start, *_ = played.placed
    basis = Basis(start, rate, edition_on(start, rate).starts)._asdict()
    working: dict[str, Any] = {**basis, "steps": first.steps, "notes": tuple(first.notes)}
    return {
        "name": event.name,
        "games": game_rows(event.games, (Term(None, None, g.why_not_rated) for g in event.games)),
        "performance": performance_of(event.games),
        "first": FirstRatingResult(**asdict(first.progress), **working),
        **working,
    }


class Part(NamedTuple):
    """A tournament, or one month of a league, on the list that rates it."""

    listed: MonthlyList
    place: int

    @property
    def played(self) -> Played:
        return self.listed.events[self.place]

    @property
    def event(self) -> Event:
        return self.played.placed.event


def parts_in(lists: Sequence[MonthlyList]) -> Iterator[Part]:
    return (Part(each, place) for each in lists for place in range(len(each.events)))
