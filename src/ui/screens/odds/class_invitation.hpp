// The two sides of a class's one link: the teacher shows it, and a pupil picks a number.
#pragma once

#include "app/odds/experiments.hpp"
#include "ui/friends/qr_code.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class ClassInvitation : Part {
 public:
  using Part::Part;

  // `area` is inside a panel, and `bar` is the row for buttons under it.
  void draw_link(Rect area, Rect bar);
  void draw_numbers(Rect area);

 private:
  const app::Experiments& experiments() const { return app().experiments(); }
  const app::Classroom& classroom() const { return *experiments().classroom(); }
  void change(const app::Classroom& room);
  void draw_sizes(Rect& room);

  QrCode code_;
  Flow flow_;
};

}  // namespace chance::ui
