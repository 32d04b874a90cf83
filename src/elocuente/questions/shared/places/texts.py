from decimal import Decimal

from elocuente.core.reasons import Names, Note, Phrase, note, warning


@note("Places go by {codes}, in that order.")
def places_go_by(codes: Names) -> None: ...
@note("{code}: {meaning}.")
def tie_break_means(code: str, meaning: Phrase) -> None: ...
@note("{code}: {meaning}, {modifiers}.")
def tie_break_modified(
    code: str, meaning: Phrase, modifiers: tuple[Note | Phrase, ...]
) -> None: ...
@note("without the least significant value", "without the {count} least significant values")
def cut_lowest(count: int) -> None: ...
@note("without the lowest value or the highest", "without {count} values at each end")
def cut_both_ends(count: int) -> None: ...
@note("without the first round", "without the first {count} rounds")
def cut_first(count: int) -> None: ...
@note("with that limit moved by {points:+}")
def koya_limit(points: Decimal) -> None: ...
@note("""Unplayed rounds follow the formula before September 2023: each is a draw in an opponent's
    score, and for the player a game against a virtual opponent, level until then, who draws the
    rest.""")
def unplayed_before_2023() -> None: ...
@note("""Unplayed rounds follow the rules of 2023: each is a game against a dummy with the player's
    own points, and those that the player chose to miss are cut first. In an opponent's score, the
    rounds after a withdrawal are draws.""")
def unplayed_from_2023() -> None: ...
@note("""Unplayed rounds follow the rules of March 2026: each is a game against a dummy with the
    player's own points, but no more than the opponent's in a forfeit, or than drawing every round
    in a bye. Those that the player chose to miss are cut first. In an opponent's score, the rounds
    after a withdrawal are draws.""")
def unplayed_from_2026() -> None: ...
@note("It is a round robin, where a forfeit counts as a game and a free round adds nothing.")
def unplayed_in_round_robin() -> None: ...


@note("""The places are the file's own. To have them checked, give the event's
    tie-breaks{@tiebreaks}.""")
def places_from_file() -> None: ...
@note("""The places go by points alone, and are not official: for that, give the event's
    tie-breaks{@tiebreaks}.""")
def places_by_points() -> None: ...
@warning(
    """The file has no game of round {rounds}, so these may not be the event's standings. Use its
    TRF or its crosstable.""",
    """The file has no game of rounds {rounds}, so these may not be the event's standings. Use its
    TRF or its crosstable.""",
)
def places_rounds_absent(count: int, rounds: tuple[int, ...]) -> None: ...
@note("The file places {name} above {other}, who has more points, so its places are not used.")
def places_against_points(name: str, other: str) -> None: ...
@note("This is a team event. The places are the players', and the teams' are not worked out.")
def places_of_team_event() -> None: ...
@note("""The places follow the file's scoring: {win} for a win, {draw} for a draw and {loss} for a
    loss.""")
def places_scoring(win: Decimal, draw: Decimal, loss: Decimal) -> None: ...
@note("The points are the file's totals, with those that the arbiter gave or took (record 299).")
def places_adjusted() -> None: ...
@note("""{count} players are level on everything, and share places. The event's rules may draw lots
    instead.""")
def places_shared(count: int) -> None: ...
@warning(
    """The file has nothing for some rounds of {count} player, which count as absences. If any gave
    points, as a bye does, use the TRF or the crosstable.""",
    """The file has nothing for some rounds of {count} players, which count as absences. If any gave
    points, as a bye does, use the TRF or the crosstable.""",
)
def places_rounds_lacking(count: int) -> None: ...
@warning("""The results of those who played under half of their games are counted: {names}. The
    event's rules may annul them.""")
def places_early_leavers(names: Names) -> None: ...
@note("From March 2026 a round robin may not use {codes}. The list is followed all the same.")
def tie_breaks_barred(codes: Names) -> None: ...
@warning("""The ranking stops at the file's tie-break "{name}", which does not say enough to be
    worked out. Give the whole list{@tiebreaks}.""")
def tie_break_not_known(name: str) -> None: ...
@warning("The ranking stops at {code}, because the file does not show {fact}.")
def tie_break_lacks(code: str, fact: Phrase) -> None: ...
@warning(
    """The file gives another place to {count} player: {names}. If the event had other tie-breaks or
    a play-off, the file's is the one that counts{@tiebreaks}.""",
    """The file gives other places to {count} players: {names}. If the event had other tie-breaks or
    a play-off, the file's are the ones that count{@tiebreaks}.""",
)
def places_differ(count: int, names: Names) -> None: ...
@note("""The file's own figures follow another edition's formula for unplayed rounds than its
    date's, so that one is used.""")
def tiebreak_rules_fitted() -> None: ...


@warning("""With unrated players, the ranking skips {codes}. If the event's rules give them a
    rating, set it{@unrated_rating}.""")
def tie_breaks_dropped(codes: Names) -> None: ...
