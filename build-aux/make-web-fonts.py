#!/usr/bin/python3
"""Cut Debian's Andika down to the Latin letters that the class's pages need.

Usage: make-web-fonts.py resources/web (needs fonts-sil-andika, python3-fonttools, python3-brotli)

The licence reserves the name Andika for the unchanged font, so the result has another.
"""
import sys
from pathlib import Path

from fontTools import subset, ttLib  # type: ignore

SOURCE = Path("/usr/share/fonts/truetype/andika")
FAMILY = "Adivina Letters"
CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "–—‘’“”…")]
COPYRIGHT, FAMILY_NAME, STYLE_NAME, FULL_NAME, POSTSCRIPT_NAME, LICENCE_URL = 0, 1, 2, 4, 6, 14


def make(style: str, folder: Path) -> None:
    font = ttLib.TTFont(SOURCE / f"Andika-{style}.ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(
        hinting=False, layout_features=["kern"], name_IDs=[COPYRIGHT, STYLE_NAME, LICENCE_URL]))
    cutter.populate(unicodes=CHARACTERS)
    cutter.subset(font)
    for name_id, name in ((FAMILY_NAME, FAMILY), (FULL_NAME, f"{FAMILY} {style}"),
                          (POSTSCRIPT_NAME, f"{FAMILY.replace(' ', '')}-{style}")):
        font["name"].setName(name, name_id, platformID=3, platEncID=1, langID=0x409)
    font.flavor = "woff2"
    font.save(folder / f"letters-{style.lower()}.woff2")


if __name__ == "__main__":
    for each in "Regular", "Bold":
        make(each, Path(sys.argv[1]))
