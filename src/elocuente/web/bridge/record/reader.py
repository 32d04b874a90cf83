"""A tournament of the page's as an event."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace

from elocuente.core import fields
from elocuente.core.games import Event, Game
from elocuente.core.text import clean_name
from elocuente.formats.seasons import values
from elocuente.formats.typed import values as typed
from elocuente.formats.typed.dates import parse_date, parse_month
from elocuente.formats.typed.games import check_game_count, parse_game
from elocuente.formats.typed.titles import parse_title
from elocuente.web import texts
from elocuente.web.bridge.record.results import WITHOUT_OPPONENT
from elocuente.web.bridge.requests import FormError, FormRow, FormTournament, in_form

COLOURS = {"white": True, "black": False}


def typed_in(given: Mapping[str, str]) -> dict[str, str]:
    """Every field, of which most are empty."""
    return defaultdict(str, {name: text.strip() for name, text in given.items()})


def filled_rows(tournament: FormTournament) -> list[FormRow]:
    return [row for row in tournament["games"] if any(map(str.strip, row["fields"].values()))]


def read_event(tournament: FormTournament, *, any_scale: bool = False) -> Event:
    own = typed_in(tournament["fields"])
    rating = own["rating"] or own["shown"]
    unrated = bool(rating) and typed.means_unrated(rating, any_scale=any_scale)
    parse_rating = typed.parse_any_rating if any_scale else typed.parse_rating
    with in_form(tournament=tournament["id"]):
        performance = values.printed(own["printed_performance"])
        start = parse_date(own["date"]) if own["date"] else None
        return Event(
            _from_start(_games(tournament, any_scale=any_scale), start),
            clean_name(own["name"]) or None,
            start,
            typed.parse_rate(own["rate"]) if own["rate"] else None,
            parse_rating(rating) if rating and not unrated else None,
            typed.parse_k(own["k"]) if own["k"] else None,
            values.printed(own["printed_total"]),
            None if performance is None else int(performance),
            parse_date(own["end"], field="end") if own["end"] else None,
            parse_month(own["list"], "list") if own["list"] else None,
            monthly=bool(own["monthly"]),
            unrated=unrated,
            rounds=values.round_number(own["rounds"], fields.ROUNDS),
        )


def read_what_can_be(
    tournament: FormTournament, read: Callable[[FormTournament], Event]
) -> tuple[Event | None, list[FormError]]:
    """Without the rows in error. No event is left if its own fields are, or all its rows."""
    rows = filled_rows(tournament)
    troubles: list[FormError] = []
    while rows:
        try:
            return read({**tournament, "games": rows}), troubles
        except FormError as trouble:
            troubles.append(trouble)
            bad = trouble.place.get("row")
            rows = [row for row in rows if bad and row["id"] != bad]
    return None, troubles


def _games(tournament: FormTournament, *, any_scale: bool) -> tuple[Game, ...]:
    """Where a file numbered the rounds, one that is typed after them has the next number."""
    rows = filled_rows(tournament)
    check_game_count(len(rows))
    games: list[Game] = []
    for row in rows:
        with in_form(row=row["id"]):
            game = _game(typed_in(row["fields"]), any_scale=any_scale)
        follows = games[-1].round if games and game.round is None else None
        games.append(replace(game, round=follows + 1) if follows else game)
    return tuple(games)


def _from_start(games: tuple[Game, ...], start: datetime.date | None) -> tuple[Game, ...]:
    """A game with no date goes with the one before it, so the first goes with the start."""
    if any(game.date for game in games) and games[0].date is None:
        return replace(games[0], date=start), *games[1:]
    return games


def _game(own: Mapping[str, str], *, any_scale: bool) -> Game:
    game = WITHOUT_OPPONENT.get(own["result"])
    game = game or parse_game(own["opponent"], own["result"] or "open", any_scale=any_scale)
    if game.over_the_board and not own["opponent"]:
        raise texts.opponent_missing().at("opponent")
    return replace(
        game,
        name=clean_name(own["name"]) or None,
        title=parse_title(own["title"]),
        federation=own["federation"].upper() or None,
        round=values.round_number(own["round"], fields.ROUND),
        date=parse_date(own["date"]) if own["date"] else None,
        white=COLOURS.get(own["colour"]),
        printed_change=values.printed(own["printed"]),
    )
