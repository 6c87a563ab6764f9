"""Grab, cue and blast with a real pointer."""

import tap
from driver import Editor, xdotool
from scenes import BALL, Map, assert_near, numbers, scene

CUE_BALL = "#fefefd"


def ball(x, y):
    return f'<circle id="ball" x="{x}" y="{y}" r="0.3" color="{BALL}"/>'


def test_a_flick_throws_and_leaves_the_document_alone():
    with Editor(scene(ball(-4, 0), world='wall-restitution="0"')) as editor:
        at = Map(editor)
        editor.key("h")
        editor.press(at(-4, 0))
        editor.glide(at(-4, 0), at(-3, 0))
        editor.wait(lambda: at.world(editor.locate(BALL))[0] > -3.1, "the ball to follow")
        path = [at(step / 6 - 3, 0) for step in range(1, 13)]
        flick = [word for point in path for word in ("sleep", 0.02, "mousemove", *map(round, point))]
        xdotool(*flick, "mouseup", 1)
        editor.wait(lambda: at.world(editor.locate(BALL))[0] > 4.5, "the ball to reach the far wall")
        assert "•" not in editor.title()
        editor.key("r")
        editor.wait(lambda: at.world(editor.locate(BALL))[0] < -3.9, "the reset")


def test_a_cue_shot_pots_a_ball():
    table = scene(
        ball(1, 0),
        f'<circle id="cue" x="-1" y="0" r="0.3" color="{CUE_BALL}"/>',
        '<sensor id="pocket" x="4" y="0" r="0.6" action="remove"/>',
        world='table-friction="0.01"',
    )
    with Editor(table) as editor:
        at = Map(editor)
        editor.key("k")
        editor.drag(at(-1, 0), at(-3, 0))
        editor.wait(lambda: not editor.spot(BALL), "the ball to drop")
        assert_near(at.world(editor.locate(CUE_BALL)), [0.4, 0], 0.4)
        assert numbers(editor.save()["ball"], "x", "y") == [1, 0]


def test_a_blast_pushes_bodies_away():
    with Editor(scene(ball(1, 0), world='wall-restitution="0"')) as editor:
        at = Map(editor)
        editor.key("x")
        editor.click(at(0, 0))
        editor.wait(lambda: at.world(editor.locate(BALL))[0] > 4, "the ball to fly off")
        assert "•" not in editor.title()


if __name__ == "__main__":
    tap.main(globals())
