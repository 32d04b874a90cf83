"""A club as the page saves it, and its reading for rating. docs/saved-data.md has the format."""

import datetime
import secrets
from bisect import insort
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain, pairwise
from typing import Any, ClassVar, TypedDict

from elocuente.core.matches import Match, Places
from elocuente.core.people import Roster
from elocuente.core.reasons import InputError, Names, located
from elocuente.core.text import folded
from elocuente.formats.club_sheet import cell_text, setting_rows
from elocuente.formats.ladder_settings import players_sheet
from elocuente.formats.ladder_settings.reader import parse_k_rule
from elocuente.formats.sheets.people import joined_aliases, split_aliases
from elocuente.ladders.people import differ_in_gender, look_alikes, shortenings
from elocuente.questions.ladder.answer import LadderResult, RunOptions, ladder_under
from elocuente.questions.ladder.exports import club_sheet
from elocuente.questions.ladder.settings import GivenSettings, check_scale
from elocuente.questions.ladder.tables import TableStyle, match_text
from elocuente.records.schema import Fields, SavedClub, SavedMember
from elocuente.render.language import Words
from elocuente.render.sheets import Sheet
from elocuente.systems.logistic.ratings import EloRatings
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import DEFAULT_SYSTEM, Club, Member, Settings

UNCHECKED = "unchecked"  # A member's field: the name came in a file, and may be another's.
OF_FILES = ("teams", "split_at")  # These settings apply to reading files, not to saved results.


class ClubChange(TypedDict, total=False):
    """A change for the page to apply to its club, even if another tab has since edited the club."""

    fields: Fields
    members: Sequence[SavedMember]  # Each replaces the member with the same id, or is added.
    results: Sequence[str]  # Each replaces the result with the same id, or is added.
    members_gone: Sequence[str]
    results_gone: Sequence[str]


def apply_change(club: SavedClub, change: ClubChange) -> SavedClub:
    """Return the club with a change applied, as `changeClub` in page/club/changes.ts does."""
    members = {each["id"]: each for each in (*club["members"], *change.get("members", ()))}
    rows = {id_of(row): row for row in (*club["results"], *change.get("results", ()))}
    gone = set(change.get("results_gone", ()))
    return SavedClub(
        id=club["id"],
        fields={**club["fields"], **change.get("fields", {})},
        members=[
            member for name, member in members.items() if name not in change.get("members_gone", ())
        ],
        results=[row for key, row in rows.items() if key not in gone],
    )


def id_of(row: str) -> str:
    return row.partition("\t")[0]


def saved_result(match: Match, key: str = "") -> str:
    """Return a match as a saved row. Its places are explicit, so no later setting can flip them."""
    sides, places, written, date, _ = match
    cells = [key or secrets.token_urlsafe(6), str(date or ""), places_text(places)]
    return "\t".join([*cells, " ".join(written.split()), sides_text(sides)])


def rename_in_results(rows: Iterable[str], old: str, new: str) -> Iterator[str]:
    """Yield the saved results that have the old name, with the new one in its place."""
    for cells in (row.split("\t") for row in rows if old in row):
        sides = [tuple(new if e == old else e for e in side.split("\n")) for side in cells[4:]]
        yield "\t".join([*cells[:4], sides_text(sides)])


def places_text(places: Places) -> str:
    return " ".join(str(each or "-") for each in places)


def sides_text(sides: Iterable[Names]) -> str:
    return "\t".join(map("\n".join, sides))


@cache
def read_places(text: str) -> Places:
    return tuple(None if each == "-" else int(each) for each in text.split())


def saved_member(member: Member, point: str, *, unchecked: bool = False) -> SavedMember:
    fields = {fact: cell_text(value, point) for fact, value in member.facts.items()}
    fields |= {"aliases": joined_aliases(member.person.aliases), UNCHECKED: "1" * unchecked}
    return SavedMember(id=member.name, fields={name: text for name, text in fields.items() if text})


def read_member(name: str, fields: Fields) -> Member:
    facts: dict[str, Any] = {}
    for fact, read in {**players_sheet.FACTS, "aliases": split_aliases}.items():
        try:
            facts |= {fact: read(text)} if (text := fields.get(fact, "").strip()) else {}
        except InputError as error:
            raise error.at(fact) from None
    return Member.of(name, **facts)


def saved_settings(settings: Settings, point: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for name, text in setting_rows(settings, point):
        fields[name] = f"{fields.get(name, '')}\n{text}".strip()  # A K schedule has several rows.
    return {name: text for name, text in fields.items() if text}


class OpenClub:
    """A saved club, read into names and matches.

    The settings are read lazily, so that a club with a wrong setting can still be opened and
    mended.
    """

    _latest: ClassVar["OpenClub | None"] = None

    def __init__(self, saved: SavedClub) -> None:
        self.saved = saved
        self.fields = {each["id"]: each["fields"] for each in saved["members"]}  # by member
        self.names = list(self.fields)
        self.aliases = {
            n: split_aliases(fields.get("aliases", "")) for n, fields in self.fields.items()
        }
        self._roster = Roster(
            [*((n, [name]) for n, name in enumerate(self.names)), *enumerate(self.aliases.values())]
        )
        self._sides: dict[str, Names] = {}
        self.matches = sorted(self._read(saved["results"], 0), key=day_of)
        self._numbers = {name: n for n, name in enumerate(self.names)}

    @classmethod
    def of(cls, saved: SavedClub) -> "OpenClub":
        """Open a club. The last club is reused if possible, so a new result needs no replay."""
        if not (cls._latest and cls._latest._catch_up(saved)):
            cls._latest = None  # It may be half changed, and the next line may raise.
            cls._latest = cls(saved)
        return cls._latest

    def find(self, name: str) -> str | None:
        player = self._roster.find(name)
        return None if player is None else self.names[player]

    def member(self, name: str) -> Member:
        return read_member(name, self.fields.get(name, {}))

    def key_of(self, match: Match) -> str:
        return id_of(self.saved["results"][match.line - 1])

    def text_of(self, match: Match) -> str:
        return match_text(match, self.saved["fields"].get("numbers"))

    def sides(self, cells: Iterable[str]) -> tuple[Names, ...]:
        """Return the sides in saved cells, under their members' names.

        A name that no member has, as after an alias was taken away, becomes a member again.
        """
        for cell in (each for each in cells if each not in self._sides):
            for name in (each for each in cell.split("\n") if self.find(each) is None):
                self._roster.add(len(self.names), [name])
                self.names.append(name)
            self._sides[cell] = tuple(self.find(name) or name for name in cell.split("\n"))
        return tuple(map(self._sides.__getitem__, cells))

    @cached_property
    def settings(self) -> Settings:
        fields = self.saved["fields"]
        typed = {name: text for name, text in fields.items() if text.strip()}
        given = GivenSettings((), {n: text for n, text in typed.items() if n not in OF_FILES})
        try:
            rules = tuple(
                map(parse_k_rule, filter(str.strip, typed.get("k_schedule", "").split("\n")))
            )
        except InputError as error:
            raise error.at("k_schedule") from None
        settings = replace(given.over(Settings()), k_schedule=rules, players=self._members())
        check_scale(settings)
        # Only a player who has played can be an anchor.
        return settings if self.matches else replace(settings, anchor=())

    @cached_property
    def ladder(self) -> LadderResult:
        return self.ladder_for(RunOptions())

    def ladder_for(self, run_options: RunOptions, **settings: Any) -> LadderResult:
        club = Club(replace(self.settings, **settings), self.matches)
        try:
            return ladder_under(GivenSettings((), {}), [club], run_options)
        except InputError as error:
            raise error.at() from None  # This clears the line, which refers to no file.

    def ratings(self) -> dict[str, float]:
        """Return everyone's rating. Under Elo they are kept up to date without a full replay."""
        if self.settings.system == DEFAULT_SYSTEM:
            return dict(zip(self.names, self._elo.ratings, strict=True))
        return {each.name: each.rating for each in self.ladder.players}

    def prepare(self) -> None:
        """Work out the ratings now, while the organiser picks names, to speed the next result."""
        with suppress(InputError):
            self.ratings()

    def sheet(self, say: Words) -> Sheet:
        """Return the club's sheet with every result, those of earlier seasons too."""
        return club_sheet(Club(self.settings, self.matches), say)

    def style(self, say: Words) -> TableStyle:
        return TableStyle(LADDER_SYSTEMS[self.settings.system], say, has_games=True)

    def counts(self) -> dict[str, int]:
        """Return everyone's count of results, beginning with whoever played last."""
        played = Counter(side for each in self.matches[::-1] if each.places for side in each.sides)
        counts: Counter[str] = Counter()
        for side, count in played.items():
            counts.update(dict.fromkeys(side, count))
        return {
            **counts,
            **{name: 0 for name in sorted(self.names, key=folded) if name not in counts},
        }

    def met(self, names: Iterable[str]) -> set[frozenset[str]]:
        """Return the groups of these names that shared a match, and so are different people."""
        wanted = set(names)
        lineups = {each.sides for each in self.matches} if wanted else ()
        return {frozenset(wanted.intersection(chain(*each))) for each in lineups}

    def doubts(self, counts: Mapping[str, int]) -> dict[str, list[str]]:
        """Return each name from a file that may be another member's, with those members."""
        unchecked = {name for name, own in self.fields.items() if own.get(UNCHECKED)}
        places = look_alikes(self.names) | shortenings(self.names) if unchecked else ()
        pairs = [{self.names[one], self.names[other]} for one, other in places]
        pairs = [each for each in pairs if each & unchecked and not differ_in_gender(*each)]
        met, doubts = self.met(chain(*pairs)), dict[str, list[str]]()
        for pair in sorted((e for e in pairs if not any(e <= own for own in met)), key=sorted):
            name, other = sorted(pair, key=lambda e: (e not in unchecked, counts[e], len(e), e))
            doubts.setdefault(name, []).append(other)
        return doubts

    def _members(self) -> tuple[Member, ...]:
        members, owners = [], dict[str, str]()
        for name in self.names:
            with located(row=name):
                members.append(self.member(name))
        # Members with no alias go first, so that a clash is reported at the alias's owner.
        for member in sorted(members, key=lambda each: bool(each.person.aliases)):
            with located(row=member.name):
                players_sheet.claim_names(member, owners)
        return tuple(members)

    def _read(self, rows: Sequence[str], start: int) -> Iterator[Match]:
        """Yield the matches from row `start` on. A match's `line` is its row's number, from 1."""
        date_of = cache(lambda text: datetime.date.fromisoformat(text) if text else None)
        for line, row in enumerate(rows[start:], start + 1):
            _, date, places, written, *cells = row.split("\t")
            yield Match(self.sides(cells), read_places(places), written, date_of(date), line)

    def _catch_up(self, saved: SavedClub) -> bool:
        """Catch up with `saved` and return True, if it only adds later results of known members."""
        rows, count = saved["results"], len(self.saved["results"])
        is_same = all(saved[part] == self.saved[part] for part in ("fields", "members"))
        if not is_same or not count or rows[:count] != self.saved["results"]:
            return False
        added = [*self._read(rows, count)]
        # A match that is still to be played has no place in the order of rating.
        last = next((each for each in reversed(self.matches) if each.places), self.matches[0])
        is_in_order = all(day_of(a) <= day_of(b) for a, b in pairwise([last, *added]))
        if len(self.names) > len(self._numbers) or not is_in_order:
            return False
        self.saved = saved
        for match in added:
            insort(self.matches, match, key=day_of)
            vars(self).pop("ladder", None)
        if "_elo" in vars(self):
            self._rate(self._elo, added)
        return True

    @cached_property
    def _elo(self) -> EloRatings:
        elo = EloRatings(self.settings, [])
        elo.join(self.settings.players)
        self._rate(elo, self.matches)
        return elo

    def _rate(self, elo: EloRatings, matches: Iterable[Match]) -> None:
        first = self.settings.starting or datetime.date.min
        for match in matches:
            sides = [[self._numbers[name] for name in side] for side in match.sides]
            is_sound = len({*chain(*sides)}) == sum(map(len, sides))
            if match.places and is_sound and day_of(match) >= first:
                elo.rate_match(sides, match.places)


def day_of(match: Match) -> datetime.date:
    return match.date or datetime.date.min
