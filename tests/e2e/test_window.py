"""The window as a whole."""

import tap
from driver import Editor
from scenes import A_BALL, BALL, Map, scene

CONTROLS = {"push button", "toggle button", "slider", "check box", "text", "entry", "combo box", "page tab",
            "spin button"}
SMALLEST = 1024, 640
LAPTOP = 1366, 700  # A screen 768 high, less the desktop's panels.


def list_nameless_controls(editor):
    controls = [widget for widget in editor.widgets() if widget.getRoleName() in CONTROLS]
    assert len(controls) > 20
    return [f"{w.getRoleName()} in {w.parent.name!r}" for w in controls if not w.name or w.name.startswith("Gtk")]


def test_every_control_has_a_name():
    with Editor(scene(f'<circle x="0" y="0" r="1" color="{BALL}"/>')) as editor:
        editor.click(Map(editor)(0, 0))
        editor.find("object id")
        for tab in ("ctrl+1", "ctrl+2", "ctrl+3"):
            editor.key(tab)
            # A control that the pane rebuilds while it is being read loses its name, but only once.
            nameless = list_nameless_controls(editor) and list_nameless_controls(editor)
            assert not nameless, nameless


def test_fits_a_small_screen():
    with Editor() as editor:
        editor.resize(*SMALLEST)
        for name in ("Blast tool", "Main menu", "Canvas", "View tab", "restitution slider", "Timeline"):
            left, top, width, height = editor.box(name)
            assert width > 0 and left + width <= SMALLEST[0] and top + height <= SMALLEST[1], name


def test_every_row_of_a_joint_fits_a_laptop():
    hinge = '<hinge id="pin" a="ball" x="0" y="0" min-angle="0" max-angle="1" motor-torque="1" key="z"/>'
    with Editor(scene(A_BALL, hinge)) as editor:
        editor.click(Map(editor)(0, 0))
        editor.resize(*LAPTOP)
        editor.key("j", "space")
        _, top, _, height = editor.box("torque now")
        assert top + height <= LAPTOP[1]
        sliders = ("min angle", "restitution", "motor speed", "motor torque", "idle speed", "break force")
        assert len({editor.box(f"object {name} slider")[0] for name in sliders}) == 1
        assert not list_nameless_controls(editor)


def test_an_example_opens_from_the_gallery_by_keyboard():
    with Editor() as editor:
        with editor.dialog("ctrl+shift+o"):
            titles = ["Start here", "Lessons", "Machines", "Games"]
            assert [widget.name for widget in editor.widgets() if widget.name in titles] == titles
            editor.key("End", "Right", "Left", "Home", "Down", "Up", "Home", "Right", "Return")
        editor.wait(lambda: editor.title().startswith("Toy box"), "the second example")
        editor.wait_for_text("Not saved yet")


def test_presenting_hides_all_but_canvas_and_transport():
    with Editor() as editor:
        editor.key("F11")
        editor.wait(lambda: not editor.has("Select tool"), "the tools to go")
        assert not editor.has("View tab") and editor.has("Timeline")
        editor.key("F11")
        editor.find("Select tool")


def test_wedged_bodies_are_warned_of_until_they_have_room():
    def is_warned():
        return any("2 bodies, such as “a”, are wedged" in widget.name for widget in editor.widgets())

    with Editor('<scene><circle id="a" x="1" y="0" r="1" vx="1" tint="red"/><circle x="3" y="0" r="1"/>'
                '<polygon points="0,-2 4,-2 4,2 0,2"/></scene>') as editor:
        editor.wait_for_text("a save will drop them")
        assert not is_warned()
        editor.click(editor.at("Dismiss message"))
        editor.wait(is_warned, "the warning")
        editor.key("ctrl+a", "Delete")
        editor.wait(lambda: not is_warned(), "the warning to go")
        editor.key("ctrl+z")
        editor.wait(is_warned, "the warning again")


def test_a_second_window_outlives_the_first():
    with Editor() as editor:
        editor.key("ctrl+shift+n")
        editor.wait(lambda: len(editor.windows(" – Carom$")) == 2, "a second window")
        editor.focus(editor.window)
        editor.key("ctrl+w")
        # A search that meets a vanishing window finds nothing at all.
        (editor.window,) = editor.wait(
            lambda: editor.window not in (windows := editor.windows(" – Carom$")) and windows, "one window")
        editor.focus(editor.window)
        with editor.dialog("F1"):
            editor.find("Play or Pause")
            editor.key("Escape")
        editor.key("ctrl+q")
        assert editor.process.wait(60) == 0


if __name__ == "__main__":
    tap.main(globals())
