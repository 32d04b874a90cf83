"""How a ladder's names and figures are written: for the organiser, or for the public."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from elocuente.ladders.history import HeadToHead, Partnership
from elocuente.ladders.standings import Standing
from elocuente.render.document import PlayerName
from elocuente.render.html import Link, Links
from elocuente.render.language import Words
from elocuente.systems.system import LadderSystem


class Style(NamedTuple):
    system: LadderSystem
    say: Words
    links: Mapping[str, Link] = {}  # on the site, each player's page

    @property
    def is_public(self) -> bool:
        return bool(self.links)

    @property
    def decimals(self) -> int:
        return 0 if self.is_public else self.system.decimals

    def rating(self, rating: float) -> str:
        if self.decimals:
            return self.say.number(rating, f"z.{self.decimals}f")
        return str(self.system.published(rating))

    def standing(self, standing: Standing) -> str:
        return self.rating(standing.rating) + "?" * bool(standing.provisional)

    def margin(self, margin: float | None) -> str:
        return f"± {margin:.0f}" if margin else ""

    def whole_change(self, after: float, change: float) -> int:
        """That between the whole ratings, so that it agrees with what was published."""
        return self.system.published(after) - self.system.published(after - change)

    def change(self, after: float, change: float, decimals: int) -> str:
        if self.is_public:
            return self.say.number(self.whole_change(after, change), "+")
        return self.say.number(change, "+" if isinstance(change, int) else f"+z.{decimals}f")

    def player(self, name: str) -> str:
        """For the row of a table that is about them."""
        return self.links.get(name) or PlayerName(name, name)

    def side(self, names: Sequence[str]) -> str:
        return Links([self.links[name] for name in names]) if self.links else " / ".join(names)


def record_text(record: Standing | HeadToHead | Partnership) -> str:
    return f"{record.wins}-{record.draws}-{record.losses}"
