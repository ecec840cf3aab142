# Prints the shortest clock period in seconds, and each cell's energies in joules: that of a clock
# cycle in which it is still, and that which each change of its output adds.
# SPDX-License-Identifier: MIT
read_liberty cells.lib
read_verilog mapped.v
link_design registered

set period 1e-8
create_clock -period [sta::time_sta_ui $period] clk
set worst [lindex [find_timing_paths -path_delay max -sort_by_slack] 0]
puts "period [expr {$period - [$worst slack]}]"

foreach {label activity} {still 0 changing 1} {
    set_power_activity -global -activity $activity
    foreach cell [get_cells -quiet subject/*] {
        lassign [sta::instance_power $cell [sta::cmd_corner]] internal switching
        puts "$label [get_name $cell] [expr {($internal + $switching) * $period}]"
    }
}
