"""The options that `elo norm` and `elo need` share."""

from elocuente.cli.framework import choice, option
from elocuente.core.notes import N_
from elocuente.questions.norm.facts import SEXES
from elocuente.systems.fide.norms.requirements import EventKind, Exemption

ROUNDS = option(
    "--rounds", metavar="N", text=N_("How many rounds the event has, if some are not yet paired.")
)
NORM_FACTS = (
    option("--federation", metavar="FED", text=N_("The player's federation, such as ESP.")),
    choice("--sex", among=SEXES, text=N_("The player's sex, for WGM and WIM.")),
    choice(
        "--event-kind",
        among=EventKind,
        text=N_("The kind of event. team-championship is a World or Continental one."),
    ),
    choice("--exemption", among=Exemption, text=N_("What lifts the rules on federations.")),
    option("--host", metavar="FED", text=N_("The federation that registered the event.")),
)
