# The small C library of nano.specs, for one multilib. Its structures are the full library's, so
# the same headers, objects and other libraries serve both.

nano_inputs() {
    newlib_inputs
    input_files stages/newlib.sh
}

nano_build() {
    local built=$work/$target/newlib
    newlib_make -Os --enable-newlib-nano-{malloc,formatted-io} --enable-lite-exit \
        --disable-newlib-{fvwrite-in-streamio,fseek-optimization,wide-orient,unbuf-stream-opt}
    install -D -m 644 "$built/libc.a" "$dest/$target/lib/$variant/libc_nano.a"
}
