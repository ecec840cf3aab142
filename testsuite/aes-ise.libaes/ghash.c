/* Every GHASH and POLYVAL against the rows from ghash_cases.py, at each alignment and split. */
#include <libaes/error.h>
#include <libaes/ghash.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum hash { GHASH, POLYVAL };
enum { MOST_BLOCKS = 259, MOST_SPLITS = 9 };

static const struct row {
    enum hash hash;
    const char *key, *data;
    size_t blocks;
    const char *answer;
} rows[] = {
#include "ghash_cases.h"
};

static bool gives_answer(const libaes_ghash_impl *impl, const struct row *row, size_t offset,
                         size_t split)
{
    static _Alignas(8) uint8_t h[8 + 16], data[8 + 16 * MOST_BLOCKS];
    memcpy(h + offset, row->key, 16);
    memcpy(data + offset, row->data, 16 * row->blocks);

    libaes_ghash_key original, key;
    memset(&original, 0xA5, sizeof original);
    libaes_ghash_set_key_with(&original, h + offset, impl);
    static libaes_ghash_multiples table;
    int status = offset % 2 ? libaes_ghash_keep_table(&original, &table) : 0;
    if (offset % 2 && status != (impl == &libaes_ghash_table ? LIBAES_OK : LIBAES_ERR_ARGUMENT))
        return false;
    key = original;
    memset(&original, 0x5A, sizeof original);

    libaes_ghash_state state = {{0}};
    libaes_ghash_update(&key, &state, data + offset, split);
    libaes_ghash_update(&key, &state, NULL, 0);
    libaes_ghash_update(&key, &state, data + offset + 16 * split, row->blocks - split);
    return memcmp(state.bytes, row->answer, 16) == 0;
}

static bool check_row(const libaes_ghash_impl *impl, const struct row *row)
{
    for (size_t offset = 0; offset < 8; offset++)
        for (size_t split = 0; split <= row->blocks && split < MOST_SPLITS; split++)
            if (!gives_answer(impl, row, offset, split)) {
                printf("row %d is wrong at offset %d, split after block %d\n", (int)(row - rows),
                       (int)offset, (int)split);
                return false;
            }
    return true;
}

static void check(const char *name, const libaes_ghash_impl *impl, enum hash hash)
{
    bool right = true;
    for (size_t i = 0; i < COUNT(rows) && right; i++)
        right = rows[i].hash != hash || check_row(impl, &rows[i]);
    printf("%s: %s\n", right ? "PASS" : "FAIL", name);
}

int main(void)
{
#define LIBAES_GHASH_ROW(name, ...)                                                                \
    check("GHASH, " #name, &libaes_ghash_##name, GHASH);                                           \
    check("POLYVAL, " #name, &libaes_polyval_##name, POLYVAL);
#include <libaes/ghashes.def>
    return 0;
}
