"""The search for the games to leave out (1.4.1e and f), without trying every set of wins.

Once the last round and the number of games are fixed, so is the score. What remains is to keep the
highest-rated wins that give the mix of titles and federations.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.systems.fide.federations import FederationCount, may_be
from elocuente.systems.fide.norms import checks
from elocuente.systems.fide.norms import requirements as rules
from elocuente.systems.fide.norms.attempt import Attempt, NormGame, holds
from elocuente.systems.fide.norms.checks import GameSelection
from elocuente.systems.fide.norms.requirements import Title


def find_choice(attempt: Attempt, title: Title, *, hopeful: bool) -> GameSelection | None:
    """Return the largest selection of finished games that makes the norm, if any does."""
    if not checks.all_hold(checks.eligibility(attempt, title), hopeful):
        return None
    for choice in _candidate_selections(attempt, title, hopeful):
        checklist = checks.checklist(attempt, title, choice)
        if checks.all_hold(checklist, hopeful):
            return choice._replace(missing=checks.missing_facts(checklist))
    return None


def _candidate_selections(attempt: Attempt, title: Title, hopeful: bool) -> Iterator[GameSelection]:
    """Yield the selections that are worth a full checklist, those with the most games first."""
    games, least = attempt.counted(), attempt.least_games
    if len(games) == least - 1 and not attempt.open_games:
        # 1.4.2c goes first, since only one norm of 1.4.1c may serve for a title.
        if attempt.last_forfeit is not None:
            yield GameSelection((*games, attempt.last_forfeit))
        yield GameSelection(tuple(games))
    required = sum(game.rank(title, hopeful) == rules.REQUIRED_TITLE for game in games)
    if required < rules.LEAST_REQUIRED_TITLES:
        return
    may_stop = not holds(attempt.fixed_pairings, not hopeful)
    may_drop = may_stop or checks.all_hold(checks.mix_checks(attempt, title, games), hopeful)
    heads = [
        _FirstGames.of(games[:end], attempt, hopeful, may_drop)
        for end in _stopping_points(games, least)
        if may_stop or end == len(games)
    ]
    for count in range(len(games), least - 1, -1):
        for head in heads:
            if kept := _best_games(head, count, attempt, title, hopeful):
                rounds = {game.round for game in kept}
                wins_out = tuple(game.round for game in head.games if game.round not in rounds)
                stops_after = head.games[-1].round if len(head.games) < len(games) else None
                in_order = tuple(game for game in head.games if game.round in rounds)
                yield GameSelection(in_order, wins_out, stops_after)


def _stopping_points(games: Sequence[NormGame], least: int) -> list[int]:
    """Return each number of games after which counting may stop, the largest first.

    Stopping just before a win is not tried, since it is the same as leaving that win out.
    """
    played = next((i for i, game in enumerate(games) if game.score is None), len(games))
    earliest = max([least, *(i + 1 for i, game in enumerate(games) if game.must_count)])
    return [
        end
        for end in range(played, earliest - 1, -1)
        if end == played or games[end].score is not Score.WIN
    ]


class _FirstGames(NamedTuple):
    """The games up to some round."""

    games: list[NormGame]
    staying: list[NormGame]
    wins: list[NormGame]  # the wins that may be left out, the highest-rated first

    @classmethod
    def of(
        cls, games: list[NormGame], attempt: Attempt, hopeful: bool, may_drop: bool
    ) -> "_FirstGames":
        staying, wins = [], []
        for game in games:
            if not may_drop or game.score is not Score.WIN or game.must_count:
                staying.append(game)
            elif hopeful or attempt.is_void(game) is False:
                wins.append(game)
        return cls(games, staying, sorted(wins, key=lambda game: -game.rating))


def _best_games(
    head: _FirstGames, count: int, attempt: Attempt, title: Title, hopeful: bool
) -> list[NormGame] | None:
    places = count - len(head.staying)
    if not 0 <= places <= len(head.wins):
        return None
    points = sum(game.score or 0 for game in head.staying) + Score.WIN * places
    average = rules.least_average(title, count, points)
    if average is None:
        return None
    total = average * count - count // 2  # 1.4.7: a half goes up
    strongest = [*head.staying, *head.wins[:places]]
    if sum(max(game.rating, title.floor) for game in strongest) < total:
        return None
    if places in (0, len(head.wins)):
        return strongest
    for raised in _may_be_raised(head, title):
        search = _Search(head, count, total, raised, attempt, title, hopeful)
        if kept := search.keeping(frozenset()):
            return kept
    return None


def _may_be_raised(head: _FirstGames, title: Title) -> list[NormGame | None]:
    """Return a game for each opponent whom 1.4.6c might raise, and None for nobody.

    Who is raised depends on which wins are left out, so each case must be tried.
    """
    highest = min([title.floor - 1, *(game.rating for game in head.staying)])
    low = {(g.person, g.rating): g for g in (*head.staying, *head.wins) if g.rating <= highest}
    return [*low.values(), None]


class _FederationOverLimit(NamedTuple):
    federation: str
    limit: int


class _Search:
    """A search for the wins to keep.

    It takes the best wins that give the titles. If their federations fail, it forces another win in
    and tries again.
    """

    def __init__(
        self,
        head: _FirstGames,
        count: int,
        total: int,
        raised: NormGame | None,
        attempt: Attempt,
        title: Title,
        hopeful: bool,
    ) -> None:
        self.count, self.total, self.attempt, self.hopeful = count, total, attempt, hopeful
        self.limits = rules.limits(count)

        def value(game: NormGame) -> int:
            same = raised and (game.person, game.rating) == (raised.person, raised.rating)
            return title.floor if same else game.rating

        wins = [game for game in head.wins if raised is None or game.rating >= raised.rating]
        # The other methods refer to a game by its index in this list.
        self.games = [*head.staying, *sorted(wins, key=value, reverse=True)]
        self.values = [value(game) for game in self.games]
        self.ranks = [game.rank(title, hopeful) for game in self.games]
        self.staying = range(len(head.staying))
        self.wins = range(len(head.staying), len(self.games))
        self.tried: set[frozenset[int]] = set()

    def keeping(self, forced: frozenset[int]) -> list[NormGame] | None:
        """Return games that make the norm and include the `forced` wins, if there are any."""
        if forced in self.tried:
            return None
        self.tried.add(forced)
        settled = [*self.staying, *forced]
        kept = self._fill(settled)
        if not self._is_enough(kept):
            return None
        tally = self._tally(kept)
        crowded = self._over_limit(tally)
        if holds(self.attempt.exempt, self.hopeful) or (
            self._has_enough_federations(tally) and not crowded
        ):
            return [self.games[i] for i in kept]
        if crowded and not self._could_dilute(settled, crowded):
            return None
        for win in self._remedies(settled, crowded):
            if games := self.keeping(forced | {win}):
                return games
        return None

    def _fill(self, settled: Sequence[int]) -> list[int]:
        """Add the best wins that give the titles and the number of games.

        The result is empty if the wins lack the titles, and too long if the titled wins do not fit.
        """
        kept = list(settled)
        for rank, needed in (
            (rules.REQUIRED_TITLE, self.limits.required_titles),
            (rules.TITLE_HOLDER, self.limits.title_holders),
            (rules.UNTITLED, self.count),
        ):
            taken = {i for i in kept if self.ranks[i] >= rank}
            spare = [i for i in self.wins if self.ranks[i] >= rank and i not in taken]
            if rank == rules.REQUIRED_TITLE and self.attempt.may_be_double and not self.hopeful:
                taken, spare = self._once_each(taken, spare)
            short = max(0, needed - len(taken))
            if len(spare) < short:
                return []
            kept += spare[:short]
        return kept

    def _once_each(self, taken: set[int], spare: list[int]) -> tuple[set[int], list[int]]:
        """Keep one game for each opponent, since at its strictest 1.4.5f counts people."""
        firsts = {self.games[i].person: i for i in reversed([*taken, *spare])}.values()
        return taken.intersection(firsts), [i for i in spare if i in firsts]

    def _could_dilute(self, settled: Sequence[int], crowded: _FederationOverLimit) -> bool:
        """Tell whether the ratings suffice with that federation within its limit, titles aside."""
        room = crowded.limit - sum(self._adds_to(i, crowded) for i in settled)
        spare = [i for i in self.wins if i not in settled]
        excess = set([i for i in spare if self._adds_to(i, crowded)][max(room, 0) :])
        kept = [*settled, *(i for i in spare if i not in excess)][: self.count]
        return room >= 0 and self._is_enough(kept)

    def _is_enough(self, kept: Sequence[int]) -> bool:
        return len(kept) == self.count and sum(self.values[i] for i in kept) >= self.total

    def _remedies(
        self, settled: Sequence[int], crowded: _FederationOverLimit | None
    ) -> Iterator[int]:
        """Yield the wins that are worth forcing in, which are the best few of each rank.

        If any selection works, then one with some of these wins does.
        """
        spare = [i for i in self.wins if i not in settled]
        tally = self._tally(settled)
        if self._has_enough_federations(tally) and crowded:
            useful, few = [i for i in spare if not self._adds_to(i, crowded)], 1
        else:
            others = tally.others(self.hopeful)
            useful = [i for i in spare if self._tally([*settled, i]).others(self.hopeful) > others]
            few = rules.LEAST_FOREIGN_FEDERATIONS + 1  # one may be the player's own
        for rank in (rules.REQUIRED_TITLE, rules.TITLE_HOLDER, rules.UNTITLED):
            best: dict[str | None, int] = {}
            for i in useful:
                if self.ranks[i] == rank and len(best) < few:
                    best.setdefault(self.games[i].federation, i)
            yield from best.values()

    def _tally(self, games: Sequence[int]) -> FederationCount:
        return FederationCount((self.games[i].federation for i in games), self.attempt.federation)

    def _has_enough_federations(self, tally: FederationCount) -> bool:
        return tally.foreign(self.hopeful) >= rules.LEAST_FOREIGN_FEDERATIONS

    def _over_limit(self, tally: FederationCount) -> _FederationOverLimit | None:
        for own, limit in ((True, self.limits.own_federation), (False, self.limits.one_federation)):
            size, federation = tally.largest(self.hopeful, own=own)
            if size > limit:
                return _FederationOverLimit(federation, limit)
        return None

    def _adds_to(self, game: int, crowded: _FederationOverLimit) -> bool:
        listed, federation = self.games[game].federation, crowded.federation
        return listed == federation if self.hopeful else may_be(listed, federation)
