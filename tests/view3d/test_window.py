"""The 3D view in the real window."""

import math
import subprocess

from PIL import Image, ImageChops

import tap
from driver import Editor

# Table friction stops the ball after v^2 / (2 * 0.1 * 9.81) metres.
RADIUS = 0.2
SCENE = f"""<scene>
  <world table-friction="0.1"/>
  <polygon points="-3,-1.5 3,-1.5 3,1.5 -3,1.5"/>
  <circle id="red" x="-2" y="0.5" r="{RADIUS}" vx="{{speed}}" color="#ff00ff"/>
</scene>"""
VIEW = "3D table"
SLACK = 4


def find_ball(picture):
    """The middle of the magenta pixels."""
    red, green, blue = picture.convert("RGB").split()
    box = ImageChops.subtract(ImageChops.darker(red, blue), green).point(lambda value: 255 * (value > 40)).getbbox()
    return box and ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)


class Table:
    def __init__(self, editor):
        self.editor = editor
        assert not editor.has(VIEW), "the view must not exist before it is asked for"
        editor.key("3")
        self.left, self.top, self.width, self.height = editor.wait(self.measure, "the 3D view")

    def measure(self):
        box = self.editor.box(VIEW)
        return box[2] > 0 and box

    def project(self, x, y):
        """On the screen."""
        arguments = [tap.BUILD / "tests/view3d/project-ball", self.editor.path, self.width, self.height, x, y, RADIUS]
        across, down = map(float, subprocess.check_output(list(map(str, arguments)), text=True).split())
        return self.left + across, self.top + down

    def ball(self):
        area = self.left, self.top, self.left + self.width, self.top + self.height
        found = find_ball(self.editor.screenshot().crop(area))
        return found and (self.left + found[0], self.top + found[1])

    def wait_for_ball(self, is_right, what):
        self.editor.wait(lambda: (ball := self.ball()) and is_right(ball), f"the ball {what}")

    def wait_for_ball_at(self, x, y):
        expected = self.project(x, y)
        self.wait_for_ball(lambda ball: math.dist(ball, expected) < SLACK, f"at {expected}")
        return expected


def see_the_ball_move(env):
    with Editor(SCENE.format(speed=2), env=env) as editor:
        table = Table(editor)
        table.wait_for_ball_at(-2, 0.5)
        editor.key("space")
        table.wait_for_ball_at(-2 + 4 / (2 * 0.981), 0.5)
        editor.key("r")
        table.wait_for_ball_at(-2, 0.5)


def test_a_ball_is_at_its_projected_place_and_moves():
    see_the_ball_move({})


def test_the_same_on_opengl_es():
    see_the_ball_move({"GDK_DEBUG": "gl-gles"})


def test_the_camera_moves_and_returns():
    with Editor(SCENE.format(speed=0)) as editor:
        table = Table(editor)
        middle = table.project(0, 0)
        aside = middle[0] + 80, middle[1] + 30
        for move in (lambda: editor.drag(middle, aside), lambda: editor.drag(middle, aside, button=3),
                     lambda: editor.drag(middle, aside, button=2), lambda: editor.click(middle, button=5),
                     lambda: editor.key("Left"), lambda: editor.key("shift+Up")):
            home = table.wait_for_ball_at(-2, 0.5)
            move()
            table.wait_for_ball(lambda ball: math.dist(ball, home) > 3 * SLACK, "to shift")
            editor.key("ctrl+0")


def test_a_click_selects_and_the_hand_moves_a_ball():
    with Editor(SCENE.format(speed=0)) as editor:
        table = Table(editor)
        start = table.wait_for_ball_at(-2, 0.5)
        editor.click(start)
        editor.wait_for_text("Circle · red")
        editor.key("h")
        editor.press(start)
        editor.glide(start, table.project(1, -0.5))
        table.wait_for_ball_at(1, -0.5)
        editor.release()


def test_the_cue_and_the_blast_push_a_ball():
    with Editor(SCENE.format(speed=0)) as editor:
        table = Table(editor)
        behind = table.project(-2.6, 0.5)
        for key, push in (("k", lambda: editor.drag(start, behind)), ("x", lambda: editor.click(behind))):
            start = table.wait_for_ball_at(-2, 0.5)
            editor.key(key)
            push()
            table.wait_for_ball(lambda ball: ball[0] > start[0] + 60, "to roll away")
            editor.key("r")


def test_a_key_drives_a_motor_and_its_rod_follows():
    """The rod is the magenta thing here, and the slider's limit stops it."""
    scene = f"""<scene><polygon points="-3,-1.5 3,-1.5 3,1.5 -3,1.5"/>
      <circle id="a" x="-2" y="0.5" r="{RADIUS}" color="#ffffff"/>
      <circle id="b" x="-1" y="0.5" r="{RADIUS}" color="#ffffff"/>
      <rod a="a" b="b" color="#ff00ff"/>
      <slider a="a" min-travel="-0.5" max-travel="2" motor-speed="4" motor-force="100" key="right"/></scene>"""
    with Editor(scene) as editor:
        table = Table(editor)
        table.wait_for_ball_at(-1.5, 0.5)
        editor.key("space")
        with editor.holding("Right"):
            table.wait_for_ball_at(0.5, 0.5)


def test_the_view_saves_as_png():
    with Editor(SCENE.format(speed=0)) as editor:
        table = Table(editor)
        x, y = table.wait_for_ball_at(-2, 0.5)
        editor.click(editor.at("Export"))
        editor.activate("3D View as PNG…")
        editor.choose_file(editor.home / "table.png")
        editor.wait_for_text("Saved table.png")
        picture = Image.open(editor.home / "table.png")
        assert picture.size == (table.width, table.height)
        assert math.dist(find_ball(picture), (x - table.left, y - table.top)) < SLACK


def test_without_opengl_the_switch_says_why_and_the_rest_works():
    with Editor(SCENE.format(speed=2), env={"GDK_DEBUG": "gl-disable"}) as editor:
        start = editor.locate("#ff00ff")
        editor.key("3")
        assert "OpenGL" in editor.wait_for_text("The 3D view is off")
        assert not editor.has(VIEW)
        assert not editor.find("3D").getState().contains(editor.atspi.STATE_SENSITIVE)
        editor.key("space")
        editor.wait(lambda: editor.locate("#ff00ff")[0] > start[0] + 50, "the ball to move")


if __name__ == "__main__":
    tap.main(globals())
