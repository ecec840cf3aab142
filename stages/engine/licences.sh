# What each stage installs about its upstream: the licence texts and the tarball that was used.

install_licences() {
    local package=$1 tarball tarball_hash
    fetch "$package"
    (cd "$cache/trees/$package/source" &&
        install -D -m 644 -t "$dest/share/licenses/$package" "${@:2}")
    echo "$tarball_hash  ${tarball##*/}" >"$dest/share/licenses/$package/SOURCE"
}
