from elocuente.core.reasons import Field, note, warning


@note("""It holds for up to {games} games in one rating period. With more, it is lowered so that K ×
    games stays within 700.""")
def k_holds_to(games: int) -> None: ...
@warning("This K is assumed, since it also depends on {facts}{@born,games_played,peak}.")
def k_facts_missing(facts: tuple[Field, ...]) -> None: ...
