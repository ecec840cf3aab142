/* Included by the installed <openssl/configuration.h>.  SPDX-License-Identifier: MIT */
#include "libaes_choice.h"
