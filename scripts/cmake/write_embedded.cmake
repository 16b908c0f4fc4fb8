# Writes OUTPUT: a source file that holds every file under BASE. Run by tiptoe_embed.
file(GLOB_RECURSE names RELATIVE ${BASE} ${BASE}/*)
list(LENGTH names count)
set(blobs "")
set(entries "")
set(index 0)
foreach(name IN LISTS names)
  set(symbol tiptoe_${FUNCTION}_${index})
  file(SIZE ${BASE}/${name} size)
  # The hash is in the text so that a compiler cache notices a change to the file.
  file(SHA256 ${BASE}/${name} hash)
  string(APPEND blobs
    "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${BASE}/${name}\"\n.popsection)\");\n"
    "extern \"C\" const char ${symbol}[];\n")
  string(APPEND entries "    {\"${name}\", {${symbol}, ${size}}, \"${hash}\"},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"common/embedded_file.hpp\"
#include <array>
#include <span>
${blobs}
namespace tiptoe {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static const std::array<EmbeddedFile, ${count}> files{{
${entries}  }};
  return files;
}
}
")
