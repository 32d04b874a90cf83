"""The function `norm`, and its result for one player or for a whole tournament."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial

from elocuente.core import fields
from elocuente.core.games import PlayerCard
from elocuente.core.numbers import as_points
from elocuente.core.reasons import without_repeats
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats.files.sources import Sources
from elocuente.formats.sheets.cells import Rows
from elocuente.formats.typed.values import Number
from elocuente.inputs import texts as input_texts
from elocuente.inputs.gather import RecordSources, gather, unpaired_games
from elocuente.inputs.gathered import Scope, check_results_given
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions.answers import Answer, SavableAnswer, SheetAnswer
from elocuente.questions.norm.form import NormForm, NormRound, norm_form, norm_rounds
from elocuente.questions.shared.norms import notes as norm_notes
from elocuente.questions.shared.norms.attempts import NormSetting
from elocuente.questions.shared.norms.facts import norm_facts, parse_norm_title
from elocuente.questions.shared.norms.notes import (
    norm_best_opponents,
    norm_file_missing,
    norm_of_several_files,
    norm_scanned,
    whose_facts,
)
from elocuente.systems.fide.norms.attempt import Attempt
from elocuente.systems.fide.norms.checks import Check, average_and_performance, eligibility, worth
from elocuente.systems.fide.norms.outlook import some_way
from elocuente.systems.fide.norms.requirements import EDITION, GM, TITLES, Title, cite
from elocuente.systems.fide.norms.verdict import NormStatus, Verdict, checks_so_far, judge_each
from elocuente.systems.fide.targets import totals


@dataclass(frozen=True, slots=True)
class Requirement:
    code: str
    article: str
    needed: int | bool  # a minimum, except for the schedule and the shares of one federation
    reached: int | bool | None
    met: bool | None
    exempt: bool = field(repr=False)  # it is met only by an exemption, or by FIDE's approval
    missing: tuple[str, ...] = field(repr=False)  # empty if it is settled, or waits for results


@dataclass(frozen=True, slots=True)
class TitleNorm:
    """The verdict on one title's norm, with the figures of the finished games that count."""

    achieved: bool | None  # None while a fact is missing or a game is open
    status: str  # achieved, safe, possible, unknown or missed
    average: int | None
    performance: int | None
    game_count: int = field(repr=False)
    points: Decimal = field(repr=False)
    points_needed: Decimal | None = field(repr=False)  # if just one game, already paired, is open
    games_worth: int | None = field(repr=False)  # toward the 27 that a title takes
    left_out: tuple[int, ...] = field(repr=False)  # the rounds
    missing: tuple[str, ...] = field(repr=False)
    checks: tuple[Requirement, ...] = field(repr=False)  # empty in the list of a whole tournament
    # There is an entry for every round. A whole tournament's list has them only for achieved norms.
    opponents: tuple[NormRound, ...] = field(repr=False)
    _form: NormForm | None = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Candidate:
    """A player of a tournament who made a norm, or still can."""

    name: str
    rating: int | None
    title: str | None
    federation: str | None
    norms: Mapping[str, TitleNorm] = field(hash=False)  # only the norms made or still possible
    number: int = field(repr=False)  # their place in the file's list of players, from 1


@dataclass(frozen=True, slots=True)
class NormResult(Answer, SheetAnswer, SavableAnswer):
    """One player's norms, or a whole tournament's.

    For one player, `norms` has every title. For a tournament it is empty: see `players`.
    """

    name: str | None = field(repr=False)
    player: str | None
    title: str | None = field(repr=False)  # the norm that the steps and the notes explain
    norms: Mapping[str, TitleNorm] = field(hash=False)
    players: tuple[Candidate, ...] | None = field(repr=False)
    rounds: int = field(repr=False)
    date: datetime.date = field(repr=False)
    edition: datetime.date = field(repr=False)
    _may_go_on: bool = field(default=False, repr=False)  # too short so far, and of no stated length
    _barred_by: Requirement | None = field(default=None, repr=False)  # what the whole event fails

    @property
    def _main_table(self) -> str:  # type: ignore[override]
        return "norms" if self.players is None else "players.norms"


def norm(
    source: RecordSources | None = None,
    *,
    games: TypedGames | None = None,
    player: str | None = None,
    title: str | None = None,
    federation: str | None = None,
    sex: str | None = None,
    event_kind: str | None = None,
    exemption: str | None = None,
    host: str | None = None,
    time_control: str | None = None,
    rounds: Number | None = None,
    corrections: Sources | Rows | None = None,
    event: str | None = None,
    system_approved: bool = False,
    date: Day | None = None,
    rate: str | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> NormResult:
    """Check GM, IM, WGM and WIM norms under B.01, requirement by requirement.

    With a whole tournament and no `player`, list everyone who made a norm or still can. `title`
    picks the norm that is explained, or looked for.
    """
    if isinstance(source, list | tuple) and len(source) > 1:
        raise norm_of_several_files().at("file")
    if source == [] and not games:
        raise norm_file_missing().at("file")
    wanted = parse_norm_title(title, fields.TITLE) if title else None
    selection = Selection(
        player,
        event,
        date,
        rate,
        columns,
        sheet,
        only,
        encoding,
        date_order,
        ratings,
        system_approved,
    )
    gathered = gather(
        games, source, selection, Scope.IN_PROGRESS, rounds=rounds, corrections=corrections
    )
    check_results_given(gathered.card.games)
    stated = federation, sex, event_kind, exemption, host, time_control
    facts = norm_facts(*stated, system_approved, gathered.stored)
    is_own = bool(player is not None or games or facts.federation or facts.sex)
    setting = NormSetting(gathered, facts)
    card, field = setting.gathered.card, setting.gathered.field
    if field is not None and not is_own:
        return _tournament_result(field, setting, wanted)
    if not card.events:
        raise whose_facts().at("player")
    return _player_result(card, setting, wanted)


def _player_result(card: PlayerCard, setting: NormSetting, wanted: Title | None) -> NormResult:
    attempt = setting.own_attempt()
    describe = partial(_title_norm, setting, setting.own_player, attempt)
    verdicts = judge_each(attempt, TITLES.values())
    checklists = {
        title: checks_so_far(attempt, title, verdict.choice) for title, verdict in verdicts.items()
    }
    shown = wanted or _title_to_explain(attempt, verdicts)
    notes = norm_notes.missing_notes(each.choice.missing for each in verdicts.values())
    notes += norm_notes.left_out_notes(shown, verdicts[shown].choice)
    notes += norm_notes.title_notes(attempt, shown, verdicts[shown], checklists[shown])
    notes += [*norm_notes.game_notes(attempt, card.games), *setting.notes, *setting.gathered.notes]
    notes += norm_notes.id_notes(setting.players, setting.own_player)
    notes += norm_notes.for_the_arbiter(attempt, (each.status for each in verdicts.values()))
    return NormResult(
        name=card.events[0].name,
        player=card.name,
        title=shown.name,
        norms={
            title.name: describe(title, title_verdict, checklists[title])
            for title, title_verdict in verdicts.items()
        },
        players=None,
        _may_go_on=attempt.rounds < attempt.least_games and not card.events[0].rounds,
        rounds=attempt.rounds,
        date=setting.rules.date,
        edition=EDITION,
        steps=tuple(norm_notes.working(attempt, shown, verdicts[shown].choice.so_far())),
        notes=without_repeats(notes),
    )


def _title_to_explain(attempt: Attempt, verdicts: Mapping[Title, Verdict]) -> Title:
    """Return the highest title not missed, or else the lowest, among those open to the player."""
    titles = [title for title in verdicts if attempt.woman or not title.women_only]
    return next((t for t in titles if verdicts[t].status is not NormStatus.MISSED), titles[-1])


def _tournament_result(
    tournament: Tournament, setting: NormSetting, wanted: Title | None
) -> NormResult:
    gathered = setting.gathered
    unpaired = gathered.rounds - gathered.paired
    to_come = unpaired_games(unpaired, gathered.paired)
    titles = [wanted] if wanted else list(TITLES.values())
    candidates = []
    for index, listed_player in enumerate(tournament.players):
        player = (
            replace(listed_player, games=(*listed_player.games, *to_come))
            if to_come
            else listed_player
        )
        attempt = setting.attempt(player, index)
        not_held = [title for title in titles if player.title not in title.required]
        norms = {
            title.name: _title_norm(setting, player, attempt, title, verdict, ())
            for title, verdict in judge_each(attempt, not_held).items()
            if verdict.status is not NormStatus.MISSED
        }
        if norms:
            who = player.name, player.rating, player.title, player.federation
            candidates.append(Candidate(*who, norms, index + 1))
    listed = [title_norm for each in candidates for title_norm in each.norms.values()]
    notes = norm_notes.missing_notes(title_norm.missing for title_norm in listed)
    notes += norm_notes.for_the_arbiter(attempt, (title_norm.status for title_norm in listed))
    # These requirements are the whole event's, so the last player's attempt serves as well as any.
    barred = (
        check
        for check in eligibility(attempt, GM)
        if check.met is False and check.code != "players"
    )
    may_go_on = (
        not (unpaired or tournament.planned_rounds) and gathered.rounds < attempt.least_games
    )
    notes += [*setting.notes, *tournament.notes]
    if unpaired:
        notes.append(input_texts.rounds_not_paired(count=unpaired, rounds=gathered.rounds))
        notes.append(norm_best_opponents())
    return NormResult(
        name=tournament.name,
        player=None,
        title=wanted.name if wanted else None,
        norms={},
        players=tuple(candidates),
        _may_go_on=may_go_on,
        _barred_by=next(map(_requirement, barred), None),
        rounds=gathered.rounds,
        date=setting.rules.date,
        edition=EDITION,
        steps=(norm_scanned(count=len(tournament.players)),),
        notes=without_repeats(notes),
    )


def _title_norm(
    setting: NormSetting,
    player: Player,
    attempt: Attempt,
    title: Title,
    verdict: Verdict,
    checks: Sequence[Check],
) -> TitleNorm:
    choice, played = verdict.choice, verdict.choice.so_far()
    average, performance = average_and_performance(title, played)
    if not attempt.ratings_known:
        average = performance = None
    in_full = bool(checks or verdict.achieved)
    last = choice.stops_after or attempt.rounds
    needed = _last_game_needs(attempt, title, verdict)
    return TitleNorm(
        achieved=verdict.achieved,
        status=verdict.status.value,
        average=average,
        performance=performance,
        game_count=len(played.games),
        points=as_points(played.points),
        points_needed=None if needed is None else as_points(needed),
        games_worth=worth(attempt, title, choice) if verdict.achieved else None,
        left_out=(*choice.wins_out, *(game.round for game in attempt.games if game.round > last)),
        missing=choice.missing,
        checks=tuple(map(_requirement, checks)),
        opponents=tuple(norm_rounds(setting, player.games, title, played)) if in_full else (),
        _form=norm_form(setting, player, attempt, title, verdict) if in_full else None,
    )


def _last_game_needs(attempt: Attempt, title: Title, verdict: Verdict) -> int | None:
    last_game_paired = [game.known for game in attempt.open_games] == [True]
    if not last_game_paired or verdict.status not in (NormStatus.SAFE, NormStatus.POSSIBLE):
        return None
    hopeful = bool(verdict.choice.missing)
    return next((n for n in totals(1) if some_way(attempt, title, n, hopeful=hopeful)), None)


def _requirement(check: Check) -> Requirement:
    missing = check.missing if check.met is None else ()
    article = cite(check.article)
    return Requirement(
        check.code, article, check.needed, check.reached, check.met, check.exempt, missing
    )
