"""Runs a script's `test_*` functions, or those named on the command line, and reports in TAP."""

import os
import sys
import traceback
from pathlib import Path

SOURCE = Path(os.environ.get("CAROM_SOURCE_DIR") or Path(__file__).resolve().parents[2])
BUILD = Path(os.environ.get("CAROM_BUILD_DIR") or SOURCE / "build")
CLI = BUILD / "app" / "carom-cli"
EDITOR = BUILD / "app" / "carom"


def main(namespace):
    names = sys.argv[1:] or [name for name in namespace if name.startswith("test_")]
    print(f"1..{len(names)}", flush=True)
    failed = False
    for number, name in enumerate(names, 1):
        try:
            namespace[name]()
            print(f"ok {number} {name}", flush=True)
        except Exception:
            failed = True
            for line in traceback.format_exc().splitlines():
                print(f"# {line}")
            print(f"not ok {number} {name}", flush=True)
    sys.exit(failed)
