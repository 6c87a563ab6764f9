"""The walls that Carom reads from a drawing lie on the outlines that librsvg draws, and nowhere else.

CAROM_ALL_ICONS=1 compares every icon of the installed theme instead of a sample."""

import math
import os
import random
import re
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageDraw, ImageFilter

import tap
from cli_support import SAMPLES, assert_near, cli, load, run, scratch

SIDE = 400
# Walls have no inside, no thickness and no clipping, so librsvg is asked for bare outlines too.
OUTLINES = """path, rect, circle, ellipse, line, polyline, polygon {
    fill: none !important; stroke: black !important; stroke-width: %f !important; stroke-linejoin: round !important;
    stroke-dasharray: none !important; stroke-opacity: 1 !important; marker: none !important }
* { opacity: 1 !important; clip-path: none !important; mask: none !important; filter: none !important }
text, image { display: none !important }"""


def trace(thing):
    if "r" in thing:
        turns = [i * math.tau / 90 for i in range(91)]
        return [(thing["x"] + thing["r"] * math.cos(turn), thing["y"] + thing["r"] * math.sin(turn)) for turn in turns]
    corners = [complex(*point) for point in thing["points"]]
    corners += corners[:1] if thing["kind"] == "polygon" else []
    points = corners[:1]
    for start, end, bulge in zip(corners, corners[1:], thing.get("bulges") or [0] * len(corners)):
        half = 2 * math.atan(bulge)
        for share in (i / 24 for i in range(1, 24) if bulge):
            turn = half * (share - 1)
            points.append(start + (end - start) * math.sin(half * share) / math.sin(half)
                          * complex(math.cos(turn), math.sin(turn)))
        points.append(end)
    return [(point.real, point.imag) for point in points]


def count_strays(path, zoom, width):
    """Pixels of either picture that are more than two from the other's, and all the pixels of the walls."""
    Path("outlines.css").write_text(OUTLINES % width)
    run("rsvg-convert", "--zoom", str(zoom), "--stylesheet", "outlines.css", path, "-o", "a.png")
    with Image.open("a.png") as picture:
        wanted = picture.convert("RGBA").getchannel("A").point(lambda alpha: 255 * (alpha > 0))
    got = Image.new("L", wanted.size)
    for thing in load(path, "--pixels-per-metre", str(1 / zoom))["objects"]:
        if thing["kind"] != "group":
            ImageDraw.Draw(got).line([(x, got.height - y) for x, y in trace(thing)], 255)
    inner = (3, 3, got.width - 3, got.height - 3)
    strays = sum(ImageChops.subtract(one, other.filter(ImageFilter.BoxBlur(2)).point(lambda v: 255 * (v > 0)))
                 .crop(inner).histogram()[255] for one, other in ((got, wanted), (wanted, got)))
    return strays, got.histogram()[255]


def test_drawings_of_three_programs():
    with scratch():
        for program, width in (("inkscape", 0.05), ("figma", 0.4), ("illustrator", 0.4)):
            strays, drawn = count_strays(SAMPLES / f"as-{program}-writes.svg", 2, width)
            assert strays == 0 and drawn > 1000, (program, strays, drawn)
        assert cli("check", SAMPLES / "as-figma-writes.svg").stderr == ""


def test_random_paths_under_random_transforms():
    chance = random.Random(4)
    transforms = ["rotate(50 5 9)", "skewY(20)", "scale(-1 1)", "translate(9)", "scale(1,.7)"]
    counts = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "z": 0}

    def pick_command():
        letter = chance.choice("mlhvcsqtzaa")
        if letter == "a":
            values = [chance.randint(5, 30), chance.randint(5, 30), chance.randint(-90, 90), chance.randint(0, 1),
                      chance.randint(0, 1), chance.randint(-30, 30), chance.randint(-30, 30)]
        else:
            values = [round(chance.uniform(-40, 40), 1) for _ in range(counts[letter] * chance.randint(1, 2))]
        return chance.choice((letter, letter.upper())) + ",".join(map(str, values)).replace(",-", "-")

    with scratch():
        for _ in range(8):
            transform = " ".join(chance.sample(transforms, 2))
            data = "M0 0" + "".join(pick_command() for _ in range(14))
            Path("a.svg").write_text(f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200">
                <path transform="{transform}" d="{data}"/></svg>""")
            strays, drawn = count_strays("a.svg", 2, 0.4)
            assert strays == 0 and drawn > 200, (strays, transform, data)


def test_the_icon_theme():
    icons = sorted(Path("/usr/share/icons/Adwaita").rglob("*.svg"))
    assert len(icons) > 100
    faults = []
    with scratch():
        for icon in icons if os.environ.get("CAROM_ALL_ICONS") else random.Random(1).sample(icons, 12):
            size = float(re.search(r'<svg[^>]*?\sheight=["\']([\d.]+)', icon.read_text(encoding="utf-8"))[1])
            strays, drawn = count_strays(icon, SIDE / size, size / SIDE / 2)
            if strays > 0:
                # Carom closes an open path that is only filled, which librsvg's outline cannot show.
                Path("a.svg").write_bytes(icon.read_bytes().replace(b"<svg ", b'<svg stroke="red" ', 1))
                strays, drawn = count_strays("a.svg", SIDE / size, size / SIDE / 2)
            if strays > 0 or drawn == 0:
                faults.append((icon.name, strays, drawn))
    assert not faults, faults


def test_an_export_has_real_shapes_and_reads_back():
    scene = """<scene><circle id="ball &amp; co" x="0.3" y="2" r="0.25" color="#ff0000"/><sensor x="0" y="0" r="1"/>
        <fixed-circle id="peg" x="-1.5" y="1" r="0.1"/><polygon id="lens" points="2,1 3,1" bulges="0.5 1"/>
        <polyline id="bowl" points="-2,0 2,0 3,-0.7" bulges="1 0" color="#000000"/><rod a="plank" bx="0" by="4"/>
        <box id="plank" x="1" y="3" width="2" height="1" rotates="true" angle="1.5707963267948966"/></scene>"""
    with scratch(a_xml=scene):
        cli("convert", "a.xml", "a.svg", "--width", "2400", "--height", "1500")
        elements = [element for element in ElementTree.parse("a.svg").iter() if element.get("id")]
        tags = {element.get("id"): element.tag.partition("}")[2] for element in elements}
        assert len(tags) == len(elements)
        assert [tags[name] for name in ("ball & co", "peg", "bowl", "plank")] == ["circle", "circle", "path", "rect"]
        assert cli("check", "a.svg").stderr == ""
        before, after = ({thing["id"]: thing for thing in load(name)["objects"]} for name in ("a.xml", "a.svg"))
    assert after.keys() == {"ball & co", "peg", "lens", "bowl", "plank"}
    assert after["peg"] == before["peg"]
    assert_near([after["lens"], after["bowl"]], [before["lens"], before["bowl"]], 1e-9)
    assert [after["ball & co"][key] for key in ("x", "y", "r", "color")] == [0.3, 2, 0.25, "#ff0000"]
    assert sorted(after["plank"]["points"]) == [[0.5, 2], [0.5, 4], [1.5, 2], [1.5, 4]]


def test_the_scale_applies_in_every_command():
    with scratch(a_svg='<svg height="50"><circle id="peg" cx="20" cy="10" r="5"/></svg>', a_xml="<scene/>"):
        for options, wanted in (([], [0.2, 0.4, 0.05]), (["--pixels-per-metre", "10"], [2, 4, 0.5])):
            assert [load("a.svg", *options)["objects"][0][key] for key in "xyr"] == wanted
            cli("run", "a.svg", "--until", "1", *options)
        assert "only to an SVG" in cli("check", "a.xml", "--pixels-per-metre", "10", status=2).stderr


tap.main(globals())
