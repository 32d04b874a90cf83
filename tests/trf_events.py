"""A tournament's TRF from a few words, with invented players."""

import random
from typing import NamedTuple

POINTS = {**dict.fromkeys("1+WUF", 1), **dict.fromkeys("=DH", 0.5)}


class Entrant(NamedTuple):
    name: str
    rating: object = None
    fide_id: object = None
    born: object = None
    rounds: str = ""  # such as "2w1 3b= 0-H"
    sex: str = ""
    title: str = ""
    federation: str = "ESP"
    points: object = None  # by default, those of the rounds
    place: object = None  # by default, the starting number


def trf(players, *records, start="2026/03/07", end="2026/03/08"):
    """Each player is an Entrant, or its first fields. `records` are more lines for the header."""
    lines = ["012 Spring Open", f"042 {start}", f"052 {end}", *records]
    lines += (player_line(number, Entrant(*each)) for number, each in enumerate(players, start=1))
    return "\n".join([*lines, ""]).encode()


def player_line(number, player):
    cells = [(int(each[:-2]), each[-2], each[-1]) for each in player.rounds.split()]
    points = sum(POINTS.get(c[2], 0) for c in cells) if player.points is None else player.points
    return (
        f"001 {number:4} {player.sex:1}{player.title:>3} {player.name:33} {player.rating or '':4} "
        f"{player.federation:3} {player.fide_id or '':11} {player.born or '':<10} {points:4.1f} "
        f"{number if player.place is None else player.place:4}"
    ) + "".join(f"  {rival or '0000':4} {colour} {result}" for rival, colour, result in cells)


def field(*rounds):
    """Players called P1, P2… from their rounds, with no places."""
    return [
        Entrant(f"P{n}", 2400 - 50 * n, rounds=own, place="") for n, own in enumerate(rounds, 1)
    ]


def random_field(seed, *, unplayed):
    """Paired by lot, so two players may meet again."""
    rng = random.Random(seed)
    rounds = [[] for _ in range(rng.randint(5, 13) if unplayed else 2 * rng.randint(3, 6))]
    results = ["10", "01", "=="] * 3 + ["+-", "-+", "--"] * unplayed
    for _ in range(rng.randint(3, 6)):
        order = rng.sample(range(len(rounds)), len(rounds))
        while len(order) % 2 or (unplayed and len(order) > 2 and rng.random() < 0.4):
            rounds[order.pop()].append("0-" + rng.choice("UHZZF"))
        for white, black in zip(order[::2], order[1::2], strict=True):
            result = rng.choice(results)
            rounds[white].append(f"{black + 1}w{result[0]}")
            rounds[black].append(f"{white + 1}b{result[1]}")
    return field(*map(" ".join, rounds))


SPRING_OPEN = (
    ("Okafor, Daniel", 2370, 102, 1980, "6w1 5b1 4w1 3b1 2w="),
    ("Muñoz Vidal, Inés", 2105, 101, 1980, "5w1 4b= 3w1 6b1 1b="),
    ("O'Brien, Sean", 1946, None, 1980, "4w1 6w= 2b0 1w0 5b+"),
    ("Ruiz, Pablo", 1850, 103, 2012, "3b0 2w= 1b0 5w1 6w1"),
    ("Lindqvist, Maja", 1710, None, None, "2b0 1w0 6b0 4b0 3w-"),
    ("Ruiz Soler, Marta", None, 105, 2015, "1b0 3b= 5w1 2w0 4b0"),
)
