# The stage cache. A stage NAME is two functions in stages/NAME.sh:
#
#   NAME_inputs   prints everything that its result depends on; the hash of that is its key
#   NAME_build    builds in $work, which is kept, and installs into $dest
#
# It may also have NAME_preflight, which runs before any stage is built.
#
# All see $cpu and $target where the stage is per CPU, and $variant where a CPU has several. The
# earlier stages are on PATH, in $tools. lanes.sh decides when each stage runs.

# Packages are configured for this prefix and find their files relative to their programs.
nominal_prefix=/aes-ise
planned=() finished=()
declare -A key_of

# plan NAME [CPU [VARIANT]]
plan() { planned+=("$1${2:+-$2}${3:+-$3}"); }

# Sets name, cpu, variant and target for the stage in $stage.
read_stage() {
    IFS=- read -r name cpu variant <<<"$stage"
    target=$cpu-elf
}

folder_of() { echo "$cache/stages/$1.${key_of[$1]}"; }

hash_files() {
    find "$@" -name '.*_cache' -prune -o -name __pycache__ -prune -o ! -type d -print0 |
        sort -z | xargs -0r sha256sum
}

input_files() { (cd "$top" && hash_files "$@"); }
input_stages() { for stage; do echo "$stage ${key_of[$stage]}"; done; }

input_package() {
    local tarball tarball_hash patches
    fetch "$1"
    echo "$1 $tarball_hash"
    patches=$(patches_of "$1")
    [[ ! -d $patches ]] || (cd "$patches" && hash_files .)
}

# Empties the work folder unless its objects were made with the same settings.
keep_work_for() {
    if [[ $(cat "$work/settings" 2>/dev/null) != "$*" ]]; then
        find "$work" -mindepth 1 -delete
        echo "$*" >"$work/settings"
    fi
}

# Runs a configure command in the work folder, unless it has run there on the same sources.
configure_once() {
    keep_work_for "$(cat "$src/../unpacked") $*"
    [[ -e $work/configured ]] || { "$@" && touch "$work/configured"; }
}

# For `make install`, which puts the files under $DESTDIR/aes-ise.
install_root() { echo "${dest%"$nominal_prefix"}"; }

# Fills $tools with the results of the given stages.
link_tools() {
    local earlier
    rm -rf "$tools"
    mkdir -p "$tools"
    for earlier; do cp -alf "$(folder_of "$earlier")/." "$tools"; done
}

# Sets status, since a caller that tested this function would turn `set -e` off inside it.
attempt_build() {
    rm -rf "$partial"
    mkdir -p "$work" "$dest"
    touch "$work.running"
    set +e
    (set -e; cd "$work"; PATH=$tools/bin:$PATH; "${name}_build") &>"$log" </dev/null
    status=$?
    set -e
    ((status > 128)) || rm "$work.running"
}

# Builds the stage in $stage into the cache, and sets status.
build_stage() {
    local name cpu variant target
    local work=$cache/work/$stage partial=$cache/partial/$stage log=$cache/logs/$stage.log
    local dest=$partial$nominal_prefix
    read_stage
    if [[ -e $work.running ]]; then
        # A killed run may have left any file that it wrote half-written.
        [[ ! -d $work ]] || find "$work" -type f ! -path "$work/settings" \
            -newermt "@$(($(stat -c %Y "$work.running") - 1))" -delete
        attempt_build
        ((status == 0)) || { rm -rf "$work"; attempt_build; }
    else
        attempt_build
    fi
    ((status == 0)) || return 0
    [[ -f $log.lines ]] || wc -l <"$log" >"$log.lines"
    mv -T "$dest" "$(folder_of "$stage")"
}

drop_old_results() {
    find "$cache/stages" -maxdepth 1 -name "$stage.*" -printf '%T@ %p\n' | sort -rn | tail -n +5 |
        while read -r _ old; do
            rm -rf "$cache/partial/old" && mv -T "$old" "$cache/partial/old"
        done
}

stage_inputs() {
    local name cpu variant target
    read_stage
    uname -m
    input_files "stages/$name.sh"
    "${name}_inputs"
}

# For a preflight: builds a planned stage that needs no other, and sets status.
build_at_once() {
    local stage=$1 tools=$cache/tools/none
    local -x MAKEFLAGS=-j$jobs
    status=0
    [[ -d $(folder_of "$stage") ]] || build_stage
}

# Builds whichever of the planned stages the cache lacks, and lists their results in finished.
build_planned() {
    local stage
    snapshot_edits
    for stage in "${planned[@]}"; do key_of[$stage]=$(stage_inputs | digest); done
    for stage in "${planned[@]}"; do
        if declare -F "${stage}_preflight" >/dev/null; then "${stage}_preflight"; fi
    done
    run_lanes
    finished=()
    for stage in "${planned[@]}"; do
        finished+=("$(folder_of "$stage")")
        touch "${finished[-1]}"
        drop_old_results
    done
}
