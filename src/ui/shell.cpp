// Putting a frame together.
#include "ui/shell.hpp"

#include <algorithm>

#include "app/app.hpp"
#include "base/text.hpp"
#include "ui/art/felt.hpp"
#include "ui/navigation.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float widest_content = 1440;
constexpr double passing_notice_seconds = 6;

std::optional<std::size_t> find_screen(std::string_view page) {
  const auto screens = all_screens();
  for (std::size_t index = 0; index < screens.size(); ++index) {
    if (screens[index].page == page) return index;
  }
  return std::nullopt;
}

}  // namespace

Shell::Shell(app::App& app, FontFiles fonts)
    : app_(app), ui_(fonts), screens_(all_screens().size()) {}

bool Shell::handle(const Surface& surface, Event event) {
  run_frame(surface, std::move(event));
  ui_.motion().take_redraw();
  return ui_.frame().key_used;
}

const Frame& Shell::draw(const Surface& surface) {
  constexpr int most_passes = 3;
  for (int pass = 0; pass < most_passes; ++pass) {
    run_frame(surface, std::nullopt);
    if (!ui_.motion().take_redraw()) break;
  }
  frame_published_ = true;
  return ui_.frame();
}

void Shell::run_frame(const Surface& surface, std::optional<Event> event) {
  if (std::exchange(frame_published_, false)) ui_.published();
  app_.begin_frame();
  if (!find_screen(app_.route().page)) {
    app_.notices().warn(concat("There is no page ", in_quotes(app_.route().page), "."));
    app_.replace_route({});
  }
  ui_.begin_frame(surface, app_.platform().clock.seconds(),
                  app::duration_factor(app_.settings().speed), std::move(event));

  draw_felt(ui_.canvas(), ui_.viewport());
  const std::string page = app_.route().page;
  draw_screen(ui_.viewport());
  draw_notice();
  if (app_.end_frame()) ui_.motion().wake_at(ui_.motion().now());
  if (app_.route().page != page) ui_.motion().redraw();
  ui_.end_frame();
}

Screen& Shell::open_screen(std::size_t index) {
  const ScreenEntry& entry = all_screens()[index];
  std::unique_ptr<Screen>& screen = screens_[index];
  if (!screen) screen = entry.make(ui_, app_);
  if (shown_ != screen.get()) {
    if (shown_ != nullptr) ui_.announce(std::string(entry.title));
    shown_ = screen.get();
    screen->enter();
  }
  ui_.set_title(entry.page.empty() ? "Game of Chance" : concat(entry.title, " – Game of Chance"));
  return *screen;
}

void Shell::draw_screen(Rect area) {
  const std::size_t index = *find_screen(app_.route().page);
  const ScreenEntry& entry = all_screens()[index];
  Screen& screen = open_screen(index);
  const bool leads_back = screen.has_back_link() && shows_back_link(ui_);
  const auto chosen = leads_back ? std::nullopt : navigation(ui_, area, entry.section);

  const auto main = ui_.open({.role = Role::Main, .id = concat("page-", entry.page), .rect = area});
  ui_.add(
      {.role = Role::Title, .id = concat("title-", entry.page), .name = std::string(entry.title)});
  const float margin = ui_.is_roomy() ? space::huge : space::small;
  screen.draw(area.inset(margin).centred(widest_content, area.height));
  if (chosen) app_.go({std::string(*chosen)});
}

void Shell::draw_notice() {
  const app::Notice* const notice = app_.notices().current();
  if (notice == nullptr) {
    notice_ = {};
    return;
  }
  const double now = ui_.motion().now();
  if (notice_ != *notice) {
    notice_ = *notice;
    notice_shown_at_ = now;
    ui_.announce(notice_.text);
  }
  const bool warning = notice->kind == app::Notice::Kind::Warning;
  const double ends_at = notice_shown_at_ + passing_notice_seconds;
  if (!warning) ui_.motion().wake_at(ends_at);

  constexpr float widest = 520;
  constexpr float furniture = 2 * size::touch;  // the icon and the button
  Rect top = ui_.viewport().inset(space::small).centred(widest, ui_.viewport().height);
  const float text_height = paragraph_height(ui_, top.width - furniture, notice_.text, font::small);
  Rect box = top.cut_top(std::max(size::touch, text_height + 2 * space::medium));

  ui_.draw_on_top();
  const auto region = ui_.open({.role = Role::Region,
                                .id = "notice",
                                .name = "Notice",
                                .rect = box,
                                .look = "notice",
                                .floating = true});
  Canvas& canvas = ui_.canvas();
  const Colour accent = warning ? colour::coral : colour::mint;
  canvas.shadow(box, size::control_radius, space::large);
  canvas.fill(box, colour::chrome, size::control_radius);
  canvas.outline(box, accent, size::control_radius, 1.5F);
  draw_icon(canvas, box.cut_left(size::touch).centred(20, 20),
            warning ? Icon::Warning : Icon::Check, accent);
  const Rect corner = box.cut_right(size::touch).centred(size::touch, size::touch);
  paragraph(ui_, box.centred(box.width, text_height), notice_.text,
            {.font = font::small, .may_shorten = true});
  const bool dismissed = button(ui_, corner,
                                {.id = "notice-dismiss",
                                 .name = "Dismiss",
                                 .icon = Icon::Close,
                                 .emphasis = Emphasis::Quiet});
  if (dismissed || (!warning && now >= ends_at)) {
    app_.notices().dismiss();
    ui_.motion().redraw();
  }
}

}  // namespace chance::ui
