# A static library that uses the plugin, in a program that does not.
# SPDX-License-Identifier: GPL-3.0-or-later

cmake_minimum_required(VERSION 3.20)
project(example C CXX)
find_package(rangesplit 0.1 REQUIRED)

add_library(kernel STATIC kernel.c)
target_compile_options(kernel PRIVATE ${EARLIER_OPTIONS})
rangesplit_enable(kernel ${NEED} ARGUMENTS
  enable=hints,masks disable=all enable=hints,masks)

add_executable(main main.cc)
target_link_libraries(main kernel)
