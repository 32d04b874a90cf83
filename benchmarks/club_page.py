"""The Club place in Chromium: recording a result with 10,000 saved, beside doing so with ten.

It times from the tap on the winner to the frame that shows the points, in a club of 40 members.
"""

import datetime
import json
import random
import shutil
import statistics
import sys
import threading
import time

from playwright.sync_api import sync_playwright
from timing import verdict

from elocuente.web.export import site_files
from elocuente.web.server import page_server

SIZES, TURNS, RESULTS_IN_A_TURN = (10, 10_000), 3, 10
NAMES = [f"{first} {last}" for first in "Ana Luis Inés Paco Eva".split() for last in "ABCDEFGH"]
STOPWATCH = """
window.delays = [];
let tapped;
addEventListener("click", ({ timeStamp }) => (tapped = timeStamp), true);
new MutationObserver(() => {
  const since = document.querySelector(".changes") && tapped;
  if (!since) return;
  tapped = undefined;
  requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - since)));
}).observe(document, { childList: true, subtree: true });
"""


def saved(size: int) -> str:
    """Twenty results a week, up to today."""
    dice, today = random.Random(size), datetime.date.today()
    results = [
        f"{at:08}\t{today - datetime.timedelta(weeks=(size - at) // 20)}\t"
        + "\t".join([dice.choice(["1 2", "2 1", "1 1"]), "", *dice.sample(NAMES, 2)])
        for at in range(size)
    ]
    members = [{"id": name, "fields": {}} for name in NAMES]
    club = {"id": "c", "fields": {}, "members": members, "results": results}
    me = {"id": "me", "fields": {}, "statuses": [], "lists": [], "tournaments": []}
    record = {"players": [me], "calculations": {}, "corrections": [], "clubs": [club]}
    return json.dumps({"version": 3, **record})


def turn(page, address: str, size: int) -> tuple[list[float], float]:
    """Return each result's delay, and the wait for the standings after the last."""
    page.goto(address + "en/manifest.json")
    page.evaluate("(text) => localStorage.setItem('elocuente-record', text)", saved(size))
    page.goto(address + "en/ladder/#view=add")
    for count in range(RESULTS_IN_A_TURN):
        for place in (count, count + 1):
            page.locator(".names button").nth(place).click()
            page.wait_for_timeout(300)  # as between a quick organiser's taps
        page.locator(".winners button").first.click()
        page.wait_for_function("(count) => delays.length > count", arg=count)
    delays, began = page.evaluate("delays"), time.perf_counter()
    page.get_by_role("link", name="Standings").click()
    page.wait_for_function("() => document.querySelector('#details table')")
    return delays, 1000 * (time.perf_counter() - began)


with page_server(site_files(), 0) as server, sync_playwright() as playwright:
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.add_init_script(STOPWATCH)
    page.goto(address + "en/game/")
    page.wait_for_timeout(20_000)  # A first visit keeps the page and the engine's snapshot.
    turns = {size: [] for size in SIZES}
    for size in SIZES * TURNS:
        turns[size].append(turn(page, address, size))
medians = []
for size, own in turns.items():
    delays = [each for found, _ in own for each in found]
    medians.append(statistics.median(delays))
    standings = statistics.median(wait for _, wait in own)
    print(f"{size} results: the points in {medians[-1]:.0f} ms (at worst {max(delays):.0f}),")
    print(f"  and the standings in {standings:.0f} ms")
sys.exit(not verdict("with 10,000 results, in times with ten", medians[1] / medians[0], at_most=3))
