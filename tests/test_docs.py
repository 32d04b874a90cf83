"""The manual's examples are run, and its links are followed."""

import doctest
import re
import shlex
import shutil

import pytest

from tests.support import ROOT, elo

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def pages_with(marker):
    pages = [page for page in PAGES if marker in page.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def _among_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples", tmp_path / "examples"))


@pages_with("```console")
def test_commands(page, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es" if page.name.endswith(".es.md") else "en")
    blocks = re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    examples = [each for block in blocks for each in re.split(r"(?m)^\$ ", block)[1:]]
    assert examples
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    for example in examples:
        line, _, shown = example.partition("\n")
        program, *args = shlex.split(line, comments=True)
        run = elo(*args)
        assert program == "elo"
        assert (run.status == 2) is shown.startswith("Error"), run.err
        assert run.status in (0, 2) or args[0] in ("check", "revisar")
        printed = run.out + run.err
        assert doctest.OutputChecker().check_output(shown.strip() or "...", printed, flags), printed


@pages_with(">>> ")
def test_python(page, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es" if page.name.endswith(".es.md") else "en")
    run = doctest.testfile(
        str(page), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert run.attempted
    assert not run.failed


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / (path or page.name)
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_files_and_types_that_the_architecture_names_exist():
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    paths = [
        path
        for folder in ("src", "page", "tests", "tools")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".ts", ".tsx")
    ]
    files = re.findall(r"`((?:[a-z][\w-]*/)*(?!NAME)[\w-]+\.(?:py|tsx?))`", text)
    assert [name for name in files if not any(path.match(name) for path in paths)] == []
    sources = "\n".join(path.read_text("utf-8") for path in paths if "src" in path.parts)
    defined = set(re.findall(r"(?m)^(?:class )?([A-Z]\w+)\b", sources))
    assert set(re.findall(r"`((?:[A-Z][a-z]+)+)`", text)) - defined <= {"None", "Decimal"}
