"""Opening, saving and exporting lose no work, and every failure says why."""

import contextlib
import json
import os
import shutil
from pathlib import Path

import psutil

import tap
from driver import Editor, read_scene, wait_until
from scenes import A_BALL, BALL, added, draw_peg, scene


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
        editor.key("ctrl+shift+e")
        editor.activate("Godot scene (.tscn)")
        with editor.dialog():
            editor.key("alt+c")
        level = editor.home / "level.tscn"
        editor.choose_file(level)
        editor.wait(level.exists, "the Godot scene")
        assert "format=3" in level.read_text() and 'name="ball" type="RigidBody2D"' in level.read_text()


def test_a_picture_is_the_same_whatever_is_selected():
    with Editor(scene(A_BALL, world='gravity-y="-10"')) as editor:
        target = editor.home / "picture.png"
        editor.key("ctrl+shift+e")
        editor.activate("PNG picture (.png)")
        with editor.dialog():
            editor.key("alt+c")
        editor.choose_file(target)
        editor.wait(target.exists, "the export")
        plain = target.read_bytes()
        target.unlink()
        editor.click(editor.locate(BALL))
        editor.find("Circle · ball folder")
        editor.key("ctrl+e")
        editor.wait(target.exists, "the second export")
        assert target.read_bytes() == plain


def test_the_last_export_belongs_to_its_document():
    with Editor(scene(A_BALL)) as editor:
        target = editor.home / "level.json"
        editor.key("ctrl+shift+e")
        editor.activate("JSON (.json)")
        editor.choose_file(target)
        editor.wait_for_text("Exported")
        editor.key("ctrl+n")
        editor.wait_for_text("Not saved yet")
        editor.key("ctrl+e")
        editor.find("JSON (.json)")
        assert '"ball"' in target.read_text()


def start_a_long_export(editor):
    """Returns the folder that it writes in, and its ffmpeg."""
    folder = editor.home / "videos"
    folder.mkdir()
    editor.key("ctrl+shift+e")
    editor.activate("MP4 video (.mp4)")
    with editor.dialog() as options:
        editor.click(editor.at("to", window=options))
        editor.key("ctrl+a")
        editor.type("6000")
        editor.key("alt+c")
    editor.choose_file(folder / "long.mp4")
    editor.find("Export progress")
    return folder, editor.wait(lambda: list(folder.iterdir()) and find_encoder(editor), "ffmpeg")


def find_encoder(editor):
    with contextlib.suppress(psutil.NoSuchProcess):
        return next((child for child in psutil.Process(editor.process.pid).children()
                     if "rawvideo" in child.cmdline()), None)


def has_ended(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_cancelled_export_leaves_nothing():
    with Editor(scene(A_BALL)) as editor:
        folder, ffmpeg = start_a_long_export(editor)
        with editor.dialog():
            editor.key("Escape")
        editor.wait_for_text("Export cancelled")
        assert not list(folder.iterdir()) and has_ended(ffmpeg)


def test_quitting_during_an_export_leaves_nothing():
    with Editor(scene(A_BALL)) as editor:
        folder, ffmpeg = start_a_long_export(editor)
        editor.focus(editor.window)
        editor.key("ctrl+q")
        wait_until(lambda: editor.process.poll() == 0, "the editor to end")
        wait_until(lambda: has_ended(ffmpeg), "ffmpeg to end")
        assert not list(folder.iterdir())


def test_a_reload_shows_the_warnings():
    with Editor(scene()) as editor:
        editor.path.write_text(scene('<circel x="0" y="0" r="1"/>'))
        assert "circel" in editor.wait_for_text("a save will drop")


def test_save_asks_before_replacing_a_newer_file():
    with Editor(scene()) as editor:
        draw_peg(editor)
        # No watcher hears a write through a hard link in another folder.
        other_name = editor.home / "elsewhere" / "link.xml"
        other_name.parent.mkdir()
        os.link(editor.path, other_name)
        other_name.write_text(scene(A_BALL))
        with editor.dialog("ctrl+s"):
            editor.wait_for_text("Another program changed")
            editor.key("Return")
        assert editor.path.read_text() == scene(A_BALL) and "•" in editor.title()
        with editor.dialog("ctrl+s"):
            editor.key("alt+r")
        editor.wait(lambda: "•" not in editor.title(), "the save")
        assert len(added(read_scene(editor.path), "fixed-circle")) == 1


def test_reloading_drops_the_edits_without_a_second_question():
    with Editor(scene()) as editor:
        draw_peg(editor)
        editor.path.write_text(scene(A_BALL))
        with editor.dialog():
            editor.key("alt+l")
        editor.locate(BALL)
        assert "•" not in editor.title()


def save_slowly(editor):
    """Saves to a named pipe, so that the save waits for a reader."""
    pipe = editor.home / "slow.xml"
    os.mkfifo(pipe)
    editor.choose_file(editor.home / "slow", "ctrl+shift+s")
    with editor.dialog():
        editor.key("alt+r")
    editor.find("Saving slow.xml")
    return pipe


def test_a_save_that_never_ends_can_be_cancelled():
    with Editor(scene()) as editor:
        draw_peg(editor)
        save_slowly(editor)
        editor.key("alt+c")
        editor.wait_for_text("slow.xml was not saved")
        assert editor.title().startswith("scene.xml •")


def test_quit_waits_for_a_running_save():
    with Editor(scene()) as editor:
        draw_peg(editor)
        pipe = save_slowly(editor)
        editor.key("ctrl+q")
        # The list of shortcuts shows that the editor has taken that key, and is still there.
        with editor.dialog("F1"):
            editor.key("Escape")
        # A file takes the pipe's place. A scene that went into a pipe would still count as unsaved.
        editor.path.write_text("")
        editor.path.replace(pipe)
        wait_until(lambda: editor.process.poll() == 0, "the editor to end")
        assert len(added(read_scene(pipe), "fixed-circle")) == 1


def open_slowly(editor):
    """Opens a named pipe, which loads only when the test writes to it."""
    pipe = editor.home / "slow.xml"
    os.mkfifo(pipe)
    editor.choose_file(pipe, "ctrl+o")
    return pipe


def feed(editor, pipe):
    """Lets the load go on, and waits until the editor has closed the pipe."""
    with contextlib.suppress(BrokenPipeError):
        pipe.write_text(scene(A_BALL))
    descriptors = Path(f"/proc/{editor.process.pid}/fd")
    editor.wait(lambda: str(pipe) not in map(os.path.realpath, descriptors.iterdir()), "the load to end")


def test_a_late_load_does_not_replace_a_later_one():
    with Editor() as editor:
        pipe = open_slowly(editor)
        editor.path.write_text(scene())
        editor.choose_file(editor.path, "ctrl+o")
        editor.wait_for_text("~/scene.xml")
        feed(editor, pipe)
        assert not editor.has("Opening slow.xml") and editor.has("~/scene.xml")
        assert "ball" not in editor.save()


def test_a_late_load_asks_about_work_drawn_meanwhile():
    with Editor(scene()) as editor:
        pipe = open_slowly(editor)
        draw_peg(editor)
        feed(editor, pipe)
        with editor.dialog():
            editor.wait_for_text("Save changes")
            editor.key("Return")
        editor.locate(BALL)
        assert len(added(read_scene(editor.path), "fixed-circle")) == 1


def test_a_load_that_never_ends_can_be_cancelled():
    with Editor(scene()) as editor:
        open_slowly(editor)
        editor.find("Opening slow.xml")
        editor.key("alt+c")
        editor.wait(lambda: not editor.has("Opening slow.xml"), "the load to be cancelled")
        editor.key("ctrl+q")
        wait_until(lambda: editor.process.poll() == 0, "the editor to end")


def test_a_name_with_a_dot_gets_an_extension():
    with Editor(scene()) as editor:
        for typed, saved in (("level 1.2", "level 1.2.xml"), ("level 1.3.carom", "level 1.3.carom")):
            editor.choose_file(editor.home / typed, "ctrl+shift+s")
            editor.wait_for_text(f"~/{saved}")


def test_open_lists_carom_files():
    with Editor(scene()) as editor:
        editor.path.rename(editor.home / "level.carom")
        with editor.dialog("ctrl+o"):
            # GTK does not name the chooser's rows, so this opens the first, and only, file listed.
            editor.wait(lambda: editor.key("Return") or editor.title().startswith("level.carom"), "the file to open")


def test_an_address_that_cannot_be_opened_gives_the_cause():
    with Editor(arguments=["trash:///a.xml"]) as editor:
        editor.wait_for_text("cannot open “trash:” addresses")


if __name__ == "__main__":
    tap.main(globals())
