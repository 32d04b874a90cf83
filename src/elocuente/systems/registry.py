"""Every rating system, and which of them each kind of question offers."""

from elocuente.systems.fide.system import Fide
from elocuente.systems.fit.system import Fit
from elocuente.systems.glicko.systems import Glicko, Glicko2, Lichess
from elocuente.systems.logistic.system import Logistic
from elocuente.systems.system import LadderSystem, System

SYSTEMS: dict[str, System] = {
    each.name: each for each in (Logistic(), Fide(), Glicko2(), Glicko(), Lichess())
}

METHODS = {name: each for name, each in SYSTEMS.items() if "k" in each.uses}
ONLINE_SYSTEMS = {name: each for name, each in SYSTEMS.items() if "deviation" in each.uses}
LADDER_SYSTEMS: dict[str, LadderSystem] = {
    each.name: each for each in (*SYSTEMS.values(), Fit()) if each.ladder_label
}
