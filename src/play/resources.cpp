// Asking for resources, and asking again.
#include "play/resources.hpp"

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
  for (const auto& each : slots_) {
    if (each->resource == resource) return *each;
  }
  const auto added = slots_.emplace_back(std::make_shared<Slot>(Slot{resource}));
  fetch_(resource, [added](jobs::Report report) { added->report = std::move(report); });
  return *added;
}

}  // namespace chance
