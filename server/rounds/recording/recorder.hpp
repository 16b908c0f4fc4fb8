#pragma once

#include "server/rounds/packets/round_encoder.hpp"
#include "server/rounds/recording/input_coder.hpp"
#include "server/rounds/recording/tick_block.hpp"
#include "server/rounds/round_observer.hpp"

namespace tiptoe::replay {

/// Where one round's blocks go. It is called on the tick thread, so it copies and returns.
class BlockSink {
 public:
  virtual ~BlockSink() = default;

  virtual void take(const TickBlock& block) = 0;
  virtual void finish(Ending ending) = 0;
};

/// Records one round. A tick only appends to a block of a few KB, and allocates nothing. Destroying
/// the recorder ends the recording, so one that an exception unwinds is kept too.
class Recorder final : public rounds::RoundObserver {
 public:
  Recorder(std::string id, const RoundSetup& setup, std::unique_ptr<BlockSink> sink);
  ~Recorder() override;
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  std::string replay_id() const override { return id_; }
  void name_seat(int seat, const std::string& name) override;
  void record_tick(std::span<const SeatInput> seats, const RoundState& state,
                   const rounds::RoundEncoder& encoder) override;
  void list_hot_memory(HotMemory& hot) const override;

 private:
  void add_packets(const RoundState& state, const rounds::RoundEncoder& encoder);
  void hand_over_block();

  std::string id_;
  std::unique_ptr<BlockSink> sink_;
  std::uint32_t max_block_ticks_;
  InputCoder coder_;
  TickBlock block_;
  Ending ending_;
};

}  // namespace tiptoe::replay
