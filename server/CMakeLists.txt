tiptoe_library(server EXCEPT cli
  USES tiptoe_world tiptoe_minigames tiptoe_protocol tiptoe_config spdlog::spdlog Threads::Threads
  PRIVATE OpenSSL::Crypto SQLite::SQLite3 ZLIB::ZLIB ${DEFLATE_LIBRARY} ${HIREDIS_LIBRARY}
          ${HTTP_PARSER_LIBRARY} ${WSLAY_LIBRARY})
target_include_directories(tiptoe_server SYSTEM PRIVATE ${ASIO_INCLUDE_DIR} ${STB_INCLUDE_DIR})
target_compile_definitions(tiptoe_server PUBLIC TIPTOE_VERSION="${PROJECT_VERSION}")

tiptoe_sources(cli_sources ${CMAKE_CURRENT_SOURCE_DIR}/cli)
add_executable(tiptoe ${cli_sources})
set_target_properties(tiptoe PROPERTIES UNITY_BUILD_MODE GROUP)
target_link_libraries(tiptoe PRIVATE tiptoe_server tiptoe_client CLI11::CLI11)
# Optimising CLI11 is slow. A release does it all the same: the linker keeps the first copy of each
# template, so this file's std::string would be the one that every tick runs.
if(TIPTOE_SANITIZE)
  set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
