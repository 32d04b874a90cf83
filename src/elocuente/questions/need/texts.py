from decimal import Decimal

from elocuente.core.reasons import Phrase, error, note


@note("""Losing every open game makes the change {change:+}, and each point adds {k}. To reach
    {target}, it must round to {needed:+} or more.""")
def need_change(change: Decimal, k: int, target: int, needed: int) -> None: ...
@note("""An unknown opponent is taken to have a rating, from {lowest} to {highest}. If there are
    several, the rating shown is each one's.""")
def need_rated_opponents(lowest: int, highest: int) -> None: ...
@note(
    """{count} open game does not count for this target, so it matters where the points come from.
    The table shows the lowest figures.""",
    """{count} open games do not count for this target, so it matters where the points come from.
    The table shows the lowest figures.""",
)
def need_games_not_counted(count: int) -> None: ...
@note("Even at best, the {title:title} norm fails on: {checks}.")
def need_norm_fails(title: str, checks: tuple[Phrase, ...]) -> None: ...
@note("The scenarios leave out games wherever that is allowed and helps.")
def need_games_may_go() -> None: ...
@note("""The opponents described are enough with every open game counted. Leaving one out may allow
    weaker ones.""")
def need_all_open_counted() -> None: ...
@note("""For the chances, each unknown opponent is taken to be rated {rating}, with the title and
    federation that help most.""")
def chance_against_best(rating: int) -> None: ...
@note("Give your own rating too, to see the chances.")
def chance_needs_rating() -> None: ...


@error("""The target is missing. Give a rating{@target}, a performance{@performance}, a first
    rating{@first} or a norm{@norm}.""")
def target_missing() -> None: ...
@error("There is more than one target. Ask for one at a time.")
def several_targets() -> None: ...
@error("More than one event has open games. Give the results of all but one, or leave them out.")
def open_in_several_events() -> None: ...
@error("""There are {count} open games, and the limit for this question is {limit}. Write in the
    results that you expect from some of them.""")
def too_many_open_games(count: int, limit: int) -> None: ...
@note("""A league is rated month by month. All its open games are calculated here from the rating
    for the next one.""")
def need_from_one_list() -> None: ...
