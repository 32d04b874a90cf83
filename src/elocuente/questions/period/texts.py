from elocuente.core.reasons import error


@error("""An unrated player has no rating change. Use the first rating ({>first_rating}) with the
    same games.""")
def period_of_unrated() -> None: ...
