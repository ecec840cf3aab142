/* Entropy and time for Mbed TLS on newlib.  A program may define either itself.
   SPDX-License-Identifier: MIT */
#include <mbedtls/entropy.h>
#include <mbedtls/platform_time.h>
#include <sys/time.h>
#include <unistd.h>

#define REPLACEABLE __attribute__((weak))

REPLACEABLE int mbedtls_hardware_poll(void *unused, unsigned char *out, size_t len, size_t *out_len)
{
    enum { MOST_ENTROPY = 256 };
    size_t taken = len < MOST_ENTROPY ? len : MOST_ENTROPY;
    (void)unused;
    if (getentropy(out, taken) != 0)
        return MBEDTLS_ERR_ENTROPY_SOURCE_FAILED;
    *out_len = taken;
    return 0;
}

REPLACEABLE mbedtls_ms_time_t mbedtls_ms_time(void)
{
    struct timeval now;
    if (gettimeofday(&now, NULL) != 0)
        return 0;
    return (mbedtls_ms_time_t)now.tv_sec * 1000 + now.tv_usec / 1000;
}
