/* A program that makes the calls that its macros name, and so grows by what they link. */
#include <libaes.h>

uint32_t raw[4], iv[4], tag[4], text[16];

int main(void)
{
#if defined GCM
    static libaes_gcm_key key;
    libaes_gcm_set_key(&key, raw, 16);
    return libaes_gcm_seal(&key, iv, 12, text, 16, text + 4, text + 4, 48, tag, 16);
#elif defined BOOTLOADER
    libaes_ctr_encrypt_aligned128(raw, iv, text, text, sizeof text);
    return libaes_cmac_verify_aligned128(raw, text, sizeof text, tag);
#else
    return 0;
#endif
}
