# The commands of build.sh that build something, as plans of stages.

plan_for_cpus() {
    local cpu name
    for cpu in "${cpus[@]}"; do
        for name; do plan "$name" "$cpu"; done
    done
}

add_ons=()

# Whether an add-on is asked for. One that is installed is kept up with the rest of the toolchain.
wants() { [[ " ${add_ons[*]} " == *" $1 "* ]] || compgen -G "$prefix/$manifests/$1*" >/dev/null; }

plan_toolchain() {
    local port part
    planned=()
    keep_installed_multilibs
    plan_for_cpus binutils gcc
    plan_for_multilibs newlib libgcc
    plan_for_cpus runtime
    plan_for_multilibs libaes
    ! wants nano || plan_for_multilibs nano
    ! wants cxx || { plan_for_cpus cxx && plan_for_multilibs libstdcxx; }
    for port in mbedtls openssl; do ! wants $port || plan_for_cpus $port; done
    ! wants gdb || plan_apart gdb
    if wants linux; then
        fetch_linux_root ||
            die "cannot get Debian 12's mipsel packages through apt; see $cache/logs/fetch.log"
        for part in root libaes provider; do plan "linux_$part" mipsel; done
    fi
    plan_apart qemu
    plan_apart numpy
    plan_apart own_sources
    plan_apart bench
    plan_apart synth
    plan_apart peers
    plan profiler
    # These come last, since their files take the place of others.
    choose_extensions
    plan_apart extensions
    if ((${#extension_names[@]})) || wants extended_libaes; then
        plan_for_multilibs extended_libaes
    fi
}

# Installs the toolchain with the given add-ons.
build_with() {
    add_ons=("$@")
    if wants gdb; then require build gdb; else require build; fi
    ! wants linux || require linux
    plan_toolchain
    install_planned
    record_extensions
    export PATH=$prefix/bin:$PATH
}

command_build() {
    build_with
    printf 'Installed. To use it: export PATH=%q/bin:%s\n' "$prefix" "\$PATH"
}

command_c++() { build_with cxx; }
command_nano() { build_with nano; }
command_openssl() { build_with openssl; }
command_mbedtls() { build_with mbedtls; }
command_linux() { build_with linux; }
command_gdb() { build_with gdb; }

command_multilib() {
    local cpu=${1-} variant
    cpu=${cpu%-elf}
    [[ $cpu =~ ^(sparc|mips)$ && $# -gt 1 ]] ||
        die "multilib takes sparc or mips, and then compiler flags: ./build.sh multilib sparc -mcpu=v7"
    [[ " ${cpus[*]} " == *" $cpu "* ]] || cpus+=("$cpu")
    [[ -e $prefix/$cpu-elf/lib/multilibs ]] || build_with
    PATH=$prefix/bin:$PATH
    add_multilib "$cpu" "${@:2}"
    if [[ -z $variant ]]; then
        echo "The default libraries are right for ${*:2}."
    else
        build_with
        echo "$cpu-elf-gcc ${*:2} now takes its libraries, built with $(variant_flags)," \
            "from $cpu-elf/lib/$variant."
    fi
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
    local argument passed_on=() linux=() boards=${cpus[*]/mips/mips mipsel}
    export AES_ISE_CACHE=$cache AES_ISE_TEST_JOBS=$jobs
    for argument; do
        if [[ $argument == --full ]]; then export AES_ISE_TEST_FULL=1; else passed_on+=("$argument"); fi
    done
    require build test ${AES_ISE_TEST_FULL:+gdb}
    if [[ $boards == *mips* ]]; then
        if fetch_linux_root; then linux=(linux); else warn "no Debian 12 mipsel packages: no Linux tests"; fi
    fi
    build_with mbedtls "${linux[@]}" ${AES_ISE_TEST_FULL:+openssl gdb nano cxx}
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
