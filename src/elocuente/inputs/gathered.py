"""What a question has to work from, once everything that the user gave has been read."""

from dataclasses import dataclass
from enum import Enum, auto

from elocuente.core.games import Card, Event, Kind
from elocuente.core.reasons import Note
from elocuente.core.tournaments import Tournament
from elocuente.formats.kinds import Format
from elocuente.formats.typed.values import Number
from elocuente.inputs import texts
from elocuente.inputs.rules import Rules


class Scope(Enum):
    """Whose games a question is about."""

    TOGETHER = auto()  # one player's, with the events of a tournament's file taken as one
    BY_EVENT = auto()  # one player's, with those events apart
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
    listed_k: int | None = None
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

    def check_results_given(self) -> None:
        for game in self.card.games:
            if game.kind is Kind.NO_RESULT:
                opponent = game.opponent or "unrated"
                raise texts.result_missing(opponent=opponent).at("result")
