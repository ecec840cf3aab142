/* See aead.h.  SPDX-License-Identifier: MIT */
#include "aead.h"

int set_tls_header(aead *self, const OSSL_PARAM *parameter, size_t tag_len)
{
    uint8_t *length = self->header + TLS_HEADER - 2;
    size_t overhead = TLS_RECORD_IV + (self->base.encrypts ? 0 : tag_len);

    NEED(parameter->data_type == OSSL_PARAM_OCTET_STRING && parameter->data_size == TLS_HEADER,
         INVALID_AAD);
    memcpy(self->header, parameter->data, TLS_HEADER);
    size_t len = length[0] << 8 | length[1];

    NEED(len >= overhead, INVALID_AAD);
    length[0] = (len - overhead) >> 8;
    length[1] = len - overhead;
    self->has_header = true;
    return 1;
}

int get_from_aead(aead *self, OSSL_PARAM *parameter)
{
    if (is_named(parameter, OSSL_CIPHER_PARAM_AEAD_TAGLEN))
        return OSSL_PARAM_set_size_t(parameter, self->tag_len);
    if (is_named(parameter, OSSL_CIPHER_PARAM_IV) ||
        is_named(parameter, OSSL_CIPHER_PARAM_UPDATED_IV))
        return give_bytes(parameter, self->iv, self->base.iv_len);
    return 1;
}
