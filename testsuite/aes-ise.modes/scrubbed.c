/* Uses keys as firmware would, for `aes-ise leak --residue work`.  WITHOUT leaves out the scrub. */
#include <libaes.h>

static uint8_t raw[32] = {1}, nonce[12], text[200], tag[16];
static libaes_gcm_siv_key siv;
static libaes_gcm_key gcm;
static libaes_cmac_key cmac;

/* Its variable has to come through the scrub. */
__attribute__((noipa)) static int work(int kept)
{
    int faults = libaes_gcm_set_key(&gcm, raw, 32) | libaes_cmac_set_key(&cmac, raw, 16) |
                 libaes_gcm_siv_set_key(&siv, raw, 32);
    faults |= libaes_gcm_seal(&gcm, nonce, 11, raw, 5, text + 1, text + 1, 199, tag, 16);
    faults |= libaes_gcm_siv_seal(&siv, nonce, 12, raw, 5, text + 1, text + 1, 199, tag, 16);
    faults |= libaes_cmac_sign(&cmac, text, sizeof text, tag, 16);
    libaes_wipe(&gcm, sizeof gcm);
    libaes_wipe(&siv, sizeof siv);
    libaes_wipe(&cmac, sizeof cmac);
#ifndef WITHOUT
    libaes_scrub();
#endif
    return faults + kept;
}

int main(void)
{
    volatile int local = 5;
    libaes_mark_secret(raw, sizeof raw);
    return work(7) + local != 12;
}
