#pragma once

#include <cmath>

namespace tiptoe::be_the_cat {

/// How many sneakers there are beside the first. Ropes, lives and the cat's speed go by it.
class Party {
 public:
  explicit Party(int limit_ticks) : limit_ticks_(limit_ticks), ticks_left_(limit_ticks) {}

  void tick(int friends) {
    friends_ = friends;
    friend_ticks_ += friends;
    --ticks_left_;
  }

  int friends() const { return friends_; }
  /// A whole round's number of something. Who comes or goes counts for their share of the time.
  int share_of(int alone, double per_friend) const {
    const double mean_friends = (friend_ticks_ + friends_ * ticks_left_) / limit_ticks_;
    return alone + static_cast<int>(std::lround(per_friend * mean_friends));
  }

 private:
  double limit_ticks_;
  double ticks_left_;
  double friend_ticks_ = 0;
  int friends_ = 0;
};

}  // namespace tiptoe::be_the_cat
