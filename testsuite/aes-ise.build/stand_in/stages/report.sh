report_inputs() { input_stages "toy-${cpus[0]}"; }

report_build() {
    mkdir "$dest/share"
    "${cpus[0]}-elf-toy" >"$dest/share/report"
}
