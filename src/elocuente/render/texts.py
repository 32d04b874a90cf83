from elocuente.core.reasons import error


@error(""""{path}" is not an earlier export of this command, so it is left as it is. Choose another
    name, or write over it{@force}.""")
def output_taken(path: str) -> None: ...
@error("{path} already holds other files. Name a new or empty folder, or write among them{@force}.")
def folder_in_use(path: str) -> None: ...
