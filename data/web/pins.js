// The scene's pinned controls, each in the template that suits its type.

import { getElement, setText } from "./elements.js";
import { listenToTrack, showOnTrack } from "./track.js";

/** @import { Engine } from "./engine.js" */
/** @import { Player } from "./player.js" */

/** A slider has between so many steps and ten times as many. */
const LEAST_STEPS = 100;
const SHOWN_DIGITS = 5;
/** Fewer than a double has, so that a quarter turn is 90° exactly. */
const EXACT_DIGITS = 12;

/** @typedef {(set: () => number) => boolean} Apply Calls a setter of the engine, and tells whether it took the value. */

/** @param {number} value */
function formatNumber(value) {
    return String(Number(value.toPrecision(SHOWN_DIGITS)));
}

/**
 * Each of these two returns the function that shows the value.
 * @param {Engine} engine @param {number} index @param {Element} row @param {Apply} apply
 */
function connectNumber(engine, index, row, apply) {
    const slider = getElement("[type=range]", HTMLInputElement, row);
    const field = getElement("[type=text]", HTMLInputElement, row);
    const [min, max] = [0, 1].map((isMax) => Number(engine.wasm.get_pin_end(index, isMax).toPrecision(EXACT_DIGITS)));
    const step = Number(`1e${Math.floor(Math.log10((max - min) / LEAST_STEPS || 1))}`);
    Object.assign(slider, { min, max, step: engine.wasm.is_pin_whole(index) ? Math.max(step, 1) : step });
    getElement(".unit", HTMLElement, row).textContent = engine.readText(engine.wasm.get_pin_unit(index));
    listenToTrack(getElement(".track", HTMLElement, row), slider);
    slider.addEventListener("input", () => apply(() => engine.wasm.set_pin_number(index, slider.valueAsNumber)));
    field.addEventListener("change", () => apply(() => engine.wasm.set_pin_text(index, ...engine.writeTexts(field.value))));
    return () => {
        const value = engine.wasm.get_pin_number(index);
        showOnTrack(slider, value);
        field.value = Number.isFinite(value) ? formatNumber(value) : engine.readText(engine.wasm.get_pin_text(index));
    };
}

/** @param {Engine} engine @param {number} index @param {Element} row @param {Apply} apply */
function connectWord(engine, index, row, apply) {
    const input = /** @type {HTMLInputElement | HTMLSelectElement} */ (row.querySelector("input, select"));
    const checkbox = input instanceof HTMLInputElement && input.type === "checkbox" ? input : null;
    for (let i = 0, name; input instanceof HTMLSelectElement && (name = engine.wasm.get_pin_choice(index, i)); i++) {
        input.add(new Option(engine.readText(name)));
    }
    input.addEventListener("change", () => apply(
        () => engine.wasm.set_pin_text(index, ...engine.writeTexts(String(checkbox?.checked ?? input.value)))));
    return () => {
        if (checkbox) checkbox.checked = engine.wasm.get_pin_number(index) !== 0;
        else input.value = engine.readText(engine.wasm.get_pin_text(index));
    };
}

/** Returns their number. @param {Player} player */
export function connectPins(player) {
    const { engine } = player;
    const count = engine.wasm.list_pins();
    for (let index = 0; index < count; index++) {
        const type = engine.readText(engine.wasm.get_pin_type(index));
        const name = engine.readText(engine.wasm.get_pin_name(index));
        const row = /** @type {Element} */ (
            getElement(`#pin-${type}`, HTMLTemplateElement).content.children[0].cloneNode(true));
        getElement(".name", HTMLElement, row).textContent = name;
        for (const input of row.querySelectorAll("input, select")) {
            input.setAttribute("aria-label", input.matches(".field *") ? `${name}, typed` : name);
        }
        /** @type {Apply} */
        const apply = (set) => {
            const refusal = set();
            setText("#pins-note", refusal === 0 ? "" : `${name}: ${engine.readText(refusal)}`);
            player.noteValues(refusal === 0 && engine.wasm.is_pin_of_start(index) !== 0);
            return refusal === 0;
        };
        player.valueHooks.push((type === "number" ? connectNumber : connectWord)(engine, index, row, apply));
        getElement("#pins-note", HTMLElement).before(row);
    }
    getElement("#pins", HTMLElement).hidden = count === 0;
    return count;
}
