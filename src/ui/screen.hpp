// One page of the product. A screen lives from its first showing until the program ends, and holds
// only what undo would not restore: which dialog is open, what has been typed.
#pragma once

#include <memory>
#include <string_view>

#include "app/app.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// A piece of the interface that shows something of the app.
class Part {
 public:
  Part(Ui& ui, const app::App& app) : ui_(ui), app_(app) {}
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;

  Ui& ui() const { return ui_; }
  const app::App& app() const { return app_; }

 private:
  Ui& ui_;
  const app::App& app_;
};

class Screen : public Part {
 public:
  using Part::Part;
  virtual ~Screen() = default;

  // The player has come here from another screen.
  virtual void enter() {}
  // Once before each frame: brings what the screen keeps up to date with the app, such as the
  // coach.
  virtual void follow(app::App& /*app*/) {}
  // Changes nothing but the screen's own state. The rest it asks for with Ui::act().
  virtual void draw(Rect area) = 0;
  // Whether it is on a projector: everything is then drawn larger, and there is no navigation.
  virtual bool presents() const { return false; }
};

using MakeScreen = std::unique_ptr<Screen>(Ui&, const app::App&);

}  // namespace chance::ui
