"""Each event of a season as a tournament's result, with all its working."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from elocuente.core.games import Rate
from elocuente.questions.first_rating import FirstRatingResult
from elocuente.questions.performance import performance_of
from elocuente.questions.season.result import SeasonTournament
from elocuente.questions.tournament.answer import event_figures
from elocuente.questions.tournament.result import game_rows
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
