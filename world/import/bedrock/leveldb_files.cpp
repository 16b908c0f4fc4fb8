#include "world/import/bedrock/leveldb_files.hpp"

#include <fmt/format.h>

#include "world/import/formats/gzip.hpp"
#include "world/import/structure.hpp"

namespace tiptoe::structures::leveldb {
namespace {

constexpr auto little = std::endian::little;

/// CRC-32C, which zlib does not have.
constexpr std::array<std::uint32_t, 256> crc_table = [] {
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
    std::uint32_t crc = byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0x82f63b78);
    table[byte] = crc;
  }
  return table;
}();

void check_sum(std::string_view bytes, std::uint32_t stored) {
  constexpr std::uint32_t mask = 0xa282ead8;
  std::uint32_t crc = UINT32_MAX;
  for (const char byte : bytes) crc = crc_table[(crc ^ byte) & 0xff] ^ (crc >> 8);
  if (std::rotr(~crc, 15) + mask != stored) refuse("it is damaged: a checksum is wrong");
}

std::optional<std::string_view> value_if_put(std::uint8_t kind, const auto& take_value) {
  if (kind > 1) refuse(fmt::format("it is damaged: there is no write of kind {}", kind));
  return kind == 1 ? std::optional<std::string_view>(take_value()) : std::nullopt;
}

/// Takes a block's offset and size from `handle`.
std::string unpacked_block(std::string_view file, ByteReader& handle, Budget& budget) {
  ByteReader reader(file, little);
  reader.take(take_varint(handle));
  const std::string_view packed = reader.take(take_varint(handle));
  const auto method = reader.read<std::uint8_t>();
  budget.spend(packed.size());
  check_sum({packed.data(), packed.size() + 1}, reader.read<std::uint32_t>());

  constexpr int stored = 0;
  constexpr int zlib = 2;
  constexpr int raw_zlib = 4;
  if (method == stored) return std::string(packed);
  if (method != zlib && method != raw_zlib)
    refuse(fmt::format("it is packed by method {}, which Bedrock does not use", method));
  std::string block =
      inflated(packed, method == zlib ? Wrapper::zlib : Wrapper::none, limits::file_bytes);
  budget.spend(block.size());
  return block;
}

/// Each key is stored as what it shares with the one before, and the rest.
void for_each_entry(std::string_view block, const auto& visit) {
  constexpr std::size_t word = sizeof(std::uint32_t);
  ByteReader end(block.substr(block.size() - std::min(block.size(), word)), little);
  const std::uint64_t trailer_bytes = word * (std::uint64_t{end.read<std::uint32_t>()} + 1);
  if (trailer_bytes > block.size()) refuse("it is damaged: a block is shorter than its own index");
  std::string key;
  for (ByteReader reader(block.substr(0, block.size() - trailer_bytes), little);
       !reader.rest().empty();) {
    const std::uint64_t shared = take_varint(reader);
    const std::uint64_t own = take_varint(reader);
    const std::uint64_t value_bytes = take_varint(reader);
    if (shared > key.size()) refuse("it is damaged: a key shares more than the last one has");
    key.resize(shared);
    key += reader.take(own);
    visit(std::string_view(key), reader.take(value_bytes));
  }
}

}  // namespace

void Budget::spend(std::uint64_t bytes) {
  if (bytes > limits::world_bytes - spent_)
    refuse(fmt::format("the world unpacks to more than the limit of {} MiB",
                       limits::world_bytes >> 20));
  spent_ += bytes;
}

std::uint64_t take_varint(ByteReader& reader) {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const auto byte = reader.read<std::uint8_t>();
    value |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return value;
  }
  refuse("it is damaged: a number is longer than ten bytes");
}

// A record is cut into fragments, none of which crosses from one page of the file to the next.
bool for_each_record(std::string_view file, const std::function<void(std::string_view)>& visit) {
  constexpr std::size_t page_bytes = 32768;
  constexpr std::size_t header_bytes = 7;
  enum Fragment : std::uint8_t { padding, whole, first, middle, last };
  std::string record;
  bool is_open = false;
  for (std::size_t start = 0; start < file.size(); start += page_bytes) {
    ByteReader page(file.substr(start, page_bytes), little);
    const bool is_short = page.rest().size() < page_bytes;
    while (page.rest().size() >= header_bytes) {
      const auto sum = page.read<std::uint32_t>();
      const auto length = page.read<std::uint16_t>();
      if (is_short && length >= page.rest().size()) return false;
      const std::string_view summed = page.take(length + 1);
      const auto kind = static_cast<std::uint8_t>(summed.front());
      if (kind == padding && length == 0) continue;
      check_sum(summed, sum);
      const bool begins = kind == whole || kind == first;
      if (kind > last || (begins ? !record.empty() : !is_open))
        refuse("it is damaged: the parts of a record are out of order");
      record += summed.substr(1);
      is_open = kind == first || kind == middle;
      if (is_open) continue;
      visit(record);
      record.clear();
    }
    if (is_short && page.rest().find_first_not_of('\0') != std::string_view::npos) return false;
  }
  return !is_open;
}

void read_batch(std::string_view record, const WriteVisitor& visit) {
  ByteReader reader(record, little);
  auto sequence = reader.read<std::uint64_t>();
  for (auto count = reader.read<std::uint32_t>(); count > 0; --count) {
    const auto kind = reader.read<std::uint8_t>();
    const std::string_view key = take_counted(reader);
    visit({key, sequence++, value_if_put(kind, [&] { return take_counted(reader); })});
  }
}

void read_table(std::string_view file, Budget& budget, const WriteVisitor& visit) {
  constexpr std::size_t footer_bytes = 48;
  if (file.size() < footer_bytes || !file.ends_with("\x57\xfb\x80\x8b\x24\x75\x47\xdb"))
    refuse("it is cut off, or is no table");
  ByteReader footer(file.substr(file.size() - footer_bytes), little);
  take_varint(footer);  // The offset and the size of the filters' index.
  take_varint(footer);

  const auto visit_write = [&](std::string_view key, std::string_view value) {
    constexpr std::size_t tag_bytes = sizeof(std::uint64_t);
    ByteReader reader(key, little);
    const std::string_view own_key = reader.take(key.size() - std::min(key.size(), tag_bytes));
    const auto tag = reader.read<std::uint64_t>();
    visit({own_key, tag >> 8, value_if_put(tag & 0xff, [&] { return value; })});
  };
  for_each_entry(unpacked_block(file, footer, budget),
                 [&](std::string_view, std::string_view place) {
                   // So that countless tiny blocks are as dear as they are slow.
                   constexpr std::uint64_t bytes_for_opening = 1024;
                   budget.spend(bytes_for_opening);
                   ByteReader handle(place, little);
                   for_each_entry(unpacked_block(file, handle, budget), visit_write);
                 });
}

}  // namespace tiptoe::structures::leveldb
