// The strip of saved graphs under the canvas.

import { getElement } from "./elements.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function connectGraphs(player) {
    const { engine } = player;
    const pointer = { index: -1, x: 0, y: 0 };
    const canvases = Array.from({ length: engine.wasm.count_graphs() }, (_, index) => {
        const canvas = document.createElement("canvas");
        const [y, x] = [0, 1].map((ofX) => engine.readText(engine.wasm.get_graph_title(index, ofX)));
        canvas.setAttribute("role", "img");
        canvas.setAttribute("aria-label", `Graph of ${y} against ${x}`);
        for (const name of /** @type {const} */ (["pointerdown", "pointermove", "pointerleave"])) {
            canvas.addEventListener(name, (event) => {
                Object.assign(pointer, { index: name === "pointerleave" ? -1 : index, x: event.offsetX, y: event.offsetY });
                player.redraw();
            });
        }
        return canvas;
    });
    if (canvases.length === 0) return;
    getElement("#graphs", HTMLElement).append(...canvases);
    engine.layers.push(...canvases);
    player.frameHooks.push(() => {
        const { clientWidth, clientHeight } = canvases[0];
        engine.wasm.draw_graphs(clientWidth, clientHeight, devicePixelRatio, pointer.index, pointer.x, pointer.y);
    });
}
