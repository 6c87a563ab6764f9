"""Each scene format, read by a program that Carom did not write."""

import json
import math
import re
from pathlib import Path

import tap
from cli_support import SAMPLES, assert_near, cli, load, run, scratch

SCHEMA = tap.SOURCE / "data/schema/carom-scene.xsd"
EVERYTHING = SAMPLES / "version-1.xml"
MACHINES = SAMPLES / "version-2-machines.xml"
EXAMPLES = [path for path in tap.SOURCE.glob("data/examples/*.xml") if not path.name.endswith(".gresource.xml")]


def evaluate_arrays(path):
    script = Path(path).read_text(encoding="utf-8")
    script += "console.log(JSON.stringify([circleArray, fixedCircleArray, fixedPolygonArray]))"
    return json.loads(run("node", "-", input=script).stdout)


def test_schema_is_in_step_with_the_tables():
    printer = tap.BUILD / "tests/formats/print-schema"
    assert run(printer).stdout == SCHEMA.read_text(encoding="utf-8"), f"run {printer} > {SCHEMA}"


def test_reference_names_everything_in_the_schema():
    reference = " ".join(re.findall("`([^`\n]+)`", (tap.SOURCE / "docs/scene-format.md").read_text(encoding="utf-8")))
    names = set(re.findall('<xs:(?:attribute|element) name="(.*?)"', SCHEMA.read_text(encoding="utf-8")))
    assert len(names) > 30 and not names - set(re.findall(r"[\w-]+", reference))


def test_xmllint_accepts_every_example():
    assert EXAMPLES
    run("xmllint", "--noout", "--schema", SCHEMA, *SAMPLES.glob("version-*.xml"), *EXAMPLES)


def test_xmllint_refuses_mistakes():
    text = EVERYTHING.read_text(encoding="utf-8")
    for old, new in [('r="0.2"', 'r="0"'), (' r="0.2"', ""), ("1.3", "1.6"), ('"plain"', '"ball"'), ("vx", "speed")]:
        run("xmllint", "--noout", "--schema", SCHEMA, "-", input=text.replace(old, new), status=3)


def test_node_reads_the_arrays():
    with scratch():
        said = cli("convert", EVERYTHING, "a.js").stderr
        assert all(word in said for word in ("1 box", "2 sensors", "gravity-y", "objects' spin", "custom", "ids")), said
        assert evaluate_arrays("a.js") == [
            [{"cx": -2, "cy": 3, "r": 0.2, "m": 1.5, "vx": 1, "vy": -0.5},
             {"cx": 0, "cy": 2, "r": 0.5, "m": math.pi / 4, "vx": 0, "vy": 0}],
            [{"cx": 0, "cy": 0, "r": 5}],
            [{"x": [-3, 0, 1], "y": [2, 0, 0.2], "isClosed": False},
             {"x": [2, 3, 2.5], "y": [-1, -1, 0], "isClosed": True}],
        ]
        cli("convert", "a.js", "b.js")
        assert Path("a.js").read_bytes() == Path("b.js").read_bytes()


def test_arrays_fit_the_canvas():
    with scratch(a_xml='<scene><circle x="7" y="9" r="1" vx="2" mass="3"/></scene>'):
        cli("convert", "a.xml", "a.js", "--fit-canvas")
        assert evaluate_arrays("a.js") == [[{"cx": 0, "cy": 0, "r": 190, "m": 3, "vx": 380, "vy": 0}], [], []]


def test_arithmetic_agrees_with_node():
    sums = ["1 + 2 * 3 ** 2 ** 0.5", "-7 % 4 - -2", "Math.PI*30*30", "8 / 4 / 2 * .5e1", "Math.round(-2.5)",
            "Math.hypot(1, 2, 2)", "Math.atan2(1, -1) / Math.SQRT1_2", "Math.min(0x10, K + 1) * Math.cos(K)"]
    entries = ", ".join(f"{{cx: {text}, cy: 0, r: 1}}" for text in sums)
    with scratch(a_js=f"const K = 4, circleArray = [{entries}], fixedCircleArray = [], fixedPolygonArray = [];"):
        assert_near([circle["x"] for circle in load("a.js")["objects"]],
                    [circle["cx"] for circle in evaluate_arrays("a.js")[0]], 1e-14)


tap.main(globals())
