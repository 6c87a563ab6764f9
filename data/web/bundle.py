"""Joins the player's files into one page, and writes that as the C strings of page.h.

usage: bundle.py OUTPUT.c [ENGINE.wasm PAGE.html STYLE.css MODULE.js...]
Modules come after those that they import.
"""

import base64
import re
import sys
from pathlib import Path


def inline(module: Path) -> str:
    return re.sub(r"^import .*\n|^export ", "", module.read_text(encoding="utf-8"), flags=re.MULTILINE)


def make_page(engine: Path, page: Path, style: Path, *modules: Path) -> str:
    parts = {
        "@ENGINE@": base64.b64encode(engine.read_bytes()).decode(),
        "@STYLE@": style.read_text(encoding="utf-8"),
        "@SCRIPT@": "\n".join(map(inline, modules)),
    }
    return re.sub("|".join(parts), lambda marker: parts[marker[0]], page.read_text(encoding="utf-8"))


def define(name: str, text: str) -> str:
    data = text.encode() + b"\0"
    rows = (",".join(map(str, data[start:start + 32])) for start in range(0, len(data), 32))
    return f"const unsigned char {name}[] = {{\n" + ",\n".join(rows) + "};\n"


def main(output: Path, *inputs: Path) -> None:
    start, _, end = (make_page(*inputs) if inputs else "").partition("@SCENE@")
    output.write_text(define("carom_page_start", start) + define("carom_page_end", end), encoding="ascii")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
