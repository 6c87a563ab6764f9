"""Every compiler gives the recorded bits.

A change to the physics changes them. Record them again with `ninja -C build record-hashes`, and
give the reason in the commit.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import tap

GOLDEN = Path(__file__).with_name("golden-hashes.txt")
PRINTER = tap.BUILD / "tests" / "core" / "print-hashes"


def output(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def assert_golden(printer):
    got, want = output(printer), GOLDEN.read_text()
    assert got == want, f"{__doc__}\nRecorded:\n{want}Now:\n{got}"


def assert_golden_when_built(compiler, build_type, flags=""):
    with tempfile.TemporaryDirectory() as build:
        output("env", f"CC={compiler}", "meson", "setup", build, tap.SOURCE, f"-Dbuildtype={build_type}",
               f"-Dc_args={flags}", "-Deditor=false", "-Dhtml=disabled")
        target = PRINTER.relative_to(tap.BUILD)
        output("ninja", "-C", build, target)
        assert_golden(build / target)


def test_this_build():
    assert_golden(PRINTER)


def test_gcc_unoptimised():
    assert_golden_when_built("gcc", "debug")


def test_clang_with_all_of_this_processor():
    assert_golden_when_built("clang", "release", "-march=native")


if sys.argv[1:] == ["--record"]:
    GOLDEN.write_text(output(PRINTER))
else:
    tap.main(globals())
