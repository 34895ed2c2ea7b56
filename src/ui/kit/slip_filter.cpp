// Telling a slip from a press that is meant.
#include "ui/kit/slip_filter.hpp"

#include <algorithm>
#include <cmath>

namespace chance::ui {
namespace {

// A slow double tap must not reach another control. Repeats and typing are often meant, and quick.
constexpr double new_control_seconds = 0.5;
constexpr double repeat_seconds = 0.3;
constexpr float finger_drift = 16;  // in the host's pixels

bool is_tap(const Event& event) {
  return event.source == Event::Source::Pointer || event.source == Event::Source::PointerAtCentre;
}

// A tap on no control may close a dialog.
const Node* target_of(const Event& press, const Frame& frame) {
  const auto found = std::ranges::find_if(frame.nodes, [&](const Node& node) {
    if (node.inert) return false;
    if (press.kind == Event::Kind::Key) return node.key == press.text;
    return press.id.empty() ? node.role == Role::Dialog : node.id == press.id;
  });
  return found != frame.nodes.end() ? &*found : nullptr;
}

}  // namespace

bool SlipFilter::admits(const Event& event, const Frame& shown, double now) {
  using Kind = Event::Kind;
  if (event.kind != Kind::Activate && event.kind != Kind::Key && event.kind != Kind::Press)
    return true;
  const auto is_deaf = [&](const Node& node) {
    return last_ && repeats(event) && event.time < last_->event.time + seconds_unready(node, shown);
  };
  const Node* const target = target_of(event, shown);
  const bool slips = target != nullptr && is_deaf(*target);
  // A slider moves as the finger comes down, before there is a tap to count.
  if (event.kind == Kind::Press) return !slips;
  if (slips) return false;
  // A letter typed on past a question does not make its answers ready.
  const bool types_on = target == nullptr && event.kind == Kind::Key;
  if (types_on && std::ranges::any_of(shown.nodes, is_deaf)) return true;
  last_.reset();
  if (event.source != Event::Source::Program) last_ = {event, now, shown};
  return true;
}

std::optional<double> SlipFilter::mark(Frame& frame, double now) const {
  if (!last_ || now >= last_->handled_at + new_control_seconds) return std::nullopt;
  std::optional<double> next;
  for (Node& node : frame.nodes) {
    if (!node.is_control() || node.disabled || node.inert) continue;
    const double ready_at = last_->handled_at + seconds_unready(node, frame);
    node.unready = now < ready_at;
    if (node.unready) next = std::min(ready_at, next.value_or(ready_at));
  }
  return next;
}

bool SlipFilter::repeats(const Event& press) const {
  const Event& last = last_->event;
  if (!is_tap(press) || !is_tap(last))
    return press.source == last.source && press.kind == last.kind;
  const float moved = std::hypot(press.point.x - last.point.x, press.point.y - last.point.y);
  // What moves to the very centre of a control is aimed at it: voice control, or a script.
  return moved <= (press.source == Event::Source::PointerAtCentre ? 0 : finger_drift);
}

// Whether the last press would meet this node if it were made again.
bool SlipFilter::reaches(const Node& node, const Frame& frame) const {
  const Event& press = last_->event;
  if (is_tap(press)) {
    if (frame.plain || node.role == Role::Dialog) return true;
    return node.rect.inset(-finger_drift / frame.zoom).contains(press.point * (1 / frame.zoom));
  }
  if (press.kind == Event::Kind::Activate) return node.id == frame.focus;
  // Someone who types a word goes on to other letters.
  return node.key == press.text || (is_letter(press.text) && is_letter(node.key));
}

double SlipFilter::seconds_unready(const Node& node, const Frame& frame) const {
  // A field is not pressed but typed in, and takes every letter.
  if (node.role == Role::TextField || !reaches(node, frame)) return 0;
  const Event& press = last_->event;
  const Node* const before = last_->shown.find(node.id);
  if (before == nullptr || before->inert || (is_tap(press) && !reaches(*before, last_->shown))) {
    return press.kind == Event::Kind::Key ? repeat_seconds : new_control_seconds;
  }
  const bool was_pressed = before == target_of(press, last_->shown);
  return was_pressed && before->effect != node.effect ? repeat_seconds : 0;
}

}  // namespace chance::ui
