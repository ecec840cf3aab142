/* Changes to Mbed TLS's default configuration.  SPDX-License-Identifier: MIT */

/* The stock AES and GCM are built too, at their fastest, to measure the port against. */
#ifdef MBEDTLS_WITHOUT_LIBAES
#define MBEDTLS_GCM_LARGE_TABLE
#else
#define MBEDTLS_AES_ALT
#define MBEDTLS_GCM_ALT
#endif
#undef MBEDTLS_AESNI_C
#undef MBEDTLS_AESCE_C
#undef MBEDTLS_PADLOCK_C

/* Bare newlib has no sockets, directories or timers.  platform.c supplies entropy and the time. */
#undef MBEDTLS_NET_C
#undef MBEDTLS_TIMING_C
#undef MBEDTLS_FS_IO
#undef MBEDTLS_PSA_ITS_FILE_C
#undef MBEDTLS_PSA_CRYPTO_STORAGE_C
#define MBEDTLS_NO_PLATFORM_ENTROPY
#define MBEDTLS_ENTROPY_HARDWARE_ALT
#define MBEDTLS_PLATFORM_MS_TIME_ALT
