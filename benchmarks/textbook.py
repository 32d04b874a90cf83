"""How often the textbook formula misses FIDE's rounded figure: `textbook.py FOLDER_OF_CASES`."""

import json
import sys
import warnings
from pathlib import Path

import elocuente
from elocuente.systems.fide.change import capped_gap
from elocuente.systems.logistic.ratings import expected_score, rounded_rating

warnings.simplefilter("ignore", elocuente.InputWarning)

for name in ("fide_events", "fide_periods", "vega_events", "chess_results_events"):
    lines = Path(sys.argv[1], f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    plain_misses = capped_misses = 0
    for case in map(json.loads, lines):
        rows = [
            {
                "event": number,
                "date": event["date"],
                "own_rating": event["rating"],
                "opponent_rating": game["opponent"],
                "result": game["score"],
            }
            for number, event in enumerate(case.get("events", [case]))
            for game in event["games"]
        ]
        ours = elocuente.period(case["rating"], rows, k=case["k"], rate=case["rate"])
        plain_misses += ours.logistic.rounded_rating != ours.rounded_rating
        # The kindest reading: only the table is missing. FIDE's K is used, and every gap is capped.
        capped = ours.k * sum(
            float(game.score) - expected_score(capped_gap(event.rating - game.opponent), 0)
            for event in ours.tournaments
            for game in event.games
            if game.counted
        )
        capped_misses += rounded_rating(ours.rating, capped) != ours.rounded_rating
    print(f"{name}: of {len(lines)}, {plain_misses} plain and {capped_misses} with a 400-point cap")
