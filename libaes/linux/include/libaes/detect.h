/* The best back end and hash that this CPU can run.  Only libaes for Linux has this header.
   SPDX-License-Identifier: MIT

   There, a file that names no unit gets the back end and the hash called `detected`, which pass
   each call on to these.  So a program needs this header only to learn what was found. */
#ifndef LIBAES_DETECT_H
#define LIBAES_DETECT_H

#ifdef __cplusplus
extern "C" {
#endif

typedef struct libaes_detection {
    const char *backend, *backend_units; /* such as "sbox4s_mixcol4s" and "sbox4s,mixcol4s" */
    const char *hash, *hash_units;       /* the units of software are "none" */
} libaes_detection;

/* Both are constant-time, and keep no state in the CPU.  Any thread may call this at any time, but
   not a signal handler.

   The first call in a process tries each candidate on a known answer, and catches SIGILL meanwhile.
   Any other SIGILL still reaches the program's handler, but no other thread may change that handler
   during the call.  With LIBAES_UNITS in the environment, a list as for -maes-ise=, it tries
   nothing and believes the list. */
const libaes_detection *libaes_detect(void);

#ifdef __cplusplus
}
#endif

#endif
