# What the tests of the modes share.

set job_sources [list [here]/job.c [here]/plain_modes.c [here]/authenticated_modes.c]
set warnings {-Wall -Wextra -Werror}

# The speed and size builds of the back ends that the installed libaes has.
proc builds {{constant_time_only 0}} {
    set rows [lindex [run_cc -E -P -x c -include libaes/backends.def /dev/null] 1]
    set names {}
    foreach {row name constant_time} [regexp -all -inline {ROW\((\w+), "[^"]*", (\d)} $rows] {
        if {$constant_time || !$constant_time_only} {
            lappend names $name ${name}_small
        }
    }
    return $names
}

# Returns the path of the broad or deep set of cases, which all boards share.
proc cases {kind} {
    set path [pwd]/$kind.cases
    if {![file exists $path]} {
        check_ok "OpenSSL answers the $kind cases" [run_host python3 -B [here]/cases.py $kind $path]
    }
    return $path
}

# From the result of `aes-ise profile --csv -`, the most stack that a matching function used.
proc deepest_stack {profile pattern {except ""}} {
    set rows [lmap line [split [string trim [lindex $profile 1]] \n] {split [string trim $line] ,}]
    set column [lsearch -exact [lindex $rows 0] stack_bytes]
    tcl::mathfunc::max {*}[lmap row [lsearch -all -inline -index 0 $rows $pattern] {
        if {[lindex $row 0] eq $except} continue
        lindex $row $column
    }]
}
