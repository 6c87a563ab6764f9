"""Builds and runs things away from the checkout, as a user would."""

import json
import os
import re
import subprocess
import tempfile

import tap

BREAKOUT = tap.SOURCE / "examples/breakout"
# It has a polygon on a hinge with a motor.
LEVEL = BREAKOUT / "level.xml"
GOALS = tap.SOURCE / "examples/goals.xml"
# These builds only have to work, and the engine's results do not depend on optimisation.
QUICKLY = "-Dbuildtype=plain"


def run(*command, cwd="/", **variables):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("CAROM_", "GIT_", "LD_"))}
    done = subprocess.run(command, cwd=cwd, env=environment | variables, stdin=subprocess.DEVNULL,
                          capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def assert_runs_like_this_build(cli):
    hashes = [json.loads(run(program, "run", LEVEL, "--until", "2"))["state_hash"] for program in (cli, tap.CLI)]
    assert hashes[0] == hashes[1]


def compile_breakout(program, *flags):
    sdl = run("pkg-config", "--cflags", "--libs", "sdl2").split()
    run("cc", BREAKOUT / "breakout.c", *flags, *sdl, "-lm", "-o", program)


def play_alone(breakout, level, frames, **variables):
    """The points, and the bricks and balls that are left."""
    printed = run(breakout, level, str(frames), SDL_VIDEODRIVER="dummy", **variables)
    return [int(number) for number in re.findall(r"\d+", printed)]


def assert_plays_breakout(breakout, **variables):
    """The ball reaches the bricks, unless it is on a rope."""
    assert play_alone(breakout, LEVEL, 0, **variables) == [0, 32, 3]
    assert play_alone(breakout, LEVEL, 60, **variables) == [10, 31, 3]
    rope = '<rope a="ball" bx="0" by="0.75" length="4.5"/></scene>'
    with tempfile.NamedTemporaryFile("w", suffix=".xml") as tied:
        tied.write(LEVEL.read_text(encoding="utf-8").replace("</scene>", rope))
        tied.flush()
        assert play_alone(breakout, tied.name, 60, **variables) == [0, 32, 3]


def read_examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (tap.SOURCE / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)
