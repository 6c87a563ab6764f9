"""The shared library's face: its symbols, headers and dependencies, and the manual's examples."""

import ctypes
import re
import tempfile
from pathlib import Path

import tap
from outside import GOALS, LEVEL, assert_plays_breakout, compile_breakout, play_alone, read_examples, run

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


def test_it_knows_its_version():
    library = ctypes.CDLL(str(LIBRARY))
    library.carom_get_version.restype = ctypes.c_char_p
    assert LIBRARY.resolve().name == f"libcarom.so.{library.carom_get_version().decode()}"


def test_breakout_is_won_and_lost():
    with tempfile.TemporaryDirectory() as folder:
        program, hopeless = Path(folder, "breakout"), Path(folder, "a.xml")
        compile_breakout(program, *STRICTLY, f"-L{FOLDER}", "-lcarom", f"-Wl,-rpath,{FOLDER}")
        assert_plays_breakout(program)
        assert play_alone(program, LEVEL, 60000)[:2] == [800, 0]
        # The ball falls through a paddle that is in another layer.
        hopeless.write_text(LEVEL.read_text("utf-8").replace('id="paddle"', 'id="paddle" layers="2"'), "utf-8")
        _, bricks, balls = play_alone(program, hopeless, 60000)
        assert bricks > 0 and balls == 0


if __name__ == "__main__":
    tap.main(globals())
