"""Images and groups on the command line: paths from folder to folder, pixels, and what a page embeds."""

import base64
import os
import re
from pathlib import Path

import tap
from cli_support import cli, load, scratch
from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def make_scene(*files):
    images = "".join(f'<image file="{file}" x="0" y="0" width="2" height="1"/>' for file in files)
    return f"<scene>{images}</scene>"


def make_flag(path):
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", (64, 32), RED)
    picture.paste(BLUE, (32, 0, 64, 32))
    picture.save(path)


def find_middle(picture, color):
    places = [divmod(i, picture.width) for i, pixel in enumerate(picture.getdata()) if pixel == color]
    return [sum(axis) / len(places) for axis in zip(*places, strict=True)][::-1]


def test_paths_survive_conversion_to_other_folders():
    with scratch(a_xml=make_scene("art/ñ &amp; #1.png", "../gone.png")):
        Path("deep/er").mkdir(parents=True)
        os.symlink("deep/er", "link")
        cli("convert", "a.xml", "link/b.json")
        assert '"../../art/ñ & #1.png"' in Path("deep/er/b.json").read_text("utf-8")
        cli("convert", "link/b.json", "deep/c.html")
        assert [image["file"] for image in load("deep/c.html")["objects"]] == ["art/ñ & #1.png", "../gone.png"]


def test_an_image_rides_on_a_hidden_body():
    scene = """<scene><box id="b" x="0" y="0" width="3" height="3" rotates="true" spin="1.5708"
                           color="#00ff00" hidden="true"/>
               <image file="flag.png" x="0" y="0" width="2" height="1" on="b"/></scene>"""
    with scratch(a_xml=scene):
        make_flag("flag.png")
        cli("convert", "a.xml", "a.png", "--to", "1", "--width", "320", "--height", "200")
        picture = Image.open("a.png").convert("RGB")
        red, blue = find_middle(picture, RED), find_middle(picture, BLUE)
        assert abs(red[0] - blue[0]) < 1 and red[1] > blue[1] + 20, (red, blue)
        assert not find_middle(picture, (0, 255, 0))


def test_a_page_embeds_only_the_pixels_of_real_pictures():
    refused = ["notes.txt", "fake.png", "drawing.svg", "pipe", "folder", "wide.png", "absent.png"]
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>private</text></svg>'
    with scratch(a_xml=make_scene("flag.png", "./flag.png", *refused), notes_txt="private", drawing_svg=drawing):
        make_flag("flag.png")
        picture = Path("flag.png").read_bytes()
        Path("fake.png").write_bytes(picture[:16] + b"private")
        Path("flag.png").write_bytes(picture + b"private")
        Image.new("1", (8193, 1)).save("wide.png")
        os.mkfifo("pipe")
        os.mkdir("folder")
        warnings = cli("convert", "a.xml", "a.html").stderr
        assert all(f'"{name}" is left out' in warnings for name in refused) and "8192" in warnings, warnings
        page = Path("a.html").read_text("utf-8")
        embedded = [base64.b64decode(text) for text in re.findall(r"data:image/png;base64,([\w+/=]+)</", page)]
        assert len(embedded) == 1 and b"private" not in embedded[0] and os.getcwd() not in page


def test_set_cannot_put_a_group_inside_itself():
    with scratch(a_xml='<scene><group id="a"><group id="b"/></group></scene>'):
        assert "inside itself" in cli("convert", "a.xml", "b.xml", "--set", "a.group=b", status=2).stderr


if __name__ == "__main__":
    tap.main(globals())
