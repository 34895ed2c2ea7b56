#include "ui/screens/odds/class_invitation.hpp"

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// One by one up to a large class, and then by tens.
int next_class_size(int pupils, bool more) {
  constexpr int large = 40;
  if (more) return pupils < large ? pupils + 1 : (pupils / 10 + 1) * 10;
  return pupils <= large ? pupils - 1 : (pupils - 1) / 10 * 10;
}

constexpr auto round_trials =
    std::to_array<std::int64_t>({1, 5, 10, 20, 50, 100, 200, 500, 1000, 10'000, 100'000});

// A link may have named any number.
std::int64_t next_trials(std::int64_t each, bool more) {
  return more ? *std::ranges::upper_bound(round_trials, each)
              : *(std::ranges::lower_bound(round_trials, each) - 1);
}

}  // namespace

void ClassInvitation::change(const app::Classroom& room) {
  ui().act([room](app::App& app) { app.experiments().change_class(room); });
}

void ClassInvitation::draw_link(Rect area, Rect bar) {
  const app::Files& files = app().transfers().files();
  const std::string link = files.address() + experiments().class_link().fragment();
  const bool beside = area.is_wide() && ui().shape() != Shape::Narrow;
  const float words_width = ui().is_roomy() ? 380 : 280;
  area = area.centred(
      beside && files.is_on_the_web() ? area.height + 2 * ui().padding() + words_width : 480,
      area.height);
  // A link to a file, or to the native program, would open nothing on a pupil's phone.
  const Rect rest = beside ? Rect(area).cut_right(words_width)
                           : Rect(area).cut_bottom(std::min(flow_.height(), area.height / 2));
  const Rect picture = beside ? Rect(area).cut_left(area.width - words_width - ui().padding())
                              : Rect(area).cut_top(area.height - rest.height - space::small);
  const bool scans = files.is_on_the_web() && code_.draw(ui(), picture, link);
  if (scans) area = rest;

  flow_.scroll(ui(), "class-invitation",
               area.centred(area.width, std::max(flow_.height(), size::touch)), [&](Rect& room) {
                 const TextStyle style = {.font = ui().is_roomy() ? font::title : font::body.bold(),
                                          .align = Align::Centre,
                                          .role = Role::Heading};
                 flow_paragraph(
                     ui(), room,
                     scans ? tr("Scan, and pick your number") : tr("Send this link to your class"),
                     style, space::tiny);
                 flow_paragraph(ui(), room, tr("Give each pupil a different number."),
                                {font::small, colour::text_muted, Align::Centre}, ui().gap());
                 if (!files.is_on_the_web()) {
                   flow_paragraph(ui(), room,
                                  tr("This copy is not on the web, so pupils paste the link into "
                                     "Settings in their own."),
                                  {font::small, colour::text_muted, Align::Centre});
                 }
                 if (ui().frame().plain) ui().add({.name = link, .look = "code"});
                 draw_sizes(room);
               });

  bar = bar.centred(520, bar.height);
  const Ui::Scope group = row_group(ui(), bar);
  if (button(ui(), bar.column(0, 2, space::small),
             tool_button("class-link", tr("Copy link"), Icon::Copy, true))) {
    ui().act(app::copy(link, app::link_copied));
  }
  if (button(ui(), bar.column(1, 2, space::small),
             primary_button("class-pool", tr("Show results")))) {
    change({app::Classroom::Stage::Pooling, classroom().pupils, classroom().each});
  }
}

void ClassInvitation::draw_sizes(Rect& room) {
  const float height = ui().is_roomy() ? size::touch : 38;
  app::Classroom next = classroom();
  const Stepper pupils = {"class-pupils",
                          tr_n("{count} pupil", "{count} pupils", next.pupils),
                          tr("Fewer pupils"),
                          tr("More pupils"),
                          next.pupils,
                          1,
                          next.each > round_trials.back() ? next.pupils : limits::pupils};
  if (const auto moved = stepper(ui(), room.cut_top(height, space::small), pupils)) {
    next.pupils = next_class_size(next.pupils, *moved > pupils.value);
    change(next);
  }
  const Stepper trials = {"class-each",
                          each_text(experiments().experiment().trial, next.each),
                          tr("Fewer trials"),
                          tr("More trials"),
                          static_cast<int>(next.each),
                          1,
                          static_cast<int>(round_trials.back())};
  if (const auto moved = stepper(ui(), room.cut_top(height, ui().gap()), trials)) {
    next.each = next_trials(next.each, *moved > trials.value);
    change(next);
  }
}

void ClassInvitation::draw_numbers(Rect area) {
  constexpr float gap = space::tiny + 2;
  const int count = classroom().pupils;
  area = area.centred(760, area.height);
  const Font font = ui().is_roomy() ? font::title : font::heading;
  label(ui(), area.cut_top(font.line_height(), ui().gap()), tr("Which number are you?"),
        {font, colour::text, Align::Centre, Role::Heading});

  // In fives or tens, so that a number is where it is expected.
  const int columns = area.width >= 480 ? 10 : 5;
  const int rows = (count + columns - 1) / columns;
  const float pitch =
      std::clamp((area.height + gap) / static_cast<float>(rows), size::touch + gap, 72.0F);
  const float height = pitch * static_cast<float>(rows) - gap;
  const Ui::Scope scroll = ui().scroll("class-numbers", "", area, height);
  const Rect grid = Rect(scroll.content).cut_top(height);
  const Ui::Scope group = row_group(ui(), grid, tr("Pupils"));
  for (int pupil = 1; pupil <= count; ++pupil) {
    const Button number = {concat("pupil-", pupil), concat(pupil), tr("Pupil {number}", pupil)};
    if (button(ui(), grid.cell(pupil - 1, columns, rows, gap), number)) {
      change({app::Classroom::Stage::Running, count, classroom().each, pupil});
    }
  }
}

}  // namespace chance::ui
