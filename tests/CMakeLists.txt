find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# The tests spend their time in the libraries, so optimising the tests would only slow the build.
add_compile_options(-O0)
# Not for clang-tidy, which then needs no build and shows any missing include.
if(TIPTOE_JOIN_FOLDERS)
  tiptoe_precompile_headers(tiptoe_test_headers <gmock/gmock.h>)
  target_link_libraries(tiptoe_test_headers PRIVATE GTest::gmock)
endif()

tiptoe_sources(kit_sources ${CMAKE_CURRENT_SOURCE_DIR}/kit)
add_library(tiptoe_test_kit STATIC ${kit_sources})
tiptoe_expose(tiptoe_test_kit tests)
target_link_libraries(tiptoe_test_kit PUBLIC tiptoe_minigames GTest::gmock rapidcheck)

# Further arguments go into the program's environment.
function(tiptoe_test name target)
  add_test(NAME ${name} COMMAND ${target} --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set(environment RC_PARAMS=seed=1 ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900)
endfunction()

# Builds tests/<folder> as the program test_<folder>, with '/' written as '_'.
function(tiptoe_suite folder library)
  tiptoe_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  if(NOT sources)
    return()
  endif()
  string(MAKE_C_IDENTIFIER test_${folder} target)
  add_executable(${target} ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_link_libraries(${target} PRIVATE tiptoe_test_kit ${library} GTest::gmock_main)
  tiptoe_reuse_headers(${target} tiptoe_test_headers)
  if(folder STREQUAL server/live/serve)
    # Whole, it would keep one core long after the other threaded suites have ended.
    foreach(half 0 1)
      tiptoe_test(${target}.${half} ${target} GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=${half})
    endforeach()
  else()
    tiptoe_test(${target} ${target})
  endif()
endfunction()

foreach(folder world minigames protocol config server/base server/net)
  string(MAKE_C_IDENTIFIER tiptoe_${folder} library)
  tiptoe_suite(${folder} ${library})
endforeach()

# These play whole rounds, with the tools' bots and clients.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     server/rounds/* server/live/* server/tools/*)
foreach(folder IN LISTS folders)
  tiptoe_suite(${folder} tiptoe_server)
endforeach()
