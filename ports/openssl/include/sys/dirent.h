/* Lets OpenSSL compile against newlib, which has no directories.  SPDX-License-Identifier: MIT */
#ifndef AES_ISE_SYS_DIRENT_H
#define AES_ISE_SYS_DIRENT_H

#include <sys/types.h>

typedef struct directory DIR;

struct dirent {
    char d_name[256];
};

#endif
