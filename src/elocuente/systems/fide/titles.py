"""What a whole title asks for (B.01 1.3 and 1.5): a rating, and for most a set of norms."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from elocuente.systems.fide.norms.requirements import TITLES, USUAL_GAMES

# 1.3 and 1.5.3. The rating need not be published: reaching it during an event is enough.
OPEN_TITLES = {"CM": 2200, "FM": 2300, "IM": 2400, "GM": 2500}
WOMENS_TITLES = {"WCM": 2000, "WFM": 2100, "WIM": 2200, "WGM": 2300}
TITLE_RATINGS = OPEN_TITLES | WOMENS_TITLES
GAMES_BY_NORMS = 27  # 1.5.1
GAMES_BY_RATING = 30  # 1.3
_LISTED_FROM = datetime.date(2022, 7, 1)  # 1.5.6
_WITH_SINGLE_DAYS = ("GM", "WGM")  # 1.1.3a


class Norm(NamedTuple):
    """A norm that a player has made. A fact that is None is not known."""

    title: str | None = None
    worth: int | None = None  # in games
    date: datetime.date | None = None
    name: str | None = None  # of its event
    listed_event: bool | None = None  # 1.5.6: its event is of a kind on FIDE's list
    exempt: bool | None = None  # 1.4.3e: it took an exemption from the rules on federations
    single_days: bool | None = None  # 1.1.3a: its event had three days of one round
    eight_games: bool | None = None  # 1.4.1c: it has eight games, and a forfeit win or a bye


class Condition(NamedTuple):
    code: str
    article: str
    met: bool | None


class NormSet(NamedTuple):
    norms: Sequence[Norm]
    conditions: Sequence[Condition]

    @property
    def worth(self) -> int:
        return _worth(self.norms)


def serves(made: str, title: str) -> bool:
    """Tell whether a norm for the title `made` counts for `title`, which asks no more (1.5.2)."""
    return made in TITLES[title].required


def holds(held: str | None, title: str) -> bool:
    """Tell whether the title `held` is as high as `title`, or higher."""
    if title in TITLES:
        return held is not None and serves(held, title)
    return TITLE_RATINGS.get(held or "", 0) >= TITLE_RATINGS[title]


def best_set(title: str, norms: Sequence[Norm]) -> NormSet:
    """Return the set of norms that comes nearest to meeting every condition of the title.

    Only 1.4.1c and 1.5.6 can be a reason to leave a norm out.
    """
    older = [each for each in norms if each.date and each.date < _LISTED_FROM]
    whole, early = (_judge_norms(title, each) for each in (norms, older))
    is_better = early.worth >= GAMES_BY_NORMS and _failures(early) < _failures(whole)
    return early if is_better else whole


def _judge_norms(title: str, all_norms: Sequence[Norm]) -> NormSet:
    # 1.4.1c: only one norm of eight games may count, so it is the one that helps most.
    short = [index for index, norm in enumerate(all_norms) if norm.eight_games]
    choices = (
        [norm for index, norm in enumerate(all_norms) if index == kept or index not in short]
        for kept in short or [-1]
    )
    return min(
        (NormSet(choice, list(_conditions(title, choice, all_norms))) for choice in choices),
        key=_failures,
    )


def _conditions(
    title: str, norms: Sequence[Norm], all_norms: Sequence[Norm]
) -> Iterator[Condition]:
    worth = _worth(norms)
    yield Condition("games", "1.5.1", worth >= GAMES_BY_NORMS)
    # 1.4.1c: the set passes if it has at most one norm of eight games, or can spare the others.
    in_doubt = sum(norm.eight_games is not False and norm.worth == USUAL_GAMES for norm in norms)
    is_spare = worth - USUAL_GAMES * max(in_doubt - 1, 0) >= GAMES_BY_NORMS
    only_one = False if len(norms) < len(all_norms) else None if in_doubt > 1 else True
    yield Condition("one_short_norm", "1.4.1c", is_spare or only_one)
    unaided = (None if each.exempt is None else not each.exempt for each in norms)
    yield Condition("no_exemption", "1.4.3e", _any_true(unaided))
    if title in _WITH_SINGLE_DAYS:
        yield Condition("single_days", "1.1.3a", _any_true(each.single_days for each in norms))
    is_recent = _any_true(each.date >= _LISTED_FROM if each.date else None for each in norms)
    # Norms that are still to be made will be recent.
    is_excused = worth >= GAMES_BY_NORMS and (None if is_recent is None else not is_recent)
    yield Condition(
        "listed_event", "1.5.6", _any_true([is_excused, *(each.listed_event for each in norms)])
    )


def _worth(norms: Iterable[Norm]) -> int:
    return sum(each.worth or 0 for each in norms)


def _any_true(facts: Iterable[bool | None]) -> bool | None:
    """Return True if any fact is true, else None if any is unknown, else False."""
    known = set(facts)
    return True if True in known else None if None in known else False


def _failures(norm_set: NormSet) -> tuple[int, int]:
    """Return how many conditions fail, and how many are in doubt."""
    met = [each.met for each in norm_set.conditions]
    return met.count(False), met.count(None)
