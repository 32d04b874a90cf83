"""Where two sources disagree. The user settles it, unless they have said which source is right."""

from collections.abc import Container
from dataclasses import replace
from typing import TypeVar

from elocuente.core.games import Event, Game, Status
from elocuente.core.people import Person
from elocuente.core.reasons import Field, InputError
from elocuente.core.text import quoted
from elocuente.records import texts
from elocuente.records.schema import game_fields
from elocuente.systems.fide.titles import Norm

_Facts = TypeVar("_Facts", Game, Event, Status, Person, Norm)


class Conflicts:
    """With `keep_both`, two games that seem to be one are two, and of two facts the first stays."""

    def __init__(self, prefer: Container[str], *, keep_both: bool) -> None:
        self.prefer, self.keep_both = prefer, keep_both
        self.open: dict[object, InputError] = {}
        self.settled: list[InputError] = []

    def takes_game(self, event: str, mine: Game, theirs: Game) -> bool:
        """Tell whether the second game is the right one."""
        sides = mine.source, _described(mine), theirs.source, _described(theirs)
        return self._takes_second(texts.games_differ(event, *sides), mine.source, theirs.source)

    def takes_fact(
        self, event: str, fact: Field, mine: tuple[str, object], theirs: tuple[str, object]
    ) -> bool:
        """Tell whether the second value differs, and is the right one. Each follows its source."""
        if mine[1] is None or theirs[1] is None or mine[1] == theirs[1] or self.keep_both:
            return False
        conflict = texts.facts_differ(event, fact, mine[0], str(mine[1]), theirs[0], str(theirs[1]))
        return self._takes_second(conflict, mine[0], theirs[0])

    def _takes_second(self, conflict: InputError, *sources: str) -> bool:
        first, second = (each in self.prefer for each in sources)
        if first == second:
            self.open[tuple(conflict.values.values())] = conflict.at("prefer")
        else:
            self.settled.append(conflict)
        return second and not first


def filled(mine: _Facts, theirs: _Facts, *replaced: str) -> _Facts:
    """Return the first with the second's facts where it has none, or where they are `replaced`."""
    names = (
        name for name in mine.__match_args__ if getattr(mine, name) is None or name in replaced
    )
    facts = {name: getattr(theirs, name) for name in names if name != "unread"}
    facts = {name: value for name, value in facts.items() if value is not None}
    return mine._replace(**facts) if isinstance(mine, tuple) else replace(mine, **facts)


def _described(game: Game) -> str:
    own = game_fields(game)
    who = " ".join(own[key] for key in ("name", "opponent") if key in own)
    number, day = f"{game.round}. " * bool(game.round), f" ({game.date})" * bool(game.date)
    return quoted(f"{number}{who}:{own.get('result', '')}") + day
