// A part of the first screen whose code is in a later folder: see "What loads first" in
// docs/architecture.md. `Part` is an interface, and `make` is the only way into that folder.
#pragma once

#include <memory>

#include "ui/kit/ui.hpp"

namespace chance::ui {

template <class Part>
class Later {
 public:
  using Make = std::unique_ptr<Part>(Ui&, const app::App&);

  Later(Ui& ui, const app::App& app, Make* make) : ui_(ui), app_(app), make_(make) {}

  // Null while its code is on the way. A frame follows when that has come.
  Part* get() {
    if (!part_ && ui_.ask_for_screens()) part_ = make_(ui_, app_);
    return part_.get();
  }
  // Null unless get() has made it.
  Part* made() const { return part_.get(); }

 private:
  Ui& ui_;
  const app::App& app_;
  Make* make_;
  std::unique_ptr<Part> part_;
};

}  // namespace chance::ui
