"""What a whole title asks for (B.01 1.3 and 1.5): a rating, and for most a set of norms."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from elocuente.systems.fide.norms.requirements import TITLES, USUAL_GAMES

# 1.3 and 1.5.3. It need not be published: the middle of an event will do.
OPEN_TITLES = {"CM": 2200, "FM": 2300, "IM": 2400, "GM": 2500}
WOMENS_TITLES = {"WCM": 2000, "WFM": 2100, "WIM": 2200, "WGM": 2300}
TITLE_RATINGS = OPEN_TITLES | WOMENS_TITLES
GAMES_BY_NORMS = 27  # 1.5.1
GAMES_BY_RATING = 30  # 1.3
_LISTED_FROM = datetime.date(2022, 7, 1)  # 1.5.6
_WITH_SINGLE_DAYS = ("GM", "WGM")  # 1.1.3a


class Norm(NamedTuple):
    """One that was made. A fact that is None is not known."""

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
    """1.5.2: a norm serves every title that asks no more."""
    return made in TITLES[title].required


def holds(held: str | None, title: str) -> bool:
    """Tell whether a player with that title has no use for this one."""
    if title in TITLES:
        return held is not None and serves(held, title)
    return TITLE_RATINGS.get(held or "", 0) >= TITLE_RATINGS[title]


def best_set(title: str, norms: Sequence[Norm]) -> NormSet:
    """One set must meet every condition, and only 1.4.1c and 1.5.6 may leave a norm out."""
    older = [each for each in norms if each.date and each.date < _LISTED_FROM]
    whole, early = (_judged(title, each) for each in (norms, older))
    is_better = early.worth >= GAMES_BY_NORMS and _failures(early) < _failures(whole)
    return early if is_better else whole


def _judged(title: str, every: Sequence[Norm]) -> NormSet:
    # 1.4.1c: only one norm of eight games may count, so it is the one that helps most.
    short = [at for at, each in enumerate(every) if each.eight_games]
    choices = (
        [each for at, each in enumerate(every) if at == kept or at not in short]
        for kept in short or [-1]
    )
    return min((NormSet(e, list(_conditions(title, e, every))) for e in choices), key=_failures)


def _conditions(title: str, norms: Sequence[Norm], every: Sequence[Norm]) -> Iterator[Condition]:
    worth = _worth(norms)
    yield Condition("games", "1.5.1", worth >= GAMES_BY_NORMS)
    in_doubt = sum(e.eight_games is not False and e.worth == USUAL_GAMES for e in norms)
    is_spare = worth - USUAL_GAMES * max(in_doubt - 1, 0) >= GAMES_BY_NORMS
    only_one = False if len(norms) < len(every) else None if in_doubt > 1 else True
    yield Condition("one_short_norm", "1.4.1c", is_spare or only_one)
    unaided = (None if each.exempt is None else not each.exempt for each in norms)
    yield Condition("no_exemption", "1.4.3e", _any(unaided))
    if title in _WITH_SINGLE_DAYS:
        yield Condition("single_days", "1.1.3a", _any(each.single_days for each in norms))
    is_recent = _any(each.date >= _LISTED_FROM if each.date else None for each in norms)
    # Norms that are still to be made will be recent.
    is_excused = worth >= GAMES_BY_NORMS and (None if is_recent is None else not is_recent)
    yield Condition(
        "listed_event", "1.5.6", _any([is_excused, *(each.listed_event for each in norms)])
    )


def _worth(norms: Iterable[Norm]) -> int:
    return sum(each.worth or 0 for each in norms)


def _any(facts: Iterable[bool | None]) -> bool | None:
    known = set(facts)
    return True if True in known else None if None in known else False


def _failures(found: NormSet) -> tuple[int, int]:
    met = [each.met for each in found.conditions]
    return met.count(False), met.count(None)
