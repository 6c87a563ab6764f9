"""Pictures and videos, read by programs that Carom did not write."""

import json
import math
import os
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

import tap

# The room is fitted to the picture, and the ball crosses it at 2 m/s.
SCENE = """<scene>
  <polygon points="-4,-2 4,-2 4,2 -4,2"/>
  <circle id="ball" x="-3" y="1" r="0.4" vx="2" color="#ff0000"/>
  <sensor id="&lt;b&gt;&amp;" x="0" y="-1" width="3" height="1"/>
</scene>"""
WIDTH, HEIGHT = 480, 300
ZOOM = (WIDTH - 2 * 0.065 * HEIGHT) / 8
SCRATCH = tempfile.TemporaryDirectory(prefix="carom-exports-")


def new_folder(scene=SCENE):
    folder = Path(tempfile.mkdtemp(dir=SCRATCH.name))
    (folder / "scene.xml").write_text(scene, encoding="utf-8")
    return folder


def command(name, *options):
    return [tap.CLI, "render", "scene.xml", f"./{name}", f"--width={WIDTH}", f"--height={HEIGHT}", *options]


def attempt(name, *options, ffmpeg=None):
    """`ffmpeg` is a script to stand in for it, or empty for none at all."""
    folder = new_folder()
    env = dict(os.environ)
    if ffmpeg is not None:
        env["PATH"] = tempfile.mkdtemp(dir=SCRATCH.name)
    if ffmpeg:
        Path(env["PATH"], "ffmpeg").write_text(f"#!/bin/sh\n{ffmpeg}\n", encoding="utf-8")
        Path(env["PATH"], "ffmpeg").chmod(0o755)
    result = subprocess.run(command(name, *options), cwd=folder, env=env, capture_output=True, text=True, check=False)
    return folder / name, result


def render(name, *options):
    path, result = attempt(name, *options)
    assert result.returncode == 0, result.stderr
    return path


def run(*arguments):
    return subprocess.run(arguments, capture_output=True, text=True, check=True).stdout


def find_red(path):
    """The world positions of all that is red in the picture."""
    picture = Image.open(path).convert("RGB")
    assert picture.size == (WIDTH, HEIGHT), picture.size
    return [((index % WIDTH + 0.5 - WIDTH / 2) / ZOOM, (HEIGHT / 2 - index // WIDTH - 0.5) / ZOOM)
            for index, (red, green, blue) in enumerate(picture.getdata()) if red > 100 and red > 2 * max(green, blue)]


def assert_ball_at(path, x, y=1):
    xs, ys = zip(*find_red(path))
    found = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, (max(xs) - min(xs)) / 2
    assert all(abs(a - b) < 0.04 for a, b in zip(found, (x, y, 0.4))), f"{path.name}: {found}"


def assert_refused(path, result, cause):
    assert result.returncode == 1 and cause in result.stderr, result
    assert os.listdir(path.parent) == ["scene.xml"]


def probe(path):
    facts = run("ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", path)
    return json.loads(facts)["streams"][0]


def test_png_shows_the_chosen_moment():
    assert_ball_at(render("start.png"), -3)
    assert_ball_at(render("later.png", "--at=2"), 1)


def test_svg_is_vectors_that_librsvg_draws():
    path = render("a.svg", "--at=2")
    assert "<image" not in path.read_text(encoding="utf-8")
    run("rsvg-convert", path, "-o", path.with_suffix(".png"))
    assert_ball_at(path.with_suffix(".png"), 1)


def test_pdf_is_vectors_and_text_that_poppler_reads():
    path = render("a.pdf", "--at=2")
    run("pdftoppm", "-r", "72", "-png", "-singlefile", path, path.with_suffix(""))
    assert_ball_at(path.with_suffix(".png"), 1)
    assert "<b>&: 0 entries" in run("pdftotext", path, "-")
    assert len(run("pdfimages", "-list", path).splitlines()) == 2, "only the heading is expected"


def test_every_format_shows_a_joint():
    """A red rod, 1.5 m long, that has swung a quarter turn about the middle of the room."""
    rod = """<scene><polygon points="-4,-2 4,-2 4,2 -4,2"/><circle id="bob" x="1.5" y="0" r="0.3" vy="1.5"
             color="#00f"/><rod a="bob" bx="0" by="0" color="#f00"/></scene>"""
    moment = math.pi / 2
    for name, reader in (("a.png", "cp a.png b.png"), ("a.svg", "rsvg-convert a.svg -o b.png"),
                         ("a.pdf", "pdftoppm -r 72 -png -singlefile a.pdf b"), ("a.gif", "ffmpeg -i a.gif b.png")):
        folder = new_folder(rod)
        times = [f"--from={moment}", f"--to={moment + 0.03}"] if name == "a.gif" else [f"--at={moment}"]
        for arguments in (command(name, *times), reader.split()):
            subprocess.run(arguments, cwd=folder, capture_output=True, check=True)
        xs, ys = zip(*find_red(folder / "b.png"))
        assert max(map(abs, xs)) < 0.1 and abs(min(ys)) < 0.1 and abs(max(ys) - 1.5) < 0.1, name
        assert any(0.5 < y < 0.6 for y in ys), name


def test_trails_lie_behind_and_the_forecast_ahead():
    behind = [x for x, _ in find_red(render("a.png", "--at=2", "--trails", "--trail-seconds=1.5"))]
    assert -2 < min(behind) < 0 and max(behind) < 1.45, (min(behind), max(behind))
    ahead = [x for x, _ in find_red(render("a.png", "--at=2", "--select=ball", "--predicted-impacts=1"))]
    assert min(ahead) > 0.55 and 3.8 < max(ahead) < 4.2, (min(ahead), max(ahead))


def test_a_followed_body_is_in_the_middle():
    assert_ball_at(render("a.png", "--at=2", "--select=ball", "--follow", "--predict=off"), 0, 0)


def test_videos_hold_the_range():
    for extension, codec in (("gif", "gif"), ("webm", "vp9"), ("mp4", "h264")):
        path = render(f"-a; $(b) 'c'%d.{extension}", "--from=1", "--to=2", "--frame-rate=10")
        stream = probe(path)
        assert (stream["codec_name"], stream["nb_read_frames"], stream["r_frame_rate"]) == (codec, "10", "10/1"), stream
        run("ffmpeg", "-v", "error", "-i", path, path.parent / "%d.png")
        assert_ball_at(path.parent / "1.png", -1)
        assert_ball_at(path.parent / "10.png", 0.8)


def test_a_video_can_be_slowed():
    path = render("a.gif", "--from=1", "--to=1.25", "--frame-rate=10", "--speed=0.25")
    assert probe(path)["nb_read_frames"] == "10"
    run("ffmpeg", "-v", "error", "-i", path, path.parent / "%d.png")
    assert_ball_at(path.parent / "10.png", -0.55)


def test_what_a_video_cannot_carry_is_said():
    path, result = attempt("a.mp4", "--to=0.1", "--width=101", "--height=75")
    assert "102 x 76" in result.stderr and probe(path)["width"] == 102
    path, result = attempt("a.gif", "--to=0.2", "--frame-rate=120")
    assert "at most 50" in result.stderr and probe(path)["nb_read_frames"] == "10"
    assert_refused(*attempt("a.gif", "--from=1", "--to=1"), "must end after it starts")


def test_a_missing_ffmpeg_is_named():
    assert_refused(*attempt("a.mp4", ffmpeg=""), "needs ffmpeg")


def test_an_ffmpeg_that_stops_is_an_error():
    assert_refused(*attempt("a.webm", ffmpeg="echo 'Unknown encoder' >&2; exit 1"), "ffmpeg failed: Unknown encoder")
    assert_refused(*attempt("a.webm", ffmpeg="exit 0"), "stopped before the last frame")


tap.main(globals())
