# What the tests of the two ports share.

set fast_units sbox4s,mixcol4s,clmul
set fast_cpu [string map {, +} $fast_units]

# Returns whether a port is installed, and says so if it is not.
proc installed {port} {
    if {[string match */* [lindex [run_cc -print-file-name=$port-stock-aes.o] 1]]} {
        return 1
    }
    unsupported "[board]: $port is not installed; ./build.sh $port adds it"
    return 0
}

# The folder of the test programs and data that the build takes from the port's tarball.
proc test_data {port} {
    return [file dirname [lindex [run_host [cross gcc] -print-file-name=libc.a] 1]]/../share/$port-tests
}

# What the port adds to the library's HEADER suits every dialect, and makes no choice unasked.
proc check_header {port header library} {
    foreach dialect {c89 gnu89 c99 c2x} {
        foreach choice {-maes-ise=none -maes-ise=tile,clmul} {
            check_ok "<$header> compiles with -std=$dialect $choice" \
                [run_cc -std=$dialect $choice -Wall -Wextra -Werror -fsyntax-only -include $header \
                     -x c /dev/null]
        }
    }

    set bystander [scratch]/bystander.o
    set program [scratch]/chosen
    check_ok "a file with <libaes.h> before <$header> compiles" \
        [run_cc -c -include libaes.h -include $header -x c /dev/null -o $bystander]
    check_ok "and links first" \
        [run_cc -O2 -maes-ise=tile $bystander [top]/examples/ports/$port.c $library -laes -o $program]
    set setters [regexp -all -inline {libaes_[a-z]+_set_enc_key} [run_host [cross nm] $program]]
    check_equal "and leaves the choice to the other file" $setters libaes_tile_set_enc_key
}

# An unchanged program takes its back end from its own flags, and needs only those units.
proc check_choice {port library} {
    set program [scratch]/speed
    set source [top]/examples/ports/$port.c
    check_ok "the stock AES links" \
        [run_cc -DMBEDTLS_WITHOUT_LIBAES $source -l:$port-stock-aes.o $library -laes -o $program]
    set expected [run_target none $program]
    check_ok "the stock AES runs" $expected
    foreach {flags units setter} {
        {-O2}                          none       bitsliced
        {-O2 -DLIBAES_BACKEND=ttable}  none       ttable
        {-Os -maes-ise=tile,clmul}     tile+clmul tile_small
        {-O0 -maes-ise=aesenc}         aesenc     aesenc
    } {
        if {[check_ok "$flags links" [run_cc {*}$flags $source $library -laes -o $program]]} {
            check_equal "$flags gives the stock answer" [run_target $units $program] $expected
            set symbols [lindex [run_host [cross nm] $program] 1]
            check "$flags uses $setter" [regexp "libaes_${setter}_set_enc_key" $symbols]
        }
    }
    check "the last of them does need its unit" [expr {[lindex [run_target none $program] 0] != 0}]

    set specs -specs=[expr {[cpu] eq "sparc" ? "leon3" : "malta"}].specs
    if {[check_ok "$specs links" [run_cc $specs -maes-ise=tile $source $library -laes -o $program]]} {
        check_equal "$specs gives the stock answer" [run_host aes-ise run $program] $expected
    }
}

proc check_speed {port} {
    set result [run_host [top]/ports/compare.py $port [cpu] $::fast_units]
    set gains [regexp -all -inline {\(([\d.]+)} [lindex $result 1]]
    check "CTR and GCM are at least 4 times as fast" \
        [expr {[llength $gains] == 4 && min([lindex $gains 1], [lindex $gains 3]) >= 4}] $result
}
