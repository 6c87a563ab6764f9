"""The planck.js loader runs the JSON export as Carom does, and the arrays suit a demo that steps."""

import json
import math
import re
from pathlib import Path

import tap
from cli_support import SAMPLES, cli, run, scratch
from exported_scenes import FALLING, SCENES, TOLERANCE, run_in_carom

PLANCK = tap.SOURCE / "examples/planck"
DEMO = Path(__file__).with_name("stepping-demo.mjs")
RUNNING = {
    **SCENES,
    "motors": """<box id="arm" x="1" y="0" width="2" height="0.2" rotates="true"/>
        <hinge a="arm" x="0" y="0" motor-speed="1" motor-torque="500" min-angle="-1" max-angle="0.5" shuttle="true"/>
        <box id="lift" x="5" y="0" width="1" height="1"/>
        <slider a="lift" axis="1" motor-speed="2" motor-force="50" key="up" reverse-key="down"/>
        <box id="idle" x="9" y="0" width="1" height="1"/>
        <slider a="idle" motor-speed="2" motor-force="50" key="up" idle-speed="0.5"/>""",
    "rules": FALLING + """<sensor x="0" y="-4" width="9" height="2" action="remove"/><sensor x="0" y="-1" r="3"/>
        <circle id="gone" x="0" y="0" r="0.1"/><circle id="back" x="1" y="0" r="0.1" respawn="true"/>
        <circle id="heavy" x="9" y="0" r="0.1" mass="1"/><rod a="heavy" bx="9" by="1" break-force="5"/>
        <fixed-circle x="20" y="0" r="30" layers="2" surface-speed="1"/>
        <circle id="rider" x="20" y="30.5" r="0.5" layers="2"/>""",
}
# Runs every scene in one process, and prints each one's bodies after two seconds.
RUN_ALL = """
import { readFileSync } from "node:fs";
import { Settings } from "planck";
import { loadScene } from "./load-scene.mjs";
Settings.velocityThreshold = 0.1;
for (const path of process.argv.slice(2)) {
    const level = loadScene(JSON.parse(readFileSync(path, "utf8")));
    level.keys.add("down");
    for (let step = 0; step < 480; step++) level.step(1 / 240);
    console.log(JSON.stringify(Object.fromEntries([...level.bodies].map(([id, body]) => [id, {
        ...body.getWorldCenter(), angle: body.getAngle(), moves: body.isDynamic(),
        shape: body.getFixtureList().getType(),
    }]))));
}"""


def test_planck_runs_scenes_like_carom():
    with scratch() as folder:
        for name, text in RUNNING.items():
            Path(f"{name}.xml").write_text(f"<scene>{text}</scene>", encoding="utf-8")
            cli("convert", f"{name}.xml", f"{name}.json")
        lines = run("node", "--input-type=module", "-", *(folder / f"{name}.json" for name in RUNNING),
                    input=RUN_ALL, cwd=PLANCK).stdout.splitlines()
        ends, strays = dict(zip(RUNNING, map(json.loads, lines), strict=True)), {}
        for name, end in ends.items():
            wanted = run_in_carom(f"{name}.xml", 2, 2, *(["--press", "down@0:2"] if name == "motors" else []))[-1]
            assert {body for body in end if end[body]["moves"]} == wanted.keys(), name
            for body, (x, y, angle) in wanted.items():
                error = max(math.dist((x, y), (end[body]["x"], end[body]["y"])), abs(angle - end[body]["angle"]) / 2)
                if error > TOLERANCE:
                    strays[name, body] = error
        assert not strays, strays
        assert (ends["round"]["peg"]["shape"], ends["round"]["ring"]["shape"]) == ("circle", "chain")


def test_the_planck_runner_names_what_it_leaves_out():
    with scratch(a_xml="""<scene><world table-friction="0.1"/><circle id="ball" x="0" y="0" r="1" vx="1" score="5"/>
            <emitter id="gun" x="5" y="5" r="1" rate="1"/></scene>"""):
        cli("convert", "a.xml", "a.json")
        done = run("node", PLANCK / "run-scene.mjs", "a.json", "1")
        assert all(word in done.stderr for word in ('emitter "gun"', 'score of "ball"', "table-friction")), done.stderr
        assert abs(json.loads(done.stdout)["x"] - 1) < 1e-9
        cli("convert", SAMPLES / "version-2-machines.xml", "a.json")
        done = run("node", PLANCK / "run-scene.mjs", "a.json", "0.5")
        assert "null" not in done.stdout and '"ell"' in done.stdout and '"ell"' not in done.stderr, done


def test_fitted_arrays_keep_their_bodies_in_a_demo():
    with scratch():
        for scene in (SAMPLES / "js-tunnels.xml", tap.SOURCE / "data/examples/brownian-motion.xml"):
            said = cli("convert", scene, "a.js", "--fit-canvas").stderr
            share = float(re.search(r"slowed to ([\d.]+)% of", said)[1]) / 100
            assert run("node", DEMO, "a.js", "3").stdout == "0\n"
            unslowed = re.sub(r"(v[xy]: [^,}]+)", rf"\1 / {share}", Path("a.js").read_text(encoding="utf-8"))
            Path("b.js").write_text(unslowed, encoding="utf-8")
            assert int(run("node", DEMO, "b.js", "1").stdout) > 0


def test_a_polygon_of_one_vertex_is_a_fixed_point():
    with scratch(a_js='const fixedPolygonArray = [{x: [3, 3], y: [4, 4], isClosed: true, id: "pin", color: "#123"}];'):
        [[x, y, _]] = run_in_carom(SAMPLES / "js-fixed-point.js", 1, 1)[-1].values()
        assert abs(x + 30) < 1e-6 and y == 0
        cli("convert", "a.js", "a.xml")
        assert re.search('<fixed-circle id="pin" x="3" y="4" .*#112233', Path("a.xml").read_text(encoding="utf-8"))


tap.main(globals())
