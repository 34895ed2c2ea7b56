// The menu of games.
#pragma once

#include "app/history/dailies.hpp"
#include "app/notices.hpp"
#include "app/router.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct MenuServices {
  app::Router& router;
  app::Notices& notices;
  app::Dailies& dailies;
};

std::unique_ptr<Screen> make_menu_screen(Ui& ui, const MenuServices& services);

}  // namespace chance::ui
