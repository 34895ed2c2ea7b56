#!/usr/bin/env python3
"""Cuts the fonts in assets/fonts from Inter. Needs fontTools.

Usage: tools/make_fonts.py [FOLDER]

FOLDER holds Inter-Regular.otf and Inter-SemiBold.otf; by default it is where Debian's fonts-inter
puts them. Dear ImGui neither kerns, hints nor shapes, so only outlines and widths are kept.
"""

import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

OUTPUT = Path(__file__).resolve().parent.parent / "assets" / "fonts"
WEIGHTS = {"Regular": "Inter-Regular.otf", "Bold": "Inter-SemiBold.otf"}
UNITS_PER_EM = 1024
CURVE_ERROR = 1.0  # in those units
COPYRIGHT_AND_LICENCE = {"copyright": 0, "licenseDescription": 13}

# The page's set: a browser draws any name that needs more.
SIGNS = "–—‘’“”…•−≈≤≥→←✓⁻ⁿ⁰⁴⁵⁶⁷⁸⁹"
# What German, Swedish, Spanish and French need beyond Latin-1, with the narrow spaces of Intl.
TRANSLATIONS = "œŒŸ„‚‹›\u2009\u202f"
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, SIGNS + TRANSLATIONS)]
EXTENDED_LATIN_GREEK_CYRILLIC = [*range(0x100, 0x250), *range(0x370, 0x530), *range(0x1E00, 0x1F00)]
SETS = {"-latin": LATIN, "": [*LATIN, *EXTENDED_LATIN_GREEK_CYRILLIC, ord("€"), 0xFFFD]}


def substitutions(source, tag):
    """The glyphs that an OpenType feature replaces, and with what."""
    table = source["GSUB"].table
    feature = next(r.Feature for r in table.FeatureList.FeatureRecord if r.FeatureTag == tag)
    lookup = table.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    return getattr(lookup, "ExtSubTable", lookup).mapping


def characters(source, wanted):
    """Maps code points to glyph names, with digits of one width so that counters keep still."""
    known = source.getBestCmap()
    names = {code: known[code] for code in wanted if code in known}
    tabular = substitutions(source, "tnum")
    for digit in map(ord, "0123456789"):
        names[digit] = tabular[names[digit]]
    return names


def outline(glyph, scale):
    """A glyph with quadratic curves, at the new size."""
    pen = TTGlyphPen(None)
    quadratic = Cu2QuPen(pen, CURVE_ERROR, reverse_direction=True)
    glyph.draw(TransformPen(quadratic, (scale, 0, 0, scale, 0, 0)))
    return pen.glyph()


def cut(source, style, wanted, path):
    """Writes a TrueType font that has only the wanted characters."""
    scale = UNITS_PER_EM / source["head"].unitsPerEm
    cmap = characters(source, wanted)
    order = [".notdef", *dict.fromkeys(cmap.values())]
    glyphs = source.getGlyphSet()
    outlines = {name: outline(glyphs[name], scale) for name in order}

    font = FontBuilder(UNITS_PER_EM)
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(cmap)
    font.setupGlyf(outlines)
    font.setupHorizontalMetrics(
        {name: (round(glyphs[name].width * scale), outlines[name].xMin) for name in order}
    )
    font.setupHorizontalHeader(
        ascent=round(source["hhea"].ascent * scale), descent=round(source["hhea"].descent * scale)
    )
    notices = {key: source["name"].getDebugName(n) for key, n in COPYRIGHT_AND_LICENCE.items()}
    font.setupNameTable({"familyName": "Inter", "styleName": style, **notices}, mac=False)
    font.setupOS2()
    font.setupPost(keepGlyphNames=False)
    font.save(path)


def main():
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/opentype/inter")
    for style, file in WEIGHTS.items():
        if not (folder / file).is_file():
            sys.exit(f"{folder / file} is missing: install fonts-inter, or name Inter's folder.")
        for suffix, wanted in SETS.items():
            cut(TTFont(folder / file), style, wanted, OUTPUT / f"Inter-{style}{suffix}.ttf")


if __name__ == "__main__":
    main()
