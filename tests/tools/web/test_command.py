"""`tapete web`: the build, the server, and what it says when it cannot."""

import json
import re
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

from drive_support import add, tree
from tapete import files
from tapete.cli import main
from tapete.games import LANGUAGES
from tapete.web import packages, site
from tapete.web.packages import WEB

RELEASED = Path(__file__).parents[2] / "samples/site-1"
ENTRIES = ("index.html", "offline.js", "tapete-site.txt")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(packages, "home", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_every_package_is_pinned_by_checksum_and_to_no_host():
    locked = json.loads((WEB / "package-lock.json").read_text())["packages"]
    del locked[""]
    assert all(it["integrity"].startswith("sha512-") for it in locked.values())
    assert not [name for name in locked if "resolved" in locked[name]]


def test_the_page_has_the_words_that_it_names_and_parses_no_markup():
    source = "".join(path.read_text("utf-8") for path in (WEB / "page").glob("*.*"))
    named = set(re.findall(r'(?:data-say=|data-label=|say\(|share\()"([\w-]+)"', source))
    assert len(named) > 60
    assert all(named <= set(site.words()[language]) for language in LANGUAGES)
    assert not re.search(r"(inner|outer|Adjacent)HTML|document\.write|DOMParser", source)


def test_without_node_it_says_what_to_install(cache, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["web", "--build", str(tmp_path / "site")]) == 1
    assert "Install Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_if_npm_fails_it_says_what_to_do_and_caches_nothing(cache, tmp_path, monkeypatch, capsys):
    failed = subprocess.CompletedProcess([], 1, "", "npm error code EINTEGRITY")
    monkeypatch.setattr(packages, "program", str)
    monkeypatch.setattr(packages.subprocess, "run", lambda *words, **options: failed)
    assert main(["web", "--build", str(tmp_path / "site")]) == 1
    assert re.search("EINTEGRITY.*npm config list", capsys.readouterr().err, re.S)
    assert not list(cache.iterdir())


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Give a function that builds a small site, of a version named by one letter, into `out`."""

    def run(letter):
        names = ("index.html", "offline.js", f"app-{letter * 12}/program.zip")
        built = add(tmp_path / letter, dict.fromkeys(names, letter.encode()))
        monkeypatch.setattr(site, "built", lambda: built)
        return main(["web", "--build", str(tmp_path / "out")])

    return run


def test_a_build_replaces_only_an_earlier_one(build, tmp_path, capsys):
    out = add(tmp_path / "out", {"mine.html": b"mine"})
    assert build("a") == build("b") == 0
    assert {path.name for path in out.iterdir()} == {*ENTRIES, "mine.html", "app-" + "b" * 12}
    theirs = {f"app-{'b' * 12}/{name}": b"mine" for name in ("program.zip", "notes.txt")}
    add(out, theirs)
    assert build("c") == 0
    assert theirs.items() <= tree(out).items()
    assert "program.zip, which has been edited" in capsys.readouterr().err


@pytest.mark.parametrize("name", ENTRIES)
@pytest.mark.parametrize("earlier", ["", "a"], ids=["first", "again"])
def test_a_file_of_the_user_s_stops_a_build_unwritten(build, tmp_path, capsys, name, earlier):
    if earlier:
        assert build(earlier) == 0
    before = tree(add(tmp_path / "out", {name: b"mine"}))
    assert build("b") == 1
    assert "is not Tapete's" in capsys.readouterr().err
    assert tree(tmp_path / "out") == before


def test_a_build_that_is_cut_off_is_finished_by_the_next(build, tmp_path, monkeypatch):
    def write(path, content, plain=files.write):
        if path.name == "index.html":
            raise OSError(28, "No space left on device")
        plain(path, content)

    assert build("a") == 0
    with monkeypatch.context() as patch:
        patch.setattr(files, "write", write)
        assert build("b") == 1
    assert build("c") == 0
    assert {path.name for path in (tmp_path / "out").iterdir()} == {*ENTRIES, "app-" + "c" * 12}


@pytest.mark.parametrize("edited", ["", "index.html", "offline.js"])
def test_the_first_release_s_build_is_replaced_unless_it_is_edited(build, tmp_path, edited):
    out = add(tmp_path / "out", tree(RELEASED) | {"app-ddbe2ae58f86/program.zip": b"PK"})
    if edited:
        add(out, {edited: (out / edited).read_bytes() + b"/* mine */"})
        before = tree(out)
        assert (build("a"), tree(out)) == (1, before)
    else:
        assert build("a") == 0
        assert {path.name for path in out.iterdir()} == {*ENTRIES, "app-" + "a" * 12}


@pytest.mark.slow
@pytest.mark.xdist_group("browser")
def test_it_serves_the_page_and_a_second_says_that_the_port_is_taken(address, capsys):
    words = [sys.executable, "-m", "tapete", "web", "--port", "0", "--no-open"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r"localhost:(\d+)/", server.stdout.readline())[1]
            connection = HTTPConnection("127.0.0.1", int(port))
            connection.request("GET", "/")
            assert b"<title>Tapete</title>" in connection.getresponse().read()
            assert main(["web", "--port", port, "--no-open"]) == 1
            assert "--port" in capsys.readouterr().err
        finally:
            server.terminate()
