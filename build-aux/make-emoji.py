#!/usr/bin/python3
"""Pack OpenMoji's colour pictures into the one file that src/text/emoji.c reads.

Usage: make-emoji.py package resources/emoji/openmoji.pack (needs librsvg2-bin)

`package` is the folder in the archive that `npm pack openmoji@17.0.0` fetches.

The file starts with an index of `\\nCODE OFFSET SIZE` lines and a NUL, from which offsets count.
A picture is deflated text, with a shape on each line: `RRGGBBAA KIND WIDTH PATH`. The kinds are
those of emoji.h, and a path has only SVG's m, l, c and z, with whole numbers on a side of 1440.
"""
import json
import math
import re
import subprocess
import sys
import zlib
from pathlib import Path
from typing import Iterable, Iterator
from xml.etree import ElementTree

SCALE = 1440 / 72
SEPARATOR = '<path fill="#010203" d="M1 1L9 2L3 7Z"/>'
NUMBER = r"-?[\d.]+(?:e-?\d+)?"


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def read_body(path: Path) -> str:
    """Without what would make cairo write groups and masks, which few pictures use."""
    body = re.sub(r"</?svg[^>]*>|<\?xml[^>]*>", "", path.read_text())
    body = re.sub(r' (id|clip-path|marker-end|stroke-dasharray)="[^"]*"', "", body)
    body = re.sub(r' (fill|stroke)-opacity="[^"]*"(?=[^>]* opacity=)', "", body)
    return re.sub(r' opacity=("[^"]*")(?![^>]*-opacity)',
                  r" fill-opacity=\1 stroke-opacity=\1", body)


def flatten(bodies: Iterable[str]) -> Iterator[dict[str, str]]:
    """librsvg resolves styles, shapes and arcs, and cairo writes them as plain paths."""
    sheet = ('<svg xmlns="http://www.w3.org/2000/svg" width="144" height="144" '
             f'viewBox="-36 -36 144 144">{SEPARATOR}{SEPARATOR.join(bodies)}</svg>')
    flat = subprocess.run(["rsvg-convert", "--unlimited", "--format=svg"], input=sheet.encode(),
                          stdout=subprocess.PIPE, check=True).stdout
    for element in ElementTree.fromstring(flat).iter("{http://www.w3.org/2000/svg}path"):
        style = dict(re.findall(r"([\w-]+):([^;]+)", element.get("style", "")))
        yield {**element.attrib, **style}


def write_path(data: str, matrix: list[float]) -> str:
    a, b, c, d, e, f = matrix
    text, here, start = "", (0, 0), (0, 0)
    for command, arguments in re.findall(r"([MLCZ])([^MLCZ]*)", re.sub(r"M[^MLCZ]*$", "", data)):
        values = numbers(arguments)
        points = [(round((a * x + c * y + e - 36) * SCALE), round((b * x + d * y + f - 36) * SCALE))
                  for x, y in zip(values[::2], values[1::2])]
        text += command.lower() + " ".join(f"{x - here[0]} {y - here[1]}" for x, y in points)
        here = points[-1] if points else start
        start = here if command == "M" else start
    return re.sub(r"m0 0(?=m)", "", text).replace(" -", "-")


def write_shapes(path: dict[str, str]) -> Iterator[str]:
    matrix = numbers(path.get("transform", "1 0 0 1 0 0"))
    zoom = math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])) * SCALE
    data = write_path(path["d"], matrix)
    for paint, kind in (("fill", "e" if path.get("fill-rule") == "evenodd" else "f"),
                        ("stroke", "b" if path.get("stroke-linecap") == "butt" else "r")):
        if data and path.get(paint, "none").startswith("rgb"):
            channels = numbers(path[paint]) + [100 * float(path.get(f"{paint}-opacity", 1))]
            colour = "".join(f"{round(channel * 2.55):02x}" for channel in channels)
            width = round(float(path["stroke-width"]) * zoom) if paint == "stroke" else 0
            yield f"{colour} {kind} {width} {data}\n"


def main(package: Path, output: Path) -> None:
    codes = [emoji["hexcode"] for emoji in json.loads((package / "data/openmoji.json").read_text())
             if not emoji["skintone"] and not emoji["group"].startswith(("extras", "component"))]
    pictures: list[str] = []
    for path in flatten(read_body(package / f"color/svg/{code}.svg") for code in codes):
        for shape in write_shapes(path):
            if shape.startswith("010203ff"):
                pictures.append("")
            else:
                pictures[-1] += shape
    index, packed = "", b""
    for code, picture in zip(codes, pictures, strict=True):
        deflated = zlib.compress(picture.encode(), 9)
        name = "-".join(f"{int(part, 16):x}" for part in code.split("-") if part != "FE0F")
        index += f"\n{name} {len(packed)} {len(deflated)}"
        packed += deflated
    output.write_bytes(index.encode() + b"\0" + packed)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
