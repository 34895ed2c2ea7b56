// One page of the product. A screen lives from its first showing until the program ends, and holds
// only what undo would not restore: which dialog is open, what has been typed.
#pragma once

#include <memory>
#include <string_view>

#include "ui/kit/ui.hpp"

namespace chance::ui {

class Screen {
 public:
  explicit Screen(Ui& ui) : ui_(ui) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  // The player has come here from another screen.
  virtual void enter() {}
  virtual void draw(Rect area) = 0;
  // Whether it draws back_link(), and so can be given the room of the navigation on a phone.
  virtual bool has_back_link() const { return false; }
  // Whether it is on a projector: everything is then drawn larger, and there is no navigation.
  virtual bool presents() const { return false; }

 protected:
  Ui& ui() const { return ui_; }

 private:
  Ui& ui_;
};

// A screen, with a struct of references to those wings of the app that it uses.
template <class Services>
class ScreenWith : public Screen {
 public:
  ScreenWith(Ui& ui, const Services& services) : Screen(ui), services_(services) {}

 protected:
  const Services& services() const { return services_; }

 private:
  Services services_;
};

}  // namespace chance::ui
