"""The fit as a ladder's system. It rates no game by itself, so other questions do not offer it."""

from collections.abc import Iterator

from elocuente.core.reasons import N_, Note
from elocuente.systems.fit import texts
from elocuente.systems.settings import Settings
from elocuente.systems.system import LadderSystem


class Fit(LadderSystem):
    name = "fit"
    title = N_("Best fit")
    ladder_label = N_("Best fit, with margins")
    uses = frozenset({"prior", "anchor", "white_advantage"})
    in_order = False

    def ladder_steps(self, settings: Settings) -> Iterator[Note]:
        yield texts.fit_method()
        yield texts.fit_prior(count=settings.prior) if settings.prior else texts.fit_no_prior()
        for name, rating in settings.anchor:
            yield texts.fit_anchor(name=name, rating=rating)
        yield texts.fit_margins_from_anchor() if settings.anchor else texts.fit_margins_from_mean()
