# `aes-ise synth`: its package, the Verilog, the tools' scripts, and the figures of the usual sets.

synth_inputs() {
    input_files rtl/{adapters,aes_ise_synth,flow,src,timing.tsv} isa/aes_ise stages/profiler.sh
}

synth_build() {
    local program python=$dest/lib/aes-ise/python data=$dest/share/aes-ise/rtl
    mkdir -p "$python" "$data"
    rsync -r --exclude=__pycache__ "$top/rtl/aes_ise_synth" "$python"
    compile_python "$python"
    cp -R "$top"/rtl/{adapters,flow,src,timing.tsv} "$data"
    for program in words slots; do
        cc -std=c11 -Wall -Wextra -Werror -I"$top/isa" "$top/rtl/flow/$program.c" -o "$program"
    done
    ./words >"$data/words.tsv"
    ./slots >"$data/src/aes_ise_slots.vh"
}
