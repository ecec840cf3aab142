/* Packets under AES-256-GCM, with a header in the clear and protection from replay.
   SPDX-License-Identifier: MIT

       | channel: 4 | sequence number: 8 | encrypted payload | tag: 16 |

   The header is the IV, so the tag covers it, and no IV repeats while each sender has a channel of
   its own and never goes back.  A device must keep its number across a reset, or change its key. */
#include <libaes.h>
#include <stdio.h>

enum { HEADER = 12, TAG = 16, OVERHEAD = HEADER + TAG };

/* One direction of a link, at either end. */
typedef struct channel {
    libaes_gcm_key key;
    uint32_t id;
    uint64_t last_number;
} channel;

static void put_number(uint8_t *bytes, size_t len, uint64_t value)
{
    for (; len > 0; value >>= 8)
        bytes[--len] = (uint8_t)value;
}

static uint64_t get_number(const uint8_t *bytes, size_t len)
{
    uint64_t value = 0;
    for (size_t i = 0; i < len; i++)
        value = value << 8 | bytes[i];
    return value;
}

/* Writes LEN + OVERHEAD bytes. */
static int seal_packet(channel *sender, const void *payload, size_t len, uint8_t *packet)
{
    put_number(packet, 4, sender->id);
    put_number(packet + 4, 8, ++sender->last_number);
    return libaes_gcm_seal(&sender->key, packet, HEADER, NULL, 0, payload, packet + HEADER, len,
                           packet + HEADER + len, TAG);
}

/* Writes SIZE - OVERHEAD bytes and returns null, or says why the packet is dropped. */
static const char *open_packet(channel *receiver, const uint8_t *packet, size_t size, void *payload)
{
    if (size < OVERHEAD)
        return "too short";
    if (get_number(packet, 4) != receiver->id)
        return "another channel";
    uint64_t number = get_number(packet + 4, 8);
    if (number <= receiver->last_number)
        return "replayed";
    int status = libaes_gcm_open(&receiver->key, packet, HEADER, NULL, 0, packet + HEADER, payload,
                                 size - OVERHEAD, packet + size - TAG, TAG);
    if (status != LIBAES_OK)
        return libaes_strerror(status);
    receiver->last_number = number; /* only now, or a forgery could block the link */
    return NULL;
}

static const char message[] = "battery 28.1 V, mode SAFE";
enum { LEN = sizeof message - 1 };

static void receive(channel *receiver, const char *label, const uint8_t *packet)
{
    char payload[LEN];
    const char *fault = open_packet(receiver, packet, LEN + OVERHEAD, payload);
    if (fault)
        printf("%-9s dropped: %s\n", label, fault);
    else
        printf("%-9s %.*s\n", label, LEN, payload);
}

int main(void)
{
    uint8_t key[32], packet[LEN + OVERHEAD];
    for (size_t i = 0; i < sizeof key; i++)
        key[i] = (uint8_t)i; /* a real key comes from a key store */
    channel sender = {.id = 7}, receiver = {.id = 7};
    if (libaes_gcm_set_key(&sender.key, key, sizeof key) != LIBAES_OK ||
        libaes_gcm_set_key(&receiver.key, key, sizeof key) != LIBAES_OK ||
        seal_packet(&sender, message, LEN, packet) != LIBAES_OK)
        return 1;
    libaes_wipe(key, sizeof key);

    printf("packet    ");
    for (size_t i = 0; i < sizeof packet; i++)
        printf("%02x", packet[i]);
    putchar('\n');

    packet[HEADER] ^= 1;
    receive(&receiver, "altered", packet);
    packet[HEADER] ^= 1;
    receive(&receiver, "intact", packet);
    receive(&receiver, "again", packet);

    libaes_wipe(&sender, sizeof sender);
    libaes_wipe(&receiver, sizeof receiver);
    return 0;
}
