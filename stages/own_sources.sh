# The sources of what is linked into a program, under the names that its debugging information has.

own_sources_inputs() {
    input_files isa libaes runtime
}

own_sources_build() {
    mkdir -p "$dest/src"
    rsync -r --exclude=__pycache__ "$top"/{isa,libaes,runtime} "$dest/src"
}
