"""The exported page as a game and as a lesson, in a real browser."""

import contextlib
import json
import math
from pathlib import Path

import tap
from browser import DESKTOP, PHONE, SMALL_PHONE, Browser, cli

WALLS = '<polygon points="-50,-50 50,-50 50,50 -50,50"/>'
# The launcher is in the middle of the canvas, with a peg to its right and one below it.
PEGS = f"""<scene name="Pegs"><description>Hit the pegs.</description>{WALLS}
    <emitter id="gun" x="0" y="0" r="2" vy="-40" rate="10" count="3" waits="true" key="f"/>
    <fixed-circle id="east" x="30" y="0" r="3" score="10" hits="1"/>
    <fixed-circle id="south" x="0" y="-30" r="3" score="1000" hits="1"/></scene>"""
TABLE = f"""<scene><world table-friction="0.01"/>{WALLS}
    <circle id="white" x="0" y="0" r="2" respawn="true"/><circle id="red" x="30" y="30" r="2"/></scene>"""
LESSON = """<scene><world gravity-y="-10"/><polyline id="floor" points="-1,-1 60,-1"/>
    <circle id="ball" x="0" y="0" r="0.2" vx="6" vy="8"/><label text="How &lt;b&gt;far?" x="20" y="20" size="2"/>
    <ruler ax="0" ay="0" bx="0" by="0" b="ball"/><graph quantity="y" of="ball"/>
    <control of="ball" value="speed" label="&lt;i&gt;Speed" min="0" max="20"/>
    <control of="ball" value="direction" min="0" max="1.5707963267948966"/>
    <control value="gravity" max="20"/><control of="ball" value="r" max="1"/>
    <control of="ball" value="respawn"/></scene>"""
READ_TEXTS = """const context = CanvasRenderingContext2D.prototype, {fillText} = context, texts = [];
    context.fillText = (text) => texts.push(text);
    player.pause();
    await frames(2);
    context.fillText = fillText;
    return texts"""


def play(seconds):
    """Returns the score and the shots that the page then shows."""
    return browser.run(f"""player.runTo(player.getTime() + {seconds}); await frames(2);
                           return [$("#score b").textContent, $("#shots b").textContent]""")


def get_velocity(name):
    body = browser.run(f"player.pause(); return player.getBody('{name}')")
    return body["vx"], body["vy"]


def test_a_launcher_by_mouse_keys_and_touch():
    browser.show(PEGS)
    x, y = browser.locate("#stage")
    browser.mouse("Pressed", x + 50, y)
    browser.mouse("Released", x + 50, y)
    assert play(0.7) == ["10", "2"]
    browser.click("#reset")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "Enter"):
        browser.press(key)
    vx, vy = get_velocity("gun-1")
    assert abs(math.degrees(math.atan2(vx, -vy)) - 2) < 1e-9
    assert play(0.7) == ["1,000", "2"]

    browser.show(PEGS, device=SMALL_PHONE)
    assert browser.run("return $('#stage').clientHeight") > 0.65 * SMALL_PHONE["height"]
    assert browser.run("return $('#score').getBoundingClientRect().bottom < $('#stage').getBoundingClientRect().top")
    x, y = browser.locate("#stage")
    browser.touch("Start", (x, y - 40))
    browser.touch("Start", (x, y - 40), (x + 40, y))
    browser.touch("End")
    assert play(0.1) == ["0", "3"], "a pinch fires nothing"
    browser.touch("Start", (x, y - 40))
    browser.touch("Move", (x + 40, y))
    browser.touch("End")
    assert play(0.7) == ["10", "2"]


def test_a_script_hears_events_and_plays():
    scene, _ = browser.show(PEGS)
    heard, state_hash = browser.run("""const heard = [], note = (event) => heard.push(event);
        player.on("impact", () => { throw new Error("a listener's own fault"); });
        for (const type of ["emit", "impact", "remove", "score", "reset"]) player.on(type, note);
        player.runTo(0.5); player.setKey("f", true); player.runTo(0.6); player.setKey("f", false); player.runTo(1.2);
        const hash = player.getHash();
        player.reset();
        player.off("reset", note);
        player.reset();
        return [heard, hash]""")
    assert [(event["type"], event.get("a"), event.get("b")) for event in heard] == [
        ("emit", "gun", "gun-1"), ("impact", "gun-1", "south"), ("remove", "south", "south"), ("score", None, None),
        ("reset", None, None)]
    assert math.dist([heard[1][key] for key in ("time", "x", "y")], (0.5 + 25 / 40, 0, -27)) < 1e-6
    assert heard[3]["score"] == 1000
    assert state_hash == json.loads(cli("run", scene, "--until=1.2", "--press=f@0.5:0.6"))["state_hash"]
    assert browser.run("""const refuses = (act) => { try { act(); } catch { return true; } return false; };
        player.setKey("f", true); player.runTo(0.01);
        const answers = [player.setVelocity("gun-1", 40, 0), player.setVelocity("gun-2", 1, 1),
                         player.setKey("g", true),
                         refuses(() => player.setVelocity("gun-1", NaN, 0)), refuses(() => player.on("hit", alert))];
        player.runTo(0.7);
        return [...answers, player.getScore()]""") == [True, False, False, True, True, 10]


def test_the_cue_by_touch_and_keys():
    # An image often stands for a hidden ball.
    browser.show(TABLE.replace('respawn="true"', 'hidden="true"'), device=PHONE)
    x, y = browser.locate("#stage")
    browser.touch("Start", (x, y))
    browser.touch("End")
    assert get_velocity("white") == (0, 0), "a tap is no shot"
    browser.touch("Start", (x - 20, y + 90))
    browser.touch("Move", (x - 50, y + 130))
    assert browser.run(READ_TEXTS), "the coming impacts are numbered"
    browser.touch("End")
    vx, vy = get_velocity("white")
    assert vx > 0 and abs(vy / vx - 4 / 3) < 1e-6

    browser.show(TABLE)
    for key in ("Enter", "PageDown", "ArrowLeft", "ArrowDown", "Enter"):
        browser.key("Down", key)
    vx, vy = get_velocity("red")
    assert get_velocity("white") == (0, 0) and abs(math.degrees(math.atan2(vy, vx)) - 2) < 1e-6


def show_example(name, device):
    """Its page also notes each removal in `heard`."""
    browser.show((tap.SOURCE / f"data/examples/{name}.xml").read_text(), device=device)
    browser.run("window.heard = []; player.on('remove', ({a, b}) => heard.push(`${a} ${b}`))")
    assert browser.run("""return [...document.querySelectorAll("h1, #score, #stage, #keys button")].every((part) => {
        const box = part.getBoundingClientRect();
        return box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth })""")


def run_for(seconds):
    """Returns the score, once the page shows it."""
    score, shown = browser.run(f"""player.runTo(player.getTime() + {seconds}); await frames(2);
                                   return [player.getScore(), $("#score b").textContent]""")
    assert shown == f"{score:,}"
    return score


@contextlib.contextmanager
def holding(device, *arrows):
    if device["mobile"]:
        browser.touch("Start", *(browser.locate(f"#keys [title*='the {arrow} key']") for arrow in arrows))
        yield
        browser.touch("End")
    else:
        for arrow in arrows:
            browser.key("Down", f"Arrow{arrow.title()}")
        yield
        for arrow in arrows:
            browser.key("Up", f"Arrow{arrow.title()}")


def get_flippers():
    return [round(browser.run(f"return player.getBody('{side}-flipper').angle"), 2) for side in ("left", "right")]


def test_pinball_is_played_to_a_score():
    for device in (DESKTOP, PHONE):
        show_example("pinball", device)
        with holding(device, "left", "right"):
            assert run_for(0.3) == 0 and get_flippers() == [1, -1]
        with holding(device, "down"):
            assert run_for(1) == 0 and get_flippers() == [0, 0]
        assert run_for(4) >= 100


def test_the_peg_game_is_played_to_a_score():
    for device in (DESKTOP, SMALL_PHONE):
        show_example("peg-game", device)
        score = 0
        for across in (0.4, 0.5, 0.6):
            place = browser.locate("#stage", across, 0.4)
            if device["mobile"]:
                browser.touch("Start", place)
                browser.touch("End")
            else:
                browser.mouse("Pressed", *place)
                browser.mouse("Released", *place)
            before, score = score, run_for(30)
            assert score > before
        assert play(0)[1] == "7"
        assert browser.run("return heard.filter((event) => /^(drain|catch) launcher/.test(event)).length") == 3


def enter(name, text):
    browser.run(f"""const field = $('[aria-label="{name}, typed"]'); field.focus(); field.select()""")
    for character in text:
        browser.call("Input.dispatchKeyEvent", type="keyDown", key=character, text=character)
    browser.press("Enter")


def test_a_pupil_experiments():
    scene, _ = browser.show(LESSON, device=PHONE)
    browser.run("player.runTo(1)")
    texts = browser.run(READ_TEXTS)
    assert "How <b>far?" in texts and f"{math.hypot(6, 3):.3g} m" in texts, texts
    assert browser.run("return [...$('#graphs').children].map((graph) => graph.clientHeight > 100)") == [True]
    assert any("time" in text.lower() for text in texts), texts

    enter("gravity", "2,0")
    enter("ball radius", "0.5")
    assert browser.run("return player.getTime()") == 1, "these act at once"
    for speed in ("0", "20"):
        enter("<i>Speed", speed)
    assert browser.run("return player.getTime()") == 0 and get_velocity("ball") == (12, 16)
    enter("ball direction", "100")
    assert browser.run("return $('#pins-note').textContent") == "ball direction: type a number from 0 to 90"
    browser.click("[aria-label='ball direction']", 0.999)
    scene.write_text(LESSON.replace('"-10"', '"-2"').replace('r="0.2" vx="6" vy="8"', 'r="0.5" vy="20"'))
    assert browser.run("player.runTo(25); return player.getHash()") == json.loads(
        cli("run", scene, "--until=25"))["state_hash"]

    browser.run("""$("[aria-label='ball respawn']").click(); $("#restore").click()""")
    assert get_velocity("ball") == (6, 8)
    assert browser.run("""return [$("[aria-label='ball respawn']").checked,
                                  $("#world [aria-label=gravity]").value]""") == [False, "-10"]


def test_forces_trails_and_graphs_that_stop():
    page = Path(browser.profile.name, "lesson.html")
    cli("convert", tap.SOURCE / "data/examples/incline.xml", page, "--forces", "--trails", "--trail-seconds=4")
    browser.open(page)
    assert browser.run("return $('#trails input').value") == "4"
    enter("Slope", "10")
    assert {"weight 19.6 N", "normal 19.3 N", "friction 3.41 N"} <= set(browser.run(READ_TEXTS))
    browser.click("#forces")
    assert "weight 19.6 N" not in browser.run(READ_TEXTS)

    cli("convert", tap.SOURCE / "data/examples/projectiles.xml", page)
    browser.open(page)
    browser.run("player.runTo(3); await frames(2)")
    at_rest = browser.run(READ_TEXTS)
    browser.run("player.runTo(30)")
    assert browser.run(READ_TEXTS) == at_rest and any("time" in text for text in at_rest)


if __name__ == "__main__":
    with Browser() as browser:
        tap.main(globals())
