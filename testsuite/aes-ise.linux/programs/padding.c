/* Opens the padding of a secret record, for `aes-ise leak`. */
#include "tls_cbc.c"
#include <unistd.h>

int main(void)
{
    static uint8_t record[400], mac[20];
    size_t len = sizeof record;
    size_t (*volatile open)(const uint8_t *, size_t *, uint8_t *, size_t) = open_tls_padding;

    if (read(0, record, len) != sizeof record)
        return 1;
    open(record, &len, mac, sizeof mac);
    return 0;
}
