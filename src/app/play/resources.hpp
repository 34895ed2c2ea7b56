// The screens' resources: files come from the platform's assets, and jobs run in the background.
#pragma once

#include "app/ports/jobs.hpp"
#include "app/ports/platform.hpp"
#include "play/resources.hpp"

namespace chance::app {

inline Resources background_resources(Assets& assets, Jobs& jobs) {
  return Resources([&assets, &jobs](const Resource& resource, Resources::Listener hear) {
    if (resource.origin == Resource::Origin::Job) {
      jobs.start(resource.name, std::move(hear));
      return;
    }
    assets.load(resource.name, [hear = std::move(hear)](Result<std::string> file) {
      using Kind = jobs::Report::Kind;
      hear(file ? jobs::Report{Kind::Finished, 1, *std::move(file)}
                : jobs::Report{Kind::Failed, 0, file.error().message});
    });
  });
}

}  // namespace chance::app
