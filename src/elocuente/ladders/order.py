"""What a file's games show as a whole: the order that they were played in, and copies of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from operator import gt

from elocuente.ladders.games import ROUND_SPAN, GameColumns

_DAYS_LOOKED_AT = 100_000  # games
_SHORTEST_UNDATED_COPY = 3  # Fewer games than this may be in another file by chance.


def is_newest_first(games: GameColumns, span: range) -> bool:
    """A few games may have been typed out of turn."""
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
        sitting = _sitting(games, place)
        if place >= end and sitting == _sitting(games, place + 1):
            first, end = place, place + 1
            while first > span.start and _sitting(games, first - 1) == sitting:
                first -= 1
            while end < span.stop and _sitting(games, end) == sitting:
                end += 1
            if _is_one_event(games, range(first, end)):
                games.put_in_order(first, sorted(range(first, end), key=games.round.__getitem__))


def _sitting(games: GameColumns, place: int) -> tuple[int, int]:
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
    """Yield each run of games that another has whole, with that other. Of twins, one stays."""

    def keys(span: range) -> list[int]:
        own = GameColumns(*(column[span.start : span.stop] for column in games))
        days = [0] * len(span) if own.file[0] in undated else own.day
        rounds = (each % ROUND_SPAN for each in own.round)
        return [*map(hash, zip(*own[:3], days, own.time, rounds, own.mark, strict=True))]

    ordered = sorted((span for span in spans if span), key=lambda span: -len(span))
    wanted = {keys(span[:1])[0] for span in ordered}
    holders: dict[int, list[range]] = {}  # of each run's first game
    for span in ordered:
        own = keys(span)
        for other in holders.get(own[0], [])[:10]:
            if _has_all(keys(other), own, is_dated=games.file[span.start] not in undated):
                yield span, other
                break
        else:
            for key in wanted.intersection(own):
                holders.setdefault(key, []).append(span)


def _has_all(larger: list[int], own: list[int], *, is_dated: bool) -> bool:
    if is_dated:
        return Counter(own) <= Counter(larger)
    # With no dates, a rematch looks like a copy, so the games must be one unbroken run.
    if len(own) < min(_SHORTEST_UNDATED_COPY, len(larger)):
        return False
    return f",{','.join(map(str, own))}," in f",{','.join(map(str, larger))},"
