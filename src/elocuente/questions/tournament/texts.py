"""The notes of this folder, in English. `es.po` has their Spanish."""

from elocuente.core.reasons import note


@note("""An event was played from {rating}, the rating in force at its start. Its change is added to
    {base}.""")
def event_from_other_rating(rating: float, base: float) -> None: ...
@note("The rating that you gave replaces the file's {shown}.")
def rating_replaced(shown: float) -> None: ...
@note("""These are {count} events, added up as one rating period. Pick one{@event}, or see each one
    with {>period}.""")
def several_events(count: int) -> None: ...
@note("The player has no rating, so there is no change: the games count toward a first rating.")
def player_unrated() -> None: ...
