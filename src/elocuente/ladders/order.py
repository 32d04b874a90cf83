"""Putting a file's games in the order of play, and finding files that repeat another's games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from operator import gt

from elocuente.ladders.games import ROUND_SPAN, GameColumns

_DAYS_LOOKED_AT = 100_000  # games
_SHORTEST_UNDATED_COPY = 3  # Fewer games than this may be in another file by chance.


def is_newest_first(games: GameColumns, span: range) -> bool:
    """Tell whether the days run backwards, allowing for a few games typed out of turn."""
    if games.day[span.start] <= games.day[span[-1]]:
        return False
    days = games.day[span.start : min(span.stop, span.start + _DAYS_LOOKED_AT)]
    steps = Counter(a > b for a, b in pairwise(days) if a != b)
    return steps[True] > 4 * steps[False]


def reverse(games: GameColumns, span: range) -> None:
    for column in games:
        column[span.start : span.stop] = column[span.start : span.stop][::-1]


def sort_rounds(games: GameColumns, span: range) -> None:
    """Put each event's rounds of one day in order, unless they start again, as in two events."""
    rounds, end = games.round[span.start : span.stop], span.start
    if not rounds.tobytes().strip(b"\0"):
        return
    for place in compress(span, map(gt, rounds, rounds[1:])):
        sitting = _day_and_event(games, place)
        if place >= end and sitting == _day_and_event(games, place + 1):
            first, end = place, place + 1
            while first > span.start and _day_and_event(games, first - 1) == sitting:
                first -= 1
            while end < span.stop and _day_and_event(games, end) == sitting:
                end += 1
            if _is_one_event(games, range(first, end)):
                games.put_in_order(first, sorted(range(first, end), key=games.round.__getitem__))


def _day_and_event(games: GameColumns, place: int) -> tuple[int, int]:
    return games.day[place], games.round[place] // ROUND_SPAN


def _is_one_event(games: GameColumns, places: range) -> bool:
    """Tell whether every game has a round, in which each side has one opponent."""
    opponents: dict[tuple[int, int], tuple[int, int]] = {}
    for place in places:
        white, black, round_ = games.white[place], games.black[place], games.round[place]
        for side, other in ((white, black), (black, white)):
            first, at = opponents.setdefault((round_, side), (other, place))
            # A cup's group has no rounds, and a double round has its games together.
            is_group = round_ % ROUND_SPAN > ROUND_SPAN // 2
            if not round_ or ((first != other or place - at > len(places) // 2) and not is_group):
                return False
    return True


def contained_files(
    games: GameColumns, spans: Sequence[range], undated: set[int]
) -> Iterator[tuple[range, range]]:
    """Yield each span whose games are all in another, with that other. Of twins, one stays."""

    def keys(span: range) -> list[int]:
        part = GameColumns(*(column[span.start : span.stop] for column in games))
        days = [0] * len(span) if part.file[0] in undated else part.day
        rounds = (each % ROUND_SPAN for each in part.round)
        return [*map(hash, zip(*part[:3], days, part.time, rounds, part.mark, strict=True))]

    ordered = sorted((span for span in spans if span), key=lambda span: -len(span))
    first_keys = {keys(span[:1])[0] for span in ordered}
    holders: dict[int, list[range]] = {}  # the spans that have each of `first_keys`
    for span in ordered:
        span_keys = keys(span)
        for other in holders.get(span_keys[0], [])[:10]:
            if _has_all(keys(other), span_keys, is_dated=games.file[span.start] not in undated):
                yield span, other
                break
        else:
            for key in first_keys.intersection(span_keys):
                holders.setdefault(key, []).append(span)


def _has_all(larger: list[int], smaller: list[int], *, is_dated: bool) -> bool:
    if is_dated:
        return Counter(smaller) <= Counter(larger)
    # With no dates, a rematch looks like a copy, so the games must be one unbroken run.
    if len(smaller) < min(_SHORTEST_UNDATED_COPY, len(larger)):
        return False
    return f",{','.join(map(str, smaller))}," in f",{','.join(map(str, larger))},"
