# Names the library's buffers.  SPDX-License-Identifier: MIT
read_liberty cells.lib
foreach cell [get_lib_cells */*] {
    if {[get_property $cell is_buffer]} {
        puts "buffer [get_name $cell]"
    }
}
