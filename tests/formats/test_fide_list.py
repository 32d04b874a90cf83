import contextlib
import io
import json
import random
import zipfile
from xml.etree import ElementTree

import pytest

from elocuente.core.games import Rate
from elocuente.core.reasons import InputError
from elocuente.formats.fide_list import reader as fide_list
from elocuente.formats.fide_list import rows as fide_list_rows
from elocuente.formats.fide_list import xml as fide_list_xml
from elocuente.formats.fide_list.reader import FideList
from elocuente.formats.fide_list.rows import identity
from elocuente.formats.files import decoding
from elocuente.formats.typed.dates import parse_month
from tests.fide_lists import ENTRIES, Entry, list_line, list_text, list_xml, xml_player, zipped
from tests.support import SHARED, codes, needs_shared

INES = (101, "Munoz Vidal, Ines", "ESP", "f", "", 1980, 0, 2105, 20, 2050, 20, 1990, 40)
MANY = [Entry(number, f"Player {number}", (1500, 20)) for number in range(1, 2501)]


def read(content, **options):
    listing = FideList(content.encode() if isinstance(content, str) else content, **options)
    return [row for rows in listing.batches(lambda _: None) for row in rows], listing


def refusal(content):
    with pytest.raises(InputError) as caught:
        read(content)
    return caught.value


class Pipe(io.BytesIO):
    def seekable(self):
        return False


@needs_shared
@pytest.mark.parametrize("name", ["lists/combined.txt", "lists/combined.xml", "lists/standard.txt"])
def test_real_lists(name):
    expected = json.loads((SHARED / "samples" / "expected.json").read_text())[name]
    rows, listing = read(SHARED / "samples" / name)
    rated = {
        f"{r}_rated": sum(row[7 + 2 * i] > 0 for row in rows) for i, r in enumerate(listing.rates)
    }
    assert {"rows": len(rows), **rated} == expected


SAME_LIST = {
    "legacy": list_text(foa=False),
    "xml": list_xml(),
    "declared xml": '\n<?xml version="1.0" encoding="UTF-8"?><!-- March -->' + list_xml(),
    "xml in one line": list_xml().replace("\n", ""),
    "lf": list_text().replace("\r\n", "\n"),
    "cr": list_text().replace("\r\n", "\r"),
    "trimmed": "\n".join(line.rstrip() for line in list_text().splitlines()),
    "blank lines": "\n" + list_text().replace("\r\n", "\n \n"),
    "two joined": list_text(ENTRIES[:3]) + list_text(ENTRIES[3:]),
    "bom": list_text().encode("utf-8-sig"),
    "utf-16": list_text().encode("utf-16"),
    "utf-16 xml": ('<?xml version="1.0" encoding="UTF-16"?>' + list_xml()).encode("utf-16"),
    "zip": zipped({"players_list_foa.txt": list_text()}),
    "zip from macOS": zipped({"a/": "", "a/l.xml": list_xml(), "a/._l": "", "__MACOSX/l": ""}),
    "zip in a pipe": Pipe(zipped({"list.txt": list_text()})),
}


@pytest.mark.parametrize("form", SAME_LIST)
def test_every_form_gives_the_same_rows(form):
    rows, listing = read(SAME_LIST[form])
    assert rows == read(list_text())[0]
    assert (rows[0], len(rows), listing.rates) == (INES, len(ENTRIES), tuple(Rate))


@pytest.mark.parametrize("write", [list_text, list_xml])
def test_a_list_longer_than_one_block(write):
    assert [row[0] for row in read(write(MANY))[0]] == list(range(1, 2501))


UNUSUAL_XML = [
    ("<flag></flag>", "<flag/>"),
    ("<player>", '<player active="1">'),
    ("Player", "O&apos;Player &amp;lt; &quot;co&quot;"),
    ("Player", "Mu&#241;oz"),
    ("Player", "<![CDATA[</player>\n]]>"),
    ("<k>", "<club>Alfil</club><k>"),
    ("<foa_title></foa_title>", ""),
    ("<player>", f"<!--\n{xml_player(Entry(9999, 'Gone'))}-->\n<player>"),
    ("\n", "\n\t  "),
]


@pytest.mark.parametrize("seed", range(20))
def test_xml_in_stretches_reads_as_the_whole_document_does(seed, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.setattr(decoding, "BLOCK", rng.randrange(60, 2000))
    players = [xml_player(entry) for entry in MANY[:60]]
    for place in rng.sample(range(60), 15):
        players[place] = players[place].replace(*rng.choice(UNUSUAL_XML))
    text = f"<playerslist>\n{''.join(players)}</playerslist>\n"
    assert [(*row[:2], row[7]) for row in read(text)[0]] == [
        (int(each.findtext("fideid")), each.findtext("name").strip(), int(each.findtext("rating")))
        for each in ElementTree.fromstring(text)
    ]


@pytest.mark.parametrize("rate", [None, "rapid"])
def test_the_pattern_takes_fides_own_xml_and_reads_it_as_the_parser_does(rate, monkeypatch):
    entries = [*ENTRIES, Entry(109, "Black & <White>")]
    assert fide_list_xml._usual_players("".join(xml_player(each, rate) for each in entries))
    by_pattern, _ = read(list_xml(entries, rate=rate))
    monkeypatch.setattr(fide_list_xml, "_usual_players", lambda stretch: None)
    assert by_pattern == read(list_xml(entries, rate=rate))[0]


def test_damage_far_into_an_xml_list_is_reported_with_its_line():
    text = "\n\n<?xml version='1.0'?>\n" + list_xml(MANY)
    line = text[: text.index("Player 2400")].count("\n") + 1
    damaged, cut = refusal(text.replace("Player 2400", "&")), refusal(text.split(" 2400")[0])
    assert (damaged.code, damaged.line) == ("list_bad_xml", line)
    assert (cut.code, cut.line) == ("list_cut", line)


@pytest.mark.parametrize("write", [list_text, list_xml])
def test_only_the_name_or_the_user_tells_a_one_rate_lists_rate(write):
    content = write(rate="rapid")
    for rows, listing in (
        read(content, name="blitz/rapid_rating_list.txt"),
        read(zipped({"rapid_rating_list.txt": content})),
        read(content, rate=Rate.RAPID),
    ):
        assert (rows[0][7:], listing.rates) == ((0, 0, 2050, 20, 0, 0), (Rate.RAPID,))
    assert "list_rate_assumed" in codes(read(content)[1])


def test_the_month_comes_from_the_header_then_the_name_then_the_zip():
    header, combined = list_text(rate="standard", month="OCT26"), list_text()
    assert read(zipped({"standard_sep26frl.txt": header}))[1].month == "2026-10"
    assert read(zipped({"players_sep26.txt": combined}))[1].month == "2026-09"
    assert read(combined, name="oct00frl.txt")[1].month == "2000-10"
    assert read(combined, name="list-2025-12.txt")[1].month == "2025-12"
    assert read(zipped({"list.txt": combined}, day=(2026, 4, 9)))[1].month == "2026-04"
    assert read(zipped({"list.txt": combined}, day=(1980, 1, 1)))[1].month is None
    assert codes(read(combined)[1]) == ["list_month_missing"]


@pytest.mark.parametrize("text", ["2026-09", "2026/9", "sep26", "09/2026", "septiembre de 2026"])
def test_months_as_typed(text):
    assert str(parse_month(text)) == "2026-09"


def test_the_layout_of_2011():
    rows, listing = read(
        "ID number Name                              TitlFed  Sep11 GamesBorn  Flag\n"
        "  700123  Haddad, Lina                      wf  ALG  2005   12  1984  wi\n"
        "12500001  Novak, Ivo                            CRO  1925    0\n"
    )
    assert rows == [
        (700123, "Haddad, Lina", "ALG", "", "WFM", 1984, 1, 2005, 0, 0, 0, 0, 0),
        (12500001, "Novak, Ivo", "CRO", "", "", 0, 0, 1925, 0, 0, 0, 0, 0),
    ]
    assert listing.month == "2011-09"


@pytest.mark.parametrize("titles", ["LSI,FI,SI,SLI,N", "LSI,FI,SI,SLI,NA", "LSI,FI,SI,SLI,NA,IO "])
@pytest.mark.parametrize("layout", [{}, {"foa": False}, {"rate": "standard"}])
def test_other_titles_that_overflow_their_column(titles, layout):
    entry = Entry(7, "Novak, Ivo", (1946, 20), other_titles=titles, flag="i")
    assert read(list_text([entry], **layout))[0][0][5:9] == (1980, 1, 1946, 20)


@pytest.mark.parametrize("write", [list_text, list_xml])
def test_odd_rows_are_kept_and_only_i_is_inactive(write):
    odd = [
        Entry(1, "", title="WH"),
        Entry(2, "B", born="0000", flag="w"),
        Entry(3, "C", born="", flag="wi"),
    ]
    rows, _ = read(write(odd))
    assert [(row[1], *row[4:7]) for row in rows] == [
        ("", "", 1980, 0),
        ("B", "", 0, 0),
        ("C", "", 0, 1),
    ]


@pytest.mark.parametrize("name", ["Muñoz, Inés", "Ñúñez Ibáñez Güémez, Ángel Iñigo"])
def test_accents_in_any_encoding_and_padding(name):
    text = list_text([Entry(7, name, (1946, 20))])
    by_bytes = text.replace(name + " " * (len(name.encode()) - len(name)), name)
    for content in (text.encode(), text.encode("cp1252"), by_bytes.encode()):
        (row,), _ = read(content)
        assert (row[1], row[2], row[7]) == (name, "ESP", 1946)


def test_one_bad_row_in_thousands_is_named_and_left_out():
    rows, listing = read(list_text(MANY) + "what is this\n")
    assert len(rows) == len(MANY)
    assert listing.notes[-1].values == {"count": 1, "rows": ("what is this",)}


REFUSED = {
    "not_a_fide_list": [b"", b"<html>Log in</html>", '<!DOCTYPE a [<!ENTITY b "c">]>' + list_xml()],
    "list_empty": [list_text([]), "<playerslist/>"],
    "list_header": ["ID Number      Name      Club\n", list_text().replace("Fed", "Nat", 1)],
    "list_cut": [list_text()[:-50], list_xml()[:-50], list_xml()[:-15]],
    "list_row": [list_text().replace("2380 ", " 2380"), list_text() + list_line(Entry(0, "A"))],
    "list_player": [list_xml().replace("2380", "23x0")],
    "list_bad_xml": [list_xml().replace("Okafor", "&x;")],
    "list_zip_damaged": [
        zipped({"a.txt": list_text()})[:-30],
        zipped({"a.txt": list_text()}, method=zipfile.ZIP_STORED).replace(b"2380", b"2381"),
        zipped({"a.txt": list_text()}, method=zipfile.ZIP_BZIP2),
    ],
    "list_zip_members": [zipped({}), zipped({"a.txt": "", "b.txt": ""})],
    "line_too_long": [list_text() + "9" * 2000 + "\n"],
    "list_player_too_long": ["<playerslist><player>" + "<a>\n" * 400_000],
}


@pytest.mark.parametrize("code", REFUSED)
def test_refusals(code):
    assert {refusal(each).code for each in REFUSED[code]} == {code}


def test_a_bad_row_is_reported_with_its_line():
    assert refusal(list_text().replace("2380 ", "23x0 ")).line == 3


def test_limits(monkeypatch):
    monkeypatch.setattr(fide_list_rows, "MOST_ROWS", 5)
    assert refusal(list_text()).code == refusal(list_xml()).code == "list_too_long"
    monkeypatch.setattr(fide_list, "LARGEST_LIST", 10_000)
    assert refusal(zipped({"a.txt": " " * 20_000})).code == "list_too_large"
    assert refusal(Pipe(b" " * 20_000)).code == "list_too_large"


def damaged(content, rng):
    data = bytearray(content)
    for _ in range(rng.randint(1, 4)):
        place, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        signs = rng.choice([b"", b" ", b"\n", b"<", b"-", b"99999", "²٣ñ".encode(), b"\xff\xff"])
        new = rng.choice([signs, rng.randbytes(1), data[other : other + 20]])
        data[place : place + rng.choice([0, len(new), len(new), 30])] = new
    return bytes(data)


def test_a_damaged_list_raises_nothing_but_input_errors():
    read_damaged_lists(random.Random(1), 1500)


def read_damaged_lists(rng, runs):
    texts = [list_text(ENTRIES[:2]), list_text(ENTRIES[:2], rate="rapid"), list_xml(ENTRIES[:2])]
    seeds = [*map(str.encode, texts), texts[0].encode("utf-16"), zipped({"a.txt": texts[0]})]
    for _ in range(runs):
        with contextlib.suppress(InputError):
            assert {len(row) for row in read(damaged(rng.choice(seeds), rng))[0]} == {len(INES)}


@pytest.mark.parametrize(
    ("open_title", "womens", "kept"),
    [("FM", "WGM", "WGM"), ("IM", "WGM", "IM"), ("CM", "WFM", "WFM")],
)
def test_of_two_titles_the_one_that_counts_for_most_is_kept(open_title, womens, kept):
    assert identity("ESP", "F", open_title, womens) == ("ESP", "f", kept)
