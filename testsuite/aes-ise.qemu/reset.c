/* Records what the stateful units give before and after they are loaded, for a debugger to read. */
#include <aes_ise.h>

volatile struct {
    unsigned gfmmul, desf;
} at_start, once_loaded;

__attribute__((noipa)) void finished(void)
{
}

int main(void)
{
    at_start.gfmmul = aes_ise_gfmmul(0x01020304);
    at_start.desf = aes_ise_desf(0, 0);
    aes_ise_gfmkld(0x80402010, 0x08040201);
    aes_ise_deskey(0x01234567, 0x89abcdef, AES_ISE_DECRYPT);
    once_loaded.gfmmul = aes_ise_gfmmul(0x01020304);
    once_loaded.desf = aes_ise_desf(0, 0);
    finished();
}
