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


def assert_golden_with_all_of_this_processor(compiler):
    """Given fused multiply-adds, a compiler may use them. The install tests compare an unoptimised build."""
    with tempfile.TemporaryDirectory() as build:
        output("env", f"CC={compiler}", "meson", "setup", build, tap.SOURCE, "-Dc_args=-march=native",
               "-Deditor=false", "-Dhtml=disabled")
        target = PRINTER.relative_to(tap.BUILD)
        output("ninja", "-C", build, target)
        assert_golden(build / target)


def test_this_build():
    assert_golden(PRINTER)


def test_gcc():
    assert_golden_with_all_of_this_processor("gcc")


def test_clang():
    assert_golden_with_all_of_this_processor("clang")


if sys.argv[1:] == ["--record"]:
    GOLDEN.write_text(output(PRINTER))
else:
    tap.main(globals())
