"""A ladder's tables, as they are written for the organiser or for the public."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from elocuente.core.matches import Match, Places
from elocuente.core.reasons import Names
from elocuente.formats.club_sheet import tells_result
from elocuente.ladders.games import UNDATED
from elocuente.ladders.history import HeadToHead, Partnership, PlacedSide, finishers
from elocuente.ladders.predictions import Fixture, PredictedSide
from elocuente.ladders.standings import Standing
from elocuente.questions.ladder.answer import LadderResult, ranked
from elocuente.questions.parts import TableColumn, table_of
from elocuente.render.document import Block, Paragraph, PlayerName, Table
from elocuente.render.html import Link, Links
from elocuente.render.language import Words
from elocuente.systems.system import LadderSystem

_FEWEST_LATEST, _MOST_LATEST = 10, 60
_MOVERS = 3  # each way
_MOST_FIXTURES = 20
_RESULTS: dict[Places, str] = {(1, 2): "1-0", (1, 1): "½-½", (2, 1): "0-1"}


class TableStyle(NamedTuple):
    """How a ladder's names and figures are written: for the organiser, or on the public site."""

    system: LadderSystem
    say: Words
    has_games: bool  # False for a sport, whose "matches" are another word in Spanish too.
    links: Mapping[str, Link] = {}  # on the site, each player's page

    @classmethod
    def of(cls, result: LadderResult, say: Words, links: Mapping[str, Link] = {}) -> "TableStyle":
        """Choose a ladder's style. Teams or scores mean a sport, unless there are placings."""
        replay = result._replay
        has_scores = replay.scores[1:] and any(replay.games.written)
        is_sport = (replay.lineups or has_scores) and not replay.lineups.has_placings
        return cls(replay.system, say, not is_sport, links)

    @property
    def games(self) -> str:
        return self.say("Games") if self.has_games else self.say("Matches")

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
        """Return the change between the whole ratings, so it agrees with the published figures."""
        return self.system.published(after) - self.system.published(after - change)

    def change(self, after: float, change: float, decimals: int) -> str:
        if self.is_public:
            return self.say.number(self.whole_change(after, change), "+")
        return self.say.number(change, "+" if isinstance(change, int) else f"+z.{decimals}f")

    def player(self, name: str) -> str:
        """Return the cell that names the player whom a table's row is about."""
        return self.links.get(name) or PlayerName(name, name)

    def side(self, names: Sequence[str]) -> str:
        is_linked = all(name in self.links for name in names)
        return Links([self.links[name] for name in names]) if is_linked else " / ".join(names)

    def sides(self, labels: Mapping[str, Names], sign: str) -> str:
        """Return a cell of labels, each linked on the site to its side's first player."""
        if not all(names[0] in self.links for names in labels.values()):
            return sign.join(labels)
        return Links(
            [Link(text, self.links[names[0]].href) for text, names in labels.items()], sign
        )

    def finishing_order(self, sides: Sequence[PlacedSide]) -> str:
        """Return a whole match, as `1 Ana (40); 2 Luis (31); – Eva`."""
        return self.sides(_finisher_labels(sides), "; ")


def record_text(record: Standing | HeadToHead | Partnership) -> str:
    return f"{record.wins}-{record.draws}-{record.losses}"


def ranked_blocks(result: LadderResult, style: TableStyle) -> Iterator[Block]:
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
    games, *record = _record_columns(players, style)
    yield table_of([*columns, games._replace(minor=result.since is not None), *record])
    if any(chances):
        yield Paragraph(say('"Over next" is the chance of being stronger than the next player.'))
    if result.since is not None:
        yield Paragraph(say("Change and places gained are since {date}.", date=result.since))


def unranked_blocks(result: LadderResult, style: TableStyle) -> Iterator[Block]:
    say, unranked = style.say, [each for each in result.players if each.rank is None]
    if players := [each for each in unranked if each.game_count]:
        last = [say.date(each.last_played) for each in players]
        columns = [*_rating_columns(players, result, style), *_record_columns(players, style)]
        title = say("Last game") if style.has_games else say("Last match")
        yield table_of([*columns, TableColumn(title, last)], say("Not ranked"))
        needs = []
        if (result.min_games or 0) > 1:
            needs.append(say("at least {count} results", count=result.min_games))
        if result.active_since:
            needs.append(say("a result on or after {date}", date=result.active_since))
        yield Paragraph(say("A rank needs {needs}. Everyone's results count.", needs=tuple(needs)))
    if waiting := [each for each in unranked if not each.game_count]:
        names, ratings, *_ = _rating_columns(waiting, result, style)
        yield table_of([names, ratings], say("Yet to play"))


def latest_results(result: LadderResult, style: TableStyle) -> Iterator[Table]:
    """Yield a table for each recent day, the newest first. Only a very full day is cut short."""
    say, replay = style.say, result._replay
    games, numbers = replay.games, replay.settings.numbers
    newest = range(games.size - 1, -1, -1)[:_MOST_LATEST]
    day = games.day[newest[:_FEWEST_LATEST][-1]] if newest else UNDATED
    places = [at for at in newest if games.day[at] >= day] if day else newest[:_FEWEST_LATEST]
    one, other = (say("Side"), say("Against")) if result.teams else (say("Player"), say("Opponent"))
    matches = map(replay.match, places)
    by_day = groupby(matches, lambda match: (match.date, len(match.sides) == 2))
    for (date, is_duel), day_matches in by_day:
        if is_duel:
            rows = [
                [
                    style.side(match.sides[0]),
                    _result_text(match, numbers),
                    style.side(match.sides[1]),
                ]
                for match in day_matches
            ]
            yield Table([one, say("Result"), other], rows, "lll", say.date(date))
        else:
            rows = [[style.finishing_order(finishers(match))] for match in day_matches]
            yield Table([say("Finishing order")], rows, "l", say.date(date))


def match_text(match: Match, numbers: str | None) -> str:
    """Return a match on one line, as `Ana 3-1 Luis`. `numbers` is the club's setting."""
    names = [" / ".join(side) for side in match.sides]
    if not match.places:
        return " – ".join(names) + (f" ({match.written})" if match.written else "")
    if names[2:]:
        return "; ".join(_finisher_labels(finishers(match)))
    return f" {_result_text(match, numbers)} ".join(names)


def _finisher_labels(sides: Sequence[PlacedSide]) -> dict[str, Names]:
    scores = (f" ({side.written})" if side.written else "" for side in sides)
    pairs = zip(sides, scores, strict=True)
    return {f"{side.place or '–'} {side.name}{score}": side.players for side, score in pairs}


def _result_text(match: Match, numbers: str | None) -> str:
    """Return two sides' score as it was typed, with the result if the score does not show it."""
    plain = _RESULTS[match.places]
    if not match.written or tells_result(match.written, match.places, numbers):
        return match.written or plain
    return f"{match.written} ({plain})"


def fixture_blocks(fixtures: Sequence[Fixture], title: str, style: TableStyle) -> Iterator[Block]:
    say, shown = style.say, fixtures[:_MOST_FIXTURES]
    if not shown:
        return
    sides = [style.sides({side.name: side.players for side in each.sides}, " – ") for each in shown]
    columns = [
        TableColumn(say("Date"), [say.date(each.date) for each in shown], "l"),
        TableColumn(say("Players"), sides, "l"),
        TableColumn(say("Favourite"), [favourite(each.sides, say) for each in shown]),
    ]
    yield table_of(columns, title)
    if more := len(fixtures) - len(shown):
        yield Paragraph(say("And {count} more.", count=more))


def contender_columns(
    sides: Sequence[PredictedSide], style: TableStyle, *, is_duel: bool
) -> list[TableColumn]:
    say = style.say

    def column(title: str, changes: Iterable[float | None]) -> TableColumn:
        return TableColumn(title, ["" if e is None else say.number(float(e), "+") for e in changes])

    has_teams = any(each.players[1:] for each in sides)
    return [
        TableColumn(say("Side") if has_teams else say("Player"), [e.name for e in sides], "l"),
        TableColumn(say("Rating"), [style.rating(each.rating) for each in sides]),
        TableColumn(
            say("Chance") if is_duel else say("Chance of first"), [percent(e.chance) for e in sides]
        ),
        column(say("If won") if is_duel else say("If first"), (each.if_win for each in sides)),
        column(say("If drawn"), (each.if_draw if is_duel else None for each in sides)),
        column(say("If lost") if is_duel else say("If last"), (each.if_loss for each in sides)),
    ]


def stakes(side: PredictedSide, say: Words) -> str:
    """Return the points for a win and for a loss, in a system that has them."""
    return " / ".join(say.number(e, "+z.1f") for e in (side.if_win, side.if_loss) if e is not None)


def favourite(sides: Sequence[PredictedSide], say: Words) -> str:
    best, second = sorted(sides, key=lambda each: -each.chance)[:2]
    if percent(best.chance) == percent(second.chance):
        return say("Even")
    return f"{best.name} ({percent(best.chance)})"


def movers(result: LadderResult, style: TableStyle) -> Iterator[Block]:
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
    yield table_of([names, changes, ratings, places._replace(keep_if_empty=False)])
    yield Paragraph(say("The largest gains and losses since {date}.", date=result.since))


def percent(chance: float | None) -> str:
    """Return a chance as a percentage, which is never 0 % or 100 %."""
    if chance is None:
        return ""
    return "> 99 %" if chance > 0.99 else "< 1 %" if chance < 0.01 else f"{100 * chance:.0f} %"


def _rating_columns(
    players: Sequence[Standing], result: LadderResult, style: TableStyle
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


def _change_columns(players: Sequence[Standing], style: TableStyle) -> Iterator[TableColumn]:
    new = style.say("new")
    cells = [
        new if each.rating_change is None else style.change(each.rating, each.rating_change, 1)
        for each in players
    ]
    yield TableColumn(style.say("Change"), cells)
    places = [f"{each.rank_change:+}" if each.rank_change else "" for each in players]
    yield TableColumn(style.say("Places"), places, keep_if_empty=True)


def _record_columns(players: Sequence[Standing], style: TableStyle) -> Iterator[TableColumn]:
    say = style.say
    yield TableColumn(style.games, [str(each.game_count) for each in players])
    if players[0].firsts is None:
        yield TableColumn(say("W-D-L"), [*map(record_text, players)], minor=True)
        return
    yield TableColumn(say("Firsts"), [str(each.firsts) for each in players])
    averages = [say.number(e.average_place, ".1f") if e.average_place else "" for e in players]
    yield TableColumn(say("Average place"), averages, minor=True)


def _has_groups(result: LadderResult) -> bool:
    return any((each.group or 1) > 1 for each in result.players)
