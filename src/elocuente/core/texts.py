"""The notes of this folder, in English. `es.po` has their Spanish."""

from elocuente.core.reasons import note


@note(
    "{count} more note like these is not shown.",
    "{count} more notes like these are not shown.",
)
def more_notes(count: int) -> None: ...
