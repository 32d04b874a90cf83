from elocuente.core.reasons import Note, error, note


@note("For the opponent: {remark}")
def for_opponent(remark: Note) -> None: ...
@note("""Each player has their own K ({k} and {opponent_k}), so one does not gain just what the
    other loses.""")
def different_ks(k: float, opponent_k: float) -> None: ...
@note("""The opponent's K, marked *, is assumed from their rating. It changes only their own
    figures{@opponent_k}.""")
def opponent_k_assumed() -> None: ...


@error("""A game with an unrated player changes no rating. For what the unrated player gets, see the
    first rating ({>first_rating}).""")
def game_with_unrated() -> None: ...
