# numpy, for `aes-ise power`. It suits one version of Python, and so lies in a folder of that name.

python_tag() { python3 -c 'import sys; print(sys.implementation.cache_tag)'; }

numpy_inputs() {
    input_files stages/{numpy-requirements.txt,profiler.sh}
    python_tag
}

numpy_build() {
    local environment site python
    environment=$(python_environment "$top/stages/numpy-requirements.txt")
    site=$(echo "$environment"/lib/python*/site-packages)
    python=$dest/lib/aes-ise/$(python_tag)
    mkdir -p "$python"
    rsync -r --exclude=tests --exclude=__pycache__ "$site"/numpy* "$python"
    compile_python "$python"
}
