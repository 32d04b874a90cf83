"""The options that `norm` and `need` share."""

from elocuente.core.reasons import N_
from elocuente.questions.question import Option
from elocuente.systems.fide.norms.requirements import TITLES, EventKind, Exemption

# FIDE's abbreviations serve both languages.
NORM_TITLES = {name: name for name in TITLES}
ROUNDS = Option("rounds", "N", N_("How many rounds the event has, if some are not yet paired."))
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
