"""Measures Carom beside Chipmunk and Box2D, then its canvas, playback, editing, 3D view and overlap tracker."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

import report
import scenes

# Chipmunk is given the fastest of its broad phases. The scenes' typical disc is 0.2 m wide.
VARIANTS = {"chipmunk": {", tree": 0} | {f", {cell} m hash": cell for cell in (0.3, 0.45, 0.6, 0.9)}}
# Seconds. Noise matters little to a longer run, and Box2D would take half an hour.
LONGEST_REPEATED = 15
# name: (program, what starts it). Each prints a table of its own.
PROGRAMS = {
    "tracker": ("tests/bench/bench-tracker", []),
    "canvas": ("tests/draw/bench-canvas", []),
    "playback": ("tests/playback/bench-playback", []),
    "editing": ("tests/tools/bench-editing", []),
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


def measure(program, scene, duration, variants, repeats):
    """Tries each variant, repeats the fastest, and returns the fastest run."""
    def measure_once(variant):
        output = run(program, scene, str(duration), str(variants[variant]))
        return json.loads(output.splitlines()[-1]) | {"variant": variant}

    def fastest(runs):
        return min(runs, key=lambda result: result["seconds"])

    best = fastest(map(measure_once, variants))
    if best["seconds"] > LONGEST_REPEATED:
        return best
    return fastest([best, *(measure_once(best["variant"]) for _ in range(repeats - 1))])


def measure_scenes(names, arguments):
    targets = json.loads((arguments.build / "meson-info/intro-targets.json").read_text(encoding="utf-8"))
    programs = {}
    for engine in (engine for engine in report.ENGINES if names and engine not in arguments.skip):
        if any(target["name"] == f"bench-{engine}" for target in targets):
            programs[engine] = make(arguments.build, f"tests/bench/bench-{engine}")
        else:
            print(f"{report.ENGINES[engine]} is not installed, so it is left out", file=sys.stderr)
    results = {name: {} for name in names}
    for name in names:
        scene = scenes.get_file(name, arguments.build / "bench-scenes")
        for engine, program in programs.items():
            if engine == "carom" or name in scenes.TARGETS:
                results[name][engine] = result = measure(program, scene, scenes.get_duration(name),
                                                         VARIANTS.get(engine, {"": 0}), arguments.repeat)
                print(f"{name} on {report.ENGINES[engine]}: {result['seconds']:.3f} s", file=sys.stderr)
    return results


def parse_arguments():
    known = [*scenes.NAMES, *PROGRAMS]
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SCENE", help=f"any of {', '.join(known)}; all by default")
    parser.add_argument("--skip", action="append", default=[], choices=report.ENGINES, help="leave an engine out")
    parser.add_argument("--repeat", type=int, default=1, metavar="N", help="report the fastest of N short runs")
    parser.add_argument("--table", type=Path, metavar="FILE", help="also write the tables here, as Markdown")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="draw the speeds here, as SVG")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"no such scene: {', '.join(sorted(unknown))}")
    wanted = set(arguments.names or known)
    wanted |= {cliff.plain for name, cliff in scenes.CLIFFS.items() if name in wanted}
    arguments.names = [name for name in known if name in wanted]
    return arguments


def main():
    arguments = parse_arguments()
    results = measure_scenes([name for name in arguments.names if name in scenes.NAMES], arguments)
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
