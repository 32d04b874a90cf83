"""Glicko-2 as Lichess runs it: its own constants, and each game a period of its own."""

from elocuente.systems.glicko import steps as glicko
from elocuente.systems.glicko.steps import PlayedGame, Strength, Update

NEWCOMER = Strength(1500, 500, 0.09)
TAU = 0.75
PERIODS_A_DAY = 0.21436
WHITE_EDGE = 11.782457  # rating points, in standard chess
# Gains are raised a little, against deflation. Lichess retunes these from time to time.
GAIN_FACTORS = {"bullet": 1.010, "blitz": 1.005, "rapid": 1.015, "classical": 1.010}
LARGEST_CHANGE = 700
LOWEST_RATING = 400
LOWEST_DEVIATION, HIGHEST_DEVIATION = 45, 500
HIGHEST_VOLATILITY = 0.1


def rested(player: Strength, days: float) -> Strength:
    return _within_limits(glicko.rested(player, PERIODS_A_DAY * days))


def update(
    player: Strength, game: PlayedGame, *, edge: float = 0, gain: float = 1, bot: bool = False
) -> Update:
    """Rate one game. `edge` is what the player's colour is worth, in rating points.

    Against a bot, the rating, the deviation and the volatility move half as far.
    """
    with_edge = PlayedGame(game.rating - edge, game.deviation, game.score)
    plain = glicko.glicko2_update(player, [with_edge], TAU, periods=0)
    rating, deviation, volatility = plain.after
    change = rating - player.rating
    change *= gain if change > 0 else 1
    if bot:
        change /= 2
        deviation = (player.deviation + deviation) / 2
        volatility = (player.volatility + volatility) / 2
    change = max(-LARGEST_CHANGE, min(change, LARGEST_CHANGE))
    rating = max(player.rating + change, LOWEST_RATING)
    after = _within_limits(Strength(rating, deviation, volatility))
    return Update(after, plain.evidence, plain.scale)


def _within_limits(player: Strength) -> Strength:
    deviation = max(LOWEST_DEVIATION, min(player.deviation, HIGHEST_DEVIATION))
    return Strength(player.rating, deviation, min(player.volatility, HIGHEST_VOLATILITY))
