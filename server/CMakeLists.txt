add_compile_definitions(TIPTOE_VERSION="${PROJECT_VERSION}")

# Ninja starts jobs in this order. The first needs no precompiled header, so it compiles beside
# that. The rest go from long to short, so that the cores finish together.
tiptoe_library(server/net OWN_HEADERS USES tiptoe_server_base nlohmann_json::nlohmann_json
  PRIVATE OpenSSL::Crypto uriparser::uriparser ZLIB::ZLIB ${HTTP_PARSER_LIBRARY} ${WSLAY_LIBRARY})
target_include_directories(tiptoe_server_net SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})

include(${PROJECT_SOURCE_DIR}/scripts/cmake/name_lists.cmake)
tiptoe_library(server/live USES tiptoe_server_net tiptoe_server_rounds
  PRIVATE tiptoe_name_lists CURL::libcurl OpenSSL::Crypto SQLite::SQLite3
          ${HIREDIS_LIBRARY} ${UTF8PROC_LIBRARY})

tiptoe_library(server/rounds USES tiptoe_server_base tiptoe_config tiptoe_protocol
  PRIVATE ZLIB::ZLIB ${DEFLATE_LIBRARY})
target_include_directories(tiptoe_server_rounds SYSTEM PRIVATE ${STB_INCLUDE_DIR})

tiptoe_library(server/tools USES tiptoe_server_net tiptoe_server_rounds
  PRIVATE ${UTF8PROC_LIBRARY})

add_library(tiptoe_server INTERFACE)
target_link_libraries(tiptoe_server INTERFACE tiptoe_server_live tiptoe_server_tools)

tiptoe_sources(cli_sources ${CMAKE_CURRENT_SOURCE_DIR}/cli)
add_executable(tiptoe ${cli_sources})
tiptoe_unity(tiptoe)
target_link_libraries(tiptoe PRIVATE tiptoe_server tiptoe_client CLI11::CLI11)
tiptoe_expose(tiptoe server/cli)
tiptoe_reuse_headers(tiptoe tiptoe_headers)

tiptoe_library(server/base USES tiptoe_common Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json OpenSSL::Crypto spdlog::spdlog ${UTF8PROC_LIBRARY})

tiptoe_link_hurried_first(tiptoe)
