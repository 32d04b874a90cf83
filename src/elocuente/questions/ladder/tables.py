"""A ladder's tables, as they are written for the organiser or for the public."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.ladders.history import HeadToHead, Partnership
from elocuente.ladders.standings import Standing
from elocuente.questions.ladder.answer import LadderResult, ranked
from elocuente.questions.parts import TableColumn, table_of
from elocuente.render.document import Block, Paragraph, PlayerName, Table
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


_FEWEST_LATEST, _MOST_LATEST = 10, 60
_MOVERS = 3  # each way
_RESULTS = {Score.WIN: "1-0", Score.DRAW: "½-½", Score.LOSS: "0-1"}


def ranked_blocks(result: LadderResult, style: Style) -> Iterator[Block]:
    say, players = style.say, ranked(result)
    if not players:
        yield Paragraph(say("Nobody is ranked yet."))
        return
    if _has_groups(result):
        yield Paragraph(say("Players in different groups never meet, and cannot be compared."))
    ranks = TableColumn("#", [str(each.rank) for each in players])
    columns = [ranks, *_rating_columns(players, result, style)]
    chances = [] if style.is_public else [percent(each.stronger_than_next) for each in players]
    columns.append(TableColumn(say("Over next"), chances))
    if result.since is not None:
        columns += _change_columns(players, style)
    games, record = _record_columns(players, style)
    yield table_of([*columns, games._replace(minor=result.since is not None), record])
    if any(chances):
        yield Paragraph(say('"Over next" is the chance of being stronger than the next player.'))
    if result.since is not None:
        yield Paragraph(say("Change and places gained are since {date}.", date=result.since))


def unranked_blocks(result: LadderResult, style: Style) -> Iterator[Block]:
    say, players = style.say, [each for each in result.players if each.rank is None]
    if not players:
        return
    last = [say.date(each.last_played) for each in players]
    columns = [*_rating_columns(players, result, style), *_record_columns(players, style)]
    yield table_of([*columns, TableColumn(say("Last game"), last)], say("Not ranked"))
    needs = []
    if (result.min_games or 0) > 1:
        needs.append(say("at least {count} games", count=result.min_games))
    if result.active_since:
        needs.append(say("a game on or after {date}", date=result.active_since))
    yield Paragraph(say("A rank needs {needs}. Everyone's games count.", needs=tuple(needs)))


def latest_results(result: LadderResult, style: Style) -> Iterator[Table]:
    """A table for each day, the newest first. Only a very full day is cut short."""
    say, replay = style.say, result._replay
    games = replay.games
    newest = range(games.size - 1, -1, -1)[:_MOST_LATEST]
    day = games.day[newest[:_FEWEST_LATEST][-1]]
    places = [at for at in newest if games.day[at] >= day] if day else newest[:_FEWEST_LATEST]
    one, other = (say("Side"), say("Against")) if result.teams else (say("Player"), say("Opponent"))
    for date, own in groupby(places, key=replay.date):
        rows = [
            [
                style.side(replay.names_of(games.white[place])),
                _RESULTS[Score(games.score[place])],
                style.side(replay.names_of(games.black[place])),
            ]
            for place in own
        ]
        yield Table([one, say("Result"), other], rows, "lll", say.date(date))


def movers(result: LadderResult, style: Style) -> Iterator[Block]:
    """The ranked players who gained the most, and those who lost the most."""
    say = style.say
    moved = [p for p in ranked(result) if style.whole_change(p.rating, p.rating_change or 0)]
    moved.sort(key=lambda each: -(each.rating_change or 0))
    risers = [each for each in moved[:_MOVERS] if (each.rating_change or 0) > 0]
    fallers = [each for each in moved[-_MOVERS:] if (each.rating_change or 0) < 0]
    if not result.since or not (players := [*risers, *fallers]):
        yield Paragraph(say("No ranked player's rating has changes to show yet."))
        return
    names, ratings, *_ = _rating_columns(players, result, style)
    changes, places = _change_columns(players, style)
    yield table_of([names, changes, ratings, places._replace(stays=False)])
    yield Paragraph(say("The largest gains and losses since {date}.", date=result.since))


def percent(chance: float | None) -> str:
    """It is never shown as certain."""
    if chance is None:
        return ""
    return "> 99 %" if chance > 0.99 else "< 1 %" if chance < 0.01 else f"{100 * chance:.0f} %"


def _rating_columns(
    players: Sequence[Standing], result: LadderResult, style: Style
) -> Iterator[TableColumn]:
    say, first = style.say, players[0]
    yield TableColumn(say("Player"), [style.player(each.name) for each in players], "l")
    yield TableColumn(say("Rating"), [*map(style.standing, players)])
    if first.deviation is not None:
        deviations = [say.number(each.deviation, ".0f") for each in players]
        yield TableColumn(say("Deviation"), deviations, minor=True)
    if first.margin is not None:
        yield TableColumn(say("Margin"), [style.margin(each.margin) or "–" for each in players])
        if _has_groups(result):
            yield TableColumn(say("Group"), [str(each.group) for each in players])


def _change_columns(players: Sequence[Standing], style: Style) -> Iterator[TableColumn]:
    new = style.say("new")
    cells = [
        new if each.rating_change is None else style.change(each.rating, each.rating_change, 1)
        for each in players
    ]
    yield TableColumn(style.say("Change"), cells)
    places = [f"{each.rank_change:+}" if each.rank_change else "" for each in players]
    yield TableColumn(style.say("Places"), places, stays=True)


def _record_columns(players: Sequence[Standing], style: Style) -> Iterator[TableColumn]:
    say = style.say
    yield TableColumn(say("Games"), [str(each.game_count) for each in players])
    yield TableColumn(say("W-D-L"), [*map(record_text, players)], minor=True)


def _has_groups(result: LadderResult) -> bool:
    return any((each.group or 1) > 1 for each in result.players)
