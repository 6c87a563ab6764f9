"""What is remembered between starts, and how windows fare under a window manager."""

import tempfile
from pathlib import Path

import tap
from driver import Editor, geometry, is_maximized, wait_until, window_manager
from scenes import draw_peg, scene

RELEASED = tap.SOURCE / "tests/e2e/samples/1.0.0"
LEAST_PADDING = 12


def quit_editor(editor):
    editor.key("ctrl+q")
    wait_until(lambda: editor.process.poll() == 0, "the editor to end")


def list_recent(editor):
    editor.click(editor.at("Open"))
    editor.find("New Table")
    names = [widget.name for widget in editor.widgets() if widget.getRoleName() == "menu item"]
    editor.key("Escape")
    return [name for name in names if name.startswith("~/")]


def test_size_and_view_settings_are_remembered():
    with Editor(scene()) as first:
        first.resize(1100, 700)
        first.key("shift+l")
        size = first.box("Canvas")[2:]
        quit_editor(first)
        with Editor(home=first.home) as second:
            assert second.canvas[2:] == size
            corner = second.at("Canvas", 0.015, 0.5)
            second.wait(lambda: min(second.screenshot().getpixel(corner)) > 180, "a light canvas")
            second.click(second.at("Open"))
            second.activate("~/scene.xml")
            second.wait(lambda: second.title().startswith("scene.xml"), "the recent file")


def test_the_settings_of_the_first_release_are_kept():
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, ".config/carom/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text((RELEASED / "settings.ini").read_text().replace("/home/user", home))
        recent = ["scene.xml", "mesa; ñ.carom", "first.xml"]
        for name in recent:
            Path(home, name).write_text(scene())
        for _ in range(2):
            with Editor(home=home) as editor:
                assert geometry(editor.window)[2:] == (1100, 700)
                assert list_recent(editor) == [f"~/{name}" for name in recent]
                quit_editor(editor)
            assert "recent=" not in settings.read_text() and "theme=light" in settings.read_text()
            assert "first.xml" in Path(home, ".local/share/recently-used.xbel").read_text()


def test_a_maximized_window_comes_back_maximized():
    with window_manager(), Editor() as first:
        width = first.box("Canvas")[2]
        first.click(first.at("Not saved yet"), count=2)
        first.wait(lambda: first.box("Canvas")[2] > width, "the window to grow")
        quit_editor(first)
        with Editor(home=first.home) as second:
            second.wait(lambda: is_maximized(second.window), "a maximized window")


def test_a_question_is_padded():
    with window_manager(), Editor(scene()) as editor:
        draw_peg(editor)
        with editor.dialog("ctrl+w") as dialog:
            _, _, width, height = geometry(dialog)
            for name in ("Changes that are not saved will be lost.", "Cancel", "Save"):
                box = editor.find(name).queryComponent().getExtents(editor.atspi.WINDOW_COORDS)
                assert min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) >= LEAST_PADDING, name
            editor.key("Escape")


if __name__ == "__main__":
    tap.main(globals())
