"""Checks the format, lints and types of every source file."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
# The compile commands are gcc's, and clang does not know all of their flags.
TIDY = ["clang-tidy", "--quiet", "--extra-arg=-Wno-unknown-warning-option",
        "--extra-arg=-Wno-ignored-optimization-argument"]
# Those commands name a precompiled header without its folder.
TIDY += [f"--extra-arg=-I{ROOT / folder}" for folder in ("app/pch", "ui/pch")]
# For what the ordinary build does not compile: WebAssembly glue, fuzz targets, example frontends.
FALLBACK_INCLUDES = [f"--extra-arg=-I{ROOT / folder}" for folder in ("engine", "engine/core", "engine/scene")]
FALLBACK_INCLUDES += ["--extra-arg=-isystem/usr/include/SDL2"]
WEB_FLAGS = ["--", "--target=wasm32-wasi", "-std=c11", "-Wall", "-D_GNU_SOURCE", f"-I{ROOT / 'app'}",
             f"-I{ROOT / 'data/web/include'}"]

Commands = list[list[str]]


def find(*patterns: str) -> list[str]:
    listing = subprocess.run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *patterns],
                             cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return [name for name in listing.split("\0") if (ROOT / name).is_file()]


def plan_clang_tidy() -> Commands:
    subprocess.run(["ninja", "--quiet", "-C", BUILD, "build.ninja"], check=True)
    targets = json.loads((BUILD / "meson-info/intro-targets.json").read_text(encoding="utf-8"))
    headers = [os.path.relpath(name, BUILD) for target in targets for name in target["filename"] if name.endswith(".h")]
    if headers:
        subprocess.run(["ninja", "--quiet", "-C", BUILD, *headers], check=True)
    return [[*TIDY, *FALLBACK_INCLUDES, name, *(WEB_FLAGS if name.startswith("data/web/") else ["-p", str(BUILD)])]
            for name in find("*.c", "*.cpp")]


CHECKS: dict[str, Callable[[], Commands]] = {
    "clang-format": lambda: [["clang-format", "--dry-run", "--Werror", *find("*.c", "*.h", "*.cpp")]],
    "flake8": lambda: [["flake8", *find("*.py")]],
    "mypy": lambda: [["mypy", "--strict", *find("*.py", ":!tests")]],
    "shellcheck": lambda: [["shellcheck", *find("dev", ".ci/run", "*.sh")]],
    # The samples are scenes, kept as people wrote them.
    "eslint": lambda: [
        ["node_modules/.bin/eslint", "--max-warnings=0", *find("*.js", "*.mjs", "*.cjs", ":!tests/formats/samples")]],
    "tsc": lambda: [["node_modules/.bin/tsc", "--project", name] for name in find("*tsconfig.json")],
    "clang-tidy": plan_clang_tidy,
}


def passes(command: list[str]) -> bool:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout, end="", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev lint", description=__doc__)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"any of {', '.join(CHECKS)}; all by default")
    names = parser.parse_args().checks or list(CHECKS)
    if unknown := set(names) - set(CHECKS):
        parser.error(f"no such check: {', '.join(sorted(unknown))}")
    failed = False
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for name in names:
            clean = all(list(pool.map(passes, CHECKS[name]())))
            print(f"{name}: {'clean' if clean else 'FAILED'}", flush=True)
            failed |= not clean
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
