from playwright.sync_api import expect

from elocuente.web.bridge.front import FieldNames
from elocuente.web.screens import SCREENS
from tests.support import FIXTURES
from tests.web.node_support import package_file

TWO_PLAYERS = (FIXTURES / "stored" / "page-version-2.json").read_text(encoding="utf-8")
LINKS = [
    "en/need/#v=1&goal=norm&norm=IM&game=2400:1&game_title=IM&game=:open",
    "en/tournament/#v=1&rating=1500&k=20&event=A&game=1600:0&game=0:1&event=B&game=1700:%2B",
    "en/game/#v=1&rating=1500&opponent=1600&k=0",
    "en/tournament/#v=1&rating=1500&game=abc:1",
]


def unfold_all(page):
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")


def check(visitor):
    page = visitor.page
    page.wait_for_selector("#details[aria-busy=false]", state="attached")
    if not page.evaluate("'axe' in window"):
        page.evaluate(package_file("axe-core/axe.min.js").read_text(encoding="utf-8"))
    unfold_all(page)
    for theme, width in (("light", 360), ("dark", 1280)):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size({"width": width, "height": 800})
        found = page.evaluate("axe.run(document, { preload: false }).then((run) => run.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") == width, page.url


def test_every_screen_as_it_opens_and_some_in_error(visitor):
    visitor.arrive("en/k/")
    for view in [*(each.address("es") for each in SCREENS), *LINKS]:
        check(visitor.follow(view))


def test_each_view_of_a_tournament_and_a_players_card(visitor):
    visitor.arrive("es/informe/")
    for view, shown in (("Revisión", "Errores"), ("Normas 1", "logradas"), ("Premios", "Rondas")):
        check(visitor.press(view).sees(shown))
    check(visitor.press("Brisel, Tomás").sees("Variación"))


def test_each_view_of_a_club_empty_filled_and_in_error(visitor):
    views = ("Hoy", "Resultados", "Miembros", "Compartir", "Ajustes", "Mis clubes")
    check(visitor.arrive("es/ranking/").press("Crea tu club"))
    check(visitor.press("Crear el club").sees("Jugadores"))
    for view in views[:-1]:
        check(visitor.go(view))
    check(visitor.go("Resultados").go("Añadir un archivo").choose("a.csv", b"a;b\n1;2\n"))
    sheet = b"ganador;perdedor\nAna;Bo\nAna Ruiz;Bo\n"
    check(visitor.choose("club.csv", sheet).sees("nuevos: 2", within=".found"))
    check(visitor.press("Añadir a Mi club").sees("misma persona", within="#form"))
    check(visitor.go("Anotar un resultado").press("Ana").press("Bo"))
    check(visitor.type(score="1-3").press("Gana Ana").is_marked("score"))
    check(visitor.press("Gana Bo").sees("Bo +", within=".changes"))
    visitor.page.get_by_label("Varios").check()
    check(visitor.press("Ana").press("Bo").press("Ana Ruiz"))
    check(visitor.go("Hoy").press("Marcar a todos").press("Emparejar").sees("%", within="#form"))
    check(visitor.go("Resultados").go("Ana 1-3 Bo"))
    check(visitor.go("Miembros").go("Ana Ruiz").pick(same="Bo"))
    check(visitor.go("Ajustes").type(k="mucho").is_marked("k"))
    check(visitor.go("Clasificación").sees("mucho", within=".pinned").go("Ajustes").type(k=32))
    for view in views:
        check(visitor.go(view))


def test_a_season_with_its_questions_and_notices(visitor):
    visitor.having(TWO_PLAYERS).arrive("en/k/")
    for screen in (each for each in SCREENS if each.place == "season"):
        check(visitor.follow(screen.address("en")))
    check(
        visitor.follow("en/tournament/#t=spring")
        .press("Names, titles and dates")
        .press("Remove this game")
    )
    check(
        visitor.paste("event,date,opponent_rating,result\nSpring Open,2026-03-14,1700,0").sees(
            "Keep mine", within=".reading"
        )
    )
    check(visitor.press("Cancel").paste("1710:1 1720:½").sees("Games added", within="#notice"))
    check(visitor.press("+ Add another tournament").sees("When was it played?"))


def test_a_field_that_a_text_may_name_is_on_its_screen(visitor):
    visitor.arrive("en/k/")
    choices = "system=lichess", "system=fide", "system=fit", "method=uschess"
    for name in ("game", "k", "glicko", "report", "norm"):
        screen = next(each for each in SCREENS if each.name == name)
        shown = ""
        for link in ("", *(f"#v=1&{each}" for each in choices)):
            unfold_all(visitor.follow(screen.address("en") + link).page)
            shown += visitor.sees("", within="details[open] .fields >> nth=0").page.inner_text(
                "#form"
            )
        for view in visitor.page.locator(".views nav button").all():
            view.click()
            expect(view).to_have_attribute("aria-current", "true")
            shown += visitor.page.inner_text(".views")
        wanted = FieldNames(screen.questions[0]).labelled.values()
        assert [
            o.label for o in wanted if o.label not in shown and o.keyword not in SOURCES
        ] == [], name


# They are asked for once there is a paste or a file.
SOURCES = ("source", "player", "ratings", "system_approved", "columns", "sheet")
