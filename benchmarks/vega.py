"""Real pages of Vega beside what they print: `vega.py FOLDER`, which has a folder an event."""

import re
import sys
import warnings
from collections import Counter
from pathlib import Path

from bs4 import BeautifulSoup

import elocuente
from elocuente.core.games import points_of
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.selection import Selection

warnings.simplefilter("ignore", elocuente.InputWarning)

PAGES = r"(crosstable(score)?|pairs\d+|schedule|(fide)?playercard)\.html"
STANDINGS = "crosstablescore.html"
tallies = {name: Counter() for name in ("pages", "points", "games", "changes", "standings")}


def field_of(page):
    try:
        field = gather(None, page, Selection(), Scope.EVERYONE).field
    except elocuente.InputError as error:
        tallies["pages"][error.code] += 1
        return None
    tallies["pages"]["read"] += 1
    return field


def games_of(field):
    """By the players' names, which is all that two pages share. Cards cut those to 20 letters."""
    games = ((player.name, game) for player in field.players for game in player.games)
    return {
        (name[:20].strip(), g.name[:20].strip(), g.score) for name, g in games if g.over_the_board
    }


def compare_changes(folder):
    """Vega prints no K, so any of FIDE's may fit. Some pages print the change without it."""
    rows = BeautifulSoup((folder / "felovar.html").read_bytes(), "html.parser").find_all("tr")
    header, *body = ([c.get_text(strip=True) for c in row.find_all(("th", "td"))] for row in rows)
    printed = {
        each.get("Player"): each for each in (dict(zip(header, r, strict=False)) for r in body)
    }
    result = elocuente.report(folder / "fideplayercard.html", k=10)
    # Vega rates a long event whole, and FIDE month by month.
    long = {each.code for each in result.notes} & {"report_long_event", "rated_by_month"}
    for player in result.players:
        shown = printed.get(player.name, {})
        if player.rating and re.fullmatch(r"-?[\d.]+", shown.get("var", "")):
            if long:
                tallies["changes"][min(long)] += 1
                continue
            gaps = (
                abs(float(player.change) * k / 10 - float(shown["var"])) for k in (1, 10, 20, 40)
            )
            is_equal = min(gaps) <= 0.501 and shown["Ng"] == str(player.game_count)
            tallies["changes"]["equal" if is_equal else "different"] += 1


def compare_standings(page):
    result = elocuente.report(page)
    codes = {each.code for each in result.notes}
    differs = "places_differ" in codes or result._view.differing
    agrees = "equal under an older edition" if "tiebreak_rules_fitted" in codes else "equal"
    tallies["standings"]["different" if differs else agrees] += 1


pages = [each for each in Path(sys.argv[1]).rglob("*.html") if re.fullmatch(PAGES, each.name)]
for folder in sorted({each.parent for each in pages}):
    fields = {each.name: field_of(each) for each in pages if each.parent == folder}
    fields = {name: field for name, field in fields.items() if field}
    if standings := fields.get(STANDINGS):
        compare_standings(folder / STANDINGS)
        for player in standings.players:
            is_equal = points_of(player.games) == 100 * player.printed_points
            tallies["points"]["equal" if is_equal else "different"] += 1
        for name in fields.keys() - {STANDINGS, "crosstable.html"}:  # That one shortens the names.
            is_within = games_of(fields[name]) <= games_of(standings)
            tallies["games"]["equal" if is_within else "different"] += 1
    if "fideplayercard.html" in fields and (folder / "felovar.html").exists():
        compare_changes(folder)
for name, tally in tallies.items():
    print(f"{name}: {tally.total()}, of which {dict(tally.most_common())}")
