/* Uses one hash as the header chooses it, so that ghash.exp can see what gets linked. */
#include <libaes/ghash.h>

int main(void)
{
    static const uint8_t h[16] = {1}, block[16] = {2};
    libaes_ghash_key key;
    libaes_ghash_state state = {{0}};
    SET_KEY(&key, h);
    libaes_ghash_update(&key, &state, block, 1);
    return (state.words[0] | state.words[1] | state.words[2] | state.words[3]) == 0;
}
