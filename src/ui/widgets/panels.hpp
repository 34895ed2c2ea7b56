// The surfaces that other widgets sit on.
#pragma once

#include <string_view>

#include "ui/kit/ui.hpp"

namespace chance::ui {

void draw_panel(Canvas& canvas, Rect rect);
void draw_paper(Canvas& canvas, Rect rect, float radius = size::panel_radius);

// If a panel has a heading, it is a region of that name with `aside` at the heading's
// right. Its content is what is left inside the padding.
Ui::Scope panel(Ui& ui, Rect rect, std::string_view heading = {}, std::string_view aside = {});

// A panel with a heading and less padding than most. Its content is what is left.
Ui::Scope aside_panel(Ui& ui, Rect area, std::string_view heading, std::string_view note = {});

// Has the plain view lay its children out side by side.
Ui::Scope row_group(Ui& ui, Rect rect, std::string_view name = {});

// The width inside a dialog, for measuring what will go into one.
float dialog_width(const Ui& ui);

// A modal box, which closes itself by clearing `open`: on Escape, its close button or a tap
// outside. Content that is too tall for the screen scrolls; the footer, for its buttons, does not.
//
//   if (help_open_) {
//     Dialog dialog(ui, {.id = "help", .title = "How to play", .height = 200}, help_open_);
//     paragraph(ui, dialog.content(), text);
//   }
//
// Draw it last, outside any scroll area.
class Dialog {
 public:
  struct Options {
    std::string_view id;
    std::string_view title;
    float height = 0;
    float footer_height = 0;
    float least_height = 0;  // kept free for the content, which does not scroll for it
  };

  Dialog(Ui& ui, const Options& options, bool& open);

  Rect& content() { return scroll_->content; }
  // Ends the content, so call it after that has been drawn.
  Rect footer();

 private:
  Rect box_;
  Ui::Scope scope_;
  Rect footer_;
  std::optional<Ui::Scope> scroll_;
};

// A dialog that asks one question. Returns true when the player says yes.
bool confirm(Ui& ui, std::string_view title, std::string_view question, std::string_view yes,
             bool& open);

}  // namespace chance::ui
