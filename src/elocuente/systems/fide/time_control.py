"""How long a game must last. Times are each player's for 60 moves, in minutes."""

from datetime import date

ARTICLE, FIRST_PERIOD_ARTICLE, BLITZ_ARTICLE = "B.02 1.1", "B.02 1.2", "R&B 1.1.2"
UNEQUAL_ARTICLE, DAY_ARTICLE = "R&B 1.2", "B.02 3.1"
LEAST_FIRST_MOVES = 30
MOST_HOURS_A_DAY = 12  # B.02 3.1 and B.01 1.1.2
BLITZ_OVER_MINUTES = 3
NORM_MINUTES = 120  # B.01 1.1.3
# From 2026, FIDE may approve 45 minutes and 30 seconds a move for a major event.
_APPROVED_FROM, _APPROVED_MINUTES = date(2026, 1, 1), 75


def least_minutes(higher_rating: int) -> int:
    # B.02 1.1
    return 120 if higher_rating >= 2400 else 90 if higher_rating >= 1800 else 60


def hours_of_play(minutes: int, rounds: int) -> int:
    """Return how long so many rounds last, rounded up. B.02 3.1 counts games of 60 moves."""
    return -(-2 * minutes * rounds // 60)


def may_be_approved(minutes: int, start: date) -> bool:
    return start >= _APPROVED_FROM and minutes >= _APPROVED_MINUTES
