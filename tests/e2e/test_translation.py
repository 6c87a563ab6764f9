"""Runs the window under a generated translation that has no plain English letter in it.

Whatever English is left has escaped gettext, and whatever stops working depended on English.
"""

import contextlib
import re
import string
import subprocess
import tempfile
from pathlib import Path

import tap
from driver import Editor
from scenes import BALL, Map, added, draw_peg, scene

LOCALE = "de_DE.UTF-8"
ACCENTED = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
PLACEHOLDER_OR_ESCAPE = r"(%[-+ #0-9.*$']*[hlz]*[a-zA-Z%]|\\.)"

SCENE = scene(f'<circle id="ball" x="0" y="0" vx="20" r="0.5" color="{BALL}"/>',
              '<sensor id="goal" x="-2" y="2" r="0.6"/>')
# The scenes' own text, units, and the names of keys, which GTK translates.
EXEMPT_WORDS = set("""
    room west east ball goal scene xml fixed circle Ramp and pegs
    Carom rad
    Ctrl Shift Alt Space Delete Menu Page Down
""".split())
# GTK's own buttons, and the class name that it gives a widget without a label.
EXEMPT_TEXT = r"(Close|Minimize|Maximize)( the window)?|(Gtk|Carom)\w+"


def translate(text):
    parts = re.split(PLACEHOLDER_OR_ESCAPE, text)
    return "".join(part if index % 2 else part.translate(ACCENTED) for index, part in enumerate(parts))


def write_catalog(path):
    """msgen gives each message of the template itself as its translation."""
    english = subprocess.run(["msgen", "--no-wrap", "--no-location", tap.BUILD / "po/template.pot"],
                             capture_output=True, encoding="utf-8", check=True).stdout
    header, messages = english.split("\n\n", 1)
    header = header.replace("nplurals=INTEGER; plural=EXPRESSION", "nplurals=2; plural=n != 1")
    messages = re.sub(r'^(msgstr\S* )(".*"(?:\n".*")*)', lambda match: match[1] + translate(match[2]), messages,
                      flags=re.MULTILINE)
    path.parent.mkdir(parents=True)
    subprocess.run(["msgfmt", "--check-format", "-o", path, "-"], input=f"{header}\n\n{messages}", encoding="utf-8",
                   check=True)


class TranslatedEditor(Editor):
    """Finds widgets by their English names, and notes the text that it has seen."""

    def __init__(self, folder):
        write_catalog(folder / "messages/xx/LC_MESSAGES/carom.mo")
        # gettext does not translate in the C locale, but does in a copy of it under any other name that Xlib knows.
        (folder / LOCALE).symlink_to("/usr/lib/locale/C.utf8")
        self.text_log = folder / "text.log"
        self.seen = set()
        super().__init__(SCENE, env={
            "LOCPATH": str(folder), "LC_ALL": LOCALE, "LANGUAGE": "xx", "CAROM_LOCALE_DIR": str(folder / "messages"),
            # LD_PRELOAD would split a path at its spaces.
            "LD_LIBRARY_PATH": str(tap.BUILD / "tests/e2e"), "LD_PRELOAD": "liblog-text.so",
            "CAROM_TEXT_LOG": str(self.text_log),
        })

    def find(self, name):
        return super().find(translate(name))

    def read_widgets(self):
        for widget in self.widgets():
            with contextlib.suppress(Exception):  # A widget may vanish meanwhile.
                self.seen.update((widget.name, widget.description))

    def list_english(self):
        self.seen.update(self.text_log.read_text("utf-8", "replace").splitlines())
        return sorted(text for text in self.seen if has_english(text))


def has_english(text):
    words = re.findall(r"(?<![#.\w])[A-Za-z]{3,}\b", text)  # Not a colour or a file extension.
    return not re.fullmatch(EXEMPT_TEXT, text) and not EXEMPT_WORDS.issuperset(words)


@contextlib.contextmanager
def translated_editor():
    with tempfile.TemporaryDirectory(prefix="carom-locale-") as folder, TranslatedEditor(Path(folder)) as editor:
        yield editor
        editor.read_widgets()
        assert not (english := editor.list_english()), "not translated:\n" + "\n".join(english)


def test_editing():
    with translated_editor() as editor:
        editor.click(Map(editor)(0, 0))
        editor.enter("friction", "0.5")
        editor.read_widgets()
        draw_peg(editor)
        saved = editor.save()
        assert saved["world"].get("friction") == "0.5" and len(added(saved, "fixed-circle")) == 1
        for tool in "cgpubnahkxs":
            editor.key(tool)
            editor.move(editor.at("Canvas", 0.4))
        editor.key("ctrl+a", "l", "d", "v")
        for tab in ("ctrl+2", "ctrl+3"):
            editor.key(tab)
            editor.read_widgets()
        editor.key("ctrl+1", "F6", "space")
        editor.find("Pause")


def test_menus_and_dialogs():
    with translated_editor() as editor:
        with editor.dialog("F1"):
            editor.find("Play or Pause")
            editor.find("Transform")
            editor.key("Escape")
        editor.key("F10")
        editor.find("About Carom")
        editor.read_widgets()
        editor.key("Escape")
        editor.key("ctrl+shift+e")
        editor.wait_for_text("(.mp4)")
        next(widget for widget in editor.widgets() if "(.mp4)" in widget.name).queryAction().doAction(0)
        with editor.dialog():
            editor.read_widgets()
            editor.key("Escape")
        editor.key("F6")
        draw_peg(editor)
        with editor.dialog("ctrl+w"):
            editor.read_widgets()
            editor.key("Escape")


if __name__ == "__main__":
    tap.main(globals())
