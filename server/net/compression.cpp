#include "server/net/compression.hpp"

#include <zlib.h>

namespace tiptoe::net {
namespace {

// Less fits in one packet anyway, and more would hold the network thread up.
constexpr std::size_t least_compressed_bytes = 1200;
constexpr std::size_t most_compressed_bytes = 128 << 10;

std::string gzipped(std::string& text) {
  constexpr int with_gzip_header = 16;
  constexpr int memory_level = 8;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + with_gzip_header,
                   memory_level, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string packed(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = text.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

void compress_text(Response& response, bool accepts_gzip) {
  const std::string& type = response.content_type;
  const bool is_text = type.starts_with("text/html") || type.starts_with("application/json");
  if (!is_text || response.body.size() < least_compressed_bytes ||
      response.body.size() > most_compressed_bytes ||
      response.headers.contains("Content-Encoding")) {
    return;
  }
  std::string& vary = response.headers["Vary"];
  if (vary.find("Accept-Encoding") == std::string::npos)
    vary += vary.empty() ? "Accept-Encoding" : ", Accept-Encoding";
  if (!accepts_gzip) return;
  response.body = gzipped(response.body);
  response.headers["Content-Encoding"] = "gzip";
  if (const auto tag = response.headers.find("ETag"); tag != response.headers.end())
    tag->second.insert(0, "W/");
}

}  // namespace tiptoe::net
