"""The Club place. The page sends the club that it keeps, and saves the changes that come back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import TypedDict

from elocuente.core.matches import Match
from elocuente.core.reasons import InputError
from elocuente.core.text import folded
from elocuente.questions import load_question
from elocuente.questions.ladder import chat, club_copies, club_edits, layout, pair, tables
from elocuente.questions.ladder.answer import LadderResult, RunOptions, ranked
from elocuente.questions.ladder.club_imports import ClubImporter
from elocuente.questions.ladder.saved_club import (
    ClubChange,
    OpenClub,
    apply_change,
    day_of,
    places_text,
    sides_text,
)
from elocuente.questions.ladder.tables import TableStyle
from elocuente.questions.options import with_spanish_dates
from elocuente.questions.parts import reasons, tone, warnings
from elocuente.records.schema import Fields, SavedClub
from elocuente.render.document import Block, Figure, Heading
from elocuente.render.sheets import as_csv
from elocuente.web.bridge.protocol import AnswerReply, Download, Request
from elocuente.web.bridge.replies import (
    answer_reply,
    blocks_reply,
    download_reply,
    export_reply,
    in_order,
)

_MOST_CHARTED = 2000  # results. A chart replays them one by one, and holds up the next tap.
_MOST_LISTED = 5


class ClubNews(AnswerReply):
    chat: str


class ClubMember(TypedDict):
    name: str
    count: int  # of their results
    alike: Sequence[str]  # the members who may be the same person


class ClubMembers(TypedDict):
    members: Sequence[ClubMember]  # beginning with whoever played last
    last: Fields  # the last result, since the next is likely to be of its kind


class ClubResult(TypedDict):
    id: str
    fields: Fields  # as `record` takes them, to correct it
    text: str


class ClubResults(TypedDict):
    results: Sequence[ClubResult]  # the newest first
    has_more: bool


class ChangeReply(TypedDict):
    change: ClubChange


class RecordReply(ChangeReply):
    text: str
    figures: Sequence[Figure]  # each player's change, and new rating
    counts: bool  # False for a result from before the season


class EditReply(ChangeReply):
    doubled: Sequence[ClubResult]  # the results that a merge has duplicated


class JoinReply(ChangeReply):
    names: Sequence[str]
    alike: Sequence[str]


class PairedSide(TypedDict):
    players: Sequence[str]
    chance: str
    stakes: str


class Pairing(TypedDict):
    sides: Sequence[PairedSide]
    favourite: int | None


class PairingReply(TypedDict):
    pairings: Sequence[Pairing]
    resting: Sequence[str]


class ClubImport(ChangeReply):
    blocks: Sequence[Block]  # on how the files were read
    added: int
    latest: Sequence[str]  # the last few of the added results
    copies: int
    are_sure: bool  # Without dates, the copies may be rematches.
    conflicts: int
    differing: Sequence[tuple[str, str]]  # the first conflicts: the club's side, then the file's
    is_undated: bool
    is_another_club: bool


def standings(request: Request) -> AnswerReply | Download:
    club, say, run_options = _open_club(request), request.say, RunOptions.among(request.args)
    result = club.ladder if run_options == RunOptions() else club.ladder_for(run_options)
    if request.download:
        return _standings_file(result, request)
    # The page shows the title itself, and a saved result has no row that a note could name.
    notes = tuple(each for each in result.notes if not each.values.keys() & {"row", "rows"})
    result = replace(result, title=None, notes=notes)
    blocks = load_question("ladder").blocks(result, say, illustrated=bool(result.history))
    return answer_reply(result, blocks, say)


def news(request: Request) -> ClubNews:
    """Return the standings and latest results for the club's wall, and a text for its chat."""
    club, say = _open_club(request), request.say
    result, style = club.ladder, TableStyle.of(club.ladder, say)
    blocks = [
        layout.summary(result, style),
        *tables.ranked_blocks(result, style),
        *tables.unranked_blocks(result, style),
    ]
    if result.game_count:
        blocks += Heading(say("Latest results")), *tables.latest_results(result, style)
    blocks += layout.charts(result, say) if result.game_count <= _MOST_CHARTED else ()
    is_dated = all(each.date for each in club.matches if each.places)
    week = (
        club.ladder_for(RunOptions(), since=chat.WEEK) if is_dated else replace(result, date=None)
    )
    return ClubNews(**blocks_reply(blocks), chat=chat.chat_text(week, say))


def sheet(request: Request) -> Download:
    club, say = _open_club(request), request.say
    content = as_csv(club.sheet(say), say)
    return download_reply(
        content, " ".join((club.settings.title or say("Club"), request.today)), request
    )


def members(request: Request) -> ClubMembers:
    club = _open_club(request)
    counts = club.counts()
    doubts = club.doubts(counts)
    last = next((each for each in reversed(club.matches) if each.places), None)
    club.prepare()
    return {
        "members": [
            ClubMember(name=name, count=count, alike=doubts.get(name, ()))
            for name, count in counts.items()
        ],
        "last": _fields(last) if last else {},
    }


def results(request: Request) -> ClubResults:
    """Return the newest `count` results, filtered by part of a `name` or by a result's `id`."""
    club, sought = _open_club(request), folded(request.args.get("name", ""))
    names = {each for each in club.names if sought in folded(each)}
    count = int(request.args["count"])
    fitting = (each for each in reversed(club.matches) if not names.isdisjoint(chain(*each.sides)))
    if key := request.args.get("id"):
        fitting = (each for each in fitting if club.key_of(each) == key)
    newest = [*islice(fitting, count + 1)]
    return {
        "results": [_result(club, each) for each in newest[:count]],
        "has_more": len(newest) > count,
    }


def record(request: Request) -> RecordReply:
    club = _open_club(request)
    before, settings = club.ratings(), club.settings
    match = club_edits.typed_result(club, request.args, request.day)
    change = club_edits.record_result(club, match, request.args.get("id", ""))
    after = OpenClub.of(apply_change(club.saved, change)).ratings()
    style = club.style(request.say)
    figures = []
    for name in chain(*match.sides):
        gain = after[name] - before.get(name, settings.start)
        figures.append(
            Figure(
                name,
                style.change(after[name], gain, 1),
                f"({style.rating(after[name])})",
                tone(gain),
            )
        )
    counts = day_of(match) >= (settings.starting or day_of(match))
    return {"change": change, "text": club.text_of(match), "figures": figures, "counts": counts}


def join(request: Request) -> JoinReply:
    """Add members, from one `name` or a list of `names`."""
    field = "name" if "name" in request.args else "names"
    text = request.args.get(field, "")
    try:
        typed = (
            [club_edits.typed_member(text)] if field == "name" else club_edits.listed_members(text)
        )
        change, names, alike = club_edits.join_members(
            _open_club(request), typed, request.say.point
        )
    except InputError as error:
        raise error.at(field) from None
    return {"change": change, "names": names, "alike": alike}


def member(request: Request) -> EditReply:
    club, old = _open_club(request), request.args["id"]
    change = club_edits.edit_member(club, old, request.args, request.say.point)
    doubled = club_copies.duplicates_after_merge(club.matches, {old, *change["members_gone"]})
    return {"change": change, "doubled": [_result(club, each) for each in doubled]}


def pairings(request: Request) -> PairingReply:
    club, say = _open_club(request), request.say
    present = [(name,) for name in map(club.find, request.args["present"].split("\n")) if name]
    earlier = [each for each in club.matches if each.places and each.date == request.day]
    size = int(request.args["side_size"])
    matches, resting, _ = pair.make_pairings(club.ladder, present, size, earlier=earlier)
    boards = []
    for sides in (each.sides for each in matches):
        one, other = (
            PairedSide(
                players=side.players,
                chance=tables.percent(side.chance),
                stakes=tables.stakes(side, say),
            )
            for side in sides
        )
        favourite = None if one["chance"] == other["chance"] else int(sides[1].chance > 0.5)
        boards.append(Pairing(sides=(one, other), favourite=favourite))
    return {"pairings": boards, "resting": resting}


def imported(request: Request) -> ClubImport:
    club, say = OpenClub(_saved_club(request)), request.say
    importer = ClubImporter(club, request.args, request.day, say.point)
    change = importer.take(request.files())

    def dated(match: Match) -> str:
        return " ".join(filter(None, (say.date(match.date), club.text_of(match))))

    return ClubImport(
        change=change,
        blocks=[*warnings(importer.notes, say), *reasons((), importer.notes, say, folded=True)],
        added=sum(bool(each.places) for each in importer.added),
        latest=[*map(dated, importer.added[-_MOST_LISTED:])],
        copies=len(importer.copies),
        are_sure=all(
            ours.date and theirs.date for ours, theirs in importer.copies if theirs.places
        ),
        conflicts=len(importer.conflicts),
        differing=[
            (dated(ours), dated(theirs)) for ours, theirs in importer.conflicts[:_MOST_LISTED]
        ],
        is_undated=importer.is_undated,
        is_another_club=importer.is_another_club,
    )


def _saved_club(request: Request) -> SavedClub:
    assert request.club
    return {**request.club, "fields": with_spanish_dates(request.club["fields"], request.lang)}


def _open_club(request: Request) -> OpenClub:
    return OpenClub.of(_saved_club(request))


def _result(club: OpenClub, match: Match) -> ClubResult:
    return ClubResult(id=club.key_of(match), fields=_fields(match), text=club.text_of(match))


def _fields(match: Match) -> Fields:
    return {
        "sides": sides_text(match.sides),
        "places": places_text(match.places),
        "score": match.written if match.places else "",
        "date": str(match.date or ""),
    }


def _standings_file(result: LadderResult, request: Request) -> Download:
    whose = result.history.name if result.history else request.say("Standings")
    if request.download == "zip":
        whose = request.say("Site")
    else:
        first = ranked(result)
        result = replace(result, players=(*in_order(first, request), *result.players[len(first) :]))
    title = f"{result.title or ''} {whose} {result.date or ''}"
    return export_reply(load_question("ladder").exports, result, title, request)
