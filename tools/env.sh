# shellcheck shell=bash
# Puts the tools that ./run has installed on the path, for using CMake by hand: `. tools/env.sh`.

CHANCE_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]:-$0}")/.." && pwd)
export CHANCE_TOOLS=${CHANCE_TOOLS:-$CHANCE_ROOT/.tools}
export CHANCE_SOURCES=$CHANCE_TOOLS/src
export SDL2_DIR=$CHANCE_TOOLS/sdl2/lib/cmake/SDL2
if [ -d "$CHANCE_TOOLS/icu" ]; then export ICU_ROOT=$CHANCE_TOOLS/icu; fi

for folder in npm/node_modules/.bin gettext/bin linters/bin relay/bin compilers/bin emscripten; do
  PATH=$CHANCE_TOOLS/$folder:$PATH
done
# These would point the build at another Emscripten.
unset EMSDK EM_CONFIG EM_CACHE

if [ -x "$CHANCE_TOOLS/compilers/bin/clang++" ]; then
  export CC=clang CXX=clang++
  # A program must not need the compiler's own libraries to run.
  export LDFLAGS="-fuse-ld=lld -static-libstdc++ -static-libgcc"
elif [ -z "${CXX:-}" ] && command -v g++-12 >/dev/null &&
  [ "$(g++ -dumpversion 2>/dev/null || echo 0)" -lt 12 ]; then
  export CC=gcc-12 CXX=g++-12 # Ubuntu 22.04's default is older.
fi

# CMake 4 does not name Apple's headers, and only Apple's own Clang finds them by itself.
if [ "$(uname)" = Darwin ]; then export SDKROOT=${SDKROOT:-$(xcrun --show-sdk-path)}; fi

if command -v ccache >/dev/null; then
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
  # With relative paths, checkouts that sit side by side and share their tools share the cache too.
  export CCACHE_BASEDIR=${CHANCE_ROOT%/*} CCACHE_NOHASHDIR=1
  export CCACHE_DIR=$CHANCE_TOOLS/ccache CCACHE_DEPEND=1
  export CCACHE_SLOPPINESS=pch_defines,time_macros # Or it would skip precompiled headers.
fi
