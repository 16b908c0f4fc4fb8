#include "server/rounds/bots/bot.hpp"

namespace tiptoe::bots {
namespace {

// It keeps the meter under the share at which a gaze starts to follow, until it runs out of
// patience.
constexpr double careful_meter = 0.5;
constexpr double patience_seconds = 45;

std::vector<Leg> plan_cover(const Study& study, const Shelters& shelters, int start,
                            std::span<const Task> tasks) {
  // The price of a tick rises with the time since cover, so two short dashes beat one long one.
  const auto after = [&](Effort effort, const Leg& leg) {
    const Shelter& shelter = shelters[leg.move.to];
    const int open_ticks = shelter.crouching ? 0 : effort.open_ticks + leg.move.ticks;
    const double open_seconds = study.pace.per_tick(open_ticks);
    const double price = 1 + open_seconds * open_seconds / 4 + disturbance_price(leg.move, shelter);
    return Effort{effort.cost + leg.move.ticks * price, open_ticks};
  };
  return find_route(study, Aim::sure, start, tasks, after).legs;
}

class CoverBot final : public Bot {
 public:
  CoverBot(const Study& study, std::shared_ptr<const Shelters> shelters,
           std::shared_ptr<LegItinerary> itinerary)
      : study_(study),
        gaze_(study, std::move(shelters)),
        itinerary_(std::move(itinerary)),
        legs_(itinerary_->from(NavGraph::spawn, {})) {}

  Input act(const Present& present, const Sighting& sighting) override {
    gaze_.take_in(sighting);
    if (legs_.empty()) return {};
    if (leg_tick_ == 0 && gaze_.shelter_at(place_).crouching) {
      const double waited_seconds = study_.pace.per_tick(waited_ticks_);
      const double allowed = careful_meter * std::max(1.0, waited_seconds / patience_seconds);
      if (worst_meter_of_dash({present.tick, sighting.meter}) > std::max(allowed, sighting.meter)) {
        ++waited_ticks_;
        return lying_low(study_);
      }
      waited_ticks_ = 0;
    }
    const Leg& leg = legs_.front();
    const Input input = input_for(study_, leg, leg_tick_, present.position);
    if (++leg_tick_ == leg.move.ticks) {
      place_ = leg.move.to;
      leg_tick_ = 0;
      legs_ = legs_.subspan(1);
    }
    return input;
  }

  void start_over(int place, Progress progress) override {
    legs_ = itinerary_->from(place, progress);
    place_ = place;
    leg_tick_ = waited_ticks_ = 0;
  }

 private:
  // The fullest that the meter could get from here to the next cover.
  double worst_meter_of_dash(Outlook outlook) const {
    for (const Leg& leg : legs_) {
      outlook = gaze_.after(outlook, leg);
      if (gaze_.shelter_at(leg.move.to).crouching) break;
    }
    return outlook.meter;
  }

  const Study& study_;
  GazeReader gaze_;
  std::shared_ptr<LegItinerary> itinerary_;
  std::span<const Leg> legs_;  // Those still to go.
  int leg_tick_ = 0;
  int place_ = NavGraph::spawn;
  int waited_ticks_ = 0;
};

}  // namespace

BotMaker cover_bots(const Study& study, const std::shared_ptr<const Shelters>& shelters) {
  const auto itinerary = std::make_shared<LegItinerary>(
      study, whole_errand(study), [&study, shelters](int start, std::span<const Task> tasks) {
        return plan_cover(study, *shelters, start, tasks);
      });
  return [&study, shelters, itinerary] {
    return std::make_unique<CoverBot>(study, shelters, itinerary);
  };
}

}  // namespace tiptoe::bots
