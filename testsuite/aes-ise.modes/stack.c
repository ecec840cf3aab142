/* Every GCM call, with short and long IVs, and with buffers that are aligned, equally far from a
   word boundary, and neither. */
#include <libaes.h>

enum { LEN = 613, AAD_LEN = 37, HEAD = 5 };

static _Alignas(4) uint8_t raw[33], iv[32], plain[LEN + 2], sealed[LEN + 2], tag[18];
static libaes_gcm_key key;
static libaes_gcm gcm;

static int every_call(size_t iv_len, uint8_t *in, uint8_t *out, size_t skew)
{
    const uint8_t *nonce = iv + skew, *aad = iv + 1;
    int faults = libaes_gcm_seal(&key, nonce, iv_len, aad, 21, in, out, LEN, tag + skew, 16);
    faults |= libaes_gcm_open(&key, nonce, iv_len, aad, 21, out, in, LEN, tag + skew, 16);

    faults |= libaes_gcm_init(&gcm, &key, nonce, iv_len);
    faults |= libaes_gcm_aad(&gcm, in, AAD_LEN);
    faults |= libaes_gcm_seal_update(&gcm, in, out, HEAD);
    faults |= libaes_gcm_seal_update(&gcm, in + HEAD, out + HEAD, LEN - HEAD);
    faults |= libaes_gcm_seal_final(&gcm, tag + skew, 16);

    faults |= libaes_gcm_init(&gcm, &key, nonce, iv_len);
    faults |= libaes_gcm_aad(&gcm, in, AAD_LEN);
    faults |= libaes_gcm_open_update(&gcm, out, in, LEN);
    return faults | libaes_gcm_open_final(&gcm, tag + skew, 16);
}

int main(void)
{
    int faults = libaes_gcm_set_key(&key, raw + 1, 32);
    for (size_t skew = 0; skew < 3; skew++) {
        faults |= every_call(12, plain + (skew > 0), sealed + skew, skew);
        faults |= every_call(29, plain + (skew > 0), sealed + skew, skew);
    }
    return faults != 0;
}
