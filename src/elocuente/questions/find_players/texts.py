from elocuente.core.reasons import error, note


@note("Nobody in the index matches. Try the surname alone, or its first letters.")
def nobody_listed() -> None: ...
@note("More players match than the {limit} shown. Add a word, or ask for more{@limit}.")
def more_listed(limit: int) -> None: ...


@error("Give a name or a FIDE id to look for.")
def search_missing() -> None: ...
