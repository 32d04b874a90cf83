"""The warm start, and the page without a connection."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.driver import SNAPSHOT

SPOILERS = {
    "missing": "",
    "stale": "await cache.put(request.url.replace('assets-', 'assets-old'), kept)",
    "damaged": "bytes[bytes.length >> 1] ^= 1; await cache.put(request, new Response(bytes, kept))",
    "cut short": "await cache.put(request, new Response(bytes.slice(0, 9999), kept))",
    "not a snapshot": """
        const junk = new Uint8Array(999);
        const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", junk)).join();
        await cache.put(request, new Response(junk, { headers: { "X-Checksum": sum } }))""",
}
WITH_SNAPSHOT = f"""async () => {{
    const {{ cache, request }} = await {SNAPSHOT};
    const kept = await cache.match(request);
    const bytes = new Uint8Array(await kept.clone().arrayBuffer());
    ACTION
}}"""


def test_a_snapshot_holds_nothing_typed_and_starts_the_next_visit(new_visitor):
    user = new_visitor().arrive("en/tournament/").unfold("Name").type(name="Zugzwangville")
    user.type(rating=1500).play("1600:1").sees("Zugzwangville", within="#details")
    assert user.start() == "cold"
    search = """const text = new TextDecoder("latin1").decode(bytes).replaceAll("\\0", "");
        return ["Zugzwangville", "Textbook formula"].map((word) => text.includes(word));"""
    assert user.await_snapshot().page.evaluate(WITH_SNAPSHOT.replace("ACTION", search)) == [
        False,
        True,
    ]
    assert user.reload().sees("Zugzwangville", "+12.80", within="#details").start() == "warm"


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_bad_snapshot_starts_cold(visitor, spoiler):
    action = f"""await (await caches.open("good")).put(request, kept.clone());
        await cache.delete(request); {SPOILERS[spoiler]}"""
    visitor.page.evaluate(WITH_SNAPSHOT.replace("ACTION", action))
    try:
        assert visitor.arrive("en/game/").sees("+12.80", within="#details").start() == "cold"
    finally:
        # Making it again would take every other test's time.
        visitor.page.goto(visitor.address + "en/manifest.json")
        visitor.page.evaluate(
            """async (name) => {
                await caches.delete(name);
                const [good, cache] = [await caches.open("good"), await caches.open(name)];
                for (const each of await good.keys()) await cache.put(each, await good.match(each));
            }""",
            f"elocuente-snapshot {visitor.address}",
        )


def test_a_short_first_visit_leaves_the_page_for_offline_use(new_visitor, own_host):
    user = new_visitor(own_host, service_workers="allow")
    user.context.add_init_script("if (location.host && !localStorage.length) Worker = class {}")
    user.arrive("en/game/").sees("works offline", within="#notice").sees("offline", within="footer")
    expect(user.page.locator("html[data-start]")).to_have_count(0)
    errors = user.context.new_cdp_session(user.page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in errors["installabilityErrors"]} <= {"in-incognito"}

    own_host.missing = ("/",)
    user.context.set_offline(True)
    user.arrive("es/torneo#v=1&rating=1500&k=20&game=1600:1").sees("+12,80", within="#details")
    user.go("Club").sees("Líder").press("Crea tu club").type(names="Ana, Bo").press("Crear el club")
    user.go("Anotar un resultado").press("Ana").press("Bo").press("Gana Bo").sees_no("Gana Bo")
    user.arrive("es/ranking/").sees("Bo", "1510").go("Compartir").settle()
    assert user.download("Descargar el sitio web")[1].startswith(b"PK")
    user.go("Torneo").sees("Jugadores")
    assert user.settle().download("Descargar Excel")[1].startswith(b"PK")


def test_a_languages_address_leads_to_the_screen_last_used(new_visitor, own_host):
    user = new_visitor(own_host, service_workers="allow", locale="en-GB")
    assert user.arrive("es/").page.url == f"{user.address}es/partida/"
    user.sees("sin conexión", within="footer").go("English").go("Club")

    own_host.missing = ("/",)
    user.context.set_offline(True)
    for address, screen in (("es/", "es/ranking/"), ("en", "en/ladder/"), ("", "en/ladder/")):
        assert user.arrive(address).page.url == user.address + screen
