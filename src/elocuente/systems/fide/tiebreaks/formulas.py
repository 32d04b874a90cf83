"""The tie-breaks' formulas and table, in C.07's order. Direct encounter is in `places.py`."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from enum import Flag, auto
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from elocuente.core.games import Game, Hundredths, Rating, RoundKind, Score, points_of
from elocuente.core.reasons import N_
from elocuente.core.tournaments import TieBreak, TieBreakRules
from elocuente.systems.fide.performance import average_rating, exact_performance, table_performance
from elocuente.systems.fide.tiebreaks.scoreboard import (
    Breakdown,
    Scoreboard,
    cut_rounds,
    is_game,
    is_voluntary,
)

# Article 7: from a player's own rounds.


def points(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    both = zip(board.scores, board.points, strict=True)
    return [Breakdown(Fraction(score, 100), round_points, 100) for score, round_points in both]


def wins(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.1: the rounds that gave a win's points, with or without playing.
    return [
        Breakdown.total([int(earned >= board.scoring.win) for earned in round_points])
        for round_points in board.points
    ]


def games_won(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.2
    return _count_rounds(board, _is_won)


def games_with_black(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.3
    return _count_rounds(board, lambda game: game.over_the_board and game.white is False)


def wins_with_black(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.4
    return _count_rounds(board, lambda game: _is_won(game) and game.white is False)


def progressive(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 7.5. Its cut is of the first rounds (14.1).
    cut = frozenset(range(tie_break.low))
    return [
        Breakdown.total(list(accumulate(round_points)), 100, cut) for round_points in board.points
    ]


def rounds_elected(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.6. Nobody elects to play the free round of a round robin.
    def is_free(game: Game) -> bool:
        return board.round_robin and game.opponent_index is None

    return _count_rounds(board, lambda game: not (is_voluntary(game) or is_free(game)))


def standard_points(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.7
    return [Breakdown.total([game.score or 0 for game in games], 100) for games in board.rounds]


def pairing_number(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 7.8
    return [Breakdown(player.printed.number) for player in board.players]


def _is_won(game: Game) -> bool:
    return game.over_the_board and game.score is Score.WIN


def _count_rounds(board: Scoreboard, counts: Callable[[Game], bool]) -> list[Breakdown]:
    return [Breakdown.total([int(counts(game)) for game in games]) for games in board.rounds]


# Articles 8, 9, 15 and 16: from the opponents' scores.


def buchholz(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 8.1
    return [
        Breakdown.total(scores, 100, cut_rounds(tie_break, scores, scores, voluntary))
        for scores, voluntary in oppositions(board, tie_break)
    ]


def average_buchholz(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 8.2: over the games played. The text does not round it.
    buchholzes = (fore_buchholz if tie_break.fore else buchholz)(board, tie_break)
    sums = [sum(filter(None, each.terms)) for each in buchholzes]
    breakdowns = []
    for games in board.rounds:
        terms = [sums[game.opponent_index or 0] if is_game(game) else None for game in games]
        met = [term for term in terms if term is not None]
        breakdowns.append(
            Breakdown(Fraction(sum(met), 100 * len(met)) if met else None, terms, 100)
        )
    return breakdowns


def fore_buchholz(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 8.3
    return buchholz(board.with_last_round_drawn(), tie_break)


def sonneborn_berger(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 9.1
    breakdowns = []
    for (scores, voluntary), round_points in zip(
        oppositions(board, tie_break), board.points, strict=True
    ):
        terms = [
            score and score * points for score, points in zip(scores, round_points, strict=True)
        ]
        breakdowns.append(
            Breakdown.total(terms, 10_000, cut_rounds(tie_break, scores, terms, voluntary))
        )
    return breakdowns


def koya(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 9.2: the points against those with half of the possible score. 14.5 moves that limit.
    pairings = max(sum(game.opponent_index is not None for game in games) for games in board.rounds)
    possible = board.scoring.win * (pairings if board.round_robin else board.round_count)
    least = possible + 100 * tie_break.limit
    strong = {place for place, total in enumerate(board.totals) if 2 * total >= least}
    breakdowns = []
    for games, round_points in zip(board.rounds, board.points, strict=True):
        rounds = zip(games, round_points, strict=True)
        terms = [earned if game.opponent_index in strong else None for game, earned in rounds]
        breakdowns.append(Breakdown.total(terms, 100))
    return breakdowns


class Opposition(NamedTuple):
    """The scores of one player's opponents, round by round."""

    scores: Sequence[int | None]
    voluntary: Sequence[int] = ()  # the indexes of the rounds that a cut takes first (16.5)


def oppositions(board: Scoreboard, tie_break: TieBreak) -> list[Opposition]:
    if board.round_robin:
        # 15.2: a forfeit is a game, and article 16 is for Swiss events.
        opponents = ([game.opponent_index for game in games] for games in board.rounds)
        return [
            Opposition([None if index is None else board.totals[index] for index in indexes])
            for indexes in opponents
        ]
    is_old = tie_break.rules is TieBreakRules.OLD
    adjust = _old_adjusted_score if is_old else _adjusted_score
    adjusted = [adjust(board, place) for place in range(len(board.rounds))]
    by_player = []
    for place, games in enumerate(board.rounds):
        scores, voluntary = [], []
        for round_index, game in enumerate(games):
            their_score = None if game.opponent_index is None else adjusted[game.opponent_index]
            if their_score is not None and (
                game.kind is not RoundKind.FORFEIT or tie_break.forfeits_played
            ):
                scores.append(their_score)
            elif is_old:
                scores.append(_virtual_opponent_score(board, place, round_index))
            else:
                scores.append(_dummy_score(board, place, their_score, tie_break))
                voluntary += [round_index] if is_voluntary(game) else []
        by_player.append(Opposition(scores, voluntary))
    return by_player


def _adjusted_score(board: Scoreboard, place: int) -> int:
    # 16.3: a requested bye is a draw if only voluntarily unplayed rounds follow it.
    score = board.totals[place]
    for game, points in zip(board.rounds[place][::-1], board.points[place][::-1], strict=True):
        if not is_voluntary(game):
            break
        if game.kind is RoundKind.BYE:
            score += board.scoring.draw - points
    return score


def _dummy_score(board: Scoreboard, place: int, forfeited: int | None, tie_break: TieBreak) -> int:
    # 16.4: the player's own points. From 2026, no more than those of the opponent in a forfeit,
    # or than drawing every round.
    if tie_break.rules is not TieBreakRules.OF_2026:
        return board.totals[place]
    cap = board.scoring.draw * board.round_count if forfeited is None else forfeited
    return min(board.totals[place], cap)


def _old_adjusted_score(board: Scoreboard, place: int) -> int:
    # Before September 2023, every unplayed round was a draw.
    def counted(game: Game, points: int) -> int:
        return points if is_game(game) else board.scoring.draw

    return sum(map(counted, board.rounds[place], board.points[place]))


def _virtual_opponent_score(board: Scoreboard, place: int, round_index: int) -> int:
    # Before September 2023, the opponent in an unplayed round had the player's points until then,
    # the opposite result in that round, and a draw in every later one.
    points, scoring = board.points[place], board.scoring
    other_result = (
        scoring.draw
        if points[round_index] == scoring.draw
        else max(scoring.win - points[round_index], 0)
    )
    return (
        sum(points[:round_index])
        + other_result
        + scoring.draw * (board.round_count - round_index - 1)
    )


# Article 10: from ratings.
RATINGS_ARTICLE = "C.07 10"


def opponents_rating(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 10.1
    return [_mean(ratings, cut_rounds(tie_break, ratings, ratings)) for ratings in board.ratings]


def tournament_performance(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 10.2
    return _performances(board, table_performance)


def perfect_performance(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 10.3
    return _performances(board, exact_performance)


def opponents_performance(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 10.4
    return _opponents_mean(board, tournament_performance(board, tie_break))


def opponents_perfect_performance(board: Scoreboard, tie_break: TieBreak) -> list[Breakdown]:
    # 10.5
    return _opponents_mean(board, perfect_performance(board, tie_break))


def own_rating(board: Scoreboard, _: TieBreak) -> list[Breakdown]:
    # 10.6
    return [Breakdown(player.rating or board.stand_in) for player in board.players]


def counted_games(games: Iterable[Game]) -> list[tuple[Rating, Game]]:
    """Return the games played over the board against rated opponents, with those ratings."""
    return [(game.opponent, game) for game in games if game.over_the_board and game.opponent]


def _performances(
    board: Scoreboard, formula: Callable[[Sequence[int], Hundredths], int]
) -> list[Breakdown]:
    breakdowns = []
    for games, ratings in zip(board.rounds, board.ratings, strict=True):
        points = points_of(game for game, rating in zip(games, ratings, strict=True) if rating)
        met = [rating for rating in ratings if rating]
        breakdowns.append(Breakdown(formula(met, points) if met else None, ratings))
    return breakdowns


def _opponents_mean(board: Scoreboard, breakdowns: Sequence[Breakdown]) -> list[Breakdown]:
    """Return the mean of each player's opponents' values. An opponent met twice counts twice."""
    figures = [None if each.value is None else int(each.value) for each in breakdowns]

    def terms(games: Sequence[Game], ratings: Sequence[int | None]) -> list[int | None]:
        rated = zip(games, ratings, strict=True)
        return [rating and figures[game.opponent_index or 0] for game, rating in rated]

    return list(map(_mean, map(terms, board.rounds, board.ratings)))


def _mean(terms: Sequence[int | None], cut: frozenset[int] = frozenset()) -> Breakdown:
    kept = [term for index, term in enumerate(terms) if term is not None and index not in cut]
    return Breakdown(average_rating(kept) if kept else None, terms, cut=cut)


# The table of tie-breaks, and the editions of C.07.


class Needs(Flag):
    """What a tie-break needs to know of an event, besides the results."""

    NOTHING = 0
    ROUNDS = auto()  # the order of the rounds
    COLOURS = auto()
    NUMBERS = auto()  # the starting numbers
    RATINGS = auto()
    UNPLAYED = auto()  # article 16, and so the edition


class TieBreakDefinition(NamedTuple):
    article: str
    meaning: str  # marked for translation
    # None for direct encounter, which depends on who is still level.
    work: Callable[[Scoreboard, TieBreak], list[Breakdown]] | None
    modifiers: str = ""  # the letters of the modifiers that the tie-break takes
    uses: Needs = Needs.NOTHING
    lowest_first: bool = False


NOT_FOR_ROUND_ROBINS = ("BH", "AOB", "FB")  # 8, from 2026
# fmt: off
TIE_BREAKS = {
    "PTS": TieBreakDefinition("4.2", N_("the points"), points),
    "DE": TieBreakDefinition(
        "6", N_("direct encounter, the order among those still level by their own games, or 0"),
        None, "P", lowest_first=True,
    ),
    "WIN": TieBreakDefinition("7.1", N_("the rounds won, with or without playing"), wins),
    "WON": TieBreakDefinition("7.2", N_("the games won over the board"), games_won),
    "BPG": TieBreakDefinition(
        "7.3", N_("the games played with Black"), games_with_black, uses=Needs.COLOURS,
    ),
    "BWG": TieBreakDefinition(
        "7.4", N_("the games won with Black"), wins_with_black, uses=Needs.COLOURS,
    ),
    "PS": TieBreakDefinition(
        "7.5", N_("the progressive score, the sum of the totals after each round"),
        progressive, "C", Needs.ROUNDS,
    ),
    "REP": TieBreakDefinition("7.6", N_("the rounds that one elected to play"), rounds_elected),
    "STD": TieBreakDefinition("7.7", N_("the points counted as 1, ½ and 0"), standard_points),
    "TPN": TieBreakDefinition(
        "7.8", N_("the starting number, the lowest first"),
        pairing_number, "R", Needs.NUMBERS, lowest_first=True,
    ),
    "BH": TieBreakDefinition(
        "8.1", N_("Buchholz, the sum of the opponents' scores"),
        buchholz, "CMP", Needs.UNPLAYED,
    ),
    "AOB": TieBreakDefinition(
        "8.2", N_("the average of the opponents' Buchholz"),
        average_buchholz, "F", Needs.UNPLAYED,
    ),
    "FB": TieBreakDefinition(
        "8.3", N_("Fore Buchholz, as if every game of the last round were drawn"),
        fore_buchholz, "CMP", Needs.UNPLAYED | Needs.ROUNDS,
    ),
    "SB": TieBreakDefinition(
        "9.1", N_("Sonneborn-Berger, the sum of each opponent's score times the result"),
        sonneborn_berger, "CMP", Needs.UNPLAYED,
    ),
    "KS": TieBreakDefinition(
        "9.2", N_("Koya, the points against those with half of the possible score or more"),
        koya, "L",
    ),
    "ARO": TieBreakDefinition(
        "10.1", N_("the opponents' average rating"), opponents_rating, "CM", Needs.RATINGS,
    ),
    "TPR": TieBreakDefinition(
        "10.2", N_("the performance by FIDE's table"),
        tournament_performance, uses=Needs.RATINGS,
    ),
    "PTP": TieBreakDefinition(
        "10.3", N_("the lowest rating that expects the points scored"),
        perfect_performance, uses=Needs.RATINGS,
    ),
    "APRO": TieBreakDefinition(
        "10.4", N_("the average of the opponents' TPR"),
        opponents_performance, uses=Needs.RATINGS,
    ),
    "APPO": TieBreakDefinition(
        "10.5", N_("the average of the opponents' PTP"),
        opponents_perfect_performance, uses=Needs.RATINGS,
    ),
    "RTNG": TieBreakDefinition(
        "10.6", N_("the player's rating, the highest first"),
        own_rating, "R", Needs.RATINGS,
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
