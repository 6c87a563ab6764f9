"""A peg game is built from a new scene, played and exported with nothing but the window, as docs/games.md says."""

import subprocess

import tap
from driver import Editor, read_scene
from scenes import added


def test_a_peg_game_from_a_new_scene():
    with Editor() as editor:
        def draw(tool, start, end):
            editor.click(editor.at(f"{tool} tool"))
            editor.drag(editor.at("Canvas", *start), editor.at("Canvas", *end))

        def tick(*names):
            for name in names:
                editor.click(editor.at(name))

        def choose_next(name):
            tick(name)
            editor.key("Down", "Return")

        editor.resize(1366, 768)
        editor.key("ctrl+n")
        editor.wait_for_text("Not saved yet")
        tick("Scene folder")
        editor.enter("scene name", "Pegs")
        tick("scene description")
        editor.type("Fire!")

        draw("Fill", (0.25, 0.35), (0.75, 0.6))
        tick("object moving", "Rules and layers folder")
        editor.enter("object score", "10")
        editor.enter("object hits", "1")

        draw("Emitter", (0.5, 0.18), (0.5, 0.28))
        tick("object waits")

        draw("Box", (0.45, 0.72), (0.55, 0.76))
        editor.enter("object score", "500")
        tick("object catches", "Hinge tool")
        editor.click(editor.at("Canvas", 0.5, 0.74))
        choose_next("object joint")
        tick("object limits", "object motor", "object shuttle")

        draw("Sensor", (0.12, 0.8), (0.88, 0.9))
        choose_next("object action")

        tick("Aim tool", "Events tab")
        editor.click(editor.at("Canvas", 0.52, 0.5))
        editor.wait_for_text("vanishes")

        page, level = editor.home / "pegs.html", editor.home / "pegs.xml"
        tick("Export")
        editor.activate("Playable web page (.html)")
        editor.choose_file(page)
        editor.wait(page.exists, "the page")
        subprocess.run([tap.CLI, "convert", page, level], check=True)
        saved = read_scene(level)
        assert "<title>Pegs</title>" in page.read_text() and saved["description"].text == "Fire!"
        assert [(peg.get("score"), peg.get("hits")) for peg in added(saved, "fixed-circle")] == [("10", "1")] * 60
        for tag, key, value in (("emitter", "waits", "true"), ("box", "catches", "true"), ("box", "score", "500"),
                                ("slider", "shuttle", "true"), ("sensor", "action", "remove")):
            assert [node.get(key) for node in added(saved, tag)] == [value], (tag, key)


def test_a_description_stays_below_the_score():
    tops = []
    for score in 0, 5:
        with Editor(f'<scene><description>{"Hit the peg. " * 40}</description>'
                    f'<fixed-circle x="0" y="0" r="1" score="{score}"/></scene>') as editor:
            text = editor.wait_for_text("Hit the peg")
            tops.append(editor.at(text, 0, 0)[1] - editor.at("Canvas", 0, 0)[1])
    assert tops[0] < 40 < tops[1], tops


if __name__ == "__main__":
    tap.main(globals())
