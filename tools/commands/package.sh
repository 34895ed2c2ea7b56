# shellcheck shell=bash
# ./run package: the site as a zip and the native program as a tarball, in build/dist/.
. tools/commands/build.sh

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/native/CMakeCache.txt)
native=game-of-chance-$version-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)

rm -rf build/dist
mkdir -p build/dist
node tools/site/zip.mjs build/site "build/dist/game-of-chance-$version-site.zip"
quietly cmake --install build/native --strip --prefix "$PWD/build/dist/$native"
(cd build/dist && cmake -E tar czf "$native.tar.gz" "$native" && rm -r "$native")
ls build/dist/*
