# When the planned stages run. Each CPU's stages are a lane, and so is a stage planned apart. The
# lanes run side by side, so that one's configure scripts do not leave cores idle. Any other stage
# waits for all that were planned before it.
#
# GNU make's job server keeps the total to $jobs: a pipe holds a byte for each job that may start.

declare -A is_apart

# Plans a stage that needs no other.
plan_apart() {
    plan "$1"
    is_apart[$1]=1
}

lane_of() {
    local stage=$1 name cpu variant target
    read_stage
    if [[ -n ${is_apart[$stage]-} ]]; then echo "$stage"; else echo "$cpu"; fi
}

elapsed() { printf '%d:%02d' $(($1 / 60)) $(($1 % 60)); }

# Each lane reports for itself, so the count of ended stages is in a file.
report_stage() {
    local count
    count=$({ flock 7 && echo >&7 && wc -l </dev/fd/7; } 7>>"$cache/run/ended")
    printf '%s[%2d/%d] %-15s %s\n' "$clear_line" "$count" ${#planned[@]} "$stage" "$1"
}

# Shows the running stages, each with its share done as judged by the length of its last good log.
show_progress() {
    local start=$SECONDS marker log line lines expected
    while sleep 1 && kill -0 $$ 2>/dev/null; do
        line=$(elapsed $((SECONDS - start)))
        for marker in "$cache"/run/*.started; do
            log=$cache/logs/$(basename "$marker" .started).log expected=0
            [[ -f $log ]] || continue
            [[ ! -f $log.lines ]] || expected=$(<"$log.lines")
            lines=$(wc -l <"$log")
            line+="  $(basename "$log" .log)"
            ((lines >= expected)) || line+=" $((100 * lines / expected))%"
        done
        printf '%s%.79s' "$clear_line" "$line"
    done
}

# Builds the stage in $stage if need be, with the stages in the arguments as its tools.
run_stage() {
    local tools=$cache/tools/$1 start status
    [[ ! -d $(folder_of "$stage") ]] || { report_stage cached && return; }
    # Through a descriptor of its own, since make may have set the shared one not to block.
    read -rn 1 <"$cache/run/jobs"
    if [[ ! -e $cache/run/failed ]]; then
        start=$SECONDS
        link_tools "${@:2}"
        touch "$cache/run/$stage.started"
        build_stage
        rm "$cache/run/$stage.started"
        if ((status == 0)); then
            report_stage "built in $(elapsed $((SECONDS - start)))"
        else
            report_stage failed
            echo "$stage" >>"$cache/run/failed"
        fi
    fi
    printf + >&8
}

# Runs the stages of one lane, from among those in the other arguments.
run_lane() {
    local lane=$1 stage earlier=()
    for stage in "${planned[@]}"; do
        [[ $(lane_of "$stage") == "$lane" && ! -e $cache/run/failed ]] || continue
        [[ " ${*:2} " != *" $stage "* ]] || run_stage "$lane" "${earlier[@]}"
        earlier+=("$stage")
    done
}

run_side_by_side() {
    local stage lane process processes=()
    for lane in $(for stage; do lane_of "$stage"; done | sort -ur); do
        # A background job would otherwise ignore ^C.
        (trap - INT QUIT && run_lane "$lane" "$@") &
        processes+=($!)
    done
    for process in "${processes[@]}"; do wait "$process" || touch "$cache/run/failed"; done
}

run_lanes() {
    local stage waiting=() earlier=() ticker='' clear_line=''
    rm -rf "$cache/run"
    mkdir "$cache/run"
    mkfifo "$cache/run/jobs"
    exec 8<>"$cache/run/jobs"
    printf '+%.0s' $(seq "$jobs") >&8
    local -x MAKEFLAGS='-j --jobserver-auth=8,8'
    if [[ -t 1 ]]; then
        clear_line=$'\r\033[K'
        show_progress 8>&- 9>&- &
        ticker=$!
    fi

    for stage in "${planned[@]}"; do
        if [[ -n $(lane_of "$stage") ]]; then
            waiting+=("$stage")
        else
            run_side_by_side "${waiting[@]}"
            waiting=()
            [[ -e $cache/run/failed ]] || run_stage host "${earlier[@]}"
        fi
        earlier+=("$stage")
    done
    run_side_by_side "${waiting[@]}"

    exec 8>&-
    [[ -z $ticker ]] || { kill "$ticker" && printf %s "$clear_line"; }
    [[ -e $cache/run/failed ]] || return 0
    read -r stage <"$cache/run/failed" || die "the build was stopped"
    fail_with_log "$stage" "$cache/logs/$stage.log"
}
