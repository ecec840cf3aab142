# The few source files of OpenSSL, Mbed TLS and BearSSL that `aes-ise bench --peers` compiles.
# The toolchain works without them, so one that cannot be fetched is left out with a warning.

peers_inputs() {
    local package
    for package in openssl mbedtls bearssl; do (input_package "$package") || true; done
}

peer_files() {
    case $1 in
    openssl)
        echo LICENSE.txt crypto/aes/aes_{core.c,local.h} crypto/mips_arch.h \
            crypto/modes/{cbc,ctr,gcm}128.c \
            include/{crypto/modes.h,internal/endian.h,openssl/aes.h,openssl/modes.h}
        ;;
    mbedtls) echo LICENSE include/*/*.h library/{*.h,{aes,block_cipher,ccm,constant_time,gcm,platform_util}.c} ;;
    bearssl)
        echo LICENSE.txt inc/*.h src/{*.h,aead/gcm.c,hash/ghash_ctmul.c} \
            src/symcipher/aes_{common,{big,ct}_{cbcdec,cbcenc,ctr,dec,enc},ct}.c
        ;;
    esac
}

# The generator asks the compiler in CC for the byte order.
openssl_mips_assembly() {
    local order
    for order in MIPSEB MIPSEL; do
        CC="cc -D$order" perl crypto/aes/asm/aes-mips.pl o32 "$order.S"
        printf '#ifdef __%s__\n%s\n#endif\n' "$order" "$(<"$order.S")"
    done
}

peers_build() {
    local package folder files
    for package in openssl mbedtls bearssl; do
        (fetch "$package") || continue
        folder=$dest/share/aes-ise/peers/$package
        mkdir -p "$folder"
        unpack "$package" "$work/$package"
        cd "$work/$package" || exit
        read -ra files < <(peer_files "$package")
        cp --parents "${files[@]}" "$folder"
        [[ $package != openssl ]] || openssl_mips_assembly >"$folder/aes-mips.S"
        cd "$work" && rm -rf "${work:?}/$package"
    done
}
