# No tick runs these folders' code. Optimising it less takes a quarter off its compile time.
set(TIPTOE_UNHURRIED
    config config_files config_game config_json config_map config_server config_settings
    server_rounds_daily server_rounds_scenario
    server_tools server_tools_editor server_tools_heatmap server_tools_load server_tools_maps
    server_tools_solver server_tools_test_runner)
# These only pass requests on to libraries and to other folders, and are optimised less still.
set(TIPTOE_GLUE
    server_cli server_live_access server_live_admin server_live_cluster server_live_events
    server_live_names server_live_serve server_live_storage server_live_webhooks)

# Sets `out` to the .cpp files under `folder`. In a unity build each folder compiles as one file.
function(tiptoe_sources out folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH parent)
    file(RELATIVE_PATH parent ${PROJECT_SOURCE_DIR} ${parent})
    string(MAKE_C_IDENTIFIER ${parent} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Regroups a target's folders as one file for each level of optimisation. Most of a folder's time
# goes on templates that its neighbours need too.
function(tiptoe_join_folders target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_source_file_property(folder ${source} UNITY_GROUP)
    set(group hurried)
    if(folder IN_LIST TIPTOE_UNHURRIED)
      set(group unhurried)
    elseif(folder IN_LIST TIPTOE_GLUE)
      set(group glue)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(tiptoe_optimise_groups target level)
  if(TIPTOE_SANITIZE)
    set(level -O0)
  endif()
  foreach(group IN LISTS ARGN)
    set(unity ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx)
    set_source_files_properties(${unity} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
  endforeach()
endfunction()

# Compiles each of a target's folders as one file, or several of them together.
function(tiptoe_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  if(TIPTOE_JOIN_FOLDERS)
    tiptoe_join_folders(${target})
    tiptoe_optimise_groups(${target} -O1 unhurried)
    tiptoe_optimise_groups(${target} -Og glue)
  else()
    tiptoe_optimise_groups(${target} -O1 ${TIPTOE_UNHURRIED} ${TIPTOE_GLUE})
  endif()
endfunction()

# The linker keeps the first copy of each template, so the best optimised objects go first.
function(tiptoe_link_hurried_first program)
  get_property(libraries GLOBAL PROPERTY TIPTOE_LIBRARIES)
  foreach(group hurried unhurried)
    foreach(library IN LISTS libraries)
      target_link_options(${program} PRIVATE
                          $<FILTER:$<TARGET_OBJECTS:${library}>,INCLUDE,/unity_${group}_cxx>)
    endforeach()
  endforeach()
endfunction()

# Lets `target` and its users include "folder/...". The project's root is on no include path, so
# a folder cannot include one that it does not link.
function(tiptoe_expose target folder)
  set(root ${PROJECT_BINARY_DIR}/include/${target})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
  set_property(TARGET ${target} APPEND PROPERTY INCLUDE_DIRECTORIES ${root})
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${root})
endfunction()

# Parses the headers that nearly every folder includes, once for all who call tiptoe_reuse_headers.
function(tiptoe_precompile_headers target)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${target}.cpp CONTENT "")
  add_library(${target} OBJECT ${PROJECT_BINARY_DIR}/embedded/${target}.cpp)
  target_link_libraries(${target} PRIVATE tiptoe_common glm::glm nlohmann_json::nlohmann_json)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <bitset> <chrono> <deque> <filesystem> <fstream> <functional> <map> <memory> <mutex>
    <queue> <set> <span> <thread> <unordered_map> <variant>
    <fmt/format.h> <fmt/ranges.h> <glm/common.hpp> <glm/vec3.hpp> <nlohmann/json.hpp>
    <tl/expected.hpp> ${ARGN})
endfunction()

function(tiptoe_reuse_headers target headers)
  if(TARGET ${headers})
    target_link_libraries(${target} PRIVATE glm::glm nlohmann_json::nlohmann_json)
    target_precompile_headers(${target} REUSE_FROM ${headers})
  endif()
endfunction()

# Builds a folder as the library tiptoe_<folder>, with '/' written as '_'.
function(tiptoe_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_HEADERS" "" "USES;PRIVATE")
  string(MAKE_C_IDENTIFIER tiptoe_${folder} target)
  tiptoe_sources(sources ${PROJECT_SOURCE_DIR}/${folder})
  add_library(${target} STATIC ${sources})
  set_property(GLOBAL APPEND PROPERTY TIPTOE_LIBRARIES ${target})
  tiptoe_unity(${target})
  tiptoe_expose(${target} ${folder})
  target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
  if(NOT arg_OWN_HEADERS)
    tiptoe_reuse_headers(${target} tiptoe_headers)
  endif()
endfunction()
