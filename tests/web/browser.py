"""Headless Chromium, driven through its DevTools pipe. The CHROMIUM variable may name the program."""

import base64
import json
import os
import select
import shutil
import subprocess
import tempfile
from pathlib import Path

import tap

PATIENCE = 180
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--remote-debugging-pipe"]
DESKTOP = {"width": 1280, "height": 800, "deviceScaleFactor": 1, "mobile": False}
PHONE = {"width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": True}
SMALL_PHONE = {**PHONE, "width": 320, "height": 568}
SIDEWAYS_PHONE = {**PHONE, "width": 568, "height": 320}
# Without these, Chromium tells scripts of a key but does not act on it itself.
KEY_DETAILS = {" ": {"windowsVirtualKeyCode": 32, "text": " "}, "Enter": {"windowsVirtualKeyCode": 13, "text": "\r"},
               "Tab": {"windowsVirtualKeyCode": 9}}


def cli(*arguments):
    return subprocess.run([tap.CLI, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout


class Browser:
    def __init__(self):
        program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
        assert program, "these tests need Chromium"
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self.profile.name}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        # Chromium reads commands from descriptor 3 and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", program, *flags]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=subprocess.DEVNULL)
        self.unread, self.events, self.calls, self.session = b"", [], 0, {}
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = {"sessionId": self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]}
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "Chromium does not answer"
            chunk = os.read(self.process.stdout.fileno(), 1 << 20)
            assert chunk, "Chromium ended"
            self.unread += chunk
        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **parameters):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.calls:
            pass
        assert "error" not in message, message
        return message["result"]

    def get_events(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, path, device=DESKTOP, reduced_motion=True):
        self.call("Emulation.setDeviceMetricsOverride", **device)
        self.call("Emulation.setTouchEmulationEnabled", enabled=device["mobile"])
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-reduced-motion", "value": "reduce" if reduced_motion else ""}])
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.get_events("Page.loadEventFired"):
            self.receive()
        self.run("await frames(2)")

    def show(self, xml, **options):
        """Exports a scene and opens its page. Returns the paths of both."""
        scene, page = (Path(self.profile.name, name) for name in ("scene.xml", "scene.html"))
        scene.write_text(xml, encoding="utf-8")
        cli("convert", scene, page)
        self.open(page, **options)
        return scene, page

    def run(self, script):
        """Runs a function body, which sees the page's `player`, `$(selector)` and `frames(count)`."""
        answer = self.call("Runtime.evaluate", awaitPromise=True, returnByValue=True, expression=f"""
            (async (player) => {{
                const $ = (selector) => document.querySelector(selector);
                const frames = async (count) => {{ while (count--) await new Promise(requestAnimationFrame); }};
                player = await player;
                {script}
            }})(window.carom)""")
        assert "exceptionDetails" not in answer, answer
        assert not self.get_events("Runtime.exceptionThrown"), self.get_events("Runtime.exceptionThrown")
        return answer["result"].get("value")

    def locate(self, selector, across=0.5, down=0.5):
        return self.run(f"""const box = $({json.dumps(selector)}).getBoundingClientRect();
                            return [box.left + {across} * box.width, box.top + {down} * box.height]""")

    def mouse(self, action, x, y, **more):
        self.call("Input.dispatchMouseEvent", type=f"mouse{action}", x=x, y=y, button="left", clickCount=1, **more)

    def touch(self, action, *points, **more):
        self.call("Input.dispatchTouchEvent", type=f"touch{action}",
                  touchPoints=[{"x": x, "y": y} for x, y in points], **more)

    def click(self, selector, across=0.5):
        place = self.locate(selector, across)
        self.mouse("Pressed", *place)
        self.mouse("Released", *place)
        self.run("await frames(2)")

    def key(self, action, key, **more):
        self.call("Input.dispatchKeyEvent", type=f"key{action}", key=key, **KEY_DETAILS.get(key, {}), **more)

    def press(self, key):
        for action in ("Down", "Up"):
            self.key(action, key)
        self.run("await frames(2)")

    def take_screenshot(self):
        self.run("await frames(2)")
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
