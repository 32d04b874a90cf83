"""The quick module, run in Node, against the Python engine."""

import json
import random

import pytest

from elocuente.questions.shared.quick_rules import quick_rules
from tests.support import published
from tests.web.forms import ask, row, tournament
from tests.web.node_support import run_node

DATES = (
    "2012-05-05 2017-06-30 2017-07-01 2018-07-31 2018-08-01 "
    "2019-05-05 2021-12-31 2022-01-01 2022-09-30 2022-10-01 2024-02-29 2024-03-01 2024-11-30 "
    "2024-12-01 2025-09-30 2025-10-01 2026-12-01"
).split()
EDGE_RATINGS = (1400, 2000, 2001, 2299, 2300, 2399, 2400, 2600, 2601, 2649, 2650)
EDGE_GAPS = (0, 3, 4, 399, 400, 401, 411, 412, 599, 600, 601, 735, 736)
NOT_PLAIN = ["", "abc", "18500", "99", "1850.5", "1e3", "0x700", "1 850", "1600*", "-1500", "٢٠٠٠"]


SCRIPT = """
import { readFileSync } from "node:fs";
import { quick } from "./page/engine/quick.ts";
const [requests, rules] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(requests.map((request) => quick(request, rules, "2026-12-01"))));
"""


def quick(requests):
    given = json.dumps([requests, quick_rules()])
    return json.loads(run_node("--input-type=module", "--eval", SCRIPT, input=given))


def assert_within(ours, theirs, request, exact=True):
    """Every figure that the quick module gives is the engine's. Only floats get a tolerance."""
    for key, value in ours.items():
        if isinstance(value, dict):
            assert_within(value, theirs[key], request, exact and key != "logistic")
        else:
            assert value == (theirs[key] if exact else pytest.approx(theirs[key], abs=1e-9)), (
                request
            )


def assert_same(requests):
    for request, ours in zip(requests, quick(requests), strict=True):
        assert ours, request
        theirs = ask(**request)["answer"]
        assert_within(ours, theirs, request, exact="method" not in request["args"])


def event(games, **fields):
    rows = [row(opponent=opponent or 0, result=result) for opponent, result in games]
    return row(**fields) | {"games": rows}


def random_request(dice):
    own = dice.choice([*EDGE_RATINGS, dice.randint(1000, 2900), dice.randint(1000, 2900)])

    def opponent():
        return own + dice.choice([-1, 1]) * dice.choice([*EDGE_GAPS, *dice.sample(range(850), 9)])

    def games(**fields):
        results = [0, 0.5, 1] * 4 + ["+", "open", "", "0.5bye"]
        rest = [
            (dice.choice([opponent()] * 9 + [None]), dice.choice(results))
            for _ in range(dice.choice([0, 1, 4, 7, 8, 16, 17, 35]))
        ]
        return event([(opponent(), dice.choice([0, 0.5, 1])), *rest], **fields)

    question = dice.choice(["game", "tournament", "period", "performance", "total"])
    if question == "performance":
        return {"question": question, "args": {}, "tournaments": [games()]}
    if question == "total":
        ratings = [str(opponent()) for _ in range(dice.randint(1, 13))]
        halves = dice.randint(0, 2 * len(ratings))
        points = f"{halves // 2}{dice.choice(['.5', ',5', '½']) * (halves % 2)}"
        typed = dice.choice([" ", ",", ", ", ";", "\n"]).join(ratings)
        return {"question": "performance", "args": {"games": typed, "points": points}}
    args = {
        "rating": str(own),
        "k": str(dice.choice([10, 20, 25, 40, 701])),
        "date": dice.choice(DATES),
        "rate": dice.choice(["standard", "rapid", "blitz"]),
    }
    if question != "period" and dice.random() < 0.4:
        year = int(args["date"][:4])
        facts = {
            "born": year - dice.choice([10, 18, 19, 40]),
            "games_played": dice.choice([0, 29, 30, 200]),
            "peak": max(own, dice.choice([0, 2299, 2300, 2399, 2400])),
        }
        del args["k"]
        args |= {name: str(fact) for name, fact in facts.items() if dice.random() < 0.6}
    if question == "game":
        args |= {"opponent": str(opponent())} | dice.choice(
            [{}, *({"result": r} for r in ("0", "0.5", "1"))]
        )
        return {"question": question, "args": args | dice.choice([{}, {}, {"method": "logistic"}])}
    events = [games()]
    if question == "period":
        events.append(games(date=dice.choice(DATES), rating=own + dice.randint(-9, 9)))
    return {"question": question, "args": args, "tournaments": events}


def test_thousands_of_seeded_inputs():
    dice = random.Random(2024)
    assert_same([random_request(dice) for _ in range(3000)])


def test_the_published_cases():
    requests = []
    for name in ("fide_events", "chess_results_events", "vega_events", "fide_periods"):
        for case in published(name):
            events = case.get("events", [case])
            args = {key: str(case[key]) for key in ("rating", "k", "rate")} | {
                "date": events[0]["date"]
            }
            tournaments = [
                event(
                    [(game["opponent"], game["score"]) for game in each["games"]],
                    **({"date": each["date"], "rating": each["rating"]} if events[1:] else {}),
                )
                for each in events
            ]
            question = "period" if events[1:] else "tournament"
            requests.append({"question": question, "args": args, "tournaments": tournaments})
            if case["id"] in ("period-023", "period-032"):  # Their dates suggest several lists.
                assert quick([requests.pop()]) == [None]
    for case in published("performances"):
        args = {"games": " ".join(map(str, case["opponents"])), "points": str(case["points"])}
        requests.append({"question": "performance", "args": args})
    assert len(requests) == 114 + 1 + 423 + 31 + 454
    assert_same(requests)


def test_what_is_not_plain_waits_for_the_engine():
    game = {"rating": "1500", "opponent": "1600", "k": "20", "result": "1"}
    changes = [{name: text} for name in ("rating", "opponent") for text in NOT_PLAIN]
    changes += [{"k": "0"}, {"k": "1001"}, {"k": "12,5"}, {"opponent_k": "x"}, {"result": "d"}]
    changes += [
        {"date": "2026-02-30"},
        {"rate": "bullet"},
        {"born": "20"},
        {"peak": "1400"},
        {"method": "other"},
    ]
    changes += [{"rating": "1.850", "method": "logistic"}, {"opponent": "0"}]
    requests = [{"question": "game", "args": game | change} for change in changes]
    totals = [
        ("1850 1920", "2.5"),
        ("1850 1920", "1.3"),
        ("1850 0", "1"),
        ("1850,5", "1"),
        ("1850", "1/2"),
    ]
    requests += [{"question": "performance", "args": {"games": g, "points": p}} for g, p in totals]
    requests += [
        {"question": "tournament", "args": {"rating": "1500", "k": "20"}, "tournaments": [each]}
        for each in [*(event([(text, 1)]) for text in NOT_PLAIN[1:]), tournament(":1")]
    ]
    assert quick([{"question": "game", "args": game}]) != [None]
    assert quick(requests) == [None] * len(requests)
