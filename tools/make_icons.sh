#!/usr/bin/env bash
# Renders the PNG icons in assets/icons from icon.svg. Needs resvg and pngquant.
set -euo pipefail
cd "$(dirname "$0")/../assets/icons"

# render SIZE FILE, from the SVG on standard input.
render() {
  resvg --resources-dir . --width "$1" - -c | pngquant --strip 32 - >"$2"
}

# A system that cuts its own shape from an icon wants square corners, and room around the die.
full_bleed() {
  sed -e 's/ rx="14"//' -e 's/transform="/&translate(4.8 4.8) scale(.85) /' icon.svg
}

render 192 icon-192.png <icon.svg
render 512 icon-512.png <icon.svg
full_bleed | render 512 maskable-512.png
full_bleed | render 180 apple-touch-icon.png
