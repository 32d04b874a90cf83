"""The facts of a norm that a file cannot show: their options, and how people write them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import Game, TimeControl
from elocuente.core.reasons import N_, Field, Note
from elocuente.core.text import folded, name_list, quoted
from elocuente.formats.typed import texts as typed_texts
from elocuente.formats.typed.time_controls import time_control
from elocuente.formats.typed.titles import known_title
from elocuente.formats.typed.values import (
    federation_code,
    parse_choice,
    parse_federation,
    parse_hyphenated,
    parse_sex,
)
from elocuente.inputs.gathered import GameInput
from elocuente.questions.question import Option
from elocuente.questions.shared.event_kinds import EVENT_KIND, parse_event_kind
from elocuente.questions.shared.norms.notes import norm_federations_unread
from elocuente.systems.fide.norms.requirements import TITLES, EventKind, Exemption, Title

# FIDE's abbreviations serve both languages.
NORM_TITLES = {name: name for name in TITLES}
ROUNDS = Option(
    "rounds",
    "N",
    N_("How many rounds the event has, if some are not yet paired."),
    N_("Rounds in all"),
)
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
    EVENT_KIND,
    Option(
        "exemption",
        help=N_("What lifts the rules on federations."),
        label=N_("Exemption from the federation rules"),
        choices=_EXEMPTIONS,
    ),
    Option("host", "FED", N_("The federation that registered the event."), N_("Host federation")),
    Option(
        "time_control",
        N_("CONTROL"),
        N_("The time control, such as 90+30, or approved if FIDE allowed a shorter one."),
        N_("Time control"),
    ),
)


class NormFacts(NamedTuple):
    """What the user says of the player and the event, which a file may not show."""

    federation: str | None
    sex: str | None
    event_kind: EventKind | None
    exemption: Exemption | None
    host: str | None
    control: TimeControl | None
    approved: bool  # FIDE allowed the time control
    system_approved: bool


def norm_facts(
    federation: str | None = None,
    sex: str | None = None,
    event_kind: str | None = None,
    exemption: str | None = None,
    host: str | None = None,
    control: str | None = None,
    system_approved: bool = False,
    stored: Mapping[str, str | None] = {},
) -> NormFacts:
    """Parse the user's facts. A fact that is not given is taken from a record's `stored` facts."""
    federation, sex = federation or stored.get("federation"), sex or stored.get("sex")
    event_kind, host = event_kind or stored.get("event_kind"), host or stored.get("host")
    exemption, control = exemption or stored.get("exemption"), control or stored.get("time_control")
    approved = folded(control) in ("approved", "aprobado")
    stated = parse_hyphenated(exemption, fields.EXEMPTION, Exemption)
    return NormFacts(
        parse_federation(federation, "federation"),
        parse_sex(sex),
        parse_event_kind(event_kind),
        Exemption(stated) if stated else None,
        parse_federation(host, "host"),
        None if approved else _control(control),
        approved,
        system_approved,
    )


def with_federation_codes(gathered: GameInput, notes: list[Note]) -> GameInput:
    """Reduce each federation to its code, so that no spelling passes for one more federation.

    `ESP.` becomes ESP, and `Spain` becomes unknown.
    """
    card, tournament = gathered.card, gathered.field
    players, games = tournament.players if tournament else (), card.games
    written = [*(each.federation for each in players), *(each.federation for each in games)]
    written.append(card.federation)
    codes = {each: each and federation_code(each) for each in dict.fromkeys(written)}
    if all(text == code for text, code in codes.items()):
        return gathered
    if unread := [text for text, code in codes.items() if text and not code]:
        notes.append(norm_federations_unread(names=name_list(unread)))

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


def _control(text: str | None) -> TimeControl | None:
    control = time_control(text or "")
    if control is not None and control.seconds is None:
        raise typed_texts.not_a_time_control(value=quoted(text)).at("time_control")
    return control


def parse_norm_title(text: str, field: Field) -> Title:
    spelt = known_title(text)
    return TITLES[parse_choice(spelt if spelt in TITLES else text, field, TITLES)]
