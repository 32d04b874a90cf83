"""The checklist of a norm, for one choice of the games that count."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elocuente.core.games import Hundredths, Score
from elocuente.systems.fide.editions import MOST_HOURS_A_DAY, NORM_MINUTES, hours_of_play
from elocuente.systems.fide.federations import FederationCount
from elocuente.systems.fide.norms import requirements as rules
from elocuente.systems.fide.norms.attempt import UNKNOWN_TITLE, Attempt, NormGame, agreed, holds
from elocuente.systems.fide.norms.requirements import EventKind, Exemption, Title
from elocuente.systems.fide.performance import average_rating, table_performance, whole_percent

_UNSETTLED = {
    "system_approval": ("system", "1.4.2e"),
    "time_control": ("time_control_known", "1.1.3"),
    "monthly_ratings": ("ratings_of_the_day", "1.1.4"),
}


class GameSelection(NamedTuple):
    games: tuple[NormGame, ...]
    wins_out: tuple[int, ...] = ()  # 1.4.1f: the rounds of the wins that are left out
    stops_after: int | None = None  # 1.4.1e: the last round that counts
    missing: tuple[str, ...] = ()  # the unknown facts that must turn out well for the norm

    @property
    def points(self) -> Hundredths:
        return Hundredths(sum(game.score or 0 for game in self.games))

    def so_far(self) -> "GameSelection":
        return self._replace(games=tuple(game for game in self.games if game.score is not None))


class Check(NamedTuple):
    code: str
    article: str
    needed: int | bool
    reached: int | bool | None
    met: bool | None
    missing: tuple[str, ...] = ()  # the facts that would settle it, if it is not settled
    exempt: bool = False  # The check is met only by an exemption, or by FIDE's approval.


def checklist(attempt: Attempt, title: Title, choice: GameSelection) -> tuple[Check, ...]:
    return (
        *eligibility(attempt, title),
        *_game_checks(attempt, title, choice),
        *mix_checks(attempt, title, choice.games),
        *_rating_checks(attempt, title, choice),
    )


def all_hold(checks: Sequence[Check], hopeful: bool) -> bool:
    return all(holds(check.met, hopeful) for check in checks)


def missing_facts(checks: Sequence[Check]) -> tuple[str, ...]:
    facts = (fact for check in checks if check.met is None for fact in check.missing)
    return tuple(dict.fromkeys(facts))


def eligibility(attempt: Attempt, title: Title) -> list[Check]:
    checks = []
    if title.women_only:
        checks.append(_fact_check("woman", "0.3.1", attempt.woman, "sex"))
    if not attempt.standard:
        checks.append(_fact_check("standard", "0.5", False))
    elif attempt.minutes is not None:
        met = attempt.minutes >= NORM_MINUTES or attempt.approved
        check = Check("time_control", "1.1.3", NORM_MINUTES, attempt.minutes, met, ("approval",))
        checks.append(check._replace(exempt=bool(met) and attempt.minutes < NORM_MINUTES))
    hours = hours_of_play(attempt.minutes or 0, attempt.rounds_a_day)
    if attempt.standard and attempt.rounds_a_day > (most := rules.MOST_ROUNDS_A_DAY):
        checks.append(Check("rounds_a_day", "1.1.3", most, attempt.rounds_a_day, False))
    elif hours > MOST_HOURS_A_DAY:
        checks.append(Check("hours_a_day", "1.1.2", MOST_HOURS_A_DAY, hours, False))
    checks += (_fact_check(*_UNSETTLED[fact], None, fact) for fact in attempt.unsettled)
    if attempt.kind is EventKind.DOUBLE_ROUND_ROBIN:
        players = len({game.person for game in attempt.games}) + 1
        checks.append(_at_least("players", "1.4.5f", rules.LEAST_PLAYERS_IN_DOUBLE, players))
    return checks


def mix_checks(attempt: Attempt, title: Title, games: Sequence[NormGame]) -> list[Check]:
    """Return the checks on the opponents' titles and federations (1.4.3 to 1.4.5)."""
    limits = rules.limits(len(games))
    titles = [game.title for game in games]
    unknown = titles.count(UNKNOWN_TITLE)
    checks = []
    for code, article, needed, wanted in (
        ("title_holders", "1.4.5a", limits.title_holders, rules.TITLE_HOLDERS),
        ("required_titles", title.article, limits.required_titles, title.required),
    ):
        count = sum(map(titles.count, wanted))
        met = agreed(count >= needed, count + unknown >= needed)
        checks.append(Check(code, article, needed, count, met, ("opponent_titles",)))
    if checks[-1].met and attempt.may_be_double:
        # 1.4.5f. Sources differ on how many of them must be different people.
        people = {game.person for game in games if game.title in title.required}
        if len(people) < limits.required_titles:
            needed = limits.required_titles
            checks[-1] = Check(
                "required_titles", "1.4.5f", needed, len(people), None, ("met_twice",)
            )
    return [*checks, *_federation_checks(attempt, games)]


def raised_games(title: Title, games: Sequence[NormGame]) -> list[NormGame]:
    """Return the games against the lowest opponent, if below the adjusted floor (1.4.6c)."""
    lowest = min([game.rating for game in games], default=title.floor)
    if lowest >= title.floor:
        return []
    at_bottom = [game for game in games if game.rating == lowest]
    people = [game.person for game in at_bottom]
    person = max(people, key=people.count)
    return [game for game in at_bottom if game.person == person]


def adjusted_ratings(title: Title, games: Sequence[NormGame]) -> list[int]:
    raised = raised_games(title, games)
    return [title.floor if game in raised else game.rating for game in games]


def average_and_performance(
    title: Title, choice: GameSelection
) -> tuple[int, int] | tuple[None, None]:
    ratings = adjusted_ratings(title, choice.games)
    if not ratings:
        return None, None
    return average_rating(ratings), table_performance(ratings, choice.points)


def is_eight_of_nine(attempt: Attempt, choice: GameSelection) -> bool:
    """Tell whether these games rest on 1.4.1c. No game may be left out to get down to 8."""
    return (
        attempt.excused is not False
        and attempt.rounds == attempt.least_games == rules.USUAL_GAMES
        and len(choice.games) == len(attempt.games) == rules.USUAL_GAMES - 1
    )


def worth(attempt: Attempt, title: Title, choice: GameSelection) -> int:
    """Return how many games a norm adds to the 27 that a title takes (1.4.1b to d, and 1.7)."""
    count = len(choice.games)
    average = average_rating(adjusted_ratings(title, choice.games))
    spare = choice.points - (rules.least_points(title, count, average) or choice.points)
    if attempt.kind is EventKind.WORLD_CUP or is_eight_of_nine(attempt, choice):
        count = max(count, rules.USUAL_GAMES)
    count += spare // Score.WIN
    return min(count, rules.MOST_WORTH) if attempt.rounds > rules.MOST_WORTH else count


def _game_checks(attempt: Attempt, title: Title, choice: GameSelection) -> Iterator[Check]:
    count, least = len(choice.games), attempt.least_games
    if is_eight_of_nine(attempt, choice):
        yield Check("games", "1.4.1c", count, count, attempt.excused, ("bye",))
    else:
        yield _at_least("games", "1.4.1a" if least == rules.USUAL_GAMES else "1.4.1b", least, count)
    fixed = attempt.fixed_pairings
    if choice.stops_after is not None:
        allowed = None if fixed is None else not fixed
        yield _fact_check("later_games_out", "1.4.1e", allowed, "event_kind")
    if choice.wins_out and fixed is not False:
        field = mix_checks(attempt, title, attempt.counted())
        met = agreed(all_hold(field, False), all_hold(field, True) or fixed is None)
        missing = [fact for check in field if check.met is None for fact in check.missing]
        yield _fact_check("whole_field", "1.4.1f", met, *(missing if fixed else ["event_kind"]))
    if any(game.pointless is None and attempt.is_void(game) is None for game in choice.games):
        yield _fact_check(
            "unrated_scored", "1.4.2b", None, "unrated_score" if fixed else "event_kind"
        )


def _federation_checks(attempt: Attempt, games: Sequence[NormGame]) -> Iterator[Check]:
    tally = FederationCount((game.federation for game in games), attempt.federation)
    limits, least = rules.limits(len(games)), rules.LEAST_FOREIGN_FEDERATIONS
    missing = tally.missing
    foreign = tally.foreign(False)
    met = foreign >= least or agreed(False, tally.foreign(True) >= least)
    checks = [Check("federations", "1.4.3", least, foreign, met, missing)]
    for code, limit, own in (
        ("own_federation", limits.own_federation, True),
        ("one_federation", limits.one_federation, False),
    ):
        most, fewest = tally.largest(False, own=own)[0], tally.largest(True, own=own)[0]
        reached = None if own and attempt.federation is None else fewest
        facts = missing if own else tuple(fact for fact in missing if fact != "federation")
        met = agreed(most <= limit, fewest <= limit)
        checks.append(Check(code, "1.4.4", limit, reached, met, facts))
    return (_with_exemption(check, attempt) for check in checks)


def _with_exemption(check: Check, attempt: Attempt) -> Check:
    if check.met or attempt.exemption is None or attempt.exempt is False:
        return check
    if attempt.exempt:
        return check._replace(met=True, article=attempt.exemption.article, exempt=True)
    if attempt.exemption is Exemption.BIG_SWISS:
        fact = "big_swiss"
    else:
        fact = "federation" if attempt.federation is None else "host"
    return check._replace(met=None, missing=(*(check.missing if check.met is None else ()), fact))


def _rating_checks(attempt: Attempt, title: Title, choice: GameSelection) -> list[Check]:
    average, performance = average_and_performance(title, choice)
    percent = whole_percent(choice.points, len(choice.games)) if choice.games else None

    def by_ratings(code: str, article: str, needed: int, reached: int | None) -> Check:
        if attempt.ratings_known:
            return _at_least(code, article, needed, reached)
        return Check(code, article, needed, None, None, ("opponent_ratings",))

    return [
        by_ratings("average", "1.4.8a", title.average, average),
        _at_least("score", "1.4.8b", rules.LEAST_PERCENT, percent),
        by_ratings("performance", "1.4.8", title.performance, performance),
    ]


def _at_least(code: str, article: str, needed: int, reached: int | None) -> Check:
    return Check(code, article, needed, reached, reached is not None and reached >= needed)


def _fact_check(code: str, article: str, fact: bool | None, *missing: str) -> Check:
    return Check(code, article, True, fact, fact, missing)
