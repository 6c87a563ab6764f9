"""Work is never lost, and every failure says why."""

import json
import shutil
import time

import tap
from driver import Editor, read_scene
from scenes import BALL, Map, added, assert_near, numbers, scene

A_BALL = f'<circle id="ball" x="0" y="0" r="0.5" color="{BALL}"/>'


def draw_peg(editor):
    at = Map(editor)
    editor.key("f")
    editor.drag(at(2, 2), at(3, 2))
    editor.wait(lambda: "•" in editor.title(), "the modified mark")


def kill_after_draft(editor):
    editor.wait(lambda: list(editor.home.glob(".local/state/carom/**/*.xml")), "a draft")
    time.sleep(0.3)
    editor.kill()


def test_recovery_after_sigkill():
    with Editor(scene()) as first:
        draw_peg(first)
        kill_after_draft(first)
        assert added(read_scene(first.path), "fixed-circle") == []
        with Editor(home=first.home) as second:
            with second.dialog():
                second.key("Return")
            second.wait(lambda: "•" in second.title(), "the restored scene")
            assert_near(numbers(*added(second.save(), "fixed-circle"), "x", "y", "r"), [2, 2, 1])


def test_recovery_of_an_untitled_scene():
    with Editor() as first:
        first.key("ctrl+n", "f")
        first.drag(first.at("Canvas"), first.at("Canvas", 0.6))
        kill_after_draft(first)
        with Editor(home=first.home) as second:
            with second.dialog():
                second.key("Return")
            second.choose_file(second.home / "rescued", "ctrl+s")
            rescued = second.home / "rescued.xml"
            second.wait(rescued.exists, "the save")
            assert len(added(read_scene(rescued), "fixed-circle")) == 1


def test_closing_asks_first():
    with Editor(scene()) as editor:
        draw_peg(editor)
        with editor.dialog("ctrl+w"):
            editor.key("Escape")
        assert editor.process.poll() is None
        with editor.dialog("ctrl+q"):
            editor.key("Return")
        assert editor.process.wait(60) == 0
        assert len(added(read_scene(editor.path), "fixed-circle")) == 1
        assert not list(editor.home.glob(".local/state/carom/**/*.xml"))


def test_closing_an_untitled_scene_saves_it_under_a_new_name():
    with Editor() as editor:
        editor.key("ctrl+n", "f")
        editor.drag(editor.at("Canvas"), editor.at("Canvas", 0.6))
        editor.wait(lambda: "•" in editor.title(), "the modified mark")
        with editor.dialog("ctrl+w"):
            editor.key("Return")
        editor.choose_file(editor.path)
        assert editor.process.wait(60) == 0
        assert len(added(read_scene(editor.path), "fixed-circle")) == 1


def test_a_bad_file_leaves_the_scene_alone():
    with Editor(scene(A_BALL)) as editor:
        bad = editor.home / "bad.xml"
        bad.write_text('<scene>\n\n<circle x="0" y="0" r="-1"/></scene>')
        editor.choose_file(bad, "ctrl+o")
        with editor.dialog():
            assert "-1" in editor.wait_for_text("Line 3")
            editor.key("Return")
        assert "ball" in editor.save()


def test_opening_says_what_a_save_will_drop():
    with Editor(scene("<!-- mine -->", '<circle x="0" y="0" r="1" frictoin="1"/>')) as editor:
        said = editor.wait_for_text("a save will drop")
        assert "frictoin" in said and "comment" in said.lower()


def test_a_failed_save_keeps_the_work():
    with Editor() as editor:
        folder = editor.home / "gone"
        folder.mkdir()
        (folder / "scene.xml").write_text(scene())
        editor.choose_file(folder / "scene.xml", "ctrl+o")
        draw_peg(editor)
        shutil.rmtree(folder)
        with editor.dialog("ctrl+s"):
            editor.wait_for_text("Cannot save")
            editor.key("Return")
        assert "•" in editor.title()
        editor.choose_file(editor.path, "ctrl+shift+s")
        editor.wait(editor.path.exists, "the save")
        assert len(added(read_scene(editor.path), "fixed-circle")) == 1


def test_a_changed_file_reloads_or_asks():
    with Editor(scene()) as editor:
        editor.path.write_text(scene(A_BALL))
        editor.locate(BALL)
        draw_peg(editor)
        editor.path.write_text(scene())
        with editor.dialog():
            editor.wait_for_text("Another program changed")
            editor.key("Return")
        saved = editor.save()
        assert "ball" in saved and len(added(saved, "fixed-circle")) == 1


def test_export_and_repeat():
    with Editor(scene(A_BALL)) as editor:
        target = editor.home / "level.json"
        editor.key("ctrl+shift+e")
        editor.activate("JSON (.json)")
        editor.choose_file(target)
        editor.wait(target.exists, "the export")
        assert "fixed-circle" not in json.dumps(json.loads(target.read_text()))
        draw_peg(editor)
        editor.key("ctrl+e")
        editor.wait(lambda: "fixed-circle" in target.read_text(), "the second export")


def test_a_cancelled_export_leaves_no_file():
    with Editor(scene(A_BALL)) as editor:
        folder = editor.home / "videos"
        folder.mkdir()
        editor.key("ctrl+shift+e")
        editor.activate("MP4 video (.mp4)")
        with editor.dialog() as options:
            editor.click(editor.at("to", window=options))
            editor.key("ctrl+a")
            editor.type("600")
            editor.key("alt+c")
        editor.choose_file(folder / "long.mp4")
        with editor.dialog():
            editor.find("Export progress")
            editor.key("Escape")
        editor.wait_for_text("Export cancelled")
        assert not list(folder.iterdir())


def test_size_and_view_settings_are_remembered():
    with Editor(scene()) as first:
        first.resize(1100, 700)
        first.key("shift+l")
        size = first.box("Canvas")[2:]
        first.key("ctrl+q")
        assert first.process.wait(60) == 0
        with Editor(home=first.home) as second:
            assert second.canvas[2:] == size
            corner = second.at("Canvas", 0.015, 0.5)
            second.wait(lambda: min(second.screenshot().getpixel(corner)) > 180, "a light canvas")
            second.click(second.at("Open"))
            second.find("~/scene.xml")


if __name__ == "__main__":
    tap.main(globals())
