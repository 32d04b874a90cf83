from elocuente.core.games import Rate
from elocuente.core.reasons import note, warning


@note("""On the list of March 2024, ratings under 2000 rose once by 0.4 × (2000 − rating): here,
    {points:+}.""")
def season_rise(points: int) -> None: ...
@note("""A file shows {rating} in {month:date}, where these games give {ours}. The season goes on
    from {rating}: an event may be missing, or be on another list.""")
def season_rating_from_file(month: str, rating: int, ours: int) -> None: ...
@note("""A file shows {rating} in {month:date}, where these games give no rating. The season goes on
    from {rating}: an event may be missing.""")
def season_rated_in_file(month: str, rating: int) -> None: ...
@note("""It is calculated from {shown}, the rating that its file shows, though the list of
    {month:date} has {rating}.""")
def season_played_from(shown: int, month: str, rating: int) -> None: ...
@warning("""Its file shows {shown}, but the list of {month:date} has no rating. It counts toward a
    first rating.""")
def season_shown_but_unrated(shown: int, month: str) -> None: ...
@warning("""No {rate} rating is known, so the standard one stands in: {rating}, with K {k}. If there
    was one, add the table of FIDE's profile.""")
def season_stands_in(rate: Rate, rating: int, k: int) -> None: ...
@warning("""It began before the list of {month:date}, and the rating of that time is not known. It
    is calculated from {rating}.""")
def season_begun_earlier(month: str, rating: int) -> None: ...
@note("It began before the first rating and is rated after it, so it is calculated from {rating}.")
def season_rated_meanwhile(rating: int) -> None: ...
@warning("""It is calculated from {rating}, on the list of {month:date}. Its file shows {shown},
    which may be an older rating or a national one.""")
def season_shown_unused(shown: int, month: str, rating: int) -> None: ...
@warning("""A file shows {rating} in {month:date}, far from the {ours} that these games give. The
    season goes on from {rating}: check that it is this player's FIDE rating, or give the published
    one.""")
def season_rating_jumps(month: str, rating: int, ours: int) -> None: ...
