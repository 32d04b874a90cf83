"""A Swiss tournament with invented players, as a TRF."""

from elocuente.systems.logistic.ratings import expected_score


def swiss_trf(rng, players, rounds, start, end):
    """Each player is a name, a rating, an id and a year of birth. Every tenth shows no rating."""
    points, cells = [0.0] * len(players), [""] * len(players)
    for _ in range(rounds):
        order = sorted(range(len(players)), key=lambda player: (points[player], rng.random()))
        for white, black in zip(order[::2], order[1::2], strict=True):
            won = rng.random() < expected_score(players[white][1], players[black][1])
            halves = 1 if rng.random() < 0.25 else 2 * won
            for own, other, colour, score in (
                (white, black, "w", halves),
                (black, white, "b", 2 - halves),
            ):
                points[own] += score / 2
                cells[own] += f"  {other + 1:4} {colour} {'0=1'[score]}"
    lines = [
        f"001 {i + 1:4} m    {name:33} {rating if fide_id % 10 else 0:4} ESP "
        f"{fide_id:11} {born}/01/01 {points[i]:4} {i + 1:4}{cells[i]}"
        for i, (name, rating, fide_id, born) in enumerate(players)
    ]
    return "\n".join(["012 Open", f"042 {start:%Y/%m/%d}", f"052 {end:%Y/%m/%d}", *lines, ""])
