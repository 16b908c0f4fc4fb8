if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Assertions state invariants, so they stay on in a release.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds differently, and a seed must give one round on every machine.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 reports these falsely inside std::string and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds
                      -Wno-stringop-overflow)
else()
  # Or else ccache could never reuse a precompiled header.
  list(APPEND CMAKE_CXX_COMPILE_OPTIONS_CREATE_PCH -Xclang -fno-pch-timestamp)
endif()

string(COMPARE EQUAL ${CMAKE_CXX_COMPILER_ID} GNU is_gnu)
option(TIPTOE_JOIN_FOLDERS "Compile each library as one or two files, for a quick first build"
       ${is_gnu})

# One compiler for each core, as far as the memory goes. Given more jobs, npm runs beside them.
cmake_host_system_information(RESULT compilers QUERY NUMBER_OF_LOGICAL_CORES)
cmake_host_system_information(RESULT memory_mb QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR compilers_in_memory "${memory_mb} / 1500")
if(compilers_in_memory LESS compilers)
  set(compilers ${compilers_in_memory})
endif()
if(compilers EQUAL 0)
  set(compilers 1)
endif()
set_property(GLOBAL PROPERTY JOB_POOLS compilers=${compilers})
set(CMAKE_JOB_POOL_COMPILE compilers)

# g++ collects its own garbage from 128 MB up. Where memory is ample, it need not at all.
if(is_gnu)
  math(EXPR mb_for_each "${memory_mb} / ${compilers}")
  set(collect_from_kb 524288)
  if(mb_for_each GREATER 3500)
    set(collect_from_kb 2097152)
  endif()
  add_compile_options(--param=ggc-min-heapsize=${collect_from_kb})
endif()

if(TIPTOE_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  add_compile_options(-fsanitize=${TIPTOE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${TIPTOE_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let two checkouts share one cache. Depend mode spares a miss the preprocessor.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
      CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold HAS_GOLD)
if(HAS_GOLD AND NOT TIPTOE_SANITIZE)
  add_link_options(-fuse-ld=gold)
endif()
