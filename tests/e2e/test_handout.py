"""A scene is labelled, given controls and handed out with nothing but the window."""

import json
import re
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


def test_an_incline_from_an_empty_scene_to_a_page():
    with Editor() as editor:
        editor.key("ctrl+n")
        editor.wait(lambda: editor.title().startswith("Untitled"), "the empty scene")
        foot, top, middle = (editor.at("Canvas", *place) for place in ((0.35, 0.7), (0.65, 0.5), (0.5, 0.6)))
        editor.key("g")
        editor.drag(foot, top)
        editor.key("Return", "s")
        editor.click(editor.at("selection angle slider"), button=3)
        editor.find("slope")
        editor.key("space", "Escape")
        editor.find("pinned polyline 1 slope")

        editor.key("F6", "c")
        editor.drag((middle[0], middle[1] - 30), middle)
        editor.enter("object mass", "2")
        editor.key("F6", "s", "shift+f")
        editor.enter("pinned polyline 1 slope", "30")
        editor.click(editor.at("Graphs tab"))
        editor.activate("Save these with the scene")
        editor.wait(lambda: not editor.has("Save these with the scene"), "the graphs to be saved")

        page = editor.home / "incline.html"
        editor.key("ctrl+shift+e")
        editor.activate("Playable web page (.html)")
        editor.choose_file(page)
        editor.wait(page.exists, "the page")
        text = page.read_text(encoding="utf-8")
    assert '<meta name="carom-forces">' in text
    objects = json.loads(re.search(r'id="carom-scene">(.*?)</script>', text, re.DOTALL)[1])["objects"]
    by_kind = {each["kind"]: each for each in objects}
    disc, ((x, y), _) = by_kind["circle"], by_kind["polyline"]["points"]
    assert by_kind["control"]["value"] == "slope" and by_kind["graph"]["of"] == disc["id"]
    height = (disc["y"] - y) * cos(radians(30)) - (disc["x"] - x) * sin(radians(30))
    assert_near([height], [disc["r"]], 1e-6)


if __name__ == "__main__":
    tap.main(globals())
