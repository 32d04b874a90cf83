"""Every tie-break that can be worked out, by its abbreviation, and the edition in force."""

from collections.abc import Callable
from datetime import date
from enum import Flag, auto
from typing import NamedTuple

from elocuente.core.reasons import N_
from elocuente.core.standings import TieBreak, TieBreakRules
from elocuente.systems.fide.tiebreaks import formulas
from elocuente.systems.fide.tiebreaks.scoreboard import Breakdown, Scoreboard


class Needs(Flag):
    NOTHING = 0
    ROUNDS = auto()  # their order
    COLOURS = auto()
    NUMBERS = auto()  # the starting ones
    RATINGS = auto()
    UNPLAYED = auto()  # article 16, and so the edition


class TieBreakDefinition(NamedTuple):
    article: str
    meaning: str  # marked
    # None for direct encounter, which depends on who is still level.
    work: Callable[[Scoreboard, TieBreak], list[Breakdown]] | None
    modifiers: str = ""  # the letters of those that it takes
    uses: Needs = Needs.NOTHING
    lowest_first: bool = False


NOT_FOR_ROUND_ROBINS = ("BH", "AOB", "FB")  # 8, from 2026
# fmt: off
TIE_BREAKS = {
    "PTS": TieBreakDefinition("4.2", N_("the points"), formulas.points),
    "DE": TieBreakDefinition(
        "6", N_("direct encounter, the order among those still level by their own games, or 0"),
        None, "P", lowest_first=True,
    ),
    "WIN": TieBreakDefinition("7.1", N_("the rounds won, with or without playing"), formulas.wins),
    "WON": TieBreakDefinition("7.2", N_("the games won over the board"), formulas.games_won),
    "BPG": TieBreakDefinition(
        "7.3", N_("the games played with Black"), formulas.games_with_black, uses=Needs.COLOURS,
    ),
    "BWG": TieBreakDefinition(
        "7.4", N_("the games won with Black"), formulas.wins_with_black, uses=Needs.COLOURS,
    ),
    "PS": TieBreakDefinition(
        "7.5", N_("the progressive score, the sum of the totals after each round"),
        formulas.progressive, "C", Needs.ROUNDS,
    ),
    "REP": TieBreakDefinition("7.6", N_("the rounds that one elected to play"), formulas.rounds_elected),
    "STD": TieBreakDefinition("7.7", N_("the points counted as 1, ½ and 0"), formulas.standard_points),
    "TPN": TieBreakDefinition(
        "7.8", N_("the starting number, the lowest first"),
        formulas.pairing_number, "R", Needs.NUMBERS, lowest_first=True,
    ),
    "BH": TieBreakDefinition(
        "8.1", N_("Buchholz, the sum of the opponents' scores"),
        formulas.buchholz, "CMP", Needs.UNPLAYED,
    ),
    "AOB": TieBreakDefinition(
        "8.2", N_("the average of the opponents' Buchholz"),
        formulas.average_buchholz, "F", Needs.UNPLAYED,
    ),
    "FB": TieBreakDefinition(
        "8.3", N_("Fore Buchholz, as if every game of the last round were drawn"),
        formulas.fore_buchholz, "CMP", Needs.UNPLAYED | Needs.ROUNDS,
    ),
    "SB": TieBreakDefinition(
        "9.1", N_("Sonneborn-Berger, the sum of each opponent's score times the result"),
        formulas.sonneborn_berger, "CMP", Needs.UNPLAYED,
    ),
    "KS": TieBreakDefinition(
        "9.2", N_("Koya, the points against those with half of the possible score or more"),
        formulas.koya, "L",
    ),
    "ARO": TieBreakDefinition(
        "10.1", N_("the opponents' average rating"), formulas.opponents_rating, "CM", Needs.RATINGS,
    ),
    "TPR": TieBreakDefinition(
        "10.2", N_("the performance by FIDE's table"),
        formulas.tournament_performance, uses=Needs.RATINGS,
    ),
    "PTP": TieBreakDefinition(
        "10.3", N_("the lowest rating that expects the points scored"),
        formulas.perfect_performance, uses=Needs.RATINGS,
    ),
    "APRO": TieBreakDefinition(
        "10.4", N_("the average of the opponents' TPR"),
        formulas.opponents_performance, uses=Needs.RATINGS,
    ),
    "APPO": TieBreakDefinition(
        "10.5", N_("the average of the opponents' PTP"),
        formulas.opponents_perfect_performance, uses=Needs.RATINGS,
    ),
    "RTNG": TieBreakDefinition(
        "10.6", N_("the player's rating, the highest first"),
        formulas.own_rating, "R", Needs.RATINGS,
    ),
}
# fmt: on


def uses(tie_break: TieBreak) -> Needs:
    return TIE_BREAKS[tie_break.name].uses | (Needs.ROUNDS if tie_break.fore else Needs.NOTHING)


_STARTS = {TieBreakRules.OF_2026: date(2026, 3, 1), TieBreakRules.OF_2023: date(2023, 9, 1)}


def rules_on(start: date) -> TieBreakRules:
    return next((rules for rules, day in _STARTS.items() if day <= start), TieBreakRules.OLD)


def cite(article: str) -> str:
    return f"C.07 {article}"
