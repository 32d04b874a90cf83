"""The fit as a ladder's system. It rates no game by itself, so other questions do not offer it."""

from collections.abc import Iterator

from elocuente.core.reasons import N_, Names, Note, error, note, warning
from elocuente.systems.settings import Settings
from elocuente.systems.system import LadderSystem


@note("""The ratings are those that best explain all the games at once, under the textbook formula.
    The order of the games does not matter.""")
def fit_method() -> None: ...
@note(
    "Each player also has {count} virtual draw against their starting rating, which keeps perfect "
    "scores finite.",
    "Each player also has {count} virtual draws against their starting rating, which keep perfect "
    "scores finite.",
)
def fit_prior(count: float) -> None: ...
@note("There are no virtual draws, so each player's expected points equal their points.")
def fit_no_prior() -> None: ...
@note("{name} is held at {rating}, which sets the scale.")
def fit_anchor(name: str, rating: float) -> None: ...
@note("A margin holds the player's true distance from the mean about 95 times in 100.")
def fit_margins_from_mean() -> None: ...
@note("A margin holds the player's true distance from the anchors about 95 times in 100.")
def fit_margins_from_anchor() -> None: ...
@note("""Everyone has {limit} games or more, so the margins come from the spread of the results,
    which draws make smaller.""")
def fit_margins_observed(limit: int) -> None: ...
@warning("""With over {limit} players, each margin takes the opponents' ratings as known. It is too
    narrow where players have few games, or few opponents.""")
def fit_margins_rough(limit: int) -> None: ...
@note("""The results do not say who had White, so the advantage is that of the side written
    first.""")
def fit_advantage_first_side() -> None: ...
@note("White's advantage is fitted from the games too: {points:+.1f} ± {margin:.0f}.")
def fit_advantage(points: float, margin: float) -> None: ...
@note("The earlier games give no finite ratings on the same scale, so no changes are shown.")
def fit_no_earlier() -> None: ...


@error("""With no virtual draws, ratings have no limit, since these won or lost every game against
    the rest: {names}. Allow one{@prior:1}.""")
def fit_unbounded(names: Names) -> None: ...
@error("""The ratings do not settle. Check that the starting ratings and anchors are on one scale,
    or allow more virtual draws{@prior}.""")
def fit_unsettled() -> None: ...
@error("""The side written first never loses, as in a sheet of winners and losers, so White's
    advantage cannot be used. Leave it out.""")
def fit_advantage_unknown() -> None: ...
@error("""These games cannot settle White's advantage: one colour always wins, or the players do not
    change colours. Give it in points, or leave it out.""")
def fit_advantage_unsettled() -> None: ...


class Fit(LadderSystem):
    name = "fit"
    title = N_("Best fit")
    ladder_label = N_("Best fit, with margins")
    uses = frozenset({"prior", "anchor", "white_advantage"})
    in_order = False

    def ladder_steps(self, settings: Settings) -> Iterator[Note]:
        yield fit_method()
        yield fit_prior(count=settings.prior) if settings.prior else fit_no_prior()
        for name, rating in settings.anchor:
            yield fit_anchor(name=name, rating=rating)
        yield fit_margins_from_anchor() if settings.anchor else fit_margins_from_mean()
