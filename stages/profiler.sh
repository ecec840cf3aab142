# The aes-ise command, its QEMU plugin and its Python dependencies.

profiler_inputs() {
    input_files profiler isa/aes_ise stages/profiler-requirements.txt
    input_stages qemu
}

# Checked by hash, the bytecode stays good wherever the prefix is copied to.
compile_python() {
    python3 -m compileall -q --invalidation-mode checked-hash -s "$1" "$1"
}

# They are pure Python, so any python3 can run them, and they stay in the work folder for next time.
fetch_python_dependencies() {
    rm -rf venv packages.new
    python3 -m venv venv
    venv/bin/pip install --no-deps --no-compile --only-binary :all: --target packages.new -r "$1"
    rm -rf venv packages.new/bin
    compile_python packages.new
    mv packages.new packages
    touch packages.complete
}

profiler_build() {
    local requirements=$top/stages/profiler-requirements.txt python=$dest/lib/aes-ise/python
    keep_work_for "$(sha256_of "$requirements")"
    [[ -e packages.complete ]] || { rm -rf packages && fetch_python_dependencies "$requirements"; }
    own_tree profiler isa/aes_ise
    make -B -C "$src/profiler" QEMU_INCLUDE="$tools/include" BUILD="$work/out" \
        DESTDIR="$dest" install
    compile_python "$python"
    cp -R packages/. "$python"
}
