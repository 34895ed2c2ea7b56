// Tiles are drawn with a pen, so that they take any size without baking glyphs for each.
#include "ui/games/word/tiles.hpp"

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/pen.hpp"
#include "ui/play/board.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// A word reads best on one line, so it wraps only once its tiles would be small.
Squares rack_in(Rect area, std::size_t places) {
  return {area, static_cast<int>(places), 160, size::least_touch + space::small};
}

struct TileLook {
  Colour face = colour::paper;
  Colour edge = colour::paper_line;
  Colour ink = colour::ink;
};

void draw_tile(Canvas& canvas, Rect place, char letter, const TileLook& look) {
  const float radius = place.width * 0.16F;
  canvas.shadow(place, radius, place.width * 0.08F);
  canvas.fill(place.inset(-1), colour::edge, radius + 1);
  canvas.fill(place, look.edge, radius);
  place.cut_bottom(place.height * 0.11F);
  canvas.fill(place, look.face, radius);
  Pen(canvas, place.centre(), place.width).letters({&letter, 1}, 0.44F, 0.7F, look.ink);
}

void draw_empty_place(Canvas& canvas, Rect place, Colour rim) {
  const float radius = place.width * 0.16F;
  canvas.fill(place, colour::chrome.faded(0.6F), radius);
  canvas.outline(place, rim, radius, 2);
}

void mark_turning_point(Canvas& canvas, Rect place, Colour colour) {
  canvas.outline(place.inset(-place.width * 0.06F), colour, place.width * 0.21F, 2.5F);
}

void draw_played(Ui& ui, const Squares& rack, const Match& match, std::size_t places) {
  const word::State& state = match.state<word::Word>();
  const std::size_t played = state.letters.size();
  const float landed =
      ease_out(ui.motion().since_change("tiles", std::ssize(state.letters), 0.25F));
  for (std::size_t index = 0; index < places; ++index) {
    const Rect place =
        ui.motion().glide(concat("tile-", index), rack.at(static_cast<int>(index))).rect;
    const Colour author = seat_colour(app::original_seat(match.record(), state.author(index)));
    if (index >= played) {
      const bool next = index == played && state.phase == word::Phase::Letter;
      draw_empty_place(ui.canvas(), place, next ? author : colour::line);
      continue;
    }
    const float lift = index + 1 == played ? (1 - landed) * place.width * 0.15F : 0;
    draw_tile(ui.canvas(), place.inset(-lift), state.letters[index], {.edge = author});
  }
}

void draw_missed(Ui& ui, const Squares& rack, const word::MissedWin& missed) {
  const std::string& word = missed.line.word;
  for (std::size_t index = 0; index < word.size(); ++index) {
    draw_tile(ui.canvas(), rack.at(static_cast<int>(index)), word[index],
              {colour::control, colour::chrome, colour::text});
  }
  mark_turning_point(ui.canvas(), rack.at(static_cast<int>(missed.index)), colour::text);
}

constexpr Colour key_face = {colour::paper_shade.felt, colour::paper.light};
constexpr Colour spent_key_face = {colour::control.felt, colour::chrome.light};

bool draw_key(Ui& ui, Rect place, char letter, const Keyboard& keyboard) {
  const bool ruled_out = keyboard.ruled_out.find(letter) != std::string_view::npos;
  const bool disabled = !keyboard.enabled || ruled_out;
  const bool advised = letter == keyboard.advised;
  const Interaction touch = ui.add({.role = Role::Button,
                                    .id = key_id(letter),
                                    .name = concat(letter),
                                    .rect = place,
                                    .look = advised ? "primary" : "",
                                    .disabled = disabled});
  Colour face = touched(advised ? colour::gold_face : key_face, touch);
  if (disabled) face = spent_key_face;
  constexpr float radius = size::control_radius - 2;
  ui.canvas().fill(place, mix(face, colour::black, 0.25F), radius);
  place.cut_bottom(touch.held ? 1 : 3);
  ui.canvas().fill(place, face, radius);
  if (!disabled) ui.canvas().outline(place, colour::edge.faded(0.55F), radius);
  ui.canvas().centred_text(place.centre(), concat(letter),
                           ui.enlarged(ui.is_roomy() ? font::heading : font::body.bold()),
                           disabled ? colour::text_muted.faded(0.6F) : colour::ink);
  return touch.activated;
}

}  // namespace

std::string spelled(std::string_view letters) {
  if (letters.empty()) return tr("No letters yet");
  std::string spaced;
  for (const char letter : letters) spaced += concat(' ', letter);
  return tr("Letters: {letters}", trim(spaced));
}

void draw_tiles(Ui& ui, Rect area, const Match& match, const word::MissedWin* missed) {
  const word::State& state = match.state<word::Word>();
  ui.add({.role = Role::Image, .name = spelled(state.letters), .rect = area});
  const bool over = word::Word::turn(state) == Turn::over();
  const std::size_t used = state.letters.size() + (state.phase == word::Phase::Letter ? 1 : 0);
  const std::size_t places = over ? used : std::max(used, word::shortest_word);
  if (missed == nullptr) {
    draw_played(ui, rack_in(area, places), match, places);
    return;
  }
  // Both rows have the same places, so that the letters they share line up.
  const std::size_t longer = std::max(places, missed->line.word.size());
  const float caption_height = font::small.line_height() + space::small;
  const float row_height = rack_in(area.row(0, 2, caption_height), longer).bounds().height;
  area = area.centred(area.width, 2 * row_height + caption_height);
  const Squares played = rack_in(area.cut_top(row_height), longer);
  draw_played(ui, played, match, places);
  mark_turning_point(ui.canvas(), played.at(static_cast<int>(missed->index)), colour::coral);
  draw_label(ui, area.cut_top(caption_height),
             tr("{letter} in its place would have won:", missed->line.letter),
             {font::small, colour::text_muted, Align::Centre});
  draw_missed(ui, rack_in(area, longer), *missed);
}

std::string key_id(char letter) { return concat("key-", letter); }

std::optional<word::Move> draw_keyboard(Ui& ui, Rect area, const Keyboard& keyboard) {
  constexpr std::array<std::string_view, 3> rows = {"QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"};
  const auto group =
      ui.open({.role = Role::Group, .name = tr("Keyboard"), .rect = area, .look = "row"});
  const float gap = ui.is_roomy() ? space::small : space::tiny;
  const float key_width = area.column(0, static_cast<int>(rows[0].size()), gap).width;

  std::optional<word::Move> move;
  for (int index = 0; const std::string_view letters : rows) {
    const bool has_draw = keyboard.offers_draw && letters == rows.back();
    const float keys = static_cast<float>(letters.size()) + (has_draw ? 2 : 0);
    Rect row = area.row(index++, static_cast<int>(rows.size()), gap + 2);
    row = row.centred(keys * (key_width + gap) - gap, row.height);
    for (const char letter : letters) {
      if (draw_key(ui, row.cut_left(key_width, gap), letter, keyboard))
        move = word::Move::add(letter);
    }
    if (has_draw && button(ui, row,
                           {.id = "draw",
                            .text = tr_in("nobody wins", "Draw"),
                            .name = tr("Draw: give up these letters")})) {
      move = word::Move::draw();
    }
  }
  if (!keyboard.enabled) return std::nullopt;
  if (const auto typed = ui.letter()) move = word::Move::add(*word::parse_letter({&*typed, 1}));
  return move;
}

}  // namespace chance::ui
