from datetime import date
from decimal import Decimal

from elocuente.core.games import Rate
from elocuente.core.numbers import Amount
from elocuente.core.reasons import Note, Phrase, note, warning


@note("At a difference of {gap:+}, FIDE's table expects {expected}.")
def table_expected(gap: int, expected: Amount) -> None: ...
@note(
    "From the starting rating, FIDE's table expects {expected} in {count} game.",
    "From the starting rating, FIDE's table expects {expected} in {count} games.",
)
def table_expected_sum(expected: Decimal, count: int) -> None: ...
@note("{change:+} is rounded {how} to {points:+}: {rating} becomes {new_rating}.")
def rounding(change: Amount, how: Phrase, points: int, rating: int, new_rating: int) -> None: ...
@note("""The gap of {gap} to {opponent} counts as 400, so the expected score is {capped} and not
    {real}.""")
def gap_capped(gap: int, opponent: int, capped: Decimal, real: Decimal) -> None: ...
@note("""The gap of {gap} to {opponent} counts in full ({real}, not {capped}): until February 2024
    the 400-point rule served only the favourite, in one game of each tournament.""")
def gap_capped_once(gap: int, opponent: int, real: Decimal, capped: Decimal) -> None: ...
@note("""The gap of {gap} to {opponent} counts in full ({real}, not {capped}): the 400-point rule
    does not apply to a player rated {limit} or more.""")
def gap_uncapped(
    gap: int, opponent: int, real: Decimal, capped: Decimal, limit: int | None
) -> None: ...
@note("""The gap of {gap} to {opponent} counts as 735, so the expected score is {capped} and not
    {real}. Rapid and blitz had no 400-point rule before 2022.""")
def gap_of_735(gap: int, opponent: int, capped: Decimal, real: Decimal) -> None: ...
@note("""The game against {opponent} is not rated: the gap is 600 or more, and one player is above
    2600.""")
def gap_of_600(opponent: int | None) -> None: ...
@note("""A rating with * is your own ± 400, as FIDE's page prints it, and is not capped again. It
    hides the real one, so there is no performance.""")
def starred() -> None: ...
@note("Forfeits, byes and games marked as not rated do not count.")
def unplayed_not_counted() -> None: ...
@note("Games against unrated opponents do not count.")
def unrated_not_counted() -> None: ...
@warning("""In rapid and blitz, a player who has only a standard rating is not unrated. If anyone
    here has one, give that rating{@use_list}.""")
def standard_rating_stands_in() -> None: ...
@note(
    "K {k} × {count} game is over 700, so K is {lowered}.",
    "K {k} × {count} games is over 700, so K is {lowered} for the whole period.",
)
def k_lowered(k: int, count: int, lowered: int) -> None: ...
@warning("""Ratings below FIDE's floor of {floor} are counted here, though FIDE has none so low.
    Check them: a player with only a national rating is unrated for FIDE.""")
def ratings_below_floor(floor: int) -> None: ...
@note("""{rating} is below the floor of {floor}: the next list would show no rating, and the player
    would start again as unrated.""")
def drops_below_floor(rating: int, floor: int) -> None: ...
@note("With a loss, {remark}")
def with_a_loss(remark: Note) -> None: ...
@note("""The rules before 2022 are taken from transcriptions and from FIDE's calculations of the
    time, not from its own text.""")
def before_2022() -> None: ...
@warning("""FIDE's rules of {date} are not known here. Those of July 2014 are used, so the changes
    are an estimate.""")
def before_2014(date: date) -> None: ...
@note("""The textbook formula gives {change:+} and {rating}, not {fide}. FIDE differs from it by
    {causes}.""")
def textbook_differs(
    change: Amount, rating: int, fide: int, causes: tuple[Phrase, ...]
) -> None: ...
@note("Until September 2022, K was {k} for everyone in rapid and blitz.")
def k_for_all(k: int) -> None: ...
@note("K is 10 for good once a published rating has reached 2400, as {peak} has.")
def k_top(peak: int) -> None: ...
@note("""K is 40 for a junior who has never reached 2300, until the end of {until}, the year they
    turn 18.""")
def k_junior(until: int) -> None: ...
@warning("""Before 2022 a junior's K 40 ended on their 18th birthday, which fell in {year}. For an
    event after it, set K{@k}.""")
def k_until_birthday(year: int) -> None: ...
@note("K is 40 until 30 rated games are completed; so far there are {games}.")
def k_newcomer(games: int) -> None: ...
@note("""K is 20 after 30 rated games, for a player who has never reached 2400 and is not a junior
    under 2300.""")
def k_usual() -> None: ...
@note("""{period} is rated as one event, from the ratings at its start, under FIDE's {rate} rules of
    that date: its table, the 400-point rule, the 700 rule and one rounding. There is no floor.""")
def ladder_fide(period: Phrase, rate: Rate) -> None: ...
@note("""K is FIDE's: 40 for the first 30 games and for juniors, then 20, and 10 after reaching
    2400. A player who brings a rating is no newcomer, unless the settings give their games.""")
def ladder_fide_k() -> None: ...
@note("A first event with no points against rated opponents is dropped, with all its games.")
def need_first_zero() -> None: ...
@note("Our figures agree with the page's: {change:+}.")
def page_agrees(change: Decimal) -> None: ...
@note("In round {round}, against {opponent}, the page has {printed:+} and we have {change:+}.")
def page_game_differs(
    round: int, opponent: int | str | None, printed: Decimal | None, change: Decimal
) -> None: ...
@warning("""The page's total is {printed:+} and ours is {change:+}. Check the rating, K, date and
    rate of play.""")
def page_total_differs(printed: Decimal | None, change: Decimal) -> None: ...
@note("With K {k} our figures would be the page's.")
def page_fits_k(k: int) -> None: ...
@note(
    "{count} game against a rated opponent counts, with a score of {points}.",
    "{count} games against rated opponents count, with a score of {points}.",
)
def first_pool(count: int, points: Decimal) -> None: ...
@note("Two draws against 1800 are added, which makes {points} from {games}.")
def first_added_draws(points: Decimal, games: int) -> None: ...
@note("The opponents average {average}, and {percent} % is worth {dp:+}: {rating}.")
def first_formula(average: Decimal, percent: int, dp: int, rating: int) -> None: ...
@note("""The opponents average {average}, and each half point over 50 % adds 20, {gain} in all:
    {rating}.""")
def first_old_formula(average: Decimal, gain: int, rating: int) -> None: ...
@note(
    "A first rating needs 5 games against rated opponents within 26 months: {count} is missing.",
    "A first rating needs 5 games against rated opponents within 26 months: {count} are missing.",
)
def first_games_missing(count: int) -> None: ...
@warning("""First ratings had other rules in round robins before 2022, and perhaps in rapid and
    blitz before March 2024. For those, this is an estimate.""")
def first_old_rules() -> None: ...
@note("The formula gives {rating}, but a first rating is 2200 at most.")
def first_capped(rating: int) -> None: ...
@note("""{rating} is under the floor of {floor}, and would not be published. Later games join these
    until the figure reaches it.""")
def first_under_floor(rating: int, floor: int) -> None: ...
@note(
    """The first event is dropped, with its {count} game, since it had no points against rated
    opponents.""",
    """The first event is dropped, with its {count} games, since it had no points against rated
    opponents.""",
)
def first_zero(count: int) -> None: ...
@note("The event of {date} is left out: it is outside the 26 months that end with the latest one.")
def first_too_old(date: date) -> None: ...


@warning("""A Scheveningen or Schiller event gives no norms and counts toward no first rating,
    unless FIDE approved it{@system_approved}.""")
def system_not_approved() -> None: ...


@warning(""""{event:date}" is long, so FIDE rates it month by month. Its games have no dates and are
    rated here as one event, which is only an estimate. Give each its date, in a sheet{@output}.""")
def long_event_undated(event: str) -> None: ...


@warning("""The event is long, so each month is rated from the rating and K that the last one left.
    Unless the file shows later ratings, nobody is taken to have played elsewhere, and the opponents
    keep theirs.""")
def rated_by_month() -> None: ...
@warning("""K {k} is assumed. Set your K{@k}, or give your year of birth, games played and highest
    rating{@born,games_played,peak}.""")
def k_assumed(k: int) -> None: ...
@note("""The events have different values of K, since each takes that of the list in force at its
    start. The latest has {k}.""")
def ks_differ(k: float) -> None: ...
@note("K {k} comes from FIDE's list.")
def k_from_list(k: int) -> None: ...
