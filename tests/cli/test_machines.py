"""The joints table, key presses and breaks, through carom-cli."""

import csv
import json
import math
from pathlib import Path

import tap
from cli_support import cli, scratch

# The motor is so strong that the wheel's angle counts the seconds for which a key was down.
WHEEL = """<scene><box id="wheel" x="0" y="0" width="2" height="1" rotates="true"/>
    <hinge id="axle" a="wheel" x="0" y="0" motor-speed="1" motor-torque="1e6" key="right" reverse-key="a"/></scene>"""
HANGING = """<scene><world gravity-y="-10"/><circle id="bob" x="0" y="-2" r="0.1" mass="3"/>
    <rod id="=rod" a="bob" bx="0" by="0"/><circle id="swing" x="6" y="0" r="0.1" mass="1"/>
    <rope id="thread" a="swing" bx="5" by="0" break-force="15"/></scene>"""


def parse(text):
    return list(csv.DictReader(text.splitlines()))


def press(*texts):
    return [word for text in texts for word in ("--press", text)]


def test_joints_are_read_at_the_times_of_states_until_they_break():
    with scratch(a_xml=HANGING):
        done = cli("run", "a.xml", "--until", "1", "--every", "0.25", "--joints", "-", "--events", "events.csv")
        (event,) = parse(Path("events.csv").read_text(encoding="utf-8"))
        assert cli("convert", "a.xml", "-", "--format", "joints", "--to", "1", "--every", "0.25").stdout == done.stdout
        assert json.loads(done.stderr)["state_hash"] in cli("run", "a.xml", "--until", "1").stdout
    assert done.stdout.startswith("time,id,position,force,torque\n")
    rod, thread = ([row for row in parse(done.stdout) if row["id"] == name] for name in ("'=rod", "thread"))
    assert [row["time"] for row in rod] == ["0", "0.25", "0.5", "0.75", "1"]
    for column, wanted in {"position": 2, "force": 30, "torque": 0}.items():
        assert math.isclose(float(rod[-1][column]), wanted, abs_tol=1e-3), rod[-1]
    # The tension, 3 m g cos(angle), reaches 15 N half a metre down.
    assert [row["time"] for row in thread] == ["0", "0.25"]
    assert (event["kind"], event["a"], event["b"]) == ("break", "thread", "swing")
    assert math.isclose(float(event["y"]), -0.5, abs_tol=0.03), event


def test_presses_add_up():
    with scratch(a_xml=WHEEL):
        for texts, turn in [
            ((), 0), (("right@0:1",), 1), (("A@1:3",), -2), (("right@3:4", "a@2:2.5", "right@0.5:1"), 1),
            (("right@0:3", "right@1:2"), 3), (("right@1:2", "right@0:1"), 2), (("right@0:1", "a@1:4"), -2),
            (("right@4:99",), 1),
        ]:
            done = cli("run", "a.xml", "--until", "5", "--joints", "-", *press(*texts))
            assert math.isclose(float(parse(done.stdout)[0]["position"]), turn, abs_tol=0.03), (texts, done.stdout)
            assert "warning" not in done.stderr


def test_pictures_and_tables_take_presses():
    def draw(*options):
        cli("render", "a.xml", "a.png", "--at", "1", "--width", "64", "--height", "64", *options)
        return Path("a.png").read_bytes()

    with scratch(a_xml=WHEEL):
        assert draw() == draw(*press("right@2:3")) != draw(*press("right@0:0.5"))
        last = parse(cli("convert", "a.xml", "-", "--format", "states", *press("a@0:2")).stdout)[-1]
        assert math.isclose(float(last["angle"]), -2, abs_tol=0.03)


def test_a_key_that_no_motor_uses_gets_one_warning():
    with scratch(a_xml=WHEEL):
        said = cli("run", "a.xml", "--until", "1", *press("up@0:1", "up@2:3")).stderr
        assert said.count("\n") == 1 and "warning" in said and '"up"' in said, said


def test_values_that_only_fit_together_can_be_set():
    with scratch(a_xml=HANGING):
        written = cli("convert", "a.xml", "-", "--format=xml", "--set=thread.ax=6.05", "--set=thread.ay=0").stdout
        assert 'ax="6.05" ay="0"' in written
        assert '"ay"' in cli("check", "a.xml", "--set=thread.ax=6.05", status=2).stderr


def test_bad_calls_say_what_is_wrong():
    with scratch(a_xml=WHEEL):
        for options, words in [
            ("--press right", "KEY@FROM:TO"), ("--press right@1", "KEY@FROM:TO"), ("--press right@1:2:3", "2:3"),
            ("--press space@0:1", "a letter or a digit"), ("--press @0:1", "a letter or a digit"),
            ("--press none@0:1", "a letter or a digit"), ("--press right@-1:1", "-1"), ("--press right@0:soon", "soon"),
            ("--press right@2:1", "end after"), ("--press caf\udce9@0:1", "UTF-8"), ("--states b --joints ./b", "own"),
            ("--joints b --every 1e-9", "10 million"), ("--set axle.b=wheel", "wheel"), ("--set axle.a=nut", "nut"),
            ("--set wheel.rotates=false --set wheel.spin=1", 'without rotates="true"'),
        ]:
            done = cli("run", "a.xml", "--until", "1", *options.split(), status=2)
            assert words in done.stderr and not done.stdout, (options, done.stderr)
        assert "--press does not apply" in cli("convert", "a.xml", "a.json", *press("a@0:1"), status=2).stderr


tap.main(globals())
