"""Input past a stated limit is refused by every reader, within 2 GiB of memory."""

import os
import re
import resource
from collections import namedtuple
from pathlib import Path

import tap
from cli_support import cli, scratch

Syntax = namedtuple("Syntax", "start item comment nest_start nest")
FORMATS = {
    "a.xml": Syntax("<scene>", '<Circle x="0" y="0" r="1"/>', "<!-- {} -->", "<scene>", "<a>"),
    "a.json": Syntax('{"objects":[', '{"r":1,"kind" :"circle","x":0,"y":0},', "/* {} */", '{"a":', "["),
    "a.js": Syntax("circleArray=[", "{'cx':0,cy:0,r:1},", "/* {} */", "a=", "("),
    "a.tmx": Syntax("<map><objectgroup>", '<object width="1" height="1"/>', "<!-- {} -->", "<map>", "<group>"),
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


def test_objects_are_counted_before_any_is_built():
    """Building would stop at the first, which is out of range. The one in a comment does not count."""
    with scratch():
        for name, (start, item, comment, _, _) in FORMATS.items():
            text = start + item.replace("1", "1e12") + comment.format(item) + item * 1_999_999 + "\n" + item
            Path(name).write_text(text, encoding="utf-8")
            assert_refused(name, f"{name}:2: the scene has more objects than the limit of 2,000,000")


def test_objects_that_only_building_can_count():
    with scratch(a_js="fixedPolygonArray=[" + "{x:[0,1],y:[0,1]}," * 2_000_000 + "\n{x:[0,1],y:[0,1]}]"):
        assert_refused("a.js", "a.js:2: the scene has more objects")


def test_nesting():
    with scratch():
        for name, syntax in FORMATS.items():
            Path(name).write_text(syntax.nest_start + syntax.nest * 1_000_000, encoding="utf-8")
            assert_refused(name, "256")


def test_magnitude():
    with scratch():
        for name, syntax in FORMATS.items():
            text = syntax.start + syntax.item.replace("1", "1e12")
            if name == "a.tmx":  # One odd shape does not refuse a map.
                Path(name).write_text(text + "</objectgroup></map>", encoding="utf-8")
                assert re.search("an object is left out, .* 1e9", cli("check", name).stderr)
            else:
                Path(name).write_text(text, encoding="utf-8")
                assert_refused(name, "1e9")


tap.main(globals())
