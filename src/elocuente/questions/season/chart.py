"""A season's ratings as a line."""

import math
from collections.abc import Iterator

from elocuente.questions.season.result import RateSeason
from elocuente.render.charts import Series, line_chart, round_ticks, sparkline
from elocuente.render.document import Chart
from elocuente.render.language import Words

_MOST_MONTHS_NAMED = 5
_LEAST_RANGE = 10  # so that the axis has whole numbers


def rating_chart(season: RateSeason, say: Words) -> Iterator[Chart]:
    """Of the lists with a rating, if it ever moves. The mark is on the one in force."""
    places = [place for place, each in enumerate(season.lists) if each.rating]
    lists = season.lists[places[0] : places[-1] + 1] if places[1:] else ()
    points = [(place, each.rating) for place, each in enumerate(lists) if each.rating]
    if len({rating for _, rating in points}) < 2:
        return
    low, high = min(rating for _, rating in points), max(rating for _, rating in points)
    last = len(lists) - 1
    every = math.ceil(last / (_MOST_MONTHS_NAMED - 1))
    named = [*range(0, last - every + 1, every), last]
    current = next((each for each in points if lists[each[0]].month == season.month), None)
    chart = line_chart(
        say("The rating, list by list"),
        [Series("", points)],
        [(place, say.date(lists[place].month)) for place in named],
        [(each, f"{each:.0f}") for each in round_ticks(low, max(high, low + _LEAST_RANGE))],
        current and (current, str(season.rating)),
    )
    line = sparkline([each.rating for each in lists])
    yield chart._replace(sketch=f"{lists[0].rating} {line} {lists[-1].rating}")
