"""The rating change (8.3), in whole hundredths."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from elocuente.core.games import Game, Hundredths, KFactor, Rating, RoundKind
from elocuente.core.numbers import divide_half_up, from_hundredths
from elocuente.core.reasons import Note
from elocuente.systems.fide import texts
from elocuente.systems.fide.editions import GAP_CAP, Edition
from elocuente.systems.fide.tables import expected_score

UNRATED_GAP = 600
MOST_K_TIMES_GAMES = 700


class Ruling(Enum):
    """The special rules that can touch a figure. Code asks for these; notes are for people."""

    GAP_CAPPED = auto()
    GAP_CAPPED_ONCE = auto()
    GAP_UNCAPPED = auto()
    GAP_OF_600 = auto()
    GAP_OF_735 = auto()
    K_LOWERED = auto()
    BELOW_FLOOR = auto()
    DROPS_BELOW_FLOOR = auto()
    FIRST_ZERO = auto()
    FIRST_CAPPED = auto()
    FIRST_UNDER_FLOOR = auto()


class RatedGame(NamedTuple):
    expected: Hundredths | None  # None if the game does not count
    surplus: Hundredths  # the score less the expected score
    reason: str | None  # why it does not count


class RatedEvent(NamedTuple):
    games: tuple[RatedGame, ...]  # one for each game given
    rulings: tuple[tuple[Ruling, Note], ...]

    @property
    def counted(self) -> int:
        return sum(game.expected is not None for game in self.games)

    @property
    def surplus(self) -> Hundredths:
        """Return the score less the expected score. The change is K times this (8.3.2)."""
        return Hundredths(sum(game.surplus for game in self.games))


def rate_event(rating: Rating, games: Sequence[Game], edition: Edition) -> RatedEvent:
    """Rate every game from the starting rating, which does not move between rounds."""
    reasons = [_why_not_counted(rating, game, edition) for game in games]
    gaps = {
        index: rating - game.opponent
        for index, game in enumerate(games)
        if reasons[index] is None and game.opponent is not None
    }
    upgraded = _upgraded_game(games, gaps) if edition.one_cap_per_event else None
    rated: list[RatedGame] = []
    rulings: list[tuple[Ruling, Note]] = []
    for index, game in enumerate(games):
        if index not in gaps or game.score is None:
            rated.append(RatedGame(None, Hundredths(0), reasons[index]))
            if reasons[index] == "gap_of_600":
                remark = texts.gap_of_600(opponent=game.opponent).citing(edition.articles.gap)
                rulings.append((Ruling.GAP_OF_600, remark))
            continue
        gap = gaps[index]
        exception = _cap_exception(rating, edition, upgraded=index == upgraded)
        expected = expected_score(gap if exception else capped_gap(gap, edition.gap_cap))
        rated.append(RatedGame(expected, Hundredths(game.score - expected), None))
        if abs(gap) > edition.gap_cap:
            rulings += _cap_rulings(Rating(rating - gap), gap, exception, edition)
    return RatedEvent(tuple(rated), tuple(rulings))


def notes_of(rulings: Iterable[tuple[Ruling, Note]]) -> list[Note]:
    return [remark for _, remark in rulings]


def capped_gap(gap: int, cap: int = GAP_CAP) -> int:
    # 8.3.1: a gap of more than 400 counts as 400.
    return max(-cap, min(gap, cap))


def period_k(k: KFactor, games: int) -> KFactor:
    # 8.3.3: K times the period's games may not pass 700.
    return k if k * games <= MOST_K_TIMES_GAMES else KFactor(MOST_K_TIMES_GAMES // games)


def whole_points(change: Hundredths, edition: Edition) -> int:
    # 8.3.4: halves go away from zero.
    if edition.halves_go_up:
        return divide_half_up(change, 100)
    points = (abs(change) + 50) // 100
    return points if change >= 0 else -points


def _why_not_counted(rating: Rating, game: Game, edition: Edition) -> str | None:
    # 5.1 and 8.3.1: only games played against a rated opponent count.
    if game.kind is not RoundKind.PLAYED or game.opponent is None:
        return game.why_not_rated
    # R&B 7.3.1: not rated if the gap is 600 or more and either player is above 2600.
    limit = edition.wide_gaps_unrated_above
    if limit is None or max(rating, game.opponent) <= limit:
        return None
    return "gap_of_600" if abs(rating - game.opponent) >= UNRATED_GAP else None


def _upgraded_game(games: Sequence[Game], gaps: dict[int, int]) -> int | None:
    """Return the index of the one game whose gap is capped, until February 2024 (8.3.1).

    That is the game with the favourite's widest gap, or the first such game if two tie.
    """
    if any(games[index].starred and gap > 0 for index, gap in gaps.items()):
        return None  # FIDE's page has spent the event's one cap on that game.
    return max((i for i, gap in gaps.items() if gap > GAP_CAP), key=gaps.__getitem__, default=None)


def _cap_exception(rating: Rating, edition: Edition, *, upgraded: bool) -> Ruling | None:
    """Return the rule by which this game keeps its real gap, if there is one."""
    if edition.one_cap_per_event:
        return None if upgraded else Ruling.GAP_CAPPED_ONCE
    if edition.uncapped_from is not None and rating >= edition.uncapped_from:
        return Ruling.GAP_UNCAPPED
    return None


def _cap_rulings(
    opponent: Rating, gap: int, exception: Ruling | None, edition: Edition
) -> list[tuple[Ruling, Note]]:
    gaps = gap, capped_gap(gap, edition.gap_cap)
    real, capped = (from_hundredths(expected_score(each)) for each in gaps)
    if real == capped:
        return []
    if edition.gap_cap != GAP_CAP:
        return [(Ruling.GAP_OF_735, texts.gap_of_735(abs(gap), opponent, capped, real))]
    reason: Callable[..., Note] = texts.gap_capped_once if exception else texts.gap_capped
    if exception is Ruling.GAP_UNCAPPED:
        reason = partial(texts.gap_uncapped, limit=edition.uncapped_from)
    remark = reason(opponent=opponent, gap=abs(gap), real=real, capped=capped)
    return [(exception or Ruling.GAP_CAPPED, remark.citing(edition.articles.gap))]
