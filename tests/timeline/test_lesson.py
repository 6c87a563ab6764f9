"""The timeline and the dock in the real editor, used as a teacher would."""

import csv
import math

import tap
from driver import Editor

COLLISION = (tap.SOURCE / "data/examples/collision.xml").read_text(encoding="utf-8")
THROW = """<scene><world gravity-y="-10"/><polyline id="ground" points="-1,0 12,0"/>
<circle id="ball" x="0" y="0.2" r="0.2" vx="6" vy="8"/></scene>"""


def save_table(editor, button):
    path = editor.home / "table.csv"
    editor.activate(button)
    editor.wait(lambda: editor.windows("^Save Graph"), "the file chooser")
    editor.choose_file(path)
    editor.wait(path.exists, "the file")
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_graphs_events_and_a_change_in_the_past():
    with Editor(COLLISION) as editor:
        clock = editor.find("0.000 s")
        editor.click(editor.at("Graph 2", 0.5, 0.6))
        momenta = "light -1.0 kg·m/s, heavy 3.0 kg·m/s, total 2.0 kg·m/s"
        editor.wait(lambda: editor.find("Graph 2").description == momenta, "the momenta after the impact")
        editor.click(editor.at("Menu of graph 2"))
        rows = save_table(editor, "Save as CSV…")
        assert len(rows) > 300
        assert all(abs(float(row["momentum x: total (kg·m/s)"]) - 2) < 1e-12 for row in rows)

        editor.key("r", "ctrl+5")
        editor.activate("light hits heavy at 2.000 s")
        editor.wait(lambda: clock.name == "2.000 s", "the jump to the impact")
        editor.find("together · 4.0 kg")
        editor.find("-1.0")
        editor.key("F6", "comma")
        editor.find("1.983 s")
        editor.enter("ball restitution", "0")
        editor.wait(lambda: not editor.has("-1.0"), "the impact to lose its bounce")
        editor.key("r")
        editor.find("0.000 s")
        editor.key("shift+r")
        editor.find("1.983 s")


def test_a_graph_is_saved_and_a_sweep_gives_the_range():
    with Editor(THROW) as editor:
        editor.click(editor.at("Add graph"))
        editor.wait(lambda: not editor.has("Graph 2"), "the suggestions to go")
        editor.click(editor.at("Quantity of graph 1"))
        editor.activate("Quantity of graph 1: ball")
        editor.wait(lambda: not editor.has("Quantity of graph 1: Pressure"), "the quantities of a body")
        editor.activate("Quantity of graph 1: Velocity y")
        editor.wait(lambda: editor.find("Graph 1").description == "ball 8.0 m/s", "the new quantity")
        graph, = (node for node in editor.save().values() if node.tag == "graph")
        assert (graph.get("quantity"), graph.get("of")) == ("vy", "ball")

        editor.key("ctrl+6")
        editor.enter("Sweep runs", "5")
        editor.click(editor.at("Run sweep"))
        editor.find("5 runs done")
        rows = save_table(editor, "Save as CSV…")
        ranges = {float(row["direction of ball (°)"]): float(row["displacement of ball (m)"]) for row in rows}
        assert list(ranges) == [5, 25, 45, 65, 85]
        assert all(abs(reach - 10 * math.sin(math.radians(2 * angle))) < 1e-6 for angle, reach in ranges.items())

        height = editor.box("Dock")[3]
        x, y = editor.at("Dock height")
        editor.drag((x, y), (x, y - 60))
        editor.wait(lambda: editor.box("Dock")[3] > height + 30, "the dock to grow")
        editor.key("ctrl+n")
        editor.find("Open dock")


if __name__ == "__main__":
    tap.main(globals())
