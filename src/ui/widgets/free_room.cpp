// Splitting the screen around each of its controls.
#include "ui/widgets/free_room.hpp"

#include <algorithm>
#include <span>

#include "core/display_names.hpp"
#include "ui/kit/theme.hpp"

namespace chance::ui {
namespace {

// A dialog is drawn last, and its nodes follow it.
std::span<const Node> uppermost_nodes(const Frame& frame) {
  const Node* const dialog = frame.dialog();
  return std::span(frame.nodes).subspan(dialog != nullptr ? dialog - frame.nodes.data() + 1 : 0);
}

bool encloses(Rect outer, Rect inner) {
  constexpr float hair = 0.01F;
  return outer.x <= inner.x + hair && outer.y <= inner.y + hair &&
         outer.right() >= inner.right() - hair && outer.bottom() >= inner.bottom() - hair;
}

}  // namespace

FreeRoom::FreeRoom(const Frame& frame, Rect bounds, std::span<const Player> players)
    : places_{bounds} {
  for (const Node& node : uppermost_nodes(frame)) {
    const bool scrolls = node.role == Role::Scroll && node.range.most > node.rect.height;
    if (node.is_control()) {
      avoid(frame.in_view(node, node.rect));
    } else if (scrolls || !node.is_container()) {
      content_.push_back(frame.in_view(node, node.rect));
      const auto is_named = [&](const Player& player) {
        return node.name.find(shown_name(player.name)) != std::string::npos;
      };
      if (node.look == "advice" ||
          (node.role != Role::Image && std::ranges::any_of(players, is_named)))
        vital_.push_back(content_.back());
    }
  }
}

void FreeRoom::avoid(Rect control) {
  std::vector<Rect> parts;
  for (const Rect place : places_) {
    if (place.intersection(control).width == 0) {
      parts.push_back(place);
      continue;
    }
    parts.push_back(Rect(place).cut_top(control.y - place.y));
    parts.push_back(Rect(place).cut_bottom(place.bottom() - control.bottom()));
    parts.push_back(Rect(place).cut_left(control.x - place.x));
    parts.push_back(Rect(place).cut_right(place.right() - control.right()));
  }
  places_.clear();
  for (const Rect part : parts) {
    if (std::min(part.width, part.height) < size::least_touch || holds(part)) continue;
    std::erase_if(places_, [part](Rect place) { return encloses(part, place); });
    places_.push_back(part);
  }
}

bool FreeRoom::holds(Rect box) const {
  return std::ranges::any_of(places_, [box](Rect place) { return encloses(place, box); });
}

bool FreeRoom::hides_vital(Rect box) const {
  return std::ranges::any_of(vital_, [box](Rect text) { return text.intersection(box).width > 0; });
}

float FreeRoom::hidden_by(Rect box) const {
  float area = 0;
  for (const Rect content : content_) {
    const Rect hidden = content.intersection(box);
    area += hidden.width * hidden.height;
  }
  return area;
}

}  // namespace chance::ui
