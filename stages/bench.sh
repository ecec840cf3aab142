# `aes-ise bench`: its package and drivers, a library to check results with, and the units' areas.

bench_inputs() {
    input_files bench rtl/area.tsv stages/{bench-requirements.txt,profiler.sh}
}

bench_build() {
    local environment site python=$dest/lib/aes-ise/python data=$dest/share/aes-ise/bench
    environment=$(python_environment "$top/stages/bench-requirements.txt")
    site=$(echo "$environment"/lib/python*/site-packages)
    mkdir -p "$python" "$data"
    rsync -r --exclude=__pycache__ "$top/bench/aes_ise_bench" "$python"
    compile_python "$python"
    rsync -r --exclude=SelfTest --exclude=__pycache__ "$site"/{Cryptodome,pycryptodomex-*} "$python"
    cp -R "$top"/bench/{drivers,footprint.ld,papers.tsv} "$data"
    install -D -m 644 -t "$dest/share/aes-ise" "$top/rtl/area.tsv"
}
