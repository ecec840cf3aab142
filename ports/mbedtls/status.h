/* Early returns with Mbed TLS's error codes.  SPDX-License-Identifier: MIT */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        int status_ = (call);                                                                      \
        if (status_ != 0)                                                                          \
            return status_;                                                                        \
    } while (0)

#define REQUIRE(condition, error) TRY((condition) ? 0 : (error))
