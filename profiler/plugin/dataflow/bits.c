/* See bits.h.  SPDX-License-Identifier: MIT */
#include "bits.h"

#define SIGN 0x80000000u

static uint32_t least(struct word x)
{
    return x.value & ~x.secret;
}

static uint32_t most(struct word x)
{
    return x.value | x.secret;
}

/* A carry is public where the least and the greatest sum agree. */
static struct word sum(struct word a, struct word b, unsigned least_carry, unsigned most_carry)
{
    uint32_t low = least(a) + least(b) + least_carry, high = most(a) + most(b) + most_carry;

    return (struct word){low, a.secret | b.secret | (low ^ high)};
}

static struct word inverted(struct word x)
{
    return (struct word){~x.value, x.secret};
}

static uint32_t open_order(struct word a, struct word b, enum relation less, enum relation at_most)
{
    return (least(a) < most(b) && most(a) >= least(b)) << less |
           (least(a) <= most(b) && most(a) > least(b)) << at_most;
}

uint32_t open_relations(struct word a, struct word b)
{
    uint32_t secret = a.secret | b.secret, open = open_order(a, b, LESS_UNSIGNED, AT_MOST_UNSIGNED);
    bool is_sign_open = sum(a, inverted(b), 1, 1).secret & SIGN;

    if (secret && !((a.value ^ b.value) & ~secret))
        open |= 1 << EQUAL;
    a.value ^= SIGN;
    b.value ^= SIGN;
    open |= open_order(a, b, LESS, AT_MOST);
    return open | is_sign_open << NEGATIVE | (is_sign_open || open >> LESS & 1) << OVERFLOWS;
}

static uint32_t shifted(enum action action, uint32_t bits, unsigned distance)
{
    if (action == DO_SHIFT_LEFT)
        return bits << distance;
    if (action == DO_SHIFT_SIGNED)
        return (int32_t)bits >> distance;
    return bits >> distance | (action == DO_ROTATE_RIGHT ? bits << (-distance & 31) : 0);
}

static uint32_t moved_bits(const struct operation *op, struct word a, struct word b)
{
    uint32_t mask = (uint32_t)((1ull << (op->width & 63)) - 1);

    switch (op->action) {
    case DO_EXTRACT:
        return a.secret >> op->lowest & mask;
    case DO_INSERT:
        return (a.secret & mask) << op->lowest | (b.secret & ~(mask << op->lowest));
    case DO_EXTEND_SIGN:
        return signed_field(a.secret, 8 * op->bytes);
    case DO_SWAP_BYTES:
        return (a.secret & 0x00ff00ff) << 8 | (a.secret >> 8 & 0x00ff00ff);
    case DO_COMPARE:
        return open_relations(a, b) >> op->relation & 1;
    default:
        return b.secret & 31 ? UINT32_MAX : shifted(op->action, a.secret, b.value & 31);
    }
}

struct word compute_bits(const struct operation *op, struct word a, struct word b, bool has_carry)
{
    /* A register cancels itself, as in the usual way to clear one. */
    if (op->inputs[0] == op->inputs[1] && (op->action == DO_XOR || op->action == DO_SUBTRACT))
        a = b = (struct word){0};
    if (op->inverts_second)
        b = inverted(b);
    switch (op->action) {
    case DO_AND:
        return (struct word){a.value & b.value, (a.secret | b.secret) & most(a) & most(b)};
    case DO_OR:
        return (struct word){a.value | b.value, (a.secret | b.secret) & ~least(a) & ~least(b)};
    case DO_XOR:
        return (struct word){a.value ^ b.value, a.secret | b.secret};
    case DO_ADD:
        return sum(a, b, 0, has_carry);
    case DO_SUBTRACT:
        return sum(a, inverted(b), !has_carry, 1);
    default:
        return (struct word){0, moved_bits(op, a, b)};
    }
}
