/* Finds the table that a toolchain with extensions has beside its programs, so that a new
   instruction needs no new compiler.  SPDX-License-Identifier: MIT */
#ifndef AES_ISE_LOADER_H
#define AES_ISE_LOADER_H

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define AES_ISE_LIBRARY "aes-ise-extensions.so"

/* One for the whole program. */
extern const aes_ise_table *aes_ise_loaded_table;
extern int aes_ise_has_looked;
__attribute__((weak)) const aes_ise_table *aes_ise_loaded_table;
__attribute__((weak)) int aes_ise_has_looked;

static inline const aes_ise_table *aes_ise_load_table(void)
{
    char path[4096 + sizeof AES_ISE_LIBRARY] = "";
    void *library, *table;

    if (readlink("/proc/self/exe", path, 4096) <= 0)
        return NULL;
    memcpy(strrchr(path, '/') + 1, AES_ISE_LIBRARY, sizeof AES_ISE_LIBRARY);
    if (access(path, F_OK))
        return NULL;
    library = dlopen(path, RTLD_NOW);
    table = library ? dlsym(library, "aes_ise_extended_table") : NULL;
    if (!table) {
        fprintf(stderr, "aes-ise: cannot load the extensions: %s\n", dlerror());
        exit(EXIT_FAILURE);
    }
    return (const aes_ise_table *)table;
}

/* NULL without extensions.  The first call must come before the program starts a thread. */
static inline const aes_ise_table *aes_ise_extended(void)
{
    if (!aes_ise_has_looked) {
        aes_ise_loaded_table = aes_ise_load_table();
        aes_ise_has_looked = 1;
    }
    return aes_ise_loaded_table;
}

#endif
