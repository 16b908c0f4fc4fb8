# Compiles files into `target`, behind `std::span<const EmbeddedFile> tiptoe::<function>()`.
# Each is named by its path from `base`.
function(tiptoe_embed target function base)
  set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/scripts/cmake/write_embedded.cmake)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DFUNCTION=${function} -DBASE=${base} -P ${script}
    DEPENDS ${script} ${ARGN}
    VERBATIM)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                   SKIP_PRECOMPILE_HEADERS ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
