"""Uses the page as a person would, and watches everything that the browser sends."""

import copy
import re
import time

from playwright.sync_api import expect

PATIENCE = 60_000
SNAPSHOT = """caches.keys().then(async (names) => {
    const name = names.find((each) => each.startsWith("elocuente-snapshot"));
    const cache = name && (await caches.open(name));
    return { cache, request: cache && (await cache.keys())[0] };
})"""
_PASTE = re.compile("[Pp]aste|Pega")
_OWN_FILES = re.compile(
    r"((en|es)(/([a-z-]+(/(embed\.html)?)?|manifest\.json)?)?|service-worker\.js|(assets|runtime)-[0-9a-f]{12}/[\w.-]+)?"
)


class Visitor:
    def __init__(self, browser, address, **options):
        self.address = address
        defaults = {"service_workers": "block", "viewport": {"width": 360, "height": 740}}
        self.context = browser.new_context(**{**defaults, **options})
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.context.set_default_timeout(PATIENCE)
        self.requests, self.errors = [], []
        self.context.on("request", lambda request: self.requests.append(request))
        self.page = self._new_page()

    def _new_page(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_policy_breach)
        return page

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def check_privacy(self):
        """Every test ends here: only the site's own files were asked for, with nothing more."""
        assert self.requests
        for request in self.requests:
            address = request.url.partition("#")[0]
            if not address.startswith("blob:"):
                assert address.startswith(self.address)
                assert _OWN_FILES.fullmatch(address.removeprefix(self.address)), address
                assert (request.method, request.post_data) == ("GET", None)
        assert self.context.cookies() == []
        errors = self.errors.copy()
        self.errors.clear()
        assert errors == []

    def leave(self):
        self.check_privacy()
        self.context.close()

    def without_engine(self):
        """The engine's worker never arrives, so it stays loading."""
        self.context.route(
            "**/engine-worker.js",
            lambda route: route.fulfill(body="", content_type="text/javascript"),
        )
        return self

    def another_tab(self):
        other = copy.copy(self)
        other.page = self._new_page()
        return other

    def having(self, text, key="elocuente-record"):
        """As saved on an earlier visit."""
        self.page.goto(self.address + "en/manifest.json")
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        return self

    def stored(self, key="elocuente-record"):
        return self.page.evaluate("(key) => localStorage.getItem(key)", key)

    def arrive(self, path):
        self.page.goto("about:blank")
        self.page.goto(self.address + path)
        self.page.wait_for_selector("#form")
        return self

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("#form")
        return self

    def follow(self, path):
        """As one of the page's own links does, which keeps the engine running."""
        script = """(href) => {
            document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
        }"""
        return self._moves(lambda: self.page.evaluate(script, self.address + path))

    def go(self, name):
        return self._moves(self.page.get_by_role("link", name=name).last.click)

    def back(self):
        return self._moves(self.page.go_back)

    def _moves(self, move):
        old = self.page.query_selector("#form")
        move()
        self.page.wait_for_function("(old) => !old.isConnected", arg=old)
        self.page.wait_for_selector("#form")
        return self

    def settle(self):
        expect(self.page.locator("#details[aria-busy=false] > *").first).to_be_visible()
        return self

    def await_snapshot(self):
        deadline = time.monotonic() + PATIENCE / 1000
        while not self.page.evaluate(f"{SNAPSHOT}.then(({{ request }}) => Boolean(request))"):
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(200)
        return self

    def start(self):
        """Whether the engine's was warm or cold."""
        return self.page.wait_for_selector("html[data-start]").get_attribute("data-start")

    def field(self, name):
        return self.page.locator(f"#app .field > [name={name}]").first

    def type(self, **fields):
        for name, value in fields.items():
            self.field(name).fill(str(value))
        return self

    def pick(self, **fields):
        for name, value in fields.items():
            self.field(name).select_option(value)
        return self

    def unfold(self, title):
        summary = self.page.locator("summary", has_text=title).first
        if not summary.evaluate("(summary) => summary.parentElement.open"):
            summary.click()
        return self

    def play(self, games):
        """Adds games such as `1850:1 1920:½` to the last tournament on show, round by round."""
        for game in games.split():
            opponent, _, score = game.partition(":")
            self.page.locator(".games .add").last.click()
            self.page.keyboard.type(opponent)
            self.page.locator(".game").last.locator("button", has_text=score).click()
        return self

    def has_opponents(self, *ratings):
        fields = self.page.locator(".game [name=opponent]")
        expect(fields).to_have_count(len(ratings))
        for place, rating in enumerate(ratings):
            expect(fields.nth(place)).to_have_value(str(rating))
        return self

    def paste(self, text, into=None):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        if into is None:
            into = self._unfold_paste().page.locator("#paste textarea")
        into.focus()
        self.page.keyboard.press("ControlOrMeta+V")
        return self

    def _unfold_paste(self):
        """A club's box is never folded."""
        return self if self.page.locator(".club").count() else self.unfold(_PASTE)

    def choose(self, name, content):
        if not self.page.locator(".drop").count():
            self._unfold_paste()
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.page.set_input_files(".drop input", file)
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()
        return self

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.suggested_filename, download.value.path().read_bytes()

    def sees(self, *texts, within="#headline"):
        for text in texts:
            expect(self.page.locator(within)).to_contain_text(text)
        return self

    def sees_no(self, text, within="#app"):
        expect(self.page.locator(within)).not_to_contain_text(text)
        return self

    def is_marked(self, name):
        expect(self.page.locator("[aria-describedby$=problem]")).to_have_attribute("name", name)
        return self

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def link(self):
        self.press("Copy link").sees("Link copied", within="#notice")
        return self.clipboard().removeprefix(self.address)
