/* See ending.h.  SPDX-License-Identifier: MIT */
#include "ending.h"

#include <qemu-plugin.h>
#include <unistd.h>

#include "calls.h"
#include "flow.h"
#include "json.h"
#include "report.h"
#include "settings.h"
#include "trace.h"

/* Of a deeper stack, only the two ends are reported. */
enum { INNERMOST_CALLS = 24, OUTERMOST_CALLS = 8 };

static char *report_path;
static pid_t owner;
static const struct instruction *refused;

static bool writes_trace(void)
{
    return settings.follows || settings.samples;
}

bool ending_prepare(const char *folder)
{
    owner = getpid();
    report_path = g_build_filename(folder, "report", NULL);
    return !writes_trace() || trace_open(g_build_filename(folder, "trace", NULL));
}

void ending_note_refusal(const struct instruction *insn)
{
    refused = insn;
}

static void put_refusal(void)
{
    const aes_ise_insn *row = refused->is.extension;

    json_put("\"refused\":{");
    json_number("address", refused->address);
    json_number("word", refused->word);
    if (row)
        json_put("\"name\":\"%s\",\"unit\":\"%s\"", row->name, row->unit);
    json_end('}');
}

/* Innermost first, each as its depth, its address and its kind. */
static void put_calls(void)
{
    static const char *const kinds[] = {"call", "trap", "interrupt"};
    unsigned depth = calls_depth();

    json_put("\"calls\":[");
    for (unsigned level = depth; level-- > 1;) {
        enum entry_kind kind;
        uint32_t address = calls_site_at(level, &kind);

        if (level <= OUTERMOST_CALLS || depth - level <= INNERMOST_CALLS)
            json_put("[%u,%u,\"%s\"],", level, address, kinds[kind]);
    }
    json_end(']');
}

static void write_report(const struct instruction *last, enum stop stop)
{
    json = g_string_new("{");
    json_number("last_address", last->address);
    json_number("threads", qemu_plugin_num_vcpus());
    json_number("stop", stop);
    if (refused)
        put_refusal();
    put_calls();
    flow_finish();
    put_results();
    json_end('}');
    if (!writes_trace() || trace_close())
        g_file_set_contents_full(report_path, json->str, json->len - 1,
                                 G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

void ending_finish(struct instruction *last)
{
    if (getpid() != owner || !last)
        return;
    flow_retire_last(last);
    write_report(last, 0);
}

void ending_stop(const struct instruction *at, enum stop stop)
{
    if (getpid() == owner)
        write_report(at, stop);
    _exit(stop);
}
