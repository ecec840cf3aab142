// In a toolchain with extensions, this file wires their units into aes_ise_pipeline.
assign {added_last_step, of_added, late_of_added} = 70'd0;
