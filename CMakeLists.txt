cmake_minimum_required(VERSION 3.25)
project(tiptoe VERSION 0.2.0 DESCRIPTION "A voxel stealth minigame server" LANGUAGES CXX)

option(TIPTOE_TESTS "Build the tests and benchmarks" OFF)
option(TIPTOE_CLIENT "Bundle the browser client (needs Node.js)" ON)
option(TIPTOE_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
set(TIPTOE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(CMAKE_UNITY_BUILD "Compile each folder as one file, which takes half the time" ON)

include(scripts/cmake/compiler.cmake)
include(scripts/cmake/dependencies.cmake)
include(scripts/cmake/library.cmake)
include(scripts/cmake/embed.cmake)
include(scripts/cmake/legacy_blocks.cmake)

if(TIPTOE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_subdirectory(tests/fuzz)
endif()

add_library(tiptoe_common INTERFACE)
tiptoe_expose(tiptoe_common common)
target_link_libraries(tiptoe_common INTERFACE tl::expected fmt::fmt)
# Only g++ takes one precompiled header at several levels of optimisation.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  tiptoe_precompile_headers(tiptoe_headers)
endif()

tiptoe_library(world USES tiptoe_common glm::glm PRIVATE ZLIB::ZLIB ${ZIP_LIBRARY})
tiptoe_embed_legacy_blocks(tiptoe_world)
tiptoe_library(minigames USES tiptoe_world PRIVATE ${LUA_LIBRARY})
target_include_directories(tiptoe_minigames SYSTEM PRIVATE ${LUA_INCLUDE_DIR} ${UTFCPP_INCLUDE_DIR})
# Two of Lua's calls are answered in minigames/script, so that a script is the same on every run.
target_link_options(tiptoe_minigames INTERFACE
  LINKER:--wrap=pow,--undefined=__wrap_pow
  LINKER:--wrap=_Z9luaS_hashPKcmj,--undefined=__wrap__Z9luaS_hashPKcmj)
tiptoe_library(protocol USES tiptoe_world PRIVATE ZLIB::ZLIB)
tiptoe_library(config USES tiptoe_world tiptoe_minigames nlohmann_json::nlohmann_json
               PRIVATE Iconv::Iconv OpenSSL::Crypto ${UTF8PROC_LIBRARY})
file(GLOB_RECURSE shipped_files CONFIGURE_DEPENDS config/defaults/*)
tiptoe_embed(tiptoe_config shipped_files ${PROJECT_SOURCE_DIR}/config/defaults ${shipped_files})
tiptoe_embed(tiptoe_config template_files ${PROJECT_SOURCE_DIR}/config/templates
             ${PROJECT_SOURCE_DIR}/config/templates/game.lua)

add_subdirectory(client)
add_subdirectory(server)

if(TIPTOE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()

include(scripts/cmake/package.cmake)
