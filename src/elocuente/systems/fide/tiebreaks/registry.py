"""Every tie-break that can be worked out, by its abbreviation."""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from elocuente.core.reasons import N_
from elocuente.core.standings import TieBreak
from elocuente.systems.fide.tiebreaks import opponents, own_rounds, ratings
from elocuente.systems.fide.tiebreaks.scoreboard import Breakdown, Scoreboard


class Uses(Flag):
    NOTHING = 0
    ROUNDS = auto()  # their order
    COLOURS = auto()
    NUMBERS = auto()  # the starting ones
    RATINGS = auto()
    UNPLAYED = auto()  # article 16, and so the edition


class Definition(NamedTuple):
    article: str
    meaning: str  # marked
    # None for direct encounter, which depends on who is still level.
    work: Callable[[Scoreboard, TieBreak], list[Breakdown]] | None
    modifiers: str = ""  # the letters of those that it takes
    uses: Uses = Uses.NOTHING
    lowest_first: bool = False


NOT_FOR_ROUND_ROBINS = ("BH", "AOB", "FB")  # 8, from 2026
# fmt: off
TIE_BREAKS = {
    "PTS": Definition("4.2", N_("the points"), own_rounds.points),
    "DE": Definition(
        "6", N_("direct encounter, the order among those still level by their own games, or 0"),
        None, "P", lowest_first=True,
    ),
    "WIN": Definition("7.1", N_("the rounds won, with or without playing"), own_rounds.wins),
    "WON": Definition("7.2", N_("the games won over the board"), own_rounds.games_won),
    "BPG": Definition(
        "7.3", N_("the games played with Black"), own_rounds.games_with_black, uses=Uses.COLOURS,
    ),
    "BWG": Definition(
        "7.4", N_("the games won with Black"), own_rounds.wins_with_black, uses=Uses.COLOURS,
    ),
    "PS": Definition(
        "7.5", N_("the progressive score, the sum of the totals after each round"),
        own_rounds.progressive, "C", Uses.ROUNDS,
    ),
    "REP": Definition("7.6", N_("the rounds that one elected to play"), own_rounds.rounds_elected),
    "STD": Definition("7.7", N_("the points counted as 1, ½ and 0"), own_rounds.standard_points),
    "TPN": Definition(
        "7.8", N_("the starting number, the lowest first"),
        own_rounds.pairing_number, "R", Uses.NUMBERS, lowest_first=True,
    ),
    "BH": Definition(
        "8.1", N_("Buchholz, the sum of the opponents' scores"),
        opponents.buchholz, "CMP", Uses.UNPLAYED,
    ),
    "AOB": Definition(
        "8.2", N_("the average of the opponents' Buchholz"),
        opponents.average_buchholz, "F", Uses.UNPLAYED,
    ),
    "FB": Definition(
        "8.3", N_("Fore Buchholz, as if every game of the last round were drawn"),
        opponents.fore_buchholz, "CMP", Uses.UNPLAYED | Uses.ROUNDS,
    ),
    "SB": Definition(
        "9.1", N_("Sonneborn-Berger, the sum of each opponent's score times the result"),
        opponents.sonneborn_berger, "CMP", Uses.UNPLAYED,
    ),
    "KS": Definition(
        "9.2", N_("Koya, the points against those with half of the possible score or more"),
        opponents.koya, "L",
    ),
    "ARO": Definition(
        "10.1", N_("the opponents' average rating"), ratings.opponents_rating, "CM", Uses.RATINGS,
    ),
    "TPR": Definition(
        "10.2", N_("the performance by FIDE's table"),
        ratings.tournament_performance, uses=Uses.RATINGS,
    ),
    "PTP": Definition(
        "10.3", N_("the lowest rating that expects the points scored"),
        ratings.perfect_performance, uses=Uses.RATINGS,
    ),
    "APRO": Definition(
        "10.4", N_("the average of the opponents' TPR"),
        ratings.opponents_performance, uses=Uses.RATINGS,
    ),
    "APPO": Definition(
        "10.5", N_("the average of the opponents' PTP"),
        ratings.opponents_perfect_performance, uses=Uses.RATINGS,
    ),
    "RTNG": Definition(
        "10.6", N_("the player's rating, the highest first"), ratings.own_rating, "R", Uses.RATINGS,
    ),
}
# fmt: on


def uses(*tie_breaks: TieBreak) -> Uses:
    used = Uses.NOTHING
    for each in tie_breaks:
        used |= TIE_BREAKS[each.name].uses | (Uses.ROUNDS if each.fore else Uses.NOTHING)
    return used
