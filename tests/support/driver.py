"""Drives the real editor under Xvfb: xdotool for input, AT-SPI to find widgets, screenshots to see."""

import atexit
import contextlib
import functools
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageGrab

import accessibles
from tap import EDITOR

# Only a failing test waits this long.
PATIENCE = int(os.environ.get("CAROM_TEST_PATIENCE", 60))
POLL_INTERVAL = 0.05
# The pace of the pointer, in seconds. GTK merges moves that fall within one frame.
BETWEEN_MOVES = 0.04
# The pixels that GTK draws around a window with a header bar.
WINDOW_BORDER = 5


def wait_until(probe, what, patience=PATIENCE):
    """Returns the first true result of `probe`."""
    deadline = time.monotonic() + patience
    while not (result := probe()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(POLL_INTERVAL)
    return result


def start_service(command):
    """Starts a daemon that prints its address, and ends it with this process."""
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    atexit.register(process.terminate)
    return process.stdout.readline().strip()


@functools.cache
def desktop():
    """A display and a bus of this process's own."""
    runtime = tempfile.mkdtemp(prefix="carom-desktop-")
    atexit.register(shutil.rmtree, runtime, ignore_errors=True)
    os.environ.pop("WAYLAND_DISPLAY", None)
    os.environ.pop("AT_SPI_BUS_ADDRESS", None)
    fatal = os.environ.pop("G_DEBUG", None)
    screen = os.environ.get("CAROM_TEST_SCREEN", "1600x1000")
    number = start_service(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{screen}x24"])
    os.environ.update(DISPLAY=f":{number}", XDG_RUNTIME_DIR=runtime)
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = start_service(["dbus-daemon", "--session", "--nofork", "--print-address"])
    import pyatspi

    pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)
    pyatspi.Registry.getDesktop(0)
    if fatal:
        os.environ["G_DEBUG"] = fatal
    return pyatspi


@contextlib.contextmanager
def window_manager():
    """Runs openbox on the desktop. Without it, windows have no frames and cannot be maximised."""
    desktop()
    with tempfile.TemporaryDirectory(prefix="carom-openbox-") as home:
        ready = Path(home, "ready")
        with subprocess.Popen(["openbox", "--sm-disable", "--startup", "touch ready"], cwd=home,
                              env={**environment(home), "G_DEBUG": ""},
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                wait_until(ready.exists, "openbox")
                yield
            finally:
                process.terminate()


def environment(home):
    inherited = {key: value for key, value in os.environ.items() if not key.endswith("_HOME")}
    return {**inherited, "HOME": str(home), "GSK_RENDERER": "cairo", "GSETTINGS_BACKEND": "memory",
            "G_DEBUG": "fatal-warnings", "GIO_USE_VFS": "local"}


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, check=False).stdout


def geometry(window):
    """An X window's left, top, width and height."""
    facts = subprocess.run(["xwininfo", "-id", window], capture_output=True, text=True, check=True).stdout
    return tuple(int(value) for value in re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts))


def is_maximized(window):
    state = subprocess.run(["xprop", "-id", window, "_NET_WM_STATE"], capture_output=True, text=True, check=True)
    return "MAXIMIZED_VERT" in state.stdout and "MAXIMIZED_HORZ" in state.stdout


def get_text(widget):
    """Raises NotImplementedError if the widget holds no text."""
    text = widget.queryText()
    return text.getText(0, text.characterCount)  # GTK 4.8's fields give nothing for -1.


def read_scene(path):
    """The file's elements by id, and the world as "world"."""
    return {node.get("id", node.tag): node for node in ElementTree.parse(path).getroot()}


class Editor:
    """Use as `with Editor(xml) as editor:`. Positions are pixels on the screen."""

    def __init__(self, scene=None, env=None, home=None, arguments=()):
        self.atspi = desktop()
        self.owns_home = home is None
        self.home = Path(home or tempfile.mkdtemp(prefix="carom-home-"))
        self.path = self.home / "scene.xml"
        if scene is not None:
            self.path.write_text(scene, encoding="utf-8")
            arguments = [self.path]
        self.lineages = {}
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen([EDITOR, *arguments], cwd=self.home, stdout=self.log, stderr=self.log,
                                        env={**environment(self.home), **(env or {})})
        try:
            self.window = self.wait(lambda: self.windows(" – Carom$"), "the window")[0]
            self.focus(self.window)
            self.find("Canvas")
            if scene is not None:
                self.wait_for_text("~/scene.xml")
        except BaseException:
            self.__exit__(True)
            raise

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        status = self.process.poll()
        if failure and (folder := os.environ.get("CAROM_TEST_SHOTS")):
            with contextlib.suppress(OSError):  # A time limit ends the display too.
                self.screenshot().save(Path(folder, f"failure-{self.process.pid}.png"))
        self.kill()
        self.log.seek(0)
        said = self.log.read()
        self.log.close()
        if self.owns_home:
            shutil.rmtree(self.home, ignore_errors=True)
        assert status in (None, 0, -signal.SIGKILL), f"the editor ended with {status}: {said[-3000:]}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def wait(self, probe, what):
        def checked():
            result = probe()
            assert result or self.process.poll() is None, f"the editor ended while waiting for {what}"
            return result

        return wait_until(checked, what)

    # Windows. The focus is moved by hand, as there may be no window manager.

    def windows(self, title=""):
        return xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", title or ".*").split()

    def focus(self, window):
        xdotool("windowfocus", "--sync", window)

    def title(self):
        return xdotool("getwindowname", self.window).strip()

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window, width, height)
        self.wait_for_layout(self.window)

    def wait_for_layout(self, window):
        """Waits until GTK has laid the window out at the size that X gives it, and returns its widget."""
        def fits(toplevel):
            extents = toplevel.queryComponent().getExtents(self.atspi.WINDOW_COORDS)
            _, _, width, height = geometry(window)
            return width - extents.width == height - extents.height in (0, 2 * WINDOW_BORDER)

        return self.wait(lambda: list(filter(fits, self.toplevels())), "the window's layout")[-1]

    @contextlib.contextmanager
    def dialog(self, opening_keys=None):
        """Gives the focus to the next other window, and takes it back once that has closed."""
        if opening_keys:
            self.key(opening_keys)
        window = self.wait(lambda: [other for other in self.windows() if other != self.window], "a dialog")[-1]
        self.wait_for_layout(window)
        self.focus(window)
        yield window
        wait_until(lambda: window not in self.windows(), "the dialog to close")
        if self.window in self.windows():
            self.focus(self.window)

    def choose_file(self, path, opening_keys=None):
        def shows_path(widget):
            with contextlib.suppress(LookupError, NotImplementedError):
                return widget.has_text and get_text(widget).startswith(str(path))

        with self.dialog(opening_keys) as window:
            self.key("ctrl+l", "ctrl+a")
            self.type(str(path))
            chooser = self.wait_for_layout(window)
            self.wait(lambda: any(shows_path(lineage[-1]) for lineage in self.walk(chooser)), "the typed path")
            self.key("shift+End", "Delete", "Return")

    def save(self):
        """Saves to the file that is open, and returns its elements."""
        def identity():
            status = self.path.stat()
            return status.st_ino, status.st_mtime_ns

        before = identity()
        self.key("ctrl+s")
        self.wait(lambda: identity() != before, "the save")
        return read_scene(self.path)

    # Widgets

    def shows(self, widget):
        return widget is not None and widget.getState().contains(self.atspi.STATE_VISIBLE)

    def toplevels(self):
        for application in self.atspi.Registry.getDesktop(0):
            with contextlib.suppress(Exception):  # An application may have ended.
                if application.get_process_id() == self.process.pid:
                    return list(application)
        return []

    def walk(self, root=None):
        """Every widget that shows, parents first, each at the end of a list of its ancestors."""
        with contextlib.suppress(Exception):  # A widget may vanish during the walk.
            yield from accessibles.walk(self.toplevels() if root is None else [root])

    def widgets(self):
        return (lineage[-1] for lineage in self.walk())

    def find(self, name):
        """Returns the live accessible. It remembers the widgets that it passes, to save a later walk."""
        with contextlib.suppress(Exception):  # Not seen yet, or gone.
            lineage = self.lineages[name]
            if lineage[-1].live.name == name and all(map(self.shows, lineage)):
                return lineage[-1].live

        def search():
            passed = {}
            for lineage in self.walk():
                passed.setdefault(lineage[-1].name, lineage)
                if name in passed:
                    break
            self.lineages.update(passed)
            with contextlib.suppress(Exception):  # Not there, or gone again.
                return [passed[name][-1].live]

        return self.wait(search, repr(name))[0]

    def has(self, name):
        return any(widget.name == name for widget in self.widgets())

    def wait_for_text(self, part):
        """Returns the whole of the first label or name that holds `part`."""
        return self.wait(lambda: next((w.name for w in self.widgets() if part in w.name), None), repr(part))

    def box(self, name, window=None):
        """Left, top, width and height."""
        extents = self.find(name).queryComponent().getExtents(self.atspi.WINDOW_COORDS)
        left, top, _, _ = geometry(window or self.window)
        return extents.x + left + WINDOW_BORDER, extents.y + top + WINDOW_BORDER, extents.width, extents.height

    def at(self, name, across=0.5, down=0.5, window=None):
        left, top, width, height = self.box(name, window)
        return round(left + width * across), round(top + height * down)

    def text(self, name):
        """What a field or label shows."""
        def read(widget):
            with contextlib.suppress(NotImplementedError):
                return get_text(widget)
            return next(filter(None, map(read, widget)), None)

        return read(self.find(name))

    def activate(self, name):
        """For menu items, whose place AT-SPI does not tell. GTK clicks a button 250 ms later: wait for the effect."""
        self.find(name).queryAction().doAction(0)

    def enter(self, name, text):
        self.click(self.at(name))
        self.key("ctrl+a")
        self.type(text)
        self.key("Return")

    # Input

    def key(self, *keys):
        xdotool("key", "--delay", 40, *keys)

    def type(self, text):
        xdotool("type", "--delay", 15, "--", text)

    @contextlib.contextmanager
    def holding(self, key):
        xdotool("keydown", key)
        try:
            yield
        finally:
            xdotool("keyup", key)

    def move(self, point):
        xdotool("mousemove", round(point[0]), round(point[1]))
        time.sleep(BETWEEN_MOVES)

    def click(self, point, button=1, count=1):
        self.move(point)
        xdotool("click", "--repeat", count, "--delay", 50, button)

    def press(self, point, button=1):
        self.move(point)
        xdotool("mousedown", button)
        time.sleep(BETWEEN_MOVES)

    def release(self, button=1):
        xdotool("mouseup", button)
        time.sleep(BETWEEN_MOVES)

    def glide(self, start, end, steps=6):
        for step in range(1, steps + 1):
            self.move([a + (b - a) * step / steps for a, b in zip(start, end)])

    def drag(self, start, end, button=1):
        self.press(start, button)
        self.glide(start, end)
        self.release(button)

    # Seeing

    def screenshot(self):
        return ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).convert("RGB")

    def spot(self, color, area=None):
        """The middle of the patch of exactly this colour on the canvas, or None. Thin lines do not count."""
        left, top, width, height = area or self.canvas
        picture = self.screenshot().crop((left, top, left + width, top + height))
        red, green, blue = ImageChops.difference(picture, Image.new("RGB", picture.size, color)).split()
        differs = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        found = differs.filter(ImageFilter.BoxBlur(2)).point(lambda value: 255 * (value == 0)).getbbox()
        return found and (left + (found[0] + found[2]) / 2, top + (found[1] + found[3]) / 2)

    def locate(self, color):
        return self.wait(lambda: self.spot(color), f"something {color} on the canvas")

    @functools.cached_property
    def canvas(self):
        return self.box("Canvas")
