# shellcheck shell=bash
# What only the system's package manager can provide. A command names all that it needs before any
# work begins, so that whoever lacks root is asked once.

# Each line: a use; the programs of which one will do, or - for a library; and the package in apt
# and in Homebrew.
system_packages() {
  local compiler=g++ chromium=chromium-headless-shell firefox=firefox-esr
  if grep -qs '^ID=ubuntu' /etc/os-release; then chromium=chromium-browser firefox=firefox; fi
  if grep -qs '^VERSION_ID="22.04"' /etc/os-release; then compiler=g++-12; fi

  uses_conda || cat <<END
web       -                  ca-certificates    -
web       cmake              cmake              cmake
web       msgfmt             gettext            gettext
web       ninja              ninja-build        ninja
web       python3            python3            python3
web       xz                 xz-utils           xz
native    $compiler,clang++  $compiler          llvm
native    -                  libasound2-dev     -
native    -                  libgl-dev          -
native    -                  libicu-dev         icu4c
native    -                  libx11-dev         -
native    -                  libxext-dev        -
lint      -                  python3-venv       -
END
  cat <<END
web       git                git                git
chromium  chromium-headless-shell,chromium,google-chrome  $chromium  google-chrome
firefox   firefox-esr,firefox  $firefox         -
webkit    WebKitWebDriver    webkit2gtk-driver  -
xvfb      Xvfb               xvfb               -
xvfb      xauth              xauth              -
xvfb      xdotool            xdotool            -
xvfb      import             imagemagick        -
xvfb      -                  libegl1            -
xvfb      -                  libgl1             -
xvfb      -                  libgl1-mesa-dri    -
xvfb      -                  libgles2           -
END
}

# is_installed USE PROGRAMS APT_PACKAGE
is_installed() {
  local program
  case $1 in
    chromium) [ -z "${CHROMIUM:-}" ] && [ ! -d "/Applications/Google Chrome.app" ] || return 0 ;;
    firefox) [ -z "${FIREFOX:-}" ] || return 0 ;;
    webkit) [ -z "${WEBKIT_DRIVER:-}" ] || return 0 ;;
  esac
  if [ "$2" = - ]; then
    ! have dpkg-query || [ "$(dpkg-query -W -f '${db:Status-Status}' "$3" 2>/dev/null)" = installed ]
    return
  fi
  for program in ${2//,/ }; do
    if have "$program"; then return; fi
  done
  return 1
}

# missing_packages "USES": prints a use and a package on each line.
missing_packages() {
  local use programs apt brew
  system_packages | while read -r use programs apt brew; do
    if [[ " $1 " != *" $use "* ]] || is_installed "$use" "$programs" "$apt"; then continue; fi
    if have dpkg-query; then
      echo "$use $apt"
    elif [ "$(uname)" = Darwin ]; then
      echo "$use $brew"
    else
      echo "$use ${programs%%,*}"
    fi
  done
}

words_in_column() { awk -v n="$1" 'NF && !seen[$n]++ { printf " %s", $n }'; }

apt_command() { echo "apt-get update && apt-get install -y --no-install-recommends$1"; }

# how_to_install "USES"
how_to_install() {
  local packages
  packages=$(missing_packages "$1" | words_in_column 2)
  if have dpkg-query; then
    echo "  sudo sh -c '$(apt_command "$packages")'"
  elif [ "$(uname)" = Darwin ]; then
    echo "  brew install$packages"
  else
    echo "  (with your package manager)$packages"
  fi
}

can_install() { have apt-get && [ "$(id -u)" = 0 ]; }

# install_system USE...: as far as we may, and as far as it works.
install_system() {
  local packages
  packages=$(missing_packages "$*" | words_in_column 2)
  if [ -n "$packages" ] && can_install; then
    say "Installing$packages"
    DEBIAN_FRONTEND=noninteractive quietly sh -c "$(apt_command "$packages")" || true
  fi
}

# need_system "USES" ["OPTIONAL USES"]
# Root installs what is missing; anyone else is given the one command. Outside CI, the optional uses
# that cannot be had are listed in CHANCE_SKIP instead.
need_system() {
  local required=$1 all="$1 ${2:-}"
  [ -z "${CI:-}" ] || required=$all

  install_system "$all"
  [ -z "$(missing_packages "$required")" ] ||
    fail "Some system packages are missing. Install them, then try again:" "$(how_to_install "$all")"
  CHANCE_SKIP=$(missing_packages "$all" | words_in_column 1)
  export CHANCE_SKIP
  [ -z "$CHANCE_SKIP" ] ||
    say "Not installed, so their tests are skipped:$CHANCE_SKIP. To have them:"$'\n'"$(how_to_install "$all")"
}

is_skipped() { [[ "${CHANCE_SKIP:-} " == *" $1 "* ]]; }
