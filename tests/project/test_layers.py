"""Includes and calls point one way, and each layer uses only the outside libraries that it is meant to."""

import collections
import graphlib
import os
import re

import tap

LIBC = {"assert.h", "float.h", "limits.h", "math.h", "stdalign.h", "stdbool.h", "stddef.h", "stdint.h", "stdlib.h",
        "string.h"}
COMPILER = {"immintrin.h", "emmintrin.h", "cpuid.h", "arm_neon.h", "wasm_simd128.h"}
OUTSIDE = {
    "libxml2": r"libxml/",
    "glib": r"glib|gio/|gobject/",
    "cairo": r"cairo|pango/|gdk-pixbuf/",
    "gtk": r"gtk/|gdk/|gsk/|graphene|epoxy/",
}

# What each layer stands on. It may also use all that those stand on.
BELOW = {
    "engine/core": [],
    "engine/overlap": ["engine/core"],
    "engine/scene": ["engine/overlap", "libxml2"],
    "engine/run": ["engine/scene"],
    "data/web": ["app/draw"],
    "app/pch": ["glib"],
    "ui/pch": ["gtk"],
    "app/files": ["engine/scene", "glib"],
    "app/document": ["engine/run", "app/files"],
    "app/playback": ["engine/run", "glib"],
    "app/draw": ["engine/run", "glib", "cairo"],
    "app/formats": ["app/draw", "app/files", "data/web"],
    "app/storage": ["app/document", "app/formats"],
    "app/cli": ["app/formats"],
    "app/editor": ["app/document", "app/playback", "app/draw"],
    "app/tools": ["app/editor"],
    "ui/widgets": ["app/tools", "gtk"],
    "ui/pane": ["ui/widgets"],
    "ui/panels": ["app/tools", "ui/pane"],
    "ui/timeline": ["ui/panels", "app/formats"],
    "ui/view3d": ["app/tools", "ui/widgets"],
    "ui/window": ["app/storage", "ui/panels", "ui/timeline", "ui/view3d"],
    "app": ["ui/window"],
}

# The same for the parts of engine/core: its folders, and the files at its top.
CORE_BELOW = {
    "carom.h": [],
    "vec.h": ["carom.h"],
    "carom-internal.h": ["vec.h"],
    "base": ["carom-internal.h"],
    "geometry": ["base"],
    "state": ["geometry"],
    "broad-phase": ["state"],
    "predict": ["broad-phase"],
    "sensors": ["predict"],
    "mechanism": ["state"],
    "impact": ["sensors", "mechanism"],
    "solver": ["sensors", "mechanism"],
    "api": ["impact", "solver"],
    "advance.c": ["api"],
}
CORE = tap.SOURCE / "engine/core"


def reach(layer, below=BELOW):
    return {layer}.union(*(reach(lower, below) for lower in below.get(layer, [])))


def find_includes():
    """Yields (file, bracket, name) for every include outside the tests."""
    for top in ("engine", "app", "ui", "data"):
        for path in sorted((tap.SOURCE / top).rglob("*.[ch]")):
            for bracket, name in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', path.read_text("utf-8"), re.MULTILINE):
                yield os.path.relpath(path, tap.SOURCE), bracket, name


def get_layer(file):
    layer = "/".join(os.path.dirname(file).split("/")[:2])
    assert layer in BELOW, f"{file}: give {layer} its place in this test's table"
    return layer


def get_provider(file, bracket, name):
    """The layer or outside library behind an include; None for libc and generated headers."""
    if bracket == "<":
        return next((library for library, pattern in OUTSIDE.items() if re.match(pattern, name)), None)
    for folder in (os.path.dirname(file), "engine", "engine/core", "app", "ui", "data"):
        path = os.path.normpath(os.path.join(folder, name))
        if (tap.SOURCE / path).is_file():
            return get_layer(path)
    return None


def test_includes_point_one_way():
    includes = [(file, name, get_provider(file, bracket, name)) for file, bracket, name in find_includes()]
    assert {provider for _, _, provider in includes} >= {"engine/core", "engine/scene", "glib", "gtk"}
    wrong = [f"{file} includes {name}" for file, name, provider in includes
             if provider and provider not in reach(get_layer(file))]
    assert not wrong, "\n".join(wrong)


def test_core_and_tracker_need_no_input_output_clock_or_threads():
    wrong = [f"{file} includes {name}" for file, bracket, name in find_includes()
             if get_layer(file) in ("engine/core", "engine/overlap") and bracket == "<" and name not in LIBC | COMPILER]
    assert not wrong, "\n".join(wrong)


def find_core_uses():
    """Yields (file, other file, name) for each include, and each use of a function or table, within the core."""
    texts = {path.relative_to(CORE).as_posix(): re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.DOTALL)
             for path in sorted(CORE.rglob("*.[ch]"))}
    definition = re.compile(r"^\w[^;(){}=#]*\b((?:core|carom)_\w+)(?:\([^;{]*\)\n\{| =)", re.MULTILINE)
    defined_in = {name: file for file, text in texts.items() for name in definition.findall(text)}
    assert defined_in["core_predict"] == "predict/predict.c" and defined_in["core_min"] == "base/scalar.h"
    for file, text in texts.items():
        for name in re.findall(r'#include "(.*)"', text):
            yield file, name, name
        without_declarations = re.sub(r"^\w[^;{}=#]*;", "", text, flags=re.MULTILINE)
        for name in sorted(defined_in.keys() & re.findall(r"\w+", without_declarations)):
            yield file, defined_in[name], name


def test_core_folders_use_only_those_below():
    parts = {path.relative_to(CORE).parts[0] for path in CORE.rglob("*.[ch]")}
    assert parts == CORE_BELOW.keys(), "give each part of the core its place in this test's table"
    wrong = [f"{file} uses {name}" for file, other, name in find_core_uses()
             if other.split("/")[0] not in reach(file.split("/")[0], CORE_BELOW)]
    assert not wrong, "\n".join(wrong)


def test_core_has_no_circle_of_calls_or_includes():
    def get_module(file):
        """A source, its header and its variants for each instruction set count as one."""
        return re.sub(r"(-avx2|-portable|-loops)?\.[ch]$", "", file)

    uses = collections.defaultdict(set)
    for file, other, _ in find_core_uses():
        uses[get_module(file)] |= {get_module(other)} - {get_module(file)}
    assert "predict/predict" in uses["impact/impact"]
    graphlib.TopologicalSorter(uses).prepare()  # Raises an error that lists the circle.


def test_other_layers_include_only_the_shared_headers_of_the_core():
    wrong = [f"{file} includes {name}" for file, bracket, name in find_includes()
             if get_layer(file) != "engine/core" == get_provider(file, bracket, name)
             and os.path.basename(name) not in ("carom.h", "carom-internal.h", "vec.h", "outline.h", "rotation.h")]
    assert not wrong, "\n".join(wrong)


def find_sources(*patterns):
    """Yields (file, text) for the project's own files."""
    for top in ("engine", "app", "ui", "data", "tests", "examples"):
        for path in sorted(path for pattern in patterns for path in (tap.SOURCE / top).rglob(pattern)):
            if "node_modules" not in path.parts:
                yield os.path.relpath(path, tap.SOURCE), path.read_text("utf-8")


def test_every_c_file_opens_with_what_it_is_for():
    wrong = [file for file, text in find_sources("*.c", "*.h", "*.cpp") if not re.match(r"/\* \S+ \S", text)]
    assert not wrong, "\n".join(wrong)


def test_include_guards_are_unique():
    guarded = collections.defaultdict(list)
    for file, text in find_sources("*.h"):
        if guard := re.search(r"^#ifndef (\w+)\n#define \1$", text, re.MULTILINE):
            guarded[guard[1]].append(file)
    assert guarded["CAROM_H"] == ["engine/core/carom.h"]
    wrong = [f"{guard}: {', '.join(files)}" for guard, files in guarded.items() if len(files) > 1]
    assert not wrong, "\n".join(wrong)


if __name__ == "__main__":
    tap.main(globals())
