"""Carom without its editor: installed from the tarball, and as another project's subproject."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import tap
from outside import BREAKOUT, GOALS, assert_plays_breakout, assert_runs_like_this_build, read_examples, run

# These builds only have to work, and show that results do not depend on optimisation.
QUICKLY = "-Dbuildtype=plain"


def copy_sources(destination):
    destination.mkdir()
    run("tar", "--extract", "--file", tarball, "--directory", destination, "--strip-components=1")


def make_path_without_clang(folder):
    folder.mkdir()
    for program in Path("/usr/bin").iterdir():
        if not program.name.startswith("clang"):
            (folder / program.name).symlink_to(program)
    return str(folder)


def test_the_tarball_holds_sources_alone():
    names = [name.partition("/")[2] for name in run("tar", "--list", "--file", tarball).splitlines()]
    assert {"dev", "LICENSE", "meson.build", "package-lock.json"} <= set(names)
    assert not [name for name in names if re.match(r"build|node_modules|\.git/", name)]


def test_it_installs_without_gtk_or_clang():
    with tempfile.TemporaryDirectory() as name:
        source, build, prefix, frontend = (Path(name, part) for part in ("source", "build", "prefix", "frontend"))
        copy_sources(source)
        log = run("meson", "setup", build, source, QUICKLY, "-Deditor=false", "-Dtests=false", f"--prefix={prefix}",
                  "--libdir=lib", PATH=make_path_without_clang(Path(name, "bin")))
        assert "HTML export: missing" in log and "gtk" not in log, log
        run("meson", "install", "-C", build)
        shutil.rmtree(build)
        shutil.rmtree(source)

        cli = prefix / "bin/carom-cli"
        assert list((prefix / "bin").iterdir()) == [cli] and "gtk" not in run("ldd", cli)
        assert_runs_like_this_build(cli)
        refusal = subprocess.run([cli, "convert", GOALS, prefix / "a.html"],
                                 capture_output=True, text=True, check=False)
        assert refusal.returncode != 0 and "HTML export is missing" in refusal.stderr, refusal
        assert not (prefix / "a.html").exists()

        run("meson", "setup", frontend, prefix / "share/doc/carom/examples/breakout", "-Dwerror=true",
            PKG_CONFIG_PATH=str(prefix / "lib/pkgconfig"))
        run("ninja", "-C", frontend)
        assert_plays_breakout(frontend / "breakout", LD_LIBRARY_PATH=str(prefix / "lib"))


def test_it_is_a_subproject_from_a_git_url():
    with tempfile.TemporaryDirectory() as name:
        repository, game = Path(name, "carom"), Path(name, "game")
        copy_sources(repository)
        git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@localhost"]
        run(*git, "init", "--initial-branch=main")
        run(*git, "add", ".")
        run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Carom")
        shutil.copytree(BREAKOUT, game)
        (game / "subprojects").mkdir()
        [wrap] = read_examples("docs/embedding.md", "ini")
        (game / "subprojects/carom.wrap").write_text(wrap.replace("file:///path/to/carom", repository.as_uri()))

        log = run("meson", "setup", game / "build", game, QUICKLY, "--force-fallback-for=carom",
                  "-Ddefault_library=static")
        assert "glib" not in log and "gio" not in log, log
        run("ninja", "-C", game / "build")
        shutil.move(game / "build/breakout", name)
        shutil.rmtree(game)
        assert_plays_breakout(Path(name, "breakout"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        tarball = run(tap.SOURCE / "tools/make-tarball.sh", folder).strip()
        tap.main(globals(), case_limit=1500)
