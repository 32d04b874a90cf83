"""Seasons from a few words."""

import datetime

import elocuente
from elocuente.render.json_data import as_data
from elocuente.render.language import Words

LATER = "2030-01-15"
_SCORES = {"1": 1, "=": 0.5, "0": 0}


def event(start, results, opponent=1800, **facts):
    """A sheet's rows for results such as "1=0", all against one rating. It lasts a day."""
    shared = {"event": f"Open of {start}", "date": start, "end": start, "opponent_rating": opponent}
    return [shared | {"result": _SCORES[each]} | facts for each in results]


def season(rating, *events, as_of=LATER, **asked):
    return elocuente.season(rating, [row for each in events for row in each], as_of=as_of, **asked)


def by_month(result, fact="rating"):
    return {each.month: getattr(each, fact) for each in result.lists}


def csv(*events):
    rows = [row for each in events for row in each]
    keys = list(dict.fromkeys(key for row in rows for key in row))
    lines = [keys, *([row.get(key, "") for key in keys] for row in rows)]
    return "".join(",".join(map(str, line)) + "\n" for line in lines).encode()


def figures(result):
    """All that a result says, but for its notes on the reading."""
    data = as_data(result, Words("en"))
    return [each | {"notes": None, "columns": None} for each in data.get("players", [data])]


def random_events(rng, count, first=datetime.date(2023, 6, 1), rates=("standard",), level=1900):
    day, events = first, []
    for number in range(count):
        day += datetime.timedelta(rng.randrange(1, 50))
        end = day + datetime.timedelta(rng.randrange(9))
        shared = {"event": f"Open {number}", "date": day, "end": end, "rate": rng.choice(rates)}
        events.append(
            [
                shared
                | {"opponent_rating": level + rng.randrange(-450, 450)}
                | {"result": rng.choice([0, 0.5, 1, 1])}
                for _ in range(rng.randrange(1, 12))
            ]
        )
    return events
