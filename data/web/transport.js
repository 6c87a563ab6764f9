// The buttons under the canvas, their keys, and the readouts.

import { getElement, setText } from "./elements.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
function showState(player) {
    const play = getElement("#play", HTMLButtonElement);
    play.classList.toggle("playing", player.isPlaying);
    play.setAttribute("aria-label", player.isPlaying ? "Pause" : "Play");
    getElement("#debug", HTMLButtonElement).setAttribute("aria-pressed", String(player.showsDebug));
    setText("#clock", `${player.engine.time.toFixed(2)} s`);
    setText("#bodies", player.engine.bodies.toLocaleString("en"));
    setText("#impacts", player.engine.impacts.toLocaleString("en"));
    setText("#notice", player.isTooHeavy ? "Too heavy for real time: playing slower" : "");
}

/** @param {Player} player */
export function connectTransport(player) {
    /** @type {Record<string, {key: string, act: () => void}>} */
    const buttons = {
        "#play": { key: " ", act: () => player.setPlaying(!player.isPlaying) },
        "#reset": { key: "r", act: () => player.reset() },
        "#fit": { key: "0", act: () => player.fitView() },
        "#debug": { key: "d", act: () => { player.showsDebug = !player.showsDebug; } },
    };
    for (const [selector, { key, act }] of Object.entries(buttons)) {
        const button = getElement(selector, HTMLButtonElement);
        button.addEventListener("click", () => {
            act();
            player.redraw();
        });
        // Space plays or pauses wherever the focus is; Enter presses the focused button. Some browsers
        // press it when Space comes up, so that is prevented too.
        for (const name of /** @type {const} */ (["keydown", "keyup"])) {
            addEventListener(name, (event) => {
                if (event.key.toLowerCase() !== key || event.ctrlKey || event.metaKey || event.altKey) return;
                event.preventDefault();
                if (name === "keydown" && !event.repeat) button.click();
            });
        }
    }
    const speed = getElement("#speed", HTMLSelectElement);
    speed.addEventListener("change", () => { player.speed = Number(speed.value); });
    player.onFrame = () => showState(player);
}
