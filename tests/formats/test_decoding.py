import io
import subprocess
import sys

import pytest

import elocuente
from elocuente.formats.files import decoding
from tests.support import codes

SHEET = "white,black,result\nInés,Raúl,½-½\n"


def text_of(data):
    return "".join(decoding.text_blocks(io.BytesIO(data), pytest.fail))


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
    blocks = decoding.text_blocks(file, pytest.fail)
    first = next(blocks)
    assert file.tell() == decoding.BLOCK
    assert first + "".join(blocks) == text


@pytest.mark.parametrize("text", ["BMW,José,1\n", "José\x07\x1b,Bo,1\n"])
def test_text_that_looks_like_another_kind_of_file(text):
    assert text_of(text.encode("cp1252")) == text


def test_two_encodings_in_one_file_get_a_note():
    mixed = SHEET.encode() + "Lía,Bo,1\n".encode("cp1252")
    mixed = mixed.replace("½-½".encode(), b"1-0")
    assert "encodings_mixed" in codes(elocuente.ladder(mixed))
    assert "encodings_mixed" in codes(elocuente.report(mixed))
    assert "encodings_mixed" not in codes(elocuente.ladder(SHEET.encode("cp1252")))


@pytest.mark.parametrize("question", [elocuente.ladder, elocuente.report])
@pytest.mark.parametrize("sheet", [SHEET, "\ufeffwhite,black,result\nAna,Bo,1\n"])
def test_an_error_in_garbled_text_names_the_encodings(question, sheet):
    with pytest.raises(elocuente.InputError) as refused:
        question(sheet.encode() + "Lía,Bo,1\n".encode("cp1252"))
    assert refused.value.code == "encodings_unreadable"


def test_a_paste_does_not_load_the_detector():
    script = f"import sys, elocuente; elocuente.ladder({SHEET.encode()}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert b"chardet" not in loaded.stdout.split()


@pytest.mark.parametrize(
    ("names", "encoding", "named"),
    [("José Muñoz,Inés Peña", "mac_roman", "Mac Roman"), ("Пётр,Анна", "cp1251", "Windows-1251")],
)
def test_the_encoding_that_is_assumed_is_named(names, encoding, named):
    answer = elocuente.ladder(f"white,black,result\n{names},1-0\n".encode(encoding))
    assert codes(answer) == ["encoding_assumed", "read_results_sheet"]
    assert "Windows-1252" in answer.notes[0].text
    assert named in answer.notes[0].text
