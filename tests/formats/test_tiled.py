"""Maps that Tiled itself reads, writes and draws."""

import base64
import gzip
import math
import os
import random
import re
import struct
import zlib
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

import tap
from cli_support import SAMPLES, assert_near, cli, load, run, scratch

EVERYTHING = SAMPLES / "version-1.xml"
MACHINES = SAMPLES / "version-2-machines.xml"
SCALE = '<properties><property name="pixels-per-metre" type="float" value="1"/></properties>'
# No flip or turn leaves it the same.
HOOK = [(4, 2), (30, 6), (28, 14), (14, 12), (12, 30), (2, 22)]


def tiled(*command):
    home = {name: os.getcwd() for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")}
    return run(*command, env={**os.environ, **home, "QT_QPA_PLATFORM": "offscreen"})


def test_a_map_survives_tiled():
    with scratch():
        cli("convert", EVERYTHING, "a.tmx", "--pixels-per-metre", "37")
        tiled("tiled", "--export-map", "tmx", "a.tmx", "b.tmx")
        scenes = load("b.tmx"), load(EVERYTHING)
        for owner in (owner for scene in scenes for owner in (scene, *scene["objects"])):
            owner.get("properties", []).sort(key=lambda custom: custom["name"])
        assert_near(*scenes, 1e-4)


def test_tiled_draws_objects_where_carom_reads_them():
    """A map of rotated shapes in offset groups looks the same in Tiled as Carom's flat export of it."""
    def find_ink(name, left, top):
        tiled("tmxrasterizer", f"{name}.tmx", f"{name}.png")
        with Image.open(f"{name}.png") as picture:
            ink = {(x - left, y - top) for x in range(picture.width) for y in range(picture.height)
                   if picture.getpixel((x, y))[3] > 0}
        # The slab comes back as a polygon, and Tiled puts a dot on a polygon's first point.
        return {point for point in ink if math.dist(point, (20, -80)) > 8}

    def is_covered(ink, other):
        return all(any((x + dx, y + dy) in other for dx in (-1, 0, 1) for dy in (-1, 0, 1)) for x, y in ink)

    drawn = (SAMPLES / "drawn.tmx").read_text(encoding="utf-8")
    with scratch(a_tmx=drawn):
        cli("convert", "a.tmx", "b.tmx", "--pixels-per-metre", "10")
        origin = [int(text) for text in re.findall('"origin-." type="float" value="(.*?)"', Path("b.tmx").read_text())]
        original, exported = find_ink("a", 0, 100), find_ink("b", *origin)
        assert len(original) > 500 and is_covered(original, exported) and is_covered(exported, original)


def test_machines_survive_tiled():
    with scratch():
        assert cli("convert", MACHINES, "a.tmx").stderr == ""
        wanted = load(MACHINES)["objects"]
        assert load("a.tmx")["objects"] == wanted
        assert load(MACHINES.with_suffix(".tmx"))["objects"] == [thing for thing in wanted if "a" not in thing]
        for name, writer in (("b.tmx", "tmx"), ("b.tmj", "json")):
            tiled("tiled", "--export-map", writer, "a.tmx", name)
            assert_near(load(name)["objects"], wanted, 1e-4)


def write_tileset(extra=""):
    """A tile whose picture is its collision shape, in a folder of its own."""
    Path("art").mkdir(exist_ok=True)
    picture = Image.new("RGBA", (32, 32))
    ImageDraw.Draw(picture).polygon(HOOK, "red")
    picture.save("art/hook.png")
    points = " ".join(f"{x},{y}" for x, y in HOOK)
    Path("art/hook.tsx").write_text(f"""<tileset name="hook" tilewidth="32" tileheight="32" tilecount="1" columns="1">
        {extra}<image source="hook.png" width="32" height="32"/>
        <tile id="0"><objectgroup><object id="1" x="0" y="0"><polygon points="{points}"/></object></objectgroup></tile>
        </tileset>""")


def write_map(name, layers, grid='orientation="orthogonal" tilewidth="32" tileheight="32"'):
    Path(name).write_text(f"""<map version="1.8" width="5" height="4" {grid}>{SCALE}
        <tileset firstgid="3" source="art/hook.tsx"/>{layers}</map>""")


def pick_cells(flag_bits):
    """Each mix of flags, with an empty last row and column so that all stays on the map."""
    flags = [number << (32 - flag_bits) for number in range(1 << flag_bits)]
    random.Random(flag_bits).shuffle(flags)
    return [3 | flags[(4 * y + x) % len(flags)] if x < 4 and y < 3 else 0 for y in range(4) for x in range(5)]


def make_layer(data):
    return f'<layer name="ground" width="5" height="4">{data}</layer>'


def make_csv_layer(cells):
    return make_layer(f'<data encoding="csv">{",".join(map(str, cells))}</data>')


def assert_walls_cover_the_picture(to_picture=None, drawn="a.tmx"):
    tiled("tmxrasterizer", drawn, "a.png")
    with Image.open("a.png") as picture:
        wanted = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    got = Image.new("L", wanted.size)
    for thing in load("a.tmx")["objects"]:
        points = [to_picture(x, y) if to_picture else (x, wanted.height - y) for x, y in thing.get("points", [])]
        one = Image.new("L", wanted.size)
        if points:
            ImageDraw.Draw(one).polygon([(x - 0.5, y - 0.5) for x, y in points], 255)
        got = ImageChops.difference(got, one)
    assert wanted.histogram()[255] > 1000
    assert not ImageChops.difference(got, wanted).filter(ImageFilter.MinFilter(3)).getbbox(), Path("a.tmx").read_text()


def test_tiles_lie_where_tiled_draws_them():
    grids = ['orientation="orthogonal"', 'orientation="staggered" staggeraxis="y" staggerindex="odd"',
             'orientation="staggered" staggeraxis="x" staggerindex="even"',
             'orientation="hexagonal" staggeraxis="x" staggerindex="odd" hexsidelength="20"',
             'orientation="hexagonal" staggeraxis="y" staggerindex="even" hexsidelength="16"']
    with scratch():
        write_tileset('<tileoffset x="5" y="-3"/>')
        for grid in grids:
            cells = pick_cells(4 if "hexagonal" in grid else 3)
            write_map("a.tmx", make_csv_layer(cells), f'{grid} tilewidth="48" tileheight="44"')
            assert_walls_cover_the_picture()
        write_map("a.tmx", make_csv_layer(pick_cells(3)), 'orientation="isometric" tilewidth="96" tileheight="48"')
        assert_walls_cover_the_picture(lambda x, y: (x + y, (x + 4 * 48 - y) / 2))


def test_tile_objects_and_templates_lie_where_tiled_draws_them():
    objects = """<objectgroup name="things"><object id="1" gid="3" x="10" y="50" width="40" height="24"/>
        <object id="2" gid="2147483651" x="70" y="40" width="32" height="32" rotation="30"/>
        <object id="3" template="art/big.tx" name="first" x="8" y="120"/>
        <object id="4" template="art/big.tx" x="150" y="120" rotation="-90"/></objectgroup>"""
    with scratch():
        write_tileset()
        Path("art/big.tx").write_text("""<template><tileset firstgid="1" source="hook.tsx"/>
            <object gid="1073741825" width="48" height="48">
            <properties><property name="friction" type="float" value="0.25"/></properties></object></template>""")
        write_map("a.tmx", objects)
        # The rasteriser cannot read templates.
        tiled("tiled", "--export-map", "--detach-templates", "tmx", "a.tmx", "b.tmx")
        assert_walls_cover_the_picture(drawn="b.tmx")
        scene = load("a.tmx")
        assert [thing.get("friction") for thing in scene["objects"]] == [None, None, None, 0.25, 0.25]
        tiled("tiled", "--export-map", "json", "a.tmx", "a.tmj")
        assert load("a.tmj")["objects"] == scene["objects"]


def test_every_encoding_gives_the_same_walls():
    cells = pick_cells(3)
    packed = struct.pack("<20I", *cells)
    elements = "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in cells)
    layers = [make_layer(f"<data>{elements}</data>")]
    # One frame of zstd with a single raw block.
    zstd = b"\x28\xb5\x2f\xfd\x20" + bytes([len(packed)]) + struct.pack("<I", len(packed) << 3 | 1)[:3] + packed
    for method, raw in {"": packed, "zlib": zlib.compress(packed), "gzip": gzip.compress(packed), "zstd": zstd}.items():
        text = base64.b64encode(raw).decode()
        layers.append(make_layer(f'<data encoding="base64" compression="{method}">\n   {text}\n</data>'))
    with scratch():
        write_tileset()
        write_map("a.tmx", make_csv_layer(cells))
        wanted = load("a.tmx")["objects"]
        assert len(wanted) == 13
        for layer in layers:
            write_map("a.tmx", layer)
            assert load("a.tmx")["objects"] == wanted, layer
        # Tiled writes an infinite map in chunks, and its tileset as JSON.
        tiled("tiled", "--export-tileset", "json", "art/hook.tsx", "art/hook.tsj")
        for layer in (make_csv_layer(cells), layers[2]):
            write_map("a.tmx", layer, 'orientation="orthogonal" tilewidth="32" tileheight="32" infinite="1"')
            for name, writer in (("b.tmx", "tmx"), ("b.tmj", "json")):
                tiled("tiled", "--export-map", writer, "a.tmx", name)
                text = Path(name).read_text()
                assert "chunk" in text
                Path(name).write_text(text.replace("hook.tsx", "hook.tsj"))
                assert load(name)["objects"] == wanted, text


def test_a_small_file_cannot_make_endless_objects():
    data = base64.b64encode(zlib.compress(struct.pack("<I", 1) * 1000000)).decode()
    with scratch(a_tmx=f"""<map tilewidth="8" tileheight="8"><tileset firstgid="1"><tile id="0" type="sensor">
            <properties><property name="note" value="{"x" * 50000}"/></properties></tile></tileset>
            <layer width="1000" height="1000"><data encoding="base64" compression="zlib">{data}</data></layer>
            </map>"""):
        assert "limit of 128 MiB" in cli("check", "a.tmx", status=1).stderr


def test_a_missing_tileset_is_named():
    with scratch():
        write_map("a.tmx", make_csv_layer(pick_cells(3)))
        assert '"art/hook.tsx" is left out' in cli("check", "a.tmx").stderr
        Path("art").mkdir()
        os.mkfifo("art/hook.tsx")
        assert "not a regular file" in cli("check", "a.tmx").stderr


tap.main(globals())
