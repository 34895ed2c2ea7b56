// Finds faults of layout and naming from a frame's nodes alone.
#include <algorithm>

#include "base/text.hpp"
#include "support/driver.hpp"
#include "ui/kit/theme.hpp"

namespace chance::test {
namespace {

using ui::Node;
using ui::Rect;
using ui::Role;

constexpr float tolerance = 0.75F;

// A leaf, and the part of it that is not scrolled out of view.
struct Seen {
  const Node* node;
  Rect visible;
  bool scrolls = false;
  bool floats = false;
};

Seen seen(const ui::Frame& frame, const Node& node) {
  Seen result{&node, node.rect, false, node.floating};
  for (int index = node.parent; index >= 0;) {
    const Node& ancestor = frame.nodes[static_cast<std::size_t>(index)];
    if (ancestor.role == Role::Scroll) {
      result.visible = result.visible.intersection(ancestor.rect);
      result.scrolls = true;
    }
    result.floats = result.floats || ancestor.floating;
    index = ancestor.parent;
  }
  return result;
}

std::string called(const Node& node) { return concat('"', node.name, "\" (", node.id, ")"); }

bool meet(Rect one, Rect other) {
  const Rect shared = one.intersection(other);
  return std::min(shared.width, shared.height) > tolerance;
}

// Cards in a hand overlap on purpose, and a read-only box may have a note lying on it.
bool may_overlap(const Seen& left, const Seen& right) {
  const bool in_one_list = left.node->role == Role::ListItem && right.node->role == Role::ListItem;
  return in_one_list || left.floats || right.floats || left.node->read_only;
}

void check_leaf(const Seen& leaf, Rect screen, std::vector<std::string>& faults) {
  const Node& node = *leaf.node;
  const Rect kept = leaf.visible.intersection(screen);
  const bool cut_across = kept.height > 0 && kept.width < node.rect.width - tolerance;
  const bool cut_down = !leaf.scrolls && kept.height < node.rect.height - tolerance;
  if (cut_across || cut_down) faults.push_back(called(node) + " is cut off");
  if (!node.is_control()) return;
  if (node.name.empty()) faults.push_back(called(node) + " has no name");
  if (std::min(node.rect.width, node.rect.height) < ui::size::least_touch - tolerance) {
    faults.push_back(called(node) + " is too small to touch");
  }
}

// A notice floats, but never over something that the player may want to press.
void check_notice(const ui::Frame& frame, Rect screen, std::vector<std::string>& faults) {
  const Node* const notice = frame.find("notice");
  if (notice == nullptr) return;
  const Rect box = notice->rect;
  if (const Rect kept = box.intersection(screen);
      kept.width < box.width - tolerance || kept.height < box.height - tolerance) {
    faults.emplace_back("the notice is out of sight");
  }
  for (const Node& node : frame.nodes) {
    const bool its_own = node.parent == notice - frame.nodes.data();
    if (node.is_control() && !node.inert && !its_own && meet(box, seen(frame, node).visible)) {
      faults.push_back("the notice covers " + called(node));
    }
  }
}

void check_panels(const ui::Frame& frame, std::vector<std::string>& faults) {
  const Node* const navigation = frame.find("sections");
  for (const Node& node : frame.nodes) {
    if (navigation != nullptr && node.look == "panel" &&
        meet(seen(frame, node).visible, navigation->rect))
      faults.push_back(called(node) + " lies over the navigation");
  }
}

void check_ids(const ui::Frame& frame, std::vector<std::string>& faults) {
  std::vector<std::string_view> ids;
  ids.reserve(frame.nodes.size());
  for (const Node& node : frame.nodes) ids.emplace_back(node.id);
  std::sort(ids.begin(), ids.end());
  if (const auto twice = std::adjacent_find(ids.begin(), ids.end()); twice != ids.end()) {
    faults.push_back(concat("two nodes have the id ", *twice));
  }
  if (!frame.focus.empty() && frame.find(frame.focus) == nullptr)
    faults.emplace_back("the focus is lost");
}

}  // namespace

std::vector<std::string> layout_faults(const ui::Frame& frame, ScreenSize size) {
  std::vector<std::string> faults;
  faults.reserve(frame.clipped.size());
  for (const std::string& text : frame.clipped)
    faults.push_back(concat('"', text, "\" does not fit"));
  check_ids(frame, faults);
  check_panels(frame, faults);

  const Rect screen{0, 0, size.width / frame.zoom, size.height / frame.zoom};
  check_notice(frame, screen, faults);
  std::vector<Seen> leaves;
  for (const Node& node : frame.nodes) {
    if (node.is_container() || node.inert || (node.rect == Rect{} && !node.is_control())) continue;
    const Seen leaf = seen(frame, node);
    check_leaf(leaf, screen, faults);
    for (const Seen& earlier : leaves) {
      if (!may_overlap(earlier, leaf) && meet(earlier.visible, leaf.visible)) {
        faults.push_back(concat(called(*earlier.node), " overlaps ", called(node)));
      }
    }
    leaves.push_back(leaf);
  }
  return faults;
}

}  // namespace chance::test
