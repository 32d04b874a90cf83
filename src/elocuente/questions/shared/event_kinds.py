"""The kind of event, which both the tie-breaks and the norms depend on."""

from elocuente.core import fields
from elocuente.core.reasons import N_
from elocuente.formats.typed.values import parse_hyphenated
from elocuente.questions.question import Option
from elocuente.systems.fide.norms.requirements import EventKind

EVENT_KIND = Option(
    "event_kind",
    help=N_("The kind of event. team-championship is a World or Continental one."),
    label=N_("Kind of event"),
    choices={
        EventKind.SWISS: N_("Swiss"),
        EventKind.ROUND_ROBIN: N_("Round robin, or other fixed pairings"),
        EventKind.DOUBLE_ROUND_ROBIN: N_("Double round robin"),
        EventKind.KNOCKOUT: N_("Knockout"),
        EventKind.TEAM_CHAMPIONSHIP: N_("World or Continental team or club championship"),
        EventKind.WORLD_CUP: N_("World Cup"),
    },
)


def parse_event_kind(text: str | None) -> EventKind | None:
    kind = parse_hyphenated(text, fields.EVENT_KIND, EventKind)
    return EventKind(kind) if kind else None
