"""What a ladder saves: its standings as sheets or a site, a players sheet and a club's sheet."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from elocuente.core.matches import Match
from elocuente.core.reasons import N_
from elocuente.core.text import folded
from elocuente.formats.club_sheet import FACT_TITLES, club_rows
from elocuente.formats.files.sources import Source, opened, read_all
from elocuente.formats.registry import FileInfo, read_pairings
from elocuente.formats.sheets.people import joined_aliases, split_aliases
from elocuente.ladders.history import HistoryGame
from elocuente.ladders.replay import Replay
from elocuente.ladders.standings import Standing
from elocuente.questions.ladder.answer import LadderResult, RunOptions, ladder_under
from elocuente.questions.ladder.layout import system_name
from elocuente.questions.ladder.settings import GivenSettings
from elocuente.questions.ladder.site import site_pages
from elocuente.questions.ladder.tables import TableStyle
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.saving.files import LARGEST_LOCKED
from elocuente.render.sheets import Sheet, SheetValue
from elocuente.systems.settings import Club, Member


def _standings_columns(say: Words) -> tuple[list[str], ...]:
    """Return the four headers: the usual one, then those for Glicko-2, the fit and placings."""
    usual = [
        *(say("Rank"), say("Player"), say("Rating"), say("Games")),
        *(say("Wins"), say("Draws"), say("Losses"), say("Change"), say("Places"), say("Last game")),
    ]
    fit = [say("Margin"), say("Over next"), say("Group")]
    glicko = [say("Deviation"), say("Volatility")]
    return usual, [*usual, *glicko], [*usual, *fit], [*usual, say("Firsts"), say("Average place")]


def _history_columns(say: Words) -> tuple[list[str], ...]:
    """Return the two headers of a player's history: for singles, and for teams."""
    game = say("Date"), say("Opponent"), say("Rating"), say("Result")
    usual = [*game, say("Expected"), "K", say("Change"), say("New rating")]
    return usual, [*usual, say("Partner"), say("Side's mean")]


def _systems_sheet(say: Words) -> Sheet:
    return Sheet(say("Systems"), [say("System"), say("Log loss"), say("Brier score")])


def _blank_sheets(say: Words) -> Iterator[Sheet]:
    yield from (Sheet(say("Standings"), columns) for columns in _standings_columns(say))
    yield from (Sheet(say("History"), columns) for columns in _history_columns(say))
    yield _systems_sheet(say)


def _sheets(result: LadderResult, say: Words) -> list[Sheet]:
    """Return the sheets, led by the player's games if there is a history, else the standings."""
    usual, glicko, fit, placings = _standings_columns(say)
    uses = result._replay.system.uses
    columns = fit if "prior" in uses else glicko if "deviation" in uses else usual
    columns = placings if result.placings else columns
    rows = [[*_standing_row(each), *[None] * 3][: len(columns)] for each in result.players]
    sheets = [Sheet(say("Standings"), columns, rows)]
    if result.history is not None:
        columns = _history_columns(say)[result.teams]
        style = TableStyle.of(result, say)
        games = [_game_row(each, style)[: len(columns)] for each in result.history.games]
        sheets.insert(0, Sheet(say("History"), columns, games))
    if result.comparison is not None:
        predictions: list[list[SheetValue]] = [
            [system_name(p.system, p.k, say), _rounded(p.log_loss, 4), _rounded(p.brier, 4)]
            for p in result.comparison
        ]
        sheets.append(_systems_sheet(say)._replace(rows=predictions))
    return sheets


def _standing_row(standing: Standing) -> list[SheetValue]:
    row: list[SheetValue] = [
        *(standing.rank, standing.name, _rounded(standing.rating), standing.game_count),
        *(standing.wins, standing.draws, standing.losses),
        *(_rounded(standing.rating_change), standing.rank_change, standing.last_played),
    ]
    if standing.deviation is not None:
        row += _rounded(standing.deviation), _rounded(standing.volatility, 6)
    if standing.margin is not None:
        row += _rounded(standing.margin), _rounded(standing.stronger_than_next, 4), standing.group
    if standing.firsts is not None:
        row += standing.firsts, _rounded(standing.average_place)
    return row


def _game_row(game: HistoryGame, style: TableStyle) -> list[SheetValue]:
    opponent = style.finishing_order(game.sides) or game.opponent
    return [
        *(game.date, opponent, _rounded(game.opponent_rating)),
        *(_rounded(game.score, 4), _rounded(game.expected, 4)),
        *map(_rounded, (game.k, game.change, game.rating)),
        *(" / ".join(game.partners), _rounded(game.side_rating)),
    ]


def _rounded(figure: float | None, decimals: int = 2) -> float | None:
    return None if figure is None else round(figure, decimals)


EXPORTS = Exports(
    help=N_("Save a .csv or .xlsx file, or a site in a folder."),
    sheets=_sheets,
    known_sheets=_blank_sheets,
    site=site_pages,
)


class _MemberRow(NamedTuple):
    member: Member  # with the facts in the settings, if the player is listed there
    likely: list[str]  # the names that are probably this player's aliases
    fitting: tuple[str, ...]  # the players whose alias this name may be


def _can_be_alias(name: str) -> bool:
    """Return whether a sheet would read the name as one alias. `Bodo/Glimt` would be two."""
    return split_aliases(name) == (name,)


def _member_rows(result: LadderResult) -> list[_MemberRow]:
    playing = {each.name for each in result.players}
    listed = {each.name: each for each in result._replay.settings.players}
    fitting = {each.alias: each.names for each in result.likely_aliases}
    likely: dict[str, list[str]] = {}
    for alias, (name, *others) in fitting.items():
        if not others and _can_be_alias(alias):
            likely.setdefault(name, []).append(alias)
    return [
        _MemberRow(
            listed.get(name, Member.of(name)),
            likely.get(name, []),
            fitting.get(name, ()),
        )
        for name in sorted({*playing, *listed}, key=lambda name: (folded(name), name))
    ]


def _players_sheet(result: LadderResult, say: Words) -> list[Sheet]:
    """List the players with their likely aliases, to confirm and give as settings."""
    everyone = _member_rows(result)
    facts = [name for name in FACT_TITLES if any(name in each.member.facts for each in everyone)]
    columns = [say("Name"), say("Starting rating"), say("Other names")]
    columns += [*(say(FACT_TITLES[fact]) for fact in facts), say("To check")]
    return [Sheet(say("Players"), columns, list(_players_rows(everyone, facts, say)))]


def _players_rows(
    everyone: list[_MemberRow], facts: list[str], say: Words
) -> Iterator[list[SheetValue]]:
    taken = {alias for each in everyone for alias in each.likely}
    for member, likely, fitting in everyone:
        if member.name in taken:
            continue
        remark = None
        if likely:
            remark = say("Guessed: {names}. Delete any that is someone else.", names=tuple(likely))
        elif fitting:
            remark = say("May be {names:or}. If so, move this name there.", names=fitting)
        names = [*member.person.aliases, *likely]
        aliases = (
            " / ".join(names) if all(map(_can_be_alias, names)) else joined_aliases(names)
        ) or None
        yield [member.name, member.status.rating, aliases, *map(member.facts.get, facts), remark]


PLAYERS_SHEET = Exports(
    help=N_("Save the players and their likely aliases, to check and give as --settings."),
    sheets=_players_sheet,
    known_sheets=lambda say: (),  # The organiser edits this sheet, so it is never replaced.
)


def club_of(result: LadderResult) -> Club:
    """Return a ladder as a club, with the games that it rated and those still to be played."""
    fixtures = (Match(tuple(s.players for s in e.sides), date=e.date) for e in result.fixtures)
    return as_club(result._replay, {each.name for each in result.players}, fixtures)


def as_club(replay: Replay, playing: Set[str], fixtures: Iterable[Match]) -> Club:
    settings = replay.settings
    names = playing | {each.name for each in settings.players}
    members = tuple(_with_shown_k(each) for each in replay.members if each.name in names)
    # The results may have filled in these two settings for a system that does not use them.
    edge = settings.white_edge if "colour" in replay.system.uses else None
    rate = settings.rate if "date" in replay.system.uses else None
    settings = replace(
        settings, players=members, teams=False, split_at=None, white_edge=edge, rate=rate
    )
    return Club(settings, chain(map(replay.match, range(replay.games.size)), fixtures))


def club_in(source: Source, date_order: str | None) -> tuple[bytes, Club, bool]:
    """Return a file's content, its club, and whether the file is a club's sheet in plain text."""
    run_options, info = RunOptions(date_order=date_order), FileInfo()
    with opened(source) as file:
        content = read_all(file, LARGEST_LOCKED)
        options = run_options.read_options()._replace(for_ladder=True)
        next(read_pairings(content, options, info), None)
        club = info.club or club_of(ladder_under(GivenSettings((), {}), [content], run_options))
    is_binary = content.startswith((b"PK", b"\x1f", b"\xd0"))  # zip, gzip or .xls
    return content, club, bool(info.club) and not is_binary


def _with_shown_k(member: Member) -> Member:
    """Give a member with no K the latest K in the results, since a club's sheet holds only one."""
    k = member.status.k or (member.file_ks[-1][1] if member.file_ks else None)
    return member._replace(status=member.status._replace(k=k))


def club_sheet(club: Club, say: Words) -> Sheet:
    title, *rows = club_rows(club, say, say.point)
    return Sheet(say("Club"), title, rows)


CLUB_SHEET = Exports[LadderResult](
    help=N_("Save the settings, the players and the results as one club's sheet, to add to."),
    sheets=lambda result, say: [club_sheet(club_of(result), say)],
    known_sheets=lambda say: (),  # This sheet is the club's record, so it is never replaced.
)
