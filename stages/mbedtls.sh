# Mbed TLS for one CPU, in each of its multilibs, with ports/mbedtls/ as its AES and GCM.

mbedtls_inputs() {
    input_plain_compiler
    input_package mbedtls
    input_files ports/common ports/mbedtls
    input_stages "libaes-$cpu"
    input_multilibs
}

mbedtls_install_headers() {
    mkdir -p "$include"
    cp -R "$upstream"/include/{mbedtls,psa} "$include"
    cp "$src"/ports/{mbedtls/{aes_alt,gcm_alt,libaes_config},common/libaes_choice}.h "$include/mbedtls"
    echo '#include "libaes_config.h"' >>"$include/mbedtls/mbedtls_config.h"
}

mbedtls_suites=(aes gcm)

# Upstream's generator makes a program and its data from all the data files of a suite.
mbedtls_generate_suites() {
    local suite suites=$upstream/tests/suites
    mkdir -p suites
    for suite in "${mbedtls_suites[@]}"; do
        sed -s \$G "$suites/test_suite_$suite".*.data >"suites/$suite.data"
        python3 -B "$upstream/framework/scripts/generate_test_code.py" -o suites -s "$suites" \
            -d "suites/$suite.data" -f "$suites/test_suite_$suite.function" \
            -t "$suites/main_test.function" -p "$suites/host_test.function" \
            --helpers-file "$suites/helpers.function"
        install -D -m 644 -t "$dest/$target/share/mbedtls-tests" "suites/$suite.datax"
        # Its #line directives would put the cache's path into the objects.
        sed -i '/^#line/d' "suites/$suite.c"
    done
}

# Installs each suite as one object for the multilib FOLDER, with more compiler flags.
mbedtls_make_suites() {
    local suite out=$dest/$target/share/mbedtls-tests/$1
    mkdir -p "$out"
    for suite in "${mbedtls_suites[@]}"; do
        "$target-gcc" "${@:2}" -O0 -w -I"$upstream"/{library,{,framework/}tests/include} -nostdlib -r \
            "suites/$suite.c" "$upstream"/framework/tests/src/{helpers,random}.c -o "$out/$suite.o"
    done
}

# Builds and installs the libraries in the multilib FOLDER, with more compiler flags.
mbedtls_make() {
    local folder=$1 lib=$dest/$target/lib/$1 file
    local flags=(-O2 -ffunction-sections -fdata-sections -I"$include" "${@:2}")
    mkdir -p "build/$folder" port stock
    # Upstream's makefile builds beside its sources, and puts ../include first.
    cp -Rp "$upstream"/{library,3rdparty,framework,scripts} "build/$folder"
    ln -sfn "$include" "build/$folder/include"
    make -C "build/$folder/library" GEN_FILES= CC="$target-gcc" AR="$target-ar" \
        CFLAGS="${flags[*]}" libmbed{crypto,x509,tls}.a
    install -D -m 644 -t "$lib" "build/$folder"/library/libmbed{crypto,x509,tls}.a

    for file in "$src"/ports/{mbedtls,common}/*.c; do
        "$target-gcc" "${flags[@]}" -Wall -Wextra -Werror -I"$src/ports/common" \
            -c "$file" -o "port/libaes-$(basename "$file" .c).o"
    done
    "$target-gcc" "${flags[@]}" -Dmbedtls_ssl_list_ciphersuites=mbedtls_ssl_stock_ciphersuites \
        -c "$upstream/library/ssl_ciphersuites.c"
    mv port/libaes-ciphersuites.o .
    "$target-ar" rs "$lib/libmbedtls.a" ssl_ciphersuites.o libaes-ciphersuites.o
    "$target-ar" rs "$lib/libmbedcrypto.a" port/*.o

    for file in aes gcm cipher_wrap; do
        "$target-gcc" "${flags[@]}" -DMBEDTLS_WITHOUT_LIBAES -c "$upstream/library/$file.c" \
            -o "stock/$file.o"
    done
    "$target-gcc" "${flags[@]}" -nostdlib -r stock/*.o -o "$lib/mbedtls-stock-aes.o"
    mbedtls_make_suites "$folder" "${flags[@]}"
}

mbedtls_build() {
    patched_tree mbedtls
    local upstream=$src include=$dest/$target/include variant flags paths
    read -ra paths < <(path_flags mbedtls)
    # Upstream's objects see the port's and libaes's headers, and its makefile does not know.
    keep_work_for "$({ input_plain_compiler && input_package mbedtls &&
        input_files libaes/include ports/common/libaes_choice.h \
            ports/mbedtls/{aes_alt,gcm_alt,libaes_config}.h; } | digest)"
    own_tree ports/common ports/mbedtls
    mbedtls_install_headers
    mbedtls_generate_suites
    for variant in '' $(multilibs_of "$cpu"); do
        read -ra flags < <(variant_flags)
        # With no floating point, one build serves SPARC with and without an FPU.
        [[ $cpu$variant != sparcsoft ]] || continue
        [[ $cpu != sparc ]] || flags+=(-msoft-float)
        mbedtls_make "${variant:-.}" "${flags[@]}" "${paths[@]}"
    done
    install_licences mbedtls LICENSE
}
