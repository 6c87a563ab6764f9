"""Drawings and maps come in by Open, Import, paste and drop."""

import contextlib
import subprocess
import sys
from pathlib import Path

import tap
from driver import Editor, environment, geometry, wait_until, xdotool
from scenes import Map, assert_near, numbers, scene

PINK = "#ff66aa"


def drawing(name):
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><g id="{name}s">
        <circle id="{name}" cx="100" cy="50" r="40" fill="{PINK}"/></g><text>a note</text></svg>"""


@contextlib.contextmanager
def running(command, text="", **options):
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                          text=True, **options) as process:
        try:
            process.stdin.write(text)
            process.stdin.close()
            yield process
        finally:
            process.terminate()


def take_peg(editor, name):
    editor.wait(lambda: "•" in editor.title(), f"the {name} drawing")
    peg = editor.save()[name]
    assert peg.tag == "fixed-circle" and peg.get("group") == f"{name}s"
    return numbers(peg, "x", "y", "r")


def test_drawings_join_the_scene_and_a_map_is_offered_gravity():
    with Editor(scene()) as editor:
        at = Map(editor)
        for name in ("imported", "dropped"):
            (editor.home / f"{name}.svg").write_text(drawing(name))
        editor.choose_file(editor.home / "imported.svg", "ctrl+alt+i")
        editor.wait_for_text("text is left out")
        assert take_peg(editor, "imported") == [1, 1.5, 0.4]

        for name, kind, x in (("text", "UTF8_STRING", -3), ("typed", "image/x-inkscape-svg", -1)):
            xclip = ["xclip", "-selection", "clipboard", "-t", kind]
            with running([*xclip, "-quiet"], drawing(name)):
                editor.wait(lambda: name.encode() in subprocess.run([*xclip, "-o"], capture_output=True).stdout, name)
                editor.move(at(x, -1))
                editor.key("ctrl+v")
                assert_near(take_peg(editor, name), [x, -1, 0.4])

        command = [sys.executable, Path(__file__).with_name("drag-source.py"), editor.home / "dropped.svg"]
        with running(command, env=environment(editor.home)) as source:
            def list_windows():
                return xdotool("search", "--onlyvisible", "--pid", source.pid).split()
            window = wait_until(list_windows, "the source")[-1]
            left, top, *_ = geometry(window)
            editor.press((left + 20, top + 20))

            def is_dragging():
                editor.glide((left + 20, top + 20), at(3, -2))
                return len(list_windows()) > 1
            editor.wait(is_dragging, "the drag")
            editor.glide(at(2, -2), at(3, -2))
            editor.release()
            editor.focus(editor.window)
            assert_near(take_peg(editor, "dropped"), [3, -2, 0.4])

        editor.choose_file(tap.SOURCE / "tests/formats/samples/tiles.tmx", "ctrl+o")
        editor.wait_for_text("has no gravity")
        editor.activate("Add Gravity")
        editor.choose_file(editor.home / "level.xml", "ctrl+s")
        editor.wait(lambda: (editor.home / "level.xml").exists(), "the save")
        assert 'gravity-y="-9.81"' in (editor.home / "level.xml").read_text()


tap.main(globals())
