"""The page without what browsers have gained since the oldest that the manual names."""

NEWER = """
    delete Element.prototype.checkVisibility;
    delete Element.prototype.moveBefore;
    delete URLSearchParams.prototype.size;
    delete URL.canParse;
    delete URL.parse;
    delete Promise.withResolvers;
    delete Object.groupBy;
    delete Map.groupBy;
    delete window.requestIdleCallback;
    for (const name of ["union", "intersection", "difference"]) delete Set.prototype[name];
    for (const name of ["map", "filter", "find", "some", "every", "flatMap", "toArray"])
        delete Iterator.prototype[name];
"""


def test_a_season_and_a_players_card(new_visitor):
    user = new_visitor()
    user.context.add_init_script(NEWER)
    user.arrive("en/season/").type(rating=1500).press("+ Add a tournament").sees("Add a game")
    user.play("1600:1").sees("+12.80").go("Club").press("Start your club")
    user.type(names="Ana, Bo").press("Start the club").go("Add a result").press("Ana").press("Bo")
    user.press("Ana won").sees("+10.0", within=".changes").go("Standings")
    user.press("Bo").sees("2 of 2", "1490")  # 1500 - 20 × 0.5
