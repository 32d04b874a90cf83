"""The notes and errors of this folder, in English. `es.po` has their Spanish."""

from elocuente.core.errors import error
from elocuente.core.reasons import Names, note


@note("""Each change is K × (score - expected), over the games played against rated opponents, with
    FIDE's table and the ratings at the start.""")
def report_change() -> None: ...
@note("""The new rating is the one from this event alone. FIDE adds up all of a player's events in
    the period, and then rounds.""")
def report_new_rating() -> None: ...
@note("""Over the games played: ARO is the opponents' average; TPR adds the table's value for the
    percentage; PTP is the lowest rating that expects the points; APRO and APPO are the averages of
    the opponents' TPR and PTP.""")
def report_tie_breaks() -> None: ...
@note("""With unrated players these tie-breaks are unofficial: games against them are left out. If
    the event's rules give them a rating, set it{@unrated_rating}.""")
def tie_breaks_unofficial() -> None: ...
@note("In the tie-breaks, and only there, unrated players count as {rating}.")
def tie_breaks_stand_in(rating: int) -> None: ...
@note("The file does not say in which round each game was played.")
def report_no_rounds() -> None: ...
@note("Some games have no result yet, so the figures are provisional.")
def report_unfinished() -> None: ...
@note("""The event lasts {days} days. FIDE rates one of over 30 month by month, so its figures may
    differ from these, which take it whole.""")
def report_long_event(days: int) -> None: ...
@note("""In rapid and blitz, a player who has only a standard rating is not unrated. Put that rating
    in the file, or use FIDE's list{@use_list}.""")
def report_standard_stands_in() -> None: ...
@note("The K that you gave is used for every player.")
def report_k_given() -> None: ...
@note(
    """K is assumed for {count} player, marked *, from the rating and any year of birth. It would be
    40 for a junior or a newcomer, and 10 after once reaching 2400. FIDE's list has the real
    one{@use_list}.""",
    """K is assumed for {count} players, marked *, from the rating and any year of birth. It would
    be 40 for a junior or a newcomer, and 10 after once reaching 2400. FIDE's list has the real
    ones{@use_list}.""",
)
def report_k_assumed(count: int) -> None: ...
@note(
    "A gap of over 400 counts as 400 for {count} player.",
    "A gap of over 400 counts as 400 for {count} players.",
)
def report_gap_capped(count: int, names: Names) -> None: ...
@note(
    """A gap of over 400 counts in full for {count} player: until February 2024 the 400-point rule
    served only the favourite, in one game.""",
    """A gap of over 400 counts in full for {count} players: until February 2024 the 400-point rule
    served only the favourite, in one game.""",
)
def report_gap_capped_once(count: int, names: Names) -> None: ...
@note("The 400-point rule does not apply from 2650 up: {names}.")
def report_gap_uncapped(count: int, names: Names) -> None: ...
@note("A game is not rated if the gap is 600 or more and one player is above 2600: {names}.")
def report_gap_of_600(count: int, names: Names) -> None: ...
@note("K is lowered so that K × games stays within 700: {names}.")
def report_k_lowered(count: int, names: Names) -> None: ...
@note("The new rating is below FIDE's floor, and would not be published: {names}.")
def report_drops_below_floor(count: int, names: Names) -> None: ...
@note("""With no points against rated opponents, a first event does not count toward a first rating:
    {names}.""")
def report_first_zero(count: int, names: Names) -> None: ...
@note("A first rating is 2200 at most: {names}.")
def report_first_capped(count: int, names: Names) -> None: ...
@note("The figure so far is under FIDE's floor for a first rating: {names}.")
def report_first_under_floor(count: int, names: Names) -> None: ...


@error("{path} is the file being read, and is never written over. Choose another name.")
def report_over_input(path: str) -> None: ...
@error("{path} does not say what kind of file to write. End its name in .csv, .xlsx or .html.")
def report_output_kind(path: str) -> None: ...
