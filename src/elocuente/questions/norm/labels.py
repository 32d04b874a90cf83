"""The values that a norm's options take, each with its label, marked for translation."""

from elocuente.core.notes import N_
from elocuente.systems.fide.norms.requirements import EventKind, Exemption

Labelled = tuple[tuple[str, str], ...]

# FIDE's abbreviations serve both languages.
TITLES: Labelled = (("GM", "GM"), ("IM", "IM"), ("WGM", "WGM"), ("WIM", "WIM"))
SEXES: Labelled = (("f", N_("Woman")), ("m", N_("Man")))
EVENT_KINDS: Labelled = (
    (EventKind.SWISS.value, N_("Swiss")),
    (EventKind.ROUND_ROBIN.value, N_("Round robin, or other fixed pairings")),
    (EventKind.DOUBLE_ROUND_ROBIN.value, N_("Double round robin")),
    (EventKind.KNOCKOUT.value, N_("Knockout")),
    (EventKind.TEAM_CHAMPIONSHIP.value, N_("World or Continental team or club championship")),
    (EventKind.WORLD_CUP.value, N_("World Cup")),
)
EXEMPTIONS: Labelled = (
    (Exemption.NATIONAL.value, N_("Final of a national championship")),
    (Exemption.NATIONAL_TEAMS.value, N_("National team championship")),
    (Exemption.ZONAL.value, N_("Zonal or sub-zonal")),
    (Exemption.BIG_SWISS.value, N_("Swiss with 20 foreign players, 10 of them masters")),
)
