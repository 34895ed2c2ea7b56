// Jobs on a real thread.
#include "platform/native/native_jobs.hpp"

#include <doctest/doctest.h>

#include <semaphore>

namespace chance::platform {
namespace {

using jobs::Report;

TEST_CASE("reports reach the main thread, and none after a cancel") {
  std::counting_semaphore<> posted(0);
  EventQueue events([&] { posted.release(); });
  NativeJobs jobs(events);
  const auto run_until = [&](const auto& done) {
    while (!done()) {
      posted.acquire();
      events.run();
    }
  };

  std::vector<Report> solving;
  const jobs::JobId solve =
      jobs.start("solve forced", [&](Report report) { solving.push_back(std::move(report)); });
  run_until([&] { return !solving.empty(); });
  CHECK(solving.front().progress > 0);
  jobs.cancel(solve);
  const std::size_t heard = solving.size();

  std::optional<Report> refused;
  jobs.start("juggle", [&](Report report) { refused = std::move(report); });
  run_until([&] { return refused.has_value(); });
  CHECK(refused->kind == Report::Kind::Failed);
  CHECK(solving.size() == heard);

  jobs.start("solve free", [](const Report&) { FAIL("The queue is not run again."); });
}

}  // namespace
}  // namespace chance::platform
