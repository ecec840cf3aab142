# The stand-in's stages: toy is an upstream package, report runs it, and notes needs neither.

plan_toolchain() {
    local cpu
    for cpu in "${cpus[@]}"; do plan toy "$cpu"; done
    plan report
    plan notes
}

command_build() {
    require build
    plan_toolchain
    install_planned
}
