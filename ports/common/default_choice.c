/* The back end of a program that does not choose one.  SPDX-License-Identifier: MIT */
#define LIBAES_PORT_CHOOSES
#include "libaes_choice.h"
