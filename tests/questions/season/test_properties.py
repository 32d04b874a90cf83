import random

import pytest

import elocuente
from elocuente.questions.season.exports import EXPORTS
from elocuente.render.language import Words
from tests.season_support import LATER, csv, figures, random_events, season

SEEDS = pytest.mark.parametrize("seed", range(25))
RATES = ("standard", "standard", "rapid", "blitz")


def random_player(rng):
    rating = rng.choice([1410, 1800, 2270, 2385])
    facts = {"born": rng.choice([1980, 2005, 2006, 2012]), "games_played": rng.choice([5, 25, 99])}
    return rating, facts | {"peak": rating + rng.randrange(30)}


@SEEDS
def test_a_season_of_one_list_equals_a_period(seed):
    rng = random.Random(seed)
    rating, facts = random_player(rng)
    month = rng.choice(["2018-05", "2022-05", "2026-05"])
    rows = [
        row | {"date": f"{month}-{day:02}", "end": f"{month}-{day + 3:02}"}
        for day, each in enumerate(random_events(rng, rng.randrange(1, 6), level=rating), start=1)
        for row in each
    ]
    facts["born"] = min(facts["born"], 2010)
    ours, period = season(rating, rows, **facts), elocuente.period(rating, rows, **facts)
    after = ours.lists[1]
    assert (after.change, after.game_count) == (period.change, period.game_count)
    assert after.rating == period.rounded_rating or period.rounded_rating < 1400
    for one, other in zip(ours.tournaments, period.tournaments, strict=True):
        assert (one.games, one.k, one.change, one.steps) == (
            other.games,
            other.k,
            other.change,
            other.steps,
        )


@SEEDS
def test_going_on_from_any_list_with_no_event_pending_changes_nothing(seed):
    rng = random.Random(seed)
    rating, facts = random_player(rng)
    events = random_events(rng, 14, level=rating + 60)
    whole = season(rating, *events, as_of="2026-01-01", **facts)
    spans = [(str(each.date)[:7], each.list) for each in whole.tournaments]
    splits = 0
    for at, each in enumerate(whole.lists):
        rest = [rows for rows in events if str(rows[0]["date"])[:7] >= each.month]
        if each.rating and rest and not any(start < each.month < end for start, end in spans):
            own = facts | {"games_played": each.games_played, "peak": each.peak}
            part = season(each.rating, *rest, month=each.month, as_of="2026-01-01", **own)
            assert (part.lists[0].k, part.lists[1:]) == (each.k, whole.lists[at + 1 :])
            assert part.live_rating == whole.live_rating
            splits += 1
    assert splits


@SEEDS
def test_neither_the_order_of_the_files_nor_a_second_copy_matters(seed):
    rng = random.Random(seed)
    rating, facts = random_player(rng)
    files = [csv(each) for each in random_events(rng, 10, rates=RATES, level=rating)]
    asked = facts | {"as_of": "2024-06-15", "rate": "standard", "target": 2400}
    first = elocuente.season(rating, source=files, **asked)
    files += rng.sample(files, 3)
    rng.shuffle(files)
    assert figures(elocuente.season(rating, source=files, **asked)) == figures(first)


@SEEDS
@pytest.mark.parametrize(("kind", "language"), [("csv", "en"), ("csv", "es"), ("xlsx", "es")])
def test_the_saved_sheet_reads_back_the_same(seed, kind, language):
    rng = random.Random(seed)
    rating, facts = random_player(rng)
    events = random_events(rng, 8, rates=RATES, level=rating)
    for row in (row for each in events for row in each):
        row["result"] = rng.choice([row["result"]] * 9 + ["+", "-", "open", "1nr"])
        row["opponent_rating"] = rng.choice(
            [row["opponent_rating"]] * 9 + ["unrated", "bye", "1700*"]
        )
        row["name"] = rng.choice(["", "=1+1", "Núñez; Ana", "-"])
        row["event"] = (
            rng.choice([row["event"]] * 5 + ["League"])
            if row["rate"] == "standard"
            else row["event"]
        )
    rating, facts = rng.choice([(rating, facts), ("unrated", {}), (rating, {"k": 40})])
    profile = b"Period,STD. RATING,STD GMS,RPD,RPD GMS\n2023-Nov,1900,4,,\n"
    first = season(rating, *events, source=profile, rate="standard", **facts)
    saved = EXPORTS.content(first, kind, Words(language))
    again = elocuente.season(source=saved, as_of=LATER, rate="standard")
    assert figures(again) == figures(first)
    assert EXPORTS.content(again, "csv", Words("en")) == EXPORTS.content(first, "csv", Words("en"))
