from elocuente.core.reasons import note


@note(
    "{count} round does not count: only games played against rated opponents do.",
    "{count} rounds do not count: only games played against rated opponents do.",
)
def first_left_out(count: int) -> None: ...
@note("""A player who has a standard rating starts from it in rapid and blitz, and gets no first
    rating this way.""")
def first_only_without_standard() -> None: ...
@note("""For rapid and blitz before March 2024, the standard rules of that time are used; their own
    text may differ.""")
def first_old_rapid() -> None: ...
@note("""The file shows a rating of {rating}. If that is a FIDE rating, there is no first rating to
    get.""")
def first_already_rated(rating: float) -> None: ...
@note("The page's performance (Rp), {printed}, is not the first rating: that has its own formula.")
def first_is_not_rp(printed: int) -> None: ...
