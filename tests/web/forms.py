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
    statuses = [row(rate=rate, **each) for rate, each in profiles.items() if each]
    return row(**fields) | {"statuses": statuses, "lists": [*lists], "tournaments": [*tournaments]}


def saved(*players):
    return json.dumps({"version": 3, "players": players, "calculations": {}, "corrections": []})


def ask(question, files=(), **request):
    sent = {"question": question, "lang": "en", "today": "2026-12-01", "args": {}} | request
    return json.loads(answer(json.dumps(sent), files))


def headline(reply):
    assert "error" not in reply, reply["error"]
    block = next(each for each in reply["blocks"] if each["kind"] == "Headline")
    return {each["label"]: each["value"] for each in block["figures"]}


def as_kept(found):
    """A player whom an import has changed, with the ids that the page would give the new rows."""

    def numbered(each):
        rows = {key: [*map(numbered, own)] for key, own in each.items() if isinstance(own, list)}
        return each | rows | {"id": each["id"] or row()["id"]}

    return numbered(found)
