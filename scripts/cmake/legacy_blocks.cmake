# Gives `target` the function legacy_block_files(): one file, with a line "ID DATA BLOCK" for each
# numbered block of an MCEdit .schematic, from npm's minecraft-data. The numbers ended with Java
# 1.12, so an early release of the package will do, and it is under 2 MB.
function(tiptoe_embed_legacy_blocks target)
  set(folder ${PROJECT_BINARY_DIR}/legacy_blocks)
  set(member package/minecraft-data/data/pc/common/legacy.json)
  set(checksum 0d7aec9a3107a62e322f8839ea2b96d24e2945c461c7aa29c6a77f854609a2e9)
  if(NOT EXISTS ${folder}/${member})
    find_program(NPM npm REQUIRED)
    file(MAKE_DIRECTORY ${folder})
    execute_process(
      COMMAND ${NPM} pack --prefer-offline --loglevel=error minecraft-data@2.84.0
      WORKING_DIRECTORY ${folder} OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE
      COMMAND_ERROR_IS_FATAL ANY)
    file(ARCHIVE_EXTRACT INPUT ${folder}/${archive} DESTINATION ${folder} PATTERNS ${member})
  endif()
  file(SHA256 ${folder}/${member} found)
  if(NOT found STREQUAL checksum)
    message(FATAL_ERROR "${folder}/${member} has the SHA-256 ${found}, not ${checksum}")
  endif()

  file(READ ${folder}/${member} json)
  string(JSON blocks GET "${json}" blocks)
  string(REGEX REPLACE "[^\"]*\"([0-9]+):([0-9]+)\" *: *\"([^\"]*)\"[^\"]*" "\\1 \\2 \\3\n"
         lines "${blocks}")
  file(CONFIGURE OUTPUT ${folder}/table/blocks.txt CONTENT "${lines}" @ONLY)
  tiptoe_embed(${target} legacy_block_files ${folder}/table ${folder}/table/blocks.txt)
endfunction()
