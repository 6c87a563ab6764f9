"""`./dev test` never counts a broken run as a clean one."""

import runpy

import tap

Tally = runpy.run_path(str(tap.SOURCE / "tools/run_tests.py"))["Tally"]


def count(verdict, output):
    tally = Tally()
    tally.add_program("program", verdict, output)
    return tally.describe()


def test_counts_each_case():
    assert count("OK", "1..2\nok 1 a\n# not ok in a comment\nokay\nok 2 b\n") == "2 passed, 0 failed"
    assert count("FAIL", "1..3\nnot ok 1 a\nok 2 b\nnot ok 3 c\n") == "1 passed, 2 failed"
    assert count("OK", "1..2\nok 1 a # SKIP no peer\nok 2 b\n") == "1 passed, 0 failed, 1 skipped"


def test_a_crash_or_timeout_is_a_failure():
    assert count("ERROR", "1..2\nok 1 a\n") == "1 passed, 1 failed"
    assert count("TIMEOUT", "") == "0 passed, 1 failed"


if __name__ == "__main__":
    tap.main(globals())
