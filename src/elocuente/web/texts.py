from elocuente.core.reasons import error


@error("""Port {port} cannot be used ({cause}). If the page is already running, open
    http://127.0.0.1:{port}/; if not, choose another port{@port}.""")
def port_unavailable(port: int, cause: str) -> None: ...
@error("""The page could not finish this calculation ({cause}). If the file is very large, use the
    elo command; if not, the fault is ours, so please report it.""")
def page_fault(cause: str) -> None: ...
@error("It has changed or moved since it was chosen. Choose it again.")
def file_changed() -> None: ...
@error("""It is larger than {megabytes} MB, the limit on this page. Split it, or use the elo
    command.""")
def file_too_large_for_page(megabytes: int) -> None: ...
