/* What only a Linux program does: threads, a child process and a signal handler. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#define SEPARATE __attribute__((noipa))

static volatile int ticks;

SEPARATE void *elsewhere(void *argument)
{
    return argument;
}

SEPARATE void on_tick(int number)
{
    ticks += number == SIGALRM;
}

SEPARATE void await_ticks(void)
{
    while (ticks < 5)
        continue;
}

int main(void)
{
    struct itimerval often = {{0, 2000}, {0, 2000}};
    pthread_t thread;

    pthread_create(&thread, NULL, elsewhere, NULL);
    pthread_join(thread, NULL);
    if (!fork())
        exit(!elsewhere(NULL));
    wait(NULL);
    signal(SIGALRM, on_tick);
    setitimer(ITIMER_REAL, &often, NULL);
    await_ticks();
    return 0;
}
