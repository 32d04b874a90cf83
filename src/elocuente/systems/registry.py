"""Every rating system, and which of them each kind of question offers."""

from elocuente.systems.fide.system import Fide
from elocuente.systems.fit.system import Fit
from elocuente.systems.glicko.systems import Glicko, Glicko2, Lichess
from elocuente.systems.logistic.system import Logistic
from elocuente.systems.system import FieldSystem, LadderSystem, System
from elocuente.systems.uschess.system import UsChess

SYSTEMS: dict[str, System] = {
    each.name: each for each in (Logistic(), Fide(), Glicko2(), Glicko(), Lichess(), UsChess())
}

METHODS = {name: each for name, each in SYSTEMS.items() if "deviation" not in each.uses}
FIELD_METHODS = {
    name: each for name, each in METHODS.items() if isinstance(each, Fide | FieldSystem)
}
ONLINE_SYSTEMS = {name: each for name, each in SYSTEMS.items() if "deviation" in each.uses}
LADDER_SYSTEMS: dict[str, LadderSystem] = {
    each.name: each for each in (*SYSTEMS.values(), Fit()) if each.ladder_label
}


def system_of(series: str | None) -> FieldSystem | None:
    """Return the federation's system that must rate this series of ratings, if there is one."""
    system = SYSTEMS.get((series or "").partition(" ")[0])
    return system if isinstance(system, FieldSystem) else None
