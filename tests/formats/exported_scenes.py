"""Scenes that another engine must run as Carom does."""

import csv
from pathlib import Path

from cli_support import cli

# How far a body may stray in two seconds: in metres, or in units of two radians.
TOLERANCE = 0.1
FALLING = '<world gravity-y="-9.81" restitution="0" wall-restitution="0" friction="0.5"/>'
FLOOR = '<polyline id="floor" points="-9,0 9,0"/>'
SCENES = {
    "flight": """<world gravity-x="1" gravity-y="-2" air-drag="0.5"/>
        <circle id="ball" x="1" y="2" r="0.2" vx="3" vy="2" spin="1"/>
        <box id="crate" x="-3" y="0" width="1" height="2"/>""",
    "collision": """<world restitution="0.5" wall-restitution="0.9"/><polyline points="-2,-5 -2,5"/>
        <circle id="light" x="0" y="0" r="0.5" vx="2" mass="1"/><circle id="heavy" x="2" y="0" r="0.5" mass="3"/>
        <circle id="rebound" x="0" y="3" r="0.5" vx="-2"/><polyline points="2,2 2,-1.5 9,-1.5" layers="2"/>
        <circle id="dead" x="0" y="-3" r="0.5" vx="2"/><polyline points="2,-4 2,-2" restitution="0.1"/>""",
    "round": """<fixed-circle id="peg" x="0" y="0" r="1"/><circle id="glancing" x="-2" y="0.6" r="0.3" vx="1"/>
        <fixed-circle id="ring" x="9" y="0" r="2"/><circle id="inside" x="9" y="0" r="0.5" vx="1.5"/>
        <polyline id="bowl" points="-2,6 2,6" bulges="1"/><circle id="dropped" x="0" y="6" r="0.5" vy="-1.5"/>""",
    "incline": FALLING + """<polygon id="wedge" points="0,0 12,0 0,3"/>
        <circle id="wheel" x="1.1213" y="3.2351" r="0.5"/>
        <polyline id="ice" points="20,3 32,0" friction="0"/><circle id="puck" x="21.1213" y="3.2351" r="0.5"/>""",
    "concave": FALLING + FLOOR + """
        <moving-polygon id="arch" points="-1,0 -0.6,0 -0.6,1 0.6,1 0.6,0 1,0 1,1.4 -1,1.4"/>
        <circle id="under" x="0" y="0.3" r="0.3"/>
        <box id="above" x="0" y="1.7" width="1" height="0.4" rotates="true"/>""",
    "tumble": """<moving-polygon id="ell" points="0,0 2,0 2,0.5 0.5,0.5 0.5,2 0,2" mass="2"/>
        <circle id="ball" x="-1" y="1.7" r="0.2" vx="1" mass="0.5" restitution="0"/>""",
    "pendulums": FALLING + """<box id="bar" x="0.6" y="-0.8" width="2" height="0.1" angle="-0.9273" rotates="true"/>
        <hinge id="pivot" a="bar" x="0" y="0"/>
        <circle id="bob" x="5.2" y="-1.6" r="0.2"/><rod id="stick" a="bob" bx="4" by="0"/>
        <circle id="weight" x="8" y="-1" r="0.2"/><rope id="string" a="weight" bx="8" by="0" length="2"/>""",
    "limits": FALLING + """<box id="plank" x="1" y="1" width="4" height="0.1" rotates="true"/>
        <hinge a="plank" x="0" y="1" min-angle="-0.4" max-angle="0.1"/><polygon id="post" points="-0.2,0 0.2,0 0,1"/>
        <box id="sledge" x="8" y="0" width="1" height="0.5" rotates="true" spin="1"/>
        <slider a="sledge" axis="0.5" min-travel="-2"/>""",
    "links": """<circle id="left" x="0" y="0" r="0.3" vy="1" mass="1"/><circle id="right" x="2" y="0" r="0.3" mass="2"/>
        <rod a="left" b="right"/>
        <box id="head" x="6" y="0" width="1" height="1" rotates="true" vy="1"/><circle id="tail" x="7" y="0" r="0.6"/>
        <weld a="head" b="tail"/>""",
    "spring": """<world gravity-y="-2"/><circle id="mass" x="0" y="-2" r="0.2" mass="2"/>
        <spring a="mass" bx="0" by="0" length="1" stiffness="12" damping="1.5"/>""",
    "conveyor": FALLING + """<polyline id="belt" points="-9,0 9,0 12,3" surface-speed="1"/>
        <box id="parcel" x="0" y="0.25" width="1" height="0.5"/>""",
}


def run_in_carom(scene, every, until, *options):
    """Each body's x, y and angle by its id, at each of the times."""
    cli("run", scene, "--until", str(until), "--every", str(every), "--states", "states.csv", *options)
    moments = {}
    for row in csv.DictReader(Path("states.csv").read_text(encoding="utf-8").splitlines()):
        moments.setdefault(row["time"], {})[row["id"]] = [float(row[key]) for key in ("x", "y", "angle")]
    return list(moments.values())
