# Compiled into each target that has the extension.
aes_ise_cpu = files('cpu.c')
aes_ise_tcg = files('translate.c')
