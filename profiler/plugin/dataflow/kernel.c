/* See kernel.h.  SPDX-License-Identifier: MIT */
#include "kernel.h"

#include <sys/stat.h>
#include <unistd.h>

#include "../registers.h"
#include "../settings.h"
#include "findings.h"

enum effect { FILLS, FILLS_AS_RETURNED, READS, READS_VECTOR, MAPS, FORKS, ENDS_HANDLER };
enum { MIPS_FIRST_CALL = 4000, NO_CALL = -1, MOST_NESTED_SIGNALS = 16 };

/* A call that fills a buffer overwrites any secret that an earlier frame left there. */
static const struct call {
    int sparc, mips;
    enum effect effect;
    unsigned buffer, bytes;
} calls[] = {
    {3, 3, READS, 1, 0},                     /* read */
    {67, 200, READS, 1, 0},                  /* pread64 */
    {120, 145, READS_VECTOR, 1, 0},          /* readv */
    {324, 330, READS_VECTOR, 1, 0},          /* preadv */
    {71, 90, MAPS, 0, 0},                    /* mmap */
    {56, 210, MAPS, 0, 0},                   /* mmap2 */
    {2, 2, FORKS, 0, 0},                     /* fork */
    {66, NO_CALL, FORKS, 0, 0},              /* vfork */
    {217, 120, FORKS, 0, 0},                 /* clone */
    {216, 119, ENDS_HANDLER, 0, 0},          /* sigreturn */
    {101, 193, ENDS_HANDLER, 0, 0},          /* rt_sigreturn */
    {347, 353, FILLS_AS_RETURNED, 0, 0},     /* getrandom */
    {119, 203, FILLS_AS_RETURNED, 0, 0},     /* getcwd */
    {58, 85, FILLS_AS_RETURNED, 1, 0},       /* readlink */
    {125, 176, FILLS_AS_RETURNED, 1, 0},     /* recvfrom */
    {NO_CALL, 175, FILLS_AS_RETURNED, 1, 0}, /* recv */
    {154, 219, FILLS_AS_RETURNED, 1, 0},     /* getdents64 */
    {360, 366, FILLS, 4, 256},               /* statx */
    {63, 215, FILLS, 1, 104},                /* fstat64 */
    {139, 213, FILLS, 1, 104},               /* stat64 */
    {132, 214, FILLS, 1, 104},               /* lstat64 */
    {289, 293, FILLS, 2, 104},               /* fstatat64 */
    {403, 403, FILLS, 1, 16},                /* clock_gettime64 */
    {257, 263, FILLS, 1, 8},                 /* clock_gettime */
    {116, 78, FILLS, 0, 8},                  /* gettimeofday */
    {43, 43, FILLS, 0, 16},                  /* times */
    {117, 77, FILLS, 1, 72},                 /* getrusage */
    {189, 122, FILLS, 0, 390},               /* uname */
    {236, 140, FILLS, 3, 8},                 /* _llseek */
    {321, 328, FILLS, 0, 8},                 /* pipe2 */
    {144, 76, FILLS, 1, 8},                  /* getrlimit */
    {331, 338, FILLS, 3, 16},                /* prlimit64 */
    {102, 194, FILLS, 2, 20},                /* rt_sigaction */
    {103, 195, FILLS, 2, 8},                 /* rt_sigprocmask */
};

static const struct call *call;
static uint32_t arguments[5];
static struct stat standard_input;

static uint32_t window_sp[WINDOWS];
static struct shadow interrupted[MOST_NESTED_SIGNALS][PLACES];
static unsigned signal_count;
static bool handler_has_ended;

/* The guest shares our descriptors, and may have copied or reopened the first. */
static bool holds_secret(int descriptor)
{
    struct stat file;

    return settings.input_is_secret && fstat(descriptor, &file) == 0 &&
           file.st_dev == standard_input.st_dev && file.st_ino == standard_input.st_ino;
}

static void fill(uint32_t address, uint32_t bytes, bool is_secret)
{
    if (is_secret)
        make_secret(address, bytes, 0);
    else
        make_public(address, bytes);
}

static void fill_vector(uint32_t vector, uint32_t bytes, bool is_secret)
{
    g_autoptr(GByteArray) data = g_byte_array_new();
    uint32_t part[2];

    for (; bytes > 0 && qemu_plugin_read_memory_vaddr(vector, data, sizeof part);
         vector += sizeof part) {
        memcpy(part, data->data, sizeof part);
        uint32_t count = MIN(bytes, from_guest(part[1]));

        fill(from_guest(part[0]), count, is_secret);
        bytes -= count;
    }
}

void kernel_note_call(int64_t number, const uint32_t given[5])
{
    memcpy(arguments, given, sizeof arguments);
    call = NULL;
    for (const struct call *each = calls; each < calls + G_N_ELEMENTS(calls); each++)
        if (number == (settings.is_sparc ? each->sparc : MIPS_FIRST_CALL + each->mips))
            call = each;
    if (call && call->effect == FORKS)
        note_obstacle(NULL, "fork");
    handler_has_ended = call && call->effect == ENDS_HANDLER;
}

static void on_return(qemu_plugin_id_t id, unsigned cpu, int64_t number, int64_t returned)
{
    enum { MIPS_RESULT = 2, MIPS_FAILED = 7, MOST_ERRORS = 4096 };
    uint32_t result = returned;

    (void)id, (void)number;
    if (cpu != 0)
        return;
    register_shadow(settings.is_sparc ? FIRST_OUT : MIPS_RESULT)->secret = 0;
    if (settings.is_sparc)
        register_shadow(FLAGS)->secret &= ~(1 << LESS_UNSIGNED);
    else
        register_shadow(MIPS_FAILED)->secret = 0;
    if (!call || result > -(uint32_t)MOST_ERRORS)
        return;
    uint32_t buffer = arguments[call->buffer];

    if (call->effect == FILLS || call->effect == FILLS_AS_RETURNED)
        make_public(buffer, call->effect == FILLS ? call->bytes : result);
    else if (call->effect == READS)
        fill(buffer, result, holds_secret(arguments[0]));
    else if (call->effect == READS_VECTOR)
        fill_vector(buffer, result, holds_secret(arguments[0]));
    else if (call->effect == MAPS)
        fill(result, arguments[1], holds_secret(arguments[4]));
}

void kernel_watch_calls(qemu_plugin_id_t id)
{
    fstat(STDIN_FILENO, &standard_input);
    qemu_plugin_register_vcpu_syscall_ret_cb(id, on_return);
}

static void spill(unsigned window)
{
    for (unsigned reg = FIRST_LOCAL; reg < FLOAT; reg++)
        store_shadow(window_sp[window % WINDOWS] + 4 * (reg - FIRST_LOCAL), 4,
                     *window_shadow(window, reg));
}

bool kernel_moves_windows(const struct instruction *insn)
{
    enum { FRAME_POINTER = 30 };
    /* Twice over, so that counting needs no wrapping. */
    uint32_t invalid = read_register(SPARC_WIM) * (1 + (1 << WINDOWS)) >> current_window;

    window_sp[current_window] = read_stack_pointer();
    if (insn->is.window == WINDOW_SAVE && invalid >> (WINDOWS - 1) & 1) {
        spill(current_window + WINDOWS - 2);
        return true;
    }
    if (insn->is.window == WINDOW_RESTORE && invalid >> 1 & 1) {
        uint32_t sp = read_register(FRAME_POINTER);

        for (unsigned reg = FIRST_LOCAL; reg < FLOAT; reg++)
            *window_shadow(current_window + 1, reg) = load_shadow(sp + 4 * (reg - FIRST_LOCAL), 4);
        return true;
    }
    for (unsigned above = 1; insn->is.window == WINDOW_FLUSH && !(invalid >> above & 1); above++)
        spill(current_window + above);
    return false;
}

/* A handler that leaves by longjmp never ends, so the oldest entries are overwritten. */
void kernel_took_control(void)
{
    struct shadow *saved =
        interrupted[(handler_has_ended ? --signal_count : signal_count++) % MOST_NESTED_SIGNALS];

    for (unsigned place = 0; place < PLACES; place++)
        if (handler_has_ended)
            *register_shadow(place) = saved[place];
        else
            saved[place] = *register_shadow(place);
    handler_has_ended = false;
}
