// Draws the scene as the editor does. Grid and walls have a canvas of their own, redrawn only when
// the camera moves.

import { getHalfSize } from "./scene.js";

/** @import { Camera } from "./camera.js" */
/** @import { Frame } from "./engine.js" */
/** @import { Point, Scene, SceneObject } from "./scene.js" */

// In CSS pixels.
const LEAST_GRID_STEP = 16;
const LEAST_SCALE_BAR = 60;
const LEAST_RADIUS = 0.6;
const LEAST_ROUND_RADIUS = 1.25;
const LEAST_DETAILED_RADIUS = 5;
const WALL_WIDTH = 2;
const LABEL_INSET = 7;
const LABEL_MARGIN = 2;
const LEAST_DASHED_WIDTH = 24;
const FONT_SIZE = 11;
const LEAST_FONT_SIZE = 5;

/** @param {number} size */
function getFont(size) {
    return `${size}px ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, monospace`;
}

/** To 1, 2 or 5 times a power of ten. @param {number} value */
function roundUp(value) {
    const power = 10 ** Math.floor(Math.log10(value));
    return power * ([1, 2, 5].find((digit) => digit * power >= value) ?? 10);
}

/** @param {number} value */
export function formatShort(value) {
    return String(Number(value.toPrecision(3)));
}

/** @param {CanvasRenderingContext2D} context @param {Point} from @param {Point} to */
export function strokeLine(context, from, to) {
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
}

export class Painter {
    #backdrop;
    #paintedRevision = -1;

    /**
     * @param {HTMLCanvasElement} backdrop @param {HTMLCanvasElement} stage
     * @param {Scene} scene @param {Camera} camera
     */
    constructor(backdrop, stage, scene, camera) {
        this.#backdrop = /** @type {CanvasRenderingContext2D} */ (backdrop.getContext("2d"));
        this.context = /** @type {CanvasRenderingContext2D} */ (stage.getContext("2d"));
        this.scene = scene;
        this.camera = camera;
        this.palette = scene.look.palette;
    }

    /** @param {Frame} frame */
    paint(frame) {
        if (this.#paintedRevision !== this.camera.revision) this.#paintBackdrop();
        this.#paintedRevision = this.camera.revision;
        this.#clear(this.context);
        for (const sensor of this.scene.sensors) this.#paintSensor(sensor, frame.getSensor(sensor));
        for (const body of this.scene.bodies) {
            const state = frame.getBody(body);
            if (state) this.#paintBody(body, state, state.angle);
        }
    }

    /** A ring around the body in the hand, and a line to where it is pulled. */
    paintHold(/** @type {SceneObject} */ body, /** @type {Point} */ position, /** @type {Point} */ target) {
        const { context, camera } = this;
        context.strokeStyle = this.palette.accent;
        context.lineWidth = 1.5;
        this.trace(context, body, position, 4);
        context.stroke();
        strokeLine(context, camera.toScreen(position), camera.toScreen(target));
    }

    /**
     * Starts a path along the object's edge.
     * @param {CanvasRenderingContext2D} context @param {SceneObject} object
     * @param {Point} position @param {number} outset In pixels.
     */
    trace(context, object, position, outset = 0) {
        const centre = this.camera.toScreen(position);
        const half = getHalfSize(object);
        const [across, down] = [half.x, half.y].map((size) => Math.max(size * this.camera.zoom + outset, LEAST_RADIUS));
        context.beginPath();
        if (object.points.length > 0) {
            for (const [x, y] of object.points) {
                const pixel = this.camera.toScreen({ x, y });
                context.lineTo(pixel.x, pixel.y);
            }
            if (object.kind === "polygon") context.closePath();
        } else if (object.r * this.camera.zoom >= LEAST_ROUND_RADIUS) {
            context.arc(centre.x, centre.y, across, 0, 2 * Math.PI);
        } else {
            context.rect(centre.x - across, centre.y - down, 2 * across, 2 * down);
        }
    }

    /** @param {CanvasRenderingContext2D} context */
    #clear(context) {
        const { width, height } = this.camera;
        const canvas = context.canvas;
        const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
        if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        context.clearRect(0, 0, width + 1, height + 1);
        context.lineJoin = context.lineCap = "round";
        context.font = getFont(FONT_SIZE);
    }

    #paintBackdrop() {
        const context = this.#backdrop;
        this.#clear(context);
        this.#paintGrid("x");
        this.#paintGrid("y");
        for (const wall of this.scene.walls.filter(({ shade }) => shade)) {
            context.fillStyle = wall.shade;
            this.trace(context, wall, wall);
            context.fill("evenodd");
        }
        for (const wall of this.scene.walls) {
            // The line stays inside a peg, so that pegs keep their true size when they are tiny.
            const isPeg = wall.r > 0 && wall.shade;
            context.lineWidth = isPeg ? Math.max(1, Math.min(wall.r * this.camera.zoom / 3, WALL_WIDTH)) : WALL_WIDTH;
            context.strokeStyle = wall.ink;
            this.trace(context, wall, wall, isPeg ? -context.lineWidth / 2 : 0);
            context.stroke();
        }
        this.#paintScaleBar();
    }

    /** @param {"x" | "y"} axis */
    #paintGrid(axis) {
        const [context, camera] = [this.#backdrop, this.camera];
        const step = roundUp(LEAST_GRID_STEP / camera.zoom);
        const group = Math.round(roundUp(4 * step) / step);
        const first = Math.ceil(camera.toWorld({ x: 0, y: camera.height })[axis] / step);
        const count = (axis === "x" ? camera.width : camera.height) / (step * camera.zoom);
        context.fillStyle = this.palette.grid;
        for (let i = 0; i <= count; i++) {
            const line = first + i;
            const pixel = camera.toScreen({ x: line * step, y: line * step })[axis];
            const sharp = Math.floor(pixel * devicePixelRatio) / devicePixelRatio;
            context.globalAlpha = line === 0 ? 0.3 : line % group === 0 ? 0.13 : 0.055;
            if (axis === "x") context.fillRect(sharp, 0, 1, camera.height);
            else context.fillRect(0, sharp, camera.width, 1);
        }
        context.globalAlpha = 1;
    }

    #paintScaleBar() {
        const context = this.#backdrop;
        const metres = roundUp(LEAST_SCALE_BAR / this.camera.zoom);
        const [left, length, y] = [16, Math.round(metres * this.camera.zoom), Math.round(this.camera.height) - 10];
        context.fillStyle = this.palette.dim;
        context.fillRect(left, y, length, 1);
        for (const x of [left, left + length]) context.fillRect(x, y - 3, 1, 7);
        context.textAlign = "center";
        context.fillText(`${formatShort(metres)} m`, left + length / 2, y - 6);
    }

    /** @param {SceneObject} sensor @param {{entered: number, inside: number}} counts */
    #paintSensor(sensor, { entered, inside }) {
        const { context } = this;
        this.trace(context, sensor, sensor);
        if (sensor.action === "remove") {
            context.fillStyle = "#0006";
            context.fill();
        }
        context.fillStyle = context.strokeStyle = sensor.ink;
        context.globalAlpha = inside > 0 ? 0.2 : 0.1;
        context.fill();
        context.globalAlpha = 1;
        const room = 2 * getHalfSize(sensor).x * this.camera.zoom;
        // Dashes around a narrow sensor would be mistaken for parts of its count.
        if (room >= LEAST_DASHED_WIDTH) {
            context.lineWidth = 1.25;
            context.setLineDash([3, 4]);
            context.stroke();
            context.setLineDash([]);
        }
        this.#paintCount(sensor, entered, room);
    }

    /** With the id if both fit, and smaller if even the count does not. */
    #paintCount(/** @type {SceneObject} */ sensor, /** @type {number} */ count, /** @type {number} */ room) {
        const { context, camera } = this;
        const named = `${sensor.id} ${count}`;
        const label = context.measureText(named).width + 2 * LABEL_INSET <= room ? named : String(count);
        const size = Math.floor(FONT_SIZE * Math.min(1, (room - 2 * LABEL_MARGIN) / context.measureText(label).width));
        if (size < LEAST_FONT_SIZE) return;
        const centre = camera.toScreen(sensor);
        const rise = sensor.r > 0 ? 0 : Math.max(sensor.height / 2 * camera.zoom - 2 * LABEL_INSET, 0);
        Object.assign(context, { font: getFont(size), textAlign: "center", textBaseline: "middle" });
        context.fillText(label, centre.x, centre.y - rise);
        context.font = getFont(FONT_SIZE);
    }

    /** @param {SceneObject} body @param {Point} position @param {number} angle */
    #paintBody(body, position, angle) {
        const { context, camera } = this;
        const centre = camera.toScreen(position);
        const reach = Math.max(body.r, body.width / 2, body.height / 2) * camera.zoom;
        if (!camera.sees(centre, reach)) return;
        context.fillStyle = body.ink;
        this.trace(context, body, position);
        context.fill();
        if (reach < LEAST_DETAILED_RADIUS) return;
        context.strokeStyle = body.shade;
        context.lineWidth = 1;
        context.stroke();
        if (body.kind === "circle") {
            const along = (/** @type {number} */ share) => ({
                x: centre.x + share * reach * Math.cos(angle), y: centre.y - share * reach * Math.sin(angle),
            });
            context.lineWidth = Math.max(1.25, Math.min(reach / 8, 6));
            strokeLine(context, along(0.4), along(0.85));
        }
    }
}
