"""Runs a command on a display, a bus and a home folder of its own."""

import os
import subprocess
import sys
import tempfile

import driver

if __name__ == "__main__":
    driver.desktop()
    with tempfile.TemporaryDirectory(prefix="carom-home-") as home:
        environment = {**driver.environment(home), "GDK_DEBUG": "gl-disable", "GTK_A11Y": "none"}
        sys.exit(subprocess.run([os.path.abspath(sys.argv[1]), *sys.argv[2:]], env=environment, check=False).returncode)
