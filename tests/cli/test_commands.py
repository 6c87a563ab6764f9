"""carom-cli as scripts and people call it."""

import csv
import json
import math
import os
import pty
import signal
import struct
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import tap
from cli_support import SAMPLES, cli, run, scratch

CLEAN = """<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="Café">
  <world gravity-y="-9.81" wall-restitution="0.5"/>
  <circle id="ball" x="1.5" y="3" r="0.25" vx="1" vy="0.00001"/>
  <fixed-circle id="peg" x="2" y="1" r="0.5"/>
  <polygon id="room" points="0,0 6,0 6,5 0,5"/>
</scene>
"""
WALL = '<scene><circle id="a.b" x="0" y="0" r="1" mass="2" spin="0.5"/><polyline id="wall" points="5,-9 5,9"/></scene>'
ENDLESS = '<scene><circle x="0" y="0" r="1" vx="1000"/><fixed-circle x="0" y="0" r="2"/></scene>'


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


def hash_of(path, *arguments, **options):
    return json.loads(cli("run", path, "--until", "2", *arguments, **options).stdout)["state_hash"]


def rows_of(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_ordinary_spellings_run_the_same():
    forms = [
        "\ufeff" + edited("\n", "\r\n"), "\n" + CLEAN, edited("<circle", "<!-- mine --><circle"),
        edited("<scene", '<scene xmlns="urn:example:mine"'), edited('<circle id="ball" x=', '<Circle ID="ball" X='),
        edited(' version="1"', ""), edited('vx="1"', 'vx=" +1 "'), edited("0.00001", "1E-05"), edited('"1.5"', '"1,5"'),
        edited("0,0 6,0 6,5 0,5", "0 0, 6 0,\n 6 5, 0 5"), edited('0,5"', '0,5 0,0"'),
    ]
    with scratch(a_xml=CLEAN):
        wanted = hash_of("a.xml")
        assert wanted != hash_of("a.xml", "--set", "ball.vx=2")
        for form in forms:
            assert hash_of("/dev/stdin", input=form) == wanted, form


def test_mistakes_are_named():
    for content, status, start, word in [
        (edited('r="0.25"', 'r="-1"'), 1, "a.xml:4: ", "-1"),
        (edited('x="1.5"', 'x="NaN"'), 1, "a.xml:4: ", "NaN"),
        (edited('x="1.5"', 'x="1,500"'), 1, "a.xml:4: ", "1,500"),
        (edited('id="peg"', 'id="ball"'), 1, "a.xml:5: ", "ball"),
        (edited('0,5"', '0"'), 1, "a.xml:6: ", "points"),
        (edited('version="1" ', 'version="99" '), 1, "a.xml:2: ", "version 99"),
        ("", 1, "a.xml:1: ", "empty"),
        (edited('vx="1"', 'restitutoin="1"'), 0, "a.xml:4: warning: ", '"restitution"'),
        (edited('y="3"', 'y="1"'), 0, "a.xml:4: warning: ", '"ball" overlaps fixed-circle "peg"'),
    ]:
        with scratch(a_xml=content):
            said = cli("check", "a.xml", status=status).stderr
            assert said.startswith(start) and word in said and said.count("\n") == 1, said
    with scratch(a_xml=CLEAN):
        assert cli("check", "a.xml").stderr == ""


def test_older_scenes_keep_their_own_uses_of_later_names():
    with scratch(a_xml=CLEAN):
        wanted = hash_of("a.xml")
    for odd in 'group="enemies"', 'group="peg"', 'hidden="maybe"', 'locked="key-3"', 'catches="fish"':
        text = edited('vx="1"', f'vx="1" {odd}')
        with scratch(a_xml=text, b_xml=text.replace('version="1" ', 'version="3" ')):
            assert cli("check", "a.xml").stderr.startswith("a.xml:4: warning: "), odd
            assert hash_of("a.xml") == wanted
            cli("check", "b.xml", status=1)
    for odd in '<image src="sky.png"/>', '<label x="left" on="ball"/>', '<graph quantity="gold"/>', "<control/>":
        with scratch(a_xml=edited("<fixed-circle", odd + "<fixed-circle")):
            assert "a.xml:5: warning: an object is left out" in cli("check", "a.xml").stderr, odd
            assert hash_of("a.xml") == wanted
    for bad in 'layers="top"', 'score="high"', 'hits="0"':
        with scratch(a_xml=edited('vx="1"', bad)):
            cli("check", "a.xml", status=1)
    circle = {"kind": "circle", "x": 0, "y": 0, "r": 1, "group": ["a", "b"], "hidden": {}}
    with scratch(a_json=json.dumps({"version": 2, "objects": [circle]})):
        assert cli("check", "a.json").stderr.count("warning") == 2


def test_maps_keep_their_own_uses_of_later_names():
    def convert(properties):
        with scratch(a_tmx='<map><objectgroup name="Carom"><object width="9" height="9">'
                           f"<properties>{properties}</properties></object></objectgroup></map>"):
            cli("convert", "a.tmx", "a.xml")
            cli("convert", "a.xml", "b.tmx")
            cli("convert", "b.tmx", "b.xml")
            walls = [ElementTree.parse(name).find("polygon") for name in ("a.xml", "b.xml")]
        first, again = [(wall.attrib, {own.get("name"): own.get("value") for own in wall}) for wall in walls]
        assert first == again
        return first

    names = "layers", "hidden", "locked", "catches", "group", "bulges", "score", "hits", "kick"
    values, own = convert("".join(f'<property name="{name}" value="1"/>' for name in names))
    assert own == dict.fromkeys(names, "1") and not values.keys() & names
    assert convert('<property name="layers" type="int" value="2"/>')[0]["layers"] == "2"
    values, own = convert('<property name="carom-layers" value="1 3"/><property name="layers" value="2"/>')
    assert (values["layers"], own) == ("1 3", {"layers": "2"})


def test_a_scene_with_a_key_of_tiled_is_no_map():
    with scratch(a_json='{"tilewidth": 32, "objects": [{"kind": "circle", "x": 0, "y": 0, "r": -1}]}'):
        said = cli("check", "a.json", status=1).stderr
        assert "-1" in said and "Tiled" not in said, said


def test_check_warns_of_emitters_and_graphs():
    gun = '<emitter id="a" x="4" y="4" r="0.2" rate="1" count="2"/>'
    far = 'x="9" y="9" r="1"'
    for added, words in [
        (f'<circle id="a-2" {far}/>{gun}', '"a-2" shares its name with a body that emitter "a"'),
        (f'{gun}<circle id="a-3" {far}/><sensor id="a-01" {far}/><sensor id="ball-1" {far}/>', None),
        (gun.replace('y="4"', 'y="4.9"'), 'emitter "a" overlaps polygon "room"'),
        (gun.replace('y="4"', 'y="4.8"'), None),
        (gun.replace('x="4" y="4"', 'x="1.5" y="3"'), None),
        ('<graph quantity="speed" of="peg"/>', 'fixed-circle has no "speed"'),
        ('<graph quantity="torque"/>', 'scene has no "torque"'),
        ('<graph quantity="x" of="ball" against="vx" against-of="room"/>', 'polygon has no "vx"'),
        ('<graph quantity="pressure" of="room" against="temperature"/>', None),
    ]:
        with scratch(a_xml=edited("</scene>", added + "</scene>")):
            said = cli("check", "a.xml").stderr
            assert said.startswith("a.xml:7: warning: ") and words in said if words else not said, (added, said)


def test_check_warns_of_the_wedged_bodies_that_lose_energy():
    def row(count, room):
        balls = "".join(f'<circle id="b{i}" x="{2 * i + 1}" y="0" r="1" mass="2" vx="{int(i == 0)}"/>\n'
                        for i in range(count))
        return f'<scene>\n{balls}<polygon points="0,-9 {2 * count + room},-9 {2 * count + room},9 0,9"/></scene>'

    for count, room, start in [(3, 0, '3 bodies, such as circle "b0", are wedged'), (1, 0, 'circle "b0" is wedged'),
                               (3, 0.001, None)]:
        with scratch(a_xml=row(count, room)):
            said = cli("check", "a.xml").stderr
            energy = json.loads(cli("run", "a.xml", "--until", "0.1").stdout)["kinetic_energy"]
            if start:
                assert said.startswith(f"a.xml:2: warning: {start}") and said.count("\n") == 1, said
                assert "leave a little room" in said and energy < 0.5, (said, energy)
            else:
                assert said == "" and abs(energy - 1) < 1e-9, (said, energy)


def test_converting_loses_nothing():
    source = SAMPLES / "version-1.xml"
    with scratch():
        for name in ("a.carom", "a.json", "a.tmx"):
            assert cli("convert", source, name).stderr == ""
            cli("convert", name, "b.xml")
            assert Path("b.xml").read_bytes() == source.read_bytes(), name
        assert cli("convert", "a.json", "/dev/stdout", "--format", "xml").stdout == source.read_text(encoding="utf-8")


def test_run_reports_states_and_events():
    with scratch(a_xml=WALL):
        done = cli("run", "a.xml", "--until", "3", "--set", "a.b.vx=2", "--set=wall-restitution=0.5",
                   "--states", "states.csv", "--events", "events.csv")
        summary, (state,), (impact,) = json.loads(done.stdout), rows_of("states.csv"), rows_of("events.csv")
    assert (summary["time"], summary["bodies"], summary["collisions"]) == (3, 1, 1) and summary["seconds"] >= 0
    assert (state["id"], impact["kind"], impact["a"], impact["b"]) == ("a.b", "impact", "a.b", "wall")
    for got, wanted in [(summary["kinetic_energy"], 1.125), (state["x"], 3), (state["angle"], 1.5),
                        (impact["time"], 2), (impact["x"], 5), (impact["y"], 0), (impact["impulse"], 6)]:
        assert math.isclose(float(got), wanted, abs_tol=1e-9), (got, wanted)


def test_sensor_events():
    scene = """<scene><circle id="ball" x="0" y="0" r="1" vx="1"/><sensor id="gate" x="3" y="0" r="1"/>
        <sensor id="drain" x="8" y="0" width="2" height="9" action="remove"/></scene>"""
    with scratch(a_xml=scene):
        done = cli("run", "a.xml", "--until", "9", "--events", "events.csv", "--states", "states.csv")
        events = [(round(float(row["time"]), 9), row["kind"], row["a"], row["b"]) for row in rows_of("events.csv")]
        assert events[:3] == [(1, "enter", "gate", "ball"), (5, "leave", "gate", "ball"), (6, "enter", "drain", "ball")]
        assert (7, "remove", "drain", "ball") in events
        assert json.loads(done.stdout)["bodies"] == 0 and not rows_of("states.csv")


def test_sampling_is_regular_and_changes_nothing():
    with scratch(a_xml=CLEAN):
        assert hash_of("a.xml", "--every", "0.1", "--states", "a.csv", "--events", "b.csv") == hash_of("a.xml")
        assert [float(row["time"]) for row in rows_of("a.csv")] == [i / 10 for i in range(21)]
        for until, every, times in [("0.9", "0.3", "0 0.3 0.6 0.9"), ("1", "0.6", "0 0.6 1"), ("0", "1", "0")]:
            cli("run", "a.xml", "--until", until, "--every", every, "--states", "a.csv")
            assert [row["time"] for row in rows_of("a.csv")] == times.split()


def test_set_moves_an_outline():
    with scratch(a_xml=WALL):
        cli("run", "a.xml", "--until", "3", "--set", "a.b.vx=2", "--set", "wall.points=3,-9 3,9", "--events", "a.csv")
        assert math.isclose(float(rows_of("a.csv")[0]["time"]), 1)


def test_bad_calls_say_what_is_wrong():
    with scratch(a_xml=CLEAN) as folder:
        for call, word in [
            ("", "Usage"), ("chek a.xml", '"check"'), ("check", "SCENE is missing"), ("check a.xml b", '"b"'),
            ("run a.xml", "--until"), ("run a.xml --untill 3", "--untill"), ("run a.xml --until -1", "-1"),
            ("run a.xml --until 1 --every 0", "every"), ("run a.xml --until 1 --states ./a.xml", "own"),
            ("run a.xml --until 1 --states b --events b", "own"),
            ("check a.xml --set gravity_y=1", '"gravity-y"'), ("check a.xml --set bal.vx=1", '"ball"'),
            ("check a.xml --set peg.vx=1", "fixed-circle has no"), ("check a.xml --set ball.r=0", "out of range"),
            ("check a.xml --set caf\udce9.x=1", "UTF-8"),
            ("check a.xml --set friction", "NAME=VALUE"), ("convert a.xml b.doc", "json"),
            ("convert a.xml b.json --width 50", "--width"), ("convert a.xml b.csv --from 11", "--from"),
            ("render a.xml b.xml", "png"), ("render a.xml b.png --theme blue", "dark or light"),
            ("render a.xml b.png --select pig", '"peg"'),
        ]:
            done = cli(*call.split(), status=2, env={**os.environ, "LC_ALL": "C"})
            assert word in done.stderr and not done.stdout, (call, done.stderr)
        assert os.listdir(folder) == ["a.xml"]


def test_bad_files_leave_no_output():
    with scratch(a_xml=CLEAN) as folder:
        assert cli("convert", "none.xml", "b.json", status=1).stderr.startswith("none.xml: cannot open")
        said = cli("run", "a.xml", "--until", "1", "--states", "b.csv", "--events", "no/c.csv", status=1).stderr
        assert said.startswith("no/c.csv: cannot write") and os.listdir(folder) == ["a.xml"]


def test_render_takes_options():
    with scratch(a_xml=CLEAN):
        pictures = set()
        for options in ("", "--at 0.5", "--no-grid", "--theme light", "--select ball", "--set ball.color=#fff"):
            cli("render", "a.xml", "a.png", "--width", "320", "--height=200", *options.split())
            picture = Path("a.png").read_bytes()
            assert picture.startswith(b"\x89PNG") and struct.unpack(">II", picture[16:24]) == (320, 200)
            assert picture not in pictures, options
            pictures.add(picture)


def test_a_terminal_shows_progress_and_an_interrupt_leaves_nothing():
    with scratch(a_xml=ENDLESS) as folder:
        terminal, device = pty.openpty()
        command = [tap.CLI, "run", "a.xml", "--until", "1e9", "--states", "a.csv"]
        with subprocess.Popen(command, stderr=device) as process:
            os.close(device)
            try:
                shown = b""
                while b"%" not in shown:
                    shown += os.read(terminal, 100)
                assert len(os.listdir(folder)) == 2
            finally:
                process.terminate()
        os.close(terminal)
        assert process.returncode == -signal.SIGTERM and os.listdir(folder) == ["a.xml"]


def test_a_decimal_comma_locale_changes_no_byte():
    def produce(environment):
        outputs = [hash_of(SAMPLES / "version-1.xml", "--set", "friction=0.123456789012345678", env=environment)]
        for name in ("a.xml", "a.json", "a.js", "a.tmx", "a.csv"):
            cli("convert", SAMPLES / "version-1.xml", name, "--set", "ball.x=-2.1234567890123457", env=environment)
            outputs += [Path(name).read_bytes(), name == "a.csv" or hash_of(name, env=environment)]
        return outputs

    with scratch() as folder:
        run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE")
        german = {**os.environ, "LOCPATH": str(folder), "LC_ALL": "de_DE"}
        assert run("locale", "decimal_point", env=german).stdout == ",\n"
        assert produce(german) == produce({**os.environ, "LC_ALL": "C"})


tap.main(globals())
