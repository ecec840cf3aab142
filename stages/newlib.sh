# The C library for one multilib. runtime/ takes the place of libgloss.

newlib_inputs() {
    input_plain_compiler
    input_package newlib
    variant_flags
}

# newlib's MIPS assembly heeds neither errata, nor MIPS I's load delay, nor microMIPS.
use_plain_string_functions() {
    local function
    [[ $cpu == mips && $flags =~ -mfix|mips1|micromips ]] || return 0
    for function in memcpy memset strcmp strlen strncpy; do
        # shellcheck disable=SC2086 # the flags are words
        "$target-gcc" $flags -fno-builtin -I{"$built/targ-include","$src/newlib/libc/include"} \
            -c "$src/newlib/libc/string/$function.c" -o "libc_a-$function.o"
        "$target-ar" r "$built/libc.a" "libc_a-$function.o"
    done
}

# newlib_make OPTIMISATION OPTION...: builds in $built, with these options to configure.
newlib_make() {
    local flags
    patched_tree newlib
    keep_work_for "${key_of[$stage]}"
    flags="$1 $(variant_flags) -DHAVE_RENAME -ffunction-sections -fdata-sections $(path_flags newlib)"
    "$src/configure" --prefix="$nominal_prefix" --target="$target" "${@:2}" \
        --enable-newlib-retargetable-locking --disable-{multilib,nls,libgloss,dependency-tracking} \
        MAKEINFO=true CFLAGS_FOR_TARGET="$flags"
    make all-target-newlib
    use_plain_string_functions
}

newlib_build() {
    local built=$work/$target/newlib lib=$dest/$target/lib/$variant
    newlib_make -O2 --enable-newlib-io-{long-long,c99-formats}
    if [[ -z $variant ]]; then
        make install-target-newlib DESTDIR="$(install_root)"
        install_licences newlib COPYING.NEWLIB
    else
        install -D -m 644 -t "$lib" "$built"/lib{c,m}.a
        ln "$lib"/lib{c,g}.a
    fi
}
