# shellcheck shell=bash
# Emscripten, Node and the build tools: from conda-forge where it has a client, else from emsdk and
# the system. Either way $CHANCE_TOOLS/emscripten leads to emcc.

emscripten_version=4.0.9
emsdk_tag=4.0.10 # The first installer that brings Node 22.

# GCC 12's library and an old glibc, so that the native program runs on older systems too.
conda_compilers="emscripten=$emscripten_version python=3.13 nodejs=24.16.0
  clangxx=21.1.8 lld=21.1.8 compiler-rt=21.1.8 cmake=4.4.4 ninja=1.13.2 ccache=4.14
  libstdcxx-devel_linux-64=12.4.0 libgcc-devel_linux-64=12.4.0 sysroot_linux-64=2.28
  doctest=2.4.12 nlohmann_json=3.12.0 cli11=2.5.0 utfcpp=4.0.8
  xorg-libx11=1.8 xorg-libxext=1.3 xorg-xorgproto=2025.1 xorg-libxcursor=1.2 xorg-libxi=1.8
  xorg-libxrandr=1.5 xorg-libxfixes=6.0 libgl-devel=1.7 alsa-lib=1.2"

install_conda_compilers() {
  # shellcheck disable=SC2086 # A list of words.
  conda_create compilers $conda_compilers
  local prefix=$CHANCE_TOOLS/compilers
  local emscripten=$prefix/lib/emscripten-$emscripten_version

  rm -f "$emscripten/.emscripten"
  cat >"$emscripten/.emscripten" <<'END'
import os
tools = os.path.realpath(os.path.dirname(__file__) + '/../../..')
LLVM_ROOT = tools + '/compilers/bin'
NODE_JS = tools + '/compilers/bin/node'
BINARYEN_ROOT = tools + '/binaryen'
END
  ln -sfn "$emscripten" "$CHANCE_TOOLS/emscripten"

  # The package has only the C library's debug build, and the other takes half a minute to compile.
  # They differ in three assertions and a profiler for threads.
  local libraries=$emscripten/cache/sysroot/lib/wasm32-emscripten
  cp "$libraries/libc-debug.a" "$libraries/libc.a"

  # As packaged, Clang ties every program that it links to this folder, and splits its path at spaces.
  find "$prefix/bin" -type f -name '*.cfg' -exec sed -i -e '/-Wl,-rpath,/d' \
    -e 's|^--sysroot=.*|--sysroot=<CFGDIR>/../x86_64-conda-linux-gnu/sysroot|' {} +
}

install_emsdk() {
  local emsdk=$CHANCE_TOOLS/compilers/emsdk
  fetch_revision https://github.com/emscripten-core/emsdk.git "refs/tags/$emsdk_tag" "$emsdk"
  "$emsdk/emsdk" install "$emscripten_version"
  quietly "$emsdk/emsdk" activate "$emscripten_version"
  ln -sfn "$emsdk/upstream/emscripten" "$CHANCE_TOOLS/emscripten"
  ln -s "$emsdk"/node/*/bin "$CHANCE_TOOLS/compilers/bin"
}

# Whether the tools come from conda-forge. Once they are installed, the client is not needed again.
uses_conda() {
  if [ -f "$CHANCE_TOOLS/done/compilers" ]; then
    [ -d "$CHANCE_TOOLS/compilers/conda-meta" ]
  else
    conda_client >/dev/null
  fi
}

need_compilers() {
  if uses_conda; then
    step compilers "$conda_compilers" install_conda_compilers
    # Emscripten's package comes with Binaryen 117, which fails every optimised link.
    step binaryen 121 conda_create binaryen binaryen=121
  else
    step compilers "emsdk $emsdk_tag $emscripten_version" install_emsdk
  fi
  . tools/env.sh # Again, now that there is more to find.
}

# install_node_packages [OPTION]
install_node_packages() {
  mkdir "$CHANCE_TOOLS/npm"
  cp tools/package.json tools/package-lock.json tools/.npmrc "$CHANCE_TOOLS/npm"
  (cd "$CHANCE_TOOLS/npm" && quietly npm ci --ignore-scripts --no-audit --no-fund "$@")
}

# need_node_packages play|all: those that build the page, or also those that check it.
need_node_packages() {
  local pins
  pins=$(cksum <tools/package-lock.json)
  if [ "$1" = all ] || grep -qs '^all' "$CHANCE_TOOLS/done/npm"; then
    step npm "all $pins" install_node_packages --include=dev
  else
    step npm "$pins" install_node_packages --omit=dev
  fi
  ln -sfn "$CHANCE_TOOLS/npm/node_modules" node_modules
}
