"""Glicko, Glicko-2 and Lichess's ratings."""

from elocuente.core.notes import N_
from elocuente.render.language import Template

MESSAGES: dict[str, Template] = {
    "field_system": N_("the rating system"),
    "field_speed": N_("the speed"),
    "glicko_rest": N_("Before the games, the deviation goes from {old:.2f} to {new:.2f}."),
    "glicko_d_squared": N_(
        "The games alone measure the rating with variance d² = {d_squared:.2f}."
    ),
    "glicko2_evidence": N_(
        "On Glicko-2's scale, the games alone suggest a change of Δ = {delta:.5f}, with variance "
        "v = {v:.5f}."
    ),
    "glicko2_volatility": N_("With τ {tau}, the volatility goes from {old:.6f} to {new:.6f}."),
    "glicko_update": N_(
        "The rating goes from {rating:.2f} to {new_rating:.2f}, and the deviation from {old:.2f} "
        "to {new:.2f}."
    ),
    "deviation_provisional": N_(
        "The deviation says how unsure a rating is: your strength is probably from {low} to "
        "{high}. At {limit} or more Lichess calls a rating provisional (?), and it moves fast."
    ),
    "deviation_established": N_(
        "The deviation says how unsure a rating is: your strength is probably from {low} to "
        "{high}. Under {limit} a rating is no longer provisional, and it moves slowly."
    ),
    "volatility_assumed": N_(
        "No volatility was given, so a newcomer's is assumed: {volatility}. It says how erratic "
        "the results are, and goes third, as in 1500/200/0.06."
    ),
    "glicko_one_period": N_(
        "The games are rated together, as one period, so their order does not matter. The "
        "deviation would be larger after periods without games (--idle-periods)."
    ),
    "glicko_chess_com": N_(
        "Chess.com uses Glicko, but its constants are not public: take this as an estimate. "
        "Glicko has no volatility."
    ),
    "lichess_close_figure": N_(
        "Lichess rates game by game, hides the volatility and shows whole ratings: expect a close"
        " figure, not the very same."
    ),
    "lichess_without_colour": N_(
        "No colour was given (--colour), so White's edge of {edge:.1f} points is left out."
    ),
    "lichess_without_speed": N_(
        "No speed was given (--speed), so gains lack the 0.5 to 1.5 % that Lichess adds."
    ),
    "lichess_without_days": N_(
        "The days since your last game were not given (--days), so the deviation has not grown."
    ),
    "lichess_change_limited": N_("Lichess limits the change from one game to {limit} points."),
    "lichess_floor": N_("Lichess lets no rating fall under {limit}."),
    "options_unused": N_("The system {system} makes no use of {names}."),
    "not_a_strength": N_(
        '"{value}" is not a rating with its deviation. Write both, such as 1500/200. A regular '
        "player's deviation is about 50, and a newcomer's 350."
    ),
    "not_a_glicko_game": N_(
        '"{value}" is not a game. Write the opponent\'s rating and deviation, then your result, '
        "such as 1400/30:1."
    ),
    "glicko_no_games": N_("There are no games. Write them as 1400/30:1 1550/100:0."),
    "glicko_rating": N_('"{value}" is not a rating. Write a number from {lowest} to {highest}.'),
    "glicko_number": N_('"{value}" cannot be {name}. Write a number from {lowest} to {highest}.'),
    "field_deviation": N_("a deviation"),
    "field_volatility": N_("a volatility"),
    "field_tau": N_("the constant τ"),
    "field_c": N_("the constant c"),
    "field_days": N_("the days since the last game"),
    "field_idle_periods": N_("the periods without games"),
    "not_colours": N_(
        '"{value}" does not give your colours. Write white or black: once for all the games, or '
        "once for each, with commas."
    ),
}
