// The transport, the pane and their keys.

import { MAX_MAGNITUDE } from "./engine.js";

/** @import { Player } from "./player.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @template {Element} T
 * @param {string} selector @param {new () => T} type @param {ParentNode} within
 */
export function getElement(selector, type, within = document) {
    const element = within.querySelector(selector);
    if (!(element instanceof type)) throw new Error(`The page lacks ${selector}.`);
    return element;
}

/** @param {string} selector @param {string} text */
export function setText(selector, text) {
    const element = getElement(selector, HTMLElement);
    if (element.textContent !== text) element.textContent = text;
}

/** Says which objects a slider cannot reach. @param {Scene} scene @param {"restitution" | "friction"} key */
function explainExceptions(scene, key) {
    const count = scene.objects.filter((object) => object[key] !== undefined).length;
    if (count > 0) setText(`#${key}-note`, count === 1 ? "1 object sets its own" : `${count} objects set their own`);
}

/** Each slider names the settings that it moves in `data-keys`, and shows the first. @param {Player} player */
export function connectSliders(player) {
    const scene = player.painter.scene;
    const settings = { ...scene.settings };
    const sliders = [...document.querySelectorAll(".slider")].map((row) => {
        const input = getElement("input", HTMLInputElement, row);
        const keys = (input.dataset.keys ?? "").split(" ");
        const start = settings[keys[0]];
        if (start > Number(input.max)) input.max = String(Math.min(2 * start, MAX_MAGNITUDE));
        return { input, keys, output: getElement("output", HTMLOutputElement, row) };
    });
    const restore = getElement("#restore", HTMLButtonElement);
    const show = () => {
        for (const { input, keys, output } of sliders) {
            const value = settings[keys[0]];
            input.value = String(value);
            input.style.setProperty("--share", String(value / Number(input.max)));
            output.value = value.toFixed(Number(input.step) < 0.01 ? 3 : 2);
        }
        restore.disabled = Object.keys(settings).every((key) => settings[key] === scene.settings[key]);
    };
    const apply = (/** @type {Record<string, number>} */ changes) => {
        player.engine.configure(Object.assign(settings, changes));
        show();
        player.redraw();
    };
    for (const { input, keys } of sliders) {
        input.addEventListener("input", () => apply(Object.fromEntries(keys.map((key) => [key, input.valueAsNumber]))));
    }
    restore.addEventListener("click", () => apply(scene.settings));
    explainExceptions(scene, "restitution");
    explainExceptions(scene, "friction");
    show();
}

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
        "#fit": { key: "0", act: () => player.painter.camera.fit() },
        "#debug": { key: "d", act: () => { player.showsDebug = !player.showsDebug; } },
    };
    for (const [selector, { key, act }] of Object.entries(buttons)) {
        const button = getElement(selector, HTMLButtonElement);
        button.addEventListener("click", (event) => {
            act();
            player.redraw();
            // After a pointer's click, Space should play rather than press this button again.
            if (event.detail > 0) button.blur();
        });
        addEventListener("keydown", (event) => {
            const isTaken = key === " " && event.target instanceof Element && event.target.matches("button, select, summary");
            if (event.key.toLowerCase() !== key || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
            event.preventDefault();
            if (!event.repeat) button.click();
        });
    }
    const speed = getElement("#speed", HTMLSelectElement);
    speed.addEventListener("change", () => { player.speed = Number(speed.value); });
    player.onFrame = () => showState(player);
}
