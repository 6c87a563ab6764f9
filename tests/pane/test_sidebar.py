"""The pane in the real editor, with a real pointer and keyboard."""

from math import pi

import tap
from driver import Editor

RAMP = """<scene><world gravity-y="-9.81" restitution="0.9" wall-restitution="0.6" friction="0.3"/>
<circle id="ball" x="-2" y="3" r="0.2" color="#e0a030"/><polyline id="ramp" points="-3,2 0,0 3,0.2"/></scene>"""
PAIR = """<scene><circle id="left" x="-1" y="0" r="0.2" vx="0.01" restitution="0.5"/>
<circle id="right" x="1" y="0" r="0.3"/><fixed-circle id="ring" x="0" y="0" r="3" restitution="1"/></scene>"""
PENDULUM = '<scene><circle id="bob" x="3" y="-4" r="0.2"/><rod id="rod" a="bob" bx="0" by="0"/></scene>'
MACHINE = """<scene><world gravity-y="-9.81"/><box id="arm" x="1" y="0" width="2" height="0.2" rotates="true"/>
<hinge id="pivot" a="arm" x="0" y="0"/><circle id="bob" x="-3" y="0" r="0.2"/><rope id="string" a="bob" bx="-3" by="2"/>
<polygon id="post" points="4,0 5,0 5,1"/></scene>"""


def expect(editor, name, text):
    editor.wait(lambda: editor.text(name) == text, f"{name} to show {text}")


def select(editor, *ids):
    editor.click(editor.at("Objects tab"))
    editor.click(editor.at(f"row {ids[0]}"))
    for other in ids[1:]:
        with editor.holding("ctrl"):
            editor.click(editor.at(f"row {other}"))
    editor.click(editor.at("Inspect tab"))


def get_custom_values(editor):
    return {name: [item.get("value") for item in node] for name, node in editor.save().items() if name != "world"}


def test_a_drag_is_one_step_and_escape_cancels_it():
    with Editor(RAMP) as editor:
        editor.wait_for_text("only one body")
        expect(editor, "restitution", "mixed")
        start, end = editor.at("restitution slider", 0.2), editor.at("restitution slider", 1.2)
        editor.press(start)
        editor.glide(start, end)
        expect(editor, "wall restitution", "1.50")
        editor.key("Escape")
        editor.glide(end, start)
        editor.release()
        expect(editor, "wall restitution", "0.60")
        expect(editor, "ball restitution", "0.90")

        editor.drag(start, end)
        for button in (4, 5, 5):
            editor.click(start, button)
        world = editor.save()["world"]
        assert (world.get("restitution"), world.get("wall-restitution")) == ("1.5", "1.5")
        editor.key("ctrl+z")
        expect(editor, "wall restitution", "0.60")


def test_typing_scrubbing_and_resetting():
    with Editor(RAMP) as editor:
        below = editor.box("Scene folder")
        editor.enter("friction", "-1")
        editor.wait_for_text("Must be at least 0")
        assert editor.box("Scene folder") == below
        editor.key("Escape")
        editor.enter("friction", "0,5*0")
        editor.click(editor.at("Rolling, cloth and air folder"))
        editor.wait_for_text("No friction to roll with")

        left, top = editor.at("air drag grip")
        editor.drag((left, top), (left + 30, top))
        expect(editor, "air drag", "0.30")
        editor.click(editor.at("reset air drag"))
        expect(editor, "air drag", "0.00")

        editor.click(editor.at("show gravity pad"))
        editor.click(editor.at("gravity pad", 0.5, 0.01))
        expect(editor, "gravity y", "20.00")
        editor.click(editor.at("preset"))
        editor.activate("preset: Pool table")
        expect(editor, "wall restitution", "0.75")


def test_several_objects_at_once():
    with Editor(PAIR) as editor:
        select(editor, "left", "right")
        editor.find("2 circles folder")
        expect(editor, "object r", "mixed")
        expect(editor, "object friction", "0.00")
        expect(editor, "object mass", "auto")
        editor.enter("object r", "1/4")
        editor.enter("object color", "teal")
        editor.click(editor.at("object restitution slider"))
        editor.key("BackSpace")
        left, top = editor.at("object x grip")
        editor.drag((left, top), (left + 5, top))
        editor.click(editor.at("Custom properties folder"))
        editor.click(editor.at("add object property"))
        editor.enter("object property 1 value", "<b>&")

        scene = editor.save()
        for ball in (scene["left"], scene["right"]):
            assert (ball.get("r"), ball.get("color"), ball.get("restitution")) == ("0.25", "#008080", None)
            assert ball.find("property").get("value") == "<b>&"
        assert float(scene["left"].get("x")) > -1
        assert abs(float(scene["right"].get("x")) - float(scene["left"].get("x")) - 2) < 1e-12


def test_play_leaves_typing_and_the_start_alone():
    with Editor(PAIR) as editor:
        select(editor, "left")
        editor.enter("object id", "right")
        editor.wait_for_text("Another object has this id")
        editor.key("Escape", "space")
        editor.wait_for_text("last until Reset")
        editor.click(editor.at("object x"))
        shown = set()
        editor.wait(lambda: shown.add(editor.text("object x")) or len(shown) > 8, "the field to follow the ball")
        editor.type("1+")
        moved = editor.text("object y")
        editor.type("1")
        expect(editor, "object x", "1+1")
        editor.key("Return")
        editor.wait(lambda: editor.text("object x").startswith("2.0"), "the ball to jump")
        assert editor.text("object y") == moved
        editor.key("r")
        expect(editor, "object x", "-1.00")


def test_vertices_by_keyboard():
    with Editor(RAMP) as editor:
        select(editor, "ramp")
        editor.click(editor.at("vertex slider", 0.02))
        editor.key("Home", "Right")
        expect(editor, "vertex", "2")
        editor.enter("vertex y", "-0.125")
        assert editor.save()["ramp"].get("points") == "-3,2 0,-0.125 3,0.2"


def test_objects_filter_and_lock():
    with Editor(RAMP) as editor:
        editor.click(editor.at("friction"))
        editor.click(editor.at("Objects tab"))
        editor.key("period")
        editor.find("0.017 s")
        editor.enter("filter objects", "circle")
        editor.wait_for_text("1 of 2 objects")
        ball = editor.locate("#e0a030")
        editor.click(editor.at("lock ball"))
        editor.click(ball)
        editor.click(editor.at("lock ball"))
        assert "selected" not in editor.wait_for_text("1 of 2 objects")
        editor.click(ball)
        editor.wait_for_text("1 selected")


def test_editing_keys_stay_in_a_field_with_nothing_to_edit():
    with Editor(PAIR) as editor:
        editor.click(editor.at("World folder"))
        editor.click(editor.at("Scene folder"))
        select(editor, "left")
        editor.click(editor.at("Custom properties folder"))
        editor.click(editor.at("add object property"))
        editor.click(editor.at("object property 1 value"))
        editor.key("ctrl+a")
        editor.type("mine\n")
        assert get_custom_values(editor) == {"left": ["mine"], "right": [], "ring": []}

        def press_editing_keys(field):
            editor.click(editor.at(field))
            editor.key("ctrl+z", "ctrl+x", "Delete", "BackSpace", "Home", "End", "Left", "Right", "ctrl+shift+a",
                       "ctrl+a", "Escape")

        editor.click(editor.at("Circle · left folder"))
        press_editing_keys("scene name")
        press_editing_keys("scene description")
        editor.click(editor.at("Objects tab"))
        press_editing_keys("filter objects")
        assert get_custom_values(editor) == {"left": ["mine"], "right": [], "ring": []}
        editor.find("3 objects · 1 selected")

        editor.key("ctrl+a")
        editor.find("3 objects · 3 selected")


def test_a_sensor_shows_its_own_rows():
    with Editor('<scene><sensor id="bin" x="0" y="0" r="1"/></scene>') as editor:
        editor.click(editor.at("World folder"))
        select(editor, "bin")
        editor.click(editor.at("object shows"))
        editor.activate("object shows: occupants")
        editor.wait(lambda: editor.find("object shows").description == "occupants", "the choice")
        editor.enter("object id", "tray")
        assert editor.save()["tray"].get("shows") == "occupants"
        assert not editor.has("object width")


def choose(editor, name, item):
    editor.click(editor.at(name))
    editor.activate(f"{name}: {item}")
    editor.wait(lambda: editor.find(name).description == item, f"{name} to be {item}")


def test_a_hinge_gets_limits_a_motor_and_a_key():
    with Editor(MACHINE) as editor:
        select(editor, "pivot")
        expect(editor, "object b", "world")
        for body, refusal in [("arm", "joined to itself"), ("post", "only bodies that move")]:
            editor.enter("object b", body)
            editor.wait_for_text(refusal)
            editor.key("Escape")
        assert not editor.has("object min angle") and not editor.has("object motor speed")
        editor.click(editor.at("object limits"))
        expect(editor, "object min angle", "-30.00")
        editor.enter("object max angle", "pi/4")
        expect(editor, "object max angle", "45.00")
        editor.click(editor.at("object motor"))
        editor.enter("object motor speed", "180")
        for keys, shown in [(("Left",), "←"), (("period", "Escape"), "←"), (("BackSpace",), "set a key…"),
                            (("shift+r",), "R")]:
            editor.click(editor.at("object key"))
            editor.wait(lambda: editor.find("object key").description == "press a key", "the button to listen")
            editor.key(*keys)
            editor.wait(lambda: editor.find("object key").description == shown, shown)
        editor.find("0.000 s")
        pivot = editor.save()["pivot"]
        assert pivot.get("key") == "r" and float(pivot.get("motor-torque")) > 0
        assert [float(pivot.get(key)) for key in ("max-angle", "motor-speed", "idle-speed")] == [pi / 4, pi, -pi]

        editor.key("space")
        expect(editor, "angle now", "-30.00")
        editor.enter("object min angle", "-50")
        expect(editor, "angle now", "-50.00")
        editor.click(editor.at("object motor"))
        editor.click(editor.at("object limits"))
        editor.wait(lambda: not editor.has("object min angle"), "the limits to go")
        assert set(editor.save()["pivot"].keys()) == {"id", "a", "x", "y"}


def test_numbers_in_force_a_launch_and_the_clock():
    with Editor(RAMP) as editor:
        select(editor, "ball")
        expect(editor, "object mass", "0.1257")
        expect(editor, "object restitution", "0.90")
        editor.enter("friction", "cos(60)")
        expect(editor, "object friction", "0.50")
        editor.enter("object mass", "2 kg")
        editor.find("reset object mass")

        editor.enter("object direction", "30°")
        editor.enter("object speed", "10")
        expect(editor, "object vy", "5.00")
        editor.enter("object direction", "90")
        ball = editor.save()["ball"]
        assert [ball.get(key) for key in ("vx", "vy", "mass", "friction")] == [None, "10", "2", None]

        editor.enter("Time", "soon")
        editor.wait_for_text("“soon” is not a number")
        editor.enter("Time", "1/2 s")
        editor.find("0.500 s")
        expect(editor, "object speed", "5.095")
        editor.enter("Time", "1:01.5")
        editor.find("61.500 s")


def test_a_rod_is_given_a_length():
    with Editor(PENDULUM) as editor:
        select(editor, "rod")
        expect(editor, "rod length", "5.00")
        editor.enter("rod length", "1")
        saved = editor.save()
        assert [saved["bob"].get("x"), saved["bob"].get("y"), saved["rod"].get("by")] == ["0.6", "-0.8", "0"]
        editor.key("ctrl+z")
        expect(editor, "object x", "3.00")


def test_kinds_are_switched():
    with Editor(MACHINE) as editor:
        select(editor, "pivot", "string")
        choose(editor, "object joint", "Slider")
        choose(editor, "object link", "Spring")
        select(editor, "post")
        editor.click(editor.at("object moving"))
        editor.find("object mass")
        saved = editor.save()
        assert [saved[name].tag for name in ("pivot", "string", "post")] == ["slider", "spring", "moving-polygon"]
        editor.key("ctrl+z")
        editor.find("Polygon · post folder")


if __name__ == "__main__":
    tap.main(globals())
