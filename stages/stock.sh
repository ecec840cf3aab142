# binutils and GCC with no patch, for upstream's suites to be compared with. They are built by the
# same stages in a cache of their own, and installed there.

stock_cache=$cache/stock

# A stock GCC knows no start-up code for these targets, and would link no test program.
lend_link_specs() {
    local patched=$1 stock=$2 specs
    specs=$(dirname "$("$stock" -print-libgcc-file-name)")/specs
    rm -f "$specs"
    {
        "$stock" -dumpspecs
        "$patched" -dumpspecs | awk -v RS= -v ORS='\n\n' '/^\*(startfile|lib):/' |
            sed 's/%(c_library)/-lc/; s/%(system_calls)/-lqemu-user/'
    } >"$specs.new"
    mv "$specs.new" "$specs"
}

# Call it after the toolchain is installed, whose C library and runtime it borrows.
install_stock() (
    local patched=$prefix cpu name libraries=()
    for cpu in "${cpus[@]}"; do
        for name in libgcc newlib runtime; do libraries+=("$(folder_of "$name-$cpu")"); done
    done
    local cache=$stock_cache
    local prefix=$cache/toolchain planned=() finished=()
    # shellcheck disable=SC2317 # build_planned calls these
    {
        patches_of() { echo "$cache/no-patches"; }
        snapshot_edits() { :; }
    }

    echo "Unpatched tools, to compare with:"
    mkdir -p "$cache"
    ln -sfn ../downloads "$cache/downloads"
    plan_for_cpus binutils gcc
    lock_cache
    build_planned
    finished+=("${libraries[@]}")
    install_stages
    for cpu in "${cpus[@]}"; do lend_link_specs {"$patched","$prefix"}/bin/"$cpu"-elf-gcc; done
)
