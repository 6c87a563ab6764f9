// The drawing operations that canvas.c imports, on the page's two canvas elements.

const PROSE_FONT = "Cantarell, system-ui, sans-serif";
const FIGURES_FONT = "ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, monospace";

/** @param {HTMLCanvasElement} canvas */
function getContext(canvas) {
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number} color 0xRRGGBB. */
function toCssColor(color) {
    return `#${color.toString(16).padStart(6, "0")}`;
}

/** By the path that the scene gives. @type {Map<string, HTMLImageElement>} */
const pictures = new Map();

/** Decodes the pictures that the export put into the page. */
export function loadPictures() {
    const templates = /** @type {NodeListOf<HTMLTemplateElement>} */ (document.querySelectorAll(".carom-picture"));
    return Promise.allSettled([...templates].map(async (template) => {
        const picture = Object.assign(new Image(), { src: template.content.textContent });
        await picture.decode();
        pictures.set(template.dataset.file ?? "", picture);
    }));
}

/**
 * @param {HTMLCanvasElement[]} layers In the order of `WebLayer`.
 * @param {(address: number) => string} readText
 */
export function makeCanvasImports(layers, readText) {
    let context = getContext(layers[0]);
    let text = "";
    /** Setting a colour is slow, and neighbours often share one. */
    let fillColor = -1;

    /** @param {number} color @param {number} alpha */
    const setFill = (color, alpha) => {
        if (color !== fillColor) context.fillStyle = toCssColor(color);
        fillColor = color;
        context.globalAlpha = alpha;
    };

    /** @type {Record<string, (...values: number[]) => number | void>} */
    const imports = {
        begin_layer(layer, width, height, scale) {
            const canvas = layers[layer];
            const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
            if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
            context = getContext(canvas);
            context.setTransform(scale, 0, 0, scale, 0, 0);
            context.clearRect(0, 0, width + 1, height + 1);
            Object.assign(context, { lineJoin: "round", textBaseline: "middle" });
            fillColor = -1;
        },
        move_to: (x, y) => context.moveTo(x, y),
        line_to: (x, y) => context.lineTo(x, y),
        arc: (x, y, radius, from, to) => context.arc(x, y, radius, from, to),
        rectangle: (x, y, width, height) => context.rect(x, y, width, height),
        close_path: () => context.closePath(),
        fill(color, alpha) {
            setFill(color, alpha);
            context.fill("evenodd");
            context.beginPath();
        },
        stroke(color, alpha, width, dash, hasFlatCaps) {
            context.strokeStyle = toCssColor(color);
            context.globalAlpha = alpha;
            context.lineWidth = width;
            context.lineCap = hasFlatCaps ? "butt" : "round";
            context.setLineDash(dash > 0 ? [dash, dash + width] : []);
            context.stroke();
            context.beginPath();
        },
        begin_clip() {
            context.save();
            context.clip("evenodd");
            context.beginPath();
        },
        end_clip() {
            context.restore();
            fillColor = -1;
        },
        draw_image(address, x, y, width, height, angle, alpha) {
            const picture = pictures.get(readText(address));
            if (!picture) return 0;
            context.save();
            context.translate(x, y);
            context.rotate(angle);
            context.scale(width, height);
            Object.assign(context, { globalAlpha: alpha, imageSmoothingQuality: "high" });
            context.drawImage(picture, -0.5, -0.5, 1, 1);
            context.restore();
            return 1;
        },
        set_text(size, address, isProse) {
            text = readText(address);
            context.font = `${size}px ${isProse ? PROSE_FONT : FIGURES_FONT}`;
            return context.measureText(text).width;
        },
        show_text(left, top, height, angle, color) {
            setFill(color, 1);
            context.save();
            context.translate(left, top);
            context.rotate(angle);
            context.fillText(text, 0, height / 2);
            context.restore();
        },
    };
    return imports;
}
