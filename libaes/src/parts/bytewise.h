/* Where ShiftRows finds each byte, in a state of columns or of rows.
   SPDX-License-Identifier: MIT */
#define SOURCE_WORD(word, byte) (BY_ROWS ? (word) : SOURCE(word, byte))
#define SOURCE_BYTE(word, byte) (BY_ROWS ? SOURCE(byte, word) : (byte))
