"""No output is lost or overwrites another, and an interrupt leaves nothing behind."""

import contextlib
import json
import os
import signal
import subprocess
import time
from pathlib import Path

import tap
from cli_support import cli, run, scratch

SCENE = '<scene><circle id="ball" x="0" y="0" r="1" vx="2"/><polyline id="wall" points="5,-9 5,9"/></scene>'
# So many bodies in one place take very long to simulate for even an instant.
HEAP = "<scene><world gravity-y='-9.81'/>" + '<circle x="0" y="0" r="1"/>' * 1000 + "</scene>"
SMALL = ["--width=64", "--height=48"]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)


@contextlib.contextmanager
def interrupted(number, *arguments, **options):
    """Starts carom-cli. Once the block ends, the signal must end it and leave the folder as it was."""
    before = sorted(os.listdir())
    with subprocess.Popen([tap.CLI, *arguments], preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
                          env={**os.environ, "TMPDIR": os.getcwd(), **options.pop("env", {})}, **options) as process:
        try:
            yield process
            process.send_signal(number)
            assert process.wait(20) == -number
        finally:
            process.kill()
    assert sorted(os.listdir()) == before


def has_temporary_file():
    return any(name.startswith(".carom-") for name in os.listdir())


def install_ffmpeg(script):
    """Returns the environment in which the script stands in for ffmpeg."""
    Path("bin").mkdir()
    Path("bin/ffmpeg").write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
    Path("bin/ffmpeg").chmod(0o755)
    return {**os.environ, "PATH": f"{os.getcwd()}/bin:{os.environ['PATH']}"}


def test_two_tables_cannot_share_a_file():
    with scratch(a_xml=SCENE, old_csv="old") as folder:
        os.symlink(".", "here")
        os.symlink("s.csv", "dangling.csv")
        os.link("old.csv", "hard.csv")
        before = sorted(os.listdir())
        for states, events in [("s.csv", "./s.csv"), ("s.csv", folder / "s.csv"), ("s.csv", "here/s.csv"),
                               ("s.csv", "dangling.csv"), ("old.csv", "hard.csv"), ("-", "-"), ("-", "/dev/stdout")]:
            done = cli("run", "a.xml", "--until=1", "--states", states, "--events", events, status=2)
            assert "are one file" in done.stderr and not done.stdout, done
        assert sorted(os.listdir()) == before
        cli("run", "a.xml", "--until=1", "--states=/dev/null", "--events=/dev/null")


def test_an_output_cannot_replace_the_scene():
    script = "circleArray = [{cx: 0, cy: 0, r: 1}]; draw();"
    with scratch(a_xml=SCENE, a_js=script):
        os.symlink("a.xml", "link.png")
        os.link("a.xml", "hard.csv")
        for call in ["render a.xml link.png", "convert a.xml ./a.xml --format=events", "convert a.js a.js",
                     "run a.xml --until=1 --events=hard.csv"]:
            assert "is the scene's file" in cli(*call.split(), status=2).stderr
        assert (Path("a.xml").read_text("utf-8"), Path("a.js").read_text("utf-8")) == (SCENE, script)
        cli("convert", "a.xml", "a.xml", "--set=ball.vx=7")
        assert 'vx="7"' in Path("a.xml").read_text("utf-8")


def test_a_dash_is_standard_input_or_output():
    with scratch(a_xml=SCENE):
        done = cli("run", "-", "--until", "1", "--states", "-", input=SCENE)
        assert done.stdout == "time,id,x,y,vx,vy,angle,spin\n1,ball,2,0,2,0,0,0\n"
        assert json.loads(done.stderr)["bodies"] == 1
        assert json.loads(cli("convert", "a.xml", "-", "--format=json").stdout)["objects"][0]["id"] == "ball"
        assert "needs --format" in cli("convert", "a.xml", "-", status=2).stderr
        assert os.listdir() == ["a.xml"]


def test_videos_go_to_standard_output():
    with scratch(a_xml=SCENE):
        for name, out in [("gif", "-"), ("webm", "/dev/stdout"), ("mp4", "/dev/stdout")]:
            command = [tap.CLI, "render", "a.xml", out, "--format", name, "--to=0.1", *SMALL]
            with open("redirected", "wb") as file:
                subprocess.run(command, stdout=file, check=True)
            Path("piped").write_bytes(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
            for path in ("redirected", "piped"):
                facts = run("ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", path).stdout
                assert json.loads(facts)["streams"][0]["nb_read_frames"] == "3", (name, path)


def test_an_unused_or_absurd_every():
    with scratch(a_xml=SCENE, heap_xml=HEAP):
        for more in ([], ["--events=/dev/null"]):
            assert "warning: --every has no effect" in cli("run", "a.xml", "--until=1", "--every=0.1", *more).stderr
        for call in ["run a.xml --until=1 --every=1e-9 --states=/dev/full", "convert a.xml s.csv --every=1e-300",
                     "run heap.xml --until=2 --every=1e-6 --states=/dev/full"]:
            said = cli(*call.split(), status=2).stderr
            assert "--every" in said and "limit" in said, said
        assert sorted(os.listdir()) == ["a.xml", "heap.xml"]


def test_an_ffmpeg_without_h264_is_named():
    with scratch(a_xml=SCENE):
        env = install_ffmpeg("""case "$*" in *libx264*) echo "Unknown encoder 'libx264'" >&2; exit 1;; esac
                                cat >/dev/null""")
        assert "needs H.264" in cli("render", "a.xml", "a.mp4", "--to=0.1", *SMALL, env=env, status=1).stderr
        assert "wrote no video" in cli("render", "a.xml", "a.webm", "--to=0.1", *SMALL, env=env, status=1).stderr
        assert sorted(os.listdir()) == ["a.xml", "bin"]


def test_an_interrupt_while_loading():
    with scratch(), interrupted(signal.SIGINT, "convert", "/dev/stdin", "a.json", stdin=subprocess.PIPE) as process:
        process.stdin.write(b" " * (1 << 20))  # More than a pipe holds, so the reading has begun.


def test_an_interrupt_within_one_instant_of_simulation():
    with scratch(a_xml=HEAP):
        for number, call in [(signal.SIGINT, "run a.xml --until=1e6 --states=s.csv"),
                             (signal.SIGTERM, "render a.xml a.png --at=1e6")]:
            with interrupted(number, *call.split()):
                wait_for(has_temporary_file)


def test_an_interrupt_while_nobody_reads_the_output():
    with scratch(a_xml=SCENE):
        os.mkfifo("pipe")
        with interrupted(signal.SIGTERM, "run", "a.xml", "--until=1", "--states=s.csv", "--events=pipe"):
            wait_for(has_temporary_file)


def test_a_closed_pipe_leaves_nothing():
    with scratch(a_xml=SCENE):
        command = [tap.CLI, "run", "a.xml", "--until=1e6", "--every=1", "--states=-", "--events=e.csv"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            assert process.stdout.readline().startswith(b"time,")
        assert process.returncode == -signal.SIGPIPE and os.listdir() == ["a.xml"]


def test_an_interrupt_ends_an_ffmpeg_that_hangs():
    with scratch(a_xml=SCENE, pid=""):
        env = {"PATH": install_ffmpeg("head -c 1 >/dev/null; echo $$ >pid; exec sleep 100")["PATH"]}
        with interrupted(signal.SIGTERM, "render", "a.xml", "a.mp4", env=env):
            wait_for(lambda: Path("pid").stat().st_size)
        assert not Path("/proc", Path("pid").read_text("ascii").strip()).exists()


tap.main(globals())
