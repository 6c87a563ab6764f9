// The keys of the scene's motors and launchers, from the keyboard and from a row of buttons.

import { getElement, isTyping } from "./elements.js";

/** @import { Player } from "./player.js" */

/** One of the scene's keys. It is down while any finger or keyboard key holds it. */
class MotorKey {
    /** Pointers' ids and keys' codes. @type {Set<number | string>} */
    #holders = new Set();
    #player;
    #index;

    /** @param {Player} player @param {number} index */
    constructor(player, index) {
        const { engine } = player;
        this.#player = player;
        this.#index = index;
        this.name = engine.readText(engine.wasm.get_key_name(index));
        const owner = engine.readText(engine.wasm.get_key_object(index));
        const symbol = document.createElement("kbd");
        symbol.textContent = engine.readText(engine.wasm.get_key_symbol(index));
        const caption = document.createElement("span");
        caption.textContent = owner;
        this.button = document.createElement("button");
        this.button.append(symbol, caption);
        this.button.title = `Hold the ${this.name} key${owner ? `: ${owner}` : ""}`;
        this.button.setAttribute("aria-label", this.button.title);
        this.button.setAttribute("aria-pressed", "false");
    }

    /** @param {number | string} holder */
    hold(holder) {
        this.#holders.add(holder);
        this.send();
    }

    /** Starts a paused scene too. @param {number | string} holder */
    press(holder) {
        this.hold(holder);
        this.#player.setPlaying(true);
    }

    /** @param {number | string} holder */
    release(holder) {
        if (this.#holders.delete(holder)) this.send();
    }

    releaseAll() {
        for (const holder of this.#holders) this.release(holder);
    }

    send() {
        const isDown = this.#holders.size > 0;
        this.#player.engine.check(this.#player.engine.wasm.set_key(this.#index, Number(isDown)));
        this.button.setAttribute("aria-pressed", String(isDown));
        this.#player.redraw();
    }
}

/** @param {MotorKey} key */
function listenToButton(key) {
    const { button } = key;
    button.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        button.setPointerCapture(event.pointerId);
        key.press(event.pointerId);
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
        button.addEventListener(name, (event) => key.release(event.pointerId));
    }
    button.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && !event.repeat) key.press(event.code);
    });
    // A long press would open a menu.
    button.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** A key that types no Latin letter or digit goes by its place on a US keyboard. @param {KeyboardEvent} event */
function getKeyName({ key, code }) {
    return (/^([a-z\d]|Arrow\w+)$/i.test(key) ? key : code).replace(/^(Arrow|Key|Digit)/, "").toLowerCase();
}

/** The scene's keys come before the page's shortcuts. @param {Player} player @param {MotorKey[]} keys */
function listenToKeyboard(player, keys) {
    // A control that was reached with Tab keeps its arrows, but not one that was merely clicked.
    let usesTab = false;
    addEventListener("pointerdown", () => { usesTab = false; });
    addEventListener("keydown", (event) => {
        usesTab ||= event.key === "Tab";
        const key = keys.find((candidate) => candidate.name === getKeyName(event));
        const isOnControl = usesTab && event.target instanceof Element && event.target.matches("input, select");
        const isTaken = event.key.startsWith("Arrow") && (isOnControl || player.tool.holdsArrows);
        if (!key || isTaken || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) key.press(event.code);
    }, { capture: true });
    addEventListener("keyup", (event) => keys.forEach((key) => key.release(event.code)), { capture: true });
    // A key that comes up in another window is never reported.
    addEventListener("blur", () => keys.forEach((key) => key.releaseAll()));
}

/** Returns the function with which a script holds a key. @param {Player} player */
export function connectKeys(player) {
    const keys = Array.from({ length: player.engine.wasm.list_keys() }, (_, index) => new MotorKey(player, index));
    // Left comes first and Right last, under the two thumbs.
    const row = [...keys].sort((a, b) => Number(a.name === "right") - Number(b.name === "right"));
    getElement("#keys", HTMLElement).append(...row.map((key) => key.button));
    keys.forEach(listenToButton);
    listenToKeyboard(player, keys);
    player.restartHooks.push(() => keys.forEach((key) => key.send()));
    for (const button of document.querySelectorAll("nav button")) {
        const shortcut = / \((.)\)$/.exec(button.getAttribute("title") ?? "");
        if (shortcut && keys.some((key) => key.name === shortcut[1].toLowerCase())) {
            button.setAttribute("title", shortcut.input.slice(0, shortcut.index));
        }
    }
    return (/** @type {string} */ name, /** @type {boolean} */ isDown) => {
        const key = keys.find((candidate) => candidate.name === String(name).toLowerCase());
        if (isDown) key?.hold("script");
        else key?.release("script");
        return key !== undefined;
    };
}
