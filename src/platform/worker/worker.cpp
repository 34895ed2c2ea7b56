// The worker's module: the job runner, as web/worker.ts calls it.
#include <emscripten/emscripten.h>

#include "games/job_registry.hpp"
#include "jobs/runner.hpp"

using chance::jobs::JobId;
using chance::jobs::Runner;

extern "C" {

[[clang::import_module("env"), clang::import_name("send_report")]] void send_report(
    JobId job, int kind, double progress, const char* bytes, std::size_t size);

EMSCRIPTEN_KEEPALIVE Runner* create_runner() {
  return new Runner(chance::all_job_kinds());  // lives as long as the worker
}

EMSCRIPTEN_KEEPALIVE void start_job(Runner* runner, JobId job, const char* request,
                                    std::size_t size) {
  runner->start(job, std::string_view(request, size));
}

EMSCRIPTEN_KEEPALIVE void cancel_job(Runner* runner, JobId job) { runner->cancel(job); }

EMSCRIPTEN_KEEPALIVE int slice_milliseconds() { return Runner::slice_milliseconds; }

EMSCRIPTEN_KEEPALIVE bool step_jobs(Runner* runner) { return runner->step(); }

// Returns whether there is work left.
EMSCRIPTEN_KEEPALIVE bool send_reports(Runner* runner) {
  for (const auto& [job, report] : runner->take_reports()) {
    send_report(job, static_cast<int>(report.kind), report.progress, report.bytes.data(),
                report.bytes.size());
  }
  return !runner->idle();
}

}  // extern "C"
