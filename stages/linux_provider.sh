# The OpenSSL provider in the Linux root, and the program that `aes-ise bench --tls` measures.

linux_provider_inputs() {
    input_files ports/provider bench/drivers/tls.c
    input_stages linux_{root,libaes}-mipsel
}

linux_provider_build() {
    local driver=$dest/share/aes-ise/bench/tls
    keep_work_for "${key_of[$stage]}"
    own_tree ports/provider
    linux_cmake ports/provider -DCMAKE_FIND_ROOT_PATH="$tools/$linux_root" \
        -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY
    mkdir -p "${driver%/*}"
    # shellcheck disable=SC2046 # the flags are words
    mipsel-linux-gnu-gcc -O2 -Wall -Wextra -Werror -fno-optimize-sibling-calls $(linux_flags "$tools") \
        "$top/bench/drivers/tls.c" -lssl -lcrypto -o "$driver"
}
