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
constexpr float narrow_rail = 64;

float least_width(Ui& ui, const Section& section) {
  return ui.canvas().text_width(section.name, font::caption.bold());
}

// In a bar along the foot: equal parts, unless a name needs more.
float foot_width(Ui& ui, Rect bar, const Section& section) {
  const float equal = bar.column(0, section_count, space::tiny).width;
  float names = 0;
  bool all_fit = true;
  for (const Section& each : sections) {
    names += least_width(ui, each);
    all_fit = all_fit && least_width(ui, each) + space::small <= equal;
  }
  if (all_fit) return equal;
  // Half of what is spare goes by need, so that all the names can grow alike.
  const float spare = equal * section_count - names;
  const float own = least_width(ui, section);
  return own + spare * (own / names + 1.0F / section_count) / 2;
}

float top_width(Ui& ui, const Section& section) {
  return std::max(92.0F, ui.canvas().text_width(section.name, font::body.bold()) + space::huge);
}

// A wide screen can spare what the longest name needs.
float rail_width(Ui& ui) {
  if (ui.viewport().width < 800) return narrow_rail;
  float widest = 0;
  for (const Section& each : sections) widest = std::max(widest, least_width(ui, each));
  return std::clamp(widest + 20, narrow_rail, 112.0F);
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
  const float margin = std::clamp((rect.width - least_width(ui, section)) / 2, 0.0F, space::tiny);
  draw_label(ui, rect.inset(margin, 0), section.name, style);
  return touch.activated;
}

Rect cut_bar(Ui& ui, Rect& area) {
  if (ui.shape() == Shape::Short) return area.cut_left(rail_width(ui));
  return ui.shape() == Shape::Narrow ? area.cut_bottom(bar_height) : area.cut_top(bar_height);
}

}  // namespace

void navigation(Ui& ui, Rect& area, std::string_view current_section) {
  const Rect bar = cut_bar(ui, area);
  const auto links = ui.open({.role = Role::Navigation, .id = "sections", .rect = bar});
  ui.canvas().fill(bar, colour::chrome);

  Rect room = bar.inset(space::tiny);
  if (ui.is_roomy()) {
    Rect brand = bar.inset(space::huge, (bar_height - size::touch) / 2);
    float width = -space::tiny;
    for (const Section& section : sections) width += top_width(ui, section) + space::tiny;
    room = brand.cut_right(width, space::small);
    draw_label(ui, brand, tr("Game of Chance"), {font::heading});
  }

  Rect rest = room;
  for (int index = 0; const Section& section : sections) {
    const float width = ui.is_roomy() ? top_width(ui, section) : foot_width(ui, room, section);
    const Rect place = ui.shape() == Shape::Short ? room.row(index, section_count, space::tiny)
                                                  : rest.cut_left(width, space::tiny);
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
