// Keeping the focus on something that exists.
#include "ui/kit/focus.hpp"

#include <utility>

namespace chance::ui {
namespace {

// The main action; failing that the dialog or the screen's title, so that it is read out.
std::string home(const Frame& frame) {
  std::string title;
  for (const Node& node : frame.nodes) {
    if (node.inert) continue;
    if (node.primary) return node.id;
    if (title.empty() && (node.role == Role::Dialog || node.role == Role::Title)) title = node.id;
  }
  return title;
}

bool can_hold(const Frame& frame, std::string_view id) {
  const Node* const node = frame.find(id);
  return node != nullptr && !node->inert;
}

}  // namespace

void Focus::moved_to(std::string id, bool by_keyboard) {
  id_ = std::move(id);
  visible_ = by_keyboard;
}

void Focus::settle(Frame& frame) {
  std::string wanted = id_;
  const std::string dialog = frame.dialog() != nullptr ? frame.dialog()->id : "";
  const bool had_focus = !id_.empty() || dialog != dialog_;
  if (dialog != dialog_) {
    if (dialog_.empty()) opener_ = id_;
    wanted = dialog.empty() ? opener_ : home(frame);
    dialog_ = dialog;
  }
  if (requested_ == main_action && dialog_.empty()) requested_ = home(frame);
  if (can_hold(frame, requested_)) wanted = std::exchange(requested_, {});
  if (had_focus && !can_hold(frame, wanted)) wanted = home(frame);

  frame.moves_focus = frame.moves_focus || wanted != id_;
  frame.focus = id_ = wanted;
}

}  // namespace chance::ui
