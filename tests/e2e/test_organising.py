"""The Objects tree, typed transforms, images and choosing references, through the real window."""

import tap
from driver import Editor
from PIL import Image

SCENE = """<scene><world gravity-y="0"/>
<polyline id="ramp" points="-3,-1 -1,-1"/>
<box id="arm" x="0" y="0" width="1.5" height="0.5" rotates="true" color="#e0a030"/>
<circle id="ball" x="2" y="1" r="0.4" color="#30a0e0"/>
<hinge id="pin" a="arm" x="-0.6" y="0"/>
</scene>"""


def test_a_level_is_organised():
    with Editor(SCENE) as editor:
        editor.click(editor.locate("#e0a030"))
        editor.key("ctrl+g", "F2")
        editor.find("new id")
        editor.type("flipper")
        editor.key("Return")
        editor.find("row flipper")
        editor.drag(editor.at("row ramp", across=0.3), editor.at("row flipper", across=0.3))
        editor.click(editor.at("hide pin"))
        objects = editor.save()
        assert [name for name in objects if name != "world"] == ["ball", "flipper", "arm", "pin", "ramp"]
        assert {objects[name].get("group") for name in ("arm", "pin", "ramp")} == {"flipper"}
        assert objects["pin"].get("hidden") == "true"

        editor.click(editor.at("Inspect tab"))
        editor.enter("selection angle", "90")
        assert editor.save()["ramp"].get("points") == "-2,-2 -2,0"

        editor.click(editor.at("Objects tab"))
        editor.click(editor.at("row pin", across=0.4))
        editor.click(editor.at("Inspect tab"))
        editor.click(editor.at("choose object b"))
        editor.find("object b: ball")
        editor.type("bal")
        editor.key("Return")
        assert editor.save()["pin"].get("b") == "ball"

        picture = editor.path.parent / "art" / "face.png"
        picture.parent.mkdir()
        Image.new("RGB", (40, 20), "#ff00ff").save(picture)
        ball = editor.locate("#30a0e0")
        editor.choose_file(picture, "ctrl+shift+p")
        editor.locate("#ff00ff")
        editor.click(editor.at("choose object on"))
        editor.activate("pick object on")
        editor.wait(lambda: not editor.has("pick object on"), "the list to close")
        editor.click(ball)
        image = editor.save()["image-1"]
        assert (image.get("file"), image.get("on")) == ("art/face.png", "ball")


if __name__ == "__main__":
    tap.main(globals())
