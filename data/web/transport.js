// The buttons under the canvas, their keys, and the readouts.

import { getElement, isTyping, setText } from "./elements.js";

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

/** The score and the shots that are left, where the scene has them. @param {Player} player */
function connectScore({ engine, frameHooks }) {
    const { wasm } = engine;
    if (wasm.keeps_score()) {
        getElement("#score", HTMLElement).hidden = false;
        frameHooks.push(() => setText("#score b", engine.score.toLocaleString("en")));
    }
    if (wasm.has_launcher() && Number.isFinite(wasm.count_shots_left())) {
        getElement("#shots", HTMLElement).hidden = false;
        frameHooks.push(() => setText("#shots b", wasm.count_shots_left().toLocaleString("en")));
    }
}

/** @param {Player} player */
function connectTools(player) {
    const menu = getElement("#tool", HTMLSelectElement);
    const choose = () => {
        player.chooseTool(menu.value);
        for (const selector of ["#hint", "#wide-hint"]) setText(selector, player.tool.hint);
        getElement("#stage", HTMLElement).setAttribute("aria-label", `The scene. ${player.tool.keyHelp} Plus and minus zoom.`);
    };
    if (!player.engine.wasm.has_launcher()) getElement("[value=launcher]", HTMLElement, menu).remove();
    menu.value = player.firstTool;
    menu.addEventListener("change", choose);
    choose();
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
        button.addEventListener("click", (event) => {
            act();
            player.redraw();
            // After a click with the mouse, Enter should fire again and not press this button.
            if (event.detail > 0 && player.tool !== player.grab) button.blur();
        });
        // Space plays or pauses wherever the focus is; Enter presses the focused button. Some browsers
        // press it when Space comes up, so that is prevented too.
        for (const name of /** @type {const} */ (["keydown", "keyup"])) {
            addEventListener(name, (event) => {
                if (event.key?.toLowerCase() !== key || event.ctrlKey || event.metaKey || event.altKey) return;
                if (isTyping(event)) return;
                event.preventDefault();
                if (name === "keydown" && !event.repeat) button.click();
            });
        }
    }
    const forces = getElement("#forces", HTMLInputElement);
    forces.checked = player.showsForces;
    forces.addEventListener("change", () => {
        player.showsForces = forces.checked;
        player.redraw();
    });
    const speed = getElement("#speed", HTMLSelectElement);
    speed.addEventListener("change", () => { player.speed = Number(speed.value); });
    player.frameHooks.push(() => showState(player));
    connectScore(player);
    connectTools(player);
}
