"""Builds and runs things away from the checkout, as a user would."""

import json
import os
import re
import subprocess

import tap

SCOREBOARD = tap.SOURCE / "examples/scoreboard"
GOALS = SCOREBOARD / "goals.xml"
# These builds only have to work, and the engine's results do not depend on optimisation.
QUICKLY = "-Dbuildtype=plain"


def run(*command, cwd="/", **variables):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("CAROM_", "GIT_", "LD_"))}
    done = subprocess.run(command, cwd=cwd, env=environment | variables, stdin=subprocess.DEVNULL,
                          capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def assert_runs_like_this_build(cli):
    hashes = [json.loads(run(program, "run", GOALS, "--until", "2"))["state_hash"] for program in (cli, tap.CLI)]
    assert hashes[0] == hashes[1]


def assert_keeps_score(scoreboard, **variables):
    start = run(scoreboard, GOALS, "0", **variables).splitlines()
    assert "".join(start[:-1]).count("o") == 5 and start[-1] == "0.0 s, score 0", "\n".join(start)
    end = run(scoreboard, GOALS, "10", **variables).splitlines()
    assert "".join(end[:-1]).count("o") == 0 and end[-1] == "10.0 s, score 80", "\n".join(end)


def read_examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (tap.SOURCE / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)
