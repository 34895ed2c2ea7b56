// Laying out and drawing the navigation.
#include "ui/navigation.hpp"

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

struct Section {
  std::string_view page;
  Message name;
  Icon icon;
};

constexpr std::array<Section, 5> sections = {
    // Translators: the navigation has room for about 10 letters each.
    {{"", msg_in("where dice and cards lie", "Table"), Icon::Table},
     {"games", msg("Games"), Icon::Games},
     {"odds", msg("Odds"), Icon::Odds},
     {"history", msg("History"), Icon::History},
     {"settings", msg("Settings"), Icon::Settings}}};
constexpr int section_count = sections.size();
constexpr float bar_height = 56;
constexpr float rail_width = 64;

float least_width(Ui& ui, const Section& section) {
  return ui.canvas().text_width(section.name, font::caption.bold());
}

// Equal parts of the bar, unless a name needs more.
Rect cut_place(Ui& ui, Rect& room, Rect whole, const Section& section) {
  const float equal = whole.column(0, section_count, space::tiny).width;
  float spare = equal * section_count;
  bool all_fit = true;
  for (const Section& each : sections) {
    spare -= least_width(ui, each);
    all_fit = all_fit && least_width(ui, each) <= equal;
  }
  return room.cut_left(all_fit ? equal : least_width(ui, section) + spare / section_count,
                       space::tiny);
}

bool section_link(Ui& ui, Rect rect, const Section& section, bool current) {
  const Interaction touch = ui.add({.role = Role::Link,
                                    .id = concat("to-section-", section.page),
                                    .name = std::string(section.name),
                                    .rect = rect,
                                    .value = concat("#/", section.page),
                                    .current = current});
  const Colour face = touched(current ? colour::control : colour::chrome, touch);
  ui.canvas().fill(rect, face, size::control_radius);

  const Font font = ui.is_roomy() ? font::body : font::caption;
  const TextStyle style{current ? font.bold() : font, current ? colour::text : colour::text_muted,
                        Align::Centre};
  if (!ui.is_roomy()) {
    // The rail is too narrow for a long word, and its icon then stands alone.
    const bool worded = least_width(ui, section) <= rect.width + fit_tolerance;
    rect = rect.centred(rect.width, worded ? 40 : 22);
    draw_icon(ui.canvas(), rect.cut_top(22), section.icon, style.colour);
    if (!worded) return touch.activated;
  }
  draw_label(ui, rect, section.name, style);
  return touch.activated;
}

Rect cut_bar(Shape shape, Rect& area) {
  if (shape == Shape::Short) return area.cut_left(rail_width);
  return shape == Shape::Narrow ? area.cut_bottom(bar_height) : area.cut_top(bar_height);
}

}  // namespace

void navigation(Ui& ui, Rect& area, std::string_view current_section) {
  const Rect bar = cut_bar(ui.shape(), area);
  const auto links = ui.open({.role = Role::Navigation, .id = "sections", .rect = bar});
  ui.canvas().fill(bar, colour::chrome);

  Rect room = bar.inset(space::tiny);
  if (ui.is_roomy()) {
    Rect brand = bar.inset(space::huge, (bar_height - size::touch) / 2);
    room = brand.cut_right(section_count * 96);
    draw_label(ui, brand, tr("Game of Chance"), {font::heading});
  }

  Rect rest = room;
  for (int index = 0; const Section& section : sections) {
    const Rect place = ui.shape() == Shape::Short ? room.row(index, section_count, space::tiny)
                                                  : cut_place(ui, rest, room, section);
    if (section_link(ui, place, section, section.page == current_section)) {
      ui.act(app::go({std::string(section.page)}));
    }
    ++index;
  }
}

bool shows_back_link(const Ui& ui) { return !ui.is_roomy(); }

void back_link(Ui& ui, Rect& row, std::string_view section) {
  if (!shows_back_link(ui)) return;
  const Button back{.id = "back",
                    .name = std::string(std::ranges::find(sections, section, &Section::page)->name),
                    .icon = Icon::Back,
                    .emphasis = Emphasis::Quiet,
                    .address = concat("#/", section)};
  if (button(ui, row.cut_left(size::touch), back)) ui.act(app::go({std::string(section)}));
}

}  // namespace chance::ui
