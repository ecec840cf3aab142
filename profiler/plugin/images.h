/* The files that the program's code comes from.  SPDX-License-Identifier: MIT

   A static program is one image, which the settings describe.  When a dynamic one first runs code
   outside those that are known, the plugin asks the command, and waits for more settings. */
#ifndef IMAGES_H
#define IMAGES_H

#include <stdbool.h>
#include <stdint.h>

/* A part of the list of functions or of regions. */
struct span {
    unsigned first, count;
};

struct image {
    uint32_t start, last;
    unsigned unnamed; /* the function that takes the code outside all the others */
    struct span functions, regions;
    _Atomic bool is_mapped;
};

bool add_image(struct image);

/* NULL if there is none. */
const struct image *image_at(uint32_t address);

void images_prepare(const char *folder);

/* HOST_ADDRESS is where the emulator holds that code. */
void images_need(uint32_t address, const void *host_address);

/* Any thread may report a system call. */
void images_note_call(int64_t number, uint32_t first_argument, uint32_t second_argument);

#endif
