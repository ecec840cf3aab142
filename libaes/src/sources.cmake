# The source files, each with the archive members that it is cut into. Back ends and GHASH are in
# ../backends.def.
# SPDX-License-Identifier: MIT

foreach(name IN LISTS backends)
  libaes_add_backend(${name})
endforeach()
libaes_add_source(tables/tables.c
  sbox inverse_sbox round_0 round_1_to_3 inverse_round_0 inverse_round_1_to_3)
libaes_add_source(modes/aligned128.c FOR_SIZE ctr cmac)
libaes_add_source(support/block_loops.c ecb FOR_SIZE ctr32 ctr32_by_blocks cbc_encrypt cbc_decrypt)
libaes_add_source(support/bytes.c copy compact_copy xor small_copy)
libaes_add_source(support/dead_stack.c FOR_SIZE frame frames stack)
libaes_add_source(support/sbox_circuit.c all)
libaes_add_source(support/scrub.c FOR_SIZE all)
libaes_add_source(support/secret.c wipe equal)
libaes_add_source(support/strerror.c FOR_SIZE all)
libaes_add_source(support/unaligned.c block loop otf FOR_SIZE small_block)

if(NOT LIBAES_MODES)
  return()
endif()

foreach(name IN LISTS ghashes)
  libaes_add_ghash(${name})
endforeach()
libaes_add_source(support/packet_hash.c FOR_SIZE all)
libaes_add_source(modes/cbc.c
  encrypt decrypt pkcs7_encrypt pkcs7_decrypt cs_encrypt cs_decrypt encrypt_stream decrypt_stream)
libaes_add_source(modes/ccm.c mac seal open stream seal_stream open_stream)
libaes_add_source(modes/cfb.c init encrypt_128 decrypt_128 encrypt_8 decrypt_8 encrypt_1 decrypt_1)
libaes_add_source(modes/cmac.c core sign verify stream)
libaes_add_source(modes/ctr.c loop message message_32 continue stream)
libaes_add_source(modes/ecb.c
  loop encrypt decrypt pkcs7_encrypt pkcs7_decrypt encrypt_stream decrypt_stream)
libaes_add_source(modes/gcm.c
  seal open stream seal_stream open_stream bulk other_cipher
  FOR_SIZE key hash small_seal small_open)
libaes_add_source(modes/gcm_siv.c core seal open)
libaes_add_source(modes/kw.c wrap_function unwrap_function wrap unwrap padded_wrap padded_unwrap)
libaes_add_source(modes/ocb.c core seal open stream seal_stream open_stream)
libaes_add_source(modes/ofb.c loop message stream)
libaes_add_source(modes/siv.c core seal open)
libaes_add_source(modes/xts.c
  core encrypt decrypt two_keys encrypt_stream decrypt_stream FOR_SIZE enc_key dec_key)

libaes_add_source(modes/shared/blocks.c copy pad move iv_copy double masked_ecb hash give_tag
  match_tag)
libaes_add_source(modes/shared/cbc_mac.c all)
libaes_add_source(modes/shared/keystream.c all)
libaes_add_source(modes/shared/pkcs7.c encrypt decrypt)
libaes_add_source(modes/shared/stream.c all)

libaes_add_source(masked/shares.c FOR_SIZE refresh block link cmac)
foreach(name sbox4_mixcol4 sbox4s_mixcol4s)
  if(name IN_LIST backends)
    libaes_add_masked_backend(${name})
  endif()
endforeach()
