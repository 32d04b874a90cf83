import io
import random
import subprocess
import sys

import pytest

import elocuente
from elocuente.formats.files import decoding
from tests.support import codes, elo

SHEET = "white,black,result\nInés,Raúl,½-½\n"


def text_of(data):
    return "".join(decoding.text_blocks(io.BytesIO(data)))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("block", [32, 36, 1 << 17])
def test_every_encoding_across_blocks(encoding, block, monkeypatch):
    monkeypatch.setattr(decoding, "BLOCK", block)
    assert text_of((SHEET * 9).replace("\n", "\r\n").encode(encoding)) == SHEET * 9


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("end", ["José\n", "José"])
def test_the_first_accent_is_in_the_last_block(encoding, end):
    text = "Ana,Bo,1\n" * 50_000 + end
    file = io.BytesIO(text.encode(encoding))
    blocks = decoding.text_blocks(file)
    first = next(blocks)
    assert file.tell() < 2 * decoding.BLOCK
    assert first + "".join(blocks) == text


@pytest.mark.parametrize("text", ["BMW,José,1\n", "GIF,José,1\n"])
def test_text_that_looks_like_another_kind_of_file(text):
    assert text_of(text.encode("cp1252")) == text


def test_text_that_changes_its_encoding_is_refused():
    mixed = SHEET.encode() + b"Ana,Bo,1\n" * 30_000 + "Lía,Bo,1\n".encode("cp1252")
    with pytest.raises(elocuente.InputError, match="not UTF-8"):
        elocuente.ladder(mixed)


@pytest.mark.parametrize("source", [f"io.StringIO({SHEET!r})", "b'Ana,Bo,1-0'"])
def test_a_paste_or_plain_letters_do_not_load_the_detector(source):
    script = f"import io, sys, elocuente; elocuente.ladder({source}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert b"chardet" not in loaded.stdout.split()


def names_in(answer):
    return [each.name for each in answer.players]


def test_short_western_sheets_are_never_taken_for_cyrillic():
    chance = random.Random(3)
    names = "José Raúl Seán Zoë Inés Muñoz Müller João Ibáñez Núñez Óscar Søren Þór".split()
    for _ in range(100):
        playing = [chance.choice(names), chance.choice(names) + " Gil", "Bo"]
        games = (",".join(chance.sample(playing, 2)) for _ in range(chance.choice([1, 3, 30])))
        sheet = "\n".join(["winner,loser", *games])
        assert names_in(elocuente.ladder(sheet.encode("cp1252"))) == names_in(
            elocuente.ladder(sheet.encode())
        )


def test_cyrillic_needs_no_option():
    sheet = "\n".join(["white,black,result", "Иванов Пётр,Смирнова Анна,1-0"])
    answer = elocuente.ladder(sheet.encode("cp1251"))
    assert names_in(answer) == ["Иванов Пётр", "Смирнова Анна"]
    assert "Windows-1251" in elocuente.explain(answer)


@pytest.mark.parametrize(
    ("names", "encoding"), [("Dvořák,Černý", "windows-1250"), ("José Muñoz,Inés Peña", "macroman")]
)
def test_the_encoding_is_named_and_can_be_corrected(names, encoding, tmp_path):
    path = tmp_path / "club.csv"
    path.write_bytes(f"white,black,result\n{names},1-0\n".encode(encoding))
    assert "Windows-1252 (--encoding)" in " ".join(elo("ladder", path).out.split())
    assert names_in(elocuente.ladder(path, encoding=encoding)) == names.split(",")


def test_utf8_is_not_mentioned():
    assert "encoding_read" not in codes(elocuente.ladder(SHEET.encode()))


@pytest.mark.parametrize("name", ["klingon", "hex", "a\0b"])
def test_an_encoding_that_there_is_not(name):
    with pytest.raises(elocuente.InputError, match="not an encoding"):
        elocuente.ladder(SHEET.encode(), encoding=name)
