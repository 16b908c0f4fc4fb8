#include "world/import/formats/gzip.hpp"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <memory>

#include "world/import/formats/byte_reader.hpp"

namespace tiptoe::structures {

std::string gunzip(std::string_view packed, std::size_t max_bytes) {
  constexpr int expect_gzip_header = 16;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + expect_gzip_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());

  std::string unpacked;
  std::array<char, 1 << 16> piece;
  int status = Z_OK;
  while (status == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (stream.total_out > max_bytes) {
      refuse(fmt::format("it unpacks to more than the limit of {} MiB", max_bytes >> 20));
    }
    unpacked.append(piece.data(), piece.size() - stream.avail_out);
  }
  if (status == Z_BUF_ERROR) refuse("the file is cut off in its gzip data");
  if (status != Z_STREAM_END) {
    refuse(fmt::format("its gzip data is damaged ({})", stream.msg ? stream.msg : zError(status)));
  }
  return unpacked;
}

}  // namespace tiptoe::structures
