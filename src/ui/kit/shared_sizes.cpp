// Gathering the sizes that fit, from one frame for the next.
#include "ui/kit/shared_sizes.hpp"

#include <algorithm>

namespace chance::ui {

float SharedSizes::agree(const Kind& kind, float fitting) {
  const auto found = std::ranges::find(groups_, kind, &Neighbours::kind);
  Neighbours& group = found != groups_.end() ? *found : groups_.emplace_back(Neighbours{kind});
  group.least = std::min(group.least, fitting);
  group.most = std::max(group.most, fitting);
  return std::min(group.agreed, fitting);
}

bool SharedSizes::end_frame() {
  std::erase_if(groups_, [](const Neighbours& group) { return group.most == 0; });
  bool right = true;
  for (Neighbours& group : groups_) {
    right = right && std::min(group.agreed, group.most) == group.least;
    group = {std::move(group.kind), group.least};
  }
  return right;
}

}  // namespace chance::ui
