# Sourced by the other scripts. `need PROBE=PACKAGE...` makes sure that each package is there.
# A probe is a command, a pkg-config module after "lib:", or a file.
# shellcheck shell=bash

# shellcheck disable=SC2034 # read by the scripts that source this
build_needs=(cc=gcc /usr/include/stdio.h=libc6-dev make=make cmake=cmake pkg-config=pkg-config
  lib:ncursesw=libncurses-dev lib:inih=libinih-dev lib:lua5.4=liblua5.4-dev)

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

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
