// The track of a slider, which tells a sideways swipe from a scroll of the pane.

/** A finger must go this far sideways to move a slider; until then it may be scrolling the pane. */
const SLIDER_SLOP_PIXELS = 8;

/**
 * A browser's own slider jumps to a finger as soon as it lands, so the track takes the pointer instead.
 * @param {HTMLElement} track @param {HTMLInputElement} input
 */
export function listenToTrack(track, input) {
    /** @type {{x: number, y: number, slides: boolean} | null} */
    let press = null;
    const slideTo = (/** @type {PointerEvent} */ event) => {
        const box = input.getBoundingClientRect();
        const knob = parseFloat(getComputedStyle(input).getPropertyValue("--knob-size"));
        const share = (event.clientX - box.left - knob / 2) / (box.width - knob);
        input.valueAsNumber = Number(input.min) + share * (Number(input.max) - Number(input.min));
        input.dispatchEvent(new Event("input"));
    };
    const measure = (/** @type {PointerEvent} */ event) => ({
        across: Math.abs(event.clientX - (press?.x ?? 0)), down: Math.abs(event.clientY - (press?.y ?? 0)),
    });
    track.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        track.setPointerCapture(event.pointerId);
        press = { x: event.clientX, y: event.clientY, slides: event.pointerType === "mouse" };
        if (press.slides) slideTo(event);
    });
    track.addEventListener("pointermove", (event) => {
        if (!press) return;
        const { across, down } = measure(event);
        press.slides ||= across >= SLIDER_SLOP_PIXELS && across > down;
        if (press.slides) slideTo(event);
    });
    track.addEventListener("pointerup", (event) => {
        if (press && measure(event).down < SLIDER_SLOP_PIXELS) slideTo(event);
        press = null;
    });
    track.addEventListener("pointercancel", () => { press = null; });
}

/** @param {HTMLInputElement} input @param {number} value */
export function showOnTrack(input, value) {
    const [min, max] = [Number(input.min), Number(input.max)];
    input.value = String(Math.max(min, Math.min(value, max)));
    input.style.setProperty("--share", String((input.valueAsNumber - min) / (max - min)));
}
