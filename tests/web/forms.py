"""The page's record, as tests write it."""

import itertools
import json

from elocuente.web.bridge import answer

_serials = itertools.count()


def row(**fields):
    return {"id": f"r{next(_serials)}", "fields": {name: str(v) for name, v in fields.items()}}


def tournament(games="", **fields):
    """From games such as `1850:1 :0.5bye`."""
    pairs = (each.split(":") for each in games.split())
    return row(**fields) | {"games": [row(opponent=a, result=b) for a, b in pairs]}


def player(*tournaments, standard=None, rapid=None, lists=(), **fields):
    profiles = {"standard": standard, "rapid": rapid}
    ratings = {rate: row(**each)["fields"] for rate, each in profiles.items() if each}
    return row(**fields) | {"ratings": ratings, "lists": [*lists], "tournaments": [*tournaments]}


def saved(*players):
    return json.dumps({"version": 2, "players": players, "calculations": {}})


def ask(question, files=(), **request):
    sent = {"question": question, "lang": "en", "today": "2026-12-01", "args": {}} | request
    return json.loads(answer(json.dumps(sent), files))


def headline(reply):
    assert "error" not in reply, reply["error"]
    block = next(each for each in reply["blocks"] if each["kind"] == "Headline")
    return {each["label"]: each["value"] for each in block["figures"]}


def as_kept(found):
    """A player from what an import found, as the page would keep them."""
    tournaments = [
        row(**{"date": "2026-12-01", **each["fields"]})
        | {"games": [row(**game["fields"]) for game in each["games"]]}
        for each in found["tournaments"]
    ]
    lists = [row(**each["fields"]) for each in found["lists"]]
    return player(*tournaments, lists=lists, **found["fields"]) | {"ratings": found["ratings"]}
