#pragma once

#include <map>
#include <optional>

#include "structure_files.hpp"

// Writers of zip archives, LevelDB's files and Bedrock's subchunks, for tests and fuzz seeds. They
// share no code with the readers.
namespace tiptoe::test {

using Files = std::map<std::string, std::string>;

inline std::string little(std::int64_t value, int count) {
  return bytes_of(value, count, std::endian::little);
}

inline std::string varint(std::uint64_t value) {
  std::string bytes;
  for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
  return bytes + static_cast<char>(value);
}

inline std::string counted(const std::string& bytes) { return varint(bytes.size()) + bytes; }

inline std::string deflated(const std::string& bytes) {
  const std::string wrapped = gzipped(bytes);
  return wrapped.substr(10, wrapped.size() - 18);
}

struct ZipLies {
  bool encrypted = false;
  std::optional<std::int64_t> stated_size{};
};

inline std::string zip_file(const Files& files, const ZipLies& lies = {}) {
  std::string entries;
  std::string list;
  for (const auto& [name, bytes] : files) {
    const std::string packed = deflated(bytes);
    const auto sum = crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    const std::string header =
        little(20, 2) + little(lies.encrypted ? 1 : 0, 2) + little(Z_DEFLATED, 2) + little(0, 4) +
        little(static_cast<std::int64_t>(sum), 4) + little(std::ssize(packed), 4) +
        little(lies.stated_size.value_or(std::ssize(bytes)), 4) + little(std::ssize(name), 4);
    list.append("PK\1\2" + little(20, 2)).append(header).append(10, '\0');
    list.append(little(std::ssize(entries), 4)).append(name);
    entries.append("PK\3\4").append(header).append(name).append(packed);
  }
  const std::string count = little(std::ssize(files), 2);
  return entries + list + "PK\5\6" + little(0, 4) + count + count + little(std::ssize(list), 4) +
         little(std::ssize(entries), 4) + little(0, 2);
}

inline std::string leveldb_checksum(const std::string& bytes) {
  std::uint32_t crc = UINT32_MAX;
  for (const char byte : bytes) {
    crc ^= static_cast<std::uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc % 2 == 1 ? (crc >> 1) ^ 0x82f63b78 : crc >> 1;
  }
  return little(std::rotr(~crc, 15) + 0xa282ead8, 4);
}

inline std::string log_file(const std::vector<std::string>& records) {
  constexpr std::size_t page = 32768;
  std::string file;
  for (std::string rest : records) {
    for (bool first = true; first || !rest.empty(); first = false) {
      if (page - file.size() % page < 7) file.append(page - file.size() % page, '\0');
      const std::string part = rest.substr(0, page - file.size() % page - 7);
      rest.erase(0, part.size());
      const std::string kinds = first ? "\1\2" : "\4\3";
      const std::string body = kinds[rest.empty() ? 0 : 1] + part;
      file.append(leveldb_checksum(body)).append(little(std::ssize(part), 2)).append(body);
    }
  }
  return file;
}

struct DbWrite {
  std::string key;
  std::optional<std::string> value{};  ///< Nothing deletes the key.
};

/// A log's record.
inline std::string write_batch(int sequence, const std::vector<DbWrite>& writes) {
  std::string record = little(sequence, 8) + little(std::ssize(writes), 4);
  for (const auto& [key, value] : writes)
    record += value ? '\1' + counted(key) + counted(*value) : '\0' + counted(key);
  return record;
}

/// A table's block, whose keys share what they can.
inline std::string table_block(int sequence, const std::vector<DbWrite>& writes) {
  std::string block;
  std::string last;
  for (const auto& [own_key, value] : writes) {
    const std::string key = own_key + (value ? '\1' : '\0') + little(sequence++, 7);
    const std::size_t shared = std::ranges::mismatch(key, last).in1 - key.begin();
    block += varint(shared) + varint(key.size() - shared) + varint(value.value_or("").size()) +
             key.substr(shared) + value.value_or("");
    last = key;
  }
  return block + little(0, 4) + little(1, 4);
}

/// `method` is 0 for none, 2 for zlib, and 4 for zlib with no header.
inline std::string table_file(const std::vector<std::string>& blocks, char method = 4) {
  std::string file;
  const auto add = [&](const std::string& block) {
    std::string packed = method == 0 ? block : deflated(block);
    if (method == 2) {
      const auto sum = adler32(1, reinterpret_cast<const Bytef*>(block.data()), block.size());
      packed = "\x78\x01" + packed + bytes_of(static_cast<std::int64_t>(sum), 4, std::endian::big);
    }
    const std::string handle = varint(file.size()) + varint(packed.size());
    file += packed + method + leveldb_checksum(packed + method);
    return handle;
  };
  std::vector<DbWrite> index(blocks.size());
  std::ranges::transform(blocks, index.begin(),
                         [&](const std::string& block) { return DbWrite{"", add(block)}; });
  std::string footer = little(0, 2) + add(table_block(0, index));
  footer.resize(40);
  return file + footer + little(static_cast<std::int64_t>(0xdb4775248b80fb57), 8);
}

// Changes, for a manifest's records.
inline std::string logs_begin_at(int number) { return '\2' + varint(number); }
inline std::string table_added(int number) {
  return "\7\1" + varint(number) + varint(0) + counted("first") + counted("last");
}
inline std::string table_removed(int number) { return "\6\1" + varint(number); }

/// A world whose live files are the table db/000005.ldb and the log db/000006.log.
inline Files world_files(const std::string& table, const std::string& log) {
  return {{"level.dat", ""},
          {"db/CURRENT", "MANIFEST-000002\n"},
          {"db/MANIFEST-000002", log_file({logs_begin_at(6) + table_added(5)})},
          {"db/000005.ldb", table},
          {"db/000006.log", log}};
}

/// `place` counts in subchunks.
inline std::string subchunk_key(BlockPos place, int dimension = 0) {
  return little(place.x, 4) + little(place.z, 4) + (dimension == 0 ? "" : little(dimension, 4)) +
         '/' + little(place.y, 1);
}

/// Of a sketch that is 16 blocks each way. With 0 bits, its palette has one entry.
inline std::string subchunk_value(const Sketch& sketch, int bits, int version = 9) {
  const NbtWriter& nbt = bedrock_nbt;
  std::string bytes = little(version, 1) + (version == 1 ? "" : "\1") +
                      (version == 9 ? little(0, 1) : "") + little(bits << 1, 1);
  if (bits > 0) {
    const int per_word = 32 / bits;
    std::vector<std::int64_t> words((4096 + per_word - 1) / per_word);
    sketch.for_each_cell([&](BlockPos at, std::int64_t entry) {
      const int place = at.x << 8 | at.z << 4 | at.y;
      words[place / per_word] |= entry << (place % per_word * bits);
    });
    for (const std::int64_t word : words) bytes += little(word, 4);
    bytes += little(std::ssize(sketch.palette), 4);
  }
  for (const structures::StoredBlock& block : sketch.palette) {
    NbtMembers states;
    for (const auto& [key, value] : block.states) states.emplace_back(key, nbt.text(value));
    bytes += nbt.file({{"name", nbt.text(block.name)}, {"states", nbt.compound(states)}});
  }
  return bytes;
}

inline std::string subchunk_full_of(const std::string& name) {
  return subchunk_value({BlockPos(16), {{name}}, {}}, 0);
}

/// `ids` and `data` have a byte for each block.
inline std::string legacy_schematic_file(BlockPos size, const std::string& ids,
                                         const std::string& data, NbtMembers more = {}) {
  const NbtWriter& nbt = java_nbt;
  more.insert(more.end(), {{"Width", nbt.int16(size.x)},
                           {"Height", nbt.int16(size.y)},
                           {"Length", nbt.int16(size.z)},
                           {"Materials", nbt.text("Alpha")},
                           {"Blocks", nbt.bytes(ids)},
                           {"Data", nbt.bytes(data)}});
  return nbt.file(more, "Schematic");
}

}  // namespace tiptoe::test
