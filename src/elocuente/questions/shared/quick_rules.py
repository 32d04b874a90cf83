"""The tables, editions and limits that the page's quick module works from."""

from typing import Any

from elocuente.formats.typed import values
from elocuente.systems.fide import change, editions, k_factor, tables
from elocuente.systems.settings import DEFAULT_K


def quick_rules() -> dict[str, Any]:
    return {
        "steps": tables.EXPECTED_STEPS,
        "dp": tables.DP_ABOVE_HALF,
        "editions": {
            rate.value: [
                {
                    "starts": edition.starts.isoformat(),
                    "cap": edition.gap_cap,
                    "limitsK": edition.limits_k,
                    "halvesUp": edition.halves_go_up,
                    "oneCap": edition.one_cap_per_event,
                    "kForAll": edition.k_for_all,
                    "uncappedFrom": edition.uncapped_from,
                    "unratedAbove": edition.wide_gaps_unrated_above,
                }
                for edition in of_rate
            ]
            for rate, of_rate in editions.EDITIONS.items()
        },
        "unratedGap": change.UNRATED_GAP,
        "mostKTimesGames": change.MOST_K_TIMES_GAMES,
        "ratings": (values.LOWEST_RATING, values.HIGHEST_RATING),
        "highestK": values.HIGHEST_K,
        "textbookK": DEFAULT_K,
        "ks": {"top": k_factor.TOP_K, "usual": k_factor.USUAL_K, "newcomer": k_factor.NEWCOMER_K},
        "kLimits": {
            "topRating": k_factor.TOP_RATING,
            "juniorRating": k_factor.JUNIOR_RATING,
            "juniorAge": k_factor.JUNIOR_AGE,
            "newcomerGames": k_factor.NEWCOMER_GAMES,
        },
    }
