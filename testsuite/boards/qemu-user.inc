# What the boards share: a program is compiled by the toolchain on PATH and run by user-mode QEMU.
# AES_ISE_TEST_CFLAGS adds compiler flags, for upstream's suites.

proc qemu_user_board {triplet flags emulator} {
    global env
    load_generic_config sim
    process_multilib_options ""
    if {[info exists env(AES_ISE_TEST_CFLAGS)]} {
        append flags " $env(AES_ISE_TEST_CFLAGS)"
    }
    set_board_info triplet $triplet
    set_board_info compiler $triplet-gcc
    set_board_info cflags $flags
    set_board_info sim $emulator
    set_board_info is_simulator 1
    set_board_info gcc,no_trampolines 1
    set_board_info gcc,signal_suppress 1
}
