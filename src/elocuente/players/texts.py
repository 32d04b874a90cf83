"""The notes and errors of this folder, in English. `es.po` has their Spanish."""

from elocuente.core.errors import error
from elocuente.core.games import Rate
from elocuente.core.reasons import note


@note(
    "{count} row repeats an earlier id. The last row of each id is kept.",
    "{count} rows repeat an earlier id. The last row of each id is kept.",
)
def list_ids_repeated(count: int) -> None: ...
@note("The index keeps the {rates} ratings that it had.")
def list_other_rates_kept(rates: tuple[Rate, ...]) -> None: ...
@note("The old index could not be read, and has been replaced.")
def index_rebuilt() -> None: ...


@error("There is no player index yet. Make it with {>update_players}, or with {>import_players}.")
def index_missing() -> None: ...
@error("""The player index, {path}, is damaged or cannot be read. Make it again with
    {>update_players}.""")
def index_damaged(path: str) -> None: ...
@error("""The player index, {path}, was made by a newer Elocuente: its format is {version}, and this
    one knows {known}. Upgrade Elocuente, or delete that file and import the list again.""")
def index_newer(path: str, version: int, known: int) -> None: ...
@error('"{value}" is not a web address. It must start with https:// or http://.')
def not_a_url(value: str) -> None: ...
@error("""{url} cannot be reached ({cause}). Check your connection, or download the list with a
    browser and use {>import_players}.""")
def download_failed(url: str, cause: str) -> None: ...
@error("""{url} took too long to answer. Try later, or download the list with a browser and use
    {>import_players}.""")
def download_timed_out(url: str) -> None: ...
@error("""{url} answered with error {status}. Try later, or download the list with a browser and use
    {>import_players}.""")
def download_refused(url: str, status: int) -> None: ...
@error("The download from {url} was cut short. Nothing was changed. Try again.")
def download_cut(url: str) -> None: ...
