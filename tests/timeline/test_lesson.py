"""The timeline and the monitors in the real editor, used as a teacher would."""

import csv

import tap
from driver import Editor

COLLISION = (tap.SOURCE / "data/examples/collision.xml").read_text(encoding="utf-8")
LIGHT, HEAVY = "#f2b134", "#5aa9ff"


def test_the_graph_of_momentum_is_taken_away():
    with Editor(COLLISION) as editor:
        editor.click(editor.locate(LIGHT))
        with editor.holding("shift"):
            editor.click(editor.locate(HEAVY))
        editor.key("greater")
        editor.find("2.000 s")
        editor.click(editor.at("Timeline", 0.6))
        editor.wait(lambda: editor.find("selected momentum x graph").description == "light -1.0, heavy 3.0, sum 2.0",
                    "the momenta after the impact")
        editor.key("r")

        path = editor.home / "momentum.csv"
        editor.click(editor.at("selected momentum x graph"))
        editor.activate("Save as CSV…")
        editor.wait(lambda: editor.windows("^Save Graph"), "the file chooser")
        editor.choose_file(path)
        editor.wait(path.exists, "the file")
        with path.open(encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        assert len(rows) > 300
        assert all(abs(float(row["momentum x: sum (kg·m/s)"]) - 2) < 1e-12 for row in rows)


def test_events_and_a_change_in_the_past():
    with Editor(COLLISION) as editor:
        clock = editor.find("0.000 s")
        for folder in ("Monitors", "Events"):
            editor.activate(f"{folder} folder")
        editor.activate("light hits heavy at 2.000 s")
        editor.wait(lambda: clock.name == "2.000 s", "the jump to the impact")
        editor.find("together · 4.0 kg")
        editor.find("-1.0, 0")

        editor.key("comma")
        editor.find("1.983 s")
        editor.enter("ball restitution", "0")
        editor.wait(lambda: not editor.has("-1.0, 0"), "the impact to lose its bounce")
        editor.key("r")
        editor.find("0.000 s")
        editor.key("shift+r")
        editor.find("1.983 s")


if __name__ == "__main__":
    tap.main(globals())
