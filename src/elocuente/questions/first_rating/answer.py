"""The function `first_rating`, and its result."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from elocuente.core.games import Rate, rateable
from elocuente.core.reasons import Note, without_repeats
from elocuente.formats.files.sources import Sources
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Gathered, Scope
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions.answers import DatedAnswer
from elocuente.questions.first_rating import texts
from elocuente.systems.fide import first_rating as regulation
from elocuente.systems.fide import texts as fide_texts
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN
from elocuente.systems.fide.period import Stage
from elocuente.systems.fide.season.chain import by_month, first_rating_in


@dataclass(frozen=True, slots=True)
class FirstRatingResult(regulation.FirstRatingProgress, DatedAnswer):
    """Over all the events that were given."""


def first_rating(
    games: TypedGames | None = None,
    *,
    source: Sources | None = None,
    player: str | None = None,
    event: str | None = None,
    system_approved: bool = False,
    date: Day | None = None,
    rate: str | None = None,
    columns: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> FirstRatingResult:
    """An unrated player's first rating over one or several events, or what is still missing."""
    selection = Selection(
        player, event, date, rate, columns, date_order, ratings, False, system_approved
    )
    gathered = gather(games, source, selection, Scope.BY_EVENT)
    gathered.check_results_given()
    if shown := next((each.rating for each in gathered.card.events if each.rating), None):
        raise texts.first_already_rated(rating=shown).at("file")
    return first_rating_of(gathered, (*gathered.notes, *gathered.date_notes))


def first_rating_of(gathered: Gathered, read_notes: Sequence[Note] = ()) -> FirstRatingResult:
    card, rules, latest = gathered.card, gathered.rules, gathered.latest
    articles = latest.edition.articles
    events = zip(card.events, rules, strict=True)
    first = regulation.first_rating([Stage(e.games, each.date, each.edition) for e, each in events])
    notes = [*read_notes, *latest.notes]
    if not card.events[1:] and (lists := by_month(card.events[0], latest.rate, None, card.born)):
        first = first_rating_in(lists)
        notes.append(fide_texts.rated_by_month())
    notes += first.notes
    if left_out := len(card.games) - len(rateable(card.games)):
        notes.append(texts.first_left_out(count=left_out).citing(articles.first_games))
    if latest.rate is not Rate.STANDARD:
        notes.append(fide_texts.standard_rating_stands_in().citing(STANDARD_RATING_STANDS_IN))
    for event in card.events:
        if event.printed_performance not in (None, first.progress.new_rating):
            notes.append(texts.first_is_not_rp(printed=event.printed_performance))
    return FirstRatingResult(
        **asdict(first.progress),
        **latest.basis._asdict(),
        steps=first.steps,
        notes=without_repeats(notes),
    )
