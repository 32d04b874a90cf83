"""From games as they were read, and what the user said, to a player's attempt at a norm."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from elocuente.core.games import Game, Kind, Rate, Score, last_round
from elocuente.core.reasons import Note
from elocuente.core.text import folded
from elocuente.core.tournaments import Player
from elocuente.inputs.gather import MOST_ROUNDS
from elocuente.inputs.gathered import Gathered
from elocuente.questions.norm import texts
from elocuente.questions.norm.facts import NormFacts, with_federation_codes
from elocuente.systems.fide.norms import field
from elocuente.systems.fide.norms.attempt import UNKNOWN_TITLE, Attempt, Encounter
from elocuente.systems.fide.norms.federations import NO_FEDERATION
from elocuente.systems.fide.norms.requirements import EDITION, UNRATED, EventKind, Exemption, cite

_TWO_GAME_KINDS = (EventKind.DOUBLE_ROUND_ROBIN, EventKind.KNOCKOUT, EventKind.WORLD_CUP)
_LONGEST_EVENT_IN_DAYS = 30  # 1.1.4


class NormSetting:
    """What holds for everyone in the event, worked out once."""

    def __init__(self, gathered: Gathered, facts: NormFacts, *, picked: bool) -> None:
        """`picked` is whether the user named the event, which may join several of a file's."""
        _check_one_event(gathered, picked=picked)
        self.notes: list[Note] = []
        gathered = with_federation_codes(gathered, self.notes)
        self.gathered, self.facts, self.rules = gathered, facts, gathered.latest
        self.players = gathered.field.players if gathered.field else ()
        everyone: Sequence[Player | Game] = self.players or gathered.card.games
        self.shows_titles = any(each.title for each in everyone)
        self.kind, self.fixed = self._system()
        self.stated = Exemption(self.facts.exemption) if self.facts.exemption else None
        self.host = self._host([each.federation for each in everyone])
        self.big_swiss = self._big_swiss()
        self.prospects = field.Prospects(self.players, meet_again=self.kind in _TWO_GAME_KINDS)
        self._date_notes()

    def own_attempt(self) -> Attempt:
        """That of the player who was asked about."""
        card, index = self.gathered.card, self.gathered.place
        if index is None:
            player = Player("", None if card.unrated else UNRATED, (), federation=card.federation)
        else:
            player = self.players[index]
        federation, sex = self.facts.federation, self.facts.sex
        if federation and player.federation not in (None, federation):
            self.notes.append(texts.norm_federation_replaced(shown=player.federation))
        player = replace(player, federation=federation or player.federation, sex=sex or player.sex)
        return self.attempt(player, card.games, index)

    def attempt(self, player: Player, games: Sequence[Game], index: int | None) -> Attempt:
        rounds = self.gathered.rounds
        listed = field.numbered(games)
        encounters = [
            (game, self._encounter(number, game, person, index))
            for (number, game), person in zip(listed, self._people(listed), strict=True)
            if game.federation != NO_FEDERATION
        ]
        forfeits = [
            each._replace(score=Score.LOSS)
            for game, each in encounters
            if each.round == rounds and _is_forfeit_win(game) and _names_opponent(game)
        ]
        unpaired = sum(not game.paired for game in games)
        exemption, exempt = self._exemption(player.federation)
        return Attempt(
            games=tuple(e for g, e in encounters if g.over_the_board or g.kind is Kind.OPEN),
            rounds=rounds,
            federation=player.federation,
            woman=_is_woman(player),
            rated=player.rating is not None,
            standard=self.rules.rate is Rate.STANDARD,
            kind=self.kind,
            fixed_pairings=self.fixed,
            exemption=exemption,
            exempt=exempt,
            excused=self._excused(games),
            last_forfeit=next(iter(forfeits), None),
            best_opponents=(
                field.anyone(unpaired) if index is None else self.prospects.of(index, unpaired)
            ),
        )

    def _encounter(self, number: int, game: Game, person: Hashable, index: int | None) -> Encounter:
        pointless: bool | None = False
        if game.opponent is None and game.paired:
            if index is None or game.opponent_index is None:
                pointless = False if self.fixed is False else None
            elif self.fixed:
                pointless = field.is_pointless(self.players[game.opponent_index], index)
        title = game.title if self.shows_titles else UNKNOWN_TITLE
        rating = game.opponent or UNRATED
        return Encounter(
            number, person, game.score, rating, title, game.federation, game.paired, pointless
        )

    def _people(self, games: Sequence[tuple[int, Game]]) -> Iterator[Hashable]:
        """Rows with no names are different people, unless the event has two games against each."""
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
        """1.4.1c. A plain bye, or a round that the file skips, might be either kind."""
        if any(game.kind is Kind.PAIRING_BYE or _is_forfeit_win(game) for game in games):
            return True
        scores = {game.score for game in games if game.kind in (Kind.BYE, Kind.FORFEIT)}
        vague = None in scores or (Score.WIN in scores and not self.players)
        skipped = len(games) < self.gathered.rounds and not self.fixed
        return None if vague or skipped else False

    def _exemption(self, federation: str | None) -> tuple[Exemption | None, bool | None]:
        stated = self.stated
        serves: bool | None = stated is not None
        if stated is not None and stated.only_for_hosts:
            serves = None if None in (federation, self.host) else federation == self.host
        if self.big_swiss is False or serves or (serves is None and not self.big_swiss):
            return stated, serves
        return Exemption.BIG_SWISS, self.big_swiss

    def _system(self) -> tuple[EventKind | None, bool | None]:
        kind = EventKind(self.facts.event_kind) if self.facts.event_kind else None
        tournament = self.gathered.field
        if kind is None and tournament is not None and tournament.knockout:
            kind = EventKind.KNOCKOUT
        if tournament is None or (kind and kind.fixes_pairings is not None):
            return kind, kind.fixes_pairings if kind else None
        fixed = tournament.round_robin
        if fixed is None:
            fixed = field.has_fixed_pairings(self.players, self.gathered.rounds)
            if fixed is not None:
                looks = texts.norm_looks_round_robin if fixed else texts.norm_looks_swiss
                self.notes.append(looks())
        if kind is None and fixed and field.meets_again(self.players):
            kind = EventKind.DOUBLE_ROUND_ROBIN
        return kind, fixed

    def _host(self, federations: Sequence[str | None]) -> str | None:
        tournament = self.gathered.field
        host = self.facts.host or (tournament.host if tournament else None)
        if host is None and self.stated and self.stated.only_for_hosts and federations:
            [(commonest, count)] = Counter(federations).most_common(1)
            if commonest and 2 * count > len(federations):
                self.notes.append(texts.norm_host_assumed(host=commonest))
                return commonest
        return host

    def _big_swiss(self) -> bool | None:
        if not self.players or self.fixed or self.kind in _TWO_GAME_KINDS:
            return False
        paired = max(last_round(player.games) for player in self.players)
        so_far = field.is_big_swiss(self.players, self.host, paired)
        if so_far is False and self.stated is Exemption.BIG_SWISS:
            self.notes.append(texts.norm_big_swiss_not_shown().citing(cite(self.stated.article)))
        certain = self.fixed is False and paired == self.gathered.rounds
        return so_far if certain or not so_far else None

    def _date_notes(self) -> None:
        if self.rules.date < EDITION:
            self.notes.append(texts.norm_before_2024(date=self.rules.date).citing(cite("1.5.4")))
        event = self.gathered.field
        if event and event.days > _LONGEST_EVENT_IN_DAYS:
            self.notes.append(texts.norm_long_event(days=event.days).citing(cite("1.1.4")))


def _check_one_event(gathered: Gathered, *, picked: bool) -> None:
    if gathered.field and gathered.field.merged and not picked:
        raise texts.norm_of_merged_events(names=gathered.field.merged).at("event")
    if len(gathered.card.events) > 1:
        raise texts.norm_of_several_events(count=len(gathered.card.events)).at("event")
    if gathered.rounds > MOST_ROUNDS:
        raise texts.norm_too_many_rounds(limit=MOST_ROUNDS).at("games")


def _is_forfeit_win(game: Game) -> bool:
    return game.kind is Kind.FORFEIT and game.score is Score.WIN


def _names_opponent(game: Game) -> bool:
    return game.opponent is not None or game.opponent_index is not None


def _is_woman(player: Player) -> bool | None:
    if player.sex is not None:
        return player.sex == "f"
    return True if player.title and player.title.startswith("W") else None
