#include "server/rounds/recording/record_script.hpp"

#include "config/files/files.hpp"
#include "server/rounds/recording/opening.hpp"
#include "server/rounds/recording/recorder.hpp"

namespace tiptoe::replay {
namespace {

class FileBytesSink final : public BlockSink {
 public:
  FileBytesSink(std::string& file, PartPacker& packer) : file_(file), packer_(packer) {}

  void take(const TickBlock& block) override { add(PartKind::ticks, block); }
  void finish(Ending ending) override { add(PartKind::ending, ending); }

 private:
  void add(PartKind kind, const protocol::Record auto& content) {
    protocol::Bytes bytes;
    protocol::Writer(bytes).put(content);
    packer_.append(file_, kind, bytes);
  }

  std::string& file_;
  PartPacker& packer_;
};

void record_into(std::string& file, PartPacker& packer, const scenario::Script& script,
                 const std::vector<std::string>& names) {
  Recorder recorder("", script.setup, std::make_unique<FileBytesSink>(file, packer));
  for (int seat = 0; seat < script.setup.seats && seat < std::ssize(names); ++seat) {
    recorder.name_seat(seat, names[seat]);
  }
  rounds::RoundEncoder encoder;
  for (scenario::Playback playback(script); playback.advance();) {
    encoder.advance(playback.state());
    recorder.record_tick(playback.inputs(), playback.state(), encoder);
  }
}

}  // namespace

std::string recording_of(const scenario::Script& script, const std::vector<std::string>& names) {
  PartPacker packer;
  std::string file = preamble();
  append_map_parts(file, packer, *script.game.map);
  append_opening_parts(file, packer, script, "", 0);
  record_into(file, packer, script, names);
  return file;
}

Result<void> record_script(const scenario::Script& script, const std::filesystem::path& file,
                           const std::vector<std::string>& names) {
  return config::write_file_atomically(file, recording_of(script, names));
}

}  // namespace tiptoe::replay
