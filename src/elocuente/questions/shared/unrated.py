"""An unrated player's progress toward a first rating."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from elocuente.core.games import Rate, rateable
from elocuente.core.reasons import Note, error, note, without_repeats
from elocuente.inputs.gathered import GameInput
from elocuente.questions.answers import DatedAnswer, SheetAnswer
from elocuente.questions.shared.in_season import first_rating_in, long_event_lists
from elocuente.render.document import Figure
from elocuente.render.language import Words
from elocuente.systems.fide import first_rating as regulation
from elocuente.systems.fide import texts as fide_texts
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN
from elocuente.systems.fide.first_rating import FirstRatingProgress
from elocuente.systems.fide.period import PeriodEvent
from elocuente.systems.fide.system import long_event_notes


@note(
    "{count} round does not count: only rated games against rated opponents do.",
    "{count} rounds do not count: only rated games against rated opponents do.",
)
def first_left_out(count: int) -> None: ...
@error("""The player has a rating of {rating}, and so no first rating to get. If it is not FIDE's,
    give their rating as `unrated`, in {>tournament} or {>need}.""")
def first_already_rated(rating: float) -> None: ...
@note("The page's performance (Rp), {printed}, is not the first rating: that has its own formula.")
def first_is_not_rp(printed: int) -> None: ...


@dataclass(frozen=True, slots=True)
class FirstRatingResult(regulation.FirstRatingProgress, DatedAnswer, SheetAnswer):
    """A first rating, or what is still missing for one, over all the events that were given."""


def first_rating_of(gathered: GameInput, read_notes: Sequence[Note] = ()) -> FirstRatingResult:
    gathered.check_real_ratings()
    card, rules, latest = gathered.card, gathered.rules, gathered.latest
    articles = latest.edition.articles
    stages = [
        PeriodEvent(event.games, event_rules.date, event_rules.edition)
        for event, event_rules in zip(card.events, rules, strict=True)
    ]
    first = regulation.first_rating(stages)
    notes = [*read_notes, *latest.notes]
    if not card.events[1:] and (
        lists := long_event_lists(card.events[0], latest.rate, card.born, None)
    ):
        first = first_rating_in(lists)
        notes.append(fide_texts.rated_by_month())
    else:
        notes += (each for event in card.events for each in long_event_notes([event]))
    notes += first.notes
    if left_out := len(card.games) - len(rateable(card.games)):
        notes.append(first_left_out(count=left_out).citing(articles.first_games))
    if latest.rate is not Rate.STANDARD:
        notes.append(fide_texts.standard_rating_stands_in().citing(STANDARD_RATING_STANDS_IN))
    for event in card.events:
        if event.printed_performance not in (None, first.progress.new_rating):
            notes.append(first_is_not_rp(printed=event.printed_performance))
    return FirstRatingResult(
        **asdict(first.progress),
        **latest.basis._asdict(),
        steps=first.steps,
        notes=without_repeats(notes),
    )


def first_figures(result: FirstRatingProgress, say: Words) -> list[Figure]:
    if result.new_rating is not None:
        return [Figure(say("First rating"), str(result.new_rating), tone="good")]
    figures = [Figure(say("First rating"), say("not yet"))]
    if result.games_missing:
        figures.append(Figure(say("Games missing"), str(result.games_missing)))
    if result.provisional is not None:
        figures.append(Figure(say("Rating so far"), str(result.provisional)))
    return figures
