"""Turns the games that were read, and the user's facts, into a player's attempt at a norm."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from elocuente.core.games import Event, Game, Rate, RoundKind, Score, last_round
from elocuente.core.reasons import Note
from elocuente.core.text import folded
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats.kinds import Format
from elocuente.inputs.gather import MOST_ROUNDS
from elocuente.inputs.gathered import GameInput
from elocuente.questions.shared.norms.facts import NormFacts, with_federation_codes
from elocuente.questions.shared.norms.notes import (
    missing_notes,
    norm_before_2024,
    norm_big_swiss_not_shown,
    norm_federation_replaced,
    norm_host_assumed,
    norm_looks_round_robin,
    norm_looks_swiss,
    norm_of_several_events,
    norm_too_many_rounds,
)
from elocuente.systems.fide.editions import may_be_approved
from elocuente.systems.fide.federations import NO_FEDERATION
from elocuente.systems.fide.lists import is_long
from elocuente.systems.fide.norms import field
from elocuente.systems.fide.norms.attempt import UNKNOWN_TITLE, Attempt, NormGame, Opponent
from elocuente.systems.fide.norms.field import ForeignField, foreign_field, is_big_swiss
from elocuente.systems.fide.norms.requirements import EDITION, UNRATED, EventKind, Exemption, cite
from elocuente.systems.fide.scheveningen import needs_approval
from elocuente.systems.fide.targets import HIGHEST_OPPONENT

_TWO_GAME_KINDS = (EventKind.DOUBLE_ROUND_ROBIN, EventKind.KNOCKOUT, EventKind.WORLD_CUP)


class NormSetting:
    """The facts of an event that bear on every player's norm, worked out once."""

    def __init__(self, gathered: GameInput, facts: NormFacts) -> None:
        _check_one_event(gathered)
        self.notes: list[Note] = []
        gathered = with_federation_codes(gathered, self.notes)
        self.gathered, self.facts, self.rules = gathered, facts, gathered.latest
        self.players = gathered.field.players if gathered.field else ()
        everyone: Sequence[Player | Game] = self.players or gathered.card.games
        self.shows_titles = any(each.title for each in everyone)
        self.shows_ratings = self._shows_ratings()
        self.kind, self.fixed = self._kind_and_fixed_pairings()
        self.event: Tournament | Event = gathered.field or gathered.card.events[0]
        self.control = facts.control or self.event.control
        self.minutes = (self.control.seconds or 0) // 60 if self.control else 0
        self.host = self._host([each.federation for each in everyone])
        self.big_swiss = self._big_swiss()
        self.prospects = field.BestOpponents(self.players, meet_again=self.kind in _TWO_GAME_KINDS)
        self.rounds_a_day, self.unsettled = self._rounds_a_day(), tuple(self._unsettled())
        if self.rules.date < EDITION:
            self.notes.append(norm_before_2024(date=self.rules.date).citing(cite("1.5.4")))

    @cached_property
    def foreign_field(self) -> ForeignField | None:
        if not (self._may_be_big_swiss and self.host):
            return None
        return foreign_field(self.players, self.host, self._rounds_paired)

    @cached_property
    def own_player(self) -> Player:
        """The player who was asked about, with the federation and sex that the user gave."""
        card, index = self.gathered.card, self.gathered.place
        if index is None:
            player = Player(card.name or "", None if card.unrated else UNRATED, (), sex=card.sex)
            player = replace(player, federation=card.federation, fide_id=card.fide_id)
        else:
            player = self.players[index]
        federation, sex = self.facts.federation, self.facts.sex
        if federation and player.federation not in (None, federation):
            self.notes.append(norm_federation_replaced(shown=player.federation))
        player = replace(player, federation=federation or player.federation, sex=sex or player.sex)
        return replace(player, games=card.games)

    def own_attempt(self) -> Attempt:
        return self.attempt(self.own_player, self.gathered.place)

    def attempt(self, player: Player, index: int | None) -> Attempt:
        games, rounds, minutes = player.games, self.gathered.rounds, self.minutes
        may_be_short = minutes and may_be_approved(minutes, self.rules.date)
        listed = field.numbered(games)
        norm_games = [
            (game, self._norm_game(number, game, person, index))
            for (number, game), person in zip(listed, self._opponent_keys(listed), strict=True)
            if game.federation != NO_FEDERATION
        ]
        forfeits = [
            norm_game._replace(score=Score.LOSS)
            for game, norm_game in norm_games
            if norm_game.round == rounds and _is_forfeit_win(game) and _names_opponent(game)
        ]
        unpaired = sum(not game.paired for game in games)
        exemption, exempt = self._exemption(player.federation)
        return Attempt(
            games=tuple(
                norm_game
                for game, norm_game in norm_games
                if game.over_the_board or game.kind is RoundKind.OPEN
            ),
            rounds=rounds,
            federation=player.federation,
            woman=player.is_woman,
            rated=player.rating is not None,
            standard=self.rules.rate is Rate.STANDARD,
            minutes=minutes or None,
            approved=(self.facts.approved or None) if may_be_short else False,
            rounds_a_day=self.rounds_a_day,
            unsettled=self.unsettled,
            ratings_known=self.shows_ratings,
            kind=self.kind,
            fixed_pairings=self.fixed,
            exemption=exemption,
            exempt=exempt,
            excused=self._excused(games),
            last_forfeit=next(iter(forfeits), None),
            best_opponents=self._best_opponents(index, unpaired),
        )

    def _best_opponents(self, index: int | None, count: int) -> tuple[Opponent, ...]:
        if index is None or not self.shows_ratings:
            return field.anyone(count)
        return self.prospects.of(index, count)

    def _norm_game(self, number: int, game: Game, person: Hashable, index: int | None) -> NormGame:
        pointless: bool | None = False
        if game.opponent is None and game.paired and self.shows_ratings:
            if index is None or game.opponent_index is None:
                pointless = False if self.fixed is False else None
            elif self.fixed:
                pointless = field.is_pointless(self.players[game.opponent_index], index)
        title = game.title if self.shows_titles else UNKNOWN_TITLE
        rating = game.opponent or (UNRATED if self.shows_ratings else HIGHEST_OPPONENT)
        return NormGame(
            number, person, game.score, rating, title, game.federation, game.paired, pointless
        )

    def _opponent_keys(self, games: Sequence[tuple[int, Game]]) -> Iterator[Hashable]:
        """Yield a key for each game's opponent, equal where the opponent is the same person.

        Rows with no names are different people, unless the event has two games against each.
        """
        seen: Counter[Hashable] = Counter()
        for number, game in games:
            if game.opponent_index is not None:
                yield game.opponent_index
            elif game.name and game.paired:
                yield folded(game.name), game.opponent
            elif self.kind in _TWO_GAME_KINDS and game.paired:
                look = game.opponent, game.title, game.federation
                yield look, seen[look] // 2
                seen[look] += 1
            else:
                yield -number

    def _excused(self, games: Sequence[Game]) -> bool | None:
        """Tell whether a round was a forfeit win or a pairing bye (B.01 1.4.1c).

        Return None for a plain bye or a round that the file skips, which may have been requested.
        """
        if any(game.kind is RoundKind.PAIRING_BYE or _is_forfeit_win(game) for game in games):
            return True
        scores = {game.score for game in games if game.kind in (RoundKind.BYE, RoundKind.FORFEIT)}
        vague = None in scores or (Score.WIN in scores and not self.players)
        skipped = len(games) < self.gathered.rounds and not self.fixed
        return None if vague or skipped else False

    def _exemption(self, federation: str | None) -> tuple[Exemption | None, bool | None]:
        stated = self.facts.exemption
        serves: bool | None = stated is not None
        if stated is not None and stated.only_for_hosts:
            serves = None if None in (federation, self.host) else federation == self.host
        if self.big_swiss is False or serves or (serves is None and not self.big_swiss):
            return stated, serves
        return Exemption.BIG_SWISS, self.big_swiss

    def _kind_and_fixed_pairings(self) -> tuple[EventKind | None, bool | None]:
        kind, tournament = self.facts.event_kind, self.gathered.field
        if kind is None and tournament is not None and tournament.knockout:
            kind = EventKind.KNOCKOUT
        if tournament is None or (kind and kind.fixes_pairings is not None):
            return kind, kind.fixes_pairings if kind else None
        fixed = tournament.round_robin
        if fixed is None:
            fixed = field.has_fixed_pairings(self.players, self.gathered.rounds)
            if fixed is not None:
                looks = norm_looks_round_robin if fixed else norm_looks_swiss
                self.notes.append(looks())
        if kind is None and fixed and field.meets_again(self.players):
            kind = EventKind.DOUBLE_ROUND_ROBIN
        return kind, fixed

    def _host(self, federations: Sequence[str | None]) -> str | None:
        tournament = self.gathered.field
        host = self.facts.host or (tournament.host if tournament else None)
        exemption = self.facts.exemption
        if host is None and exemption and exemption.only_for_hosts and federations:
            [(commonest, count)] = Counter(federations).most_common(1)
            if commonest and 2 * count > len(federations):
                self.notes.append(norm_host_assumed(host=commonest))
                return commonest
        return host

    def _shows_ratings(self) -> bool:
        """Tell whether the input has ratings, so that a blank means an unrated player.

        A file without a single rating lacks the column. Typed games say who is unrated.
        """
        if self.players:
            return any(player.rating for player in self.players)
        is_card = Format.PLAYER_CARD in self.gathered.formats
        return not is_card or any(game.opponent for game in self.gathered.card.games)

    @property
    def _may_be_big_swiss(self) -> bool:
        return bool(self.players) and not self.fixed and self.kind not in _TWO_GAME_KINDS

    @cached_property
    def _rounds_paired(self) -> int:
        return max(last_round(player.games) for player in self.players)

    def _big_swiss(self) -> bool | None:
        if not self._may_be_big_swiss:
            return False
        so_far = is_big_swiss(self.players, self.host, self._rounds_paired)
        is_whole = self.gathered.formats[-1] in (Format.TRF, Format.CROSSTABLE)
        if so_far is False and self.facts.exemption is Exemption.BIG_SWISS and is_whole:
            raise norm_big_swiss_not_shown().at("exemption")
        certain = self.fixed is False and self._rounds_paired == self.gathered.rounds
        return so_far if certain or not so_far else None

    def _rounds_a_day(self) -> int:
        """Return the most rounds played in one day, or 0 if the dates do not tell.

        Outside a TRF a lone date is ignored: it is often the event's start, written for every game.
        """
        everyone = [each.games for each in self.players] or [self.gathered.card.games]
        dated = [Counter(game.date for game in games if game.date) for games in everyone]
        if Format.TRF in self.gathered.formats or len(set().union(*dated)) > 1:
            most = max((count for by_day in dated for count in by_day.values()), default=0)
        else:
            most = 0
        start, end = self.event.start, self.event.end
        if not any(dated) and start and end and start < end:
            return math.ceil(self.gathered.rounds / ((end - start).days + 1))
        return most

    def _unsettled(self) -> Iterator[str]:
        field = self.gathered.field
        is_other = self.facts.system_approved or self.fixed is False
        if field and not is_other and needs_approval(field, self.rules.date):
            yield "system_approval"
        if self.control and not self.minutes and not self.facts.approved:
            yield "time_control"
        # B.01 1.1.4. These files have one rating for each player.
        has_one_rating = field or Format.PLAYER_CARD in self.gathered.formats
        if has_one_rating and self.shows_ratings and is_long(self.event.start, self.event.end):
            self.notes += missing_notes([["monthly_ratings"]])  # They may also overturn a miss.
            yield "monthly_ratings"


def _check_one_event(gathered: GameInput) -> None:
    gathered.check_real_ratings()
    if len(gathered.card.events) > 1:
        raise norm_of_several_events(count=len(gathered.card.events)).at("event")
    if gathered.rounds > MOST_ROUNDS:
        raise norm_too_many_rounds(limit=MOST_ROUNDS).at("games")


def _is_forfeit_win(game: Game) -> bool:
    return game.kind is RoundKind.FORFEIT and game.score is Score.WIN


def _names_opponent(game: Game) -> bool:
    return game.opponent is not None or game.opponent_index is not None
