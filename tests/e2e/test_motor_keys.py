"""During play, the keys of a scene's motors reach the scene and nothing else."""

import tap
from driver import Editor, xdotool
from scenes import BALL, Map, scene

LIT_KEY, DARK_KEY = "#6cb1ff", "#3e3f47"
# The letter is also the shortcut of the Circle tool, and the arrow nudges the selection.
CART = scene(
    f'<circle id="cart" x="0" y="0" r="0.5" color="{BALL}"/>',
    '<slider id="rail" a="cart" min-travel="-3" max-travel="3" motor-speed="6" motor-force="1000"'
    ' key="right" reverse-key="c"/>',
)


def play(editor):
    editor.key("space")
    editor.find("Hold to drive")


def cap_color(editor, key):
    """Looks inside the cap's edge, beside its letter."""
    return "#%02x%02x%02x" % editor.screenshot().getpixel(editor.at(key, -0.2))


def is_lit(editor, key):
    return cap_color(editor, key) == LIT_KEY


def is_circle_tool_active(editor):
    return editor.find("Circle tool").getState().contains(editor.atspi.STATE_PRESSED)


def test_keys_drive_during_play_and_are_shortcuts_otherwise():
    with Editor(CART) as editor:
        at = Map(editor)
        editor.find("Play, then hold to drive")
        editor.click(at(0, 0.3))
        play(editor)
        with editor.holding("Right"):
            editor.wait(lambda: at.world(editor.locate(BALL))[0] > 2.9, "the cart to reach the right end")
        with editor.holding("c"):
            editor.wait(lambda: at.world(editor.locate(BALL))[0] < -2.9, "the cart to reach the left end")
            assert is_lit(editor, "C key") and not is_lit(editor, "Right arrow key")
        editor.wait(lambda: not is_lit(editor, "C key"), "the key to come up")
        assert not is_circle_tool_active(editor) and "•" not in editor.title()
        editor.key("space")
        editor.find("Play, then hold to drive")
        editor.key("c")
        editor.wait(lambda: is_circle_tool_active(editor), "the shortcut")


def test_only_fields_and_key_buttons_keep_their_keys():
    with Editor(CART) as editor:
        editor.click(Map(editor)(2, 0))
        play(editor)
        editor.enter("object id", "track")
        editor.click(editor.at("object reverse key"))
        editor.wait(lambda: editor.find("object reverse key").description == "press a key", "the button to listen")
        editor.key("Right")
        assert editor.save()["track"].get("reverse-key") == "right"
        editor.key("ctrl+z")
        editor.click(editor.at("friction slider"))
        friction = editor.save()["world"].get("friction")
        with editor.holding("Right"):
            editor.wait(lambda: is_lit(editor, "Right arrow key"), "the key to go down")
        assert editor.save()["world"].get("friction") == friction


def test_keys_come_up_when_the_focus_leaves():
    with Editor(CART) as editor:
        play(editor)
        with editor.holding("Right"):
            editor.wait(lambda: is_lit(editor, "Right arrow key"), "the key to go down")
            with editor.dialog("F1"):
                xdotool("keyup", "Right")
                editor.key("Escape")
            editor.wait(lambda: cap_color(editor, "Right arrow key") == DARK_KEY, "the key to come up")


def test_keys_drive_in_the_3d_view():
    with Editor(CART) as editor:
        at = Map(editor)
        editor.key("3")
        editor.find("3D table")
        play(editor)
        with editor.holding("Right"):
            editor.wait(lambda: is_lit(editor, "Right arrow key"), "the key to go down")
            editor.key("2")
            editor.wait(lambda: (spot := editor.spot(BALL)) and at.world(spot)[0] > 2.9, "the cart to arrive")


if __name__ == "__main__":
    tap.main(globals())
