"""What a file says, as the fields of the page's record. The page gives each part its id."""

from typing import Any

from elocuente.core.games import Card, Event, Game, Listing, Opening
from elocuente.web.bridge.record.reader import COLOURS
from elocuente.web.bridge.record.results import WITHOUT_OPPONENT, result_of

UNRATED = "0"


def person_fields(card: Card) -> dict[str, str]:
    return _texts(
        name=card.name,
        fide_id=card.fide_id,
        born=card.born,
        federation=card.federation,
        sex=card.sex,
        target=card.target,
        aliases="; ".join(card.aliases),
    )


def opening_fields(opening: Opening) -> dict[str, str]:
    return _texts(
        month=opening.month,
        rating=UNRATED if opening.unrated else opening.rating,
        k=opening.k,
        games_played=opening.games,
        peak=opening.peak,
    )


def listing_fields(listing: Listing) -> dict[str, str]:
    rate, month, rating, games = listing
    return _texts(rate=rate, month=month, rating=rating or UNRATED, games=games)


def tournament_of(event: Event) -> dict[str, Any]:
    """`shown` is the rating that the file shows, which a season need not believe."""
    own = _texts(
        name=event.name,
        date=event.start,
        end=event.end,
        list=event.listed,
        rate=event.rate,
        shown=UNRATED if event.unrated and event.rating is None else event.rating,
        k=event.k,
        monthly="yes" if event.monthly else None,
        rounds=event.rounds,
        printed_total=event.printed_change,
        printed_performance=event.printed_performance,
    )
    return {"fields": own, "games": [{"fields": _game_fields(game)} for game in event.games]}


def _game_fields(game: Game) -> dict[str, str]:
    result, opponent = result_of(game), _text(game.textbook_opponent) + "*" * game.starred
    is_nobody = result in WITHOUT_OPPONENT or not game.paired
    return _texts(
        opponent=None if is_nobody else opponent or UNRATED,
        result=result,
        name=game.name,
        title=game.title,
        federation=game.federation,
        round=game.round,
        date=game.date,
        colour=next((word for word, white in COLOURS.items() if white is game.white), None),
        printed=game.printed_change,
    )


def _texts(**values: object) -> dict[str, str]:
    return {name: text for name, value in values.items() if (text := _text(value))}


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
