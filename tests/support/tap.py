"""Runs a script's `test_*` functions, or those named on the command line, and reports in TAP."""

import contextlib
import os
import signal
import sys
import traceback
from pathlib import Path

import psutil

SOURCE = Path(os.environ.get("CAROM_SOURCE_DIR") or Path(__file__).resolve().parents[2])
BUILD = Path(os.environ.get("CAROM_BUILD_DIR") or SOURCE / "build")
CLI = BUILD / "app" / "carom-cli"
EDITOR = BUILD / "app" / "carom"
# The seconds that one case may take, unless its script asks for more.
CASE_LIMIT = 240


class Interrupted(BaseException):
    """Not an Exception, so that no `except` in a test swallows it."""


def interrupt(number, _frame):
    """Ends the script's processes first, as unwinding may wait for them."""
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    raise Interrupted("the case passed its time limit" if number == signal.SIGALRM else signal.strsignal(number))


def was_interrupted(error):
    return error is not None and (isinstance(error, Interrupted) or was_interrupted(error.__context__))


def main(namespace, case_limit=CASE_LIMIT):
    """An interrupted case ends the run, since the cases share the servers that were ended with it."""
    names = sys.argv[1:] or [name for name in namespace if name.startswith("test_")]
    print(f"1..{len(names)}", flush=True)
    for number in (signal.SIGALRM, signal.SIGTERM):
        signal.signal(number, interrupt)
    failed = False
    for number, name in enumerate(names, 1):
        signal.alarm(case_limit)
        try:
            namespace[name]()
            print(f"ok {number} {name}", flush=True)
        except (Exception, Interrupted) as error:
            failed = True
            for line in traceback.format_exc().splitlines():
                print(f"# {line}")
            print(f"not ok {number} {name}", flush=True)
            if was_interrupted(error):
                print(f"Bail out! {name} was interrupted", flush=True)
                break
    signal.alarm(0)
    sys.exit(failed)
