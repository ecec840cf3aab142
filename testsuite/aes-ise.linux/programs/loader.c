/* loader LIBRARY FUNCTION...: calls `linked`, and then each function once more than the last, with
   its library loaded only for that long.  The first byte of the input is the argument. */
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

unsigned linked(unsigned, volatile int *);
unsigned char variable[1] = {1};

int main(int argc, char **argv)
{
    unsigned char byte = variable[0];

    if (read(0, &byte, 1) < 0)
        return 1;
    linked(0, getenv("CRASH") ? (int *)8 : NULL);
    for (int i = 1; i < argc; i += 2) {
        void *library = dlopen(argv[i], RTLD_NOW);
        unsigned (*function)(unsigned, volatile int *) = dlsym(library, argv[i + 1]);

        for (int call = 0; call <= i / 2; call++)
            function(byte, NULL);
        dlclose(library);
    }
    return 0;
}
