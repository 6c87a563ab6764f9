// The pane's own sliders, for the world's settings and the trails, and its Restore button.

import { getElement, setText } from "./elements.js";
import { listenToTrack, showOnTrack } from "./track.js";

/** @import { Player } from "./player.js" */

/** The largest value that the engine takes. */
const MAX_MAGNITUDE = 1e9;

/** Says which objects a slider cannot reach. @param {Player} player @param {"friction" | "restitution"} key */
function explainExceptions(player, key) {
    const count = player.engine.wasm.count_own_values(Number(key === "friction"));
    if (count > 0) setText(`#${key}-note`, count === 1 ? "1 object sets its own" : `${count} objects set their own`);
}

/** Widens a slider that the scene's own value lies beyond. @param {HTMLInputElement} input @param {number} value */
function fitRange(input, value) {
    if (Math.abs(value) <= Number(input.max)) return;
    input.max = String(Math.min(2 * Math.ceil(Math.abs(value)), MAX_MAGNITUDE));
    if (Number(input.min) < 0) input.min = `-${input.max}`;
}

/**
 * @param {Element} row @param {() => number} get @param {(value: number) => void} set @param {Player} player
 */
function connectSlider(row, get, set, player) {
    const input = getElement("input", HTMLInputElement, row);
    fitRange(input, get());
    listenToTrack(getElement(".track", HTMLElement, row), input);
    input.addEventListener("input", () => {
        set(input.valueAsNumber);
        player.noteValues(false);
    });
    player.valueHooks.push(() => {
        showOnTrack(input, get());
        getElement("output", HTMLOutputElement, row).value = get().toFixed(Number(input.step) < 0.01 ? 3 : 2);
    });
}

/** @param {Player} player @param {number} seconds */
export function connectTrails(player, seconds) {
    const setLength = (/** @type {number} */ length) => {
        seconds = length;
        player.engine.check(player.engine.wasm.set_trail_length(length));
    };
    connectSlider(getElement("#trails", HTMLElement), () => seconds, setLength, player);
    setLength(seconds);
}

/** Each slider names the settings that it moves in `data-keys`, and shows the first. @param {Player} player */
export function connectSliders(player) {
    const { engine } = player;
    for (const row of document.querySelectorAll("#world .slider")) {
        const keys = (getElement("input", HTMLInputElement, row).dataset.keys ?? "").split(" ");
        const set = (/** @type {number} */ value) => keys.forEach((key) => engine.setSetting(key, value));
        connectSlider(row, () => engine.getSetting(keys[0]), set, player);
    }
    const restore = getElement("#restore", HTMLButtonElement);
    restore.addEventListener("click", () => {
        const restarts = engine.wasm.has_changed_start() !== 0;
        player.noteValues(engine.wasm.restore_values() === 0 && restarts);
    });
    // A button that is really disabled would lose the focus.
    player.valueHooks.push(() => restore.setAttribute("aria-disabled", String(!engine.wasm.has_changed_values())));
    explainExceptions(player, "restitution");
    explainExceptions(player, "friction");
}
