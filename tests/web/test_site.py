"""The exported files and the local server, without a browser."""

import base64
import hashlib
import http.client
import re
import threading
from html import unescape
from importlib import metadata

import pytest

from elocuente.web.export import site_files
from elocuente.web.server import page_server
from tests.support import elo

SOURCES = {"'none'", "'self'", "'wasm-unsafe-eval'"}


@pytest.fixture(scope="module")
def files(built_page):
    return site_files()


@pytest.fixture(scope="module")
def pages(files):
    return {name: data.decode() for name, data in files.items() if name.endswith(".html")}


def test_every_page_has_a_strict_policy_and_only_the_code_that_it_names(pages):
    inside = re.compile(
        r'<(style|script)(?: type="module" blocking="render")?>(.*?)</\1>', re.DOTALL
    )
    for html in pages.values():
        policy = unescape(re.search('Content-Security-Policy" content="(.*?)"', html)[1])
        assert policy.startswith("default-src 'none';")
        assert {
            word for each in policy.split(";") for word in each.split()[1:] if "sha256-" not in word
        } == SOURCES
        for _, code in inside.findall(html):
            assert base64.b64encode(hashlib.sha256(code.encode()).digest()).decode() in policy
        rest = inside.sub("", html)
        tags = re.findall("<script[^>]*>", rest)
        assert all(" src=" in tag or 'type="application/json"' in tag for tag in tags)
        assert not re.search(r"<style|\sstyle=|\son[a-z]+=", rest)
        assert not re.search(r'(href|src)="(\w+:|/)', rest)


def test_every_screen_has_its_own_title_and_explains_itself_without_scripts(pages):
    screens = [html for name, html in pages.items() if re.fullmatch(".+/.+/index.html", name)]
    titles = [re.search("<title>(.*)</title>", html)[1] for html in screens]
    assert len(set(titles)) == len(titles) == 24
    assert all('class="formula"' in html for html in screens)
    assert "20 × (1 - 0,36) = +12,80" in pages["es/partida/index.html"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_languages_page_links_to_its_own_screens(pages, language):
    links = re.findall('<a href="../(.*?)"', pages[f"{language}/index.html"])
    assert len(links) == 12
    assert all(link.startswith(language) and f"{link}index.html" in pages for link in links)


def test_the_same_sources_give_the_same_release(files):
    assert site_files() == files


def test_the_server_is_on_loopback_and_gives_only_the_site(files):
    with page_server(files, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        statuses = {}
        for path in ("/", "/es/partida/", "/es/partida", "/pyproject.toml"):
            connection = http.client.HTTPConnection(*server.server_address)
            connection.request("GET", path)
            statuses[path] = connection.getresponse().status
            connection.close()
        taken = elo("web", "--no-open", "--port", server.server_port)
        server.shutdown()
    assert server.server_address[0] == "127.0.0.1"
    assert list(statuses.values()) == [200, 200, 301, 404]
    assert taken.status == 2
    assert "--port" in taken.err


def test_export_command(tmp_path, files):
    assert elo("web", "--export", tmp_path / "site").status == 0
    assert all((tmp_path / "site" / name).read_bytes() == data for name, data in files.items())


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ('{"url": "file:///src/elo", "dir_info": {}}', "file:///src/elo"),
        ('{"url": "file:///elo", "dir_info": {"editable": true}}', "--editable file:///elo"),
        (
            '{"url": "https://example.org/elo", "vcs_info": {"vcs": "git", "commit_id": "abc"}}',
            "git+https://example.org/elo@abc",
        ),
        ('{"url": "file:///elo.whl", "archive_info": {}}', "PATH/TO/ELOCUENTE"),
    ],
)
def test_without_the_page_the_command_says_why_and_how(tmp_path, monkeypatch, origin, source):
    (tmp_path / "built").mkdir()
    (tmp_path / "built" / "failure.txt").write_text("npm error code ENOTFOUND")
    (tmp_path / "direct_url.json").write_text(origin)
    monkeypatch.setattr("elocuente.web.export._WEB", tmp_path)
    monkeypatch.setattr(metadata, "distribution", lambda name: metadata.PathDistribution(tmp_path))
    run = elo("web", "--export", tmp_path / "site")
    assert run.status == 2
    assert "ENOTFOUND" in run.err
    assert run.err.endswith(f"pip install --force-reinstall --no-deps --no-cache-dir {source}\n")
    assert not (tmp_path / "site").exists()
