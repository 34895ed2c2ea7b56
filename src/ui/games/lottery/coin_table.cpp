// A flip is a toss of the large coin and then a short rest, in which its side joins the row.
#include "ui/games/lottery/coin_table.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/coin_art.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float tossed_share = 0.75F;  // of a flip's time
constexpr float flip_number_height = 20;

int flips_landed(const CoinTable& table) {
  return static_cast<int>(table.flips_shown + 1 - tossed_share);
}

void draw_odds(Ui& ui, Rect area, int called) {
  const std::string odds = called > 0 ? lottery::odds_text(called) : "?";
  const std::string caption = called > 0 ? tr("Chance of winning on flip {number}", grouped(called))
                                         : tr("Chance of a win");
  ui.add({.name = concat(caption, ": ", odds), .rect = area});
  const Font caption_font = ui.is_roomy() ? font::body : font::small;
  draw_label(ui, area.cut_top(wanted_line_height(ui, caption_font)), caption,
             {caption_font, colour::text_muted, Align::Centre});
  draw_label(ui, area, odds,
             {ui.is_roomy() ? font::display : font::title, colour::text, Align::Centre});
}

void draw_tossed_coin(Canvas& canvas, Rect area, const CoinTable& table) {
  constexpr float largest = 300;
  const float side = std::min({area.width, area.height * 0.8F, largest});
  const Rect place = area.centred(side, side);
  if (table.state.flips == 0) {
    draw_coin(canvas, place, {.side = 1});
    return;
  }
  const int flip = std::min(static_cast<int>(table.flips_shown) + 1, table.state.flips);
  const float tossed = (table.flips_shown - static_cast<float>(flip - 1)) / tossed_share;
  draw_coin(canvas, place, {table.state.side_of(flip), std::min(tossed, 1.0F)});
}

// The flips that have a place in the row, with 0 for a gap. The called one is always last.
std::vector<int> flips_in_row(const CoinTable& table, int places) {
  const int called = table.state.called;
  const int run = called <= places ? called : places - 2;
  const int first = std::clamp(flips_landed(table) - run + 1, 1, called - run + 1);
  std::vector<int> flips;
  for (int flip = first; flip < first + run; ++flip) flips.push_back(flip);
  if (flips.back() + 1 < called) flips.push_back(0);
  if (flips.back() != called) flips.push_back(called);
  return flips;
}

void draw_place(Ui& ui, Rect place, const CoinTable& table, int flip) {
  Canvas& canvas = ui.canvas();
  const Rect caption = place.cut_bottom(flip_number_height);
  const Rect coin = place.inset(space::tiny).fitted(1);
  const Font font = coin.width >= 48 ? font::heading : font::body.bold();
  if (flip == 0) {
    canvas.centred_text(coin.centre(), "…", font, colour::text_muted);
    return;
  }
  const bool is_called = flip == table.state.called;
  const Colour accent = is_called ? colour::gold : colour::text_muted;
  const std::string number = grouped(flip);
  const auto describe_as = [&](std::string name) {
    ui.add({.role = Role::ListItem, .name = std::move(name), .rect = coin});
  };
  if (flip <= flips_landed(table)) {
    describe_as(tr("Flip {number}: {side}", number, table.state.side_of(flip)));
    draw_coin(canvas, coin, {table.state.side_of(flip)});
  } else {
    canvas.disc(coin.centre(), coin.width / 2, colour::chrome.faded(0.6F));
    canvas.ring(coin.centre(), coin.width / 2 - 1, is_called ? colour::gold_mark : colour::line, 2);
    // An empty place shows the side that it needs, but only while a flip may still come to it.
    const std::string_view needed = is_called ? "1" : "0";
    const bool ended = table.state.finished() && flips_landed(table) >= table.state.flips;
    describe_as(ended ? tr("Flip {number}: not flipped", number)
                      : tr("Flip {number}: needs {side}", number, needed));
    if (!ended) canvas.centred_text(coin.centre(), needed, font, accent.faded(0.8F, 1));
  }
  const Font numbers = number.size() <= 3 ? ui.enlarged(font::caption) : font::caption;
  canvas.centred_text(caption.centre(), number, numbers, accent);
}

void draw_row(Ui& ui, Rect row, const CoinTable& table) {
  if (table.state.called == 0) return;
  const auto list = ui.open({.role = Role::List, .name = tr("Flips"), .rect = row});
  const float pitch = row.height - flip_number_height;
  const std::vector<int> flips =
      flips_in_row(table, std::max(3, static_cast<int>((row.width - space::large) / pitch)));
  const int count = static_cast<int>(flips.size());
  row = row.centred(pitch * static_cast<float>(count), row.height);
  for (int index = 0; const int flip : flips)
    draw_place(ui, row.column(index++, count), table, flip);
}

}  // namespace

void draw_coin_table(Ui& ui, Rect area, const CoinTable& table) {
  const bool large = ui.is_roomy();
  const Rect row = area.cut_bottom((large ? 64 : size::touch) + flip_number_height, space::tiny);
  const float odds_height = large ? 88 : 56;
  constexpr float widest_pair = 860;
  if (area.width > 3 * area.height && large) {
    area = area.centred(widest_pair, area.height);
    const Rect beside = area.cut_right(area.width * 0.6F);
    draw_odds(ui, beside.centred(beside.width, odds_height), table.state.called);
  } else {
    draw_odds(ui, area.cut_bottom(odds_height + space::small).inset(0, space::tiny),
              table.state.called);
  }
  draw_row(ui, row, table);
  draw_tossed_coin(ui.canvas(), area, table);
}

}  // namespace chance::ui
