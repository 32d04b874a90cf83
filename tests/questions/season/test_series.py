"""Online ratings beside FIDE's, and where the points go."""

import datetime
import json
import random
import re

import pytest

import elocuente
from elocuente import InputError
from elocuente.records import series
from tests.season_support import csv, event
from tests.support import ROOT, codes, elo, elo_error
from tests.web.forms import ask

RESULTS = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}
START = datetime.datetime(2026, 1, 1, 12)
BLANK = {"id": "me", "fields": {}, "statuses": [], "lists": [], "tournaments": []}


def pgn(number, own, other, score, white=True, **tags):
    moment, sides = START + datetime.timedelta(hours=7 * number), ("White", "Black")
    mine, theirs = sides if white else sides[::-1]
    every = {"Event": "Rated blitz game", "Site": f"https://lichess.org/{number:08}"}
    every |= {"Date": f"{moment:%Y.%m.%d}", "UTCTime": f"{moment:%H}:{number % 60:02}:00"}
    every |= {mine: "ana64", theirs: f"rival{number}", f"{mine}Elo": own, f"{theirs}Elo": other}
    every |= {"Result": RESULTS[score if white else 1 - score], "TimeControl": "180+2"}
    every |= {f"{mine}RatingDiff": f"{tags.pop('change'):+}"} if "change" in tags else {}
    head = "".join(f'[{name} "{value}"]\n' for name, value in (every | tags).items() if value)
    return f"{head}\n1. e4 {every['Result']}\n\n"


def chess_com(number, own, other, score, **tags):
    usual = {"Event": "Live Chess", "Site": "Chess.com", "UTCTime": "", "EndTime": "9:10:11 PST"}
    return pgn(number, own, other, score, **usual | tags)


def season(*games, **asked):
    return elocuente.season(source="".join(games).encode(), as_of="2026-12-31", **asked)


def history(rng, count):
    """Each game is the player's rating, the opponent's, the score, the colour and the change."""
    rating, games = 1700, []
    for _ in range(count):
        score = rng.choice((0, 0.5, 1))
        games.append(
            (
                rating,
                rating + rng.randint(-150, 150),
                score,
                rng.random() < 0.5,
                int(12 * score) - 6,
            )
        )
        rating += games[-1][-1]
    return games


def export(games, first=0):
    texts = [pgn(n, *game[:4], change=game[4]) for n, game in enumerate(games) if n >= first]
    return "".join(reversed(texts)).encode()


@pytest.mark.parametrize("seed", range(4))
def test_figures_and_groups_from_overlapping_exports(seed):
    games = history(random.Random(seed), 120)
    [found] = elocuente.season(source=[export(games, 50), export(games[:80])]).series
    ratings = [1700, *(each[0] + each[4] for each in games)]
    assert (found.rating, found.peak, found.game_count) == (ratings[-1], max(ratings), 120)
    groups = {
        "white": [e for e in games if e[3]],
        "black": [e for e in games if not e[3]],
        "stronger": [e for e in games if e[1] - e[0] > 50],
        "level": [e for e in games if abs(e[1] - e[0]) <= 50],
        "weaker": [e for e in games if e[0] - e[1] > 50],
        "all": games,
    }
    for row, (name, own) in zip(found.breakdown, groups.items(), strict=True):
        expected = sum(1 / (1 + 10 ** ((e[1] - e[0]) / 400)) for e in own)
        assert (row.name, row.game_count, row.points) == (name, len(own), sum(e[2] for e in own))
        assert row.expected == pytest.approx(expected, abs=0.006)


@pytest.mark.parametrize(
    ("wins", "losses", "verdict"),
    [
        (29, 0, "too_few"),
        (30, 0, "above"),
        (60, 40, "as_expected"),
        (61, 39, "above"),
        (39, 61, "below"),
    ],
)
def test_a_difference_means_something_past_two_deviations(wins, losses, verdict):
    games = (pgn(n, 1700, 1700, int(n < wins), n % 2 == 0) for n in range(wins + losses))
    assert season(*games).series[0].breakdown[-1].verdict == verdict


def test_whites_usual_edge_is_nothing_unusual():
    white = [pgn(n, 1700, 1700, int(n % 100 < 55)) for n in range(600)]
    black = [pgn(n, 1700, 1700, int(n % 100 < 45), False) for n in range(600, 1200)]
    assert {each.verdict for each in season(*white, *black).series[0].breakdown} == {"as_expected"}


def test_fides_games_are_set_against_fides_table():
    rows = [each | {"colour": "white"} for each in event("2026-03-01", "1=0", 2000)]
    result = elocuente.season(1900, source=csv(rows), k=20)
    assert [(e.name, e.points, e.expected) for e in result.breakdown] == [
        (name, 1.5, 1.08) for name in ("white", "stronger", "all")
    ]
    assert "3 rated games are too few" in elocuente.explain(result)


def test_chess_coms_ratings_have_the_result_in_them():
    # The second game began 1508 against 1508.
    [found] = season(chess_com(0, 1508, 1508, 0.5), chess_com(4, 1516, 1500, 1)).series
    assert (found.rating, found.change, found.breakdown[-1].expected) == (1516, 8, 1)


def test_one_game_in_two_time_zones_counts_once():
    there = chess_com(0, 1508, 1500, 1, Date="2026.01.01", EndTime="22:38:19 PST")
    here = chess_com(0, 1508, 1500, 1, Date="2026.01.02", EndTime="06:38:19", UTCTime="06:31:00")
    second = chess_com(9, 1500, 1490, 0)
    result = elocuente.season(source=[(there + second).encode(), (here + second).encode()])
    assert result.series[0].game_count == 2


def test_a_new_accounts_swings_are_no_peak():
    swings = [(1500, -250), (1250, -130), (1120, -60), (1060, -30)]
    games = [pgn(n, own, own, 0, change=change) for n, (own, change) in enumerate(swings)]
    [found] = season(*games, pgn(4, 1030, 1030, 1, change=25)).series
    assert (found.rating, found.peak, found.game_count) == (1055, 1060, 5)


def test_variants_have_their_own_series_and_casual_games_none():
    result = season(
        pgn(0, 1700, 1700, 1, change=6),
        pgn(1, 1400, 1400, 1, change=9, Variant="Chess960", Event="Rated Chess960 game"),
        pgn(2, 1706, 900, 0, Event="Casual blitz game"),
        pgn(3, 1706, 900, 0, Event="Friends Arena"),
        chess_com(4, 1200, 3200, 0, Event="Play vs Bot", TimeControl="-"),
    )
    found = {each.name: (each.rating, each.game_count) for each in result.series}
    assert found == {"lichess blitz": (1706, 1), "lichess chess960": (1409, 1)}
    assert "online_games_unrated" in codes(result)


def test_since_gives_the_recent_games_too():
    games = history(random.Random(1), 40)
    [found] = elocuente.season(source=export(games), since="2026-01-08").series
    recent = [e for n, e in enumerate(games) if 12 + 7 * n >= 7 * 24]
    assert (found.selected.game_count, found.selected.change) == (
        len(recent),
        sum(e[4] for e in recent),
    )


def test_each_series_has_its_chart_in_the_html(tmp_path):
    result = elocuente.season(source=export(history(random.Random(1), 40)))
    result.save(tmp_path / "season.html")
    page = (tmp_path / "season.html").read_text("utf-8")
    assert 'aria-label="The rating in lichess blitz"' in page
    assert "Where the points go" in page


def test_the_page_keeps_a_series_in_little_room_and_gives_the_same_figures():
    games = history(random.Random(2), 300)

    def added(player, content):
        return ask(
            "import",
            [("file", content)],
            args={"into": "season", "whose": "same"},
            players=[player],
        )

    first = added(BLANK, export(games[:200]))
    assert any("stay in your export" in each for each in first["notes"])
    second = added(first["players"][0], export(games, 150))
    [player] = second["players"]
    assert (second["added"], added(player, export(games))["added"]) == (100, 0)
    assert len(json.dumps(player)) < 30 * len(games)
    own = elocuente.season(source=export(games))
    figures = [line for line in elocuente.explain(own).splitlines() if "/" in line]
    assert set(figures) <= set(ask("my_season", players=[player])["text"].splitlines())


def test_two_accounts_on_one_site_are_two_series():
    main, other = pgn(0, 1700, 1700, 1, change=6), pgn(1, 2700, 2700, 1, change=6)
    files = [
        (own + own.replace("rival", "x").replace(".org/0", ".org/1")).encode()
        for own in (main, other.replace("ana64", "ana_alt"))
    ]
    found = {each.account: each.rating for each in elocuente.season(source=files).series}
    assert found == {"ana64": 1706, "ana_alt": 2706}


def test_a_record_of_online_games_takes_a_tournament_under_the_real_name(tmp_path):
    (online := tmp_path / "online.pgn").write_bytes(export(history(random.Random(1), 9)))
    record, trf = tmp_path / "record.csv", ROOT / "examples" / "open.trf"
    assert elo("season", online, "-o", record).status == 0
    assert elo_error("season", record, trf, "-o", record)["code"] == "player_needed"
    assert elo_error("season", record, trf, "--player", "Nadie")["code"] == "player_not_in_file"
    assert elo("season", record, trf, "--player", "#1", "-o", record).status == 0
    result = elocuente.season(source=[record, online])
    assert (len(result.tournaments), result.series[0].game_count) == (1, 9)


def test_a_record_without_the_opponents_names_does_not_replace_one_that_has_them(tmp_path):
    (online := tmp_path / "online.pgn").write_bytes(export(history(random.Random(1), 9)))
    full, short = tmp_path / "full.csv", tmp_path / "short.csv"
    elo("season", online, "-o", full)
    short.write_bytes(re.sub(rb"rival\d+", b"", full.read_bytes()))
    assert elo_error("season", short, "-o", full)["code"] == "record_would_lose"
    assert elo("season", online, "-o", short).status == 0


def test_an_online_event_of_titled_players_is_not_on_fides_lists():
    tags = {"Event": "Masters", "Site": "chess24.com INT", "WhiteFideId": 1, "BlackFideId": 2}
    result = season(pgn(0, 2800, 2800, 1, **tags | {"TimeControl": ""}), player="ana64")
    assert (result.rating, result.game_count) == (2800, 0)
    assert "played_online" in codes(result)


def test_the_calculators_take_online_games_as_rows():
    games = history(random.Random(1), 6)
    files = [export(games[:4]), export(games, 2)]
    assert elocuente.period(1700, source=files, method="logistic", k=12).game_count == 6
    args = {"into": "calculation", "method": "logistic"}
    [player] = ask("import", [("file", files[0])], args=args)["players"]
    assert len(player["tournaments"][0]["games"]) == 4


def test_too_many_games_are_refused(monkeypatch):
    monkeypatch.setattr(series, "MOST_GAMES", 9)
    with pytest.raises(InputError, match="up to 9 online games"):
        elocuente.season(source=export(history(random.Random(1), 10)))
