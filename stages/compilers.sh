# How the packages are compiled.

# The dialects are pinned, since newer compilers' defaults reject these releases. -O1 builds much
# sooner than -O2, and the tools are only a little slower for it.
host_cflags='-O1 -std=gnu11'
host_cxxflags='-O1 -std=gnu++11'

# Where this is dash, configure scripts run faster than under the bash that they would look for.
export CONFIG_SHELL=/bin/sh

input_host_flags() { echo "$host_cflags $host_cxxflags"; }

# What decides the code made from source that uses no builtin, such as libgcc and newlib.
input_plain_compiler() {
    input_package binutils
    input_package gcc
    input_files stages/{binutils,gcc,compilers}.sh
}

# Keeps this machine's paths out of a library. Its source folder, in $src, gets the given name.
path_flags() {
    echo "-ffile-prefix-map="{"$cache=$nominal_prefix","$tools=$nominal_prefix","$work=$1","$src=$1"}
}
