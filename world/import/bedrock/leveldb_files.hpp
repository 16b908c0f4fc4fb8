#pragma once

#include <functional>
#include <optional>

#include "world/import/formats/byte_reader.hpp"

// The two kinds of file that a LevelDB database is made of.
namespace tiptoe::structures::leveldb {

/// One write to a key. Of several, the one with the highest `sequence` stands.
struct Write {
  std::string_view key;
  std::uint64_t sequence = 0;
  std::optional<std::string_view> value;  ///< Nothing deletes the key.
};
/// What it is given lasts only for the call.
using WriteVisitor = std::function<void(const Write&)>;

/// Counts the bytes that reading a database goes through, and refuses it past the limit.
class Budget {
 public:
  void spend(std::uint64_t bytes);

 private:
  std::uint64_t spent_ = 0;
};

/// Of a .log file or a manifest. False if it ends in the middle of one, as a crash leaves it.
bool for_each_record(std::string_view file, const std::function<void(std::string_view)>& visit);
/// A record of a .log file.
void read_batch(std::string_view record, const WriteVisitor& visit);
/// An .ldb file, whose blocks may be packed with zlib, as Mojang's are.
void read_table(std::string_view file, Budget& budget, const WriteVisitor& visit);

std::uint64_t take_varint(ByteReader& reader);
/// Bytes that follow their count.
inline std::string_view take_counted(ByteReader& reader) {
  return reader.take(take_varint(reader));
}

}  // namespace tiptoe::structures::leveldb
