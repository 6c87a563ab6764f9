// Maps the world, whose y axis points up, to CSS pixels.

/** @import { Look, Point } from "./scene.js" */

/** Around a fitted scene, in pixels; the scale bar lies within it. */
const MARGIN = { x: 16, y: 32 };
/** How far the user may zoom from the fitted view, either way. */
const ZOOM_RANGE = 1000;

export class Camera {
    width = 1;
    height = 1;
    /** Pixels per metre. */
    zoom = 1;
    centre = { x: 0, y: 0 };
    /** Changes whenever the picture of the walls does. */
    revision = 0;
    #isFitted = true;
    #bounds;

    /** @param {Look["bounds"]} bounds */
    constructor(bounds) {
        this.#bounds = bounds;
    }

    get #fittedZoom() {
        const [left, bottom, right, top] = this.#bounds;
        const zoom = Math.min((this.width - 2 * MARGIN.x) / (right - left), (this.height - 2 * MARGIN.y) / (top - bottom));
        return Number.isFinite(zoom) && zoom > 0 ? zoom : 1;
    }

    /** @param {number} width @param {number} height */
    resize(width, height) {
        this.width = Math.max(width, 1);
        this.height = Math.max(height, 1);
        this.revision++;
        if (this.#isFitted) this.fit();
    }

    fit() {
        const [left, bottom, right, top] = this.#bounds;
        this.centre = { x: (left + right) / 2, y: (bottom + top) / 2 };
        this.zoom = this.#fittedZoom;
        this.#isFitted = true;
        this.revision++;
    }

    /**
     * Zooms by `factor`, and brings what lay at the pixel `from` to the pixel `to`.
     * @param {Point} from @param {Point} to @param {number} factor
     */
    move(from, to, factor = 1) {
        const anchor = this.toWorld(from);
        const fitted = this.#fittedZoom;
        this.zoom = Math.max(fitted / ZOOM_RANGE, Math.min(fitted * ZOOM_RANGE, this.zoom * factor));
        const drifted = this.toWorld(to);
        this.centre = { x: this.centre.x + anchor.x - drifted.x, y: this.centre.y + anchor.y - drifted.y };
        this.#isFitted = false;
        this.revision++;
    }

    /** @param {Point} point */
    toScreen({ x, y }) {
        return {
            x: this.width / 2 + (x - this.centre.x) * this.zoom,
            y: this.height / 2 - (y - this.centre.y) * this.zoom,
        };
    }

    /** @param {Point} pixel */
    toWorld({ x, y }) {
        return {
            x: this.centre.x + (x - this.width / 2) / this.zoom,
            y: this.centre.y - (y - this.height / 2) / this.zoom,
        };
    }

    /** @param {Point} pixel @param {number} reach In pixels. */
    sees({ x, y }, reach) {
        return x > -reach && x < this.width + reach && y > -reach && y < this.height + reach;
    }
}
