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
  # A target of its own, or else `target` would compile nothing until all that it links is built.
  add_library(tiptoe_${function} OBJECT ${source})
  set_target_properties(tiptoe_${function} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(tiptoe_${function} PRIVATE tiptoe_common)
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:tiptoe_${function}>)
endfunction()
