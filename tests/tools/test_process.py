"""Real processes, with the streams, signals and folders that shells give them."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from tapete import cli
from tapete.cli import COMMANDS
from tapete.lab.sim.series import cores
from tapete.lab.sim.workers import share_out
from tapete.referee import LONGEST_LINE

TAPETE = [sys.executable, "-m", "tapete"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
ENDLESS_SIM = ["sim", "8", "--games", "9000000", "--seats", "random,random", "--jobs", "2"]


@pytest.fixture(autouse=True)
def _in_a_plain_shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def shell(line, typed=b""):
    script = f'tapete() {{ "$0" -m tapete "$@"; }}; {line}'
    done = subprocess.run(
        ["bash", "-c", script, sys.executable], input=typed, capture_output=True, timeout=120
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def limit(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


@contextmanager
def running(*words, **options):
    with subprocess.Popen([*TAPETE, *words], start_new_session=True, **PIPES, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def two_workers(process):
    children = psutil.Process(process.pid).children()
    return children if len(children) == 2 else None


def has_ended(worker):
    try:
        return worker.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("words", ["list", "--help", "rules 4", "referee", "play 4 --text"])
def test_a_reader_that_has_gone_ends_the_command_in_silence(words):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*TAPETE, *words.split()], input=b"{}\n", stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    "words", ["referee", "play 4 --text", "play --keys -", "sim 8 --games 2", "list"]
)
def test_a_closed_stream_is_an_empty_one(words):
    assert shell(f"tapete {words} <&- >&-") == (0, "", "")


def test_a_closed_error_stream_loses_only_the_message():
    assert shell("tapete rules 99 2>&-") == (1, "", "")
    assert json.loads(shell("tapete sim 8 --games 2 --json 2>&-")[1])["games"] == 2


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_one_message():
    assert shell("tapete list >/dev/full") == (1, "", "tapete: No space left on device\n")
    assert shell("tapete rules 99 2>/dev/full") == (1, "", "")


def test_input_that_is_not_text_or_never_ends():
    status, _, error = shell("PYTHONIOENCODING=utf-8:strict tapete --keys -", b"a \xff\x1b[2J")
    assert (status, "is not a button" in error, "\x1b" in error) == (1, True, False)
    assert "at most" in shell("tapete --keys - </dev/zero")[2]


@pytest.mark.parametrize("command", COMMANDS)
def test_escape_codes_are_never_echoed(command, capsys):
    code = "\x1b[2J\x9b\x07\r"
    for words in ([f"--x{code}"], [f"{code}/{code}.pdf", "--lang", code], ["a", "b", code]):
        with pytest.raises(SystemExit):
            cli.main([command, *words, "--?"])
    if command in ("print", "rules", "check", "sim", "play"):
        assert cli.main([command, f"{code}/{code}.pdf"]) == 1
    said = "".join(capsys.readouterr())
    assert "[2J" in said
    assert said.replace("\n", "").isprintable()


@pytest.mark.parametrize("games", ["99999999999", "9" * 5000], ids=len)
def test_too_many_games_are_refused(games, capsys):
    with pytest.raises(SystemExit):
        cli.main(["sim", "4", "--games", games])
    assert "most" in capsys.readouterr().err


def test_no_file_of_the_current_folder_is_imported(tmp_path):
    for name in ("engine", "handheld", "code", "random", "json", "pickle", "signal", "argparse"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('imported')")
    status, out, error = shell("tapete sim 8 --games 4 --jobs 2 --json && tapete 2>&1 --keys a")
    assert (status, error, json.loads(out)["games"]) == (0, "", 4)


@pytest.mark.parametrize("module", ["tapete.cli", "tapete.process", "engine", "tapete.games"])
def test_an_interrupt_during_the_first_imports(module, tmp_path, monkeypatch):
    (tmp_path / "hook").mkdir()
    (tmp_path / "hook" / "sitecustomize.py").write_text(
        "import signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "sys.addaudithook(lambda event, details: event == 'import'"
        f" and details[0] == {module!r} and signal.raise_signal(signal.SIGINT))"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "hook"), prepend=os.pathsep)
    assert shell("tapete list") == (130, "", "")


@pytest.mark.skipif(cores() < 2, reason="one core needs no workers")
class TestWorkers:
    @pytest.mark.parametrize(
        ("send", "stop", "status"),
        [
            (os.killpg, signal.SIGINT, 130),
            (os.kill, signal.SIGINT, 130),
            (os.kill, signal.SIGTERM, -signal.SIGTERM),
            (os.kill, signal.SIGKILL, -signal.SIGKILL),
        ],
    )
    def test_they_end_with_the_command_and_in_silence(self, send, stop, status):
        with running(*ENDLESS_SIM, preexec_fn=answer_interrupts) as process:
            workers = until(lambda: two_workers(process))
            send(process.pid, stop)
            assert process.communicate(timeout=60) == (b"", b"")
            assert process.returncode == status
        until(lambda: all(map(has_ended, workers)))

    def test_one_that_is_killed_is_reported(self):
        with running(*ENDLESS_SIM) as process:
            until(lambda: two_workers(process))[0].kill()
            assert process.communicate(timeout=60)[1].startswith(b"A worker was stopped")


@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_a_busy_worker_does_not_outlive_a_killed_parent(system, tmp_path):
    """macOS and Windows spawn their workers."""
    (tmp_path / "busy.py").write_text(
        "import concurrent.futures.process, os, sys, tapete.lab.sim\n"
        "def spin(number):\n"
        "    os.write(1, b'%d\\n' % os.getpid())\n"
        "    while True: pass\n"
        "if __name__ == '__main__':\n"
        "    real, sys.platform = sys.platform, sys.argv[1]\n"
        "    from tapete.lab.sim import workers\n"
        "    sys.platform = real\n"
        "    list(workers.share_out(spin, 2, 2))\n"
    )
    (tmp_path / "here").mkdir()
    if sys.version_info >= (3, 11):
        (tmp_path / "here" / "pickle.py").write_text("raise SystemExit('imported')")
    command = [sys.executable, tmp_path / "busy.py", system]
    with subprocess.Popen(command, cwd="here", **PIPES) as process:
        workers = [psutil.Process(int(process.stdout.readline())) for _ in range(2)]
        process.kill()
        until(lambda: all(map(has_ended, workers)))


def answer_interrupts():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background job ignores them


def test_a_workers_own_fault_is_not_hidden():
    with pytest.raises(TypeError, match="has no len"):
        list(share_out(len, 3, 2))


def test_the_referee_refuses_a_long_line_before_its_end_and_goes_on_in_little_memory():
    with running("referee") as process:
        process.stdin.write(b" " * (LONGEST_LINE + 1))
        process.stdin.flush()
        assert b"too long" in process.stdout.readline()
        for _ in range(200):
            process.stdin.write(b"x" * LONGEST_LINE)
        assert psutil.Process(process.pid).memory_info().rss < 100 * LONGEST_LINE
        at_the_limit = b'{"new": "4"}'.ljust(LONGEST_LINE - 1) + b"\n"
        out, error = process.communicate(b"\n" + at_the_limit)
    assert (json.loads(out)["turn"], error) == (1, b"")


@pytest.mark.parametrize(
    "words",
    [["print", "old.pdf"], ["play", "--drive", "drive", "--keys", "", "--screenshot", "old.pdf"]],
)
def test_a_write_that_fails_keeps_the_earlier_file_and_names_it(words, tmp_path):
    (tmp_path / "old.pdf").write_bytes(b"earlier")
    shell("tapete --keys '' --drive drive")  # makes the drive
    with running(*words, "--lang", "en", preexec_fn=limit(resource.RLIMIT_FSIZE, 200)) as process:
        error = process.communicate()[1]
    assert (process.returncode, error) == (1, b"old.pdf: File too large\n")
    assert (tmp_path / "old.pdf").read_bytes() == b"earlier"


def test_a_killed_simulator_leaves_its_drive_free():
    window = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with running("--drive", "drive", env=window) as process:
        assert b"The drive" in process.stderr.readline()
        assert "Another simulator" in shell("tapete --keys a --drive drive/../drive")[2]
    assert shell("tapete --keys a --drive drive") == (0, "", "")
