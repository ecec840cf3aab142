/* Has several threads make their first call of libaes at once, with SIGILL blocked, while another
   meets illegal instructions under the program's own handler.  Prints what was found. */
#include <libaes.h>
#include <libaes/detect.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { USERS = 6 };

static pthread_barrier_t start;
static atomic_int users_done, wrong;
static _Thread_local sigjmp_buf *escape;

static void on_illegal_instruction(int number)
{
    if (!escape)
        wrong++;
    siglongjmp(*escape, number);
}

/* Test case 2 of the GCM specification. */
static void *use_libaes(void *unused)
{
    static const uint8_t zeros[16];
    libaes_gcm_key key;
    uint8_t sealed[32];
    sigset_t mask;

    sigfillset(&mask);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    pthread_barrier_wait(&start);
    wrong += libaes_gcm_set_key(&key, zeros, 16) ||
             libaes_gcm_seal(&key, zeros, 12, NULL, 0, zeros, sealed, 16, sealed + 16, 16) ||
             memcmp(sealed,
                    "\x03\x88\xda\xce\x60\xb6\xa3\x92\xf3\x28\xc2\xb9\x71\xb2\xfe\x78"
                    "\xab\x6e\x47\xd4\x2c\xec\x13\xbd\xf5\x3a\x67\xb2\x12\x57\xbd\xdf",
                    32);
    pthread_sigmask(SIG_SETMASK, NULL, &mask);
    wrong += !sigismember(&mask, SIGILL);
    users_done++;
    return unused;
}

int main(void)
{
    pthread_t users[USERS];
    sigjmp_buf here;

    signal(SIGILL, on_illegal_instruction);
    pthread_barrier_init(&start, NULL, USERS + 1);
    for (int i = 0; i < USERS; i++)
        pthread_create(&users[i], NULL, use_libaes, NULL);
    escape = &here;
    pthread_barrier_wait(&start);
    while (users_done < USERS)
        if (!sigsetjmp(here, 1)) {
            __asm__ volatile(".word 0x7000003e");
            wrong++;
        }
    for (int i = 0; i < USERS; i++)
        pthread_join(users[i], NULL);
    wrong += signal(SIGILL, SIG_DFL) != on_illegal_instruction;
    printf("%s %s\n", libaes_detect()->backend, libaes_detect()->hash);
    return wrong;
}
