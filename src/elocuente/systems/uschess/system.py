"""US Chess's rules as a system, with their working."""

import datetime
import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from elocuente.core.games import Game, Rate, RoundKind, Status
from elocuente.core.numbers import as_decimal
from elocuente.core.people import Person
from elocuente.core.reasons import N_, Note
from elocuente.core.text import folded, name_list
from elocuente.systems import texts as system_texts
from elocuente.systems.system import (
    EventToRate,
    FieldSystem,
    GameTerm,
    RatedField,
    RatingUpdate,
    RulesBasis,
    Total,
)
from elocuente.systems.uschess import formulas, texts
from elocuente.systems.uschess.formulas import Result, Rules, Start, Working
from elocuente.systems.uschess.section import YOUNGEST, Section, start_by_age, under_printed_bonus

if TYPE_CHECKING:
    from elocuente.core.tournaments import Tournament

_RATINGS = {Rate.STANDARD: "regular", Rate.RAPID: "quick", Rate.BLITZ: "blitz"}
_DUAL_MINUTES = range(30, 66)  # 1, note 1: the base time, and a minute for each second of delay


class UsChess(FieldSystem):
    name = "uschess"
    title = description = N_("US Chess")
    uses = frozenset({"date", "born", "games_played", "floor", "dual"})

    def newcomer(self, person: Person, day: datetime.date) -> Status:
        start = round(start_by_age(person.born, day) or formulas.CHILD)
        return Status(start, games=0, unrated=True)

    def rate(self, person: Person, status: Status, entries: Sequence[EventToRate]) -> RatingUpdate:
        """Estimate the new rating in one pass, against the opponents' ratings as they are given."""
        if entries[1:]:
            raise texts.uschess_one_event().at("games")
        [(event, rating, day, rate, _)] = entries
        notes = [texts.uschess_estimate()]
        played = [game for game in event.games if game.kind is RoundKind.PLAYED]
        if not all(game.textbook_opponent for game in played):
            raise texts.uschess_opponent_unrated().at("games")
        # Two games are against one person only where a name says so.
        people = [
            (folded(game.name or "") or index, game.textbook_opponent)
            for index, game in enumerate(played)
        ]
        index_of = {each: index for index, each in enumerate(dict.fromkeys(people))}
        ratings = [_checked_rating(opponent or 0, "opponent") for _, opponent in index_of]
        results = [
            Result(index_of[opponent], (game.score or 0) / 100)
            for opponent, game in zip(people, played, strict=True)
        ]
        start = Start(_checked_rating(rating, "rating", status.floor), status.games)
        rules = Rules(_threshold(day), self.options.dual and rate is Rate.STANDARD)
        working = formulas.one_pass(start, results, ratings, rules)
        floor = max(status.floor or 0, formulas.absolute_floor(results))
        rated = _rating_update(
            event.games, start, working, rules, floor if floor > working.rating else None
        )
        if status.unrated and not person.born:
            extremes = (
                formulas.one_pass(Start(by_age, 0), results, ratings, rules)
                for by_age in (YOUNGEST, formulas.ADULT)
            )
            if len({round(max(each.rating, floor)) for each in extremes}) > 1:
                raise texts.uschess_age_needed().at("born")
        if status.games is None:
            notes.append(texts.uschess_established().citing(_cite("3")))
        if rating > formulas.DUAL_FROM and rate is Rate.STANDARD and not rules.dual:
            notes.append(texts.uschess_may_be_dual().citing(_cite("4.2")))
        return rated._replace(notes=notes, basis=RulesBasis(day, rate), estimate=True)

    def rate_field(self, field: "Tournament") -> RatedField:
        for player in field.players:
            if player.rating:
                _checked_rating(player.rating, "file", player.floor)
        scale, _, series_rating = (field.series or "").partition(" ")
        rating_name = series_rating if scale == self.name else _RATINGS[field.rate or Rate.STANDARD]
        minutes = field.control and (field.control.seconds or 0) // 60
        is_dual = rating_name == "regular" and (field.dual or minutes in _DUAL_MINUTES)
        is_online = rating_name.startswith("online")
        if field.start:
            section = Section(field, Rules(_threshold(field.start), is_dual), is_online=is_online)
        else:
            section = under_printed_bonus(field, dual=is_dual, is_online=is_online)
        players = [_player_update(section, index, field) for index in range(len(field.players))]
        steps = [texts.uschess_two_passes(rating_name.replace("-", " ").title()).citing(_cite("1"))]
        steps += [texts.uschess_formulas().citing(_cite("4")), *_bonus_steps(field, section)]
        notes = list(_section_notes(section))
        if scale != self.name and all(each.games_played is None for each in field.players):
            notes.append(texts.uschess_all_established().citing(_cite("3")))
        return RatedField(players, RulesBasis(field.start, field.rate), steps, notes)


def _cite(section: str) -> str:
    return f"US Chess {section}"


def _checked_rating(rating: float, field: str, floor: float | None = None) -> float:
    if floor and floor > round(rating):
        raise texts.uschess_floor_too_high(floor, rating).at("floor")
    if not formulas.LOWEST <= rating <= formulas.HIGHEST:
        raise texts.uschess_not_a_rating(rating, formulas.LOWEST, formulas.HIGHEST).at(field)
    return rating


def _threshold(day: datetime.date) -> int:
    if (edition := formulas.edition_on(day)) is None:
        raise texts.uschess_too_early(date=min(formulas.THRESHOLDS)).at("date")
    return formulas.THRESHOLDS[edition]


def _player_update(section: Section, index: int, field: "Tournament") -> RatingUpdate | None:
    if not section.results[index]:
        return None
    start, working = section.starts[index], section.workings[index]
    rated = _rating_update(
        field.players[index].games, start, working, section.rules, section.floor(index)
    )
    opponents = tuple(round(section.first[each.opponent]) for each in section.results[index])
    first = texts.uschess_first_pass(ratings=opponents).citing(_cite("1"))
    return rated._replace(steps=(first, *rated.steps), basis=RulesBasis(field.start, field.rate))


def _rating_update(
    games: Sequence[Game], start: Start, working: Working, rules: Rules, floor: float | None
) -> RatingUpdate:
    expected, k, terms = iter(working.expected), working.k, []
    for game in games:
        if game.kind is not RoundKind.PLAYED:
            terms.append(GameTerm(None, None, game.kind.value))
        elif k is None:
            terms.append(GameTerm(None, None))
        else:
            expectation = next(expected)
            terms.append(GameTerm(expectation, k * ((game.score or 0) / 100 - expectation)))
    scores = [game.score or 0 for game in games if game.kind is RoundKind.PLAYED]
    new_rating = floor or working.rating
    steps = list(_steps(start, working, rules, scores))
    steps += [texts.uschess_floor(floor=floor).citing(_cite("5"))] if floor else []
    return RatingUpdate(
        Total(float(new_rating - start.rating), float(new_rating), math.floor(new_rating + 0.5)),
        terms,
        round(k or 0, 2),
        steps,
        after=Status(
            new_rating,
            games=None if start.games is None else start.games + len(scores),
            floor=floor,
        ),
        k_source="formula",
        bonus=working.bonus,
        before=round(start.rating, 2),
    )


def _steps(start: Start, working: Working, rules: Rules, scores: Sequence[int]) -> Iterator[Note]:
    weight, count, rating = working.effective_games, len(scores), round(start.rating, 2)
    if start.games == 0:
        yield texts.uschess_start(rating=rating).citing(_cite("2.3"))
    else:
        yield texts.uschess_effective(rating=rating, games=weight).citing(_cite("3"))
    if working.k is None:
        yield texts.uschess_special(rating=working.rating).citing(_cite("4.1"))
        return
    expected, points = math.fsum(working.expected), as_decimal(sum(scores), 100)
    steps = [texts.uschess_k(games=weight, count=count, k=800 / (weight + count))]
    if rules.dual and rating > formulas.DUAL_FROM:
        steps.append(texts.uschess_dual_k(formulas.dual_factor(rating), working.k))
    change = working.k * (float(points) - expected)
    steps.append(system_texts.change(round(working.k, 2), points, expected, change))
    if working.bonus:
        steps.append(texts.uschess_bonus(rules.threshold, max(count, 4), working.bonus))
    yield from (each.citing(_cite("4.2")) for each in steps)


def _bonus_steps(field: "Tournament", section: Section) -> Iterator[Note]:
    threshold = section.rules.threshold
    if field.start and (edition := formulas.edition_on(field.start)):
        yield texts.uschess_threshold(threshold, edition).citing(_cite("4.2, 8"))
        if (last := formulas.edition_on(field.end or field.start)) and last > edition:
            yield texts.uschess_spans_change(date=last).citing(_cite("8"))
    elif any(each.bonus for each in section.workings.values()):
        yield texts.uschess_threshold_fitted(threshold).citing(_cite("4.2, 8"))


def _section_notes(section: Section) -> Iterator[Note]:
    def names(players: Sequence[int]) -> tuple[str, ...]:
        return name_list(section.players[index].name for index in players)

    if section.ageless:
        assumed = texts.uschess_ages_assumed(section.usual_start, names(section.ageless))
        yield assumed.citing(_cite("2.3"))
    if printed := [index for index in section.active if section.players[index].printed.rating]:
        differing = [index for index in printed if not section.fits(index)]
        yield texts.uschess_compared(len(printed) - len(differing), len(printed)).as_reading()
        if differing:
            yield texts.uschess_differs(names(differing)).as_reading()
    floored = [index for index in section.active if section.printed_floor(index)]
    for players, reason, article in (
        (section.fitted, texts.uschess_starts_fitted, "2"),
        (section.one_sided, texts.uschess_records_fitted, "4.1"),
        (floored, texts.uschess_floors_printed, "5"),
    ):
        if players:
            yield reason(names(players)).citing(_cite(article))
