#include "world/import/formats/gzip.hpp"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <memory>

#include "world/import/formats/byte_reader.hpp"

namespace tiptoe::structures {

std::string inflated(std::string_view packed, Wrapper wrapper, std::size_t max_bytes) {
  // zlib is told the wrapper through the size of its window.
  constexpr std::array window_bits{MAX_WBITS + 16, MAX_WBITS, -MAX_WBITS};
  const std::string_view name = wrapper == Wrapper::gzip ? "gzip" : "zlib";
  z_stream stream{};
  if (inflateInit2(&stream, window_bits[static_cast<std::size_t>(wrapper)]) != Z_OK)
    throw std::bad_alloc();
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
  if (status == Z_BUF_ERROR) refuse(fmt::format("the file is cut off in its {} data", name));
  if (status != Z_STREAM_END) {
    refuse(
        fmt::format("its {} data is damaged ({})", name, stream.msg ? stream.msg : zError(status)));
  }
  return unpacked;
}

}  // namespace tiptoe::structures
