"""The exported page, in a real browser."""

import json
import math
import re
import sys
import time
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

import tap
from browser import DESKTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE, Browser, cli
from PIL import Image

sys.path.insert(0, str(tap.SOURCE / "tests/acceptance"))
import crowds  # noqa: E402
import machines  # noqa: E402

EXAMPLES = {path.stem: path.read_text(encoding="utf-8")
            for path in sorted((tap.SOURCE / "data/examples").glob("*.xml")) if "gresource" not in path.name}
# The ball starts in the middle of the canvas.
ROOM = """<scene><world {}/><polygon points="-50,-50 50,-50 50,50 -50,50"/>
          <circle id="ball" x="0" y="0" r="4" color="#ff0000" {}/></scene>"""
CARTS = """<scene><box id="cart" x="0" y="0" width="1" height="1"/><box id="lift" x="0" y="3" width="1" height="1"/>
           <slider id="drive" a="cart" motor-speed="2" motor-force="1000" key="right" reverse-key="left"/>
           <slider id="&lt;b&gt;" a="lift" motor-speed="3" motor-force="1000" key="d"/></scene>"""
READ_MIDDLE_PIXEL = """const canvas = $("#stage");
    return [...canvas.getContext("2d").getImageData(canvas.width / 2 - 4, canvas.height / 2, 1, 1).data]"""


def get_ball():
    return browser.run("return player.getBody('ball')")


def assert_same_hash(xml, seconds=10):
    scene, _ = browser.show(xml)
    expected = json.loads(cli("run", scene, "--until", str(seconds)))["state_hash"]
    assert browser.run(f"player.runTo({seconds}); return player.getHash()") == expected


def test_an_embedded_image_stands_for_a_hidden_body():
    Image.new("RGB", (4, 4), "#0000ff").save(f"{browser.profile.name}/a & b.png")
    image = '<image file="a &amp; b.png" x="0" y="0" width="30" height="30" opacity="0.6" on="ball"/></scene>'
    browser.show(ROOM.format("", 'hidden="true"').replace("</scene>", image))
    assert browser.run(READ_MIDDLE_PIXEL) == [0, 0, 255, 153]


def test_a_gas_has_the_hash_of_the_command_line():
    assert_same_hash(crowds.gas(400)[0].xml())


def test_a_pile_has_the_hash_of_the_command_line():
    assert_same_hash(crowds.pile(200, 20)[0].xml())


def test_a_heap_and_a_stack_have_the_hash_of_the_command_line():
    scene, width, height = machines.mixer(200)
    for _ in range(30):
        scene.circle(width / 2, height - 1, 0.05)
    assert_same_hash(scene.xml(), 3)


def test_chains_and_tumbling_polygons_have_the_hash_of_the_command_line():
    assert_same_hash(machines.chains(5)[0].xml(), 3)
    assert_same_hash(machines.polygon_gas(100)[0].xml(), 3)


def test_every_example_has_the_hash_of_the_command_line():
    assert EXAMPLES
    for name, xml in EXAMPLES.items():
        print(f"# {name}")
        assert_same_hash(xml, 2)
        assert browser.run("return $('#description').textContent") == get_advice_for_all(xml).strip()


def test_every_attribute_reaches_the_engine():
    assert_same_hash("""<scene>
        <world gravity-x="0.3" gravity-y="-4" restitution="0.8" wall-restitution="0.7" friction="0.2"
               rolling-resistance="0.02" table-friction="0.01" air-drag="0.05"/>
        <fixed-circle x="0" y="0" r="5" friction="0.4"/><fixed-circle x="1" y="-2" r="0.4" restitution="1.3"/>
        <polyline points="-3,0 -1,-1 0,-0.8"/><polygon points="2,0 3,0 3,0 2.5,1 2,0"/>
        <sensor x="0" y="-5" r="0.6" action="remove"/><sensor x="-2" y="1" width="2" height="1"/>
        <circle x="-2" y="2" r="0.3" vx="1" vy="-0" angle="1" spin="9" mass="3" respawn="true"/>
        <circle x="1.1" y="2" r="0.2" restitution="0" friction="0"/><circle x="0.1" y="-3" r="0.2"/>
        <box x="-1" y="3" width="0.6" height="0.4" vx="-1"/></scene>""")


def test_rules_have_the_hash_of_the_command_line():
    assert_same_hash("""<scene><world gravity-y="-4" restitution="0.8" wall-restitution="0.7" friction="0.2"/>
        <fixed-circle x="0" y="0" r="5" score="1"/><fixed-circle x="1" y="-2" r="0.4" kick="6" attraction="3"/>
        <polyline points="-3,0 -1,-1" hits="3" layers="1 3"/><sensor x="0" y="-5" r="0.6" action="remove" layers="1"/>
        <emitter x="-2" y="3" r="0.15" vx="1" rate="3" spread="0.7" seed="5" count="20" mass="0.2"/>
        <box x="-2" y="2" width="0.6" height="0.4" rotates="true" layers="2"/>
        <circle x="2" y="2" r="0.3" attraction="1" hits="9"/></scene>""", 5)


def test_it_plays_by_itself_and_frames_change_no_bit():
    scene, _ = browser.show(crowds.gas(100)[0].xml(), reduced_motion=False)
    browser.run("while (player.getTime() < 0.3) await frames(1)")
    browser.press(" ")
    paused_at, state_hash = browser.run("return [player.getTime(), player.getHash()]")
    assert browser.run("await frames(3); return player.getTime()") == paused_at
    assert state_hash == json.loads(cli("run", scene, "--until", repr(paused_at)))["state_hash"]
    browser.click("#reset")
    assert browser.run("return [player.getTime(), $('#clock').textContent]") == [0, "0.00 s"]
    browser.click("#play")
    browser.run("while (player.getTime() === 0) await frames(1)")


def test_it_draws_and_asks_for_no_other_file():
    _, page = browser.show(ROOM.format("", ""))
    assert browser.run(READ_MIDDLE_PIXEL) == [255, 0, 0, 255]
    addresses = {event["request"]["url"] for event in browser.get_events("Network.requestWillBeSent")}
    assert addresses - {"data:,"} == {page.as_uri()}
    plain = browser.run("return $('#stage').toDataURL()")
    browser.press("d")
    assert browser.run("return $('#stage').toDataURL()") != plain
    browser.click("#debug")
    assert browser.run("return $('#stage').toDataURL()") == plain


def test_sliders_act_on_the_running_world():
    browser.show(ROOM.format("", 'vx="46"'))
    browser.run("player.runTo(0.5)")
    browser.click("input[aria-label=restitution]", 0.3)
    restitution = browser.run("return $('input[aria-label=\"wall restitution\"]').valueAsNumber")
    assert 0.3 < restitution < 0.6
    assert abs(browser.run("player.runTo(1.5); return player.getBody('ball').vx") + 46 * restitution) < 1e-9

    browser.show(ROOM.format('gravity-y="-100" wall-restitution="0"', 'vx="3"'))
    assert browser.run("player.runTo(2); return player.getBody('ball').vx") == 3
    browser.click("input[aria-label=friction]")
    # A sliding disc starts to roll at two thirds of its speed.
    assert abs(browser.run("player.runTo(3); return player.getBody('ball').vx") - 2) < 0.01
    browser.click("#restore")
    assert browser.run("player.reset(); player.runTo(3); return player.getBody('ball').vx") == 3


def get_room_zoom():
    """Pixels per metre in a fitted ROOM, which has a margin of 6.5% on each side."""
    return browser.run("return 0.87 * Math.min($('#stage').clientWidth, $('#stage').clientHeight - 16) / 100")


def drag_right(press, move, release, pause):
    """Moves 40 pixels in 40 ms by the events' own clock, however busy the machine is."""
    x, y = browser.locate("#stage")
    start = time.time()
    press(x, y, timestamp=start)
    for step in range(1, 5):
        move(x + 10 * step, y, timestamp=start + step / 100)
        browser.run("await frames(1)")
    if pause:
        browser.run("const end = player.getTime() + 0.5; while (player.getTime() < end) await frames(1)")
    browser.run("player.pause()")
    release(x + 40, y, timestamp=start + 0.04 + pause)
    pixels_per_metre = get_room_zoom()
    return {key: value * pixels_per_metre for key, value in get_ball().items()}


def test_a_flick_throws_and_a_pause_drops():
    actions = [lambda *place, action=action, **more: browser.mouse(action, *place, **more)
               for action in ("Pressed", "Moved", "Released")]
    browser.show(ROOM.format("", ""))
    assert abs(drag_right(*actions, pause=0)["vx"] - 1000) < 20
    browser.show(ROOM.format("", ""))
    ball = drag_right(*actions, pause=0.5)
    assert ball["vx"] == 0 and abs(ball["x"] - 40) < 1, ball


def test_a_finger_throws_and_a_phone_shows_every_control():
    browser.show(ROOM.format("", ""), device=PHONE)
    ball = drag_right(lambda *place, **more: browser.touch("Start", place, **more),
                      lambda *place, **more: browser.touch("Move", place, **more),
                      lambda *_, **more: browser.touch("End", **more), pause=0)
    assert abs(ball["vx"] - 1000) < 20, ball
    assert browser.run(f"""return [...document.querySelectorAll("nav button, select, input")].filter((control) => {{
        control.scrollIntoView({{ block: "center" }});
        const box = control.getBoundingClientRect();
        return box.left < 0 || box.right > {PHONE["width"]} || box.bottom > {PHONE["height"]} || box.height < 32;
    }}).map((control) => control.outerHTML)""") == []


def test_keys_alone_can_move_a_body():
    browser.show(ROOM.format("", ""))
    browser.run("$('#stage').focus()")
    for key in ("Enter", "ArrowUp", "ArrowUp"):
        browser.press(key)
    browser.run("player.runTo(player.getTime() + 1)")
    assert get_ball()["y"] > 5


def is_playing():
    return browser.run("await frames(2); return $('#play').ariaLabel") == "Pause"


def swipe(selector, across, down):
    x, y = browser.locate(selector, 0.2)
    browser.touch("Start", (x, y))
    for step in range(1, 7):
        browser.touch("Move", (x + across * step / 6, y + down * step / 6))
        browser.run("await frames(1)")
    browser.touch("End")
    return browser.run(f"await frames(2); return $({json.dumps(selector)}).valueAsNumber")


def test_only_a_sideways_swipe_or_a_tap_moves_a_slider():
    slider = "input[aria-label=restitution]"
    browser.show(ROOM.format("", ""), device=PHONE)
    assert swipe(slider, 60, 5) not in (1, 0)
    assert swipe(slider, 0, 0) < 0.4
    browser.show(ROOM.format("", ""), device=PHONE)
    assert swipe(slider, 3, -60) == 1
    assert browser.run("return $('aside').scrollTop") > 0


def test_a_pinch_that_starts_on_a_body_only_zooms():
    browser.show(ROOM.format("", 'vx="3"'), device=PHONE)
    plain = browser.run("return $('#backdrop').toDataURL()")
    x, y = browser.locate("#stage")
    browser.touch("Start", (x, y))
    browser.touch("Start", (x, y), (x + 40, y))
    browser.touch("Move", (x - 20, y), (x + 80, y))
    browser.touch("End")
    assert not is_playing() and abs(get_ball()["vx"] - 3) < 1e-9
    assert browser.run("return $('#backdrop').toDataURL()") != plain


def test_a_late_second_finger_takes_back_the_grab():
    browser.show(ROOM.format("", 'vx="3"'), device=PHONE)
    x, y = browser.locate("#stage")
    browser.touch("Start", (x, y))
    browser.run("while (player.getBody('ball').vx === 3) await frames(1)")
    browser.touch("Start", (x, y), (x + 40, y))
    browser.touch("End")
    assert not is_playing() and abs(get_ball()["vx"] - 3) < 1e-9


def test_a_pocket_takes_a_held_ball_once():
    browser.show(ROOM.format("", 'respawn="true"').replace(
        "</scene>", '<sensor x="30" y="0" r="8" action="remove"/></scene>'))
    x, y = browser.locate("#stage")
    pocket = x + 30 * get_room_zoom()
    browser.mouse("Pressed", x, y)
    for step in range(4):
        browser.mouse("Moved", pocket + step, y)
        browser.run("player.runTo(player.getTime() + 1)")
    browser.mouse("Released", pocket + 3, y)
    assert [text for text, _ in read_canvas_texts()] == ["1 entry"]
    assert (get_ball()["x"], get_ball()["vx"]) == (0, 0)


def read_canvas_texts():
    """The texts of the next frame, each with its size in pixels."""
    return browser.run("""
        const context = $("#stage").getContext("2d"), texts = [];
        context.fillText = (text) => texts.push([text, parseFloat(context.font)]);
        await frames(2);
        texts.length = 0;
        player.pause();
        await frames(2);
        delete context.fillText;
        return texts""")


def test_a_sensor_says_what_it_counts():
    scene = """<scene><circle x="-6" y="0" r="0.5" vx="10"/><circle x="1" y="1.2" r="0.5"/>
               <sensor id="a" x="0" y="0" width="8" height="4" shows="{}"/></scene>"""
    for shows, label in (("entries", "a: 2 entries"), ("occupants", "a: 1 inside")):
        browser.show(scene.format(shows))
        browser.run("player.runTo(2)")
        assert [text for text, _ in read_canvas_texts()] == [label]


def test_small_pockets_share_a_caption():
    browser.show(EXAMPLES["pool-table"], device=SMALL_PHONE)
    assert [text for text, _ in read_canvas_texts()] == [*"000000", "entries so far"]


def test_bare_entries_are_marked_beside_occupants():
    browser.show(ROOM.format("", "").replace("</scene>", """<sensor x="0" y="0" r="3" shows="occupants"/>
                                                    <sensor x="30" y="0" r="3"/></scene>"""))
    browser.run("player.runTo(1)")
    assert [text for text, _ in read_canvas_texts()] == ["1", "0×", "bodies inside", "× counts entries so far"]


def test_a_small_phone_shows_what_each_galton_bin_holds():
    browser.show(EXAMPLES["galton-board"], device=SMALL_PHONE)
    places = browser.run("""player.runTo(18);
        return Array.from({length: 500}, (_, i) => player.getBody(`ball-${i + 1}`))""")
    held = [sum(int((ball["x"] + 1.8) / 0.24) == index for ball in places if ball["y"] < 1.5) for index in range(15)]
    texts = read_canvas_texts()
    assert [text for text, _ in texts] == [*map(str, held), "bodies inside"]
    assert min(size for _, size in texts) >= 10


def get_advice_for_all(xml):
    return ElementTree.fromstring(xml).findtext("description").partition("In the editor,")[0]


def test_the_title_and_instructions_are_on_screen():
    longest = max(EXAMPLES.values(), key=lambda xml: len(get_advice_for_all(xml)))
    for device in (DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS_PHONE):
        browser.show(longest, device=device)
        assert browser.run("""return ["h1", "#description", "#play", "#debug"].filter((selector) => {
            const box = $(selector).getBoundingClientRect(), x = box.left + box.width / 2;
            return [box.top + 2, box.bottom - 2].some((y) => !$(selector).contains(document.elementFromPoint(x, y)));
        })""") == [], device
        assert browser.run("return $('nav').scrollWidth <= $('nav').clientWidth"), device
        assert browser.run("return $('#stage').clientHeight") > device["height"] / 2


def test_examples_ask_only_for_what_the_page_has():
    for name, xml in EXAMPLES.items():
        for_all = get_advice_for_all(xml)
        assert not re.search(r"Space|\([A-Z]\)|tool|[Ss]elect", for_all), name
        if asked := re.findall("gravity|restitution|friction|air drag|mass|trails", for_all):
            browser.show(xml)
            labels = browser.run("""return [...document.querySelectorAll('input')].map(
                (input) => input.ariaLabel ?? input.labels[0]?.textContent).join()""").lower()
            assert all(word in labels for word in asked), (name, labels)


def test_advice_for_the_editor_is_left_out():
    for text, shown in (("One. In the editor, slow it to 0.1× (S). Two! In the editor: undo", "One. Two!"),
                        ("In the editor, draw\nPlay it. Made in the editor.", "Play it. Made in the editor.")):
        browser.show(f"<scene><description>{text}</description></scene>")
        assert browser.run("return $('#description').textContent") == shown
        assert json.loads(browser.run("return $('#carom-scene').textContent"))["description"] == text


def test_joints_do_not_count_as_objects_with_their_own_bounce():
    browser.show(EXAMPLES["car"])
    assert browser.run("return [$('#restitution-note').textContent, $('#friction-note').textContent]") == [
        "", "6 objects set their own"]


def test_a_joint_is_drawn_until_it_breaks():
    browser.show(ROOM.format('gravity-y="-1"', "").replace('x="0" y="0" r="4"', 'x="-30" y="0" r="4" mass="1"').replace(
        "</scene>", '<rod a="ball" bx="30" by="0" color="#00ff00" break-force="0.01"/></scene>'))
    assert browser.run(READ_MIDDLE_PIXEL) == [0, 255, 0, 255]
    browser.run("player.runTo(2); await frames(2)")
    assert browser.run(READ_MIDDLE_PIXEL) == [0, 0, 0, 0]


def test_a_plank_hangs_from_the_point_that_was_pressed():
    browser.show("""<scene><world gravity-y="-100" air-drag="2"/><polygon points="-50,-50 50,-50 50,50 -50,50"/>
            <box id="ball" x="0" y="0" width="40" height="4" rotates="true"/></scene>""")
    x, y = browser.locate("#stage")
    browser.mouse("Pressed", x + 15 * get_room_zoom(), y)
    plank = browser.run("player.runTo(player.getTime() + 15); return player.getBody('ball')")
    browser.mouse("Released", x + 15 * get_room_zoom(), y)
    assert math.dist((plank["x"], plank["y"]), (15, -15)) < 0.5 and abs(plank["angle"] - math.pi / 2) < 0.05, plank


def get_speeds():
    """Of the two CARTS, once their motors have had time to act."""
    return browser.run("""player.runTo(player.getTime() + 0.1);
                          return ["cart", "lift"].map((id) => Math.round(player.getBody(id).vx) + 0)""")


def test_keys_work_motors_and_come_before_shortcuts():
    browser.show(CARTS)
    browser.key("Down", "ArrowRight", code="ArrowRight")
    assert is_playing() and get_speeds() == [2, 0]
    browser.key("Down", "в", code="KeyD")
    assert get_speeds() == [2, 3]
    browser.key("Up", "ArrowRight", code="ArrowRight")
    browser.key("Up", "в", code="KeyD")
    assert get_speeds() == [0, 0]
    browser.key("Down", "D", code="KeyD")
    assert get_speeds() == [0, 3]
    assert browser.run("return [$('#debug').ariaPressed, $('#debug').title.includes('(D)')]") == ["false", False]
    browser.click("#reset")
    assert get_speeds() == [0, 3], "a key that is still down outlasts a reset"
    browser.run("dispatchEvent(new Event('blur'))")
    assert get_speeds() == [0, 0]


def test_a_key_has_the_hash_of_the_command_line():
    scene, _ = browser.show(EXAMPLES["car"])
    state_hash = browser.run("""
        const send = (type) => document.body.dispatchEvent(
            new KeyboardEvent(type, { key: "ArrowRight", code: "ArrowRight", bubbles: true }));
        player.runTo(0.5); send("keydown"); player.runTo(3); send("keyup"); player.runTo(4);
        return player.getHash()""")
    assert state_hash == json.loads(cli("run", scene, "--until=4", "--press=right@0.5:3"))["state_hash"]


def test_two_fingers_hold_two_keys():
    browser.show(CARTS, device=SMALL_PHONE)
    assert browser.run("return [...$('#keys').children].map((button) => button.ariaLabel)") == [
        "Hold the left key: drive", "Hold the d key: <b>", "Hold the right key: drive"]
    assert browser.run("""return [...$("#keys").children].map((button) => button.getBoundingClientRect())
        .every((box) => box.width >= 44 && box.height >= 44 && box.left >= 0 && box.right <= innerWidth)""")
    left, lift = browser.locate("#keys > :first-child"), browser.locate("#keys > :nth-child(2)")
    browser.touch("Start", left)
    browser.touch("Start", left, lift)
    assert get_speeds() == [-2, 3]
    browser.touch("End")
    assert get_speeds() == [0, 0]
    browser.show(ROOM.format("", ""))
    assert browser.run("return $('#keys').offsetHeight") == 0


def test_tab_and_enter_hold_a_key_and_a_slider_keeps_its_arrows():
    browser.show(CARTS)
    browser.press("Tab")
    browser.press("Tab")
    browser.key("Down", "Enter", code="Enter")
    assert get_speeds() == [-2, 0]
    browser.key("Up", "Enter", code="Enter")
    browser.run("$('input').focus()")
    browser.key("Down", "ArrowLeft", code="ArrowLeft", windowsVirtualKeyCode=37)
    assert get_speeds() == [0, 0] and browser.run("return $('input').valueAsNumber") == 0.99
    browser.key("Up", "ArrowLeft", code="ArrowLeft")


def test_the_gravity_slider_turns_a_fall_round():
    browser.show(ROOM.format('gravity-y="-9.81"', ""))
    browser.click("input[aria-label=gravity]", 0.8)
    assert browser.run("player.runTo(1); return player.getBody('ball').vy") > 5


def test_space_plays_and_pauses_wherever_the_focus_is():
    browser.show(ROOM.format("", ""))
    for selector in ("#debug", "#reset", "#play", "#speed", "summary", "input", "#restore"):
        browser.run(f"$({json.dumps(selector)}).focus()")
        for expected in (True, False):
            browser.press(" ")
            assert is_playing() == expected, selector
    assert browser.run("return [$('#debug').ariaPressed, $('details').open]") == ["false", True]


def test_restore_keeps_the_focus():
    browser.show(ROOM.format("", ""))
    browser.click("input[aria-label=friction]")
    browser.run("$('#restore').focus()")
    browser.press("Enter")
    assert browser.run("return $('input[aria-label=friction]').valueAsNumber") == 0
    assert browser.run("return document.activeElement.matches('#restore:enabled')")


def test_escape_or_leaving_the_canvas_drops_a_body():
    for key in ("Escape", "Tab"):
        browser.show(ROOM.format('gravity-y="-10"', ""))
        browser.run("$('#stage').focus()")
        browser.press("Enter")
        assert browser.run("player.runTo(player.getTime() + 1); return player.getBody('ball').y") > -1
        browser.press(key)
        assert browser.run("player.runTo(player.getTime() + 1); return player.getBody('ball').y") < -4, key


def test_hostile_names_stay_text_and_the_page_opens_again():
    text = "</title></script><!--<script>window.hit=1</script><img src=x onerror='window.hit=1'>\"&amp;\u2028@SCENE@é"
    scene, page = browser.show(f"""<scene name={quoteattr(text)}><description>{escape(text)}</description>
        <property name={quoteattr(text)} value={quoteattr(text)}/><circle id={quoteattr(text)} x="1" y="2" r="1"/>
        <sensor id="__proto__" x="0" y="0" r="9"/></scene>""")
    browser.press("d")
    assert browser.run("return [document.title, $('h1').textContent, $('#description').textContent]") == [text] * 3
    assert browser.run("return [window.hit ?? null, document.images.length]") == [None, 0]
    assert browser.run(f"return player.getBody({json.dumps(text)}).y") == 2
    folder = scene.parent
    cli("convert", scene, folder / "direct.xml")
    cli("convert", page, folder / "reopened.xml")
    assert (folder / "reopened.xml").read_bytes() == (folder / "direct.xml").read_bytes()


def test_the_monitor_counts_the_bodies_that_are_left():
    browser.show('<scene><circle x="0" y="0" r="1" vx="4"/><sensor x="4" y="0" r="1" action="remove"/></scene>')
    assert browser.run("return $('#bodies').textContent") == "1"
    assert browser.run("player.runTo(1); await frames(2); return $('#bodies').textContent") == "0"


def test_an_empty_scene_plays():
    browser.show("<scene/>")
    browser.press("d")
    assert browser.run("player.runTo(1); await frames(2); return $('#clock').textContent") == "1.00 s"


if __name__ == "__main__":
    with Browser() as browser:
        tap.main(globals())
