/* Included by the installed <openssl/configuration.h>.  SPDX-License-Identifier: MIT */
#if defined __MIPSEL__
#error "this libcrypto is built for big-endian MIPS; it cannot be used with -EL"
#elif defined __sparc__ && defined _SOFT_FLOAT
#error "this libcrypto is built for SPARC with an FPU; it cannot be used with -msoft-float"
#endif

#include "libaes_choice.h"
