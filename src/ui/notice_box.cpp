// Placing and drawing a notice.
#include "ui/notice_box.hpp"

#include <algorithm>
#include <limits>

#include "app/app.hpp"
#include "base/message.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/free_room.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr double passing_notice_seconds = 6;
constexpr double glance_seconds = 2;  // a press any sooner was made before the notice was seen
constexpr float widest_notice = 520;
constexpr float narrowest_notice = 120;
constexpr float lowest_notice = 36;

struct NoticeParts {
  Rect icon;  // empty in a small box, which needs its width for the words
  Rect text;
  Rect undo;
  Rect dismiss;
};

NoticeParts parts_of(Rect box, float undo_width) {
  const bool small = box.width - undo_width < 320;
  const Rect icon = small ? box.cut_left(0, space::small) : box.cut_left(size::touch);
  const Rect dismiss = box.cut_right(small ? 32 : size::touch);
  const Rect undo = box.cut_right(undo_width);
  return {icon, box, undo.centred(undo.width, size::touch),
          dismiss.centred(dismiss.width, size::touch)};
}

Button notice_undo_button() {
  return {
      .id = "notice-undo", .text = tr_in("a merge of names", "Undo"), .emphasis = Emphasis::Quiet};
}

float undo_width_of(Ui& ui, const app::Notice& notice) {
  return notice.undo ? button_width(ui, notice_undo_button()) : 0;
}

// The box that a notice takes at the top of `room`.
NoticePlace fit_notice(Ui& ui, Rect room, const app::Notice& notice) {
  const std::string_view text = notice.text;
  room = room.centred(widest_notice, room.height);
  const float width = parts_of(room, undo_width_of(ui, notice)).text.width;
  const Font font =
      paragraph_font_for(ui, {0, 0, width, room.height - space::small}, text, font::small);
  const std::vector<std::string_view> lines = wrap(ui, width, text, font);
  const auto rows = static_cast<float>(lines.size());
  const bool words_fit = std::ranges::all_of(
      lines, [&](std::string_view line) { return ui.canvas().text_width(line, font) <= width; });
  if (words_fit && rows * font.size * tightest_leading + space::tiny <= room.height) {
    const float height = rows * leading(font, font::small) + space::large;
    return {room.cut_top(std::max(size::touch, height)), font, true};
  }
  return {room.cut_top(4 * wanted_line_height(ui, font::caption) + space::tiny), font::caption,
          false};
}

// In square pixels, of what it hides and of what else is amiss. The eye looks for a notice at the
// top, and wide lines read best.
float drawback(const FreeRoom& room, const NoticePlace& place, Font wanted) {
  constexpr float for_a_pixel_down = 100;
  constexpr float for_a_size_less = 1'000;
  constexpr float for_hiding_the_end = 1e6F;
  constexpr float for_hiding_vital = 2e6F;
  const Rect box = place.box;
  return room.hidden_by(box) + (room.hides_vital(box) ? for_hiding_vital : 0) +
         box.bottom() * for_a_pixel_down + (wanted.size - place.font.size) * for_a_size_less +
         (place.holds_all ? 0 : for_hiding_the_end - box.width * box.height);
}

// A screen that is all controls has one covered, and the layout tests say so.
NoticePlace best_place(Ui& ui, const FreeRoom& room, const app::Notice& notice) {
  const float narrowest = narrowest_notice + undo_width_of(ui, notice);
  NoticePlace best = fit_notice(ui, ui.viewport().inset(space::tiny), notice);
  float least = std::numeric_limits<float>::max();
  for (const Rect free : room.places()) {
    if (free.width < narrowest || free.height < lowest_notice) continue;
    NoticePlace place = fit_notice(ui, free, notice);
    const float slack = free.height - place.box.height;
    for (const float down : {0.0F, slack / 2, slack}) {
      place.box.y = free.y + down;
      if (const float found = drawback(room, place, ui.enlarged(font::small)); found < least) {
        least = found;
        best = place;
      }
    }
  }
  return best;
}

// The first lines of the text, and under them the way to the rest.
bool read_more_button(Ui& ui, Rect rect, std::string_view text, Colour accent) {
  // As large as leaves one line of the text above it.
  const Rect half = {0, 0, rect.width, rect.height / 2 * tightest_leading / Font{1}.line_height()};
  const Font font = {label_font_for(ui, half, tr("Read more"), font::caption.bold()).size};
  const auto as_measured = ui.usual_text();
  const int rows = static_cast<int>(rect.height / font.line_height());
  const Interaction touch =
      ui.add({.role = Role::Button, .id = "notice-more", .name = tr("Read more"), .rect = rect});
  rect = rect.centred(rect.width, static_cast<float>(rows) * font.line_height());
  draw_label(ui, rect.cut_bottom(font.line_height()), tr("Read more"), {font.bold(), accent});
  for (const std::string_view line : wrap(ui, rect.width, text, font)) {
    const Rect row = rect.cut_top(font.line_height());
    // The last takes all that is left, and so ends in an ellipsis.
    const bool last = rect.height < font.line_height() / 2;
    ui.canvas().text({row.x, row.centre().y},
                     last ? std::string_view(line.begin(), text.end()) : line, font, colour::text,
                     row.width);
    if (last) break;
  }
  return touch.activated;
}

}  // namespace

void NoticeBox::heed(const Event& event, double now, app::Notices& notices) const {
  const bool pressed = event.kind == Event::Kind::Activate || event.kind == Event::Kind::Key;
  const bool its_own = reading_ || event.id.starts_with("notice");
  if (pressed && !its_own && now - shown_at_ >= glance_seconds) notices.move_on();
}

void NoticeBox::follow(Ui& ui, app::Notices& notices) {
  const app::Notice* notice = notices.current();
  const auto is_on_show = [&] {
    return notice != nullptr && notice->shown && notice->text == notice_.text;
  };
  if (is_on_show() && ends_at() && ui.motion().now() >= *ends_at()) {
    notices.dismiss();
    notice = notices.current();
  }
  if (is_on_show()) return;
  notice_ = notice != nullptr ? *notice : app::Notice{};
  reading_ = false;
  if (notice == nullptr) return;
  notices.mark_shown();
  shown_at_ = ui.motion().now();
  place_.reset();
  ui.announce(notice_.text);
}

std::optional<double> NoticeBox::ends_at() const {
  if (notice_.kind != app::Notice::Kind::Passing || notice_.undo || reading_) return std::nullopt;
  return shown_at_ + passing_notice_seconds;
}

void NoticeBox::draw(Ui& ui, std::span<const Player> players) {
  if (notice_.text.empty()) return;
  if (ends_at()) ui.motion().wake_at(*ends_at());
  const bool dismissed = reading_ ? draw_dialog(ui) : draw_box(ui, players);
  if (dismissed) ui.act([](app::App& app) { app.notices().dismiss(); });
}

// It stays where it is for as long as it can, since Dismiss is a control too.
void NoticeBox::find_place(Ui& ui, std::span<const Player> players) {
  const FreeRoom room(ui.frame(), ui.viewport().inset(space::tiny), players);
  const bool same_screen = placed_in_ == ui.viewport() && placed_on_ == ui.frame().title;
  if (place_ && same_screen && room.holds(place_->box) && !room.hides_vital(place_->box)) return;
  place_ = best_place(ui, room, notice_);
  placed_in_ = ui.viewport();
  placed_on_ = ui.frame().title;
}

bool NoticeBox::draw_box(Ui& ui, std::span<const Player> players) {
  find_place(ui, players);
  const auto [box, font, holds_all] = *place_;
  ui.draw_on_top();
  const auto region = ui.open({.role = Role::Region,
                               .id = "notice",
                               .name = tr("Notice"),
                               .rect = box,
                               .look = "notice",
                               .floating = true});
  const bool warning = notice_.kind != app::Notice::Kind::Passing;
  const Colour accent = warning ? colour::coral : colour::mint;
  Canvas& canvas = ui.canvas();
  canvas.shadow(box, size::control_radius, space::small);
  canvas.fill(box, colour::chrome, size::control_radius);
  canvas.outline(box, accent, size::control_radius, 1.5F);

  const auto [icon, text, undo, dismiss] = parts_of(box, undo_width_of(ui, notice_));
  if (icon.width > 0) {
    draw_icon(canvas, icon.centred(20, 20), warning ? Icon::Warning : Icon::Check, accent);
  }
  if (holds_all) {
    const auto rows = static_cast<float>(wrap(ui, text.width, notice_.text, font).size());
    const Rect lines = text.inset(0, 2).centred(text.width, rows * leading(font, font::small));
    const auto as_measured = ui.usual_text();
    paragraph(ui, lines, notice_.text, {font});
  } else {
    describe(ui, notice_.text);
    reading_ = read_more_button(ui, text, notice_.text, accent);
  }
  if (notice_.undo && button(ui, undo, notice_undo_button())) {
    ui.act([take_back = notice_.undo](app::App& app) {
      app.notices().dismiss();
      take_back(app);
    });
    ui.announce(tr("Undone"));
  }
  return button(ui, dismiss, close_button("notice-dismiss", tr("Dismiss")));
}

bool NoticeBox::draw_dialog(Ui& ui) {
  const float height = paragraph_height(ui, dialog_width(ui), notice_.text);
  Dialog dialog(ui, {"notice-dialog", tr("Notice"), height}, reading_);
  paragraph(ui, dialog.content(), notice_.text, {.may_shorten = true});
  return !reading_;
}

}  // namespace chance::ui
