// Timing of animations.
#include "ui/kit/motion.hpp"

#include <algorithm>
#include <utility>

namespace chance::ui {
namespace {

constexpr double long_ago = -1e9;
constexpr float glide_seconds = 0.36F;

}  // namespace

void Motion::begin_frame(double now, float duration_factor) {
  now_ = now;
  duration_factor_ = duration_factor;
}

std::optional<double> Motion::end_frame() {
  std::erase_if(tracks_, [](const Track& track) { return !track.used; });
  for (Track& track : tracks_) track.used = false;
  return std::exchange(wake_at_, std::nullopt);
}

void Motion::wake_at(double time) { wake_at_ = std::min(time, wake_at_.value_or(time)); }

float Motion::elapsed(double started_at, float seconds) {
  const double length = seconds * duration_factor_;
  if (length <= 0 || now_ >= started_at + length) return 1;
  wake_at(now_);
  return static_cast<float>(std::max(0.0, now_ - started_at) / length);
}

float Motion::progress(double started_at, float seconds) {
  return skipped_since(started_at) ? 1 : elapsed(started_at, seconds);
}

Motion::Track* Motion::find(std::string_view id) {
  for (Track& track : tracks_) {
    if (track.id != id) continue;
    track.used = true;
    return &track;
  }
  return nullptr;
}

float Motion::since_change(std::string_view id, std::int64_t value, float seconds) {
  Track* const track = find(id);
  if (track == nullptr) {
    tracks_.push_back({std::string(id), value, long_ago});
    return 1;
  }
  if (std::exchange(track->value, value) != value) track->changed_at = now_;
  return progress(track->changed_at, seconds);
}

Motion::Glide Motion::glide(std::string_view id, Rect target, std::optional<Rect> origin,
                            float delay) {
  Track* track = find(id);
  const double departure = now_ + delay * duration_factor_;
  if (track == nullptr) {
    const double start = origin ? departure : long_ago;
    tracks_.push_back({std::string(id), 0, start, start, origin.value_or(target), target});
    track = &tracks_.back();
  }
  const auto place = [&] {
    return mix(track->from, track->to, ease_out(elapsed(track->changed_at, glide_seconds)));
  };
  if (track->to != target) {
    track->from = place();
    track->to = target;
    track->changed_at = std::max(departure, track->changed_at);
  }
  return {place(), elapsed(track->appeared_at, glide_seconds)};
}

float Motion::approach(std::string_view id, float target, float delay) {
  return glide(id, {.x = target}, std::nullopt, delay).rect.x;
}

}  // namespace chance::ui
