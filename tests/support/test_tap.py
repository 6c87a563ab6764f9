"""A case that hangs is named, and leaves no process behind."""

import subprocess
import sys

import psutil

import tap

SCRIPT = """
import contextlib, subprocess, tap
def test_passes(): pass
def test_hangs():
    with contextlib.suppress(Exception), subprocess.Popen(["sh", "-c", "sleep 600 & echo $$ $!; wait"]):
        pass
def test_later(): pass
tap.main(globals(), case_limit=%d)
"""


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def check(case_limit, stop):
    with subprocess.Popen([sys.executable, "-c", SCRIPT % case_limit], stdout=subprocess.PIPE, text=True) as script:
        assert [script.stdout.readline() for _ in range(2)] == ["1..3\n", "ok 1 test_passes\n"]
        started = [int(pid) for pid in script.stdout.readline().split()]
        stop(script)
        assert script.stdout.read().endswith("not ok 2 test_hangs\nBail out! test_hangs was interrupted\n")
    assert script.returncode == 1
    assert len(started) == 2
    while any(map(is_running, started)):  # This case's own time limit ends the wait.
        pass


def test_a_case_past_its_time_limit():
    check(2, lambda script: None)


def test_a_case_that_meson_stops():
    check(600, subprocess.Popen.terminate)


if __name__ == "__main__":
    tap.main(globals(), case_limit=30)
