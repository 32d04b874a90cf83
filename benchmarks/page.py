"""The page in Chromium: its first typed answer beside an empty page, the engine's answer beside a
bare start of Pyodide, and typing with ten years of games saved.
"""

import gzip
import json
import random
import shutil
import statistics
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from importlib.resources import files as package_files

from playwright.sync_api import sync_playwright
from timing import verdict

from elocuente.web.export import site_files
from elocuente.web.server import page_server

FIRST_VISITS, RETURN_VISITS, ROUNDS_TYPED = 25, 7, 12
PHONE = {"viewport": {"width": 360, "height": 740}}
# Types as soon as there are fields, and notes when the answer to that is in the page.
TYPIST = """
let typed;
new MutationObserver((_, observer) => {
  const fields = ["rating", "opponent"].map((name) => document.querySelector(`[name=${name}]`));
  const headline = document.querySelector("#headline")?.textContent ?? "";
  if (!typed && headline.includes("+12.80")) {
    typed = true;
    for (const field of fields) {
      field.value = "1500";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  } else if (headline.includes("+10.00")) {
    window.answered = performance.now();
    observer.disconnect();
  }
}).observe(document, { childList: true, subtree: true, characterData: true });
"""
# Only the engine gives the working.
WATCHER = """
new MutationObserver((_, observer) => {
  if (!document.querySelector("#details .remarks")) return;
  window.answered = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true });
"""
# From each key to the frame after it.
STOPWATCH = """
window.delays = [];
addEventListener("keydown", ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp))));
"""
ANSWERED = "() => window.answered"
LOADED = "() => performance.getEntriesByType('navigation')[0].loadEventEnd"
FETCHED = """() => performance.getEntriesByType("resource")
  .filter((each) => each.startTime < window.answered).map((each) => new URL(each.name).pathname)"""
TOURNAMENT = "en/tournament/#v=1&rating=1900&k=20&game=1850:1&game=1920:0.5&game=2010:0"
SETTLED = "#details[aria-busy=false] .remarks"

# Pyodide alone, in a worker as ours is, until it has run one line of Python.
BARE_PYODIDE = {
    "index.html": b"""<!doctype html><title>Pyodide</title><script>
        new Worker("bare.js", { type: "module" }).onmessage = () => answered = performance.now();
        </script>""",
    "bare.js": b"""import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}

stack = ExitStack()


def serve(files: dict[str, bytes]) -> str:
    server = stack.enter_context(page_server(files, 0))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


def bare_pyodide() -> dict[str, bytes]:
    runtime = package_files("elocuente.web") / "built" / "runtime"
    return BARE_PYODIDE | {file.name: file.read_bytes() for file in runtime.iterdir()}


def first_answers(browser, site) -> list[bool]:
    """In a new profile each time, with the runtime blocked."""
    light = serve({path: data for path, data in site.items() if not path.startswith("runtime-")})
    empty = serve({"index.html": b"<!doctype html><title>Empty</title>"})
    addresses = {"game": light + "en/game/", "empty": empty}
    times = {name: [] for name in addresses}
    for _ in range(FIRST_VISITS):
        for name, address in addresses.items():
            with browser.new_context(**PHONE) as context:
                context.add_init_script(TYPIST)
                page = context.new_page()
                time.sleep(0.5)  # Let the browser finish opening the tab.
                page.goto(address)
                moment = LOADED if name == "empty" else ANSWERED
                times[name].append(page.wait_for_function(moment).json_value())
                if name == "game":
                    # The root's page has nothing outside it but the icon, which this has too.
                    fetched = ["/index.html", "/es/partida/index.html", *page.evaluate(FETCHED)]
    size = sum(len(gzip.compress(site[path[1:]])) for path in fetched)
    ours, bare = statistics.median(times["game"]), statistics.median(times["empty"])
    print(f"first typed answer: {ours:.0f} ms; an empty page {bare:.0f}")
    return [
        verdict(
            "kB from the root to the first answer, gzipped, in Spanish", size / 1000, at_most=60
        ),
        verdict("first answer, in loads of an empty page", ours / bare, at_most=2),
    ]


def visited(playwright, address):
    """A profile on disk, as a user's is, whose first visit has kept all that the page keeps."""
    profile = stack.enter_context(tempfile.TemporaryDirectory())
    path = shutil.which("chromium")
    context = playwright.chromium.launch_persistent_context(profile, executable_path=path, **PHONE)
    context.add_init_script(WATCHER + STOPWATCH)
    with context.new_page() as page:
        page.goto(address)
        cold = page.wait_for_function(ANSWERED).json_value()
        page.wait_for_timeout(15_000)  # for the offline copy and the snapshot
    return context, cold


def return_visits(contexts, addresses) -> bool:
    times = {name: [] for name in contexts}
    for _ in range(RETURN_VISITS):
        for name, context in contexts.items():
            with context.new_page() as page:
                time.sleep(0.5)
                page.goto(addresses[name])
                times[name].append(page.wait_for_function(ANSWERED).json_value())
    ours, bare = statistics.median(times["ours"]), statistics.median(times["Pyodide"])
    print(f"full answer on a return visit: {ours:.0f} ms; a bare start of Pyodide {bare:.0f}")
    return verdict("return visit, in bare starts of Pyodide", ours / bare, at_most=1)


def ten_years() -> str:
    """110 tournaments of nine games, with names."""
    dice, year = random.Random(10), time.localtime().tm_year

    def game(serial: str) -> dict[str, object]:
        opponent, result = str(dice.randint(1600, 2100)), dice.choice(["1", "0.5", "0"])
        return {
            "id": serial,
            "fields": {"opponent": opponent, "result": result, "name": serial * 3},
        }

    days = [f"{year - back}-{month:02}-05" for back in range(10, 0, -1) for month in range(1, 12)]
    tournaments = [
        {"id": day, "fields": {"name": f"Open {day}", "date": day}}
        | {"games": [game(f"{day}.{number}") for number in range(9)]}
        for day in days
    ]
    statuses = [{"id": "s", "fields": {"month": days[0][:7], "rating": "1850"}}]
    player = {
        "id": "me",
        "fields": {},
        "statuses": statuses,
        "lists": [],
        "tournaments": tournaments,
    }
    return json.dumps({"version": 3, "players": [player], "calculations": {}, "corrections": []})


def typing(context, address) -> bool:
    with context.new_page() as page:
        page.goto(address + "en/k/")
        page.evaluate("(text) => localStorage.setItem('elocuente-record', text)", ten_years())
        page.goto(address + "en/tournament/")
        page.wait_for_selector(SETTLED)
        waits = []
        for _ in range(ROUNDS_TYPED):
            page.click(".games .add")
            page.keyboard.type("1875", delay=120)
            page.locator(".game").last.get_by_text("½", exact=True).click()
            began = time.perf_counter()
            page.wait_for_selector(SETTLED)
            waits.append(time.perf_counter() - began)
        delays = page.evaluate("delays")
    slow = statistics.quantiles(delays, n=20)[-1]
    print(f"ten years saved: a key is drawn in {statistics.median(delays):.0f} ms at the median,")
    print(f"  and the working follows a result in {1000 * statistics.median(waits):.0f} ms")
    return verdict("ms from a key to its frame, 95th percentile", slow, at_most=50)


with stack, sync_playwright() as playwright:
    site = site_files()
    with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        met = first_answers(browser, site)
    root, contexts = serve(site), {}
    addresses = {"ours": root + TOURNAMENT, "Pyodide": serve(bare_pyodide())}
    for name, address in addresses.items():
        contexts[name], cold = visited(playwright, address)
        print(f"first visit, {name}: {cold:.0f} ms")
    met += [return_visits(contexts, addresses), typing(contexts["ours"], root)]
    for context in contexts.values():
        context.close()
sys.exit(not all(met))
