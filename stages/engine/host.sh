# Messages, and the machine that the build runs on.

warn() { printf 'build.sh: %s\n' "$@" >&2; }
die() { warn "$@" && exit 1; }
digest() { sha256sum | cut -c1-16; }
sha256_of() { sha256sum <"$1" | cut -d' ' -f1; }

check_paths() {
    [[ $cache =~ ^/[A-Za-z0-9_./+-]*$ ]] ||
        die "upstream's makefiles cannot build in the cache folder '$cache':" \
            "its path must be absolute, with no space or shell character." \
            "Move it with, for example: export XDG_CACHE_HOME=/var/tmp/cache"
    [[ $prefix != *:* ]] || die "the prefix '$prefix' has a colon, which PATH cannot hold"
    [[ ! -e $prefix || -d $prefix ]] || die "the prefix '$prefix' is not a folder"
}

# Upstream's makefiles obey these variables, and paste PATH into commands without quotes.
clean_environment() {
    local name entry entries kept=''
    for name in CC CXX CPP CXXCPP AS LD AR NM RANLIB STRIP OBJCOPY OBJDUMP READELF \
        CFLAGS CXXFLAGS CPPFLAGS ASFLAGS LDFLAGS LIBS; do
        unset "$name" "${name}_FOR_BUILD" "${name}_FOR_TARGET"
    done
    unset LIBRARY_PATH LD_LIBRARY_PATH LD_RUN_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH \
        GCC_EXEC_PREFIX COMPILER_PATH CROSS_COMPILE MAKEFLAGS MFLAGS MAKELEVEL DESTDIR CDPATH \
        CONFIG_SITE PYTHONPATH PYTHONHOME PIP_USER CMAKE_TOOLCHAIN_FILE CMAKE_BUILD_TYPE \
        GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
    IFS=: read -ra entries <<<"$PATH"
    for entry in "${entries[@]}"; do
        [[ ! $entry =~ ^/[A-Za-z0-9_./+@-]*$ ]] || kept+=${kept:+:}$entry
    done
    export PATH=$kept LC_ALL=C.UTF-8
    umask 022
}

# Probes for prerequisites.tsv.
has() { command -v "$1"; }
has_header() { cc -E -x c - <<<"#include <$1>"; }
has_module() { python3 -c "import $1"; }

# Prints the Debian package of each missing prerequisite in the given groups.
missing_prerequisites() {
    local group package probe argument
    while read -r group package probe argument; do
        [[ " $* " != *" $group "* ]] || "$probe" "$argument" &>/dev/null || echo "$package"
    done <"$top/stages/prerequisites.tsv" | sort -u
}

require() {
    local missing answer as_root=()
    mapfile -t missing < <(missing_prerequisites "$@")
    ((${#missing[@]})) || return 0
    warn "missing prerequisites, by their Debian names: ${missing[*]}"
    has apt-get >/dev/null || die "install them and run this again"
    if ((EUID)); then
        if has sudo >/dev/null && [[ -t 0 ]]; then
            read -rp 'Install them with sudo? [y/N] ' answer
        fi
        [[ ${answer-} == [yY]* ]] || die "install them with: sudo apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    mkdir -p "$cache/logs"
    warn "installing them"
    {
        "${as_root[@]}" apt-get update || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y --no-install-recommends "${missing[@]}"
    } &>"$cache/logs/apt.log" </dev/null || fail_with_log "apt-get" "$cache/logs/apt.log"
    hash -r
    mapfile -t missing < <(missing_prerequisites "$@")
    ((${#missing[@]} == 0)) || die "installed, but still not usable: ${missing[*]}"
}

fail_with_log() {
    tail -n 30 "$2" >&2
    die "$1 failed; the whole log is $2"
}

# Prints the folder of a Python environment that holds the packages in a requirements file.
python_environment() {
    local folder
    folder=$cache/python/$({ cat "$1" && python3 -VV; } | digest)
    if [[ ! -e $folder/complete || ! -x $folder/bin/python3 ]]; then
        rm -rf "$folder"
        mkdir -p "$cache/logs"
        { python3 -m venv "$folder" && "$folder/bin/pip" install -r "$1"; } \
            &>"$cache/logs/pip.log" || fail_with_log "pip" "$cache/logs/pip.log"
        touch "$folder/complete"
    fi
    echo "$folder"
}

# One build at a time may use the cache.
lock_cache() {
    mkdir -p "$cache"/{downloads,trees,work,stages,partial,logs} || die "cannot write to the cache '$cache'"
    exec 9>"$cache/lock"
    flock -n 9 || { warn "waiting for another build that uses $cache" && flock 9; }
}

unlock_cache() { exec 9>&-; }
