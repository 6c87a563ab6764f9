"""Takes the pictures in docs/images from the real programs: all of them, or those named on the command line."""

import contextlib
import io
import subprocess
import sys

from PIL import Image, ImageOps

import tap
from driver import WINDOW_BORDER, Editor, xdotool

EXAMPLES = tap.SOURCE / "data/examples"
WIDTH, HEIGHT = 1366, 768
WHEEL_UP = 4


def render(example, output, options):
    return subprocess.check_output([tap.CLI, "render", EXAMPLES / f"{example}.xml", output, "--no-grid",
                                    *options.split()])


def tile(pictures, columns):
    """Pictures of one size, with a line between them."""
    gap = 4
    width, height = (side + gap for side in pictures[0].size)
    sheet = Image.new("RGB", (columns * width - gap, len(pictures) // columns * height - gap), "#44464e")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % columns * width, index // columns * height))
    return sheet


@contextlib.contextmanager
def open_example(example):
    with Editor((EXAMPLES / f"{example}.xml").read_text(encoding="utf-8")) as editor:
        xdotool("windowmove", "--sync", editor.window, 0, 0)
        editor.resize(WIDTH + 2 * WINDOW_BORDER, HEIGHT + 2 * WINDOW_BORDER)
        editor.key("ctrl+3")
        editor.click(editor.at("view hints"))
        editor.key("ctrl+1", "F6")
        yield editor


def close_dock(editor):
    if editor.has("Close dock"):
        editor.key("F9")
        editor.wait(lambda: not editor.has("Close dock"), "the dock to close")


def select(editor, name):
    editor.key("ctrl+2")
    editor.enter("filter objects", name)
    editor.click(editor.at(f"row {name}"))
    editor.key("ctrl+1", "F6")


def go_to(editor, time):
    editor.enter("Time", str(time))
    editor.find(f"{time:.3f} s")


def capture(editor, box=(WINDOW_BORDER, WINDOW_BORDER, WIDTH, HEIGHT)):
    """Waits for the scene's description to go, and for the window to be still."""
    left, top, width, height = box
    shots = []

    def is_still():
        shots.append(editor.screenshot().crop((left, top, left + width, top + height)))
        del shots[:-10]
        return shots.count(shots[-1]) == 10

    editor.move((WIDTH + 50, HEIGHT + 50))
    editor.wait(lambda: not editor.has("CaromToast"), "the description to go")
    editor.wait(is_still, "a still window")
    return shots[-1]


def take_machine(path):
    render("rube-goldberg", path, "--to 16 --speed 1.25 --width 640 --height 420 --frame-rate 25")


def take_machines(path):
    moments = {"rube-goldberg": "--at 9.5", "car": "--at 3 --press right@0.5:4.5", "trebuchet": "--at 3",
               "walker": "--at 4", "pendulum-wave": "--at 4", "dominoes": "--at 3"}
    tile([Image.open(io.BytesIO(render(example, "-", f"--format png --width 520 --height 340 {options}")))
          for example, options in moments.items()], 3).save(path, optimize=True)


def take_editor(path):
    with open_example("incline") as editor:
        editor.key("shift+f")
        go_to(editor, 1.5)
        capture(editor).save(path, optimize=True)


def take_joint_rows(path):
    with open_example("pinball") as editor:
        close_dock(editor)
        select(editor, "flip-left")
        editor.key("ctrl+0")
        editor.click(editor.at("Canvas", 0.5, 0.95), button=WHEEL_UP, count=6)
        capture(editor).save(path, optimize=True)


def take_view3d(path):
    sheet = Image.new("RGB", (1480, 640))
    for example, time, left, width in ("pool-table", 0, 0, 960), ("galton-board", 9, 960, 520):
        with open_example(example) as editor:
            close_dock(editor)
            go_to(editor, time)
            editor.key("3")
            editor.wait(lambda: editor.box("3D table")[2], "the 3D view")
            sheet.paste(ImageOps.fit(capture(editor, editor.box("3D table")), (width, sheet.height)), (left, 0))
    sheet.save(path, quality=88)


PICTURES = {"machine.gif": take_machine, "machines.png": take_machines, "editor.png": take_editor,
            "joint-rows.png": take_joint_rows, "view3d.jpg": take_view3d}

if __name__ == "__main__":
    names = sys.argv[1:] or PICTURES
    if not set(names) <= set(PICTURES):
        sys.exit(f"usage: ./dev pictures [{' | '.join(PICTURES)}]...")
    for name in names:
        PICTURES[name](tap.SOURCE / "docs/images" / name)
