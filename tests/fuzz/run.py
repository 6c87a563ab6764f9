#!/usr/bin/env python3
"""Fuzzes each file reader with libFuzzer, starting from Carom's own examples."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
SAMPLES = SOURCE / "tests/formats/samples"
READERS = {"xml": [".xml"], "json": [".json"], "js": [".js", ".html"], "tmx": [".tmx"], "tmj": [".tmj"],
           "svg": [".svg"]}
# Carom writes no .tmj, and its own drawings are far longer than an input.
SEEDED_BY_SAMPLES = {"tmj", "svg"}
LONGEST_INPUT = 4096
SECONDS_PER_INPUT = 10


def seed(build, reader, corpus):
    corpus.mkdir(parents=True, exist_ok=True)
    for sample in SAMPLES.rglob("*"):
        if sample.suffix in READERS[reader]:
            shutil.copy(sample, corpus)
    for scene in [*SOURCE.glob("data/examples/*.xml"), *SAMPLES.glob("*.xml")]:
        if reader not in SEEDED_BY_SAMPLES and not scene.name.endswith(".gresource.xml"):
            command = [build / "app/carom-cli", "convert", scene, corpus / f"{scene.stem}.{reader}"]
            subprocess.run(command, check=True, capture_output=True)


def get_cpu_seconds():
    times = os.times()
    return times.children_user + times.children_system


def fuzz(build, reader, seconds):
    folder = build / "fuzz" / reader
    seed(build, reader, folder / "corpus")
    command = [build / f"tests/fuzz/fuzz-{reader}", folder / "corpus", f"-max_total_time={seconds}",
               f"-max_len={LONGEST_INPUT}", f"-timeout={SECONDS_PER_INPUT}", "-rss_limit_mb=2048",
               f"-dict={Path(__file__).with_name('words.dict')}", f"-artifact_prefix={folder}/"]
    log = folder / "log.txt"
    with log.open("w", encoding="utf-8") as file:
        start = get_cpu_seconds()
        failed = subprocess.run(command, stdout=file, stderr=file, check=False).returncode != 0
    said = log.read_text(encoding="utf-8", errors="replace")
    if failed:
        print(*said.splitlines()[-40:], f"{reader}: FAILED; see {log}", sep="\n", flush=True)
    else:
        runs = re.findall(r"Done (\d+) runs", said)[-1]
        print(f"{reader}: {runs} inputs in {get_cpu_seconds() - start:.0f} s of CPU time, no fault", flush=True)
    return not failed


def main():
    parser = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("readers", nargs="*", metavar="READER", help=f"any of {', '.join(READERS)} (default: all)")
    parser.add_argument("--seconds", type=int, default=600, help="for each reader (default: 600)")
    arguments = parser.parse_intermixed_args()
    readers = arguments.readers or list(READERS)
    if not set(readers) <= set(READERS):
        parser.error(f"the readers are {', '.join(READERS)}")
    targets = ["app/carom-cli", *(f"tests/fuzz/fuzz-{reader}" for reader in readers)]
    subprocess.run(["ninja", "-C", arguments.build, *targets], check=True)
    sys.exit(not all([fuzz(arguments.build, reader, arguments.seconds) for reader in readers]))


if __name__ == "__main__":
    main()
