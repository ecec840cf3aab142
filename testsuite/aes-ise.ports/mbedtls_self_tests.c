/* Mbed TLS's self-tests of AES, GCM and all that it builds on them. */
#include <mbedtls/aes.h>
#include <mbedtls/ccm.h>
#include <mbedtls/cmac.h>
#include <mbedtls/ctr_drbg.h>
#include <mbedtls/entropy.h>
#include <mbedtls/gcm.h>
#include <mbedtls/nist_kw.h>
#include <psa/crypto.h>
#include <stdio.h>

#define CHECK(name, status) printf("%s: %s\n", (status) == 0 ? "PASS" : "FAIL", name)
#define SELF_TEST(module) CHECK(#module, mbedtls_##module##_self_test(1))

int main(void)
{
    SELF_TEST(aes);
    SELF_TEST(gcm);
    SELF_TEST(ccm);
    SELF_TEST(cmac);
    SELF_TEST(nist_kw);
    SELF_TEST(ctr_drbg);
    SELF_TEST(entropy);
    CHECK("psa_crypto_init", psa_crypto_init());
    return 0;
}
