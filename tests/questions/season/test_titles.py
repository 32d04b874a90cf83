"""A title's progress: the norms that a season finds, and the conditions on the set of them."""

import datetime
import json

import pytest

import elocuente
from elocuente import InputError
from tests.norm_events import big_swiss, circle, first_wins, trf
from tests.season_support import csv, event
from tests.support import elo
from tests.web.forms import ask

TODAY = "2026-12-31"
FEDERATIONS = "FRA GER ITA IND ARM CUB NED POL UKR".split()
SEVEN_OF_NINE = [1, 1, 1, 1, 1, 0.5, 0.5, 0.5, 0.5]
WHOLE = "listed_event=yes:exempt=no:single_days=yes:eight_games=no"


def tournament(start, average=2383, results=SEVEN_OF_NINE, days=range(9), federations=FEDERATIONS):
    """Against grandmasters. 7/9 makes a GM norm from an average of 2380."""
    first = datetime.date.fromisoformat(start)
    return [
        {"event": f"Open {start}", "date": first + datetime.timedelta(day), "round": number}
        | {"name": f"Rival {federation} {number}", "opponent_rating": average, "title": "GM"}
        | {"federation": federation, "result": result}
        for number, (day, federation, result) in enumerate(
            zip(days, federations, results, strict=True), start=1
        )
    ]


def titles(*events, rating=2500, **asked):
    asked = {"federation": "USA", "k": 10, "as_of": TODAY} | asked
    result = elocuente.season(
        rating, source=csv(*events or [event("2026-10-01", "=", 2500)]), **asked
    )
    return {each.name: each for each in result.titles}


def text_of(*events, rating=2500, **asked):
    asked = {"federation": "USA", "k": 10, "as_of": TODAY} | asked
    return " ".join(
        elocuente.explain(elocuente.season(rating, source=csv(*events), **asked)).split()
    )


def mishra(year=2021, **shape):
    """The published scores and averages of Abhimanyu Mishra's three GM norms."""
    return (
        tournament(f"{year}-04-10", 2383, **shape),
        tournament(f"{year}-05-01", 2388, [1] * 7 + [0.5] * 2, **shape),
        tournament(f"{year}-06-20", 2399, **shape),
    )


def test_three_published_norms_are_worth_28_games():
    gm = titles(*mishra())["GM"]
    assert [each.games_worth for each in gm.norms] == [9, 10, 9]
    assert (gm.games_worth, gm.rating_reached, gm.missing, gm.unknown) == (28, True, (), ())
    said = "GM: 3 norms, 28 of 27 games, 2500 reached; appears to meet the requirements."
    assert said in text_of(*mishra())


def test_what_is_still_needed_is_said():
    said = "GM: 2 norms, 19 of 27 games, 2500 reached; still needed: one more norm"
    assert said in text_of(*mishra()[:2])


def entered(*changes, facts=WHOLE):
    """Three GM norms of nine games, each with its own changes to the facts."""
    own = [*changes, "", "", ""][:3]
    return [f"GM:9:2025-0{n}-01:{facts}:{each}".strip(":") for n, each in enumerate(own, start=1)]


@pytest.mark.parametrize(
    ("code", "meeting", "failing"),
    [
        ("games", {"norm": entered()}, {"norm": entered("worth=8")}),
        ("rating", {"norm": entered(), "peak": 2500}, {"norm": entered(), "peak": 2499}),
        (
            "no_exemption",
            {"norm": entered(*["exempt=yes"] * 2)},
            {"norm": entered(*["exempt=yes"] * 3)},
        ),
        (
            "single_days",
            {"norm": entered(*["single_days=no"] * 2)},
            {"norm": entered(*["single_days=no"] * 3)},
        ),
        (
            "listed_event",
            {"norm": entered(*["listed_event=no"] * 2)},
            {"norm": entered(*["listed_event=no"] * 3)},
        ),
    ],
)
def test_two_records_that_differ_in_one_condition(code, meeting, failing):
    events, peak = [event("2026-10-01", "=", 2450)], {"peak": 2500}
    met, missed = (titles(*events, rating=2450, **peak | e)["GM"] for e in (meeting, failing))
    assert (met.missing, met.unknown) == ((), ())
    assert (missed.missing, missed.unknown) == ((code,), ())


def test_only_one_norm_of_eight_games_counts():
    one, two = (titles(norm=entered(*["eight_games=yes"] * n))["GM"] for n in (1, 2))
    assert (one.games_worth, one.missing) == (27, ())
    assert (two.games_worth, two.missing) == (18, ("games", "one_short_norm"))
    spare = titles(norm=[*entered(*["eight_games=yes"] * 2), f"GM:9:2025-05-01:{WHOLE}"])["GM"]
    assert (spare.games_worth, spare.missing) == (27, ())


@pytest.mark.parametrize(("count", "in_doubt"), [(1, False), (2, True)])
def test_it_takes_two_norms_to_doubt_that_only_one_has_eight_games(count, in_doubt):
    gm = titles(norm=[f"GM:9:2025-0{n + 1}-01" for n in range(count)])["GM"]
    assert ("one_short_norm" in gm.unknown) is in_doubt


def test_a_listed_event_is_needed_from_july_2022():
    unlisted = WHOLE.replace("listed_event=yes", "listed_event=no")

    def missing(*days):
        return titles(norm=[f"GM:9:{each}:{unlisted}" for each in days])["GM"].missing

    early = "2021-01-01", "2022-01-01"
    assert missing(*early, "2022-06-30") == ()
    assert missing(*early, "2022-07-01") == ("listed_event",)
    assert missing(*early, "2022-06-30", "2024-01-01") == ()  # The older three are a set.
    assert missing(*early, "2022-06-30", "2022-07-01") == ()
    assert missing(*early) == ("games", "listed_event")


def test_a_fact_that_was_not_entered_is_unknown_and_no_title_is_claimed():
    norms = [f"GM:9:2025-0{n}-01" for n in (1, 2, 3)]
    gm = titles(norm=norms)["GM"]
    assert gm.missing == ()
    assert gm.unknown == ("one_short_norm", "no_exemption", "single_days", "listed_event")
    assert "appears" not in text_of(event("2026-10-01", "=", 2500), norm=norms)


def test_the_days_of_the_games_show_the_single_rounds():
    three, two = [0, 1, 2, 3, 3, 4, 4, 5, 5], [0, 1, 1, 2, 2, 3, 3, 4, 4]
    assert titles(*mishra(days=three))["GM"].missing == ()
    assert titles(*mishra(days=two))["GM"].missing == ("single_days",)
    assert titles(*mishra(days=[0] * 9))["GM"].unknown == ("single_days",)


def test_a_forfeit_win_makes_a_norm_of_eight_games():
    short = ["+", 1, 1, 1, 1, 1, 0.5, 0.5, 0.5]
    events = [tournament(f"2021-0{month}-01", 2400, short) for month in (1, 3)]
    gm = titles(*events, tournament("2021-05-01"))["GM"]
    assert (gm.games_worth, gm.missing) == (18, ("games", "one_short_norm"))


def test_a_norm_by_exemption_survives_in_the_record(tmp_path):
    content = trf(*big_swiss(), "032 ESP", "092 Swiss")
    assert elocuente.norm(content, player="#1").norms["GM"].achieved
    result = elocuente.season(source=content, player="#1", k=10, as_of=TODAY)
    result.save(saved := tmp_path / "record.csv")
    for each in (result, elocuente.season(source=saved, as_of=TODAY)):
        gm = each.titles[-1]
        assert (gm.name, len(gm.norms)) == ("GM", 1)
        assert "no_exemption" in gm.missing


@pytest.mark.parametrize(
    ("size", "rating", "short_rounds", "is_listed"),
    [
        (40, 1840, 0, True),  # 2300 + 9 × 2500 + 30 × 1840 is 40 × 2000.
        (40, 1839, 0, False),
        (38, 2000, 0, False),
        (42, 2000, 2, True),  # Four players miss one round each, and 40 are left in it.
        (40, 2000, 2, False),
    ],
)
def test_a_large_swiss_is_a_listed_event(size, rating, short_rounds, is_listed):
    players = [("", 2300, "ESP"), *(("GM", 2500, each) for each in FEDERATIONS)]
    players += [("", rating, "ESP")] * (size - 10)
    rounds = [
        {**top, **{(white + 10, black + 10): "=" for white, black in rest}}
        for top, rest in zip(circle(10, first_wins), circle(size - 10, first_wins), strict=False)
    ]
    for pairs in rounds[:short_rounds]:
        pairs.popitem()
    result = elocuente.season(source=trf(players, rounds, "092 Swiss"), player="#1", as_of=TODAY)
    assert ("listed_event" in result.titles[-1].unknown) is not is_listed


def test_an_entered_norm_takes_the_place_of_its_event():
    gm = titles(*mishra(2025), norm="GM:20:2025-04-12:listed_event=yes")["GM"]
    assert ([each.games_worth for each in gm.norms], gm.unknown) == ([20, 10, 9], ())


def test_norms_of_one_name_and_different_days_are_each_counted():
    norms = [f"GM:9:2025-{day}:Open 2025-04-10" for day in ("02-08", "03-08", "03-29")]
    assert len(titles(mishra(2025)[0], norm=norms)["GM"].norms) == 4


def test_norms_alone_are_a_season_and_one_that_is_left_out_says_so():
    result = elocuente.season(2250, norm=["WIM:9:2024-08-15", "IM:9:2030-01-01"], as_of=TODAY)
    assert [each.name for each in result.titles if each.norms] == ["WIM"]
    assert [each.code for each in result.notes] == ["norm_after"]


def test_an_earlier_peak_with_too_few_games_is_no_title():
    found = titles(event("2026-10-01", "=", 2250), rating=2250, k=40, games_played=5, peak=2310)
    assert found["FM"].missing == ("rated_games",)


def test_a_norm_serves_lower_titles_and_womens_need_the_sex():
    asked = {"rating": 2150, "k": 20, "norm": "IM:9:2025-01-01"}
    events = [event("2026-10-01", "=", 2150)]
    assert {*titles(*events, **asked)} == {"CM", "IM"}
    woman = titles(*events, sex="f", **asked)
    assert [len(woman[each].norms) for each in ("WIM", "WGM", "IM")] == [1, 1, 1]


def test_a_norm_that_turns_on_the_federation_is_not_counted_and_says_so():
    rows = tournament("2025-04-10", federations=["ESP"] * 6 + FEDERATIONS[:3])
    assert len(titles(rows)["GM"].norms) == 1
    assert not titles(rows, federation="ESP")["GM"].norms
    gm = titles(rows, federation=None)["GM"]
    assert (gm.norms, [each.status for each in gm.open_norms]) == ((), ["unknown"])
    assert "federation could change" in text_of(rows, federation=None)


@pytest.mark.parametrize(
    ("title", "rating"), [("FM", 2300), ("CM", 2200), ("WFM", 2100), ("WCM", 2000)]
)
def test_a_title_by_rating_takes_it_and_30_games(title, rating):
    def state(start, games):
        own = event("2026-10-01", "=", start)
        found = titles(own, rating=start, k=None, born=1990, games_played=games, sex="f")[title]
        return found.missing, found.unknown

    assert state(rating, 29) == ((), ())
    assert state(rating - 1, 29) == (("rating",), ())
    assert state(rating, 28) == (("rated_games",), ())
    assert state(rating, None) == ((), ("rated_games",))


@pytest.mark.parametrize(("title", "rating"), [("IM", 2400), ("WGM", 2300), ("WIM", 2200)])
def test_a_title_by_norms_takes_its_rating(title, rating):
    def is_reached(start):
        own, norm = event("2026-10-01", "=", start), f"{title}:7:2025-01-01"
        return titles(own, rating=start, sex="f", norm=norm)[title].rating_reached

    assert (is_reached(rating), is_reached(rating - 1)) == (True, False)


def test_a_rating_in_the_middle_of_an_event_counts():
    found = titles(event("2026-10-01", "10", 2295), rating=2295, k=20)
    assert (found["FM"].rating_reached, found["FM"].highest, found["FM"].unknown) == (
        True,
        2305,
        (),
    )


@pytest.mark.parametrize(
    ("rating", "held", "shown"),
    [
        (1850, None, []),
        (2099, None, []),
        (2100, None, ["CM"]),
        (2250, None, ["CM", "FM"]),
        (2250, "CM", ["FM"]),
        (2450, "IM", ["GM"]),
        (2450, "GM", []),
    ],
)
def test_only_titles_within_reach_appear(rating, held, shown):
    assert list(titles(event("2026-10-01", "=", rating), rating=rating, k=20, title=held)) == shown


def test_a_norm_after_the_day_looked_at_is_not_counted():
    assert len(titles(*mishra(), as_of="2021-06-22")["GM"].norms) == 2


@pytest.mark.parametrize(
    "typed",
    [
        "IM",
        "IM:9",
        "FM:9:2024-01-01",
        "IM:6:2024-01-01",
        "IM:21:2024-01-01",
        "IM:9:soon",
        "IM:9:2024-01-01:listd=yes",
    ],
)
def test_a_norm_that_cannot_be_read_is_refused(typed):
    with pytest.raises(InputError) as caught:
        titles(norm=typed)
    assert caught.value.field == "norm"


@pytest.mark.parametrize("language", ["en", "es"])
def test_entered_norms_are_saved_and_count_once(language, tmp_path):
    (games := tmp_path / "games.csv").write_bytes(csv(*mishra()[:2]))
    record, norm = tmp_path / "record.csv", f"GM:9:2020-01-01:Olympiad:{WHOLE}"
    facts = "--federation", "USA", "--title", "IM", "--norm", norm, "--lang", language
    assert elo("season", 2500, games, *facts, "-o", record).status == 0
    assert elo("season", record, games, *facts, "-o", record).status == 0
    [gm] = json.loads(elo("season", record, "--json").out)["titles"]
    assert (gm["games_worth"], gm["missing"], gm["unknown"]) == (28, [], [])
    assert (
        elo("season", 2500, games, "--federation", "USA", "--title", "IM", "-o", record).status == 2
    )

    [player] = ask(
        "import", [("file", record.read_bytes())], args={"into": "season"}, players=[BLANK]
    )["players"]
    assert "3 norms, 28 of 27 games" in ask("my_season", players=[player])["text"]


BLANK = {"id": "me", "fields": {}, "statuses": [], "lists": [], "tournaments": []}
