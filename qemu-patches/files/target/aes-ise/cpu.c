/*
 * The aes-ise extension: the CPU property and migration
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "qemu/cutils.h"
#include "hw/qdev-properties.h"
#include "migration/vmstate.h"
#include "target/aes-ise/target.h"
#define AES_ISE_LOADS_EXTENSIONS
#include "aes_ise/units.h"

#define PROPERTY "aes-ise"

static void (*parent_parse_features)(const char *typename, char *features,
                                     Error **errp);

static char *get_units(Object *obj, Error **errp)
{
    const AesIseConfig *config = &cpu_env(CPU(obj))->aes_ise_config;

    return g_strdup(aes_ise_describe_units(config->units, "+").text);
}

static void set_units(Object *obj, const char *list, Error **errp)
{
    AesIseConfig *config = &cpu_env(CPU(obj))->aes_ise_config;
    aes_ise_set units = 0;
    aes_ise_text error;

    if (DEVICE(obj)->realized) {
        qdev_prop_set_after_realize(DEVICE(obj), PROPERTY, errp);
    } else if (!aes_ise_parse_units(list, &units, &error)) {
        error_setg(errp, "%s", error.text);
    } else if (units && !config->opcodes_free) {
        error_setg(errp, "the aes-ise extension is not supported on this "
                   "CPU model, where its opcodes are not free");
    } else {
        config->units = units;
    }
}

/*
 * -cpu splits at commas, which the other tools put between units.  A bare
 * word is never a valid feature, so those after aes-ise= can join its list.
 */
static void parse_features(const char *typename, char *features, Error **errp)
{
    bool in_list = false;

    for (char *item = features; item && *item;) {
        size_t length = strcspn(item, ",");
        bool bare = !memchr(item, '=', length) && *item != '+' && *item != '-';

        if (in_list && bare) {
            item[-1] = '+';
        } else {
            in_list = strstart(item, PROPERTY "=", NULL);
        }
        item += length + (item[length] == ',');
    }
    parent_parse_features(typename, features, errp);
}

void aes_ise_cpu_class_init(ObjectClass *oc)
{
    CPUClass *cc = CPU_CLASS(oc);

    parent_parse_features = cc->parse_features;
    cc->parse_features = parse_features;

    object_class_property_add_str(oc, PROPERTY, get_units, set_units);
    object_class_property_set_description(oc, PROPERTY,
        "Units of the aes-ise extension: UNIT+UNIT..., all or none");
}

void aes_ise_cpu_init(AesIseConfig *config, bool opcodes_free)
{
    /* Now, before a guest can start a thread or hide the file. */
    aes_ise_extended();
    config->opcodes_free = opcodes_free;
    config->units = opcodes_free ? AES_ISE_ALL : 0;
}

#ifndef CONFIG_USER_ONLY
/* A guest that uses no stateful unit can still migrate to a stock QEMU. */
static bool state_needed(void *opaque)
{
    const AesIseState *state = &cpu_env(opaque)->aes_ise_state;

    return !buffer_is_zero(state, sizeof(*state));
}

const VMStateDescription vmstate_aes_ise = {
    .name = "cpu/aes-ise",
    .version_id = 1,
    .minimum_version_id = 1,
    .needed = state_needed,
    .fields = (const VMStateField[]) {
        VMSTATE_UINT64_ARRAY(env.aes_ise_state.words, ArchCPU,
                             AES_ISE_STATE_WORDS),
        VMSTATE_END_OF_LIST()
    },
};
#endif
