"""A scene is labelled and given controls with nothing but the window."""

from math import cos, radians, sin

import tap
from driver import Editor
from scenes import Map, added, assert_near, numbers, scene


def test_a_label_and_pinned_controls():
    with Editor(scene('<circle id="ball" x="0" y="0" r="0.4" vx="3" vy="4"/>')) as editor:
        at = Map(editor)
        editor.key("w")
        editor.click(at(0, 3))
        editor.wait(lambda: editor.find("object text").getState().contains(editor.atspi.STATE_FOCUSED), "focus")
        editor.type("How far?")
        editor.key("Return", "s")

        editor.click(at(0, 0))
        editor.click(editor.at("object direction slider"), button=3)
        editor.find("direction")
        editor.key("space", "Escape")
        editor.enter("pinned ball direction", "30")
        editor.click(editor.at("settings of ball direction"))
        editor.enter("control-1 max", "45")
        editor.enter("control-1 label", "Launch angle")
        editor.find("pinned Launch angle")

        editor.key("Escape", "ctrl+p")
        editor.find("gravity direction")
        editor.key("space", "Escape")
        editor.enter("pinned gravity", "1.6")

        saved = editor.save()
        assert [node.get("text") for node in added(saved, "label")] == ["How far?"]
        assert [(node.get("of"), node.get("value"), node.get("label")) for node in added(saved, "control")] == [
            ("ball", "direction", "Launch angle"), (None, "gravity", None)]
        assert_near(numbers(saved["control-1"], "max"), [radians(45)], 1e-12)
        assert_near(numbers(saved["ball"], "vx", "vy"), [5 * cos(radians(30)), 5 * sin(radians(30))], 1e-9)
        assert numbers(saved["world"], "gravity-y") == [-1.6]
        editor.click(editor.at("unpin Launch angle"))
        assert len(added(editor.save(), "control")) == 1


if __name__ == "__main__":
    tap.main(globals())
