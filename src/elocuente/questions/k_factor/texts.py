"""The notes of this folder, in English. `es.po` has their Spanish."""

from elocuente.core.reasons import note


@note("""It holds for up to {games} games in one rating period. With more, it is lowered so that K ×
    games stays within 700.""")
def k_holds_to(games: int) -> None: ...
@note("No year of birth was given{@born}. A junior who has never reached 2300 has K 40.")
def k_unknown_born() -> None: ...
@note("No number of games was given{@games_played}. With fewer than 30 rated games, K is 40.")
def k_unknown_games() -> None: ...
@note("""No highest rating was given{@peak}, so the present one stands for it. Having reached 2400
    makes K 10.""")
def k_unknown_peak() -> None: ...
