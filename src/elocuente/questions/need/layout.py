"""The layout of what the open games must bring."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate

from elocuente.core.reasons import N_, plural
from elocuente.questions.need.result import NeedResult, OpponentNeeded, Scenario
from elocuente.questions.parts import (
    TableColumn,
    chance_text,
    heading,
    rules_line,
    table_of,
    twentieths,
)
from elocuente.questions.shared.norms.notes import depends_on
from elocuente.render.document import Block, Figure, Headline, Paragraph, Table
from elocuente.render.language import Words

_RESULTS = (N_("a loss"), N_("a draw"), N_("a win"))
_FROM_GAMES = plural("{count} point in {games} games", "{count} points in {games} games")
_WITH_TITLE = plural("{count} who is {titles:title or}", "{count} who are {titles:title or}")
_TITLED = plural("{count} with a title other than CM", "{count} with titles other than CM")
_OUTSIDERS = plural(
    "{count} from outside {federations}", "{count} from different federations outside {federations}"
)


def blocks(result: NeedResult, say: Words) -> Iterator[Block]:
    yield from heading(result.player, result.name)
    target = Figure(say("Target"), _target(result, say))
    yield Headline([*_answer(result, say), *_chance(result, say), target])
    if _is_provisional(result) or (result._may_go_on and result.points_needed is None):
        yield Paragraph(say("Are there rounds left? Give the event's number of rounds{@rounds}."))
    yield _table(result, say)
    if result.goal in ("rating", "first"):
        rules = rules_line(result, say)
        rating_and_k = result.rating and say(
            "Rating {rating}, K {k}", rating=result.rating, k=result.k
        )
        yield Paragraph(f"{rating_and_k} · {rules}" if rating_and_k else rules)


def _target(result: NeedResult, say: Words) -> str:
    if result.goal == "norm":
        return say("{title:title} norm", title=result.target)
    if result.goal == "performance":
        return say("a performance of {target}", target=result.target)
    if result.goal != "first":
        return say("a rating of {target}", target=result.target)
    if result.target is None:
        return say("a first rating")
    return say("a first rating of {target}", target=result.target)


def _answer(result: NeedResult, say: Words) -> Iterator[Figure]:
    label, needed, enough = say("You need"), result.points_needed, result.points_enough
    if needed is None and result.goal == "first" and not result.games_open:
        yield Figure(say("First rating"), say("not yet"))
        if result._games_missing:
            yield Figure(say("Games missing"), str(result._games_missing))
    elif _is_provisional(result) and result.status != "unknown":
        outlook = say("not reached") if needed is None else say("reached")
        yield Figure(say("Outlook"), say("{outlook}, if the event is over", outlook=outlook))
    elif needed is None:
        detail = say("(unless more rounds follow)") if result._may_go_on else ""
        yield Figure(say("Outlook"), say("out of reach"), detail, "bad")
    elif result.status == "safe":
        even = say("even losing every open game")
        detail = f"({even})" if result.games_open else ""
        yield Figure(say("Outlook"), say("already safe"), detail, "good")
    elif not result.games_open:
        yield Figure(say("Outlook"), say("unknown"), f"({_condition(result, say)})")
    elif needed == enough:
        yield Figure(label, _score(needed, result, say))
    else:
        yield from (at_level := list(_at_level(result, say)))
        if enough is not None:
            yield Figure(say("Certain with"), _score(enough, result, say))
        if not at_level:
            condition = f"({_condition(result, say)})"
            yield Figure(say("Possible with"), _score(needed, result, say), condition)


def _is_provisional(result: NeedResult) -> bool:
    return result._may_go_on and not result.games_open


def _at_level(result: NeedResult, say: Words) -> Iterator[Figure]:
    """Yield the score needed against opponents of the player's level.

    The lowest score of all would take opponents whom the player is not going to meet.
    """
    against = say("against {rating}", rating=result.level)
    if result.points_at_level == 0 and result.points_enough:
        return  # "Any result" would be bad advice, since a weaker opponent may come.
    if result.points_at_level is not None:
        yield Figure(say("You need"), _score(result.points_at_level, result, say), f"({against})")
    elif result.level and (best := result.scenarios[-1]).opponents and not best.missing:
        nearest = _ratings(best.opponents[0], say)
        yield Figure(say("At your level"), say("no score is enough"), f"({against})", "bad")
        yield Figure(say("Possible with"), _score(best.points, result, say), f"({nearest})")


def _chance(result: NeedResult, say: Words) -> Iterator[Figure]:
    # A chance of 1 rests on the opponents that were supposed, so it would promise too much.
    if result.chance and result.status == "possible" and not math.isclose(result.chance, 1):
        yield Figure(say("Chance"), chance_text(result.chance, say))


def _shares(chances: Sequence[float], of_target: float) -> list[int]:
    """Round the chances, best score first, to twentieths that add up to 20.

    If the best scores together make up the target's chance, so do their rounded shares.
    """
    sums = enumerate(accumulate(chances), start=1)
    best = next((count for count, total in sums if math.isclose(total, of_target)), 0)
    shares: list[int] = []
    part = twentieths(of_target) if best else 0
    for group, total in ((chances[:best], part), (chances[best:], 20 - part)):
        rounded = [int(20 * each) for each in group]
        by_remainder = sorted((rounded[at] - 20 * each, at) for at, each in enumerate(group))
        for _, at in by_remainder[: total - sum(rounded)]:
            rounded[at] += 1
        shares += rounded
    return shares


def _condition(result: NeedResult, say: Words) -> str:
    lowest = next(each for each in result.scenarios if each.points == result.points_needed)
    if lowest.missing:
        return depends_on(lowest.missing, say)
    if lowest.reached:
        return say("a higher score may not do")
    if result.opponents_unknown:
        return say("depends on whom you meet")
    return say("depends on which games bring the points")


def _score(points: Decimal, result: NeedResult, say: Words) -> str:
    if not points:
        return say("any result") if result.games_open == 1 else say("any results")
    if result.games_open == 1:
        return say(_RESULTS[int(2 * points)])
    return say(_FROM_GAMES, count=points, games=result.games_open)


def _table(result: NeedResult, say: Words) -> Table:
    scenarios, single = result.scenarios[::-1], result.games_open == 1  # the best score first

    def figures(title: str, values: list[int | None]) -> TableColumn:
        return TableColumn(title, [say.number(each) if any(values) else "" for each in values])

    scores = [
        say(_RESULTS[int(2 * row.points)]) if single else say.number(row.points)
        for row in scenarios
    ]
    exact = [each.chance or 0 for each in scenarios]
    shares = zip(exact, _shares(exact, result.chance or 0), strict=True)
    chances = [chance_text(chance, say, share) if chance else "" for chance, share in shares]
    likelihood = (
        say("Chance against {rating}", rating=result.level) if result.level else say("Chance")
    )
    rating = say("First rating") if result.goal == "first" else say("New rating")
    columns = [
        TableColumn(say("Result"), scores, "l") if single else TableColumn(say("Points"), scores),
        TableColumn(
            say("Total"), [say.number(float(result.points + row.points)) for row in scenarios]
        ),
        figures(rating, [each.rounded_rating for each in scenarios]),
        figures(say("Performance"), [each.performance for each in scenarios]),
        TableColumn(likelihood, chances if result.games_open else []),
        TableColumn(say("Target reached"), [_reached(row, result, say) for row in scenarios], "l"),
    ]
    return table_of(columns)


def _reached(scenario: Scenario, result: NeedResult, say: Words) -> str:
    if scenario.reached is not None:
        return say("yes") if scenario.reached else say("no")
    parts = []
    if scenario.opponents:
        options = (_opponent(each, result.opponents_unknown, say) for each in scenario.opponents)
        parts.append(say("; or ").join(options))
    elif not scenario.missing:
        if scenario.results is None:
            return say("depends on which games bring the points")
        results = " ".join(say.number(each) for each in scenario.results)
        parts.append(say("in some orders, such as {results}", results=results))
    if scenario.missing:
        parts.append(say("if what is missing allows") if parts else say("unknown"))
    return ", ".join(parts)


def _opponent(needed: OpponentNeeded, count: int, say: Words) -> str:
    parts = [_ratings(needed, say)]
    if needed.required_titles:
        many = say(_WITH_TITLE, count=needed.required_titles, titles=needed.titles)
        parts.append(say.format_field(needed.titles, "title or") if count == 1 else many)
    if needed.title_holders > needed.required_titles:
        many = say(_TITLED, count=needed.title_holders)
        parts.append(say("with a title other than CM") if count == 1 else many)
    if needed.outsiders and not needed.not_from:
        parts.append(say("{count} from different federations", count=needed.outsiders))
    elif needed.outsiders:
        federations = needed.not_from
        many = say(_OUTSIDERS, count=needed.outsiders, federations=federations)
        one = say("not from {federations:or}", federations=federations)
        parts.append(one if count == 1 else many)
    return ", ".join(parts)


def _ratings(needed: OpponentNeeded, say: Words) -> str:
    lowest, highest = needed.lowest, needed.highest
    if lowest is None:
        if highest is None:
            return say("against any rating")
        return say("against {highest} or less", highest=highest)
    if highest is None:
        return say("against {lowest} or more", lowest=lowest)
    return say("against {lowest} to {highest}", lowest=lowest, highest=highest)
