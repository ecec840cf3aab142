// What an ordinary C++ program expects, and the builtins and libaes from C++.
#include <aes_ise.h>
#include <array>
#include <atomic>
#include <iostream>
#include <legacy_ciphers.h>
#include <libaes.h>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "check.h"

namespace radio {
struct Counted {
    static int alive;
    Counted() { alive++; }
    virtual ~Counted() { alive--; }
};
int Counted::alive;

__attribute__((noipa)) unsigned descend(unsigned depth)
{
    Counted each;
    if (depth == 0)
        throw std::runtime_error("bottom");
    return descend(depth - 1) + 1;
}

template <unsigned bytes> unsigned substitute(unsigned word)
{
    return aes_ise_sbox4(word, AES_ISE_ROT(bytes));
}
} // namespace radio

static struct Global {
    std::string name = "constructed";
    ~Global() { std::cout << "PASS: a static destructor runs" << std::endl; }
} global;

static volatile unsigned zero;

static bool unwinds()
{
    unsigned kept = zero + 7;
    try {
        radio::descend(50);
    } catch (const std::exception &error) {
        return error.what() == std::string("bottom") && radio::Counted::alive == 0 && kept == 7;
    }
    return false;
}

static bool library_throws()
{
    try {
        (void)std::vector<int>(3).at(3);
    } catch (const std::out_of_range &) {
        return true;
    }
    return false;
}

static std::string formatted()
{
    std::ostringstream text;
    for (const auto &[name, value] : std::map<std::string, double>{{"b", 2.5}, {"a", 1}})
        text << name << value;
    return text.str();
}

// FIPS 197, appendix C.1.
static bool encrypts()
{
    std::array<unsigned char, 16> key, block;
    auto schedule = std::make_shared<libaes_enc_key>();

    for (unsigned i = 0; i < 16; i++)
        key[i] = i, block[i] = 0x11 * i;
    libaes_set_enc_key(schedule.get(), key.data(), key.size());
    libaes_ecb_encrypt(schedule.get(), block.data(), block.data(), block.size());
    return block[0] == 0x69 && block[15] == 0x5a;
}

int main()
{
    std::atomic<long long> wide{1LL << 40};

    CHECK(global.name == "constructed");
    CHECK(unwinds());
    CHECK(library_throws());
    CHECK(formatted() == "a1b2.5");
    CHECK(++wide == (1LL << 40) + 1);
    CHECK(radio::substitute<1>(zero + 1) == 0x63637c63);
    CHECK(encrypts());
}
