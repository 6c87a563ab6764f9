"""Drawing and editing with a real pointer."""

import subprocess

import tap
from driver import Editor, read_scene
from scenes import A_BALL, BALL, Map, added, assert_near, numbers, points, scene


def draw_outline(editor, at, key, *vertices):
    editor.key(key)
    for vertex in vertices:
        editor.click(at(*vertex))
    editor.key("Return")


def read_clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, check=False).stdout


def test_draw_save_reopen_play_and_tune():
    with Editor(scene(world='gravity-y="-9.81" restitution="0.5" wall-restitution="0.5"')) as editor:
        at = Map(editor)
        editor.key("c")
        editor.drag(at(-3, 3), at(-2.5, 3))
        editor.enter("object color", BALL)
        editor.key("f")
        editor.drag(at(3, 2), at(4, 2))
        draw_outline(editor, at, "g", (-1, 2), (0, 1), (1, 2))
        draw_outline(editor, at, "p", (1, -2), (3, -2), (2, -1))
        assert "•" in editor.title()

        copy = editor.home / "drawn.xml"
        editor.choose_file(copy, "ctrl+shift+s")
        editor.wait(lambda: "•" not in editor.title(), "the modified mark to go")
        saved = read_scene(copy)
        assert_near(numbers(*added(saved, "circle"), "x", "y", "r"), [-3, 3, 0.5])
        assert_near(numbers(*added(saved, "fixed-circle"), "x", "y", "r"), [3, 2, 1])
        assert_near(points(*added(saved, "polyline")), [-1, 2, 0, 1, 1, 2])
        assert_near(points(*added(saved, "polygon")), [1, -2, 3, -2, 2, -1])

        editor.key("ctrl+n")
        editor.wait(lambda: not editor.spot(BALL), "an empty room")
        editor.choose_file(copy, "ctrl+o")
        editor.path = copy
        start = editor.locate(BALL)
        editor.key("space")
        editor.wait(lambda: editor.locate(BALL)[1] > start[1] + 5 * at.zoom, "the ball to fall")
        editor.drag(editor.at("restitution slider", 0.35), editor.at("restitution slider", 0.6))
        editor.key("F6", "r")
        editor.wait(lambda: editor.locate(BALL) == start, "the ball to return")

        tuned = editor.save()
        ball, wall = numbers(tuned["world"], "restitution", "wall-restitution")
        assert ball == wall and 0.8 < ball < 1.05
        assert added(tuned, "circle")[0].attrib == added(saved, "circle")[0].attrib
        editor.key("ctrl+z")
        assert numbers(editor.save()["world"], "restitution", "wall-restitution") == [0.5, 0.5]


def test_rubber_band_move_rotate_and_undo():
    pair = '<fixed-circle id="a" x="-1" y="0" r="0.25"/>', '<fixed-circle id="b" x="1" y="0" r="0.25"/>'
    with Editor(scene(*pair)) as editor:
        at = Map(editor)
        first = editor.save() and editor.path.read_bytes()
        editor.drag(at(-2, 1), at(2, -1))
        editor.drag(at(-1, 0), at(-1, 2))
        saved = editor.save()
        assert_near(numbers(saved["a"], "x", "y") + numbers(saved["b"], "x", "y"), [-1, 2, 1, 2])
        editor.key("ctrl+r")
        saved = editor.save()
        assert_near(numbers(saved["a"], "x", "y") + numbers(saved["b"], "x", "y"), [0, 3, 0, 1])
        editor.key("ctrl+z", "ctrl+z")
        editor.save()
        assert editor.path.read_bytes() == first


def test_drag_insert_and_delete_a_vertex():
    with Editor(scene('<polyline id="ramp" points="-3,0 0,0 3,0"/>')) as editor:
        at = Map(editor)
        editor.click(at(-2, 0))
        editor.drag(at(0, 0), at(0, 2))
        assert_near(points(editor.save()["ramp"]), [-3, 0, 0, 2, 3, 0])
        editor.click(at(1.5, 1), count=2)
        editor.drag(at(1.5, 1), at(2, 2))
        assert_near(points(editor.save()["ramp"]), [-3, 0, 0, 2, 2, 2, 3, 0])
        editor.enter("vertex x", "2+1/4")
        assert points(editor.save()["ramp"])[4] == 2.25
        editor.click(at(0, 2))
        editor.key("Delete")
        assert_near(points(editor.save()["ramp"]), [-3, 0, 2.25, 2, 3, 0])


def test_clipboard_works_with_a_text_editor():
    with Editor(scene(A_BALL)) as editor:
        at = Map(editor)
        editor.click(at(0, 0))
        editor.key("ctrl+c")
        editor.move(at(2, 2))
        editor.key("ctrl+v")
        editor.wait(lambda: "•" in editor.title(), "the paste")
        original, copy = added(editor.save(), "circle")
        assert original.get("id") == "ball" != copy.get("id")
        assert_near(numbers(copy, "x", "y", "r"), [2, 2, 0.5])

        text = read_clipboard()
        assert b'<circle id="ball"' in text
        with subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as owner:
            try:
                owner.stdin.write(text.replace(b'id="ball"', b'id="typed"'))
                owner.stdin.close()
                editor.wait(lambda: b'id="typed"' in read_clipboard(), "the new clipboard")
                editor.move(at(-2, 2))
                editor.key("ctrl+v")
                editor.wait(lambda: "•" in editor.title(), "the second paste")
            finally:
                owner.terminate()
        assert_near(numbers(editor.save()["typed"], "x", "y"), [-2, 2])


def test_letters_typed_in_a_field_are_not_keys():
    with Editor(scene(A_BALL, world='gravity-y="-9.81"')) as editor:
        at = Map(editor)
        editor.click(at(0, 0))
        editor.enter("object id", "red cap.3")
        assert "red cap.3" in editor.save()
        assert_near(at.world(editor.locate(BALL)), [0, 0])
        editor.key("Delete")
        assert added(editor.save(), "circle") == []


def test_bend_and_round_by_pointer_and_keyboard():
    with Editor(scene('<polyline id="track" points="-4,2 -4,-1 -1,-1 -1,1 3,1"/>')) as editor:
        at = Map(editor)
        editor.click(at(0, 1))
        editor.drag(at(1, 1), at(1, 3))
        inset = 19 / at.zoom / 2**0.5
        editor.drag(at(-4 + inset, -1 + inset), at(-3.7 + inset, -0.7 + inset))
        editor.key("Return", "Return", "Return", "Return")
        editor.enter("vertex corner radius", "0.5")
        editor.wait(lambda: editor.text("vertex bend").startswith("90"), "the corner's arc")
        bulges = [float(number) for number in editor.save()["track"].get("bulges").split()]
        assert_near(bulges, [0, 0.414, 0, 0.414, 0, -1])


def test_zoom_pan_and_fit():
    with Editor(scene(f'<box id="mark" x="2" y="1" width="0.5" height="0.5" color="{BALL}"/>')) as editor:
        at = Map(editor)
        editor.click(at(1, 1), button=4, count=3)
        editor.wait(lambda: abs(at.world(editor.locate(BALL))[0] - (1 + 1.2**3)) < 0.05, "the zoom")
        editor.drag(at(0, 0), at(0, -2), button=2)
        editor.wait(lambda: abs(at.world(editor.locate(BALL))[1] + 1) < 0.05, "the pan")
        editor.key("ctrl+0")
        editor.wait(lambda: abs(at.world(editor.locate(BALL))[0] - 2) < 0.05, "the fit")


if __name__ == "__main__":
    tap.main(globals())
