"""Elo for programs, a match at a time: `Pool`, and `new_ratings` for those who keep their own data.

Nothing that reads files or words a text is imported until it is needed, so a pool is quick to make.
"""

import datetime
import numbers
import os
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from decimal import Decimal
from heapq import merge
from itertools import chain, islice
from math import ceil, inf
from time import time
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from elocuente.core import fields
from elocuente.core.games import HIGHEST_ON_ANY_SCALE
from elocuente.core.matches import (
    LONGEST_NAME,
    MOST_SIDES,
    PLACES_OF,
    Match,
    Places,
    places_from,
    player_twice,
    side_count_wrong,
)
from elocuente.core.people import Roster
from elocuente.core.reasons import Field, InputError, InputWarning, Note, error, warning
from elocuente.core.text import clean_name, quoted
from elocuente.systems.logistic.ratings import (
    EloRatings,
    chances_of_first,
    surplus_of,
    surpluses_of,
)
from elocuente.systems.settings import (
    DEFAULT_K,
    DEFAULT_START,
    DEFAULT_SYSTEM,
    Club,
    KRule,
    Member,
    Settings,
)

if TYPE_CHECKING:
    from elocuente.formats.files.sources import Source
    from elocuente.questions.ladder.answer import LadderResult
    from elocuente.render.language import Words

Side = str | Sequence[str]  # a name, or a team's names
_Numbers = tuple[int, ...]


class _Entry(NamedTuple):
    """A recorded match without its players, so that many matches can share one entry."""

    day: datetime.date | None
    sizes: _Numbers  # of its sides
    places: Places
    written: str
    newcomers: _Numbers  # the players who joined the pool with this match


_PLACES: dict[object, Places] = {score / 100: places for score, places in PLACES_OF.items()}
_LEADS: dict[object, float] = {1: 1.0, 0.5: 0.0, 0: -1.0}
_TEAMS = (list, tuple, set, frozenset)
_MOST_REMEMBERED = 1000


@error('"{value}" cannot be {field}. Give a number from {lowest} to {highest}.')
def figure_out_of_range(value: str, field: Field, lowest: float, highest: float) -> None: ...
@error(""""{value}" cannot be a name. Give up to {limit} characters, and give a team as a list of
    names.""")
def not_a_name(value: str, limit: int) -> None: ...
@error('"{name}" would stand for two players. Give each name and alias once.')
def name_taken(name: str) -> None: ...
@error(""""{value}" is not a result. Give 1, 0.5 or 0 for the first side, a score such as "3-1", or
    the sets of a finished match.""")
def pool_result_unknown(value: str) -> None: ...
@error(
    "A pool takes its matches in order, so {date} cannot follow {last}. Record the earlier first."
)
def pool_date_too_early(date: datetime.date, last: datetime.date) -> None: ...
@error("There is no match to undo.")
def nothing_to_undo() -> None: ...
@error("A pool rates by Elo, and this club by {system}. Use {>add} and {>ladder} for it.")
def pool_other_system(system: str) -> None: ...
@error(""""{path}" holds something that this pool has not loaded or saved, so nothing was written.
    Load it first, choose another name, or write over it{@force}.""")
def pool_would_overwrite(path: str) -> None: ...
@warning('"{name}" is not in the pool, and is taken for a newcomer at {start}.')
def not_in_pool(name: str, start: float) -> None: ...


def new_ratings(
    rating: float, opponent: float, score: float, k: float = DEFAULT_K
) -> tuple[float, float]:
    """Return both ratings after a game in which the first player scored from 0 to 1."""
    try:
        is_valid = 0 <= score <= 1 and 0 < k < inf and -inf < rating - opponent < inf
    except TypeError:  # The checks below name the argument.
        is_valid = False
    if not is_valid:
        with _worded():
            _checked_number(score, fields.SCORE, 0, 1)
            _checked_k(k)
            _checked_number(rating, fields.RATING)
            _checked_number(opponent, fields.OPPONENT)
    change = k * surplus_of(rating, opponent, 2 * score - 1)
    return float(rating + change), float(opponent - change)


class Pool(Mapping[str, float]):
    """Players and their Elo ratings, by name. A call that is refused changes nothing.

    `k_schedule` has rules such as {"k": 40, "games_under": 10}. The first rule that fits overrides
    `k`. `ratings` gives players their starting ratings, and `aliases` their other names. Anyone
    else starts at `start`. `title` is the heading of the standings and of the saved sheet.
    """

    def __init__(
        self,
        *,
        k: float = DEFAULT_K,
        start: float = DEFAULT_START,
        k_schedule: Iterable[Mapping[str, float]] = (),
        ratings: Mapping[str, float] | None = None,
        aliases: Mapping[str, Iterable[str]] | None = None,
        title: str | None = None,
    ) -> None:
        ratings, aliases = dict({} if ratings is None else ratings), aliases or {}
        with _worded():
            rules, heading = tuple(map(_checked_rule, k_schedule)), clean_name(title or "") or None
            start, k = _checked_number(start, fields.START), _checked_k(k)
            self._reset(Settings(heading, start=start, k=k, k_schedule=rules))
            for name in {**ratings, **aliases}:
                self._add_member(_member(name, ratings.get(name), aliases.get(name, ())))

    def join(self, name: str, rating: float | None = None, *, aliases: Iterable[str] = ()) -> None:
        """List a member before their first match, at their own rating or at the pool's start."""
        with _worded():
            member = _member(name, rating, aliases)
            for spelling in member.spellings:
                if spelling in self:
                    raise name_taken(quoted(spelling))
            self._add_member(member)

    def record(
        self,
        side: Side,
        opponent: Side,
        result: float | str,
        *,
        date: datetime.date | str | None = None,
    ) -> dict[str, float]:
        """Rate a match of two sides, and return each player's change under the name given here.

        `result` is the first side's 1, 0.5 or 0, or a score such as "3-1" or "6-4 6-2".
        """
        try:
            one, other = self._numbers[side], self._numbers[opponent]
            entry, lead = self._usual[result], _LEADS[result]
        except (KeyError, TypeError):
            one = other = 0
        if one == other or date or time() >= self._midnight:
            with _worded():
                places, written = self._read_result(result)
                return self._record(
                    [side, opponent], places, written, date, result if result in _LEADS else None
                )
        # This fast path takes nearly every call: known players, and a result already seen today.
        ratings = self._elo.ratings
        self._log.append(entry)
        self._seats.extend((one, other, ratings[one], ratings[other]))
        change, their_change = self._elo.rate_game(one, other, lead)
        return {side: change, opponent: their_change}  # type: ignore[dict-item]

    def record_places(
        self, places: Mapping[Any, float | None], *, date: datetime.date | str | None = None
    ) -> dict[str, float]:
        """Rate a match of any number of sides, each a name or a tuple of names, by their places.

        Equal places are a tie. Sides whose place is None lost to the rest, and did not meet each
        other. Return each player's change under the name given here.
        """
        try:
            players = [self._numbers[side] for side in places]
            entry = self._usual[tuple(places.values())]
        except (KeyError, TypeError, AttributeError):
            if not hasattr(places, "values"):
                raise TypeError(f"places must be a mapping, not {type(places).__name__}") from None
            players = []
        if not players or len(set(players)) < len(players) or date or time() >= self._midnight:
            with _worded():
                figures = [
                    None if e is None else _checked_number(e, fields.PLACE) for e in places.values()
                ]
                return self._record(list(places), places_from(figures), "", date, tuple(figures))
        ratings = self._elo.ratings
        before = [ratings[each] for each in players]
        self._log.append(entry)
        self._seats += (*players, *before)
        changes = self._elo.move(players, surpluses_of(before, entry.places))
        return dict(zip(places, changes, strict=False))

    def chances(self, *sides: Side) -> list[float]:
        """Return two sides' expected scores, or each one's chance of coming first among more."""
        with _worded():
            _, numbers, newcomers = self._number_sides(sides)
        ratings, start = self._elo.ratings, self._elo.settings.start
        for name in newcomers:
            _warn(not_in_pool(quoted(name), start))
        known = ([ratings[e] if e < len(ratings) else start for e in side] for side in numbers)
        return chances_of_first([sum(each) / len(each) for each in known])

    def undo(self) -> None:
        """Take back the last match exactly, with any player who joined by playing it."""
        if not self._log:
            with _worded():
                raise nothing_to_undo()
        entry = self._log.pop()
        count = sum(entry.sizes)
        self._elo.take_back(self._seats[-2 * count : -count], self._seats[-count:])
        del self._seats[-2 * count :]
        self._midnight = 0.0
        for player in entry.newcomers:
            self._roster.remove(player, self._members.pop(player).name)
            self._numbers.clear()

    def standings(self) -> "LadderResult":
        """Return what `ladder` gives for the pool's sheet. This replays every match."""
        from elocuente.questions.ladder.answer import RunOptions, ladder_under
        from elocuente.questions.ladder.settings import GivenSettings
        from elocuente.render.wording import with_texts

        with _worded():
            return with_texts(
                ladder_under(GivenSettings((), {}), [self._club()], RunOptions()), _words()
            )

    def save(
        self, path: str | os.PathLike[str], *, lang: str | None = None, force: bool = False
    ) -> None:
        """Write the pool as a club's sheet in CSV, in the language `lang`.

        A file that this pool did not load or save is replaced only with `force`.
        """
        from elocuente.questions.ladder.exports import club_sheet
        from elocuente.render.saving.files import locked, output_kind_unknown, save_file
        from elocuente.render.sheets import as_csv

        name, say = os.fspath(path), _words(lang or self._language)
        content, key = as_csv(club_sheet(self._club(), say), say), os.path.realpath(name)
        with _worded(), locked(name) as old:
            if name.lower().endswith((".xlsx", ".xls", ".ods")):
                raise output_kind_unknown(name, (".csv",)).at("path")
            if old and old != content and hash(old) != self._known.get(key) and not force:
                raise pool_would_overwrite(name).at("path")
            save_file(name, content, is_locked=True)
        self._known[key] = hash(content)

    @classmethod
    def load(cls, source: "Source", *, date_order: str | None = None) -> Self:
        """Open a club's sheet, or start from any other file of results that `ladder` reads."""
        from elocuente.questions.ladder.exports import club_in

        pool = cls()
        with _worded():
            content, club, is_club_sheet = club_in(source, date_order)
            if club.settings.system != DEFAULT_SYSTEM:
                raise pool_other_system(club.settings.system).at("file")
            pool._reset(club.settings)
            pool._replay(club.matches)
        if is_club_sheet and isinstance(source, str | os.PathLike):
            pool._known[os.path.realpath(source)] = hash(content)
            pool._language = "es" if club.is_spanish else "en"
        return pool

    def __getitem__(self, name: str) -> float:
        player = self._roster.find(clean_name(name)) if isinstance(name, str) else None
        if player is None:
            raise KeyError(name)
        return self._elo.ratings[player]

    def __iter__(self) -> Iterator[str]:
        return (each.name for each in self._members.values())

    def __len__(self) -> int:
        return len(self._members)

    def __copy__(self) -> Self:
        """Copy deeply, since a copy that shared the ratings would change the original too."""
        return deepcopy(self)

    def __repr__(self) -> str:
        return f"<Pool of {len(self)} players and {len(self._log)} matches>"

    def _reset(self, settings: Settings) -> None:
        self._elo, self._roster = EloRatings(replace(settings, players=()), []), Roster()
        self._members: dict[int, Member] = {}
        self._numbers: dict[object, int] = {}  # players' numbers, by each spelling seen so far
        self._log: list[_Entry] = []
        # Each match's players, then their ratings before it. A flat list eases garbage collection.
        self._seats: list[Any] = []
        # The fast path's entries, by result. They are of single players, and last until midnight.
        self._usual: dict[object, _Entry] = {}
        self._unrated: list[Match] = []  # a loaded sheet's fixtures, forfeits and earlier seasons
        self._today, self._midnight = datetime.date.min, 0.0
        self._known: dict[str, int] = {}  # the hash of what this pool last loaded or saved, by path
        self._language: str | None = None
        for member in settings.players:
            self._add_member(member)

    def _add_member(self, member: Member) -> int:
        player = len(self._elo.ratings)
        for name in member.spellings:
            if self._roster.has_exactly(name):
                raise name_taken(quoted(name))
        self._elo.join([member])
        self._roster.add(player, member.spellings)
        self._members[player] = member
        return player

    def _number_sides(self, sides: Sequence[Side]) -> tuple[list[str], list[_Numbers], list[str]]:
        """Return the names as given, each side's numbers, and the new names among them."""
        given: list[str] = []
        numbers, newcomers, arrivals = [], list[str](), Roster()
        for side in sides:
            side_numbers: _Numbers = ()
            for name in side if isinstance(side, _TEAMS) else (side,):
                given.append(name)
                if name in self._numbers:
                    side_numbers += (self._numbers[name],)
                elif (player := self._roster.find(clean := _cleaned_name(name))) is not None:
                    side_numbers += (self._numbers.setdefault(name, player),)
                else:
                    if (player := arrivals.find(_checked_name(clean))) is None:
                        arrivals.add(player := len(self._elo.ratings) + len(newcomers), [clean])
                        newcomers.append(clean)
                    side_numbers += (player,)
            numbers.append(side_numbers)
        if not 2 <= len(numbers) <= MOST_SIDES or not all(numbers):
            raise side_count_wrong(MOST_SIDES)
        players = [*chain(*numbers)]
        if len(set(players)) < len(players):
            raise player_twice(quoted(given[players.index(Counter(players).most_common(1)[0][0])]))
        return given, numbers, newcomers

    def _record(
        self,
        sides: Sequence[Side],
        places: Places,
        written: str,
        date: datetime.date | str | None,
        result: object,
    ) -> dict[str, float]:
        """Record any match by the slow path, and remember a plain `result` for the fast path."""
        given, numbers, newcomers = self._number_sides(sides)
        changes = self._rate(self._match_day(date), numbers, places, written, newcomers)
        is_usual = result is not None and not (date or newcomers) and len(given) == len(numbers)
        if is_usual and len(self._usual) < _MOST_REMEMBERED:
            self._usual[result] = self._log[-1]
        return dict(zip(given, changes, strict=True))

    def _rate(
        self,
        day: datetime.date | None,
        sides: Sequence[_Numbers],
        places: Places,
        written: str,
        newcomers: Iterable[str],
    ) -> list[float]:
        joined = tuple([self._add_member(Member.of(name)) for name in newcomers])
        self._log.append(_Entry(day, tuple(map(len, sides)), places, written, joined))
        players = [*chain(*sides)]
        self._seats += (*players, *map(self._elo.ratings.__getitem__, players))
        return self._elo.rate_match(sides, places)

    def _match_day(self, given: datetime.date | str | None) -> datetime.date:
        """Return a new match's date. It may not precede the last, since sheets replay by date."""
        if given is None and time() < self._midnight:
            return self._today
        last = (self._log[-1].day if self._log else None) or datetime.date.min
        last = max(last, self._elo.settings.starting or last)
        if given is None:
            today = datetime.date.today()
            # A day's lead may come from another time zone. More is a slip, which must not spread.
            if self._log and (self._log[-1].day or today) > today + datetime.timedelta(days=1):
                raise pool_date_too_early(today, last).at("date")
            self._midnight = datetime.datetime.combine(today, datetime.time.max).timestamp()
            self._today, self._usual = max(today, last), {}
            return self._today
        if isinstance(given, str):
            from elocuente.formats.typed.dates import parse_date

            given = parse_date(given)
        if not isinstance(given, datetime.date):
            raise TypeError(f"date must be a datetime.date, not {type(given).__name__}")
        if (day := datetime.date(given.year, given.month, given.day)) < last:
            raise pool_date_too_early(day, last).at("date")
        self._midnight = 0.0
        return day

    def _read_result(self, result: float | str) -> tuple[Places, str]:
        if isinstance(result, str):
            from elocuente.formats.club_sheet import read_result

            if (parsed := read_result(result, 2, self._elo.settings.numbers))[0]:
                return parsed
        elif result in _PLACES:
            return _PLACES[result], ""
        raise pool_result_unknown(quoted(result)).at("result")

    def _replay(self, matches: Iterable[Match]) -> None:
        earliest = self._elo.settings.starting or datetime.date.min
        for match in sorted(matches, key=lambda each: each.date or datetime.date.min):
            if match.places and (match.date or earliest) >= earliest:
                _, sides, newcomers = self._number_sides(match.sides)
                self._rate(match.date, sides, match.places, match.written, newcomers)
            else:
                self._unrated.append(match)

    def _matches(self) -> Iterator[Match]:
        names, start = {player: each.name for player, each in self._members.items()}, 0
        for day, sizes, places, written, _ in self._log:
            players = iter(self._seats[start : start + sum(sizes)])
            sides = (tuple(names[each] for each in islice(players, size)) for size in sizes)
            yield Match(tuple(sides), places, written, day)
            start += 2 * sum(sizes)

    def _club(self) -> Club:
        def moment(match: Match) -> datetime.date:
            return match.date or (datetime.date.min if match.places else datetime.date.max)

        matches = merge(sorted(self._unrated, key=moment), self._matches(), key=moment)
        return Club(replace(self._elo.settings, players=tuple(self._members.values())), matches)


def _cleaned_name(name: object) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a name must be a str, not {type(name).__name__}")
    return clean_name(name)


def _checked_name(name: str) -> str:
    """Return the name, unless a sheet could not hold it or would take it for a team."""
    if (
        not name.strip("/ ")
        or len(name) > LONGEST_NAME
        or " / " in f" {name} "
        or re.search("[\ud800-\udfff\ufeff\ufffe\uffff]", name)
    ):
        raise not_a_name(quoted(name), LONGEST_NAME)
    return name


def _member(name: str, rating: float | None, aliases: Iterable[str]) -> Member:
    name, *others = dict.fromkeys(
        _checked_name(_cleaned_name(each))
        for each in (name, *([aliases] if isinstance(aliases, str) else aliases))
    )
    return Member.of(
        name,
        tuple(others),
        rating=None if rating is None else _checked_number(rating, fields.START),
    )


def _checked_number(
    value: object,
    field: Field,
    lowest: float = -HIGHEST_ON_ANY_SCALE,
    highest: float = HIGHEST_ON_ANY_SCALE,
) -> float:
    if not isinstance(value, numbers.Real | Decimal):
        raise TypeError(f"{field.name} must be a number, not {type(value).__name__}")
    number = round(float(value), 20)  # A sheet keeps 20 decimals.
    if not lowest <= number <= highest:
        raise figure_out_of_range(quoted(value), field, lowest, highest)
    return int(number) if number.is_integer() else number


def _checked_k(value: object) -> float:
    return _checked_number(value, fields.K, 0.0001)


def _checked_rule(rule: Mapping[str, Any]) -> KRule:
    k, games, *ratings = KRule(**rule)
    limits = (None if e is None else _checked_number(e, fields.SCHEDULE_RATING) for e in ratings)
    count = None if games is None else ceil(_checked_number(games, fields.GAMES_PLAYED, 1))
    return KRule(_checked_k(k), count, *limits)


def _words(lang: str | None = None) -> "Words":
    from elocuente.questions.from_python import chosen_language
    from elocuente.render.language import Front, Words

    return Words(chosen_language(lang), Front({"force", "date_order"}))


class _worded:  # noqa: N801 (It is used as a function is, and is quicker than a generator.)
    """A context that gives any `InputError` raised in it a text in the system's language."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, trouble: BaseException | None, trace: object) -> None:
        if isinstance(trouble, InputError):
            from elocuente.render.wording import word_error

            trouble.text = word_error(trouble, _words())


def _warn(note: Note) -> None:
    from elocuente.render.wording import word_note

    warnings.warn(InputWarning.of(note, word_note(note, _words())), stacklevel=3)
