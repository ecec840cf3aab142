# The commands of build.sh that build something, as plans of stages.

plan_for_cpus() {
    local cpu name
    for cpu in "${cpus[@]}"; do
        for name; do plan "$name" "$cpu"; done
    done
}

plan_toolchain() {
    plan_for_cpus binutils gcc libgcc newlib runtime libaes
    plan qemu
    plan profiler
    plan bench
    plan peers
}

install_toolchain() {
    install_planned
    export PATH=$prefix/bin:$PATH
}

# Installs the toolchain and the given stages for each CPU.
build_with() {
    require build
    plan_toolchain
    plan_for_cpus "$@"
    install_toolchain
}

command_build() {
    build_with
    printf 'Installed. To use it: export PATH=%q/bin:%s\n' "$prefix" "\$PATH"
}

command_openssl() { build_with openssl; }
command_mbedtls() { build_with mbedtls; }

command_gdb() {
    require build gdb
    plan_toolchain
    plan gdb
    install_toolchain
}

command_demo() {
    build_with
    "$top/examples/demo.sh" "${cpus[@]}"
}

use_python_tools() {
    local environment
    environment=$(python_environment "$top/testsuite/requirements.txt")
    export PATH=$environment/bin:$PATH
}

tests_upstream() { [[ $("$top/testsuite/run" --list "$@" 2>/dev/null) == *aes-ise.upstream/* ]]; }

command_test() {
    local argument cpu passed_on=() boards=${cpus[*]/mips/mips mipsel}
    export AES_ISE_CACHE=$cache AES_ISE_TEST_JOBS=$jobs
    for argument; do
        if [[ $argument == --full ]]; then export AES_ISE_TEST_FULL=1; else passed_on+=("$argument"); fi
    done
    require build test ${AES_ISE_TEST_FULL:+gdb}
    plan_toolchain
    for cpu in "${cpus[@]}"; do
        plan mbedtls "$cpu"
        # An installed OpenSSL gets tested, so it must not be an older checkout's.
        [[ -z ${AES_ISE_TEST_FULL-} && ! -f $prefix/$manifests/openssl-$cpu ]] || plan openssl "$cpu"
    done
    [[ -z ${AES_ISE_TEST_FULL-} ]] || plan gdb
    install_toolchain
    if [[ -n ${AES_ISE_TEST_FULL-} ]] && tests_upstream "${passed_on[@]}"; then
        install_stock
        export AES_ISE_STOCK=$stock_cache
    fi
    use_python_tools
    exec "$top/testsuite/run" --target_board="$boards" "${passed_on[@]}"
}

command_lint() {
    require lint
    use_python_tools
    exec "$top/.ci/lint"
}
