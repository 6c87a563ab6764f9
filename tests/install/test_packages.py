"""The .deb of this build, unpacked away from any build folder."""

import re
import shutil
import tempfile
from pathlib import Path

import driver
import tap
from outside import GOALS, assert_plays_breakout, assert_runs_like_this_build, compile_breakout, run


def test_the_deb_names_what_it_needs():
    depends = run("dpkg-deb", "--field", deb, "Depends")
    assert all(package in depends for package in ("libgtk-4-1", "libxml2", "libepoxy0")), depends
    owners = {line.split()[1] for line in run("dpkg-deb", "--contents", deb).splitlines()}
    assert owners == {"root/root"}


def test_the_command_line_runs_and_exports_a_scene():
    assert_runs_like_this_build(prefix / "bin/carom-cli")
    run(prefix / "bin/carom-cli", "check", prefix / "share/carom/examples/bagatelle.xml")
    run(prefix / "bin/carom-cli", "convert", GOALS, folder / "goals.html")
    assert "carom-engine" in (folder / "goals.html").read_text(encoding="utf-8")


def test_the_editor_opens_a_scene():
    driver.EDITOR = prefix / "bin/carom"
    with driver.Editor(GOALS.read_text(encoding="utf-8")) as editor:
        assert "Goals" in editor.title()


def test_a_frontend_builds_against_the_library():
    [library] = prefix.glob("lib/*/libcarom.so.1")
    flags = run("pkg-config", f"--define-variable=prefix={prefix}", "--cflags", "--libs", "carom",
                PKG_CONFIG_PATH=str(library.parent / "pkgconfig"))
    compile_breakout(folder / "breakout", *flags.split())
    assert_plays_breakout(folder / "breakout", LD_LIBRARY_PATH=str(library.parent))


def test_the_desktop_files_are_valid():
    share = prefix / "share"
    assert run("desktop-file-validate", share / "applications/org.carom.Carom.desktop") == ""
    metainfo = share / "metainfo/org.carom.Carom.metainfo.xml"
    run("appstreamcli", "validate", "--no-net", metainfo)
    assert f'<release version="{run("dpkg-deb", "--field", deb, "Version").strip()}"' in metainfo.read_text()
    run("rsvg-convert", share / "icons/hicolor/scalable/apps/org.carom.Carom.svg", "-o", folder / "icon.png")
    run("update-mime-database", share / "mime")
    shutil.copy(GOALS, folder / "goals.carom")
    assert "application/x-carom-scene+xml" in run("gio", "info", "--attributes=standard::content-type",
                                                  folder / "goals.carom", XDG_DATA_DIRS=str(share), GIO_USE_VFS="local")


def read_man_page(name):
    """Any warning from the formatter ends up in front of the text."""
    text = run("sh", "-c", 'gzip -dc "$1" | groff -man -Tascii -ww -P-cbou -rHY=0 2>&1', "sh",
               prefix / f"share/man/man1/{name}.1.gz")
    assert text.lstrip().startswith(name.upper()), text
    return text


def test_the_man_pages_name_every_option():
    assert "--version" in read_man_page("carom")
    page = read_man_page("carom-cli")
    for command in ("run", "check", "convert", "render"):
        options = re.findall(r"^ +(?:-\w, )?(--(?!help)[\w-]+)", run(prefix / "bin/carom-cli", command, "--help"), re.M)
        assert f"carom-cli {command}" in page and not [option for option in options if option not in page], options


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        deb = run(tap.SOURCE / "tools/make-deb.sh", tap.BUILD, folder).strip()
        run("dpkg-deb", "--extract", deb, folder)
        [prefix] = (programs.parent for programs in folder.rglob("bin"))
        tap.main(globals())
