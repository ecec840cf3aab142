/* Where ShiftRows finds each byte, in a state of columns or of rows.
   SPDX-License-Identifier: MIT */
#ifdef BY_ROWS
#define SOURCE_WORD(word, byte) (word)
#define SOURCE_BYTE(word, byte) SOURCE(byte, word)
#else
#define SOURCE_WORD(word, byte) SOURCE(word, byte)
#define SOURCE_BYTE(word, byte) (byte)
#endif
