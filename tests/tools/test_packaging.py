"""Installed from a wheel or a git URL, `tapete` works with no checkout to lean on."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec

import pytest

from browser_support import need_packages
from standin_support import unavailable
from tapete import DEVICE
from tapete.build.image import device_files
from tapete.games import BUILTINS
from tapete.web import site

# The dependencies and the build tool are this environment's, so nothing is downloaded.
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def run(*command, cwd, **variables):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    done = subprocess.run(
        command, cwd=cwd, env=inherited | variables, capture_output=True, errors="replace"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_of(project):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", "dist", ".", cwd=project)
    (wheel,) = project.glob("dist/*.whl")
    return wheel


def git_url_of(project):
    if not shutil.which("git"):
        unavailable("git is not installed")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *command, cwd=project)
    return "git+" + project.as_uri()


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(source, id=name, marks=pytest.mark.xdist_group(name))  # installed once
        for name, source in (("wheel", wheel_of), ("git", git_url_of))
    ],
)
def tapete(request, tmp_path_factory):
    """Give a function that runs the installed command in an empty folder."""
    if not (find_spec("pip") and find_spec("hatchling")):
        unavailable("building needs pip and hatchling, from the `test` extra")
    home = tmp_path_factory.mktemp("install")
    project, target = home / "project", home / "target"
    not_source = shutil.ignore_patterns(
        ".git", ".*cache", ".hypothesis", "*venv", "dist", "tests", "node_modules"
    )
    shutil.copytree(DEVICE, project, ignore=not_source)
    run(
        *PIP,
        "install",
        *OFFLINE,
        "--no-compile",
        "--target",
        target,
        request.param(project),
        cwd=home,
    )

    where = "import tapete, engine; print(engine.__file__)"
    assert str(target) in run(sys.executable, "-c", where, cwd=home, PYTHONPATH=str(target))
    command = shutil.which("tapete", path=target / "bin")
    return lambda *words, cwd: run(command, *words, cwd=cwd, PYTHONPATH=str(target))


def test_it_lists_the_games(tapete, tmp_path):
    assert set(BUILTINS.ids) <= set(tapete("list", cwd=tmp_path).split())


def test_it_bundles_the_checkout_s_own_files(tapete, tmp_path):
    tapete("bundle", "out.zip", cwd=tmp_path)
    expected = device_files()
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert {name: archive.read(name) for name in expected} == expected
        assert not [name for name in archive.namelist() if "pycache" in name]


@pytest.mark.slow
def test_it_builds_the_checkout_s_own_page(tapete, tmp_path):
    need_packages()
    tapete("web", "--build", ".", cwd=tmp_path)
    # The folder in it is named after all that the page is made of.
    assert sorted(os.listdir(tmp_path)) == sorted([*os.listdir(site.built()), "tapete-site.txt"])


def test_it_plays(tapete, tmp_path):
    printed = tapete("play", "juego-04", "--keys", "a", "--state", "--drive", ".", cwd=tmp_path)
    state = json.loads(printed.splitlines()[-1])
    assert (len(state["board"]), state["turn"]) == (1, 2)
