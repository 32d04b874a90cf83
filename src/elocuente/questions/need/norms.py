"""The scenarios of a norm."""

from collections.abc import Sequence
from dataclasses import replace

from elocuente.core.games import PlayerCard, RoundKind, Score
from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note, Phrase
from elocuente.questions.need import texts
from elocuente.questions.need.figures import norm_forecast
from elocuente.questions.need.result import Forecast, OpponentNeeded, Outlook, Scenario, as_results
from elocuente.questions.shared.norms import notes as norm_notes
from elocuente.questions.shared.norms.attempts import NormSetting
from elocuente.questions.shared.norms.notes import REQUIREMENTS
from elocuente.systems.chances import Odds
from elocuente.systems.fide.norms import field, outlook
from elocuente.systems.fide.norms.attempt import UNKNOWN_TITLE, Attempt
from elocuente.systems.fide.norms.checks import GameSelection, average_and_performance
from elocuente.systems.fide.norms.choices import find_choice
from elocuente.systems.fide.norms.outlook import MOST_LEFT_TO_CHANCE, OpponentsNeeded, demands
from elocuente.systems.fide.norms.requirements import UNRATED, Title, cite
from elocuente.systems.fide.norms.verdict import NormStatus, checks_so_far, judge
from elocuente.systems.fide.targets import Way, spread, totals

# The ways of scoring that must be tried double with each open game, or treble if a win can hurt.
MOST_OPEN, MOST_OPEN_IF_A_WIN_MAY_HURT = 13, 5


def norm_outlook(
    card: PlayerCard,
    setting: NormSetting,
    title: Title,
    level: int | None,
    odds: Sequence[Odds | None],
) -> tuple[Outlook, Forecast]:
    """Return what each score means for the norm, and the chance of making it.

    `odds` has an entry for each of the card's open games, with unknown opponents rated `level`.
    """
    attempt = setting.own_attempt()
    count, risky = len(attempt.open_games), outlook.a_win_may_hurt(attempt)
    if count > (limit := MOST_OPEN_IF_A_WIN_MAY_HURT if risky else MOST_OPEN):
        raise texts.too_many_open_games(count=count, limit=limit).at("games")
    verdict = judge(attempt, title)
    scenarios = _scenarios(attempt, title, missed=verdict.status is NormStatus.MISSED)
    notes = norm_notes.missing_notes(each.missing for each in scenarios)
    checks = checks_so_far(attempt, title, verdict.choice)
    if verdict.status is NormStatus.MISSED:
        failed = tuple(Phrase(REQUIREMENTS[each.code]) for each in checks if each.met is False)
        notes.append(texts.need_norm_fails(title=title.name, checks=failed))
    else:
        notes += _left_out_notes(attempt, title, scenarios)
    notes += norm_notes.title_notes(attempt, title, verdict, checks)
    if attempt.best_opponents and count > MOST_LEFT_TO_CHANCE:
        notes.append(texts.need_all_open_counted())
    notes += [*norm_notes.game_notes(attempt, card.games), *setting.notes]
    steps = norm_notes.working(attempt, title, GameSelection(tuple(attempt.counted())).so_far())
    paired, by_score = _at_level(attempt, title, level) if level else (attempt, scenarios)
    forecast = norm_forecast(paired, title, by_score, _odds_by_round(attempt, card, odds))
    notes += norm_notes.for_the_arbiter(attempt, [verdict.status])
    return Outlook(scenarios, list(steps), notes), forecast


def _odds_by_round(
    attempt: Attempt, card: PlayerCard, odds: Sequence[Odds | None]
) -> list[Odds | None]:
    """Return the odds of the attempt's open games, which go by round and omit some opponents."""
    open_games = (game for game in card.games if game.kind is RoundKind.OPEN)
    by_game = dict(zip(open_games, odds, strict=True))
    by_round = {number: by_game.get(game) for number, game in field.numbered(card.games)}
    return [by_round[each.round] for each in attempt.open_games]


def _at_level(attempt: Attempt, title: Title, level: int) -> tuple[Attempt, list[Scenario]]:
    """Rate the unknown opponents `level`, and give them the most helpful titles and federations."""
    opponents = [each._replace(rating=level) for each in attempt.best_opponents]
    games = tuple(game._replace(known=True) for game in attempt.against(opponents).games)
    paired = replace(attempt, games=games, best_opponents=())
    return paired, _scenarios(paired, title, missed=False)


def _scenarios(attempt: Attempt, title: Title, *, missed: bool) -> list[Scenario]:
    scenarios: list[Scenario] = []
    risky = outlook.a_win_may_hurt(attempt)
    for points in reversed(totals(len(attempt.open_games))):
        beyond = bool(scenarios) and scenarios[0].reached is False and not risky
        scenarios.insert(0, _scenario(attempt, title, points, hopeless=beyond or missed))
    return scenarios


def _scenario(attempt: Attempt, title: Title, points: int, *, hopeless: bool) -> Scenario:
    best = attempt.against(attempt.best_opponents)
    results_way = None if hopeless else outlook.some_way(best, title, points, hopeful=True)
    if results_way is None:
        way = spread(points, len(attempt.open_games))
        return Scenario(as_points(points), False, performance=_performance(attempt, title, way))
    missing = _choice(best.played_out(results_way), title).missing
    if missing and (sure := outlook.some_way(best, title, points, hopeful=False)) is not None:
        results_way, missing = sure, ()
    scenario = Scenario(as_points(points), None, missing=missing)
    if attempt.best_opponents:
        demanded = demands(attempt, title, points, hopeful=bool(missing))
        # The coming opponents should not have to make up for what is not known of the past ones.
        if not missing and (gaps := _unknown_facts(attempt)):
            lighter = demands(attempt, title, points, hopeful=True)
            demanded, missing = lighter, gaps if lighter != demanded else ()
        needed = tuple(_needed(each, title) for each in demanded)
        return replace(
            scenario,
            reached=(OpponentNeeded(None) in needed and not missing) or None,
            opponent_rating=demanded[0].rating if demanded else None,
            opponents=needed,
            missing=missing,
        )
    always = not missing and outlook.whichever_way(attempt, title, points, hopeful=False)
    performance, results = _performance(attempt, title, results_way), as_results(results_way)
    return replace(scenario, reached=always or None, performance=performance, results=results)


def _unknown_facts(attempt: Attempt) -> tuple[str, ...]:
    met = [game for game in attempt.games if game.known]
    gaps = {
        "opponent_titles": any(game.title == UNKNOWN_TITLE for game in met),
        "opponent_federations": any(game.federation is None for game in met),
    }
    return tuple(fact for fact, is_missing in gaps.items() if is_missing)


def _choice(attempt: Attempt, title: Title) -> GameSelection:
    """Return the games that make the norm, or else all the games that count."""
    choices = (find_choice(attempt, title, hopeful=hopeful) for hopeful in (False, True))
    return next(filter(None, choices), GameSelection(tuple(attempt.counted())))


def _performance(attempt: Attempt, title: Title, way: Way) -> int | None:
    if attempt.best_opponents or not attempt.ratings_known:
        return None
    return average_and_performance(title, _choice(attempt.played_out(way), title))[1]


def _left_out_notes(attempt: Attempt, title: Title, scenarios: list[Scenario]) -> list[Note]:
    """Say which games must be left out for the lowest score that can make the norm."""
    lowest = next((each for each in scenarios if each.results is not None), None)
    if lowest is None or lowest.results is None:
        spare = len(attempt.games) > attempt.least_games
        return [texts.need_games_may_go().citing(cite("1.4.1f"))] if spare else []
    way = tuple(Score(int(100 * result)) for result in lowest.results)
    return list(norm_notes.left_out_notes(title, _choice(attempt.played_out(way), title)))


def _needed(demand: OpponentsNeeded, title: Title) -> OpponentNeeded:
    return OpponentNeeded(
        lowest=demand.rating if demand.rating > UNRATED else None,
        required_titles=demand.required_titles,
        titles=title.required if demand.required_titles else (),
        title_holders=demand.title_holders,
        outsiders=demand.outsiders,
        not_from=demand.not_from,
    )
