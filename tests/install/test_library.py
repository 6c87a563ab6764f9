"""The shared library's face: its symbols, headers and dependencies, and the manual's examples."""

import re
import tempfile
from pathlib import Path

import tap
from outside import GOALS, SCOREBOARD, read_examples, run

FOLDER = tap.BUILD / "engine/library"
LIBRARY = FOLDER / "libcarom.so"
HEADERS = sorted(FOLDER.glob("*.h"))
STRICTLY = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{FOLDER}"]


def get_exports():
    return {line.split()[-1] for line in run("nm", "--dynamic", "--defined-only", LIBRARY).splitlines()}


def test_it_exports_the_frozen_list():
    """A new function is added to the list. None ever leaves it."""
    frozen = set(Path(__file__).with_name("symbols.txt").read_text().split())
    assert get_exports() == frozen, get_exports() ^ frozen


def test_every_export_is_declared_and_documented():
    declared = {name for header in HEADERS
                for name in re.findall(r"^CAROM_API [^(]*?(\w+)\(", header.read_text(), re.M)}
    assert get_exports() == declared, get_exports() ^ declared
    documented = set(re.findall(r"\w+", (tap.SOURCE / "docs/embedding.md").read_text("utf-8")))
    assert declared <= documented, declared - documented


def test_it_is_versioned_and_needs_only_libxml2():
    dynamic = run("readelf", "--dynamic", LIBRARY)
    assert "[libcarom.so.1]" in dynamic
    assert set(re.findall(r"\(NEEDED\).*\[(lib\w+)\.", dynamic)) == {"libc", "libm", "libxml2"}, dynamic


def test_each_header_stands_alone_in_c_and_cpp():
    assert len(HEADERS) == 3
    for header in HEADERS:
        run("cc", "-std=c99", *STRICTLY, "-fsyntax-only", "-xc", header)
        run("c++", "-std=c++11", *STRICTLY, "-fsyntax-only", "-xc++", header)


def test_the_manual_s_examples_print_what_it_says_as_c_and_cpp():
    examples = list(zip(*(read_examples("docs/embedding.md", language) for language in ("c", "text")), strict=True))
    assert examples
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(folder, "example.c"), Path(folder, "example")
        for code, output in examples:
            source.write_text(code, encoding="utf-8")
            for compiler in (["cc", "-std=c11"], ["c++", "-std=c++11", "-xc++"]):
                run(*compiler, *STRICTLY, source, f"-L{FOLDER}", "-lcarom", "-o", program)
                printed = run(program, cwd=GOALS.parent, LD_LIBRARY_PATH=str(FOLDER))
                assert printed == output, printed


def test_the_scoreboard_draws_a_swinging_polygon_on_its_rod():
    """The bar starts level with its pivot, and after a quarter of a turn hangs below it."""
    def find(mark, seconds):
        lines = run(program, scene, seconds, LD_LIBRARY_PATH=str(FOLDER)).splitlines()[:-1]
        cells = [(x, y) for y, line in enumerate(lines) for x, there in enumerate(line) if there == mark]
        return [max(values) - min(values) for values in zip(*cells)]

    with tempfile.TemporaryDirectory() as folder:
        program, scene = Path(folder, "scoreboard"), Path(folder, "a.xml")
        scene.write_text("""<scene><polygon points="-5,-5 5,-5 5,5 -5,5"/>
            <moving-polygon id="bar" points="2,-0.05 4,-0.05 4,0.05 2,0.05" vy="-3" spin="-1"/>
            <rod a="bar" ax="2" ay="0" bx="0" by="0"/></scene>""", encoding="utf-8")
        run("cc", *STRICTLY, SCOREBOARD / "scoreboard.c", f"-L{FOLDER}", "-lcarom", "-lm", "-o", program)
        for mark in "o+":
            (width, height), (later_width, later_height) = find(mark, "0"), find(mark, "1.57")
            assert width >= 6 and height <= 1 and later_width <= 1 and later_height >= 3, mark


if __name__ == "__main__":
    tap.main(globals())
