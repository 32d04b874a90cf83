from elocuente.core.reasons import error, note


@note(
    "{count} round does not count: only games played against rated opponents do.",
    "{count} rounds do not count: only games played against rated opponents do.",
)
def first_left_out(count: int) -> None: ...
@error("""The player has a rating of {rating}, and so no first rating to get. If it is not FIDE's,
    give their rating as `unrated`, in {>tournament} or {>need}.""")
def first_already_rated(rating: float) -> None: ...
@note("The page's performance (Rp), {printed}, is not the first rating: that has its own formula.")
def first_is_not_rp(printed: int) -> None: ...
