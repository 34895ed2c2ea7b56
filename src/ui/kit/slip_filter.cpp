// Telling a slip from a press that is meant.
#include "ui/kit/slip_filter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace chance::ui {
namespace {

constexpr double double_click_seconds = 0.3;
// A pause of a beat and a half, within these bounds, shows that the player has looked again.
constexpr double least_pause_seconds = 0.5;
constexpr double most_pause_seconds = 1.25;
constexpr double beats_in_a_pause = 1.5;
constexpr float finger_drift = 24;  // in the host's pixels

bool is_tap(const Event& event) {
  return event.source == Event::Source::Pointer || event.source == Event::Source::PointerAtCentre;
}

const Node* reachable_dialog(const Frame& frame) {
  for (const Node& node : frame.nodes) {
    if (node.role == Role::Dialog && !node.inert) return &node;
  }
  return nullptr;
}

}  // namespace

bool SlipFilter::admits(const Event& event, const Frame& shown) {
  switch (event.kind) {
    case Event::Kind::Activate:
    case Event::Kind::Key: return admits_press(event, shown);
    // The player has turned to something else. But a tap moves the focus by itself.
    case Event::Kind::Focus:
    case Event::Kind::KeyFocus:
      if (run_ && !is_tap(run_->latest)) run_.reset();
      break;
    case Event::Kind::Text:
    case Event::Kind::Scroll:
    case Event::Kind::Slide: run_.reset(); break;
    case Event::Kind::Hover:
    case Event::Kind::Press:
    case Event::Kind::Release: break;
  }
  return true;
}

bool SlipFilter::admits_press(const Event& press, const Frame& shown) {
  Target target = target_of(press, shown);
  double beat = 0;
  if (run_) {
    const double gap = press.time - run_->latest.time;
    const double pause =
        std::clamp(beats_in_a_pause * run_->beat, least_pause_seconds, most_pause_seconds);
    const bool repeated = repeats(press);
    if (repeated && gap < pause) {
      const bool slip = is_slip(press, target, shown);
      if (slip || !target.acts) {
        run_->latest = press;
        return !slip;
      }
    }
    // A hand on the keyboard keeps its beat from one key to another.
    const bool typed_on = !is_tap(press) && !is_tap(run_->latest);
    if ((repeated || typed_on) && gap < most_pause_seconds) beat = gap;
  }

  // A tap on nothing still hurries an animation, but a key that nothing hears begins no run.
  if (is_tap(press) || (press.source == Event::Source::Keyboard && target.acts)) {
    run_ = Run{press, beat, press.time, std::move(target), shown};
  } else {
    run_.reset();
  }
  return true;
}

SlipFilter::Target SlipFilter::target_of(const Event& press, const Frame& shown) {
  if (press.kind == Event::Kind::Key) {
    const Listener* listener = shown.listener(press.text);
    if (listener == nullptr && press.is_letter()) listener = shown.listener(Listener::any_letter);
    return listener != nullptr ? Target{listener->key, listener->meaning, true} : Target{};
  }
  // A tap on no control may close a dialog.
  const Node* const node = press.id.empty() ? reachable_dialog(shown) : shown.find(press.id);
  return node != nullptr ? Target{node->id, node->meaning, !node->disabled} : Target{};
}

bool SlipFilter::repeats(const Event& press) const {
  const Event& last = run_->latest;
  if (is_tap(press) && is_tap(last)) {
    const float moved = std::hypot(press.point.x - last.point.x, press.point.y - last.point.y);
    // What moves to the very centre of a control is aimed at it: voice control, or a script.
    return moved <= (press.source == Event::Source::PointerAtCentre ? 0 : finger_drift);
  }
  if (press.source != last.source || press.kind != last.kind) return false;
  const bool spells = run_->target.id == Listener::any_letter && press.is_letter();
  return spells || press.text == last.text;
}

bool SlipFilter::is_slip(const Event& press, const Target& target, const Frame& shown) const {
  if (!target.acts) return false;
  if (target.id == run_->target.id) {
    return !run_->target.meaning.empty() && target.meaning != run_->target.meaning &&
           press.time - run_->counted_at < double_click_seconds;
  }
  if (press.kind == Event::Kind::Key) return run_->shown.listener(target.id) == nullptr;

  const Node* const before = run_->shown.find(target.id);
  if (before == nullptr || before->inert) return true;
  return is_tap(press) && before->rect != shown.find(target.id)->rect;
}

}  // namespace chance::ui
