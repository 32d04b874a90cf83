"""Any mix of files, for one player and for a squad."""

import pytest

import elocuente
from tests.season_support import LATER, csv, event, figures
from tests.support import ROOT, codes, elo, elo_json, workbook
from tests.trf_events import SPRING_OPEN, trf

SPRING = trf(SPRING_OPEN)
MAY = {"start": "2026/05/09", "end": "2026/05/10"}
SQUAD = "name,id,born,aliases\nInés Muñoz Vidal\nPablo,103\nMarta Ruiz Soler\nNew Kid,,2018\n"


def match(one, other, **when):
    """The first beats the second. Each is a name, a rating and an id."""
    return trf([(*one, None, "2w1"), (*other, None, "1b0")], **when or MAY)


def ask(*files, **asked):
    return elocuente.season(source=files, as_of=LATER, **asked)


def refusal(*files, **asked):
    with pytest.raises(elocuente.InputError) as caught:
        ask(*files, **asked)
    return caught.value.code


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "events" / "may").mkdir(parents=True)
    (tmp_path / "events" / "spring.trf").write_bytes(SPRING)
    later = match(("Ruiz Soler, Marta", None, 105), ("Other, One", 1600, 900))
    (tmp_path / "events" / "may" / "match.trf").write_bytes(later)
    (tmp_path / "events" / "squad.csv").write_text(SQUAD, encoding="utf-8")
    return tmp_path / "events"


def test_each_of_a_squad_has_the_season_that_they_have_alone(folder):
    squad = ask(folder, squad=folder / "squad.csv")
    names = ["Inés Muñoz Vidal", "Pablo", "Marta Ruiz Soler", "New Kid"]
    assert [each.name for each in squad.players] == names
    assert [each.game_count for each in squad.players] == [4, 4, 6, 0]
    assert "file_passed_over" not in codes(squad)
    for each, name in zip(squad.players, ("Muñoz", "id:103", "Marta"), strict=False):
        alone = ask(folder / "spring.trf", folder / "may", player=name)
        assert (each.lists, each.live_rating) == (alone.lists, alone.live_rating)
    change = elocuente.tournament(source=SPRING, player="Pablo").change
    assert squad.players[1].lists[1].change == change


def test_the_command_takes_several_players_and_gives_one_table(folder):
    args = "season", folder / "spring.trf", "--player", "Marta", "--player", "Okafor"
    players = elo_json(*args)["players"]
    assert [each["name"] for each in players] == ["Ruiz Soler, Marta", "Okafor, Daniel"]
    keys = {"rating", "live_rating", "k", "lists", "tournaments", "milestones", "rates"}
    assert keys <= players[0].keys()
    table = elo("season", "events", "--squad", "events/squad.csv", "--target", 2000).out
    assert "5 games missing" in table
    assert "reached" in table


def test_a_player_picks_one_of_the_squad(folder):
    assert ask(folder, squad=folder / "squad.csv", player="pablo").name == "Pablo"


def test_a_squads_sheet_gives_each_ones_start():
    sheet = workbook(
        Squad=[["Nombre", "Elo", "Nacimiento", "Club"], ["Ana Gil", 1700, "3/4/2012", "X"]]
    )
    rows = b"date,white,black,result,black_elo\n2026-03-07,Ana Gil,Luis Paz,1-0,1700\n"
    squad = ask(rows, squad=sheet)
    assert (squad.players[0].rating, squad.players[0].k) == (1720, 40)
    assert "Not used: Club." in elocuente.explain(elocuente.season(source=rows, squad=sheet))


@pytest.mark.parametrize(
    ("files", "name"),
    [
        ([SPRING], "Ruiz"),
        ([match(("Gil, Ana", 1700, 1), ("Gil, Ana", 1600, 2))], "Ana Gil"),
        ([match(("Gil, Ana", 1700, None), ("Gil, Ana", 1600, None))], "Ana Gil"),
        (
            [
                match(("Gil, Ana", 1700, 1), ("X", 1600, 9)),
                match(("Gil, Ana", 1500, 2), ("X", 1600, 9)),
            ],
            "Ana Gil",
        ),
        (
            [
                match(("Gil, Ana", 1700, None), ("X", 1600, 9)),
                match(("Gil, Eva", 1500, None), ("X", 1600, 9)),
            ],
            "Gil",
        ),
    ],
)
def test_a_name_that_fits_two_people_is_an_error(files, name):
    assert refusal(*files, player=name) == "name_fits_several"
    assert refusal(*files, squad=f"name\n{name}\nSomeone Else\n".encode()) == "name_fits_several"


def test_an_id_tells_namesakes_apart_and_joins_spellings():
    namesakes = match(("Gil, Ana", 1700, 1), ("Gil, Ana", 1700, 2))
    respelt = match(
        ("Gil Paz, Ana M", 1710, 1), ("X", 1710, 9), start="2026/06/06", end="2026/06/06"
    )
    no_ids = match(
        ("Ana M Gil Paz", 1720, None), ("X", 1720, 9), start="2026/07/06", end="2026/07/06"
    )
    [ana] = ask(namesakes, respelt, no_ids, squad=b"name,id\nAna Gil,1\n").players
    assert (ana.game_count, ana.rating) == (3, 1730)


@pytest.mark.parametrize(("aliases", "games", "noted"), [("", 1, True), ("A. Gil", 2, False)])
def test_a_name_that_is_only_alike_is_pointed_out_until_it_is_an_alias(aliases, games, noted):
    short = match(("Gil, A.", 1710, None), ("X", 1600, 9), start="2026/06/06", end="2026/06/06")
    whole = match(("Gil, Ana", 1700, None), ("X", 1600, 9))
    squad = ask(whole, short, squad=f"name,aliases\nAna Gil,{aliases}\n".encode())
    assert (squad.players[0].game_count, "names_not_taken" in codes(squad)) == (games, noted)


def test_a_file_that_names_nobody_goes_by_its_name_or_its_folders(folder):
    (folder / "New Kid").mkdir()
    for path in ("New Kid/games.csv", "new_kid-2026.csv", "games.csv"):
        day = f"2026-06-{len(path):02}"
        (folder / path).write_bytes(csv(event(day, "1", own_rating="unrated")))
    squad = ask(folder, squad=folder / "squad.csv")
    assert (squad.players[3].game_count, codes(squad)[0]) == (2, "file_of_nobody")


def test_a_folders_other_files_get_a_warning_that_names_them(folder):
    (folder / "poster.pdf").write_bytes(b"%PDF-1.4")
    (folder / ".DS_Store").write_bytes(b"\0")
    squad = ask(folder, squad=folder / "squad.csv")
    assert codes(squad).count("file_passed_over") == 1
    assert "poster.pdf" in squad.notes[0].text


@pytest.mark.parametrize("kind", ["csv", "xlsx", "html"])
@pytest.mark.parametrize("who", [("--squad", "events/squad.csv"), ("--player", "Marta")])
def test_what_was_saved_into_the_folder_changes_nothing(folder, kind, who):
    args = "season", "events", *who, "-o", f"events/saved.{kind}"
    first, second = elo_json(*args), elo_json(*args)
    assert second | {"notes": 0, "players": 0} == first | {"notes": 0, "players": 0}
    for one, other in zip(first.get("players", []), second.get("players", []), strict=True):
        assert one | {"notes": 0} == other | {"notes": 0}


def test_a_squads_record_reads_back_and_takes_in_a_new_event(folder):
    first = ask(folder, squad=folder / "squad.csv")
    elo("season", "events", "--squad", "events/squad.csv", "-o", "record.csv")
    assert figures(ask("record.csv")) == figures(first)
    june = match(("Ruiz, Pablo", None, 103), ("X", 1600, 9), start="2026/06/06", end="2026/06/06")
    assert [each.game_count for each in ask("record.csv", june).players] == [4, 5, 6, 0]
    assert elocuente.period(source="record.csv", player="Pablo").game_count == 4


@pytest.mark.parametrize(
    ("files", "asked", "code"),
    [
        ([], {}, "season_without_files"),
        ([SPRING], {}, "player_needed"),
        ([SPRING], {"player": "Nobody"}, "player_not_in_file"),
        ([SPRING], {"player": ["Okafor", "Daniel"]}, "one_player_twice"),
        ([SPRING], {"player": ["Okafor", "Maja"], "born": 2000}, "facts_of_one_player"),
        ([SPRING], {"squad": b"a,b\n1,2\n"}, "not_a_squad"),
        ([SPRING], {"squad": b"name,id\nAna,x\n"}, "whole_number"),
        ([SPRING, b"1800:1"], {"player": "Maja"}, "games_without_date"),
        ([b"1800 1900"], {"rating": 1800}, "result_missing"),
    ],
)
def test_refusals(files, asked, code):
    assert refusal(*files, **asked) == code


def test_an_undated_event_takes_the_date_given_or_its_files(tmp_path):
    (named := tmp_path / "2026-05-09 club.txt").write_text("1800:1")
    assert ask(named, rating=1800).tournaments[0].list == "2026-06"
    assert ask(b"1800:1", rating=1800, date="2026-01-05").tournaments[0].list == "2026-02"
    assert refusal(b"1800:1", rating=1800) == "games_without_date"


PAGE = (ROOT / "examples" / "fide-page.txt").read_bytes()  # +13.00, on the list of April
TYPED = b"date: 2026-03-07\n1450:1 2000:= 1850:1"


@pytest.mark.parametrize(
    ("copy", "code"),
    [
        (PAGE, "event_given_twice"),
        (b"2000:= 1500:1 1850:1 bye", "event_given_twice"),
        (b"date: 2026-03-06\n2000:=", "event_given_twice"),
        (TYPED, "event_given_twice"),
    ],
)
def test_an_event_given_twice_counts_once(copy, code):
    for files in ((PAGE, copy), (copy, PAGE)):
        result = ask(*files)
        assert (result.rating, len(result.tournaments), code in codes(result)) == (1913, 1, True)
        assert not result.tournaments[0].list_guessed


def test_the_same_games_on_other_days_are_another_event():
    assert ask(PAGE, TYPED.replace(b"03-07", b"03-20")).game_count == 6
    days = [f"date: 2026-03-0{day}\n1800:1".encode() for day in (1, 7)]
    assert ask(*days, rating=1800).game_count == 2


def test_rows_pasted_twice_count_once_by_their_rounds_and_are_otherwise_asked_about():
    def doubled(*, numbered):
        rows = [event("2026-03-07", "1", 1800 + n, round=n if numbered else "") for n in (1, 2, 3)]
        return ask(csv(*rows, *rows), rating=1800)

    result = doubled(numbered=True)
    assert (result.game_count, "event_given_twice" in codes(result)) == (3, True)
    with pytest.raises(elocuente.InputError) as caught:
        doubled(numbered=False)
    assert caught.value.code == "event_may_be_doubled"


def test_a_league_in_a_tournaments_file_is_cut_by_its_games_dates():
    game = '[Event "League"]\n[Date "{}"]\n[White "Ana"]\n[Black "{}"]\n[Result "1-0"]\n'
    game += '[WhiteElo "1800"]\n[BlackElo "{}"]\n\n1-0\n\n'
    pgn = game.format("2026.01.10", "Eva", 1800) + game.format("2026.03.10", "Luis", 1810)
    result = ask(pgn.encode(), k=20)
    assert (result.name, result.rating) == ("Ana", 1820)
    assert [(e.rating, e.list) for e in result.tournaments] == [
        (1800, "2026-02"),
        (1810, "2026-04"),
    ]


def test_the_page_has_a_chart_and_keeps_names_as_text(folder):
    (folder / "x.trf").write_bytes(match(("<b>Gil</b>", 1700, 1), ("X", 1600, 9)))
    run = elo("season", "events/x.trf", "--player", "id:1", "--as-of", "2026-07-01", "-o", "a.html")
    page = (folder.parent / "a.html").read_text(encoding="utf-8")
    assert ("<polyline" in page, "<b>" in page, "▁" in page) == (True, False, False)
    assert "1700 ▁██ 1707" in run.out


def league(results, day=10, **facts):
    days = [f"2026-0{month}-{day}" for month in (1, 2, 3)]
    return [
        event(d, each, opponent, event="League", end="", **facts)
        for d, each, opponent in zip(days, results, (1800, 1810, 1820), strict=True)
    ]


def test_a_league_given_twice_counts_once():
    for files in ([league("111"), league("111", day=11)], [league("111") * 2]):
        result = ask(*(csv(*each) for each in files), rating=1800)
        assert (result.game_count, "event_given_twice" in codes(result)) == (3, True)


def test_rows_pasted_again_with_a_new_round_count_once():
    rows = [event("2026-03-07", "1", round=number) for number in (1, 2, 3)]
    assert ask(csv(*rows[:2], *rows), rating=1800).game_count == 3
    assert ask(csv(rows[0], rows[0], rows[1], rows[1]), rating=1800).game_count == 4  # two a round


def test_a_file_for_each_round_is_one_event():
    days = enumerate(("2026-03-27", "2026-03-27", "2026-04-02"), start=1)
    result = ask(
        *(csv(event(day, "1", event="Easter", round=n)) for n, day in days), rating=1800, k=20
    )
    assert [(each.list, each.change) for each in result.tournaments] == [("2026-05", 30)]


def test_a_part_of_a_name_never_joins_two_people():
    one = match(("Garcia Lopez, Ana", 1600, None), ("Danielsson, Mariana", 1600, None))
    other = match(("Garcia, Ana", 2100, None), ("X", 1600, 9), start="2026/06/06", end="2026/06/06")
    assert refusal(one, other, player="Ana") == "name_fits_several"
    squad = ask(one, player=["Aria", "Ana Lopez Garcia", "Mariana"])
    assert [each.game_count for each in squad.players] == [0, 0, 1]
    assert {"names_not_taken", "name_taken_for"} <= set(codes(squad))


@pytest.mark.parametrize("header", ["Nombre;Apellidos", "First name;Last name"])
def test_a_squads_surnames_may_have_their_own_column(header):
    [marta] = ask(SPRING, squad=f"{header}\nMarta;Ruiz Soler\n".encode()).players
    assert (marta.name, marta.id) == ("Marta Ruiz Soler", 105)


def test_a_games_rate_is_not_lent_to_other_days_and_a_name_may_give_it():
    log = (
        b"date,rate,opponent_rating,result\n2026-01-10,,1800,1\n2026-02-10,rapid,1800,1\n,,1800,1\n"
    )
    named = csv(event("2026-05-09", "1", event="City Blitz"))
    result = ask(log + b"2026-03-10,,1800,1\n", named, rating=1800)
    counts = {rate: each.game_count for rate, each in result.rates.items()}
    assert counts == {"standard": 2, "rapid": 2, "blitz": 1}


def test_a_leagues_running_rating_is_not_taken_for_the_lists():
    games = (("2026-01-10", 1800, 1800), ("2026-01-17", 1810, 1800), ("2026-02-14", 1819, 1820))
    rows = [event(day, "1", rival, event="League", own_rating=own) for day, own, rival in games]
    assert ask(csv(*rows), k=20).rating == 1830


def test_a_target_that_only_a_coming_list_has_is_due_and_not_reached():
    result = elocuente.season(1800, event("2026-03-07", "1"), k=20, target=1805, as_of="2026-03-20")
    assert "1805  (due in 2026-04)" in elocuente.explain(result)
