"""How many points did I gain or lose in a tournament?"""

from dataclasses import replace

from elocuente.answers.changes import game_row
from elocuente.answers.first_rating import first_rating_of
from elocuente.answers.performance import performance_of
from elocuente.answers.period import period_of
from elocuente.answers.period_results import TournamentResult
from elocuente.core.errors import InputError
from elocuente.core.notes import note, without_repeats
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Gathered, Scope
from elocuente.inputs.k_choice import KFacts
from elocuente.inputs.own_figures import starting_rating
from elocuente.inputs.rules import FIDE, Day, choose_method
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.readers.sources import Sources
from elocuente.readers.values import Number


def tournament(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    source: Sources | None = None,
    player: str | None = None,
    event: str | None = None,
    k: Number | None = None,
    method: str = FIDE,
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    date: Day | None = None,
    rate: str | None = None,
    columns: str | None = None,
    date_order: str | None = None,
) -> TournamentResult:
    """Every game from the starting rating, the total and the performance.

    What is given here wins over what `source` shows. A rating may be a FIDE id ("id:2016192") or
    a name in the player index.
    """
    method = choose_method(method)
    selection, any_scale = Selection(player, event, date, rate, columns, date_order), method != FIDE
    gathered = gather(games, source, selection, Scope.TOGETHER, rating=rating, any_scale=any_scale)
    if method == FIDE:
        gathered = replace(gathered, notes=(*gathered.notes, *gathered.date_notes))
    return tournament_of(gathered, KFacts(k, born, games_played, peak), method)


def tournament_of(gathered: Gathered, facts: KFacts, method: str) -> TournamentResult:
    gathered.check_results_given()
    own = starting_rating(gathered, any_scale=method != FIDE)
    card, rating, notes = gathered.card, gathered.rating, list(gathered.notes)
    if len(card.events) > 1:
        notes.append(note("several_events", count=len(card.events)))
    events = card.events
    if rating is not None:
        shown = {each.rating for each in events} - {None, own}
        notes += [note("rating_replaced", shown=each) for each in shown]
        events = tuple(replace(each, rating=own) for each in events)
    gathered = replace(gathered, card=replace(card, events=events), notes=tuple(notes))
    if own is not None:
        return _rated(own, gathered, facts, method)
    if method != FIDE:
        raise InputError("rating_missing", field="rating")
    return _unrated(gathered)


def _rated(rating: float, gathered: Gathered, facts: KFacts, method: str) -> TournamentResult:
    card, whole = gathered.card, period_of(rating, gathered, facts, method)
    result = whole.tournaments[0]
    if len(card.events) > 1:
        games = tuple(row for each in whole.tournaments for row in each.games)
        result = replace(result, name=None, games=games, performance=performance_of(card.games))
    return replace(
        result,
        rating=rating,
        change=whole.change,
        new_rating=whole.new_rating,
        rounded_rating=whole.rounded_rating,
        logistic=whole.logistic,
        steps=whole.steps,
        notes=whole.notes,
    )


def _unrated(gathered: Gathered) -> TournamentResult:
    card, first = gathered.card, first_rating_of(gathered)
    return TournamentResult(
        name=card.events[0].name if len(card.events) == 1 else None,
        player=card.name,
        rating=None,
        k=None,
        games=tuple(
            game_row(game, number, None, None, game.why_not_rated)
            for number, game in enumerate(card.games, start=1)
        ),
        change=None,
        new_rating=None,
        rounded_rating=None,
        performance=performance_of(card.games),
        logistic=None,
        first=first,
        method=FIDE,
        k_source=None,
        date=first.date,
        rate=first.rate,
        edition=first.edition,
        steps=first.steps,
        notes=without_repeats((*gathered.notes, note("player_unrated"), *first.notes)),
    )
