/* The QEMU plugin's entry points.  SPDX-License-Identifier: MIT

   Its one argument, folder=PATH, names a folder that holds the file `settings` and that receives
   `report` and `trace`.  Only the first thread of the first process is counted. */
#include <qemu-plugin.h>
#include <signal.h>
#include <sys/prctl.h>

#include "cache.h"
#include "dataflow/kernel.h"
#include "dataflow/steps.h"
#include "ending.h"
#include "flow.h"
#include "host.h"
#include "images.h"
#include "pipeline.h"
#include "settings.h"

QEMU_PLUGIN_EXPORT int qemu_plugin_version = QEMU_PLUGIN_VERSION;

/* Generated code stores each instruction's record here as it starts, which is far cheaper than a
   call, and tells how far a block got before a trap or a crash. */
static qemu_plugin_u64 last_started;

/* The first thread's entry.  It is forgotten when a second starts, since it may move after that. */
static const uint64_t *_Atomic only_last_started;

static void on_new_thread(qemu_plugin_id_t id, unsigned cpu)
{
    (void)id;
    only_last_started = cpu == 0 ? qemu_plugin_scoreboard_find(last_started.score, 0) : NULL;
}

static struct instruction *last_instruction(void)
{
    const uint64_t *entry = only_last_started;

    return (struct instruction *)(uintptr_t)(entry ? *entry : qemu_plugin_u64_get(last_started, 0));
}

/* Flattened: in code with short blocks, calls between our files would take most of the time. */
static __attribute__((flatten)) void on_block(unsigned cpu, void *first)
{
    if (cpu == 0)
        flow_enter_block(last_instruction(), first);
}

static void on_step(unsigned cpu, void *next)
{
    if (cpu == 0)
        steps_enter(last_instruction(), next);
}

static void load(struct instruction *insn, uint32_t address)
{
    bool misses = cache_read(&dcache, address);

    if (insn->is.kind == KIND_LOAD_DOUBLE && dcache.shape.fill == 4)
        misses |= cache_read(&dcache, address + 4);
    if (misses)
        pipeline_note_miss(insn);
}

/* The cache writes through, and a store never gives it a new line. */
static void store(uint32_t address, unsigned bytes)
{
    for (; settings.stores_validate && bytes >= 4; bytes -= 4, address += 4)
        cache_write_word(&dcache, address);
}

static __attribute__((flatten)) void on_access(unsigned cpu, qemu_plugin_meminfo_t info,
                                               uint64_t address, void *record)
{
    struct instruction *insn = record;

    if (cpu != 0)
        return;
    if (settings.follows && !insn->has_accessed) {
        insn->has_accessed = true;
        insn->data_address = address;
    }
    if (!dcache.lines || !flow_is_counting() ||
        (insn->is.probes_first && qemu_plugin_mem_size_shift(info) == 0))
        return;
    if (insn->is.kind == KIND_LOAD || insn->is.kind == KIND_LOAD_DOUBLE)
        load(insn, address);
    else if (insn->is.kind != KIND_ATOMIC)
        store(address, 1u << qemu_plugin_mem_size_shift(info));
}

static void on_refused(unsigned cpu, void *record)
{
    (void)cpu;
    ending_note_refusal(record);
}

static bool is_refused(const struct instruction *insn)
{
    if (insn->is.extension)
        return !aes_ise_is_on(settings.units, insn->is.extension);
    return (settings.is_sparc ? aes_ise_in_sparc_space : aes_ise_in_mips_space)(insn->word);
}

static struct instruction *record_of(const struct qemu_plugin_insn *handle)
{
    uint32_t word = 0;

    qemu_plugin_insn_data(handle, &word, sizeof word);
    return instruction_at(qemu_plugin_insn_vaddr(handle), from_guest(word));
}

/* Our blocks are QEMU's, cut wherever a register has to be read. */
static bool starts_block(const struct instruction *before, const struct instruction *insn)
{
    return !before || before->is.stack_effect > STACK_STEPPED || insn->is.needs_operands ||
           before->function != insn->function;
}

static void on_translation(qemu_plugin_id_t id, struct qemu_plugin_tb *block)
{
    static bool has_started;
    struct instruction *before = NULL;

    (void)id;
    if (!has_started)
        (settings.is_board ? make_console_blocking : route_fatal_signals_through_qemu)();
    has_started = true;
    if (settings.is_dynamic)
        images_need(qemu_plugin_tb_vaddr(block),
                    qemu_plugin_insn_haddr(qemu_plugin_tb_get_insn(block, 0)));
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
        struct qemu_plugin_insn *handle = qemu_plugin_tb_get_insn(block, i);
        struct instruction *insn = record_of(handle);

        if (before)
            before->following = insn;
        if (settings.follows || settings.samples)
            qemu_plugin_register_vcpu_insn_exec_cb(handle, on_step, QEMU_PLUGIN_CB_R_REGS, insn);
        else if (settings.counts && starts_block(before, insn))
            qemu_plugin_register_vcpu_insn_exec_cb(handle, on_block, QEMU_PLUGIN_CB_R_REGS, insn);
        qemu_plugin_register_vcpu_insn_exec_inline_per_vcpu(handle, QEMU_PLUGIN_INLINE_STORE_U64,
                                                            last_started, (uintptr_t)insn);
        if (insn->is.accesses_memory && (settings.follows || dcache.lines))
            qemu_plugin_register_vcpu_mem_cb(handle, on_access, QEMU_PLUGIN_CB_NO_REGS,
                                             QEMU_PLUGIN_MEM_RW, insn);
        if (is_refused(insn))
            qemu_plugin_register_vcpu_insn_exec_cb(handle, on_refused, QEMU_PLUGIN_CB_NO_REGS,
                                                   insn);
        before = insn;
    }
}

static void on_system_call(qemu_plugin_id_t id, unsigned cpu, int64_t number, uint64_t a,
                           uint64_t b, uint64_t c, uint64_t d, uint64_t e, uint64_t f, uint64_t g,
                           uint64_t h)
{
    (void)id, (void)f, (void)g, (void)h;
    if (settings.is_dynamic)
        images_note_call(number, a, b);
    if (settings.follows && cpu == 0)
        kernel_note_call(number, (uint32_t[]){a, b, c, d, e});
}

static void on_exit_of_qemu(qemu_plugin_id_t id, void *unused)
{
    (void)id, (void)unused;
    if (qemu_plugin_num_vcpus())
        ending_finish(last_instruction());
}

QEMU_PLUGIN_EXPORT int qemu_plugin_install(qemu_plugin_id_t id, const qemu_info_t *info, int argc,
                                           char **argv)
{
    if (argc != 1 || !g_str_has_prefix(argv[0], "folder=")) {
        fprintf(stderr, "this plugin is for the aes-ise command, which passes folder=PATH\n");
        return -1;
    }
    const char *folder = strchr(argv[0], '=') + 1;

    settings.is_sparc = !strcmp(info->target_name, "sparc");
    settings.is_big_endian = strcmp(info->target_name, "mipsel");
    settings.is_board = info->system_emulation;
    if (!read_settings(g_build_filename(folder, "settings", NULL)) || !ending_prepare(folder))
        return -1;

    images_prepare(folder);
    /* The command passes other signals on, but it cannot pass on SIGKILL. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    last_started = qemu_plugin_scoreboard_u64(qemu_plugin_scoreboard_new(sizeof(uint64_t)));
    qemu_plugin_register_vcpu_init_cb(id, on_new_thread);
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_vcpu_syscall_cb(id, on_system_call);
    if (settings.follows)
        kernel_watch_calls(id);
    qemu_plugin_register_atexit_cb(id, on_exit_of_qemu, NULL);
    return 0;
}
