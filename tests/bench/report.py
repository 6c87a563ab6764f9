"""Turns measurements, keyed by scene and then by engine, into Markdown tables and an SVG chart."""

import html
import math

import scenes

ENGINES = {"carom": "Carom", "chipmunk": "Chipmunk 7", "box2d": "Box2D 2.4"}
COLOURS = {"carom": "#f2b134", "box2d": "#5aa7ff"}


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


def show_time(name, run):
    if run["stopped"]:
        return f"stopped at {run['limit']:.3g}, {run['reached'] / scenes.SCENES[name].seconds:.0%} done"
    return f"{run['seconds']:.3f}"


def show_engine(engine, run):
    broad_phase = f", {run['cell_size']:.2g} m hash" if run["cell_size"] else ", tree" if engine == "chipmunk" else ""
    return ENGINES[engine] + broad_phase


def get_speed(runs, engine):
    """For a stopped run, an upper bound. None if Chipmunk has no time."""
    if "chipmunk" not in runs or runs["chipmunk"]["stopped"]:
        return None
    return runs["chipmunk"]["seconds"] / runs[engine]["seconds"]


def show_speed(runs, engine):
    speed = get_speed(runs, engine)
    return "" if speed is None else f"{'< ' if runs[engine]['stopped'] else ''}{speed:.{2 if speed < 10 else 1}f}"


def show_accuracy(run, *keys):
    """A stopped run's figures would be from another moment than the rest."""
    return ["" if run["stopped"] else share(run[key]) for key in keys]


def compare_engines(results):
    rows = []
    for name, target in scenes.TARGETS.items():
        for engine, run in results.get(name, {}).items():
            speed = get_speed(results[name], engine)
            rows.append([name, show_engine(engine, run), show_time(name, run), show_speed(results[name], engine),
                         judge(target, speed >= target and not run["stopped"]) if speed and engine == "carom" else "",
                         f"{run['mebibytes']:.0f}", *show_accuracy(run, "energy_change", "overlap"),
                         *(show_accuracy(run, "hinge_gap") if run["hinge_gap"] else [""])])
    return table(["scene", "engine", "CPU s", "× Chipmunk", "target", "peak MiB", "energy change", "worst overlap",
                  "hinge gap"], rows, text_columns=2)


def compare_cliffs(carom):
    rows = []
    for name, run in carom.items():
        scene = scenes.SCENES[name]
        if name in scenes.TARGETS or name == scenes.MILLION:
            continue
        time = limit = memory = impacts = ""
        if (plain := carom.get(scene.plain)) and not plain["stopped"]:
            ratio = run["seconds"] / plain["seconds"]
            time = f"{'> ' if run['stopped'] else ''}{ratio:.2f}"
            limit = judge(scene.limit, ratio <= scene.limit and not run["stopped"]) if scene.limit else ""
            memory = f"{run['mebibytes'] / plain['mebibytes']:.2f}"
            impacts = f"{run['impacts'] / plain['impacts']:.2f}" if plain["impacts"] and not run["stopped"] else ""
        rows.append([name, scene.plain or "", show_time(name, run), time, limit, impacts, f"{run['mebibytes']:.0f}",
                     memory, *show_accuracy(run, "overlap")])
    return table(["scene", "plain scene", "CPU s", "× its time", "limit", "× its impacts", "peak MiB", "× its memory",
                  "worst overlap"], rows, text_columns=2)


def compare_scales(carom):
    rows = []
    gases = {name: carom[name] for name in ("gas-1k", "gas-10k", "gas-100k", scenes.MILLION) if name in carom}
    cost = {name: 1e6 * run["seconds"] / run["impacts"] for name, run in gases.items() if not run["stopped"]}
    rows += [[f"{name}: µs an impact", f"{cost[name]:.2f}" if name in cost else show_time(name, run), ""]
             for name, run in gases.items()]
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
    """Bars from Chipmunk's speed to each other engine's, one group a scene, on a logarithmic axis."""
    groups = {name: results[name] for name in scenes.TARGETS if get_speed(results.get(name, {}), "chipmunk")}
    shown = [engine for engine in COLOURS if any(engine in runs for runs in groups.values())]
    speeds = [1, *(get_speed(runs, engine) for runs in groups.values() for engine in runs)]
    least, most = min(speeds) / 2, max(speeds) * 1.7  # With room for the labels.
    left, span, top, bar = 130, 570, 76, 11
    pitch = (bar + 2) * len(shown) + 8
    bottom = top + pitch * len(groups)

    def place(speed):
        return left + span * math.log(speed / least) / math.log(most / least)

    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {bottom + 30}" width="720" '
             'font-family="sans-serif" font-size="12" fill="#bbbcc4">',
             '<rect width="100%" height="100%" rx="8" fill="#202125"/>',
             '<text x="20" y="28" font-size="15" fill="#fff">Speed as a multiple of Chipmunk’s, on one thread</text>',
             '<text x="700" y="28" text-anchor="end">logarithmic axis</text>',
             f'<text x="{place(1):.1f}" y="{top - 6}" text-anchor="middle">{ENGINES["chipmunk"]}</text>']
    for i, engine in enumerate(shown):
        parts += [f'<rect x="{20 + 80 * i}" y="42" width="10" height="10" rx="2" fill="{COLOURS[engine]}"/>',
                  f'<text x="{36 + 80 * i}" y="51">{ENGINES[engine]}</text>']
    parts += [f'<rect y="{top + row * pitch}" width="720" height="{pitch}" fill="#27282d"/>'
              for row in range(0, len(groups), 2)]
    for tick in (digit * 10.0**power for power in range(-4, 4) for digit in (1, 2, 5)):
        if least <= tick <= most:
            parts += [f'<path d="M{place(tick):.1f} {top}V{bottom}" stroke="{"#bbbcc4" if tick == 1 else "#37383d"}"/>',
                      f'<text x="{place(tick):.1f}" y="{bottom + 18}" text-anchor="middle">{tick:g}×</text>']
    for row, (name, runs) in enumerate(groups.items()):
        parts.append(f'<text x="20" y="{top + row * pitch + pitch // 2 + 4}">{name}</text>')
        for i, engine in enumerate(shown):
            y, speed = top + row * pitch + i * (bar + 2) + 5, get_speed(runs, engine)
            start, end = sorted([place(1), place(speed)])
            label_x, anchor = (end + 5, "start") if speed >= 1 else (start - 5, "end")
            parts += [f'<rect x="{start:.1f}" y="{y}" width="{end - start:.1f}" height="{bar}" rx="2" '
                      f'fill="{COLOURS[engine]}"/>',
                      f'<text x="{label_x:.1f}" y="{y + 10}" font-size="11" text-anchor="{anchor}">'
                      f'{html.escape(show_speed(runs, engine))}</text>']
    return "\n".join([*parts, "</svg>", ""])
