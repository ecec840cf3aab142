# The OpenSSL 3 provider.  SPDX-License-Identifier: MIT
cmake_minimum_required(VERSION 3.18)
project(aes-ise-provider VERSION 1.0.0 LANGUAGES C)

find_package(OpenSSL 3.0 REQUIRED COMPONENTS Crypto)
find_package(libaes 1.0 REQUIRED)

# OpenSSL looks for modules beside libcrypto, and in a cross build CMake would choose plain lib/.
if(OPENSSL_CRYPTO_LIBRARY MATCHES "/(lib[^/]*(/[^/]+-linux-[^/]+)?)/libcrypto[^/]*$")
  set(CMAKE_INSTALL_LIBDIR "${CMAKE_MATCH_1}" CACHE STRING "The folder that has ossl-modules")
endif()
include(GNUInstallDirs)

add_library(aes-ise MODULE provider.c cipher.c blocks.c tls_cbc.c ctr.c xts.c aead.c gcm.c ccm.c)
set_target_properties(aes-ise PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden C_STANDARD 11)
target_compile_definitions(aes-ise PRIVATE PROVIDER_VERSION="${PROJECT_VERSION}")
target_compile_options(aes-ise PRIVATE -O2 -Wall -Wextra)
target_link_options(aes-ise PRIVATE LINKER:-z,defs)
target_link_libraries(aes-ise PRIVATE libaes::libaes OpenSSL::Crypto)

install(TARGETS aes-ise DESTINATION "${CMAKE_INSTALL_LIBDIR}/ossl-modules")
install(FILES aes-ise.cnf DESTINATION "${CMAKE_INSTALL_FULL_SYSCONFDIR}/ssl")
