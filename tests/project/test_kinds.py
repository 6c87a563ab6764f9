"""Code asks for an object's role or shape. Outside engine/scene/kinds, it names a kind only to make one."""

import re

import tap

KINDS = tap.SOURCE / "engine/scene/kinds"
NAMES = [name for path in KINDS.glob("*.c") for name in re.findall(r'\.name = "(.*)"', path.read_text("utf-8"))]
CLASS = "carom_(?:{})_kind".format("|".join(name.replace("-", "_") for name in NAMES))
QUOTED_NAME = "[\"'`](?:{})[\"'`]".format("|".join(NAMES))
ENGINE_ENUM = re.findall(r"\{([^{]*)\} CaromKind;", (tap.SOURCE / "engine/core/carom.h").read_text("utf-8"))[0]
ENGINE_KIND = "CAROM_(?:{})".format("|".join(re.findall(r"CAROM_(\w+),", ENGINE_ENUM)))

# These make objects, or offer a command for each kind.
MAY_NAME_A_CLASS = ("app/tools/", "app/document/fill.c", "app/document/rooms.c", "app/document/tree.c",
                    "app/editor/add-image.c", "app/editor/commands.c", "app/formats/svg-read.c",
                    "app/formats/tmx-object.c")

# Each pattern is wrong in the files that its second part does not list.
RULES = {
    "compares with a kind": (rf"[!=]=\s*&{CLASS}\b|&{CLASS}\s*[!=]=", ()),
    "names a kind's class": (rf"\b{CLASS}\b", MAY_NAME_A_CLASS),
    "uses the engine's kinds": (rf"\b{ENGINE_KIND}\b|\bengine_kind\b",
                                ("engine/scene/kind.h", "engine/scene/object.c", "engine/scene/carom-scene.c")),
    "reads a kind's index": (r"(?:->|\.)kind_index\b", ("engine/scene/object.",)),
    "compares with a kind's name": (rf"(?:cmp0?|equal\w*|is_word)\((?=[^;]*(?:->|\.)name\b)[^;]*{QUOTED_NAME}"
                                    rf"|carom_kind_from_name\(\s*{QUOTED_NAME}", ()),
}


def find_faults(file, text):
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    if file.endswith("js"):
        return ["names a kind"] if re.search(QUOTED_NAME, code) else []
    return [fault for fault, (pattern, allowed) in RULES.items()
            if not file.startswith(allowed) and re.search(pattern, code)]


def test_the_rules_see_each_way_of_testing_a_kind():
    for file, code in [("app/tools/a.c", "if (carom_object_get_kind(o) == &carom_box_kind)"),
                       ("app/draw/a.c", "const CaromKindClass *ring = &carom_fixed_circle_kind;"),
                       ("app/draw/a.c", "case CAROM_POLYGON:"),
                       ("app/draw/a.c", "switch (o->kind_index)"),
                       ("ui/panels/a.c", 'if (g_str_equal(kind->name, "sensor"))'),
                       ("data/web/a.js", 'if (body.kind === "circle")')]:
        assert find_faults(file, code), code
    assert not find_faults("app/tools/a.c", "CaromObject draft = carom_object_draft(&carom_box_kind);")


def test_no_code_tests_a_kind():
    paths = [path for top in ("engine/scene", "engine/run", "app", "ui", "data")
             for path in sorted((tap.SOURCE / top).rglob("*"))
             if path.suffix in (".c", ".h", ".js", ".mjs") and KINDS not in path.parents]
    assert {path.suffix for path in paths} >= {".c", ".js"}
    files = {path.relative_to(tap.SOURCE).as_posix(): path.read_text("utf-8") for path in paths}
    wrong = [f"{file} {fault}" for file, text in files.items() for fault in find_faults(file, text)]
    assert not wrong, "\n".join(wrong)


if __name__ == "__main__":
    tap.main(globals())
