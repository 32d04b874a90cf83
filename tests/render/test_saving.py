import errno
import os

import pytest

from elocuente.core.reasons import InputError
from elocuente.render.saving.files import MANIFEST, save_file, save_folder


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    target = tmp_path / "report.csv"
    save_file(target, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError) as caught:
        save_file(target, b"new")
    assert caught.value.code == "cannot_write"
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [
        ("report.csv", b"old")
    ]


def save(folder, *names, owner="ladder", **options):
    save_folder(str(folder), [(name, owner.encode()) for name in names], owner, **options)


def held(folder):
    files = (each for each in folder.rglob("[!.]*") if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_text() for each in files}


def refusal(folder, *names, **options):
    before = held(folder)
    with pytest.raises(InputError) as caught:
        save(folder, *names, **options)
    assert held(folder) == before
    return caught.value.code


def test_a_folder_loses_our_old_files_and_keeps_the_users(tmp_path):
    save(tmp_path, "old/a.js", "es/old.html")
    (tmp_path / "es" / "CNAME").write_text("mine")
    save(tmp_path, "new.html")
    assert held(tmp_path) == {"new.html": "ladder", "es/CNAME": "mine"}
    assert not (tmp_path / "old").exists()


def test_an_interrupted_folder_changes_nothing(tmp_path):
    def interrupted():
        yield "new.html", b"new"
        raise KeyboardInterrupt

    save(tmp_path, "old.html")
    for folder in (tmp_path, tmp_path / "new" / "site"):
        with pytest.raises(KeyboardInterrupt):
            save_folder(str(folder), interrupted(), "ladder")
    assert [each.name for each in tmp_path.rglob("[!.]*")] == ["old.html"]


def test_a_folder_that_is_not_ours_needs_force(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    assert refusal(tmp_path, "index.html") == "folder_in_use"
    save(tmp_path, "index.html", force=True)
    assert refusal(tmp_path, "index.html", "thesis.txt") == "output_taken"
    assert held(tmp_path) == {"thesis.txt": "mine", "index.html": "ladder"}


def test_two_commands_do_not_erase_each_other(tmp_path):
    save(tmp_path, "index.html", "es/index.html", owner="web")
    assert refusal(tmp_path, "index.html", "ana.html") == "folder_in_use"
    save(tmp_path, "index.html", "ana.html", force=True)
    assert held(tmp_path) == {"index.html": "ladder", "ana.html": "ladder", "es/index.html": "web"}
    assert refusal(tmp_path, "index.html", owner="web") == "output_taken"


def test_a_manifest_cannot_name_a_file_outside(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    save(tmp_path / "site", "index.html")
    with (tmp_path / "site" / MANIFEST).open("a") as manifest:
        manifest.write(f"\nladder\t../thesis.txt\nladder\t{tmp_path}/thesis.txt")
    save(tmp_path / "site", "index.html")
    assert (tmp_path / "thesis.txt").exists()


@pytest.mark.parametrize(
    ("owner", "other", "listed", "files"),
    [
        ("ladder", "web", "index.html ana.html", "index.html ana.html"),
        (
            "web",
            "ladder",
            "es index.html runtime-1 service-worker.js",
            "es/partida/index.html index.html runtime-1/a.js service-worker.js",
        ),
    ],
)
def test_a_folder_with_a_manifest_of_version_1(tmp_path, owner, other, listed, files):
    for name in (*files.split(), "es/mine.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text('const FILES = "runtime-1/a.js ./ es/partida/".split(" ");')
    (tmp_path / MANIFEST).write_text("\n".join(["elocuente files, version 1", *listed.split()]))
    assert refusal(tmp_path, "index.html", owner=other) == "folder_in_use"
    save(tmp_path, "index.html", owner=owner)
    assert held(tmp_path).keys() == {"index.html", "es/mine.txt"}
