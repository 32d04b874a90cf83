"""The page's first typed answer, with the runtime blocked, beside an empty page from one server."""

import gzip
import shutil
import statistics
import sys
import threading
import time
from contextlib import ExitStack

from playwright.sync_api import sync_playwright
from timing import verdict

from elocuente.web.export import site_files
from elocuente.web.server import page_server

RUNS = 25
# Types as soon as there is a field, and notes when the answer to that is in the page.
TYPIST = """
new MutationObserver((_, observer) => {
  const field = document.querySelector("[name=opponent]");
  if (!field?.value) return;
  field.value = "1500";
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (!document.querySelector("#headline").textContent.includes("+10.00")) return;
  window.answered = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true });
"""
LOADED = "() => performance.getEntriesByType('navigation')[0].loadEventEnd"
PAINTED = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
FETCHED = """() => performance.getEntriesByType("resource")
  .filter((each) => each.startTime < window.answered).map((each) => new URL(each.name).pathname)"""

files = {name: data for name, data in site_files().items() if not name.startswith("runtime-")}
files["empty/index.html"] = b"<!doctype html><title>Empty</title>"
stack = ExitStack()
server = stack.enter_context(page_server(files, 0))
threading.Thread(target=server.serve_forever, daemon=True).start()

empty, answered, painted = [], [], []
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for _ in range(RUNS):
        for path, times, moment in (
            ("empty/", empty, LOADED),
            ("en/game/", answered, "() => window.answered"),
        ):
            with browser.new_context(viewport={"width": 360, "height": 740}) as context:
                context.add_init_script(TYPIST)
                page = context.new_page()
                time.sleep(0.5)  # Let the browser finish opening the tab.
                page.goto(f"http://127.0.0.1:{server.server_port}/" + path)
                times.append(page.wait_for_function(moment).json_value())
                if times is answered:
                    painted.append(page.wait_for_function(PAINTED).json_value())
                fetched = ["/en/game/index.html", *page.evaluate(FETCHED)]

stack.close()
size = sum(len(gzip.compress(files[path[1:]])) for path in fetched)
ours, theirs = statistics.median(answered), statistics.median(empty)
print(f"empty page: {theirs:.0f} ms; first typed answer: {ours:.0f} ms, from {len(fetched)} files")
print(f"first paint, which shows the answer: {statistics.median(painted):.0f} ms")
met = [
    verdict("kB before the first answer, gzipped", size / 1000, at_most=60),
    verdict("first answer, in loads of an empty page", ours / theirs, at_most=2),
]
sys.exit(not all(met))
