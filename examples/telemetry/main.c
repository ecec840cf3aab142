/* Sends a sealed frame on every tick, as a line of hexadecimal, and takes new keys as they come.
   SPDX-License-Identifier: MIT */
#include <board.h>
#include <unistd.h>

#include "link.h"

enum { TICK_MICROSECONDS = 1000, FRAMES_PER_COMMAND = 3, DATA_BYTES = 64 };

/* These stand in for the uplink.  Key 1 is 32 bytes of 0x11, and key 2 the same of 0x22. */
static const uint8_t commands[][LINK_REKEY_BYTES] = {
    {0xde, 0xb9, 0x9a, 0x08, 0x8f, 0xee, 0x92, 0x2d, 0x04, 0x25, 0x79, 0xef,
     0x3c, 0x14, 0x45, 0x3d, 0xc7, 0xb4, 0x87, 0x5c, 0x2c, 0x62, 0xa5, 0x17,
     0x69, 0xee, 0xd1, 0xb0, 0x0c, 0x58, 0x25, 0xd2, 0x37, 0x52, 0x91, 0x52,
     0x8e, 0x70, 0x8b, 0x90, 0x1d, 0xd0, 0x11, 0x35, 0x03, 0xc5, 0x35, 0xf5},
    {0x4b, 0xdb, 0xc3, 0x74, 0x32, 0x21, 0x5e, 0xb8, 0x8b, 0x81, 0x6b, 0xf2,
     0xbe, 0x43, 0x90, 0x95, 0x57, 0x7e, 0x27, 0xcf, 0xa0, 0x3c, 0x48, 0xce,
     0x73, 0xcb, 0x79, 0x94, 0x5a, 0x0f, 0x36, 0x66, 0xac, 0x94, 0xfb, 0xc5,
     0x65, 0x3f, 0xaf, 0x6a, 0xaa, 0x48, 0x7a, 0x73, 0x67, 0xb0, 0x66, 0x58},
};

static volatile unsigned ticks;

static void on_tick(unsigned line)
{
    (void)line;
    ticks++;
}

static void read_sensors(uint8_t *data, unsigned tick)
{
    for (unsigned i = 0; i < DATA_BYTES; i++)
        data[i] = tick + i;
}

static void send(const uint8_t *frame, size_t length)
{
    static const char digits[] = "0123456789abcdef";

    for (size_t i = 0; i < length; i++)
        write(STDOUT_FILENO, (char[]){digits[frame[i] >> 4], digits[frame[i] & 15]}, 2);
    write(STDOUT_FILENO, "\n", 1);
}

int main(void)
{
    static uint8_t frame[LINK_HEADER_BYTES + DATA_BYTES + LINK_TAG_BYTES];
    unsigned sent = 0;

    if (board_start_tick(TICK_MICROSECONDS, on_tick) != 0)
        return 1;
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (!link_rekey(commands[i]))
            return 2;
        for (int count = 0; count < FRAMES_PER_COMMAND; count++) {
            while (ticks == sent)
                continue;
            read_sensors(frame + LINK_HEADER_BYTES, ++sent);
            if (!link_seal(frame, DATA_BYTES))
                return 3;
            send(frame, sizeof frame);
        }
    }
    board_stop_tick();
    link_close();
    return 0;
}
