/* Which of libaes's back ends a ported library uses.  SPDX-License-Identifier: MIT

   The library is compiled once, for no units, and asks libaes_port_choice for its key setters.  Its
   headers include this one, so a file of the program that is compiled with -maes-ise=,
   -DLIBAES_BACKEND= or -DLIBAES_GHASH= defines that object as <libaes.h> would choose.  Of several
   such files the first in the link wins; with none, the library's own definition uses no units. */
#ifndef LIBAES_PORT_CHOICE_H
#define LIBAES_PORT_CHOICE_H

#include <libaes.h>

/* LIBAES_BACKEND and LIBAES_GHASH would not tell, since <libaes.h> defines them in every file. */
#if defined __AES_ISE__ || defined LIBAES_BACKEND_WAS_NAMED || defined LIBAES_GHASH_WAS_NAMED
#define LIBAES_PORT_CHOOSES
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct libaes_port_backend {
    const char *name;
    libaes_enc_key_setter *set_enc_key;
    libaes_dec_key_setter *set_dec_key;
    const libaes_ghash_impl *ghash;
} libaes_port_backend;

extern const libaes_port_backend libaes_port_choice;

#ifdef LIBAES_PORT_CHOOSES
__attribute__((weak)) const libaes_port_backend libaes_port_choice = {
    LIBAES_BACKEND, LIBAES_CHOSEN(set_enc_key), LIBAES_CHOSEN(set_dec_key), LIBAES_GHASH_DEFAULT};
#endif

#ifdef __cplusplus
}
#endif

#endif
