# shellcheck shell=bash
# The sources of the C++ libraries, in $CHANCE_SOURCES, where every preset shares them.

# with_debian deb|deb-src SUITE PACKAGE COMMAND...
# Runs the command in a scratch folder, where `debian apt-get` knows that suite of the machine's Debian
# mirror. It keeps apt's state to itself, and so needs no root. When it fails, it prints the reason.
with_debian() {
  local state=$CHANCE_TOOLS/apt-$3 keyring=/usr/share/keyrings/debian-archive-keyring.gpg mirror
  have apt-get || { echo "this system has no apt"; return 1; }
  # shellcheck disable=SC2016 # These are apt's fields, not the shell's.
  mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
    awk '$1 !~ /-/ && $2 ~ /debian\/?$/ { print $2; exit }')
  [ -n "$mirror" ] || { echo "apt knows of no Debian mirror"; return 1; }

  rm -rf "$state"
  mkdir -p "$state/lists/partial" "$state/cache"
  echo "$1 [signed-by=$keyring] $mirror $2 main" >"$state/sources.list"
  (
    cd "$state" || exit
    attempt "the mirror has no index of Debian's $2" debian apt-get update --error-on=any
    "${@:4}"
  ) && rm -rf "$state"
}

debian() {
  "$1" -o "Dir::Etc::sourcelist=$PWD/sources.list" -o Dir::Etc::sourceparts=/dev/null \
    -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" "${@:2}"
}

# attempt REASON COMMAND...
attempt() { "${@:2}" >/dev/null 2>&1 || { echo "$1"; exit 1; }; }

# debian_source SUITE PACKAGE VERSION SHA256 FOLDER
debian_source() { with_debian deb-src "$1" "$2" unpack_source "$@"; }

unpack_source() {
  # Debian's revision, after the dash, changes often; the tarball does not.
  local revision
  revision=$(debian apt-cache showsrc "$2" 2>&1 | sed -n "s/^Version: \($3-.*\)/\1/p")
  attempt "Debian's $1 does not have $2 $3" test -n "$revision"
  # Only upstream's tarball is used, so a mirror may lack Debian's own files.
  debian apt-get source --download-only "$2=${revision%%$'\n'*}" >/dev/null 2>&1 || true
  attempt "the download failed" test -f ./*.orig.tar.?z
  attempt "its SHA-256 is not the pinned one" sha256sum --check <<<"$4  $(echo ./*.orig.tar.?z)"
  mkdir -p unpacked "$5" && cd unpacked && cmake -E tar xf ../*.orig.tar.?z && cp -R ./*/. "$5"
}

# conda_headers FOLDER DESTINATION
conda_headers() {
  mkdir -p "$2" && cp -R "$CHANCE_TOOLS/compilers/include/$1" "$2"
}

packaged_source() {
  case $1 in
    imgui)
      debian_source forky imgui 1.92.2b+ds \
        e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48 "$2"
      ;;
    sdl2)
      debian_source trixie libsdl2 2.32.4+dfsg \
        d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277 "$2"
      ;;
    qrcodegen)
      debian_source trixie qr-code-generator 1.8.0 \
        2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60 "$2"
      ;;
    nlohmann_json) conda_headers nlohmann "$2/include" ;;
    utfcpp) conda_headers utf8 "$2/source" ;;
    cli11) conda_headers CLI "$2/include" ;;
    doctest) conda_headers doctest "$2" ;;
  esac
}

# install_source NAME COMMIT REPOSITORY
install_source() {
  local folder=$CHANCE_SOURCES/$1 reason
  if uses_conda; then
    if reason=$(packaged_source "$1" "$folder" 2>&1); then return; fi
    say "There is no packaged source of $1, as $reason. Fetching it from $3"
  fi
  rm -rf "$folder"
  fetch_revision "$3" "$2" "$folder"
}

# need_source NAME
need_source() {
  local commit repository
  read -r _ _ commit repository < <(grep "^$1 " tools/libraries.txt)
  step "src/$1" "$commit" install_source "$1" "$commit" "$repository"
}

need_sources() {
  local name jobs=()
  while read -r name _; do
    [ "$name" = "#" ] || jobs+=("need_source $name")
  done <tools/libraries.txt
  together "${jobs[@]}"
}

install_sdl() {
  local folder=$CHANCE_TOOLS/sdl2/build
  set -- -C tools/cmake/SdlOptions.cmake -S "$CHANCE_SOURCES/sdl2" -B "$folder" -G Ninja \
    -DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_INSTALL_PREFIX=$CHANCE_TOOLS/sdl2" \
    -DCMAKE_INSTALL_LIBDIR=lib
  if uses_conda; then
    # The system's headers do not go with this compiler's C library. The compiler finds X11's by
    # itself, which is as well: SDL would split their path at a space.
    set -- "$@" -DX_INCLUDEDIR=/nonexistent "-DCMAKE_FIND_ROOT_PATH=$CHANCE_TOOLS/compilers" \
      "-DCMAKE_PREFIX_PATH=$CHANCE_TOOLS/compilers" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY
    PKG_CONFIG_LIBDIR=$folder PKG_CONFIG_PATH='' quietly cmake "$@"
  else
    quietly cmake "$@"
  fi
  quietly cmake --build "$folder" --target install
  rm -rf "$folder"
}

# need_web_tools play|all: what building the page takes, or also what checking it does.
need_web_tools() {
  need_compilers
  need_gettext
  together need_sources "need_node_packages $1"
}

# What building the native program takes. SDL2 is built once, for all the presets.
need_native_tools() {
  need_compilers
  need_gettext
  need_icu
  need_sources
  step sdl2 "$(cat tools/cmake/SdlOptions.cmake "$CHANCE_TOOLS/done/src/sdl2" | cksum)" install_sdl
}
