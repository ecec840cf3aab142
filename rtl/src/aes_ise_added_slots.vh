// In a toolchain with extensions, these are the slots of their units that are on: all of them, the
// pipelined ones, those that take several cycles, and those that have state.
localparam [SLOTS-1:0] ADDED = NONE, ADDED_LATE = NONE, ADDED_SLOW = NONE, ADDED_STATEFUL = NONE;
localparam [5:0]       ADDED_STEP_BITS = 6'd0;
