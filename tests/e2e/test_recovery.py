"""Unsaved work outlives a kill or a signal."""

import os
import shutil
import signal
import tempfile
import time
from pathlib import Path

import tap
from driver import Editor, read_scene, wait_until
from scenes import A_BALL, added, assert_near, draw_peg, numbers, scene

RELEASED = tap.SOURCE / "tests/e2e/samples/1.0.0"


def find_recovery_files(editor):
    return list(editor.home.glob(".local/state/carom/*/*/scene.xml"))


def kill_after_autosave(editor):
    editor.wait(lambda: any("fixed-circle" in path.read_text() for path in find_recovery_files(editor)), "the autosave")
    editor.kill()


def restore(editor):
    with editor.dialog():
        editor.key("Return")
    editor.wait(lambda: "•" in editor.title(), "the restored scene")


def assert_save_asks(editor):
    newer = editor.path.read_text()
    with editor.dialog("ctrl+s"):
        editor.wait_for_text("Another program changed")
        editor.key("Return")
    assert editor.path.read_text() == newer


def test_recovery_after_sigkill():
    with Editor(scene()) as first:
        draw_peg(first)
        kill_after_autosave(first)
        assert added(read_scene(first.path), "fixed-circle") == []
        with Editor(home=first.home) as second:
            restore(second)
            assert_near(numbers(*added(second.save(), "fixed-circle"), "x", "y", "r"), [2, 2, 1])


def test_recovery_of_an_untitled_scene():
    with Editor() as first:
        first.key("ctrl+n", "f")
        first.drag(first.at("Canvas"), first.at("Canvas", 0.6))
        kill_after_autosave(first)
        with Editor(home=first.home) as second:
            restore(second)
            second.choose_file(second.home / "rescued", "ctrl+s")
            rescued = second.home / "rescued.xml"
            second.wait(rescued.exists, "the save")
            assert len(added(read_scene(rescued), "fixed-circle")) == 1


def test_a_restored_scene_does_not_replace_a_newer_file():
    with Editor(scene()) as first:
        draw_peg(first)
        kill_after_autosave(first)
        first.path.write_text(scene(A_BALL))
        with Editor(home=first.home) as second:
            restore(second)
            assert_save_asks(second)


def test_a_signal_leaves_the_latest_work_in_a_recovery_file():
    for number in (signal.SIGINT, signal.SIGTERM):
        with Editor(scene()) as editor:
            draw_peg(editor)
            with editor.dialog("ctrl+w"):
                editor.process.send_signal(number)
                wait_until(lambda: editor.process.poll() is not None, "the editor to end")
            (path,) = find_recovery_files(editor)
            assert len(added(read_scene(path), "fixed-circle")) == 1


def test_a_signal_does_not_end_an_editor_that_cannot_keep_the_work():
    with Editor(scene()) as editor:
        (editor.home / ".local/state").mkdir(parents=True, exist_ok=True)
        (editor.home / ".local/state/carom").touch()
        draw_peg(editor)
        editor.process.terminate()
        editor.wait_for_text("Carom stays open")


def test_a_recovery_file_of_the_first_release_opens():
    """It has no tag, so its age tells whether the user's file has changed since."""
    for is_file_newer in (False, True):
        with tempfile.TemporaryDirectory() as home:
            folder = Path(home, ".local/state/carom/drafts/sample")
            shutil.copytree(RELEASED / "recovery", folder)
            origin = folder / "origin.ini"
            origin.write_text(origin.read_text().replace("/home/user", home))
            Path(home, "scene.xml").write_text(scene())
            written = time.time() + (-60 if is_file_newer else 60)
            os.utime(folder / "scene.xml", (written, written))
            with Editor(home=home) as editor:
                restore(editor)
                if is_file_newer:
                    assert_save_asks(editor)
                else:
                    assert len(added(editor.save(), "fixed-circle")) == 1


if __name__ == "__main__":
    tap.main(globals())
