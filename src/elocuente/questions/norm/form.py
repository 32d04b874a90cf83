"""The figures that FIDE's form IT1 asks for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from elocuente.core.games import Game, RoundKind
from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note, warnings_apart, without_repeats
from elocuente.core.tournaments import Player, Tournament
from elocuente.questions.shared.norms import notes
from elocuente.questions.shared.norms.attempts import NormSetting
from elocuente.systems.fide.federations import FIDE_FLAG
from elocuente.systems.fide.norms import checks
from elocuente.systems.fide.norms.attempt import Attempt
from elocuente.systems.fide.norms.checks import GameSelection
from elocuente.systems.fide.norms.field import ForeignField, numbered
from elocuente.systems.fide.norms.requirements import TITLE_HOLDERS, Exemption, Title, least_points
from elocuente.systems.fide.norms.verdict import Verdict, checks_so_far


@dataclass(frozen=True, slots=True)
class NormRound:
    round: int
    name: str | None
    id: int | None = field(repr=False)
    federation: str | None = field(repr=False)
    title: str | None
    rating: int | None
    rating_used: int | None = field(repr=False)  # with 1400 for the unrated, and the floor
    score: Decimal | None
    kind: RoundKind = field(repr=False)
    counted: bool


@dataclass(frozen=True, slots=True)
class NormForm:
    """Form IT1's figures, over the games that count. A figure that the file lacks is None."""

    player: Player
    event: Tournament  # with no players
    federations: int  # the opponents', with the player's own
    foreigners: int | None  # opponents who are not of the player's federation
    hosts: int | None
    rated: int
    titles: Counter[str]
    exemption: Exemption | None  # only if the norm rests on it
    foreign_field: ForeignField | None
    points_required: Decimal | None
    notes: tuple[Note, ...]  # about this norm alone


def norm_rounds(
    setting: NormSetting, games: Sequence[Game], title: Title, played: GameSelection
) -> Iterator[NormRound]:
    ratings = checks.adjusted_ratings(title, played.games)
    used = {game.round: rating for game, rating in zip(played.games, ratings, strict=True)}
    for number, game in numbered(games):
        index = game.opponent_index if setting.players else None
        yield NormRound(
            round=number,
            name=game.name,
            id=None if index is None else setting.players[index].fide_id,
            federation=game.federation,
            title=game.title,
            rating=game.opponent,
            rating_used=used.get(number) if setting.shows_ratings else None,
            score=None if game.score is None else as_points(game.score),
            kind=game.kind,
            counted=number in used,
        )


def norm_form(
    setting: NormSetting, player: Player, attempt: Attempt, title: Title, verdict: Verdict
) -> NormForm:
    played = verdict.choice.so_far()
    games, host = played.games, setting.host
    federations = [game.federation for game in games]
    is_known = None not in federations
    counted = {game.round for game in games}
    average, _ = checks.average_and_performance(title, played)
    # The required score is not known while open games could still change it.
    is_final = attempt.ratings_known and (verdict.achieved or not attempt.open_games)
    least = least_points(title, len(games), average) if average and is_final else None
    is_exempt = any(check.exempt for check in checks.mix_checks(attempt, title, games))
    return NormForm(
        player=player,
        event=_event(setting),
        federations=len(set(federations) - {None, FIDE_FLAG}),
        foreigners=(
            len(games) - federations.count(player.federation)
            if player.federation and is_known
            else None
        ),
        hosts=federations.count(host) if host and is_known else None,
        rated=sum(n in counted and game.opponent is not None for n, game in numbered(player.games)),
        titles=Counter(game.title for game in games if game.title in TITLE_HOLDERS and game.title),
        exemption=attempt.exemption if is_exempt else None,
        foreign_field=setting.foreign_field,
        points_required=None if least is None else as_points(least),
        notes=without_repeats(_notes(setting, player, attempt, title, verdict)),
    )


def _notes(
    setting: NormSetting, player: Player, attempt: Attempt, title: Title, verdict: Verdict
) -> Iterator[Note]:
    choice = verdict.choice
    yield from warnings_apart(setting.gathered.notes)[0]
    yield from notes.id_notes(setting.players, player)
    yield from notes.working(attempt, title, choice.so_far())
    yield from notes.missing_notes([choice.missing])
    yield from notes.left_out_notes(title, choice)
    yield from notes.title_notes(attempt, title, verdict, checks_so_far(attempt, title, choice))
    yield from notes.game_notes(attempt, player.games)
    yield from (*setting.notes, *notes.for_the_arbiter(attempt, [verdict.status]))


def _event(setting: NormSetting) -> Tournament:
    field, shown = setting.gathered.field, setting.event
    is_dated = (shown.start or setting.gathered.formats) and not setting.gathered.date_notes
    event = Tournament(
        (), shown.name, setting.rules.date if is_dated else None, shown.end, host=setting.host
    )
    return replace(event, control=setting.control, arbiter=field.arbiter if field else None)
