// Animation. The game has already moved; these say how far the picture has caught up, and ask for
// frames until it has. They honour the speed setting and reduced motion.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/kit/geometry.hpp"

namespace chance::ui {

class Motion {
 public:
  // `duration_factor` stretches every animation; 0 turns them off.
  void begin_frame(double now, float duration_factor);
  // Forgets what this frame did not use, and returns when the next one is due.
  std::optional<double> end_frame();

  double now() const { return now_; }
  void wake_at(double time);
  // For a layout that has only just learnt its size: this frame is replaced before it is shown.
  void redraw() { redraw_ = true; }
  bool take_redraw() { return std::exchange(redraw_, false); }

  // A tap ends every progress() and since_change() that is under way.
  void skip() { skipped_at_ = now_; }
  bool skipped_since(double time) const { return skipped_at_ > time; }

  // From 0 at `started_at` to 1 after `seconds`.
  float progress(double started_at, float seconds);

  // As progress(), from the frame in which `value` last changed. It is 1 the first time that an id
  // is seen, so nothing animates on coming back to a screen.
  float since_change(std::string_view id, std::int64_t value, float seconds);

  struct Glide {
    Rect rect;
    float arrival;  // from 0 to 1 on its first journey, from `origin`; 1 ever after
  };

  // Slides to `target` whenever that changes, after `delay` seconds. An id that is new starts from
  // `origin`, if there is one. A tap does not cut it short, so fast taps keep their cards in the
  // air.
  Glide glide(std::string_view id, Rect target, std::optional<Rect> origin = {}, float delay = 0);
  // As glide(), for a number.
  float approach(std::string_view id, float target, float delay = 0);

 private:
  struct Track {
    std::string id;
    std::int64_t value = 0;
    double changed_at = 0;
    double appeared_at = 0;
    Rect from = {};
    Rect to = {};
    bool used = true;
  };

  Track* find(std::string_view id);
  float elapsed(double started_at, float seconds);

  double now_ = 0;
  float duration_factor_ = 1;
  double skipped_at_ = -1;
  std::optional<double> wake_at_;
  bool redraw_ = false;
  std::vector<Track> tracks_;
};

}  // namespace chance::ui
