"""The real editor keeps answering when an edit puts hundreds of bodies at one point."""

import tap
from driver import Editor

GRAINS = "".join(f'<circle x="{0.25 * (i % 20)}" y="{0.25 * (i // 20)}" r="0.1"/>' for i in range(400))
SCENE = f'<scene><world gravity-y="-9.81" restitution="0.3" friction="0.3"/>{GRAINS}</scene>'


def test_undo_reset_and_quit_are_heard():
    with Editor(SCENE) as editor:
        clock = editor.find("0.000 s")

        def read_clock():
            return float(clock.name.split()[0])

        def play_into_crowd():
            for axis in "xy":
                editor.enter(f"object {axis}", "1")
            editor.key("space")
            editor.find("Pause")

        def undo_and_play():
            editor.key("r", "ctrl+z", "ctrl+z")
            editor.wait(lambda: "•" not in editor.title() and read_clock() == 0, "the scene as it was opened")
            editor.key("space")
            editor.wait(lambda: read_clock() > 0.5, "the grains to fall")
            editor.key("r")

        editor.key("ctrl+a")
        play_into_crowd()
        undo_and_play()
        play_into_crowd()
        editor.save()
        editor.key("ctrl+q")
        editor.wait(lambda: editor.process.poll() == 0, "the editor to end")


if __name__ == "__main__":
    tap.main(globals())
