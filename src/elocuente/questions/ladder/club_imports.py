"""The import of files and pastes into a club on the page."""

import datetime
import io
from collections.abc import Sequence, Sized
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import PurePath

from elocuente.core.matches import Match
from elocuente.core.reasons import InputError, Note, error, located
from elocuente.formats.files.sources import MEGABYTE, ReadOptions
from elocuente.formats.ladder_settings import players_sheet
from elocuente.formats.registry import FileInfo, read_pairings
from elocuente.formats.sheets.people import read_people
from elocuente.ladders.predictions import still_to_play
from elocuente.ladders.record import LadderRecord
from elocuente.ladders.replay import Replay
from elocuente.ladders.slips import repeated_rows
from elocuente.questions.ladder import checks, club_edits
from elocuente.questions.ladder.answer import RunOptions, read_results
from elocuente.questions.ladder.club_copies import Comparison, Pair, agree
from elocuente.questions.ladder.club_edits import MOST_MEMBERS
from elocuente.questions.ladder.exports import as_club
from elocuente.questions.ladder.saved_club import (
    OF_FILES,
    ClubChange,
    OpenClub,
    apply_change,
    id_of,
    saved_member,
    saved_result,
    saved_settings,
    sides_text,
)
from elocuente.questions.ladder.settings import GivenSettings, complete_settings
from elocuente.questions.ladder.texts import ladder_no_games
from elocuente.records.schema import Fields, SavedClub
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import Club, Member, Settings

MOST_RESULTS = 50_000  # Browsers let a page store about five million characters.
REPLACE, APART = "replace", "apart"  # what may be done with a game that the club has too
_LARGEST_SHEET = 2 * MEGABYTE  # for a players sheet
_ALMOST_NONE = 0.2  # With at most this share of its names known, a file is another club's.


@error("A club on this page can have up to {limit} results. For more, use the elo command.")
def too_many_results(limit: int) -> None: ...


@dataclass
class ClubImporter:
    """One import into a club, which collects what was added, already there, or in conflict.

    `options` say how the files are read, what to do with `conflicts` and `copies`, and which `date`
    undated games get.
    """

    club: OpenClub
    options: Fields
    today: datetime.date
    point: str
    added: list[Match] = field(default_factory=list)
    copies: list[Pair] = field(default_factory=list)  # games that the club has already
    conflicts: list[Pair] = field(default_factory=list)
    is_undated: bool = False
    is_another_club: bool = False
    notes: list[Note] = field(default_factory=list)

    def take(self, files: Sequence[io.BytesIO]) -> ClubChange:
        """Import the files, and return the change that the page must save.

        Settings and players go first, since they say how the results are read.
        """
        before, results = self.club.saved, []
        for file in files:
            with located(file=file.name):
                if (file.name or "").lower().endswith(".toml") or _lists_players(file.getvalue()):
                    self._take_settings(file)
                elif sheet := _club_in(file.getvalue(), RunOptions.among(self.options)):
                    self._take_club(sheet)
                else:
                    results.append(file)
        if results:
            self._take_results(results)
        if not (self.club.settings.title or before["members"] or before["results"]):
            self._apply({"fields": {"title": PurePath(files[0].name or "").stem}})
        self.club.ladder  # noqa: B018 (A club that could not be rated is refused here.)
        return _difference(before, self.club.saved)

    def _apply(self, change: ClubChange) -> None:
        self.club = OpenClub(apply_change(self.club.saved, change))

    def _take_settings(self, file: io.BytesIO) -> None:
        given = GivenSettings([file], {"date_order": self.options.get("date_order")})
        current, stated = replace(self.club.settings, players=()), given.over(Settings())
        emptied = dict.fromkeys(saved_settings(current, self.point), "")
        self._apply({"fields": emptied | saved_settings(given.over(current), self.point)})
        self.notes += given.notes(stated)
        self._check_room(stated.players, ())
        # An alias may merge two members, which changes the results. Facts alone go in one step.
        plain = [e for e in stated.players if not e.person.aliases and self.club.find(e.name)]
        self._apply(
            {"members": [saved_member(self._combined_member(each), self.point) for each in plain]}
        )
        for each in (each for each in stated.players if each.person.aliases):
            member = self._combined_member(each)
            self._apply(club_edits.replace_member(self.club, member, [member.name], self.point))
        self._list_members(stated.players, unchecked=False)

    def _combined_member(self, stated: Member) -> Member:
        """Return the member with the file's aliases and facts laid over the club's own."""
        current = self.club.member(self.club.find(stated.name) or stated.name)
        aliases = *current.person.aliases, *stated.person.aliases
        return Member.of(current.name, aliases, **current.facts | stated.facts)

    def _take_club(self, sheet: Club) -> None:
        """Import a club's sheet. Its settings are taken only if this club has no results."""
        ours, theirs = self.club.settings, sheet.settings
        self.is_another_club |= bool(ours.title and theirs.title and ours.title != theirs.title)
        if not self.club.matches:
            fields = saved_settings(theirs, self.point)
            self._apply({"fields": fields | ({"title": ours.title} if ours.title else {})})
        for member in theirs.players:
            self._follow_rename(member)
        self._add(theirs.players, [*sheet.matches], unchecked=False)

    def _follow_rename(self, stated: Member) -> None:
        """Rename a member whom a later copy of the club has under a new name, beside the old."""
        old_name = next(filter(None, map(self.club.find, stated.person.aliases)), None)
        if old_name and not self.club.find(stated.name):
            old = self.club.member(old_name)
            renamed = Member.of(stated.name, old.person.aliases, **old.facts)
            self._apply(club_edits.replace_member(self.club, renamed, [old_name], self.point))

    def _take_results(self, files: Sequence[io.BytesIO]) -> None:
        current, notes = self.club.settings, list[Note]()
        has_teams = any(side[1:] for each in self.club.matches for side in each.sides)
        reading = {name: self.options.get(name) for name in (*OF_FILES, "numbers")}
        teams = bool(reading["teams"] or has_teams) and "true"
        given = GivenSettings((), reading | {"teams": teams})
        given.files.append({"players": current.players, "numbers": current.numbers})
        record, scans, members = read_results(given, files, RunOptions.among(self.options), notes)
        if not (record.games.size or record.fixtures):
            raise ladder_no_games().at("file")
        checks.require_plausible_dates(record)
        self._require_past(record)
        settings = replace(complete_settings(record, {}), system=current.system)
        replay = Replay(
            record.games, members, settings, record.any_dated, record.lineups, record.scores
        )
        self.notes += *notes, *repeated_rows(record, scans), *checks.odd_date_notes(record, replay)
        playing = scans.tally().playing()
        names = {members[each].name for each in playing}
        imported = as_club(replay, names, still_to_play(record, members, playing))
        if not self.club.matches:
            # A club's first results fill in the settings that were left open.
            inferred = saved_settings(imported.settings, self.point)
            typed = self.club.saved["fields"]
            self._apply({"fields": {name: typed.get(name) or inferred[name] for name in inferred}})
        self._add(imported.settings.players, [*imported.matches], unchecked=True)

    def _require_past(self, record: LadderRecord) -> None:
        """Refuse a game dated after tomorrow. The extra day allows for time zones.

        An empty club accepts a file that is wholly in the future, since the clock may be wrong.
        """
        days, last = record.games.day, self.today.toordinal() + 1
        if days and days[-1] > last and (days[0] <= last or self.club.matches):
            with located(file=record.files[record.games.file[-1]]):
                day = datetime.date.fromordinal(days[-1])
                raise club_edits.not_a_day_played(day).at("file", line=record.games.line[-1])

    def _add(self, members: Sequence[Member], matches: list[Match], *, unchecked: bool) -> None:
        """Add the members and the new matches, and treat copies and conflicts as chosen."""
        self._check_room(members, matches)
        names = {name for each in matches for side in each.sides for name in side}
        known = sum(self.club.find(name) is not None for name in names)
        # A club with no results may list only the few whose facts it was given.
        among = len(names) if self.club.matches else min(len(names), len(self.club.names))
        self.is_another_club |= bool(among) and known <= _ALMOST_NONE * among
        strangers = (Member.of(name) for name in sorted(names))
        self._list_members([*members, *strangers], unchecked=unchecked)
        club = self.club
        matches = [e._replace(sides=club.sides(sides_text(e.sides).split("\t"))) for e in matches]
        is_undated = not any(each.date for each in matches if each.places)
        day = self._day_for_undated() if is_undated else None
        compared, choice = Comparison(club.matches, matches, day), self.options.get("conflicts")
        copies = [pair for pair in compared.pairs if agree(*pair)]
        conflicts = [pair for pair in compared.pairs if not agree(*pair)]
        self.copies += copies
        self.conflicts += conflicts
        apart = copies * (self.options.get("copies") == APART) + conflicts * (choice == APART)
        wanted = {id(theirs) for _, theirs in apart}
        new = [each for each in matches if compared.is_new(each) or id(each) in wanted]
        if is_undated and any(each.places for each in new):
            self.is_undated = True
            new = [each._replace(date=day) if each.places else each for each in new]
        self._check_room(club.names, [*club.matches, *new])
        self.added += new
        rows = [
            saved_result(theirs._replace(date=theirs.date or ours.date), club.key_of(ours))
            for ours, theirs in (conflicts if choice == REPLACE else ())
        ]
        gone = [*club_edits.fixtures_played(club, new)]
        self._apply({"results": [*rows, *map(saved_result, new)], "results_gone": gone})

    def _list_members(self, members: Sequence[Member], *, unchecked: bool) -> None:
        """List new members, and fill in the missing facts of members who have not played.

        Members who have played keep their facts, so that no file silently changes a starting
        rating.
        """
        club, listed, counts = self.club, dict[str, Member](), self.club.counts()
        for member in members:
            if (name := club.find(member.name)) is None:
                free = tuple(alias for alias in member.person.aliases if not club.find(alias))
                listed.setdefault(member.name, Member.of(member.name, free, **member.facts))
            elif member.facts and not counts[name]:
                current = club.member(name)
                listed[name] = Member.of(
                    name, current.person.aliases, **member.facts | current.facts
                )
        saved = [
            saved_member(member, self.point, unchecked=unchecked and name not in counts)
            for name, member in listed.items()
        ]
        self._apply({"members": saved})

    def _day_for_undated(self) -> datetime.date | None:
        """Choose a date for undated games, which would otherwise be rated before the club's."""
        settings = self.club.settings
        needs_dates = (
            settings.since
            or settings.active_since
            or settings.starting
            or "period" in LADDER_SYSTEMS[settings.system].uses
        )
        usual = self.today if needs_dates or any(e.date for e in self.club.matches) else None
        return club_edits.typed_day(self.options, self.today) or usual

    def _check_room(self, members: Sized, matches: Sized) -> None:
        if len(members) > MOST_MEMBERS:
            raise club_edits.too_many_members(MOST_MEMBERS).at("file")
        if len(matches) > MOST_RESULTS:
            raise too_many_results(MOST_RESULTS).at("file")


def _difference(before: SavedClub, after: SavedClub) -> ClubChange:
    rows, keys = set(before["results"]), {*map(id_of, after["results"])}
    members, names = {e["id"]: e for e in before["members"]}, {e["id"] for e in after["members"]}
    fields = after["fields"].items()
    return {
        "fields": {name: text for name, text in fields if text != before["fields"].get(name, "")},
        "members": [each for each in after["members"] if each != members.get(each["id"])],
        "results": [each for each in after["results"] if each not in rows],
        "members_gone": [name for name in members if name not in names],
        "results_gone": [key for key in map(id_of, before["results"]) if key not in keys],
    }


def _club_in(data: bytes, run_options: RunOptions) -> Club | None:
    """Return the club if the file is a club's sheet, else None.

    A large file's results are counted first, so that too many are refused quickly. Any other fault
    is reported later, when the file is rated.
    """
    info, options = FileInfo(), run_options.read_options()._replace(for_ladder=True)
    count, most = 0, MOST_RESULTS + 1 if len(data) > MEGABYTE else 1
    with suppress(InputError):
        count = sum(1 for _ in islice(read_pairings(data, options, info), most))
    if count > MOST_RESULTS:
        raise too_many_results(MOST_RESULTS).at("file")
    return info.club


def _lists_players(data: bytes) -> bool:
    """Return whether the file is a players sheet. A file with games, as a crosstable, is not."""
    if len(data) > _LARGEST_SHEET:
        return False
    with suppress(InputError):
        options, info = ReadOptions(any_scale=True, for_ladder=True), FileInfo()
        if next(read_pairings(data, options, info), None) or info.club:
            return False
    with suppress(InputError):
        if table := read_people(io.BytesIO(data), players_sheet.COLUMNS, lambda person: None, []):
            has_games = any(e.header.side or e.header.has("result", "round") for e in table.free)
            return len(table.meanings) > 1 and not has_games
    return False
