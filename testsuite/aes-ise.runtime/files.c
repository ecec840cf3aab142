/* Files, errors and clocks under user-mode QEMU.  Its argument is an empty folder. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "check.h"

#define FAILS(call, error) ((call) < 0 && errno == (error))

static int put(const char *path, const char *mode, const char *text)
{
    FILE *file = fopen(path, mode);

    return file && fputs(text, file) >= 0 && fclose(file) == 0;
}

static int holds(const char *path, const char *expected)
{
    char text[32] = "";
    FILE *file = fopen(path, "rb");

    return file && fread(text, 1, sizeof text - 1, file) == strlen(expected) && !fclose(file) &&
           !strcmp(text, expected);
}

static void test_contents(void)
{
    struct stat status;

    CHECK(put("a", "w", "a long first text") && holds("a", "a long first text"));
    CHECK(put("a", "w", "short") && holds("a", "short"));
    CHECK(put("a", "a", "er") && holds("a", "shorter"));
    CHECK(put("a", "r+", "S") && holds("a", "Shorter"));
    CHECK(stat("a", &status) == 0 && status.st_size == 7 && S_ISREG(status.st_mode));
    CHECK(llabs(time(NULL) - status.st_mtime) < 86400);

    FILE *file = fopen("a", "r");
    int fd = fileno(file);
    CHECK(fseek(file, -2, SEEK_END) == 0 && ftell(file) == 5 && getc(file) == 'e');
    CHECK(!isatty(fd) && (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY);
    CHECK(dup2(fd, 20) == 20 && lseek(20, 1, SEEK_SET) == 1 && close(20) == 0);

    fd = open("b", O_WRONLY | O_CREAT | O_APPEND, 0600);
    CHECK(write(fd, "12345", 5) == 5 && ftruncate(fd, 3) == 0 && fsync(fd) == 0);
    CHECK(fcntl(fd, F_GETFL) & O_APPEND);
    CHECK(fchmod(fd, 0640) == 0 && fstat(fd, &status) == 0 && (status.st_mode & 0777) == 0640);
    CHECK(rename("b", "a") == 0 && holds("a", "123"));
    CHECK((file = tmpfile()) && fputs("x", file) >= 0 && fclose(file) == 0);
}

static void test_errors(void)
{
    char name[300] = "";

    CHECK(FAILS(open("missing", O_RDONLY), ENOENT));
    CHECK(FAILS(open("a", O_WRONLY | O_CREAT | O_EXCL, 0600), EEXIST));
    CHECK(FAILS(open("a", O_RDONLY | O_DIRECTORY), ENOTDIR));
    CHECK(FAILS(close(99), EBADF));
    /* Linux and newlib number these differently. */
    CHECK(mkdir("folder", 0700) == 0 && put("folder/c", "w", ""));
    CHECK(FAILS(rmdir("folder"), ENOTEMPTY));
    CHECK(symlink("loop", "loop") == 0 && FAILS(open("loop", O_RDONLY), ELOOP));
    CHECK(readlink("loop", name, sizeof name) == 4);
    memset(name, 'n', sizeof name - 1);
    CHECK(FAILS(open(name, O_RDONLY), ENAMETOOLONG));
    CHECK(remove("folder/c") == 0 && rmdir("folder") == 0 && FAILS(access("folder", F_OK), ENOENT));
}

int main(int argc, char **argv)
{
    char folder[1024], first[16] = "", second[16] = "";

    if (argc != 2 || chdir(argv[1]) != 0)
        return 2;
    CHECK(getcwd(folder, sizeof folder) && strstr(folder, "/empty folder"));
    test_contents();
    test_errors();
    CHECK(!getentropy(first, 16) && !getentropy(second, 16) && memcmp(first, second, 16));
    CHECK(usleep(1000) == 0 && clock() != (clock_t)-1);
    return 0;
}
