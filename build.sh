#!/usr/bin/env bash
# Builds the aes-ise toolchain. stages/engine/ knows how to fetch, patch, cache and install;
# the other files in stages/ say what to build.
# shellcheck disable=SC2034 # they read the settings made here
set -euo pipefail
shopt -s inherit_errexit

usage() {
    cat <<'END'
Usage: ./build.sh [OPTION]... [COMMAND]

  (none)            build the toolchain and install it in the prefix
  demo              build, then compile, run and profile an AES program
  test [ARG]...     build, then run the tests; ARG is a folder or file of testsuite/,
                    a runtest option, or --full to add the slow tests
  lint              run the linters
  multilib CPU FLAG...
                    add libraries for the sparc or mips CPU that these compiler flags describe
  c++               add g++ and libstdc++
  nano              add the small C library of -specs=nano.specs
  openssl           add OpenSSL's libcrypto, with libaes under its AES and GHASH
  mbedtls           add Mbed TLS, with libaes as its AES and GCM
  linux             add a MIPS Linux root with Debian's OpenSSL, a shared libaes and its provider
  gdb               add a gdb that disassembles the extension
  edit PKG          make edit/PKG, a patched git tree that later builds use
  export PKG        write edit/PKG back to PKG-patches/
  dist              write a relocatable release tarball to dist/
  clean             delete the installed files, the cached stages and the build trees

  --prefix DIR      where to install (default: toolchain/)
  --target CPU      sparc or mips (default: both)
  --extension DIR   build in the instructions in DIR; may repeat. Later builds keep them
  --no-extensions   go back to the built-in instructions
  --sources DIR     look for upstream tarballs here first
  -j N              run N jobs at once (default: one per core)

The cache is $XDG_CACHE_HOME/aes-ise, or ~/.cache/aes-ise.
END
}

top=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/aes-ise
prefix=$top/toolchain cpus=(sparc mips) sources='' jobs=$(nproc) command='' arguments=()

for part in "$top"/stages/engine/*.sh "$top"/stages/*.sh; do
    # shellcheck source=/dev/null
    source "$part"
done

while (($#)); do
    case $1 in
    --prefix=* | --target=* | --sources=* | --extension=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
    -j?*) set -- -j "${1#-j}" "${@:2}" && continue ;;
    --prefix | --target | --sources | --extension | -j) [[ -n ${2-} ]] || die "$1 needs a value" ;;&
    --prefix) prefix=$(realpath -m -- "$2") && shift ;;
    --target)
        [[ $2 =~ ^(sparc|mips)(-elf)?$ ]] || die "--target takes sparc or mips, not '$2'"
        cpus=("${2%-elf}") && shift
        ;;
    --sources)
        [[ -d $2 ]] || die "--sources: '$2' is not a folder"
        sources=$(realpath -- "$2") && shift
        ;;
    --extension)
        [[ -d $2 ]] || die "--extension: '$2' is not a folder"
        are_extensions_given=1 && add_extension "$2" && shift
        ;;
    --no-extensions) are_extensions_given=1 ;;
    -j)
        [[ $2 =~ ^[1-9][0-9]*$ ]] || die "-j takes a positive number, not '$2'"
        jobs=$2 && shift
        ;;
    -h | --help | help) usage && exit ;;
    *) if [[ -z $command && $1 != -* ]]; then command=$1; else arguments+=("$1"); fi ;;
    esac
    shift
done

command=${command:-build}
declare -F "command_$command" >/dev/null || die "unknown command '$command'; see ./build.sh --help"
[[ $command =~ ^(test|edit|export|multilib)$ || ${#arguments[@]} == 0 ]] ||
    die "unknown argument '${arguments[0]}'; see ./build.sh --help"

check_paths
clean_environment
"command_$command" "${arguments[@]}"
