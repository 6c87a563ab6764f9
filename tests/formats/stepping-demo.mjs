// Runs the three arrays as the circle demos do, looking for overlaps 60 times a second, and prints
// how many bodies end up off the canvas. Usage: node stepping-demo.mjs ARRAYS.js SECONDS
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const [path, seconds] = process.argv.slice(2);
const script = `${readFileSync(path, "utf8")}; JSON.stringify([circleArray, fixedCircleArray, fixedPolygonArray])`;
const [bodies, rings, polygons] = JSON.parse(runInNewContext(script));

/** Bounces `a` off `b`, whose nearest point is `dx, dy` away, if they are closer than `reach` and approaching. */
function bounce(a, b, dx, dy, reach) {
    const squared = dx * dx + dy * dy;
    if (!(squared < reach * reach)) return;
    const impulse = 2 * Math.max((a.vx - b.vx) * dx + (a.vy - b.vy) * dy, 0) / squared / (1 / a.m + 1 / b.m);
    [a.vx, a.vy] = [a.vx - impulse * dx / a.m, a.vy - impulse * dy / a.m];
    [b.vx, b.vy] = [b.vx + impulse * dx / b.m, b.vy + impulse * dy / b.m];
}

const wall = { vx: 0, vy: 0, m: Infinity };
for (let step = 0; step < 60 * seconds; step++) {
    for (const body of bodies) [body.cx, body.cy] = [body.cx + body.vx / 60, body.cy + body.vy / 60];
    bodies.forEach((a, index) => {
        for (let i = 0; i < index; i++) {
            bounce(a, bodies[i], bodies[i].cx - a.cx, bodies[i].cy - a.cy, a.r + bodies[i].r);
        }
        for (const ring of rings) {
            const share = 1 - ring.r / Math.hypot(ring.cx - a.cx, ring.cy - a.cy);
            bounce(a, wall, (ring.cx - a.cx) * share, (ring.cy - a.cy) * share, a.r);
        }
        for (const { x, y, isClosed } of polygons) {
            for (let i = isClosed ? 0 : 1; i < x.length; i++) {
                const [ex, ey] = [x.at(i - 1) - x[i], y.at(i - 1) - y[i]];
                const share = ((a.cx - x[i]) * ex + (a.cy - y[i]) * ey) / (ex * ex + ey * ey);
                const along = Math.min(Math.max(share, 0), 1);
                bounce(a, wall, x[i] + along * ex - a.cx, y[i] + along * ey - a.cy, a.r);
            }
        }
    });
}
console.log(bodies.filter(({ cx, cy }) => !(Math.max(Math.abs(cx), Math.abs(cy)) <= 200)).length);
