// The pane's sliders, which change the world's settings while it runs.

import { getElement, setText } from "./elements.js";

/** @import { SceneFile } from "./engine.js" */
/** @import { Player } from "./player.js" */

/** A finger must go this far sideways to move a slider; until then it may be scrolling the pane. */
const SLIDER_SLOP_PIXELS = 8;
/** The largest value that the engine takes. */
const MAX_MAGNITUDE = 1e9;

/** Says which objects a slider cannot reach. @param {Player} player @param {"friction" | "restitution"} key */
function explainExceptions(player, key) {
    const count = player.engine.wasm.count_own_values(Number(key === "friction"));
    if (count > 0) setText(`#${key}-note`, count === 1 ? "1 object sets its own" : `${count} objects set their own`);
}

/**
 * A browser's own slider jumps to a finger as soon as it lands, so the track takes the pointer instead.
 * @param {HTMLElement} track @param {HTMLInputElement} input
 */
function listenToTrack(track, input) {
    /** @type {{x: number, y: number, slides: boolean} | null} */
    let press = null;
    const slideTo = (/** @type {PointerEvent} */ event) => {
        const box = input.getBoundingClientRect();
        const knob = parseFloat(getComputedStyle(input).getPropertyValue("--knob-size"));
        const share = (event.clientX - box.left - knob / 2) / (box.width - knob);
        input.valueAsNumber = Number(input.min) + share * (Number(input.max) - Number(input.min));
        input.dispatchEvent(new Event("input"));
    };
    const measure = (/** @type {PointerEvent} */ event) => ({
        across: Math.abs(event.clientX - (press?.x ?? 0)), down: Math.abs(event.clientY - (press?.y ?? 0)),
    });
    track.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        track.setPointerCapture(event.pointerId);
        press = { x: event.clientX, y: event.clientY, slides: event.pointerType === "mouse" };
        if (press.slides) slideTo(event);
    });
    track.addEventListener("pointermove", (event) => {
        if (!press) return;
        const { across, down } = measure(event);
        press.slides ||= across >= SLIDER_SLOP_PIXELS && across > down;
        if (press.slides) slideTo(event);
    });
    track.addEventListener("pointerup", (event) => {
        if (press && measure(event).down < SLIDER_SLOP_PIXELS) slideTo(event);
        press = null;
    });
    track.addEventListener("pointercancel", () => { press = null; });
}

/** Widens a slider that the scene's own value lies beyond. @param {HTMLInputElement} input @param {number} value */
function fitRange(input, value) {
    if (Math.abs(value) <= Number(input.max)) return;
    input.max = String(Math.min(2 * Math.ceil(Math.abs(value)), MAX_MAGNITUDE));
    if (Number(input.min) < 0) input.min = `-${input.max}`;
}

/**
 * Each slider names the settings that it moves in `data-keys`, and shows the first.
 * @param {Player} player @param {SceneFile} scene
 */
export function connectSliders(player, scene) {
    const settings = { ...scene.world };
    const sliders = [...document.querySelectorAll(".slider")].map((row) => {
        const input = getElement("input", HTMLInputElement, row);
        const keys = (input.dataset.keys ?? "").split(" ");
        fitRange(input, settings[keys[0]]);
        listenToTrack(getElement(".track", HTMLElement, row), input);
        return { input, keys, output: getElement("output", HTMLOutputElement, row) };
    });
    const restore = getElement("#restore", HTMLButtonElement);
    const show = () => {
        for (const { input, keys, output } of sliders) {
            const [value, min, max] = [settings[keys[0]], Number(input.min), Number(input.max)];
            input.value = String(value);
            input.style.setProperty("--share", String((value - min) / (max - min)));
            output.value = value.toFixed(Number(input.step) < 0.01 ? 3 : 2);
        }
        // A button that is really disabled would lose the focus.
        const isUnchanged = Object.keys(settings).every((key) => settings[key] === scene.world[key]);
        restore.setAttribute("aria-disabled", String(isUnchanged));
    };
    const apply = (/** @type {[string, number][]} */ changes) => {
        for (const [key, value] of changes.filter((change) => change[1] !== settings[change[0]])) {
            player.engine.setSetting(key, value);
            settings[key] = value;
        }
        show();
        player.redraw();
    };
    for (const { input, keys } of sliders) {
        input.addEventListener("input", () => apply(keys.map((key) => [key, input.valueAsNumber])));
    }
    restore.addEventListener("click", () => apply(Object.entries(scene.world)));
    explainExceptions(player, "restitution");
    explainExceptions(player, "friction");
    show();
}
