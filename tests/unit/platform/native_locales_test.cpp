// The window's language comes from the system, and stays on its thread.
#include "platform/native/native_locales.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <thread>

#include "base/catalogue.hpp"
#include "base/message.hpp"

namespace chance::platform {
namespace {

#ifdef __linux__
TEST_CASE("the system's locales are preferred") {
  setenv("LANG", "de_AT.UTF-8", 1);
  setenv("LANGUAGE", "sv", 1);
  CHECK(NativeLocales().preferred() == "de-AT sv ");
}
#endif

TEST_CASE("the window holds its catalogues, and a job's thread speaks none of them") {
  const Language german{"de", read_catalogue(NativeLocales().at_hand("languages/de.mo"))};
  speak(&german);
  std::string in_job;
  std::thread([&] { in_job = tr("Language"); }).join();
  CHECK(std::string(tr("Language")) == "Sprache");
  CHECK(in_job == "Language");
  speak(nullptr);
}

}  // namespace
}  // namespace chance::platform
