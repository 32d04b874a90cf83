"""Whose the games in a paste or a file are, among the players whom the page keeps."""

from dataclasses import dataclass, field, replace

from elocuente.core.games import Card
from elocuente.core.people import PlayerKey
from elocuente.core.reasons import Note
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.roster import merged
from elocuente.inputs.files import find_player, only_regular
from elocuente.inputs.seasons import texts as season_texts
from elocuente.inputs.seasons.finding import Finder, Whereabouts, key_of
from elocuente.web import texts
from elocuente.web.bridge.record.players import read_person
from elocuente.web.bridge.requests import FormPlayer, Request


@dataclass
class Owner:
    player: FormPlayer | None  # None for someone new
    unsure: bool = False  # They may be someone else, so the user is asked.
    cards: list[tuple[int, Card]] = field(default_factory=list)  # each with its file's place


class Owners:
    """A squad takes everyone's games from a whole tournament, and a season its own player's."""

    def __init__(self, finder: Finder, request: Request, notes: list[Note]) -> None:
        self._finder, self._players = finder, request.players
        self._is_squad = request.args["into"] == "squad"
        self._people = [read_person(each) for each in request.players]
        self._owners: dict[object, Owner] = {}
        self._taken: set[Whereabouts] = set()
        if picked := request.args.get("player"):
            self._pick(picked)
        else:
            self._find_known(notes)
            self._place_others()

    @property
    def found(self) -> list[Owner]:
        return list(self._owners.values())

    def choices(self) -> list[str]:
        """Everyone in the files, if none of them is known to be meant."""
        return [] if self._owners else sorted({key.tagged for key in self._finder.seats})

    def _find_known(self, notes: list[Note]) -> None:
        absent = []
        for number, person in enumerate(self._people):
            own: list[Note] = []
            seats = self._finder.find(person, own, loosely=False) if _is_named(person) else []
            if not self._is_squad and number:
                seats = [each for each in seats if each.place is None]
            notes += own if seats or self._is_squad or not number else ()
            self._give(seats, number, Owner(self._players[number]))
            absent += [key_of(person).tagged] if _is_named(person) and not seats else []
        if self._is_squad and absent and self._owners:
            notes.append(
                season_texts.players_in_no_file(count=len(absent), names=name_list(absent))
            )

    def _place_others(self) -> None:
        finder = self._finder
        for seat in finder.nameless:
            number = finder.owner(seat, self._people) if self._is_squad else 0
            if number is None:
                raise texts.file_without_owner(quoted(finder.files[seat.file].name or "?")).at(
                    "file"
                )
            self._give([seat], number, Owner(self._players[number]))
        cards = {
            key: free
            for key, seats in finder.seats.items()
            if (free := [s for s in seats if s.place is None and s not in self._taken])
        }
        for key, seats in cards.items():
            self._give(seats, key, self._newcomer() if len(cards) == 1 else Owner(None))
        fields = [part for file in finder.files for part in file.parts if type(part) is Tournament]
        if not self._owners and fields and (place := only_regular(fields[0])) is not None:
            self._pick(fields[0].players[place].key.tagged)

    def _pick(self, text: str) -> None:
        """By one of the `choices`, or by a number in a report's table."""
        key = next((each for each in self._finder.seats if each.tagged == text), None)
        seats = (
            self._finder.find(Card((), *key), [], loosely=False) if key else self._numbered(text)
        )
        key = key_of(self._finder.card(seats[0]))
        for number, person in enumerate(self._people):
            if _is_named(person) and set(seats) & set(self._finder.find(person, [], loosely=False)):
                return self._give(seats, number, Owner(self._players[number]))
        return self._give(seats, key, self._newcomer())

    def _numbered(self, text: str) -> list[Whereabouts]:
        events = [each for each in self._finder.files[0].parts if isinstance(each, Tournament)]
        whole, places = merged(events)
        who = find_player(whole, text)
        return [Whereabouts(0, at, own.index(who)) for at, own in enumerate(places) if who in own]

    def _newcomer(self) -> Owner:
        """A name that the page has not met may be that of the player on show."""
        if self._is_squad:
            return Owner(None)
        player = self._players[0]
        return Owner(player, unsure=bool(player["tournaments"]) or _is_named(self._people[0]))

    def _give(self, seats: list[Whereabouts], key: int | PlayerKey, owner: Owner) -> None:
        for seat in (each for each in seats if each not in self._taken):
            self._taken.add(seat)
            self._owners.setdefault(key, owner).cards.append((seat.file, self._card(seat)))

    def _card(self, seat: Whereabouts) -> Card:
        card, part = self._finder.card(seat), self._finder.files[seat.file].parts[seat.part]
        if isinstance(part, Card):
            return card
        events = tuple(replace(each, rounds=part.planned_rounds) for each in card.events)
        return replace(card, events=events, sex=part.players[seat.place or 0].sex)


def _is_named(person: Card) -> bool:
    return bool(person.name or person.fide_id)
