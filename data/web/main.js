// Starts the page, and offers `window.carom` to scripts around it.

import { getElement, getText, setText } from "./elements.js";
import { Engine } from "./engine.js";
import { listenToKeys, listenToPointers } from "./gestures.js";
import { connectGraphs } from "./graphs.js";
import { connectKeys } from "./keys.js";
import { connectPins } from "./pins.js";
import { Player } from "./player.js";
import { connectSliders, connectTrails } from "./sliders.js";
import { connectTransport } from "./transport.js";

/** @import { SceneFile } from "./engine.js" */
/** @import { Listener } from "./events.js" */

/** A scene with pinned controls and few bodies has trails of this length, unless its export gave one. */
const LESSON_TRAIL_SECONDS = 10;
const MOST_LESSON_TRAILS = 20;

/** @param {unknown} error */
function showError(error) {
    setText("#failure", `The scene cannot go on. ${error instanceof Error ? error.message : error}`);
}

/** @param {Player} player @param {(name: string, isDown: boolean) => boolean} setKey */
function makeScriptInterface(player, setKey) {
    const { engine } = player;
    return {
        play: () => player.setPlaying(true),
        pause: () => player.setPlaying(false),
        reset: () => player.reset(),
        runTo: (/** @type {number} */ time) => player.runTo(time),
        getTime: () => engine.time,
        getHash: () => engine.hash,
        getBody: (/** @type {string} */ id) => engine.getBody(id),
        getScore: () => engine.score,
        setKey,
        /** @param {string} id @param {number} vx @param {number} vy */
        setVelocity(id, vx, vy) {
            player.redraw();
            return engine.setVelocity(id, vx, vy);
        },
        /** @param {string} type @param {Listener} listener */
        on(type, listener) {
            engine.events.getListeners(type).add(listener);
        },
        /** @param {string} type @param {Listener} listener */
        off(type, listener) {
            engine.events.getListeners(type).delete(listener);
        },
    };
}

/** A sentence that starts with "In the editor" is about tools that the page lacks. @param {string} text */
function dropEditorAdvice(text) {
    const sentences = text.match(/.*?(?:[.!?]\s+|\n\s*|$)/gs) ?? [];
    return sentences.filter((sentence) => !/^\s*In the editor\b/.test(sentence)).join("").trimEnd();
}

/**
 * A game gives its room to the canvas, and a lesson to its controls.
 * @param {Player} player @param {boolean} hasPins
 */
function arrangePane({ engine }, hasPins) {
    const isGame = !hasPins && Boolean(engine.wasm.keeps_score() || engine.wasm.has_launcher());
    document.body.classList.toggle("game", isGame);
    document.body.classList.toggle("lesson", hasPins);
    for (const folder of document.querySelectorAll("details")) folder.open = !isGame && !hasPins;
    if (isGame) engine.wasm.hide_grid();
    const moved = hasPins ? ["#trails", "#forces-row", "#restore"] : [];
    getElement("#pins", HTMLElement).append(...moved.map((selector) => getElement(selector, HTMLElement)));
}

/** @param {Player} player @param {boolean} hasPins */
function chooseTrailLength({ engine }, hasPins) {
    const exported = document.querySelector("meta[name=carom-trail-seconds]");
    if (exported) return Number(exported.getAttribute("content"));
    return hasPins && engine.bodies <= MOST_LESSON_TRAILS ? LESSON_TRAIL_SECONDS : 0;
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
    player.showsForces = document.querySelector("meta[name=carom-forces]") !== null;
    const hasPins = connectPins(player) > 0;
    connectTransport(player);
    connectSliders(player);
    connectTrails(player, chooseTrailLength(player, hasPins));
    connectGraphs(player);
    const setKey = connectKeys(player);
    arrangePane(player, hasPins);
    player.noteValues(false);
    const resize = () => player.resizeView(canvas.clientWidth, canvas.clientHeight);
    new ResizeObserver(resize).observe(canvas);
    resize();
    listenToPointers(canvas, player);
    listenToKeys(canvas, player);
    player.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    return makeScriptInterface(player, setKey);
}

addEventListener("error", (event) => showError(event.error ?? event.message));
const ready = start();
ready.catch(showError);
Object.assign(window, { carom: ready });
