"""A designer gives a peg its rules in the pane, and a player shoots it."""

import tap
from driver import Editor
from scenes import BALL, Map, scene

GAME = scene(
    f'<circle id="peg" x="0" y="0" r="0.5" color="{BALL}"/>',
    '<emitter id="gun" x="-2" y="1.5" r="0.1" vx="-8" rate="1" layers="2" waits="true" color="#ffffff"/>',
)


def test_rules_are_set_in_the_pane_and_played_with_the_aim_tool():
    with Editor(GAME) as editor:
        at = Map(editor)
        editor.click(at(0, 0.3))
        editor.activate("Rules and layers folder")
        editor.enter("object hits", "1")
        for name in ("object layers 2", "more object layers", "object layers 32", "object layers 1"):
            editor.activate(name)
        editor.wait(lambda: editor.save()["peg"].get("layers") == "2 32", "the layers to be saved")
        assert editor.save()["peg"].get("hits") == "1"
        editor.click(editor.at("Aim tool"))
        at = Map(editor)
        editor.click(at(0, 0))
        editor.wait(lambda: not editor.spot(BALL), "the peg to vanish")


if __name__ == "__main__":
    tap.main(globals())
