"""Runs programs for the tests of the command line and of the file formats."""

import contextlib
import json
import os
import subprocess
import tempfile
from pathlib import Path

from tap import CLI, SOURCE

SAMPLES = SOURCE / "tests/formats/samples"


def run(*command, status=0, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, check=False, **options)
    assert done.returncode == status, f"{command}: exit {done.returncode}: {done.stderr}"
    return done


def cli(*arguments, **options):
    return run(CLI, *arguments, **options)


def load(path, *options):
    cli("convert", path, "loaded.json", *options)
    return json.loads(Path("loaded.json").read_text(encoding="utf-8"))


def assert_near(got, wanted, tolerance):
    if isinstance(wanted, dict):
        assert got.keys() == wanted.keys(), (got, wanted)
        assert_near([got[key] for key in wanted], list(wanted.values()), tolerance)
    elif isinstance(wanted, list):
        for pair in zip(got, wanted, strict=True):
            assert_near(*pair, tolerance)
    else:
        assert got == wanted or abs(got - wanted) <= tolerance, (got, wanted)


@contextlib.contextmanager
def scratch(**files):
    """Works in a new folder. `a_xml="..."` puts the file a.xml there."""
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, content in files.items():
            Path(name.replace("_", ".")).write_text(content, encoding="utf-8")
        try:
            yield Path(folder)
        finally:
            os.chdir(SOURCE)
