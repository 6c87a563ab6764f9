"""The Godot export. Godot 3 runs its form; the form for Godot 4 is compared with that one."""

import json
import math
import os
import re
import shutil
from pathlib import Path

from PIL import Image

import tap
from cli_support import SAMPLES, cli, run, scratch
from exported_scenes import SCENES, TOLERANCE, run_in_carom

ORGANISED = """<scene name="A &quot;level&quot;"><description>Two
lines \\ "quoted"</description><property name="level" type="number" value="7"/>
    <group id="outer"/><group id="inner" group="outer" hidden="true"/>
    <circle id="ball" x="1" y="2" r="0.5" vx="1" angle="0.5" group="inner">
        <property name="say" value="&quot;]\\&#10;[node é"/><property name="on" type="flag" value="true"/>
        <property name="tint" type="color" value="#ff8000"/><property name="2nd goal" type="object" value="a.b"/>
        <property name="gone" type="object" value=""/><property name="speed" type="number" value="0.1"/>
    </circle>
    <sensor id="a.b" x="3" y="2" width="1" height="1"/><sensor id="a_b" x="3" y="2" r="1" layers="2" locked="true"/>
    <image id="Shape" file="face.png" x="1" y="3" width="2" height="1" on="ball"/>
    <image id="lost" file="lost.png" x="0" y="0" width="1" height="1"/><fixed-circle id="Camera" x="0" y="-5" r="1"/>
</scene>"""


def run_in_godot():
    """For each scene in ./scenes, its nodes by their paths at each half second."""
    Path("project.godot").write_text("config_version=4\n", encoding="utf-8")
    shutil.copy(Path(__file__).with_name("describe-scenes.gd"), ".")
    done = run("godot3-server", "--language", "en", "--path", ".", "--fixed-fps", "60",
               "--script", "describe-scenes.gd",
               env={**os.environ, "HOME": os.getcwd(), "XDG_DATA_HOME": os.getcwd(), "LANG": "en"})
    assert "ERROR" not in done.stderr + done.stdout, done.stderr
    scenes = {}
    for report in (json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")):
        scenes.setdefault(report["scene"], []).append(report["nodes"])
    return scenes


def export(source, name, *options):
    Path("scenes").mkdir(exist_ok=True)
    return cli("convert", source, f"scenes/{name}.tscn", *options).stderr


def write_organised():
    Path("a.xml").write_text(ORGANISED, encoding="utf-8")
    Image.new("RGBA", (4, 2), (255, 0, 0, 128)).save("face.png")


def test_godot_3_runs_scenes_like_carom():
    with scratch():
        for name, text in SCENES.items():
            Path(f"{name}.xml").write_text(f"<scene>{text}</scene>", encoding="utf-8")
            export(f"{name}.xml", name, "--godot", "3")
        strays = {}
        for name, moments in run_in_godot().items():
            for nodes, bodies in zip(moments, run_in_carom(f"{name}.xml", 0.5, 2), strict=True):
                for body, (x, y, angle) in bodies.items():
                    there = nodes[body]["at"]
                    turn = math.remainder(there[2] + angle, math.tau) if body not in ("bob", "weight") else 0
                    error = max(math.dist((x, y), (there[0] / 100, -there[1] / 100)), abs(turn) / 2)
                    strays[name, body] = max(strays.get((name, body), 0), error)
        assert {name for name, _ in strays} == set(SCENES)
        assert max(strays.values()) < TOLERANCE, {key: error for key, error in strays.items() if error > TOLERANCE}


def test_godot_3_has_the_tree_the_properties_and_the_pictures():
    with scratch():
        write_organised()
        said = export("a.xml", "a", "--godot", "3", "--pixels-per-metre", "10")
        assert '"a.b", so it is "a_b_2"' in said and "lost.png" in said and "leaves out" not in said, said
        start, *_, end = run_in_godot()["a"]
        ball, face = start["outer/inner/ball"], start["outer/inner/ball/Shape"]
        assert ball["class"] == "RigidBody2D" and not ball["visible"] and math.dist(ball["at"], (10, -20, -0.5)) < 1e-5
        assert ball["meta"] == {"say": '"]\\\n[node é', "on": True, "tint": {"color": "ff8000"},
                                "speed": {"float": 0.1}, "2nd goal": {"node": "a_b_2"}, "gone": {"node": None}}, ball
        assert start["."]["meta"] == {"level": {"float": 7}, "_editor_description_": 'Two\nlines \\ "quoted"'}
        assert face["size"] == [20, 10] and math.dist(face["at"], (10, -30, 0)) < 1e-5, face
        assert end["a_b_2"]["holds"] == ["ball"] and end["a_b"]["holds"] == [] and end["a_b"]["meta"]["_edit_lock_"]
        assert start["Camera"]["class"] == "StaticBody2D" and start["Camera_2"]["class"] == "Camera2D"
        assert "(255,0,0,128,255,0,0,128," in Path("scenes/a.tscn").read_text(encoding="utf-8")


def test_godot_3_opens_every_kind_and_each_can_be_seen():
    with scratch():
        said = {sample.stem: export(sample, sample.stem, "--godot", "3") for sample in SAMPLES.glob("version-*.xml")}
        assert all(word in said["version-2-machines"] for word in ("motor-speed", "break-force")), said
        assert all(word in said["version-1"] for word in ("action", "respawn", "table-friction")), said
        scenes = run_in_godot()
        assert scenes.keys() == said.keys()
        for nodes, *_ in scenes.values():
            for path, node in nodes.items():
                if re.search("Body2D|Area2D", node["class"]) and not re.search("Link|World|/Edge", path):
                    assert f"{path}/Fill" in nodes or f"{path}/Line" in nodes, path


def test_the_default_is_godot_4_with_the_same_nodes_in_its_own_words():
    def list_nodes(name):
        return re.findall(r"^\[node .*", Path(f"scenes/{name}.tscn").read_text(encoding="utf-8"), re.M)

    with scratch():
        write_organised()
        for source in ("a.xml", SAMPLES / "version-2-machines.xml", SAMPLES / "version-1.xml"):
            export(source, "old", "--godot", "3")
            export(source, "new")
            new = Path("scenes/new.tscn").read_text(encoding="utf-8")
            assert re.match(r"\[gd_scene load_steps=\d+ format=3\]", new)
            assert not re.search(r'Pool|"Sprite"|extents|applied_force|^mode =|__meta__|^current|id=\d', new, re.M)
            assert set(re.findall(r'SubResource\(("\d+")\)', new)) == set(re.findall(r' id=("\d+")\]', new))
            assert list_nodes("new") == [line.replace('"Sprite"', '"Sprite2D"') for line in list_nodes("old")]
        export("a.xml", "new")
        new = Path("scenes/new.tscn").read_text(encoding="utf-8")
        assert 'metadata/_2nd_goal = NodePath("../../../a_b_2")\n' in new and "size = Vector2(100, 100)\n" in new


def test_what_godot_cannot_hold_is_said():
    with scratch(a_xml="""<scene><circle id="a" x="0" y="0" r="1" restitution="1.2" score="5"/>
            <circle x="3" y="0" r="1"/><hinge id="door" a="a" x="1" y="0" min-angle="0"/>
            <emitter x="9" y="9" r="1" rate="1"/></scene>"""):
        said = export("a.xml", "a")
        assert all(word in said for word in ("restitution above 1", 'limits of "door"', "1 emitter", "score")), said
        assert "beyond the range" in cli("convert", "a.xml", "b.tscn", "--set", "a.mass=1e60", status=1).stderr
        assert not Path("b.tscn").exists()
        assert "godot" in cli("convert", "a.xml", "b.tscn", "--godot", "2", status=2).stderr


tap.main(globals())
