#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "protocol/packets.hpp"

namespace tiptoe::rooms {

/// What a room tells the rest of the server about itself.
struct Listing {
  int shard = 0;
  std::string game{};
  bool is_public = false;
  int seats = 0;
  protocol::Phase phase = protocol::Phase::waiting;
  int players = 0;  ///< Held seats count.
  int connected_players = 0;
  int spectators = 0;

  /// Whether a quick match may lead here: it is public, with a free seat and a round to come.
  bool welcomes_strangers() const;
  bool operator==(const Listing&) const = default;
};

/// By code.
using Listings = std::map<std::string, Listing>;

/// Where each room is, by its code. Any thread may use it.
///
/// A client on the way to a room holds a claim on it until `arrived`. A claim keeps the room from
/// being freed, and keeps a quick match from promising the same seat twice.
class Directory {
 public:
  /// False if the code is taken.
  bool add(const std::string& code, const Listing& listing);
  void update(const std::string& code, const Listing& listing);
  void remove(const std::string& code);
  bool remove_if_unclaimed(const std::string& code);

  std::optional<Listing> find(const std::string& code) const;
  std::optional<Listing> claim(const std::string& code);
  /// The fullest public room of the game that has a free seat and somebody to play with. One that
  /// shows its results comes last.
  std::optional<std::string> best_match(std::string_view game) const;
  void arrived(const std::string& code);

  Listings listings() const;
  int size() const;
  int rooms_on(int shard) const;

 private:
  struct Entry {
    Listing listing;
    int claims = 0;
  };
  using Entries = std::map<std::string, Entry>;

  void erase(Entries::iterator entry);

  mutable std::mutex mutex_;
  Entries entries_;
  std::map<int, int> rooms_by_shard_;
};

}  // namespace tiptoe::rooms
