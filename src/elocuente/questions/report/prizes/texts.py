from elocuente.core.reasons import Names, error, note, warning


@warning("""Some players win several prizes. If the event's rules allow only one, say
    so{@one_prize_each}.""")
def prizes_add_up() -> None: ...
@note("""Ages are those reached in {year}, as in FIDE's championships: under 12 takes in those who
    turn 12 that year.""")
def prizes_ages(year: int) -> None: ...
@note("Unrated players are in no rating band. To take them in, start it at 0, as in 0-1599.")
def prizes_without_unrated() -> None: ...
@note(
    "The prize for performance takes {count} game against a rated opponent.",
    "The prize for performance takes {count} games against rated opponents, over half the rounds.",
)
def prizes_performance(count: int) -> None: ...
@warning("""Some winners are level, and all of them are named: {categories}. The event's tie-breaks
    may separate them{@tiebreaks}.""")
def prizes_shared(categories: Names) -> None: ...
@warning(
    """Some prizes have no winner yet, since the file lacks the year of birth or the sex of {count}
    player who might win: {names}. Add it.""",
    """Some prizes have no winner yet, since the file lacks the year of birth or the sex of {count}
    players who might win: {names}. Add them.""",
)
def prizes_in_doubt(count: int, names: Names) -> None: ...


@error(""""{value}" is not a category of prize. Write them between commas, such as top3, u2000,
    1600-1799, unrated, u12, 50+, women, u16 women or performance. u2000:2 gives two.""")
def not_a_prize(value: str) -> None: ...
@error("There are more than {limit} categories of prize, the limit. Give fewer at a time.")
def too_many_prizes(limit: int) -> None: ...
