"""What a question has to work from, once everything that the user gave has been read."""

from dataclasses import dataclass
from enum import Enum, auto

from elocuente.core.games import Card, Event, KFactor, Kind, Rating
from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.kinds import Format
from elocuente.formats.typed.values import Number, means_unrated, parse_any_rating, parse_rating
from elocuente.inputs import texts
from elocuente.inputs.k_choice import ChosenK, KFacts, choose_k
from elocuente.inputs.rules import Rules
from elocuente.systems.fide.printed import fitting_k, prints_changes


class Scope(Enum):
    """Whose games a question is about."""

    BY_EVENT = auto()  # one player's, with a file's events apart
    IN_PROGRESS = auto()  # an event that typed games continue, and a player if one is meant
    EVERYONE = auto()  # a whole tournament, and a player if one is named


@dataclass(frozen=True, slots=True)
class Gathered:
    card: Card  # with no events, if no player is meant
    field: Tournament | None = None  # where the last file has everyone's games
    place: int | None = None  # the player's, in the field
    formats: tuple[Format, ...] = ()  # one for each file
    rules: tuple[Rules, ...] = ()  # one for each of the card's events, or else the field's
    rating: Number | None = None  # the player's own, as it was given or as FIDE's list has it
    listed_k: KFactor | None = None
    months: tuple[str | None, ...] = ()  # of the lists that ratings were taken from
    paired: int = 0  # the rounds of the last event that the input shows
    rounds: int = 0  # those that it has in all
    notes: tuple[Note, ...] = ()  # every repair and doubt
    date_notes: tuple[Note, ...] = ()  # for an answer that the date could change

    @property
    def latest(self) -> Rules:
        return max(self.rules, key=lambda each: each.date)

    @property
    def by_date(self) -> list[Event]:
        pairs = sorted(zip(self.card.events, self.rules, strict=True), key=lambda p: p[1].date)
        return [event for event, _ in pairs]

    def check_real_ratings(self) -> None:
        for game in self.card.games:
            if game.starred:
                raise texts.rating_starred(quoted(game.name or game.opponent)).at("games")

    def check_results_given(self) -> None:
        for game in self.card.games:
            if game.kind is Kind.NO_RESULT:
                opponent = game.opponent or "unrated"
                raise texts.result_missing(opponent=opponent).at("result")


def starting_rating(gathered: Gathered, *, any_scale: bool = False) -> float | None:
    """The one given, else that of the latest event that shows one. None for an unrated player."""
    if (given := gathered.rating) is not None:
        if means_unrated(given, any_scale=any_scale):
            return None
        return parse_any_rating(given) if any_scale else parse_rating(given)
    shown = [event.rating for event in gathered.by_date if event.rating is not None]
    if not shown and not gathered.card.unrated:
        raise texts.rating_missing().at("rating")
    return shown[-1] if shown else None


def own_ks(
    gathered: Gathered, rating: float, facts: KFacts, *, any_scale: bool = False
) -> tuple[ChosenK, list[float]]:
    """The latest event's K, and each event's: that of the list in force at its start (8.3.3)."""
    events, rules = gathered.card.events, gathered.rules
    order = sorted(range(len(events)), key=lambda place: rules[place].date)
    last_shown = next((events[place].k for place in reversed(order) if events[place].k), None)
    # With no peak given, the ratings that the events were played from are all that is known of it.
    chosen: dict[int, ChosenK] = {}
    highest = 0.0
    for place in order:
        event, own = events[place], events[place].rating or rating
        highest, shown = max(highest, own), event.k
        if not (shown or any_scale) and prints_changes(event):
            shown = fitting_k(event, Rating(int(own)), rules[place].edition)
        chosen[place] = choose_k(
            highest if facts.peak is None else rating,
            facts.with_birth(gathered.card.born, rules[place]),
            rules[place],
            shown=shown or last_shown,
            listed=gathered.listed_k,
            any_scale=any_scale,
        )
    latest, ks = chosen[order[-1]], [chosen[place].k for place in range(len(events))]
    if len(set(ks)) > 1 and not any_scale:
        differ = texts.ks_differ(k=latest.k).citing(gathered.latest.edition.articles.k)
        latest = latest._replace(notes=(differ, *latest.notes))
    return latest, ks
