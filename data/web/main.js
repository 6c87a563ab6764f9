// Starts the page, and offers `window.carom` to scripts around it.

import { getElement, getText, setText } from "./elements.js";
import { Engine } from "./engine.js";
import { listenToKeys, listenToPointers } from "./gestures.js";
import { connectKeys } from "./keys.js";
import { Player } from "./player.js";
import { connectSliders } from "./sliders.js";
import { connectTransport } from "./transport.js";

/** @import { SceneFile } from "./engine.js" */

/** @param {unknown} error */
function showError(error) {
    setText("#failure", `The scene cannot go on. ${error instanceof Error ? error.message : error}`);
}

/** @param {Player} player */
function makeScriptInterface(player) {
    const { engine } = player;
    return {
        play: () => player.setPlaying(true),
        pause: () => player.setPlaying(false),
        reset: () => player.reset(),
        runTo: (/** @type {number} */ time) => player.runTo(time),
        getTime: () => engine.time,
        getHash: () => engine.hash,
        getBody: (/** @type {string} */ id) => engine.getBody(id),
    };
}

/** A sentence that starts with "In the editor" is about tools that the page lacks. @param {string} text */
function dropEditorAdvice(text) {
    const sentences = text.match(/.*?(?:[.!?]\s+|\n\s*|$)/gs) ?? [];
    return sentences.filter((sentence) => !/^\s*In the editor\b/.test(sentence)).join("").trimEnd();
}

async function start() {
    /** @type {SceneFile} */
    const scene = JSON.parse(getText("#carom-scene"));
    setText("h1", document.title);
    setText("#description", dropEditorAdvice(scene.description ?? ""));

    const canvas = getElement("#stage", HTMLCanvasElement);
    const engine = await Engine.load(getText("#carom-engine"), [getElement("#backdrop", HTMLCanvasElement), canvas]);
    engine.loadScene(scene);
    const player = new Player(engine);
    const resize = () => player.resizeView(canvas.clientWidth, canvas.clientHeight);
    new ResizeObserver(resize).observe(canvas);
    resize();
    connectTransport(player);
    connectSliders(player, scene);
    connectKeys(player);
    listenToPointers(canvas, player);
    listenToKeys(canvas, player);
    player.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    return makeScriptInterface(player);
}

addEventListener("error", (event) => showError(event.error ?? event.message));
const ready = start();
ready.catch(showError);
Object.assign(window, { carom: ready });
