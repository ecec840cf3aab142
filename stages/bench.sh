# What `aes-ise bench` needs beside the profiler: a library to check results with, and the areas.

bench_inputs() { input_files stages/bench-requirements.txt rtl/area.tsv; }

bench_build() {
    local python site
    python=$(python_environment "$top/stages/bench-requirements.txt")
    site=$(echo "$python"/lib/python*/site-packages)
    mkdir -p "$dest/lib/aes-ise/python"
    rsync -r --exclude=SelfTest --exclude=__pycache__ "$site"/{Cryptodome,pycryptodomex-*} \
        "$dest/lib/aes-ise/python"
    install -D -m 644 -t "$dest/share/aes-ise" "$top/rtl/area.tsv"
}
