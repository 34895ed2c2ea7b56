// A browser whose default font is larger than usual.
#include <doctest/doctest.h>

#include "support/driver.hpp"

namespace chance::test {
namespace {

TEST_CASE("larger text is a larger picture, which still fits") {
  FakePlatform platform;
  Driver driver(platform);
  driver.scale_text(1.25F);
  CHECK(driver.frame().zoom == 1.25F);
  driver.scale_text(2);
  CHECK(driver.frame().zoom == 2);
  driver.resize({375, 553});
  CHECK(driver.frame().zoom == 1);
  driver.resize({768, 1024});
  CHECK(driver.frame().zoom == 1.75F);
}

}  // namespace
}  // namespace chance::test
