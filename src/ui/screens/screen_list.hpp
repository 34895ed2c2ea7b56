// Every screen, by the page of its route.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "ui/screen.hpp"

namespace chance::app {
class App;
}

namespace chance::ui {

struct ListedScreen {
  std::string_view page;
  std::string_view title;
  std::string_view section;  // the page of the navigation link that is lit
  std::function<std::unique_ptr<Screen>(Ui&, app::App&)> make;
};

std::span<const ListedScreen> all_screens();

}  // namespace chance::ui
