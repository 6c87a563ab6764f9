"""Runs programs for the tests of the command line and of the file formats."""

import contextlib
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
