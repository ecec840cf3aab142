# A user's project, for build_systems.exp.
cmake_minimum_required(VERSION 3.18)
project(app C)
find_package(libaes 1.0 REQUIRED)

add_executable(app app.c)
target_link_libraries(app libaes::libaes)

enable_testing()
add_test(NAME app COMMAND app)
