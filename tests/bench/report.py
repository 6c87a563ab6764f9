"""Turns measurements, keyed by scene and then by engine, into Markdown tables and an SVG chart."""

import math

import scenes

ENGINES = {"carom": "Carom", "chipmunk": "Chipmunk 7", "box2d": "Box2D 2.4"}
COLOURS = {"carom": "#f2b134", "chipmunk": "#5aa7ff", "box2d": "#8f9097"}


def table(header, rows, text_columns=1):
    if not rows:
        return []
    rule = ["---"] * text_columns + ["---:"] * (len(header) - text_columns)
    widths = [max(map(len, column)) for column in zip(header, rule, *rows)]

    def line(cells):
        padded = [(str.ljust if i < text_columns else str.rjust)(cell, widths[i]) for i, cell in enumerate(cells)]
        return f"| {' | '.join(padded)} |"

    return ["\n".join(map(line, [header, rule, *rows]))]


def judge(limit, is_met):
    return f"{limit}, {'met' if is_met else 'missed'}"


def share(value):
    return f"{100 * value:.1f}%" if abs(value) >= 1e-3 else f"{value:.0e}" if value else "0"


def get_speed(runs, engine):
    return runs["chipmunk"]["seconds"] / runs[engine]["seconds"] if "chipmunk" in runs else None


def compare_engines(results):
    rows = []
    for name, target in scenes.TARGETS.items():
        for engine, run in results.get(name, {}).items():
            speed = get_speed(results[name], engine)
            rows.append([name, ENGINES[engine] + run["variant"], f"{run['seconds']:.3f}",
                         f"{speed:.2f}" if speed else "",
                         judge(target, speed >= target) if speed and engine == "carom" else "",
                         f"{run['mebibytes']:.0f}", share(run["energy_change"]), share(run["overlap"])])
    return table(["scene", "engine", "CPU s", "× Chipmunk", "target", "peak MiB", "energy change", "worst overlap"],
                 rows, text_columns=2)


def compare_cliffs(carom):
    rows = []
    for name, cliff in scenes.CLIFFS.items():
        if name in carom and cliff.plain in carom:
            ratio = carom[name]["seconds"] / carom[cliff.plain]["seconds"]
            rows.append([name, f"{carom[name]['seconds']:.3f}", f"{ratio:.2f}",
                         judge(cliff.limit, ratio <= cliff.limit) if cliff.limit else ""])
    return table(["scene", "CPU s", "× the plain scene", "limit"], rows)


def compare_scales(carom):
    rows = []
    cost = {name: 1e6 * carom[name]["seconds"] / carom[name]["impacts"]
            for name in ("gas-1k", "gas-10k", "gas-100k", scenes.MILLION) if name in carom}
    rows += [[f"{name}: µs an impact", f"{microseconds:.2f}", ""] for name, microseconds in cost.items()]
    if "gas-10k" in cost and "gas-100k" in cost:
        ratio = cost["gas-100k"] / cost["gas-10k"]
        rows.append(["an impact in gas-100k over one in gas-10k", f"{ratio:.2f}", judge(2, ratio <= 2)])
    if run := carom.get(scenes.MILLION):
        rows.append([f"{scenes.MILLION}: CPU s to load", f"{run['load_seconds']:.2f}",
                     judge(5, run["load_seconds"] < 5)])
        rows.append([f"{scenes.MILLION}: peak MiB", f"{run['mebibytes']:.0f}", judge(600, run["mebibytes"] < 600)])
    return table(["scale", "measured", "limit"], rows)


def make_tables(results):
    carom = {name: runs["carom"] for name, runs in results.items() if "carom" in runs}
    return [*compare_engines(results), *compare_cliffs(carom), *compare_scales(carom)]


def make_chart(results):
    """Bars of speed as a multiple of Chipmunk's, one group a scene."""
    groups = {name: {engine: get_speed(runs, engine) for engine in runs}
              for name, runs in results.items() if name in scenes.TARGETS and "chipmunk" in runs}
    shown = [engine for engine in ENGINES if any(engine in speeds for speeds in groups.values())]
    left, span, top, bar = 100, 560, 68, 13
    pitch = (bar + 2) * len(shown) + 11
    fastest = max((speed for speeds in groups.values() for speed in speeds.values()), default=1)
    step = 2 if fastest <= 16 else 5 * math.ceil(fastest / 40)
    end, bottom = step * math.ceil(fastest / step), top + pitch * len(groups)
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {bottom + 28}" width="720" '
             'font-family="sans-serif" font-size="12" fill="#bbbcc4">',
             '<rect width="100%" height="100%" rx="8" fill="#202125"/>',
             '<text x="20" y="28" font-size="15" fill="#fff">Speed as a multiple of Chipmunk’s, on one thread</text>']
    for i, engine in enumerate(shown):
        parts += [f'<rect x="{left + 110 * i}" y="42" width="10" height="10" rx="2" fill="{COLOURS[engine]}"/>',
                  f'<text x="{left + 110 * i + 16}" y="51">{ENGINES[engine]}</text>']
    for tick in range(0, end + 1, step):
        x = left + span * tick / end
        parts += [f'<path d="M{x:.1f} {top - 4}V{bottom}" stroke="#37383d"/>',
                  f'<text x="{x:.1f}" y="{bottom + 16}" text-anchor="middle">{tick}×</text>']
    for row, (name, speeds) in enumerate(groups.items()):
        parts.append(f'<text x="{left - 10}" y="{top + row * pitch + pitch // 2 - 2}" text-anchor="end">{name}</text>')
        for i, (engine, speed) in enumerate(speeds.items()):
            y, width = top + row * pitch + i * (bar + 2), span * speed / end
            parts += [f'<rect x="{left}" y="{y}" width="{width:.1f}" height="{bar}" rx="2" fill="{COLOURS[engine]}"/>',
                      f'<text x="{left + width + 5:.1f}" y="{y + 11}" font-size="11">{speed:.1f}</text>']
    return "\n".join([*parts, "</svg>", ""])
