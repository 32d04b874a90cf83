"""The facts of a norm that a file cannot show: their options, and how people write them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import Game
from elocuente.core.reasons import N_, Field, Note
from elocuente.core.text import name_list, quoted
from elocuente.formats.typed.values import parse_choice, parse_sex
from elocuente.inputs.gathered import Gathered
from elocuente.questions.norm import texts
from elocuente.questions.question import Option
from elocuente.systems.fide.norms.requirements import TITLES, EventKind, Exemption

# FIDE's abbreviations serve both languages.
NORM_TITLES = {name: name for name in TITLES}
ROUNDS = Option(
    "rounds",
    "N",
    N_("How many rounds the event has, if some are not yet paired."),
    N_("Rounds in all"),
)
_EVENT_KINDS: dict[str, str] = {
    EventKind.SWISS: N_("Swiss"),
    EventKind.ROUND_ROBIN: N_("Round robin, or other fixed pairings"),
    EventKind.DOUBLE_ROUND_ROBIN: N_("Double round robin"),
    EventKind.KNOCKOUT: N_("Knockout"),
    EventKind.TEAM_CHAMPIONSHIP: N_("World or Continental team or club championship"),
    EventKind.WORLD_CUP: N_("World Cup"),
}
_EXEMPTIONS: dict[str, str] = {
    Exemption.NATIONAL: N_("Final of a national championship"),
    Exemption.NATIONAL_TEAMS: N_("National team championship"),
    Exemption.ZONAL: N_("Zonal or sub-zonal"),
    Exemption.BIG_SWISS: N_("Swiss with 20 foreign players, 10 of them masters"),
}
NORM_FACTS = (
    Option("federation", "FED", N_("The player's federation, such as ESP."), N_("Your federation")),
    Option(
        "sex",
        help=N_("The player's sex, for WGM and WIM."),
        label=N_("Sex"),
        choices={"f": N_("Woman"), "m": N_("Man")},
    ),
    Option(
        "event_kind",
        help=N_("The kind of event. team-championship is a World or Continental one."),
        label=N_("Kind of event"),
        choices=_EVENT_KINDS,
    ),
    Option(
        "exemption",
        help=N_("What lifts the rules on federations."),
        label=N_("Exemption from the federation rules"),
        choices=_EXEMPTIONS,
    ),
    Option("host", "FED", N_("The federation that registered the event."), N_("Host federation")),
)


class NormFacts(NamedTuple):
    """What a file cannot show, as the user typed it."""

    federation: str | None = None
    sex: str | None = None
    event_kind: str | None = None
    exemption: str | None = None
    host: str | None = None

    def parsed(self) -> "NormFacts":
        return NormFacts(
            _federation(self.federation, "federation"),
            parse_sex(self.sex),
            _choice(self.event_kind, fields.EVENT_KIND, EventKind),
            _choice(self.exemption, fields.EXEMPTION, Exemption),
            _federation(self.host, "host"),
        )


def with_federation_codes(gathered: Gathered, notes: list[Note]) -> Gathered:
    """`ESP.` is ESP, and `Spain` is not known: neither may pass for one more federation."""
    card, tournament = gathered.card, gathered.field
    players, games = tournament.players if tournament else (), card.games
    written = [*(each.federation for each in players), *(each.federation for each in games)]
    written.append(card.federation)
    codes = {each: each and _code(each) for each in dict.fromkeys(written)}
    if all(text == code for text, code in codes.items()):
        return gathered
    if unread := [text for text, code in codes.items() if text and not code]:
        notes.append(texts.norm_federations_unread(names=name_list(unread)))

    def mended(games: Iterable[Game]) -> tuple[Game, ...]:
        return tuple(replace(game, federation=codes.get(game.federation)) for game in games)

    events = tuple(replace(event, games=mended(event.games)) for event in card.events)
    card = replace(card, events=events, federation=codes[card.federation])
    if tournament:
        everyone = (
            replace(player, federation=codes[player.federation], games=mended(player.games))
            for player in players
        )
        tournament = replace(tournament, players=tuple(everyone))
    return replace(gathered, card=card, field=tournament)


def _choice(value: str | None, field: Field, choices: Iterable[str]) -> str | None:
    if value is None or not value.strip():
        return None
    return parse_choice(re.sub(r"[ _]+", "-", value.strip()), field, choices)


def _federation(value: str | None, name: str) -> str | None:
    if value is None or not value.strip():
        return None
    if (code := _code(value)) is None:
        raise texts.not_a_federation(value=quoted(value)).at(name)
    return code


def _code(federation: str) -> str | None:
    letters = re.sub(r"\W", "", unicodedata.normalize("NFKC", federation)).upper()
    return letters if re.fullmatch("[A-Z]{3}", letters) else None
