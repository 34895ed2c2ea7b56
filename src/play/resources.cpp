// Asking for resources, and asking again.
#include "play/resources.hpp"

#include <algorithm>

namespace chance {

std::string Resources::failure(const Resource& resource) {
  const jobs::Report& report = slot(resource).report;
  return report.kind == jobs::Report::Kind::Failed ? report.bytes : "";
}

void Resources::retry(const Resource& resource) {
  if (failure(resource).empty()) return;
  std::erase_if(slots_, [&](const auto& each) { return each->resource == resource; });
  slot(resource);
}

Resources::Slot& Resources::slot(const Resource& resource) {
  for (auto each = slots_.begin(); each != slots_.end(); ++each) {
    if ((*each)->resource != resource) continue;
    std::rotate(each, each + 1, slots_.end());
    return *slots_.back();
  }
  const auto is_evictable = [](const auto& each) { return each->resource.evictable; };
  if (resource.evictable && std::ranges::count_if(slots_, is_evictable) == most_evictable) {
    slots_.erase(std::ranges::find_if(slots_, is_evictable));
  }
  const auto added = slots_.emplace_back(std::make_shared<Slot>(Slot{resource}));
  fetch_(resource, [added](jobs::Report report) { added->report = std::move(report); });
  return *added;
}

}  // namespace chance
