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
