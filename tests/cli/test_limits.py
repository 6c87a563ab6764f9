"""Input past a stated limit is refused by every reader, within 2 GiB of memory."""

import os
import resource
from pathlib import Path

import tap
from cli_support import cli, scratch

# The start of a file, one object, and the start of a nesting and its opening bracket.
FORMATS = {
    "a.xml": ("<scene>", '<circle x="0" y="0" r="1"/>', "<scene>", "<a>"),
    "a.json": ('{"objects":[', '{"kind":"circle","x":0,"y":0,"r":1},', '{"a":', "["),
    "a.js": ("circleArray=[", "{cx:0,cy:0,r:1},", "a=", "("),
    "a.tmx": ("<map><objectgroup>", '<object width="1" height="1"/>', "<map>", "<group>"),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


def assert_refused(name, limit):
    said = cli("check", name, status=1, preexec_fn=cap_memory).stderr
    assert limit in said.splitlines()[-1], said
    os.remove(name)


def test_file_size():
    with scratch():
        for name in FORMATS:
            Path(name).touch()
            os.truncate(name, 100 << 30)
            assert_refused(name, "512 MiB")


def test_object_count():
    with scratch():
        for name, (start, item, _, _) in FORMATS.items():
            Path(name).write_text(start + item * 2_000_001, encoding="utf-8")
            assert_refused(name, "2,000,000")


def test_object_count_among_comments():
    with scratch(a_js="/* {cx:0} */ circleArray=[" + "{cx:0,cy:0,r:1}," * 2_000_000 + "\n{cx:0,cy:0,r:1}]"):
        assert_refused("a.js", "a.js:2: the scene has more objects")


def test_nesting():
    with scratch():
        for name, (_, _, start, bracket) in FORMATS.items():
            Path(name).write_text(start + bracket * 1_000_000, encoding="utf-8")
            assert_refused(name, "256")


def test_magnitude():
    with scratch():
        for name, (start, item, _, _) in FORMATS.items():
            Path(name).write_text(start + item.replace("1", "1e12"), encoding="utf-8")
            assert_refused(name, "1e9")


tap.main(globals())
