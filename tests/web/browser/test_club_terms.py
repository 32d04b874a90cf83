"""Three clubs over several visits, on a phone and in Spanish, against ratings worked out here."""

import datetime

import pytest
from playwright.sync_api import expect

from tests.ladder_support import by_pairs
from tests.support import elo_json


def start(visitor, title, names):
    visitor.arrive("es/ranking/").press("Crea tu club").type(title=title, names="\n".join(names))
    return visitor.press("Crear el club").sees("Jugadores")


def next_visit(visitor, view="Anotar un resultado"):
    return visitor.arrive("es/ranking/").go(view)


def days_ago(count):
    return datetime.date.today() - datetime.timedelta(count)


def tap(visitor, *names):
    for name in names:
        visitor.page.locator(".names").get_by_role("button", name=name, exact=True).click()
    return visitor


def record(visitor, button):
    visitor.page.locator(".verdict").get_by_role("button", name=button).click()
    expect(visitor.page.locator(".verdict .changes")).to_be_visible()
    return visitor


def check_standings(visitor, expected, tmp_path):
    """On the page, in the command, and on another device."""

    def table():
        visitor.settle()
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360
        rows = visitor.page.locator("#details tbody tr:not(.under)").all()
        cells = (row.locator("td").all_text_contents() for row in rows)
        return {name: float(rating.replace(",", ".")) for _, name, rating, *_ in cells}

    visitor.arrive("es/ranking/")
    assert table() == pytest.approx(expected, abs=0.0501)
    name, content = visitor.go("Compartir").download("Descargar el club")
    (tmp_path / name).write_bytes(content)
    players = elo_json("ladder", tmp_path / name)["players"]
    assert {each["name"]: each["rating"] for each in players} == pytest.approx(expected)
    visitor.page.evaluate("localStorage.clear()")
    visitor.arrive("es/ranking/").press("Crea tu club").press("Crearlo con un archivo o un texto")
    visitor.choose(name, content).press("Crear el club").sees("Líder")
    assert table() == pytest.approx(expected, abs=0.0501)


def test_a_term_at_a_school_chess_club(visitor, tmp_path):
    start(visitor, "Ajedrez del cole", ["Inés", "Hugo", "Sara 1620", "Leo"]).go("Ajustes").type(
        k=32
    )
    next_visit(visitor).unfold("Marcador").type(date=days_ago(21))
    record(tap(visitor, "Inés", "Hugo"), "Gana Hugo").sees("Hugo +16,0 (1516,0)", within=".changes")
    record(tap(visitor, "Sara", "Leo"), "Empate")
    record(tap(visitor, "Leo", "Inés"), "Gana Leo").press("Deshacer")
    played = [{"Inés": 2, "Hugo": 1}, {"Sara": 1, "Leo": 1}]

    next_visit(visitor).unfold("Marcador").type(date=days_ago(14))
    expect(visitor.page.locator(".names button")).to_have_text(["Sara", "Leo", "Inés", "Hugo"])
    visitor.page.fill("[name=newcomer]", "Nora")
    visitor.press("Añadir").sees("Nora", within=".names [aria-pressed=true]")
    record(tap(visitor, "Sara"), "Gana Sara")
    record(tap(visitor, "Hugo", "Leo"), "Gana Leo")
    record(tap(visitor, "Inés", "Nora"), "Gana Inés")

    next_visit(visitor, "Resultados").go("Nora 0-1 Sara").press("Gana Nora")
    visitor.sees("Corregido", within="#notice").go("Hugo 0-1 Leo").press("Borrar este resultado")
    played += [{"Nora": 1, "Sara": 2}, {"Inés": 1, "Nora": 2}]

    # By now Sara has 1594, Hugo 1516, Leo 1505 and Inés 1502. Nora played twice last time.
    next_visit(visitor, "Hoy").press("Marcar a todos").press("Emparejar")
    visitor.sees("Sara Favorito 61 % +12,5 / -19,5", within=".pairing >> nth=0")
    visitor.sees("Descansa: Nora", within="#form")
    visitor.page.locator(".pairing").first.get_by_role("button", name="Hugo").click()
    visitor.sees("Hugo +19,5", within=".changes").reload().press("Empate").sees_no("Empate")
    played += [{"Sara": 2, "Hugo": 1}, {"Leo": 1, "Inés": 1}]

    visitor.go("Compartir").press("Copiar para el chat").sees("Copiado", within="#notice")
    assert "La sorpresa: gana Hugo (1516) contra Sara (1594)" in visitor.clipboard()
    check_standings(visitor, by_pairs(played, 32, {"Sara": 1620}), tmp_path)


def test_a_padel_league(visitor, tmp_path):
    start(visitor, "Pádel", ["Ana", "Luis", "Marta", "Paco"])
    next_visit(visitor).page.get_by_label("Parejas").check()
    tap(visitor, "Ana", "Luis", "Marta", "Paco").unfold("Marcador")
    visitor.type(date=days_ago(20), score="2-6 4-6").press("Gana Ana / Luis").is_marked("score")
    record(visitor.type(score="6-2 6-4"), "Gana Ana / Luis")
    played = [{("Ana", "Luis"): 1, ("Marta", "Paco"): 2}]

    # The kind of match and its score are as they were last time.
    tap(next_visit(visitor), "Ana", "Marta", "Luis", "Paco")
    record(visitor.type(date=days_ago(13), score="6-4 3-6 7-5"), "Gana Luis / Paco")
    visitor.sees("Luis / Paco 6-4 3-6 7-5 Ana / Marta", within=".changes")
    played.append({("Luis", "Paco"): 1, ("Ana", "Marta"): 2})

    rows = (
        "Fecha\tPareja 1\tPareja 2\tResultado",
        f"{days_ago(13):%d/%m/%Y}\tAna y Marta\tLuis y Paco\t4-6 6-3 5-7",
        f"{days_ago(6):%d/%m/%Y}\tAna y Paco\tLuis y Martta\t6-0 6-1",
    )
    next_visit(visitor).go("Añadir un archivo").unfold("Más opciones").pick(date_order="dmy")
    visitor.paste("\n".join(rows)).sees("Ya están en el club: 1", within="#form")
    visitor.press("Añadir a Pádel").press("Unir como Marta Resultados: 2").sees_no("misma persona")
    played.append({("Ana", "Paco"): 1, ("Luis", "Marta"): 2})

    next_visit(visitor, "Hoy").press("Marcar a todos").press("Emparejar")
    visitor.page.get_by_label("Marcador").first.fill("7-6 7-6")
    one, other = (
        tuple(each.split(" / ")) for each in visitor.page.locator(".winners b").all_inner_texts()
    )
    visitor.page.locator(".winners button").last.click()
    visitor.sees("7-6 7-6", within=".changes")
    played.append({one: 2, other: 1})
    check_standings(visitor, by_pairs(played), tmp_path)


def test_a_board_game_group(visitor, tmp_path):
    names = ["Bea", "Dani", "Eva", "Fran", "Gael"]
    next_visit(start(visitor, "Catán", names)).page.get_by_label("Varios").check()
    tap(visitor, "Eva", "Bea", "Dani", "Fran").unfold("Otro día")
    for name, points in (("Eva", "10"), ("Bea", "8"), ("Dani", "7"), ("Fran", "4")):
        visitor.page.get_by_label(f"Puntos: {name}").fill(points)
    record(visitor.type(date=days_ago(9)), "Guardar este orden")
    visitor.sees("1 Eva (10); 2 Bea (8)", "Fran -10,0", within=".changes")
    played = [{"Eva": 1, "Bea": 2, "Dani": 3, "Fran": 4}]

    tap(next_visit(visitor), "Gael", "Dani", "Eva").unfold("Otro día").type(date=days_ago(2))
    visitor.page.locator(".places-given select").last.select_option("2")
    record(visitor, "Guardar este orden")
    played.append({"Gael": 1, "Dani": 2, "Eva": 2})

    for turn in range(8):
        order = [names[(2 * turn + at) % 5] for at in range(3 + turn % 3)]
        record(tap(next_visit(visitor) if turn % 4 == 0 else visitor, *order), "Guardar este orden")
        played.append({name: place for place, name in enumerate(order, 1)})
    visitor.sees("Hay 10 resultados que solo están en este navegador", within="#form")
    visitor.download("Descargar el club")
    visitor.sees_no("solo están")

    # Of the first night, only the winner is certain.
    next_visit(visitor, "Resultados").go("1 Eva (10)")
    for place in visitor.page.locator(".places-given select").all()[1:]:
        place.select_option("?")
    visitor.page.locator(".verdict button").click()
    visitor.sees("Corregido: 1 Eva (10); – Bea (8)", within="#notice").go("Clasificación").sees(
        "Partidas"
    )
    played[0] = {"Eva": 1, "Bea": None, "Dani": None, "Fran": None}
    check_standings(visitor, by_pairs(played), tmp_path)
