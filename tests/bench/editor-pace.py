"""Plays scenes in the real editor, and prints how much of real time its clock keeps."""

import time

import report
import scenes
import tap
from driver import Editor

# Seconds. The heaps land within the first two, which is their hardest part.
HEAP_PLAY, EXAMPLE_PLAY = 6, 2


def measure_pace(xml, seconds):
    with Editor(xml) as editor:
        clock = editor.find("0.000 s")

        def read_clock():
            return float(clock.name.split()[0]), time.monotonic()

        editor.key("space")
        editor.wait(lambda: read_clock()[0] > 0, "the scene to play")
        first, began = read_clock()
        time.sleep(seconds)
        last, ended = read_clock()
        return (last - first) / (ended - began)


def main():
    rows = [[name, f"{measure_pace(scenes.SCENES[name].build()[0].xml(), HEAP_PLAY):.2f}"]
            for name in ("rubble-2k", "mixer-1k")]
    examples = {path.stem: measure_pace(path.read_text(encoding="utf-8"), EXAMPLE_PLAY)
                for path in sorted((tap.SOURCE / "data/examples").glob("*.xml")) if "gresource" not in path.name}
    slowest = min(examples, key=examples.get)
    rows.append([f"the slowest of {len(examples)} examples, {slowest}", f"{examples[slowest]:.2f}"])
    print(*report.table(["in the editor", "share of real time"], rows))


if __name__ == "__main__":
    main()
