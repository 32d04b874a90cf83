"""What a question has to work from, once everything that the user gave has been read."""

from dataclasses import dataclass
from enum import Enum, auto

from elocuente.core.games import Card, Event, KFactor, Kind, Status
from elocuente.core.people import Person
from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.kinds import Format
from elocuente.formats.typed.values import Number, means_unrated, parse_any_rating, parse_rating
from elocuente.inputs import texts
from elocuente.inputs.rules import Rules
from elocuente.systems.system import Entry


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

    def player(self, person: Person, status: Status) -> tuple[Person, Status]:
        """Return what the user said of the player, with what their file and FIDE's list add."""
        if status.k is None and self.listed_k is not None:
            status = status._replace(k=self.listed_k, published=True)
        return person._replace(born=person.born or self.card.born), status

    def entries(self, rating: float) -> list[Entry]:
        """An event that shows its own rating is played from that one."""
        return [
            Entry(event, rating if event.rating is None else event.rating, rules.date, rules.rate)
            for event, rules in zip(self.card.events, self.rules, strict=True)
        ]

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
