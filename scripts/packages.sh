# Sourced by the other scripts. `need PROBE=PACKAGE...` makes sure that each package is there.
# A probe is a command, a pkg-config module after "lib:", or a file.
# shellcheck shell=bash

# shellcheck disable=SC2034 # read by the scripts that source this
build_needs=(cc=gcc /usr/include/stdio.h=libc6-dev make=make cmake=cmake pkg-config=pkg-config
  lib:ncursesw=libncurses-dev lib:libutf8proc=libutf8proc-dev lib:lua5.4=liblua5.4-dev)

is_there() {
  case $1 in
    lib:lua5.4) pkg-config --exists lua5.4 || pkg-config --exists lua-5.4 ||
      pkg-config --atleast-version=5.4 lua ;;
    lib:*) pkg-config --exists "${1#lib:}" ;;
    /*) compgen -G "$1" ;;
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

need() {
  local missing=() pair
  for pair in "$@"; do
    is_there "${pair%%=*}" || missing+=("${pair#*=}")
  done
  ((${#missing[@]})) || return 0

  if ! command -v apt-get >/dev/null; then
    echo "Install your system's equivalents of these Debian packages: ${missing[*]}" >&2
    return 1
  fi
  local as_root=()
  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "As root, run: apt-get install ${missing[*]}" >&2
      return 1
    }
    as_root=(sudo)
  fi
  echo "Installing the missing packages: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# build FOLDER [CMAKE OPTION...]: configures and builds, quietly unless that fails.
build() {
  local folder=$1 log
  shift
  log=$(mktemp)
  if ! { cmake -S "$project" -B "$folder" "$@" && cmake --build "$folder" -j "$(nproc)"; } \
    </dev/null >"$log" 2>&1; then
    cat "$log" >&2
    rm -f "$log"
    return 1
  fi
  rm -f "$log"
}

# build_commit COMMIT FOLDER: builds that commit of the clone's history as FOLDER/build/tsubomori,
# with its own scripts, which install what it needs.
build_commit() {
  need git=git
  if [[ ! -d $2 ]]; then
    if ! git -C "$project" cat-file -e "$1^{commit}" 2>/dev/null; then
      echo "This needs a clone of the game with its history, which has commit $1." \
        "In a shallow one, run: git fetch --unshallow" >&2
      return 1
    fi
    mkdir -p "$2.tmp"
    git -C "$project" archive "$1" | tar -x -C "$2.tmp"
    mv "$2.tmp" "$2"
  fi
  "$2/scripts/play" --version >/dev/null
}

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
