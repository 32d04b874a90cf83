"""The `add` question, which records one result. No other question writes to the results."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from elocuente.core import fields
from elocuente.core.matches import (
    HIGH_SCORES,
    LOW_SCORES,
    Match,
    check_sides,
    places_from,
)
from elocuente.core.reasons import N_, Note, error, located, note, warning
from elocuente.core.text import printable, quoted
from elocuente.formats import club_sheet
from elocuente.formats.ladder_settings.texts import listed_without_name
from elocuente.formats.sheets.cells import as_cell
from elocuente.formats.sheets.placings.figures import is_duration, lowest_first, match_figures
from elocuente.formats.sheets.placings.rows import scores_text
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.values import Number, parse_any_rating
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Columns, Only
from elocuente.questions.answers import Answer, SheetAnswer
from elocuente.questions.from_python import FilePath, chosen_language
from elocuente.questions.ladder import exports, options, tables
from elocuente.questions.ladder.answer import LadderResult, RunOptions, SettingsInput, ladder_inputs
from elocuente.questions.ladder.names import NameFinder, Side, everyone_in
from elocuente.questions.ladder.results_file import ResultsFile, places_by_side
from elocuente.questions.ladder.settings import GivenSettings
from elocuente.questions.ladder.tables import TableStyle
from elocuente.questions.parts import TableColumn, table_of
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.render.document import Block, Paragraph
from elocuente.render.language import Words
from elocuente.render.saving.files import locked, save_file
from elocuente.render.sheets import as_csv
from elocuente.systems.settings import Club, Member, Settings


@error("""Give one result: two sides and the first one's result, as in Ana Luis 1, or a finishing
    order{@places}, or scores{@scores}.""")
def add_needs_result() -> None: ...
@error(""""{value}" is not a finished match. Write 1, 0.5 or 0 for the first side, a score such as
    3-1, or sets such as 6-4 6-2.""")
def add_not_finished(value: str) -> None: ...
@error('"{value}" is not a name with its score. Write each as in Ana=38.')
def add_not_a_score(value: str) -> None: ...
@error("There is no such file. To start a club, give a name that ends in .csv.")
def add_new_not_csv() -> None: ...
@error('"{name}" is a member already. To change what the club knows of them, edit its sheet.')
def member_already(name: str) -> None: ...
@warning("The same result is in line {line}. If this is no rematch, delete one of them.")
def add_repeats(line: int) -> None: ...
@warning("Line {line} has this match as still to be played. If this was it, delete that row.")
def add_was_fixture(line: int) -> None: ...
@warning("These settings are used for this answer only. To keep them, edit the club's sheet.")
def add_settings_not_kept() -> None: ...
@note("{count} other player's rating changed too.", "{count} other players' ratings changed too.")
def add_others_moved(count: int) -> None: ...


@dataclass(frozen=True, slots=True)
class PlayerChange:
    name: str
    change: float
    rating: float
    rank: int | None
    new: bool  # whether this call brought the player into the ladder


@dataclass(frozen=True, slots=True)
class AddResult(Answer, SheetAnswer):
    changes: tuple[PlayerChange, ...]
    file: str = field(repr=False)
    line: int | None = field(repr=False)  # of the new result
    started: bool = field(repr=False)  # whether this call created the club's sheet
    _match: Match | None = field(repr=False, compare=False)
    _ladder: LadderResult = field(repr=False, compare=False)

    _main_table = "changes"


def add(
    source: FilePath,
    side: Side | None = None,
    opponent: Side | None = None,
    result: Number | None = None,
    *,
    places: Sequence[Side] | None = None,
    others: Sequence[Side] | None = None,
    scores: Sequence[str] | Mapping[str, Number] | None = None,
    members: Sequence[str] | Mapping[str, Number | None] | None = None,
    date: Day | None = None,
    title: str | None = None,
    new: str | Sequence[str] | None = None,
    settings: SettingsInput | None = None,
    system: str | None = None,
    k: Number | None = None,
    start: Number | None = None,
    period: str | None = None,
    teams: bool = False,
    split_at: str | None = None,
    starting: Day | None = None,
    file_ratings: bool = False,
    numbers: str | None = None,
    columns: Columns | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    lang: str | None = None,
) -> AddResult:
    """Add one result to a club's sheet or to any CSV of results, and return what it changed.

    Give two sides and the first one's `result`; or `places`, the finishing order, with "Ana=Bo" for
    a tie and any `others` behind them in no order; or each side's `scores`. `members` are listed
    before they play, as "Ana" or "Ana=1700". `new` names a player whose name is close to another's.
    A missing file becomes a club's sheet in `lang`, with the settings given, which are `ladder`'s.
    """
    _, given = ladder_inputs(arguments := dict(locals()))
    path, run_options = os.fspath(source), RunOptions.among(arguments)
    day = None if date is None else parse_date(date, run_options.read_options().date_order)
    with locked(path) as old_content, located(file=path):
        is_new = not old_content.strip()
        sheet = ResultsFile(
            _new_club(path, given, lang) if is_new else old_content, given, run_options
        )
        before = sheet.ladder
        finder = NameFinder(before, new, in_part=False)
        joining = _new_members(members or (), finder)
        match = _typed_match(arguments, finder, sheet.numbers)
        if not (match or joining):
            raise add_needs_result().at("result")
        match = match and sheet.dated(match, day)
        joining += map(Member.of, finder.newcomers[len(joining) :] if sheet.club else ())
        content, after, added = sheet.with_added(match, joining)
        save_file(path, content, is_locked=True)
    changes = _changes(before, after, [*chain(*match.sides)] if match else finder.newcomers)
    notes = [*_notes_on_added(added, before, after)] if added else []
    if sheet.club and not is_new and given.over(sheet.club.settings) != sheet.club.settings:
        notes += [add_settings_not_kept()] * bool(given.options)
    return AddResult(
        tuple(changes),
        path,
        added and added.line,
        is_new,
        added,
        after,
        steps=after.steps,
        notes=(*notes, *(remark.as_routine() for remark in after.notes)),
    )


def _new_club(path: str, given: GivenSettings, lang: str | None) -> bytes:
    if not path.lower().endswith(".csv"):
        raise add_new_not_csv().at("file")
    say = Words(chosen_language(lang))
    return as_csv(exports.club_sheet(Club(given.over(Settings()), ()), say), say)


def _names_and_values(given: Iterable[str] | Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """Return the names and values of a mapping, or of texts such as `Ana=38`."""
    if isinstance(given, Mapping):
        return ((name, as_cell(value)) for name, value in given.items())
    texts = [given] if isinstance(given, str) else given
    return (text.rpartition("=")[::2] if "=" in text else (text, "") for text in texts)


def _new_members(members: Iterable[str] | Mapping[str, object], finder: NameFinder) -> list[Member]:
    """Return the members to be listed. A name that the club already has is refused."""
    joining: list[Member] = []
    for typed, rating in _names_and_values(members):
        [names] = finder.sides([[typed]])
        if not names or len(finder.newcomers) == len(joining):
            raise member_already(quoted(typed)).at("members") if names else listed_without_name()
        joining.append(
            Member.of(names[0], rating=parse_any_rating(rating, fields.START) if rating else None)
        )
    return joining


def _typed_match(typed: Mapping[str, Any], finder: NameFinder, numbers: str | None) -> Match | None:
    """Return the match given as two sides, as places or as scores, or None if none was given."""
    duel = [typed[each] for each in ("side", "opponent", "result") if typed[each] not in (None, "")]
    ways = [each for each in (duel, typed["places"], typed["scores"]) if each]
    if len(ways) > 1 or len(duel) in (1, 2) or (typed["others"] and not typed["places"]):
        raise add_needs_result().at("result")
    if duel:
        check_sides(sides := finder.sides(duel[:2]))
        places, written = club_sheet.read_result(as_cell(duel[2]), 2, numbers)
        if not places:
            raise add_not_finished(quoted(duel[2])).at("result")
        return Match(sides, places, written)
    if typed["places"]:
        tied = (each.split("=") if isinstance(each, str) else [each] for each in typed["places"])
        finishes: list[tuple[Side, float | None]] = [
            (side, place) for place, sharing in enumerate(tied) for side in sharing
        ]
        finishes += ((each, None) for each in typed["others"] or ())
        check_sides(sides := finder.sides(side for side, _ in finishes))
        return Match(sides, places_from([place for _, place in finishes]))
    if not typed["scores"]:
        return None
    names, cells = zip(*_names_and_values(typed["scores"]), strict=True)
    figures = match_figures(cells)
    for name, figure in zip(names, figures, strict=True):
        if figure is None:
            raise add_not_a_score(quoted(name)).at("scores")
    check_sides(sides := finder.sides(names))
    numbers = numbers or (LOW_SCORES if any(map(is_duration, cells)) else HIGH_SCORES)
    ordered = [lowest_first(each or 0, numbers) for each in figures]
    return Match(sides, places_from(ordered), scores_text(cells))


def _changes(
    before: LadderResult, after: LadderResult, names: Sequence[str]
) -> Iterator[PlayerChange]:
    known, standings = set(everyone_in(before)), {player.name: player for player in after.players}
    starts = {
        player.name: after._replay.settings.start_of(player) for player in after._replay.members
    }
    ratings_before = starts | {player.name: player.rating for player in before.players}
    for name in names:
        rating, rank = standings[name].rating, standings[name].rank
        yield PlayerChange(name, rating - ratings_before[name], rating, rank, name not in known)


def _notes_on_added(added: Match, before: LadderResult, after: LadderResult) -> Iterator[Note]:
    """Yield notes on a repeated result, a matching fixture, and other ratings that moved."""
    replay, playing, places = after._replay, set(chain(*added.sides)), places_by_side(added)
    for recent in map(replay.match, range(replay.games.size)[-2:]):
        is_alike = (recent.written, recent.date) == (added.written, added.date)
        if recent.line != added.line and is_alike and places_by_side(recent) == places:
            yield add_repeats(recent.line)
    for fixture in after.fixtures:
        if {frozenset(side.players) for side in fixture.sides} == places.keys():
            yield add_was_fixture(fixture.line or 0)
            break
    others = {each.name: each.rating for each in before.players if each.name not in playing}
    moves = (abs(each.rating - others.get(each.name, each.rating)) for each in after.players)
    if count := sum(move >= 0.005 for move in moves):
        yield add_others_moved(count).as_reading()


def blocks(result: AddResult, say: Words) -> Iterator[Block]:
    style, match, changes = TableStyle.of(result._ladder, say), result._match, result.changes
    file = printable(result.file)
    if result.started:
        yield Paragraph(say("Started a club in {file}.", file=file))
    if match:
        text = tables.match_text(match, result._ladder._replay.settings.numbers)
        text += f" ({say.date(match.date)})" if match.date else ""
        yield Paragraph(
            say("Added to {file}, line {line}: {match}", file=file, line=match.line, match=text)
        )
    yield table_of(
        [
            TableColumn(say("Player"), [each.name for each in changes], "l"),
            TableColumn(
                say("Change"),
                [style.change(e.rating, e.change, 2) if match else "" for e in changes],
            ),
            TableColumn(say("Rating"), [style.rating(each.rating) for each in changes]),
            TableColumn(say("Rank"), [str(each.rank or "") for each in changes]),
            TableColumn("", [say("new") * each.new for each in changes], "l"),
        ]
    )


_NAMES = N_("NAME…")
QUESTION = Question(
    add,
    N_("Add a result to a club, and show what it changed. It starts the club if there is none."),
    blocks,
    folds_working=True,
    writes_words=True,
    form=N_("FILE SIDE SIDE RESULT"),
    examples=[
        N_("elo add club.csv Ana Luis 1"),
        N_('elo add padel.csv Ana/Luis Marta/Paco "6-4 3-6 7-5"'),
        N_("elo add catan.csv --places Marta Ana=Paco Luis"),
    ],
    arguments=[
        Option("source", N_("FILE"), takes=OptionKind.PATH),
        Option("side"),
        Option("opponent"),
        Option("result", takes=OptionKind.WORDS),
    ],
    options=[
        Option(
            "places",
            _NAMES,
            N_("The finishing order of several. Ana=Luis is a tie."),
            takes=OptionKind.NAMES,
        ),
        Option(
            "others",
            _NAMES,
            N_("Those who came behind them, in no known order."),
            takes=OptionKind.NAMES,
        ),
        Option(
            "scores",
            N_("NAME=SCORE…"),
            N_("Each one's score. The highest wins, unless the sheet or a setting says otherwise."),
            takes=OptionKind.NAMES,
        ),
        Option("date", N_("YYYY-MM-DD"), N_("The day of the match. By default, today.")),
        Option(
            "members",
            _NAMES,
            N_("List members before they play. Ana=1700 has a starting rating."),
            takes=OptionKind.NAMES,
        ),
        options.NEW,
        Option("title", N_("TEXT"), N_("A new club's name.")),
        *(each for each in options.OF_ANY_LADDER if each.keyword != "sheet"),
    ],
)
