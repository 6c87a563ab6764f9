"""Machines built in an empty room with nothing but the window, and then played."""

from math import dist, pi

import tap
from driver import Editor
from scenes import BALL, Map, added, assert_near, numbers, scene

EMPTY = scene(world='gravity-y="-9.81" restitution="0.3" wall-restitution="0.3" friction="0.5"')


def use(editor, name):
    editor.click(editor.at(name))


def draw_outline(editor, at, tool, *vertices):
    use(editor, tool)
    for vertex in (*vertices, vertices[0]):
        editor.click(at(*vertex))


def draw_circle(editor, at, x, y, radius):
    use(editor, "Circle tool")
    editor.drag(at(x, y), at(x + radius, y))


def draw_ball(editor, at, x, y, radius):
    """The circle that the test watches."""
    draw_circle(editor, at, x, y, radius)
    editor.enter("object color", BALL)


def wait_for_ball(editor, at, test, what):
    editor.wait(lambda: test(*at.world(editor.locate(BALL))), what)


def wait_for_reading(editor, name, number, tolerance):
    editor.wait(lambda: abs(float(editor.text(name)) - number) < tolerance, f"{name} to be {number}")


def test_a_see_saw():
    with Editor(EMPTY) as editor:
        at = Map(editor)
        draw_outline(editor, at, "Polygon tool", (-0.5, -4), (0.5, -4), (0, -3))
        use(editor, "Box tool")
        editor.drag(at(-3, -3.15), at(3, -2.85))
        draw_ball(editor, at, -2.5, -2.5, 0.3)
        draw_circle(editor, at, 2.5, 2, 0.8)
        use(editor, "Hinge tool")
        editor.click(at(0.03, -2.98))
        saved = editor.save()
        (plank,), (hinge,) = added(saved, "box"), added(saved, "hinge")
        assert plank.get("rotates") == "true" and hinge.get("a") == plank.get("id") and hinge.get("b") is None
        assert_near(numbers(hinge, "x", "y"), numbers(plank, "x", "y"), 1e-9)

        editor.key("space")
        wait_for_ball(editor, at, lambda x, y: y > -1, "the light ball to be thrown")
        editor.key("r")
        wait_for_ball(editor, at, lambda x, y: dist((x, y), (-2.5, -2.5)) < 0.1, "the ball to return")


def test_a_pendulum():
    with Editor(EMPTY) as editor:
        at = Map(editor)
        draw_ball(editor, at, 3, 2, 0.5)
        use(editor, "Link tool")
        editor.drag(at(3.05, 2), at(0, 2))
        saved = editor.save()
        (bob,), (rod,) = added(saved, "circle"), added(saved, "rod")
        assert rod.get("a") == bob.get("id") and rod.get("ax") is None
        assert_near(numbers(rod, "bx", "by"), [0, 2])

        editor.key("space")
        wait_for_ball(editor, at, lambda x, y: x < -2.5, "the bob to swing across")
        wait_for_ball(editor, at, lambda x, y: x > 2.5, "the bob to swing back")
        wait_for_reading(editor, "length now", dist(numbers(bob, "x", "y"), numbers(rod, "bx", "by")), 0.002)


def test_a_flipper_with_a_key():
    with Editor(EMPTY) as editor:
        at = Map(editor)
        draw_outline(editor, at, "Polygon tool", (-2, -1.5), (1, -2), (1, -2.25), (-2, -2.5))
        use(editor, "object moving")
        editor.find("object mass")
        # The ball waits between the lowered flipper and a wall.
        use(editor, "Polyline tool")
        editor.drag(at(1.25, -4), at(1.25, 3))
        draw_ball(editor, at, 0.5, -1, 0.4)
        use(editor, "Hinge tool")
        editor.click(at(-1.5, -2))
        use(editor, "object limits")
        editor.enter("object min angle", "0")
        use(editor, "object motor")
        editor.enter("object motor speed", "360")
        use(editor, "object key")
        editor.wait(lambda: editor.find("object key").description == "press a key", "the button to listen")
        editor.key("r")
        editor.find("R key")
        (hinge,) = added(editor.save(), "hinge")
        assert numbers(hinge, "min-angle", "max-angle", "motor-speed") == [0, pi / 6, 2 * pi]

        editor.key("space")
        wait_for_ball(editor, at, lambda x, y: x > 0.7, "the ball to roll to the wall")
        with editor.holding("r"):
            wait_for_ball(editor, at, lambda x, y: y > 1, "the ball to be struck")
            wait_for_reading(editor, "angle now", 30, 0.1)
        wait_for_reading(editor, "angle now", 0, 0.1)
        assert "•" not in editor.title()


if __name__ == "__main__":
    tap.main(globals())
