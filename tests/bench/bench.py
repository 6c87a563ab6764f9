"""Measures Carom beside Chipmunk and Box2D, then its editor, canvas, 3D view and overlap tracker."""

import argparse
import itertools
import json
import subprocess
import sys
from pathlib import Path

import report
import scenes

# Chipmunk is given the fastest of its broad phases: its tree (0), or a hash with cells of so many median bodies.
CELL_SIZES = {"chipmunk": (2.25, 3, 1.5, 4.5, 0)}
# Seconds. Noise matters little to a longer run, and Box2D would take half an hour.
LONGEST_REPEATED = 15
ROOT = Path(__file__).resolve().parents[2]
# name: (program, what starts it). Each prints a table of its own.
PROGRAMS = {
    "tracker": ("tests/bench/bench-tracker", []),
    "canvas": ("tests/draw/bench-canvas", []),
    "playback": ("tests/playback/bench-playback", []),
    "editing": ("tests/tools/bench-editing", []),
    # Debian's Python has the bindings that read a window. The script finds the editor by itself.
    "pace": ("app/carom", ["env", f"PYTHONPATH={ROOT}/tests/support", "/usr/bin/python3",
                           ROOT / "tests/bench/editor-pace.py"]),
    "view3d": ("tests/view3d/bench-view3d", ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24"]),
}


def run(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{done.stdout}Failed with status {done.returncode}: {' '.join(map(str, command))}")
    return done.stdout.strip()


def make(build, program):
    run("ninja", "-C", build, program)
    return build / program


def measure(program, name, cell_size, arguments, best=None):
    """Returns the faster of one more run and the best so far."""
    # A run that takes longer than the best one has already lost.
    limit = min(arguments.limit, best["seconds"]) if best else arguments.limit
    scene = scenes.get_file(name, arguments.build / "bench-scenes")
    output = run(program, scene, str(scenes.SCENES[name].seconds), str(limit), str(cell_size))
    result = json.loads(output.splitlines()[-1]) | {"asked": cell_size, "limit": limit}
    return min(best or result, result, key=lambda each: (-each["reached"], each["seconds"]))


def measure_scenes(names, arguments):
    targets = json.loads((arguments.build / "meson-info/intro-targets.json").read_text(encoding="utf-8"))
    programs = {}
    for engine in (engine for engine in report.ENGINES if names and engine not in arguments.skip):
        if any(target["name"] == f"bench-{engine}" for target in targets):
            programs[engine] = make(arguments.build, f"tests/bench/bench-{engine}")
        else:
            print(f"{report.ENGINES[engine]} is not installed, so it is left out", file=sys.stderr)
    results = {name: {} for name in names}
    # Repeats come a whole round apart, so that a busy spell of the machine cannot spoil them all.
    for _, name, engine in itertools.product(range(arguments.repeat), names, programs):
        best = results[name].get(engine)
        if (engine != "carom" and name not in scenes.TARGETS) or (
                best and (best["stopped"] or best["seconds"] > LONGEST_REPEATED)):
            continue
        for cell_size in [best["asked"]] if best else CELL_SIZES.get(engine, [0]):
            results[name][engine] = best = measure(programs[engine], name, cell_size, arguments, best)
        print(f"{name} on {report.ENGINES[engine]}, CPU s: {report.show_time(name, best)}", file=sys.stderr)
    return results


def parse_arguments():
    known = [*scenes.SCENES, *PROGRAMS]
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SCENE", help=f"any of {', '.join(known)}; all by default")
    parser.add_argument("--skip", action="append", default=[], choices=report.ENGINES, help="leave an engine out")
    parser.add_argument("--repeat", type=int, default=1, metavar="N", help="report the fastest of N short runs")
    parser.add_argument("--limit", type=float, default=60, metavar="SECONDS",
                        help="stop a run after this much processor time; %(default)s by default")
    parser.add_argument("--table", type=Path, metavar="FILE", help="also write the tables here, as Markdown")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="draw the speeds here, as SVG")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"no such scene: {', '.join(sorted(unknown))}")
    if not arguments.limit > 0:
        parser.error("--limit must be above 0")
    wanted = set(arguments.names or known)
    wanted |= {scene.plain for name, scene in scenes.SCENES.items() if name in wanted}
    arguments.names = [name for name in known if name in wanted]
    return arguments


def main():
    arguments = parse_arguments()
    results = measure_scenes([name for name in arguments.names if name in scenes.SCENES], arguments)
    tables = report.make_tables(results)
    for table in tables:
        print(f"\n{table}", flush=True)
    for program, launcher in (PROGRAMS[name] for name in arguments.names if name in PROGRAMS):
        tables.append(run(*launcher, make(arguments.build, program)))
        print(f"\n{tables[-1]}", flush=True)
    if arguments.table:
        arguments.table.write_text("\n\n".join(tables) + "\n", encoding="utf-8")
    if arguments.chart:
        arguments.chart.write_text(report.make_chart(results), encoding="utf-8")


if __name__ == "__main__":
    main()
