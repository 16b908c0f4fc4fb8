set(bundle ${PROJECT_BINARY_DIR}/web)
file(MAKE_DIRECTORY ${bundle})
add_library(tiptoe_client STATIC)
target_link_libraries(tiptoe_client PRIVATE tiptoe_common)

if(TIPTOE_CLIENT)
  find_program(NODE node REQUIRED)
  find_program(NPM npm REQUIRED)
  set(modules ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
  add_custom_command(
    OUTPUT ${modules}
    COMMAND ${NPM} ci --no-audit --no-fund --loglevel=error
    DEPENDS package-lock.json
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)

  file(GLOB_RECURSE client_files CONFIGURE_DEPENDS src/* public/*)
  set(bundled ${PROJECT_BINARY_DIR}/web.stamp)
  add_custom_command(
    OUTPUT ${bundled}
    COMMAND ${NODE} build.mjs ${bundle}
    COMMAND ${CMAKE_COMMAND} -E touch ${bundled}
    DEPENDS ${modules} build.mjs ${client_files}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
endif()

tiptoe_embed(tiptoe_client web_files ${bundle} ${bundled})
