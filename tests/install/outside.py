"""Builds and runs things away from the checkout, as a user would."""

import json
import os
import re
import subprocess
import sys
import tempfile

import tap

sys.path.insert(0, str(tap.SOURCE / "tests/acceptance"))
import crowds  # noqa: E402
import machines  # noqa: E402

BREAKOUT = tap.SOURCE / "examples/breakout"
# It has a polygon on a hinge with a motor.
LEVEL = BREAKOUT / "level.xml"
GOALS = tap.SOURCE / "examples/goals.xml"


def run(*command, cwd="/", **variables):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("CAROM_", "GIT_", "LD_"))}
    done = subprocess.run(command, cwd=cwd, env=environment | variables, stdin=subprocess.DEVNULL,
                          capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def assert_same_hash(cli, scene):
    hashes = [json.loads(run(program, "run", scene, "--until", "2"))["state_hash"] for program in (cli, tap.CLI)]
    assert hashes[0] == hashes[1], scene


def assert_runs_like_this_build(cli):
    """The examples, and scenes for the solvers of piles, heaps and chains."""
    for scene in [LEVEL, *(path for path in (tap.SOURCE / "data/examples").glob("*.xml") if "." not in path.stem)]:
        assert_same_hash(cli, scene)
    for scene, _, _ in (crowds.pile(200, 20), machines.rubble(150, 15), machines.chains(2)):
        with tempfile.NamedTemporaryFile("w", suffix=".xml") as file:
            file.write(scene.xml())
            file.flush()
            assert_same_hash(cli, file.name)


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
