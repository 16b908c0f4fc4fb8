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

# Builds a folder as the library tiptoe_<folder>, with '/' written as '_'.
function(tiptoe_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATE")
  string(MAKE_C_IDENTIFIER tiptoe_${folder} target)
  tiptoe_sources(sources ${PROJECT_SOURCE_DIR}/${folder})
  add_library(${target} STATIC ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  tiptoe_expose(${target} ${folder})
  target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
endfunction()
