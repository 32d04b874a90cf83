"""The function `season`."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypedDict, Unpack, overload

from elocuente.core import fields
from elocuente.core.games import Card, Rate, Rating
from elocuente.core.months import Month
from elocuente.core.reasons import Note, Phrase, without_excess, without_repeats
from elocuente.core.text import as_written, name_list
from elocuente.formats.files.sources import Sources
from elocuente.formats.seasons.values import opening
from elocuente.formats.sheets.given_rows import Rows
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.values import Number, parse_born, parse_rating
from elocuente.inputs.rules import Day
from elocuente.inputs.seasons.gather import Asked, gather_season
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions.season import texts
from elocuente.questions.season.figures import explained, target_of
from elocuente.questions.season.following import follow
from elocuente.questions.season.result import SeasonResult, SquadResult
from elocuente.questions.season.tables import player_name
from elocuente.render.wording import RATES
from elocuente.systems import texts as system_texts


class _Options(TypedDict, total=False):
    """The keywords that do not decide whether `season` is about one player."""

    source: Sources | Rows | None
    month: str | None
    as_of: Day | None
    target: Number | None
    k: Number | None
    born: Number | None
    games_played: Number | None
    peak: Number | None
    rate: str | None
    date: Day | None
    columns: str | None
    date_order: str | None
    ratings: str | None


@overload
def season(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    player: str | None = None,
    **options: Unpack[_Options],
) -> SeasonResult: ...
@overload
def season(*, squad: Sources | Rows, **options: Unpack[_Options]) -> SquadResult: ...
@overload
def season(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    player: str | Sequence[str] | None = None,
    squad: Sources | Rows | None = None,
    **options: Unpack[_Options],
) -> SeasonResult | SquadResult: ...
def season(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    source: Sources | Rows | None = None,
    player: str | Sequence[str] | None = None,
    squad: Sources | Rows | None = None,
    month: str | None = None,
    as_of: Day | None = None,
    target: Number | None = None,
    k: Number | None = None,
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    rate: str | None = None,
    date: Day | None = None,
    columns: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> SeasonResult | SquadResult:
    """A rating from list to list, as it stands on the day `as_of`. A `source` may be a folder.

    `rating`, `k`, `games_played` and `peak` are those of the list of `month`, by default the one
    in force at the first game. With `squad` or several players, the result has `players`.
    """
    said = {"list": month, "rating": rating, "k": k, "games": games_played, "peak": peak}
    told = opening({key: as_written(each) for key, each in said.items() if each is not None}, None)
    day = datetime.date.today() if as_of is None else parse_date(as_of, field="as_of")
    wanted = None if target is None else parse_rating(target, fields.TARGET)
    names = [player] if isinstance(player, str) else player or []
    asked = Asked(names, squad, told, None if born is None else parse_born(as_written(born)), day)
    selection = Selection(None, None, date, rate, columns, date_order, ratings)
    cards, is_squad, main, notes = gather_season(games, source, selection, asked)
    if not is_squad:
        return season_of(cards[0], main, day, wanted, notes)
    players = tuple(season_of(card, main, day, wanted, ()) for card in cards)
    return squad_of(players, main, day, notes)


def squad_of(
    players: Sequence[SeasonResult], main: Rate, as_of: datetime.date, read: Sequence[Note]
) -> SquadResult:
    notes = squad_notes(players, read)
    return SquadResult(players=tuple(players), rate=main, as_of=as_of, steps=_method(), notes=notes)


def season_of(
    card: Card, main: Rate, as_of: datetime.date, wanted: int | None, read: Sequence[Note]
) -> SeasonResult:
    followed, wanted = follow(card, main, as_of), wanted or card.target
    rates, steps, notes = {}, list(_method()), [*read, *card.notes]
    for rate, (chain, chain_notes) in followed.items():
        rates[rate], own_steps, own_notes = explained(chain.lists, Month.of(as_of), card.name)
        place = Phrase(RATES[rate])
        steps += [each if rate is main else each.under(place) for each in own_steps]
        notes += [e if rate is main else e.under(place) for e in (*chain_notes, *own_notes)]
    lists = [each for one in followed.values() for each in one.chain.lists]
    if any(played.placed.guessed for each in lists for played in each.events):
        notes.append(texts.lists_guessed())
    target = None if wanted is None else target_of(followed[main].chain.lists, rates[main], wanted)
    if target and any(plan.chance is not None for plan in target.plans):
        notes.append(system_texts.chance_is_estimate())
    leading: dict[str, Any] = dict(vars(rates[main]))
    leading["tournaments"] = partial(getattr, rates[main], "tournaments")  # worked out just once
    return SeasonResult(
        **leading,
        name=card.name,
        id=card.fide_id,
        as_of=as_of,
        target=target,
        rates={rate.value: each for rate, each in rates.items()},
        _card=replace(card, target=Rating(wanted) if wanted else None),
        _lists=followed[main].chain.lists,
        steps=tuple(steps),
        notes=without_excess(without_repeats(notes)),
    )


def _method() -> tuple[Note, ...]:
    return texts.season_method().citing("B.02 8.3"), texts.season_live_rating()


_GENERAL = texts.lists_guessed(), system_texts.chance_is_estimate()


def squad_notes(players: Sequence[SeasonResult], read: Sequence[Note]) -> tuple[Note, ...]:
    """Each once, under the names of those who have it unless they all do."""
    holders: dict[Note, list[str]] = {}
    for each in players:
        for note in each.notes:
            holders.setdefault(note, []).append(player_name(each))
    shared, own = list(read), []
    for note, names in holders.items():
        if len(names) == len(players) or note in _GENERAL:
            shared.append(note)
        else:
            own.append(note.under("; ".join(name_list(names))))
    return without_excess([*shared, *own])
