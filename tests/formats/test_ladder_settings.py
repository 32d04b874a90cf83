import pytest

from elocuente.core.games import Rate, Status
from elocuente.core.people import Person
from elocuente.core.reasons import InputError
from elocuente.formats.ladder_settings.reader import overridden, read_settings
from elocuente.library import explain
from elocuente.questions.ladder.answer import ladder
from elocuente.render.sheets import Sheet, as_xlsx
from elocuente.systems.settings import KRule, Member, Settings
from tests.ladder_support import ratings, toml, undated
from tests.support import FIXTURES, codes

VERSION_1 = FIXTURES / "stored" / "settings-version-1.toml"


def read(source):
    return overridden(Settings(), read_settings(source, []))


def test_version_1_always_opens():
    assert read(VERSION_1) == Settings(
        title="Peña del Alfil",
        system="logistic",
        start=1400,
        k=24,
        k_schedule=(KRule(48, games_under=10, rating_under=1900), KRule(12, rating_from=2000)),
        period="quarter",
        rate=Rate.RAPID,
        tau=0.6,
        speed="blitz",
        white_edge=False,
        players=(
            Member.of("Omar Haddad", rating=1610),
            Member(
                Person("Muñoz, Inés", born=1990, aliases=("Ines", "I. Muñoz")),
                Status(1850, 16, 120, 1930, 80, 0.05),
            ),
        ),
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_as_windows_saves_it(encoding):
    text = VERSION_1.read_text(encoding="utf-8").replace("\n", "\r\n")
    assert read(text.encode(encoding)) == read(VERSION_1)


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (b"k = 20", "settings_without_version", None),
        (b"", "settings_without_version", None),
        (b"version = 4\nnovelty = 1", "settings_too_new", None),
        (toml("system = fide"), "settings_not_toml", 2),
        (toml("k = 1\nk = 2"), "settings_not_toml", 3),
        (toml("k = " + "[" * 5000), "settings_not_toml", 2),
        (toml("\nsytem = 'fide'"), "settings_unknown_key", 3),
        (toml("system = 'trueskill'"), "not_a_choice", 2),
        (toml("k = 0"), "positive_number", 2),
        (toml("k = nan"), "positive_number", 2),
        (toml("start = true"), "not_a_rating", 2),
        (toml("[k_schedule]\nk = 40"), "settings_bad_schedule", 2),
        (toml("[[k_schedule]]\nk = 40\n[[k_schedule]]\nk = -1"), "positive_number", 5),
        (toml("players = ['A']"), "settings_bad_players", 2),
        (toml("[players.A]\nrating = 1\n[players.B]\nrating = 'high'"), "not_a_rating", 5),
        (toml("[players.Ana]\nrating = 1\n[players.An]\nrating = []"), "not_a_rating", 5),
        (toml("[players]\nA = 1500\nB = 'x'"), "not_a_rating", 4),
        (toml("[players.A]\nsystem = 'fide'"), "settings_unknown_key", 3),
        (toml("players.A.aliases = ['B']\nplayers.B = 1500"), "listed_twice", None),
        (b"white,black,result\nA,B,1", "not_a_players_sheet", None),
        (b"name,rating\nA,1500\nA,1600", "listed_twice", 3),
        (b"name,rating\n,1500", "listed_without_name", 2),
        (b"name,rating\nA,15oo", "not_a_rating", 2),
    ],
    ids=lambda value: str(value)[:40],
)
def test_mistakes(content, code, line):
    with pytest.raises(InputError) as caught:
        read(content)
    assert (caught.value.code, caught.value.line, caught.value.field) == (code, line, "settings")
    assert "field_" not in explain(caught.value)


@pytest.mark.parametrize(
    "content",
    [
        "name,rating,games,aliases\nInés,1850,0,Ine | Nes\nBo,0,,\n".encode(),
        "Socios\n\nNombre;Elo;Partidas;Alias\nInés;1850,0;0;Ine/Nes\nBo;-\n-----\nTotal;1850\n".encode(
            "cp1252"
        ),
        as_xlsx(
            Sheet("Games", ["white", "black", "result"], [["Bo", "Ine", 1]]),
            Sheet(
                "Who",
                ["player", "elo", "games", "alias"],
                [["Inés", 1850, 0, "Ine; Nes"], ["Bo", *[None] * 3]],
            ),
        ),
    ],
    ids=["english", "spanish", "workbook"],
)
def test_a_players_sheet(content):
    assert read(content).players == (
        Member.of("Inés", rating=1850, games=0, aliases=("Ine", "Nes")),
        Member.of("Bo"),
    )


def test_aliases_and_listed_names_ignore_case_and_accents():
    result = ladder(undated("INES,A,1", '"munoz, ines",A,1'), settings=VERSION_1)
    assert [(p.name, p.game_count) for p in result.players] == [("Muñoz, Inés", 2), ("A", 2)]
    assert "ladder_listed_absent" in codes(result)


def test_a_listed_name_matches_however_its_accents_are_stored():
    listed = toml("[players]\nPena = 1500\n'Pen\u0303a' = 1500")
    assert ladder(undated("Peña,Pena,1"), settings=listed).game_count == 1


def test_options_override_the_files():
    files = [toml("k = 10\nstart = 1000"), b"name,rating\nA,1200\n"]
    assert ratings(ladder(undated("A,B,1"), settings=files, k=30, start=1200)) == {
        "A": 1215,
        "B": 1185,
    }


def test_version_3_always_opens():
    settings = FIXTURES / "stored" / "settings-version-3.toml"
    assert ratings(ladder(b"Ana,Bo\n70,75\n", settings=settings)) == {"Ana": 1516, "Bo": 1484}


def test_a_players_sheet_past_the_limit_is_refused_with_the_limit():
    with pytest.raises(InputError) as caught:
        ladder(undated("A,B,1"), settings=b"name,rating\n" + b"Ana,1500\n" * 100_000)
    assert (caught.value.code, caught.value.values["limit"]) == ("too_many_lines", 100_000)
