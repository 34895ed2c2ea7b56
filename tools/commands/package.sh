# shellcheck shell=bash
# ./run package: the site as a zip and the native program as a tarball, in build/dist/.
. tools/commands/build.sh

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/native/CMakeCache.txt)
native=game-of-chance-$version-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
dist=$CHANCE_OUTPUT/dist

rm -rf "$dist"
mkdir -p "$dist"
node tools/site/zip.mjs "$CHANCE_OUTPUT/site" "$dist/game-of-chance-$version-site.zip"
quietly cmake --install build/native --strip --prefix "$dist/$native"
(cd "$dist" && cmake -E tar czf "$native.tar.gz" "$native" && rm -r "$native")
ls "$dist"/*
