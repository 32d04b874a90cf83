"""Games are merged one by one, however the files cut them."""

import datetime
import random
from itertools import pairwise

import pytest

import elocuente
from elocuente.questions.season.exports import backup
from elocuente.records.merging import merge
from elocuente.records.record import PlayerRecord
from elocuente.records.schema import read_player
from elocuente.render.language import Words
from tests.season_support import csv
from tests.support import codes, elo_error, elo_json
from tests.web.forms import as_kept, ask, player, tournament

SEEDS = pytest.mark.parametrize("seed", range(40))
ASKED = {"k": 20, "as_of": "2027-06-01"}
SURNAMES = "Abad Bravo Cano Duque Erro Feo Gil Haro Izco Jara Lago Mora".split()
NAMES = [f"{given} {surname}" for given in ("Ana", "Luis", "Eva", "Pau") for surname in SURNAMES]


def random_season(dice):
    """Opens, and leagues that run beside them, against a pool in which many share a rating."""
    ratings = {name: dice.randrange(1700, 2000, 20) for name in NAMES}
    lacking = dice.choice([(), (), ("round",), ("opponent",)])
    rows = []
    for number in range(dice.randint(2, 6)):
        is_league = dice.random() < 0.4
        day = datetime.date(2026, 1, 1) + datetime.timedelta(dice.randrange(270))
        for round_, name in enumerate(dice.sample(NAMES, dice.randint(3, 9)), start=1):
            row = {"event": f"{'League' if is_league else 'Open'} {number}", "date": day}
            row |= {"round": round_, "opponent": name, "opponent_rating": ratings[name]}
            rows.append({k: v for k, v in row.items() if k not in lacking})
            rows[-1]["result"] = dice.choice([0, 0.5, 1])
            day += datetime.timedelta(dice.choice([7, 14] if is_league else [0, 1, 1, 1]))
    return sorted(rows, key=lambda row: row["date"])


def cut(rows, dice):
    """Overlapping stretches that cover it, some of them twice, in any order."""
    edges = [0, *sorted(dice.sample(range(1, len(rows)), dice.randint(1, 5))), len(rows)]
    files = [rows[max(0, a - dice.randrange(4)) : b] for a, b in pairwise(edges)]
    files += [rows[: dice.randint(1, len(rows))], dice.choice(files)]
    dice.shuffle(files)
    return [csv(each) for each in files]


def outline(result):
    events = [(e.name, e.date, e.list, e.change, len(e.games)) for e in result.tournaments]
    return result.rating, result.game_count, result.lists, events


def on_the_page(files):
    who = player(standard={"month": "2026-01", "rating": 1850, "k": 20})
    for each in files:
        reply = ask("import", [("", each)], players=[who], args={"into": "season"})
        assert not reply["conflicts"]
        who = as_kept(reply["players"][0]) if reply["players"] else who
    return who


@SEEDS
def test_however_a_season_is_cut_its_answer_is_that_of_the_whole(seed):
    dice = random.Random(seed)
    rows = random_season(dice)
    whole = elocuente.season(1850, source=csv(rows), **ASKED)
    assert whole.game_count == len(rows)
    assert outline(elocuente.season(1850, source=cut(rows, dice), **ASKED)) == outline(whole)


@SEEDS
def test_a_record_that_is_updated_file_by_file_comes_to_the_whole(seed, tmp_path):
    dice, path = random.Random(seed), tmp_path / "record.csv"
    rows = random_season(dice)
    for each in cut(rows, dice):
        files = [path, each] if path.exists() else [each]
        elocuente.season(1850, source=files, month="2026-01", **ASKED).save(path)
    whole = elocuente.season(1850, source=csv(rows), month="2026-01", **ASKED)
    assert outline(elocuente.season(source=path, **ASKED)) == outline(whole)


@SEEDS
def test_merging_twice_is_merging_once(seed):
    dice = random.Random(seed)
    found = [
        elocuente.season(1850, source=e, month="2026-01", **ASKED)._records[0]
        for e in cut(random_season(dice), dice)
    ]
    once = merge(PlayerRecord(), found).agreed()
    assert merge(once, found).agreed() == once == merge(once, [once]).agreed()


@SEEDS
def test_the_library_the_command_and_the_page_give_the_same_figures(seed, tmp_path):
    dice = random.Random(seed)
    rows = random_season(dice)
    who = on_the_page(cut(rows, dice))
    whole = elocuente.season(1850, source=csv(rows), month="2026-01", **ASKED)
    (path := tmp_path / "record.csv").write_bytes(backup([read_player(who)], Words("es")))
    command = elo_json("season", path, "--as-of", ASKED["as_of"])
    page = ask("my_standing", players=[who], today=ASKED["as_of"])["known"]
    assert (
        (whole.rating, whole.k)
        == (command["rating"], command["k"])
        == (int(page["rating"]), int(page["k"]))
    )
    for event in who["tournaments"]:
        name = event["fields"]["name"]
        change = float(sum(each.change for each in whole.tournaments if each.name == name))
        ours = ask("my_tournament", players=[who], tournament=event["id"])["answer"]
        assert ours == elo_json("tournament", "--from", path, "--event", name) | {
            "notes": ours["notes"]
        }
        assert ours["change"] == change


@SEEDS
def test_period_tournament_and_need_end_where_the_season_does(seed):
    rows = random_season(random.Random(seed))
    rating = elocuente.season(1850, rows, **ASKED).rating
    assert elocuente.period(1850, rows, k=20).rounded_rating == rating
    assert elocuente.tournament(1850, rows, k=20).rounded_rating == rating
    last = {"event": "Last", "date": "2027-05-08", "opponent_rating": rating, "result": "open"}
    needed = elocuente.need(1850, [*rows, last], target=rating + 10, k=20)
    assert (needed.rating, needed.points_needed) == (rating, 1)


def games(*rows, event="Open", columns="date round opponent opponent_rating result"):
    return csv([{"event": event, **dict(zip(columns.split(), each, strict=True))} for each in rows])


FIRST, SECOND = ("2026-03-07", 1, "Ana Gil", 1850, 1), ("2026-03-08", 2, "Bo Li", 1850, 1)


@pytest.mark.parametrize(
    ("other", "rating"),
    [
        (("2026-03-08", 2, "Bo Li", 1850, 0), 1850),
        (("2026-03-08", 2, "Li Bo", 1950, 1), 1873),
        (("2026-03-08", 2, "Cy Do", 1850, 1), 1870),
        (("2026-03-31", 2, "Bo Li", 1850, 1), 1870),
    ],
    ids=["result", "rating", "opponent", "day"],
)
def test_files_that_disagree_about_a_game_are_settled_by_the_user(other, rating, tmp_path):
    (old := tmp_path / "old.csv").write_bytes(games(FIRST, SECOND))
    (new := tmp_path / "new.csv").write_bytes(games(FIRST, other))
    args = "season", 1850, old, new, "--k", 20, "--as-of", "2026-12-01"
    error = elo_error(*args)
    assert error["code"] == "games_differ"
    assert all(each in error["text"] for each in ("old.csv", "new.csv", "--prefer", "Bo Li"))
    assert elo_json(*args, "--prefer", "new.csv")["rating"] == rating
    assert elo_json(*args, "--prefer", "old.csv")["rating"] == 1870


def test_a_corrected_rating_is_a_conflict_even_with_no_rounds_or_names():
    columns, rows = (
        "date opponent_rating result",
        [("2026-03-07", n, 1) for n in (1800, 1810, 1820)],
    )
    files = [
        games(*rows, columns=columns),
        games(rows[0], ("2026-03-07", 1900, 1), rows[2], columns=columns),
    ]
    with pytest.raises(elocuente.InputError, match=r"1810:1.*1900:1"):
        elocuente.season(1850, source=files, **ASKED)


def test_two_opponents_are_never_one_for_having_the_same_rating():
    columns = "date opponent opponent_rating result"
    files = [games(("2026-03-07", name, 1850, 1), columns=columns) for name in ("Ana Gil", "Bo Li")]
    assert elocuente.season(1850, source=files, **ASKED).game_count == 2


def test_a_name_that_returns_with_its_first_round_is_another_event():
    again = ("2026-04-30", 1, "Ana Gil", 1870, 1), ("2026-05-01", 2, "Bo Li", 1870, 1)
    for files in ([games(FIRST, SECOND, *again)], [games(FIRST, SECOND), games(*again)]):
        events = elocuente.season(1850, source=files, **ASKED).tournaments
        assert [(each.list, each.change) for each in events] == [("2026-04", 20), ("2026-06", 20)]


def test_a_round_that_takes_two_days_does_not_start_the_event_again():
    second = ("2026-03-08", 1, "Ana Gil", 1850, 0)
    assert len(elocuente.season(1850, source=games(FIRST, second), **ASKED).tournaments) == 1


@pytest.mark.parametrize(("days", "events"), [(180, 1), (181, 2)])
def test_a_name_that_returns_after_a_break_of_180_days_is_another_event(days, events):
    later = (datetime.date(2026, 3, 8) + datetime.timedelta(days), 3, "Cy Do", 1850, 1)
    for files in ([games(FIRST, SECOND, later)], [games(FIRST, SECOND), games(later)]):
        [record] = elocuente.season(1850, source=files, **ASKED)._records
        assert len(record.events) == events


def test_a_log_with_no_names_does_not_swallow_an_event_that_it_has():
    rows = [
        ("2026-01-10", 1, "Cy Do", 1850, 0.5),
        ("2026-03-31", 1, "Ana Gil", 1850, 1),
        ("2026-04-01", 2, "Bo Li", 1850, 1),
    ]
    columns = "date x opponent opponent_rating result"
    result = elocuente.season(
        1850, source=[games(*rows, event="", columns=columns), games(*rows[1:])], **ASKED
    )
    assert [(e.name, e.list, e.change) for e in result.tournaments] == [
        (None, "2026-02", 0),
        ("Open", "2026-05", 20),
    ]


def test_rows_that_overlap_within_one_sheet_count_once():
    third = ("2026-03-09", 3, "Cy Do", 1850, 1)
    result = elocuente.season(1850, source=games(FIRST, SECOND, SECOND, third), **ASKED)
    assert (result.game_count, "event_given_twice" in codes(result)) == (3, True)


def test_period_counts_a_round_that_two_files_have_once():
    third = ("2026-03-09", 3, "Cy Do", 1850, 1)
    assert (
        elocuente.period(1850, source=[games(FIRST, SECOND), games(SECOND, third)], k=20).change
        == 30
    )


def test_one_opponent_in_common_does_not_join_the_events_of_two_days():
    def event(name, day, *opponents):
        return games(
            *((day, each, 1850, 1) for each in opponents),
            event=name,
            columns="date opponent opponent_rating result",
        )

    files = [
        event("Cup", "2026-03-07", "Ana Gil", "Bo Li", "Cy Do"),
        event("Open", "2026-03-08", "Ana Gil", "Di Ros", "Eva Paz"),
    ]
    assert elocuente.season(1850, source=files, **ASKED).game_count == 6


def test_a_game_left_open_does_not_claim_a_later_game_against_the_same_rating():
    who = player(tournament("1820:1 1700:open", date="2026-03-01", rating=1800))
    league = games(("2026-04-14", 1820, 1), event="League", columns="date opponent_rating result")
    reply = ask("import", [("", league)], players=[who], args={"into": "season"})
    assert [len(each["games"]) for each in reply["players"][0]["tournaments"]] == [2, 1]


NAMED = "date opponent opponent_rating result"


def count(*files, **asked):
    result = elocuente.season(1850, source=list(files), **ASKED, **asked)
    return {rate: each.game_count for rate, each in result.rates.items()}


def test_a_blitz_beside_an_open_is_not_that_open():
    met = ("2026-03-04", "Cris Sol", 1850, 1)
    main = games(
        ("2026-03-03", "Ana Gil", 1850, 1), met, ("2026-03-05", "Bo Li", 1850, 0), columns=NAMED
    )
    side = games(met, ("2026-03-04", "Di Ros", 1850, 0), event="Open Blitz", columns=NAMED)
    assert count(main, side) == {"standard": 3, "blitz": 2}


@pytest.mark.parametrize(
    ("rates", "counted"),
    [
        (("standard", "rapid"), {"standard": 2, "rapid": 2}),
        (("rapid", "blitz"), {"rapid": 2, "blitz": 2}),
        (("rapid", "rapid"), {"rapid": 2}),
    ],
)
def test_the_same_games_at_two_rates_of_play_are_two_events(rates, counted):
    columns = "date round opponent opponent_rating result rate"
    files = [games((*FIRST, rate), (*SECOND, rate), columns=columns) for rate in rates]
    assert count(*files) == counted


@pytest.mark.parametrize("round_", [1, ""])
def test_two_games_of_a_match_are_told_apart_by_their_colours(round_):
    files = [
        games(("2026-03-04", "Bo Li", 1850, 1, round_, colour), columns=f"{NAMED} round colour")
        for colour in ("white", "black")
    ]
    assert (count(*files), count(*files, *files)) == ({"standard": 2},) * 2


def test_two_teams_leagues_stay_two_though_one_opponent_is_in_both():
    senior = games(
        ("2026-01-17", 1, "Ana Gil", 1850, 1), ("2026-01-24", 2, "Bo Li", 1850, 1), event="League"
    )
    junior = games(
        ("2026-01-17", 1, "Cy Do", 1700, 1), ("2026-02-21", 2, "Bo Li", 1850, 1), event="League U16"
    )
    assert count(senior, junior) == {"standard": 4}


def test_a_league_whose_days_are_all_one_off_counts_once():
    def league(day):
        met = ("01", "Ana Gil", 1800), ("02", "Bo Li", 1800), ("03", "Ana Gil", 1810)
        return games(*((f"2026-{m}-{day}", name, n, 1) for m, name, n in met), columns=NAMED)

    assert count(league(14), league(15)) == {"standard": 3}


def test_a_shorter_name_is_the_same_opponent_where_a_star_hides_the_rating():
    rows = ("2026-03-07", "Ana Gil", 1410, 1), ("2026-03-07", "A. Gil", "1450*", 1)
    assert count(*(games(each, columns=NAMED) for each in rows)) == {"standard": 1}


def test_a_copy_that_knows_the_events_end_moves_it_to_a_later_list():
    columns = "date round opponent opponent_rating result end"
    files = [games((*FIRST, end), (*SECOND, end), columns=columns) for end in ("", "2026-03-31")]
    for each in (files, files[::-1]):
        assert elocuente.season(1850, source=each, **ASKED).tournaments[0].list == "2026-05"


def test_two_files_that_give_a_lone_game_different_ratings_are_asked_about():
    columns = "date opponent_rating result"
    with pytest.raises(elocuente.InputError, match=r"1810:1.*1900:1"):
        count(*(games(("2026-03-07", each, 1), columns=columns) for each in (1810, 1900)))


def test_one_date_on_three_games_is_the_events_start_and_not_their_day():
    met = ("Ana Gil", "2026-03-28"), ("Bo Li", "2026-03-30"), ("Cy Do", "2026-03-31")
    dated = games(*((day, name, 1850, 1) for name, day in met), columns=NAMED)
    started = games(*(("2026-03-28", name, 1850, 1) for name, _ in met), columns=NAMED)
    assert count(dated, started) == count(started, dated) == {"standard": 3}


def test_the_games_of_two_days_pasted_twice_count_once():
    rows = ("2026-03-07", "Ana Gil", 1850, 1), ("2026-03-08", "Bo Li", 1850, 1)
    assert count(games(*rows, *rows, columns=NAMED)) == {"standard": 2}


def test_three_opponents_twice_over_are_asked_about_and_two_are_not():
    def twice(*ratings):
        rows = [("2026-03-07", each, 1) for each in ratings * 2]
        return games(*rows, columns="date opponent_rating result")

    assert count(twice(1800, 1810)) == {"standard": 4}
    with pytest.raises(elocuente.InputError) as caught:
        count(twice(1800, 1810, 1820))
    assert caught.value.code == "event_may_be_doubled"


def test_a_mistyped_name_among_the_same_games_is_asked_about():
    typed = [
        ("2026-03-07", "Ana Gil", 1800, 1),
        ("2026-03-08", "Bo Li", 1810, 1),
        ("2026-03-09", "Garzuella", 1820, 1),
    ]
    card = [(name.replace("ll", "l"), rating, 1) for _, name, rating, _ in typed]
    with pytest.raises(elocuente.InputError, match="Garzuel"):
        count(games(*typed, columns=NAMED), games(*card, columns="opponent opponent_rating result"))


def pasted(text, own):
    who = player(own, standard={"month": "2026-03", "rating": 1850})
    return ask("import", [("", text)], players=[who], tournament=own["id"], args={"into": "season"})


def test_a_corrected_list_that_is_pasted_over_the_old_one_is_asked_about():
    reply = pasted(
        b"1850 1\n1900 0.5\n2000 0\n1600 1", tournament("1850:1 1900:0 2000:0", date="2026-03-07")
    )
    assert (len(reply["conflicts"]), reply["players"]) == (1, [])


def test_a_list_with_half_of_its_results_corrected_is_asked_about():
    reply = pasted(b"1850 1\n1900 0.5\n", tournament("1850:1 1900:0", date="2026-03-07"))
    assert (len(reply["conflicts"]), reply["players"]) == (1, [])


def test_a_files_dates_replace_the_day_on_which_its_games_were_typed():
    rows = [("2026-03-22", "2026-03-28", n, 1) for n in (1800, 1810, 1820, 1830)]
    card = games(*rows, columns="date end opponent_rating result")
    reply = pasted(card, tournament("1800:1 1810:1 1820:1", date="2026-03-30"))
    (fields,) = (each["fields"] for each in reply["players"][0]["tournaments"])
    assert (fields["date"], fields["end"]) == ("2026-03-22", "2026-03-28")
