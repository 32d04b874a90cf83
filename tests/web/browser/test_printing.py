"""A norm fits on one sheet, though it has eleven rounds, long names and several warnings."""

import re
from urllib.parse import quote

import pytest

from tests.web.forms import player, row, saved

NAMES = [
    f"{surname}, {name}"
    for surname in ("Torreblanca Puig", "Fernández Etxeberria", "Venkataraman", "Schwarzenberger")
    for name in ("María José", "Maximilian", "Álvaro")
]
# No federation is given, and the player's sex is not known. Each draws a warning.
GAMES = [
    {"name": name, "opponent": opponent, "title": title, "result": result}
    for name, opponent, title, result in zip(
        NAMES[1:],
        [2050, 0, *[2450] * 9],
        ["FM", "", *["GM", "IM", "FM"] * 3],
        "1 1 0.5 1 0 1 0.5 + 1 0.5 open".split(),
        strict=True,
    )
]
LINK = "#v=1&rounds=11" + "".join(
    f"&game={each['opponent']}:{quote(each['result'])}"
    f"&game_name={quote(each['name'])}&game_title={each['title']}"
    for each in GAMES
)


def event():
    """Twelve players meet in a Swiss. The first is rated 2300 and wins, and the rest draw."""
    lines = ["012 Open Internacional Villa del Alfil", "032 ESP", "092 Individual: Swiss-System"]
    for at, name in enumerate(NAMES):
        title, rating = ("GM", 2450) if at > 2 else ("", (2300, 2050, "")[at])
        federation, points = ("ESP", "FRA", "GER")[at % 3], 5 if at else 11
        line = f"001 {at + 1:4}  {title:>3} {name:33} {rating:4} {federation} {99000100 + at:11}"
        line += f" {'':10} {points:4.1f} {at + 1:4}"
        for turn in range(11):
            other = turn if at == 11 else 11 if at == turn else (2 * turn - at) % 11
            colour = "wb"[(at < other) == bool((at + other) % 2)]
            line += f"  {other + 1:4} {colour} {'1' if at == 0 else '0' if other == 0 else '='}"
        lines.append(line)
    return "\n".join(lines).encode()


def sheets(page):
    """On A4 and on Letter, with margins as wide as any browser's own."""
    page.emulate_media(media="null")
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "0.5in")
    printouts = (page.pdf(format=paper, margin=margins) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type /Page\b", each)) for each in printouts]


@pytest.mark.parametrize(
    "address",
    [
        f"en/norm/{LINK}",
        f"es/norma/{LINK}",
        f"es/norma/{LINK.replace(':open', ':1')}",
        f"es/que-necesito/{LINK}&goal=checklist",
    ],
    ids=["open", "open in Spanish", "finished", "as a goal"],
)
def test_a_links_norm(visitor, address):
    assert sheets(visitor.arrive(address).sees("1.4.8", within="#details").page) == [1, 1]


def test_a_norm_of_the_season(visitor):
    games = [row(**each) for each in GAMES]
    tournament = row(name="Open del Alfil", date="2026-04-04", rounds=11, rating=2300)
    visitor.having(saved(player(tournament | {"games": games}, name=NAMES[0])))
    assert sheets(visitor.arrive("es/norma/").sees("1.4.8", within="#details").page) == [1, 1]


def test_a_norm_in_a_tournaments_file_and_its_download(visitor):
    visitor.arrive("es/informe/#view=norms").choose("open.trf", event()).press(NAMES[0])
    on_screen = sheets(visitor.sees("1.4.8", within="#details").page)
    download = visitor.another_tab().page
    download.set_content(visitor.download("Descargar HTML")[1].decode())
    assert (on_screen, sheets(download)) == ([1, 1], [1, 1])
