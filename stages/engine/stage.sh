# The stage cache. A stage NAME is two functions in stages/NAME.sh:
#
#   NAME_inputs   prints everything that its result depends on; the hash of that is its key
#   NAME_build    builds in $work, which is kept, and installs into $dest
#
# Both see $cpu and $target where the stage is per CPU. The earlier stages are on PATH, in $tools.

# Packages are configured for this prefix and find their files relative to their programs.
nominal_prefix=/aes-ise
tools=$cache/tools
planned=() finished=()
declare -A key_of

plan() { planned+=("$1${2:+-$2}"); }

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

elapsed() { printf '%d:%02d' $(((SECONDS - $1) / 60)) $(((SECONDS - $1) % 60)); }

# Shows the time, and the share done as judged by the length of the last good log.
show_progress() {
    local label=$1 log=$2 start=$SECONDS expected=0 lines share=''
    [[ ! -f $log.lines ]] || expected=$(<"$log.lines")
    while sleep 1 && kill -0 $$ 2>/dev/null; do
        lines=$(wc -l <"$log")
        ((lines >= expected)) || share=" $((100 * lines / expected))%"
        printf '\r%s%s%s\033[K' "$label" "$(elapsed "$start")" "$share"
    done
}

link_tools() {
    local folder
    rm -rf "$tools"
    mkdir "$tools"
    for folder in "${finished[@]}"; do cp -alf "$folder/." "$tools"; done
}

# Sets status, since a caller that tested this function would turn `set -e` off inside it.
attempt_build() {
    rm -rf "$cache/stages/partial"
    mkdir -p "$work" "$dest"
    touch "$work.running"
    set +e
    (set -e; cd "$work"; PATH=$tools/bin:$PATH; "${name}_build") &>"$log" </dev/null
    status=$?
    set -e
    ((status > 128)) || rm "$work.running"
}

build_stage() {
    local work=$cache/work/$stage dest=$cache/stages/partial$nominal_prefix
    local log=$cache/logs/$stage.log start=$SECONDS status ticker=''
    link_tools
    : >"$log"
    if [[ -t 1 ]]; then
        show_progress "$label" "$log" 9>&- &
        ticker=$!
    fi
    if [[ -e $work.running ]]; then
        # A killed run may have left any file that it wrote half-written.
        [[ ! -d $work ]] || find "$work" -type f ! -path "$work/settings" \
            -newermt "@$(($(stat -c %Y "$work.running") - 1))" -delete
        attempt_build
        ((status == 0)) || { rm -rf "$work"; attempt_build; }
    else
        attempt_build
    fi
    [[ -z $ticker ]] || { kill "$ticker" && printf '\r%s\033[K' "$label"; }
    ((status == 0)) || { echo failed && fail_with_log "$stage" "$log"; }
    [[ -f $log.lines ]] || wc -l <"$log" >"$log.lines"
    mv -T "$dest" "$folder"
    echo "built in $(elapsed "$start")"
}

drop_old_results() {
    find "$cache/stages" -maxdepth 1 -name "$stage.*" -printf '%T@ %p\n' | sort -rn | tail -n +5 |
        while read -r _ old; do
            rm -rf "$cache/stages/partial" && mv -T "$old" "$cache/stages/partial"
        done
}

stage_inputs() {
    uname -m
    input_files "stages/$name.sh"
    "${name}_inputs"
}

# Builds whichever of the planned stages the cache lacks.
build_planned() {
    local stage name cpu target folder label key
    snapshot_edits
    for stage in "${planned[@]}"; do
        name=${stage%%-*} cpu=${stage#*-} target=${stage#*-}-elf
        key=$(stage_inputs | digest)
        key_of[$stage]=$key
        folder=$cache/stages/$stage.$key
        printf -v label '[%2d/%d] %-16s' $((${#finished[@]} + 1)) ${#planned[@]} "$stage"
        printf %s "$label"
        if [[ -d $folder ]]; then echo cached; else build_stage; fi
        touch "$folder"
        drop_old_results
        finished+=("$folder")
    done
}
