/* See images.h.  SPDX-License-Identifier: MIT */
#include "images.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "calls.h"
#include "settings.h"

enum { MOST_IMAGES = 4096, SPARC_MUNMAP = 73, MIPS_MUNMAP = 4091 };

static struct image images[MOST_IMAGES];
static _Atomic unsigned image_count;
static char *question_path, *answer_path, *answered_path;
static pid_t owner;

bool add_image(struct image image)
{
    unsigned place = 0;

    while (place < image_count && images[place].is_mapped)
        place++;
    if (place == MOST_IMAGES || image.unnamed >= function_count ||
        image.functions.first + image.functions.count > function_count)
        return false;
    images[place] = image;
    images[place].is_mapped = true;
    if (place == image_count)
        image_count++;
    return true;
}

const struct image *image_at(uint32_t address)
{
    for (const struct image *each = images; each < images + image_count; each++)
        if (each->is_mapped && each->start <= address && address <= each->last)
            return each;
    return NULL;
}

void images_prepare(const char *folder)
{
    owner = getpid();
    question_path = g_build_filename(folder, "question", NULL);
    answer_path = g_build_filename(folder, "answer", NULL);
    answered_path = g_build_filename(folder, "answered", NULL);
}

/* The command holds both pipes open.  We do not, since the program shares our descriptors. */
static bool ask(uint32_t address, const void *host_address)
{
    int question = open(question_path, O_WRONLY), answered = open(answered_path, O_RDONLY);
    ssize_t count = 0;
    char byte;

    if (answered >= 0 && dprintf(question, "%d %u %zu\n", owner, address, (size_t)host_address) > 0)
        while ((count = read(answered, &byte, 1)) < 0 && errno == EINTR)
            continue;
    close(question);
    close(answered);
    return count == 1;
}

void images_need(uint32_t address, const void *host_address)
{
    if (!image_at(address) && getpid() == owner && ask(address, host_address))
        read_more_settings(answer_path);
}

void images_note_call(int64_t number, uint32_t start, uint32_t bytes)
{
    if (number != (settings.is_sparc ? SPARC_MUNMAP : MIPS_MUNMAP))
        return;
    for (struct image *each = images; each < images + image_count; each++)
        if (each->start - start < bytes)
            each->is_mapped = false;
}
