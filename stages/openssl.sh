# OpenSSL's libcrypto for each multilib of one CPU, with libaes under its AES and GHASH. The library
# is built as it comes; then the few objects in openssl_replaced are made again, with the hooks in
# ports/openssl/.

openssl_replaced=(crypto/aes/aes_core crypto/modes/gcm128
    providers/implementations/ciphers/cipher_aes{,_gcm,_xts}_hw)

openssl_inputs() {
    input_plain_compiler
    input_package openssl
    input_files ports/common ports/openssl
    input_stages "libaes-$cpu"
    input_multilibs
}

openssl_configure() {
    # What bare newlib cannot support, and then what firmware seldom wants, to halve the build.
    local without=(asm shared module pic dso threads sock dgram posix-io ui-console async engine
        secure-memory afalgeng autoload-config apps tests docs demos makedepend quic http
        legacy argon2 aria bf blake2 camellia cast cmp cms comp ct dsa ec2m idea md4 mdc2 ml-dsa
        ml-kem ocsp rc2 rc4 rmd160 scrypt seed siphash slh-dsa sm2 sm3 sm4 srp ts whirlpool)
    local settings=(gcc --cross-compile-prefix="$target-" --prefix="$nominal_prefix/$target"
        --with-rand-seed=getrandom "${without[@]/#/no-}"
        CPPFLAGS='-DNO_SYSLOG -DOPENSSL_USE_USLEEP -I../source/ports/openssl/include'
        CFLAGS="-O2 -ffunction-sections -fdata-sections ${multilib_flags[*]}")
    keep_work_for "$(cat "$upstream/../unpacked") $(input_plain_compiler | digest) ${settings[*]}"
    [[ -e configured ]] || { perl "$upstream/Configure" "${settings[@]}" && touch configured; }
}

# Compiles what takes the place of the replaced objects, into port/.
openssl_make_port() {
    local port=$src/ports/openssl flags file
    # shellcheck disable=SC2016 # make expands these
    read -ra flags < <(make -s --eval 'flags: ; @echo $(LIB_CFLAGS) -DNDEBUG' flags)
    flags+=(-Iinclude -Iproviders/common/include -I"$port/include"
        -I"$upstream"/{include,providers/common/include,providers/implementations/include})
    rm -rf port && mkdir port
    patch --fuzz=0 -o port/gcm128.c "$upstream/crypto/modes/gcm128.c" "$port/gcm128.patch"
    for file in port/gcm128.c "${openssl_replaced[@]:2}"; do
        [[ -f $file ]] || file=$upstream/$file.c
        "$target-gcc" "${flags[@]}" -include "$port/hooks.h" -c "$file" \
            -o "port/$(basename "$file" .c).o"
    done
    for file in "$port"/*.c "$src"/ports/common/*.c; do
        "$target-gcc" "${flags[@]}" -Wall -Wextra -Werror -I"$src/ports/common" \
            -c "$file" -o "port/libaes-$(basename "$file" .c).o"
    done
}

openssl_join() { "$target-gcc" "${multilib_flags[@]}" -nostdlib -r "$@"; }

# OpenSSL's own driver for its test data, as one object that the tests link with their units.
openssl_make_tester() {
    local file helpers=(apps_shims basic_output cb driver fake_random format_output main options
        output provider random stanza tests testutil_init)
    [[ ! -f evp_test.o ]] || return 0
    mkdir -p tester
    for file in apps/lib/opt test/evp_test "${helpers[@]/#/test/testutil/}"; do
        "$target-gcc" "${multilib_flags[@]}" -O1 -w -DNO_SYSLOG -Iinclude \
            -I"$upstream"/{.,include,apps/include} -I"$src/ports/openssl/include" \
            -ffunction-sections -c "$upstream/$file.c" -o "tester/${file##*/}.o"
    done
    openssl_join tester/*.o -o evp_test.o
}

openssl_install_library() {
    local lib=$dest/$target/lib/$1 name stock=()
    for name in "${openssl_replaced[@]}"; do stock+=("${name%/*}"/lib*-lib-"${name##*/}".o); done
    install -D -m 644 -t "$lib" libcrypto.a
    "$target-ar" d "$lib/libcrypto.a" "${stock[@]##*/}"
    "$target-ar" rs "$lib/libcrypto.a" port/*.o
    openssl_join "${stock[@]}" -o "$lib/openssl-stock-aes.o"
    install -D -m 644 -t "$dest/$target/share/openssl-tests/$1" evp_test.o
}

# Builds and installs the library in the multilib FOLDER, with more compiler flags.
openssl_make() (
    local folder=$1 multilib_flags=("${@:2}") work=$work/${1/./default}
    mkdir -p "$work"
    cd "$work" || exit
    openssl_configure
    make build_generated
    make libcrypto.a
    openssl_make_port
    openssl_make_tester
    openssl_install_library "$folder"
)

openssl_build() {
    patched_tree openssl
    local upstream=$src include=$dest/$target/include/openssl variant flags
    # Through a script, since the library keeps its compiler's command line as a string.
    printf '#!/bin/sh\nexec %s "$@"\n' "$tools/bin/$target-gcc $(path_flags openssl)" |
        install -D /dev/stdin "bin/$target-gcc"
    PATH=$PWD/bin:$PATH
    own_tree ports/common ports/openssl
    for variant in '' $(multilibs_of "$cpu"); do
        read -ra flags < <(variant_flags)
        openssl_make "${variant:-.}" "${flags[@]}"
    done

    # The generated headers are the same for every multilib.
    install -D -m 644 -t "$include" "$upstream"/include/openssl/*.h default/include/openssl/*.h \
        "$src/ports/common/libaes_choice.h" "$src/ports/openssl/libaes_port.h"
    echo '#include <openssl/libaes_port.h>' >>"$include/configuration.h"
    install -m 644 -t "$dest/$target/share/openssl-tests" \
        "$upstream"/test/recipes/30-test_evp_data/{evpciph_aes_*,evpmac_common.txt}
    install_licences openssl LICENSE.txt
}
