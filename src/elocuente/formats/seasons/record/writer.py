"""Cards as the rows of a record."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal

from elocuente.core.games import Card, Event, Game, Kind, Rate, Score
from elocuente.core.numbers import as_points
from elocuente.formats.seasons.record import layout
from elocuente.formats.seasons.record.layout import Spelling
from elocuente.systems.fide.lists import list_of

_Cell = str | int | float | Decimal | datetime.date | None
_ByColumn = Mapping[str, _Cell | Spelling]
_RATES = {
    Rate.STANDARD: Spelling("standard", "estándar"),
    Rate.RAPID: Spelling("rapid", "rápidas"),
    Rate.BLITZ: Spelling("blitz", "blitz"),
}
_NOBODY = {Kind.BYE: "bye", Kind.PAIRING_BYE: "pab"}
_FORFEITS: Mapping[Score | None, str] = {Score.WIN: "1F", Score.LOSS: "0F"}


def record_header(language: str) -> list[str]:
    first, *others = (getattr(each, language) for each in (layout.TITLE, *layout.HEADERS.values()))
    return [f"{first} {layout.VERSION}", *others]


def record_rows(cards: Iterable[Card], language: str) -> Iterator[list[_Cell]]:
    for card in cards:
        for kind, facts in _rows(card):
            known = {"name": card.name, "fide_id": card.fide_id, **facts}
            row = (kind, *map(known.get, layout.HEADERS))
            yield [getattr(each, language) if isinstance(each, Spelling) else each for each in row]


def _rows(card: Card) -> Iterator[tuple[Spelling, _ByColumn]]:
    who: _ByColumn = {
        "born": card.born,
        "own_federation": card.federation,
        "aliases": " | ".join(card.aliases) or None,
        "sex": card.sex,
        "target": card.target,
    }
    for rate, month, rating, unrated, k, games, peak in card.openings:
        own: _ByColumn = {"rate": rate and _RATES[rate], "list": month and str(month), "k": k}
        figures: _ByColumn = {"rating": _own(rating, unrated), "games": games, "peak": peak}
        yield layout.OPENING, {**who, **own, **figures}
    for rate, month, rating, games in card.listings:
        own = {"rate": _RATES[rate], "list": str(month), "games": games}
        yield layout.LISTING, {**own, "rating": _own(rating, unrated=True)}
    seen: Counter[object] = Counter()
    for event in card.events:
        seen[look := (event.rate, event.name, event.start)] += 1
        own = {**_event(event), "number": seen[look] if seen[look] > 1 else None}
        yield from ((layout.GAME, {**own, **_game(game)}) for game in event.games)


def _own(rating: float | None, unrated: bool) -> _Cell | Spelling:
    return layout.UNRATED if unrated and rating is None else rating


def _event(event: Event) -> _ByColumn:
    guess = None if event.listed or not event.start else list_of(event, event.start)
    return {
        "rate": event.rate and _RATES[event.rate],
        "event": event.name,
        "start": event.start,
        "end": event.end,
        "list": event.listed and str(event.listed),
        "guess": guess and str(guess),
        "rating": _own(event.rating, event.unrated),
        "k": event.k,
        "monthly": layout.YES if event.monthly else None,
        "total": event.printed_change,
        "performance": event.printed_performance,
        "rounds": event.rounds,
    }


def _game(game: Game) -> _ByColumn:
    opponent: _Cell | Spelling = f"{game.opponent}*" if game.starred else game.opponent
    if game.kind in _NOBODY or not game.paired:
        opponent = _NOBODY.get(game.kind, "?")
    return {
        "round": game.round,
        "date": game.date,
        "colour": None if game.white is None else layout.WHITE if game.white else layout.BLACK,
        "opponent": game.name,
        "title": game.title,
        "federation": game.federation,
        "opponent_rating": opponent or layout.UNRATED,
        "result": _result(game),
        "change": game.printed_change,
    }


def _result(game: Game) -> _Cell:
    """In the words that are typed, but none that a spreadsheet takes for a formula or a date."""
    points = None if game.score is None else as_points(game.score)
    if game.kind is Kind.FORFEIT:
        return _FORFEITS.get(game.score, "forfeit")
    if game.kind is Kind.NOT_RATED:
        return f"{points}nr"
    return "open" if game.kind is Kind.OPEN else points
