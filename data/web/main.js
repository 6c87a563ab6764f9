// Starts the page, and offers `window.carom` to scripts around it.

import { Camera } from "./camera.js";
import { connectSliders, connectTransport, getElement, setText } from "./controls.js";
import { Engine } from "./engine.js";
import { listenToKeys, listenToPointers } from "./gestures.js";
import { Painter } from "./painter.js";
import { Player } from "./player.js";
import { readScene } from "./scene.js";

/** @param {unknown} error */
function showError(error) {
    setText("#failure", `The scene cannot go on. ${error instanceof Error ? error.message : error}`);
}

/** @param {Player} player */
function makeScriptInterface(player) {
    const { engine, painter } = player;
    return {
        play: () => player.setPlaying(true),
        pause: () => player.setPlaying(false),
        reset: () => player.reset(),
        runTo: (/** @type {number} */ time) => player.runTo(time),
        getTime: () => engine.time,
        getHash: () => engine.hash,
        getBody(/** @type {string} */ id) {
            const body = painter.scene.bodies.find((candidate) => candidate.id === id);
            return body ? engine.readFrame().getBody(body) : null;
        },
    };
}

async function start() {
    const scene = readScene();
    setText("h1", document.title);
    setText("#description", scene.description);

    const canvas = getElement("#stage", HTMLCanvasElement);
    const camera = new Camera(scene.look.bounds);
    const painter = new Painter(getElement("#backdrop", HTMLCanvasElement), canvas, scene, camera);
    const player = new Player(await Engine.load(scene), painter);
    const resize = () => {
        camera.resize(canvas.clientWidth, canvas.clientHeight);
        player.redraw();
    };
    new ResizeObserver(resize).observe(canvas);
    resize();
    connectTransport(player);
    connectSliders(player);
    listenToPointers(canvas, player);
    listenToKeys(canvas, player);
    player.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    return makeScriptInterface(player);
}

addEventListener("error", (event) => showError(event.error ?? event.message));
const ready = start();
ready.catch(showError);
Object.assign(window, { carom: ready });
