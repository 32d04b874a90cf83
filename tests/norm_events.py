"""Whole events for the tests of norms."""

MIRROR = {"1": "0", "0": "1", "=": "=", "+": "-", "-": "+", " ": " "}
FOREIGN = ["FRA", "GER", "ITA"]


def trf(players, rounds, *headers):
    """A player is (title, rating, federation). A round gives each pair the first's result."""
    lines = ["012 Torneo de prueba", "042 2026/03/01", *headers]
    for place, (title, rating, federation) in enumerate(players):
        cells = ""
        for pairs in rounds:
            cell = "0000 - Z"
            for (white, black), result in pairs.items():
                if place == white:
                    cell = f"{black + 1:4} w {result}"
                elif place == black:
                    cell = f"{white + 1:4} b {MIRROR[result]}"
            cells += f"  {cell}"
        name = f"Jugador {place}"
        lines.append(
            f"001 {place + 1:4} m{title:>3} {name:33} {rating:4} {federation} {'':32}{cells}"
        )
    return "\n".join(lines).encode()


def circle(count, result):
    """The rounds of an all-play-all, with the lower place first in each pair."""
    rounds = []
    for n in range(count - 1):
        seats = [0, *(1 + (n + i) % (count - 1) for i in range(count - 1))]
        pairs = (tuple(sorted((seats[i], seats[-1 - i]))) for i in range(count // 2))
        rounds.append({pair: result(*pair) for pair in pairs})
    return rounds


def first_wins(white, black):
    return "1" if white == 0 else "="


def big_swiss(foreigners=20, masters=10, federations=FOREIGN):
    """Player 0 beats nine compatriots, while the foreigners draw among themselves."""
    players = [("", 2300, "ESP"), *[("GM", 2500, "ESP")] * 9]
    for n in range(20):
        federation = federations[n % len(federations)] if n < foreigners else "ESP"
        players.append(("IM" if n < masters else "FM", 2100, federation))
    others = circle(20, lambda *_: "=")
    rounds = [
        {**home, **{(white + 10, black + 10): "=" for white, black in away}}
        for home, away in zip(circle(10, first_wins), others, strict=False)
    ]
    return players, rounds
