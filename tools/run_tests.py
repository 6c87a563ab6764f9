"""Runs every test in the optimised build, then some again under sanitizers, and counts the cases."""

import argparse
import contextlib
import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
DISPLAY_SUITES = {"e2e", "pane", "view3d"}
# Line numbers are all that a report needs, and compile faster than full debugging information.
SANITIZER_OPTIONS = ("-Ddebug=false", "-Dc_args=-g1", "-Doptimization=1", "-Db_lundef=false")
SANITIZER_SLOWDOWN = 3
SANITIZER_ENVIRONMENT = {
    "ASAN_OPTIONS": "detect_leaks=1:allocator_may_return_null=1",
    "LSAN_OPTIONS": f"suppressions='{ROOT / 'tools/leaks.supp'}':print_suppressions=0",
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
    "TSAN_OPTIONS": "halt_on_error=1",
    "CAROM_TEST_BRIEF": "1",
}
# Long simulations, whose code the other tests take through the sanitizers.
OPTIMISED_ONLY = {"budget", "examples", "loads", "long-ticks", "piles"}


@dataclass(frozen=True)
class Test:
    name: str
    suite: str
    is_compiled: bool
    is_timed: bool
    targets: tuple[str, ...]


@dataclass(frozen=True)
class Stage:
    folder: str
    options: tuple[str, ...]
    wants: Callable[[Test], bool]


STAGES = {
    "optimised": Stage("build", ("-Dbuildtype=release", "-Dwerror=true"), lambda test: True),
    "asan": Stage(
        "build-asan",
        (*SANITIZER_OPTIONS, "-Db_sanitize=address,undefined"),
        lambda test: test.suite == "monkey" or (
            test.is_compiled and test.suite not in DISPLAY_SUITES and test.name not in OPTIMISED_ONLY),
    ),
    "tsan": Stage(
        "build-tsan",
        (*SANITIZER_OPTIONS, "-Db_sanitize=thread", "-Dhtml=disabled"),
        # That one uses GTask, whose locks ThreadSanitizer cannot see in a GLib built without it.
        lambda test: test.suite == "playback" and test.name != "measuring",
    ),
}


@dataclass
class Tally:
    passed: int = 0
    skipped: int = 0
    failures: list[str] = field(default_factory=list)

    def add_program(self, name: str, verdict: str, output: str) -> None:
        """Counts one program's TAP cases. If it fails and no case says so, that is one failure."""
        cases = re.findall(r"^(ok|not ok)\b(.*)$", output, re.MULTILINE)
        failures = [f"{name}:{text}" for outcome, text in cases if outcome == "not ok"]
        skipped = sum(outcome == "ok" and "# skip" in text.lower() for outcome, text in cases)
        self.passed += len(cases) - len(failures) - skipped
        self.skipped += skipped
        if not failures and verdict not in ("OK", "SKIP"):
            failures = [f"{name}: {verdict}"]
        self.failures += failures

    def describe(self) -> str:
        return f"{self.passed} passed, {len(self.failures)} failed" + (
            f", {self.skipped} skipped" if self.skipped else ""
        )


def succeeds(*command: str | Path, environment: dict[str, str] | None = None) -> bool:
    return subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, check=False).returncode == 0


def introspect(build: Path, subject: str) -> Any:
    return json.loads((build / f"meson-info/intro-{subject}.json").read_text(encoding="utf-8"))


def list_tests(stage: Stage, suites: list[str]) -> list[Test]:
    build = ROOT / stage.folder
    files = {target["id"]: target["filename"] for target in introspect(build, "targets")}
    tests = [
        Test(entry["name"], entry["suite"][0].partition(":")[2], Path(entry["cmd"][0]).is_relative_to(build),
             not entry["is_parallel"],
             tuple(os.path.relpath(name, build) for target in entry["depends"] for name in files[target]))
        for entry in sorted(introspect(build, "tests"), key=lambda entry: -int(entry["priority"]))
    ]
    return [test for test in tests if stage.wants(test) and (not suites or test.suite in suites)]


def list_targets(stage: Stage, suites: list[str]) -> list[str]:
    return sorted({target for test in list_tests(stage, suites) for target in test.targets})


def build_ahead(titles: list[str], suites: list[str]) -> None:
    """Uses what the tests leave of the cores. A failure is reported when its stage builds again."""
    def run_quietly(*command: str | Path) -> None:
        subprocess.run(["nice", "-n19", *command], stdin=subprocess.DEVNULL, capture_output=True, check=True)

    with contextlib.suppress(subprocess.CalledProcessError):
        for stage in (STAGES[title] for title in titles):
            run_quietly(ROOT / "tools/configure.sh", ROOT / stage.folder, *stage.options)
            run_quietly("ninja", "-C", ROOT / stage.folder, "build.ninja", *list_targets(stage, suites))


def get_sanitizer_wrapper() -> list[str]:
    """Older sanitizer runtimes crash at random under the wide address randomisation of newer kernels."""
    allowed = subprocess.run(["sh", "-c", "setarch -R true"], capture_output=True, check=False).returncode == 0
    return ["setarch", "-R"] if allowed else []


def run_tests(title: str, tests: list[Test], log_name: str, wrapper: list[str]) -> Tally:
    tally = Tally()
    if not tests:
        return tally
    build = ROOT / STAGES[title].folder
    log = build / f"meson-logs/{log_name}.json"
    log.unlink(missing_ok=True)
    command = [*wrapper, "meson", "test", "-C", str(build), "--no-rebuild", "--print-errorlogs", "--logbase", log_name]
    command += [f"--suite={suite}" for suite in sorted({test.suite for test in tests})]
    command += dict.fromkeys(test.name for test in tests)  # Meson keeps this order.
    if title == "optimised":
        finished = succeeds(*command)
    else:
        command.append(f"--timeout-multiplier={SANITIZER_SLOWDOWN}")
        finished = succeeds(*get_sanitizer_wrapper(), *command, environment=os.environ | SANITIZER_ENVIRONMENT)
    for line in log.read_text(encoding="utf-8").splitlines() if log.exists() else []:
        result = json.loads(line)
        tally.add_program(f"{title}: {result['name']}", result["result"], result["stdout"] or "")
    if not finished and not tally.failures:
        tally.failures.append(f"{title}: the tests could not be run")
    return tally


def run_stage(title: str, later: list[str], suites: list[str], tally: Tally) -> None:
    stage = STAGES[title]
    build, is_plain = ROOT / stage.folder, title == "optimised"
    print(f"\n== Tests: {title} ==", flush=True)
    if not (
        succeeds(ROOT / "tools/configure.sh", build, *stage.options)
        and succeeds("ninja", "-C", build, "build.ninja")  # It brings the list of tests up to date.
        and succeeds("ninja", "-C", build, "build.ninja", *(["all"] if is_plain else list_targets(stage, suites)))
    ):
        tally.failures.append(f"{title}: the build failed")
        return
    tests = list_tests(stage, suites)
    # Tests that depend on real time mostly wait. They run one by one, and the others beside them at low priority.
    timed, others = [test for test in tests if test.is_timed], [test for test in tests if not test.is_timed]
    with ThreadPoolExecutor() as pool:
        building = pool.submit(build_ahead, later if is_plain else [], suites)
        running = pool.submit(run_tests, title, timed, "timed", [])
        tallies = [run_tests(title, others, "testlog", ["nice"]), running.result()]
        building.result()
    for other in tallies:
        tally.passed += other.passed
        tally.skipped += other.skipped
        tally.failures += other.failures


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev test", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="such as core or e2e; all by default")
    parser.add_argument("--stage", action="append", choices=STAGES, help="run only this stage; may be repeated")
    arguments = parser.parse_args()
    tally = Tally()
    titles = arguments.stage or list(STAGES)
    for index, title in enumerate(titles):
        run_stage(title, titles[index + 1:], arguments.suites, tally)
    if not tally.passed and not tally.failures:
        tally.failures.append("no test ran; `meson test -C build --list` names the suites")
    print("", *(f"FAILED {failure}" for failure in tally.failures), tally.describe(), sep="\n")
    return 1 if tally.failures else 0


if __name__ == "__main__":
    sys.exit(main())
