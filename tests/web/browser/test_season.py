"""My season: tournaments typed, pasted or picked from a file, for one player or several."""

import datetime
import json

from playwright.sync_api import expect

from tests.support import FIXTURES, ROOT, SHARED, elo_json, needs_shared
from tests.web.forms import player, saved, tournament

WEEK = datetime.timedelta(7)
OPEN_TRF = ROOT / "examples" / "open.trf"
TWO_PLAYERS = (FIXTURES / "stored" / "page-version-2.json").read_text(encoding="utf-8")
# Eight opponents average 2402, and the ninth is raised to 2200: 7 of 9 make a performance of 2600.
NORM = "#v=1&norm=GM&federation=ESP&sex=m&event_kind=swiss" + "".join(
    f"&game={rating}:{result}&game_title=GM&game_federation={federation}"
    for rating, result, federation in zip(
        [2050, *[2402] * 8], [1] * 6 + [0.5, 0, "LAST"], ["FRA", "GER", "ITA"] * 3, strict=True
    )
)


def card(event, day, *rounds):
    lines = [event, f"Date\t{day}", "Name\tAlfil, Inés", "Rating\t1500", "Federation\tPOR"]
    lines.append("Rd.\tSNo\t\tName\tRtg\tFED\tRes.\tK\trtg+/-")
    return "\n".join([*lines, *(f"{n}\t{each}" for n, each in enumerate(rounds, start=1))])


def fide_page(rate, month, *events, k=20):
    """Each event is its name, its start and its number of wins against equals."""
    lines = [f"{rate} Ratings {month}"]
    for name, start, wins in events:
        lines += [name, f"Toro ESP {start} {start}", "Rc\tRo\tw\tn\tchg\tK\tK*chg"]
        lines.append(f"1500\t1500\t{wins}.00\t{wins}\t{wins / 2:.2f}\t{k}\t{k * wins / 2:.2f}")
        for number in range(wins):
            lines += [
                f"{name} {chr(65 + number)}, Bo",
                f"1500\tESP\t1.00\t1\t0.50\t{k}\t{k / 2:.2f}",
            ]
    return "\n".join(lines)


WON = "2\t\tPeón, Raúl\t1600\tESP\t1\t20\t12,80"
LOST = "3\t\tRoca, Eva\t1500\tESP\t0\t20\t-10,00"
BYE = "-2\t\tnot paired\t\t\t- ½\t\t"


def test_a_season_from_the_first_rating_to_a_target(visitor):
    visitor.arrive("en/season/").is_marked("rating").type(rating=1500).sees("1500.00")
    visitor.press("+ Add a tournament").sees("When was it played?", within="#form")
    visitor.press("It starts today").play("1600:1 1500:½").sees("+12.80")
    visitor.go("Overview").type(target=1550).sees("1512.80", "37.20").reload().sees("1512.80")
    expect(visitor.page.locator("#details .chart")).to_be_visible()
    # What is tried in the game calculator changes nothing in the season.
    visitor.go("Calculate").type(opponent=1600).sees("+12.80", "1513").type(rating=2000)
    visitor.sees("+1.60").go("My season").sees("1512.80")


def test_a_later_tournament_starts_from_the_list_before_it(visitor, new_visitor):
    first = tournament("1600:1", date="2026-01-10", rating=1500)
    visitor.having(saved(player(first, tournament("1513:1", date="2026-03-07"))))
    visitor.arrive("en/tournament/").settle().sees("+10.00", "1523")
    expect(visitor.field("rating")).to_have_attribute("placeholder", "1513")
    # On a return visit the next round has its answer before the engine has started.
    early = new_visitor().without_engine().having(visitor.stored())
    early.having(visitor.stored("elocuente-known"), "elocuente-known").arrive("en/tournament/")
    early.play("1513:1").sees("+20.00")
    early.follow(f"en/tournament/#t={first['id']}").press("0: Loss").go("Overview")
    early.go("2026-03-07").sees("…")  # What was known of it no longer holds.


def test_the_game_calculator_works_k_out_from_the_seasons_facts(visitor):
    first = tournament("1500:0.5", date="2026-01-10", rating=1500)
    visitor.having(saved(player(first, born=datetime.date.today().year - 10))).arrive("en/game/")
    visitor.type(opponent=1500).sees("+20.00").type(rating=1600).sees("+14.40")
    visitor.unfold("Which K").type(born=1980).sees("+7.20")


def test_a_pasted_profile_is_known_on_every_screen(visitor):
    visitor.arrive("en/season/").paste("month,rating\n2026-01,2450\n2026-02,2460").sees("2460")
    visitor.go("Calculate").type(opponent=2460).sees("+5.00").go("My K").sees("10")


def test_another_formula_is_saved_apart_from_the_season(visitor):
    visitor.arrive("en/tournament/").press("Another formula or scale").sees("apart", within="#app")
    visitor.type(rating=50, k=32).play("50:1").sees("+16.00").arrive("en/tournament/").sees(
        "+16.00"
    )


def test_a_paste_with_ambiguous_dates_asks_for_their_order(visitor):
    visitor.arrive("en/tournament/").paste("date,opponent,result\n03/04/2026,1800,1")
    visitor.is_marked("date_order").page.get_by_label("03/04/2026 means").select_option("dmy")
    visitor.sees("2026-04-03", within="#form")


def test_two_pasted_cards_count_once_each(visitor):
    one, other = card("Spring", "2026/03/07", WON), card("Easter", "2026/03/14", LOST)
    visitor.arrive("en/tournament/").paste(one).sees("+12.80").sees("agree", within="#checks")
    visitor.press("+ Add another tournament").sees("When was it").paste(other).sees("-10.00")
    visitor.sees("comes to +2.80", within="#details").go("Overview").sees("1503")
    visitor.paste(one).sees("here already", within=".reading").sees("1503")
    expect(visitor.page.locator(".tournaments li")).to_have_count(2)


def test_a_rapid_page_goes_to_the_rapid_rating(visitor):
    visitor.arrive("en/tournament/").type(rating=1800).press("It starts today").play("1800:1")
    visitor.paste(fide_page("Rapid", "April 2026", ("Quick", "2026-03-07", 2))).sees("+20.00")
    visitor.go("Overview").sees("1520").page.get_by_label("Standard (1)").check()
    visitor.sees("1810.00")


def test_a_lowered_k_rises_again_when_an_event_is_removed(visitor):
    events = ("One", "2026-03-01", 20), ("Two", "2026-03-02", 20)
    visitor.arrive("en/tournament/").paste(fide_page("Standard", "April 2026", *events, k=17))
    visitor.sees("+170.00").sees("agree", within="#checks").go("Overview").go("Two")
    visitor.press("Remove this tournament").sees("1700").go("One").sees("+200.00")


def test_a_half_point_bye_is_kept_and_can_be_entered(visitor):
    visitor.arrive("en/tournament/").paste(card("Spring", "2026/03/07", WON, BYE))
    visitor.sees("Half-point bye", within=".caption >> nth=1").press("+ Add a game")
    visitor.page.locator(".game [name=result]").last.select_option(label="Half-point bye")
    visitor.sees("Rated games", within="#details tfoot").go("Overview")
    visitor.sees("2/3", within=".tournaments")


def test_a_pages_own_figures_stay_beside_ours_through_every_edit(visitor):
    visitor.arrive("en/tournament/").paste(card("Spring", "2026/03/07", WON, LOST))
    visitor.sees("agree", within="#checks").press("½: Draw").sees("-10.00", within="#checks")
    visitor.reload().sees("on the page: -10.00", within=".games").press("0: Loss")
    visitor.sees("agree", within="#checks")


def test_what_is_needed_asks_for_the_rounds_and_gives_the_chance(visitor):
    eight = tournament("1500:0.5 " * 8, date=datetime.date.today(), rating=1500)
    visitor.having(saved(player(eight))).arrive("en/tournament/").go("What do I need?")
    visitor.type(target=1510).sees("How many rounds").is_marked("rounds").type(rounds=9)
    visitor.sees("a win", "Chance", "%")


def test_the_seasons_target_is_that_of_what_is_needed(visitor):
    last = tournament("1500:open", date=datetime.date.today(), rating=1500, rounds=1)
    visitor.having(saved(player(last, target=1510))).arrive("en/need/").sees("a win", "1510")


def test_a_leagues_round_is_offered_todays_date(visitor):
    league = tournament(
        "1500:1", name="League", date=datetime.date.today() - 10 * WEEK, rating=1500
    )
    visitor.having(saved(player(league))).arrive("en/tournament/").sees_no("played today")
    visitor.play("1510:1").press("It was played today").sees("+20.00").go("Overview")
    visitor.sees("1520.00", "+10.00")


def test_a_typed_rating_outlives_its_tournament(visitor):
    visitor.arrive("en/tournament/").type(rating=1700).press("It starts today").play("1700:1")
    visitor.press("Remove this tournament").sees("1700.00")


def test_a_norm_in_its_last_round_and_once_it_is_over(visitor):
    visitor.arrive(f"en/need/{NORM.replace('LAST', 'open')}&goal=norm&rating=2500").sees("a draw")
    visitor.press("Add to my season").press("Today").sees("added", within="#notice")
    visitor.go("Games").go("Is it a norm?")
    visitor.type(rounds=9, federation="ESP").sees("a draw", "Chance").press("½: Draw")
    visitor.sees("GM norm", "achieved")


def test_a_norm_among_several_tournaments_is_picked(visitor):
    visitor.arrive(f"en/need/{NORM.replace('LAST', '0.5')}&event=Later&game=2000:0&goal=checklist")
    visitor.sees("number of games").pick(which="1").sees("GM norm").sees("2600", within="#details")


def test_a_pasted_card_at_its_national_ratings(visitor):
    visitor.arrive("en/tournament/").paste(
        "Nombre\tAna\nElo nacional\t1700\nElo internacional\t2000\n"
        "Rd.\tNo.Ini.\t\tNombre\tFIDE\tEloN\tRes.\n1\t2\t\tBo\t1900\t1800\t1\n"
    )
    visitor.press("Today").sees("+7.20").unfold("another way").pick(ratings="national")
    visitor.sees("+12.80").sees("This is an estimate", within=".reading").has_opponents(1800)
    assert len(json.loads(visitor.stored())["players"][0]["tournaments"]) == 1


@needs_shared
def test_a_real_page_with_several_events(visitor):
    folder = SHARED / "cases" / "pastes"
    change = json.loads((folder / "expected.json").read_text())["fide-k-lowered.txt"]["change"]
    visitor.arrive("en/tournament/").paste((folder / "fide-k-lowered.txt").read_text("utf-8"))
    visitor.sees(f"comes to +{change}", within="#details").sees("agree", within="#checks")


def test_one_is_picked_from_a_whole_tournament(visitor):
    change = elo_json("tournament", "--from", OPEN_TRF, "--player", "Keßler")["change"]
    visitor.arrive("en/tournament/").choose("open.trf", OPEN_TRF.read_bytes())
    option = visitor.field("player").locator("option", has_text="Keßler")
    visitor.pick(player=option.text_content()).sees(f"{change:+.2f}")


def test_someone_elses_card_is_not_made_mine_unasked(visitor):
    visitor.having(TWO_PLAYERS).arrive("en/season/").paste(card("Autumn", "2026/09/05", WON))
    visitor.sees("These games are of Alfil, Inés", within=".reading")
    assert visitor.stored() == TWO_PLAYERS
    visitor.press("Add as another player").sees("1513").sees_no("Spring Open")


def test_a_coach_drops_in_a_tournament_and_all_who_played_are_updated(visitor):
    visitor.arrive("en/squad/")
    for name in ("Inés Muñoz Alfil", "Jurgen Kessler", "Nadie Jugó"):
        visitor.type(name=name).press("+ Add this player")
    visitor.choose("open.trf", OPEN_TRF.read_bytes()).sees("Nadie Jugó", within=".reading")
    for name in ("Muñoz", "Keßler"):
        rating = elo_json("tournament", "--from", OPEN_TRF, "--player", name)["rounded_rating"]
        visitor.sees(str(rating), within="#details")
    visitor.press("Jurgen Kessler").sees(str(rating))
    visitor.page.get_by_label("Player", exact=True).select_option(label="Nadie Jugó")
    visitor.sees("Give your rating")


def test_the_record_goes_to_another_device_and_to_the_command(visitor, tmp_path):
    def squad():
        return visitor.sees("Bo Lind", within="#details").settle().page.inner_text("#details")

    visitor.having(TWO_PLAYERS).arrive("es/equipo/")
    before, (name, sheet) = squad(), visitor.download("Descargar mi registro")
    visitor.sees_no("Safari").page.evaluate("localStorage.clear()")
    visitor.arrive("es/temporada/").choose(name, sheet).sees("1705", "95").go("Equipo")
    assert squad() == before
    (tmp_path / name).write_bytes(sheet)
    # 1725 on the list of May, and a loss to an equal at K 40.
    assert elo_json("season", tmp_path / name, "--player", "Ana")["rating"] == 1705
