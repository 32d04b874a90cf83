from elocuente.core.reasons import error


@error(""""{value}" does not give your colours. Write white or black: once for all the games, or
    once for each, with commas.""")
def not_colours(value: str) -> None: ...
