// Stepping through a record.
#include "ui/screens/replay/replay_panel.hpp"

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// A long game goes faster, so that none takes much over a minute.
double seconds_per_move(const Match& match) {
  return std::clamp(75.0 / static_cast<double>(match.record().moves.size()), 0.15, 0.9);
}

}  // namespace

void ReplayPanel::draw(Rect rect, const Match& match) {
  const std::size_t last = match.record().moves.size();
  if (record_ != match.record()) {
    record_ = match.record();
    next_move_at_.reset();
    position_.reset();
    chosen_seat_.reset();
    go_to(match, last);
  }
  play_on(match);

  const auto inside = panel(ui(), rect);
  Rect area = inside.content;
  Rect controls = area.cut_bottom(size::touch, space::tiny);
  const bool one_row = controls.width > 500 || ui().shape() == Shape::Short;
  const float buttons_width = std::min(260.0F, controls.width * 0.52F);
  const Rect track = one_row
                         ? controls.cut_right(controls.width - buttons_width).inset(space::small, 0)
                         : area.cut_bottom(space::huge + space::small);
  const Rect caption = area.cut_bottom(space::huge, ui().gap() - space::tiny);

  const Moment moment{match, *position_, moves_, app().settings().get().four_colour_deck,
                      chosen_seat_};
  find_views(match.record().game)->draw_replay(ui(), area, moment);
  label(ui(), caption, last_move(match),
        {.font = font::body.bold(), .align = Align::Centre, .may_shorten = true});
  const auto stepped = buttons(controls, last);
  const auto scrubbed = scrubber(track, last);
  if (const auto wanted = stepped ? stepped : scrubbed; wanted && *wanted != moves_) {
    next_move_at_.reset();
    go_to(match, *wanted);
    if (stepped) ui().announce(last_move(match));
    ui().motion().redraw();
  }
}

std::string ReplayPanel::last_move(const Match& match) const {
  if (moves_ == 0) return tr("The start");
  return entry_of(match.rules())
      .describe_move({*position_, match.display_names()}, match.turns()[moves_ - 1].seat,
                     match.record().moves[moves_ - 1]);
}

void ReplayPanel::go_to(const Match& match, std::size_t moves) {
  if (!position_ || moves != moves_ + 1 || !position_->apply(match.record().moves[moves_])) {
    position_ = match.position_after(moves);
  }
  moves_ = moves;
}

void ReplayPanel::play_on(const Match& match) {
  if (!next_move_at_) return;
  const std::size_t last = match.record().moves.size();
  if (const double now = ui().motion().now(); now >= *next_move_at_) {
    go_to(match, moves_ == last ? 0 : moves_ + 1);
    next_move_at_ = now + seconds_per_move(match);
  }
  if (moves_ == last) {
    next_move_at_.reset();
  } else {
    ui().motion().wake_at(*next_move_at_);
  }
}

std::optional<std::size_t> ReplayPanel::buttons(Rect row, std::size_t last) {
  const auto group = row_group(ui(), row);
  int column = 0;
  const auto pressed = [&](const char* id, const char* name, Icon icon, bool disabled) {
    return button(ui(), row.column(column++, 5, space::tiny),
                  tool_button(id, name, icon).disabled_if(disabled));
  };
  const bool playing = next_move_at_.has_value();
  std::optional<std::size_t> wanted;
  if (pressed("replay-first", tr("First move"), Icon::Restart, moves_ == 0)) wanted = 0;
  if (pressed("replay-back", tr("Previous move"), Icon::Back, moves_ == 0)) wanted = moves_ - 1;
  if (pressed("replay-play", playing ? tr("Pause") : tr_in("a replay", "Play"),
              playing ? Icon::Pause : Icon::Play, last == 0)) {
    next_move_at_ = playing ? std::nullopt : std::optional(ui().motion().now());
  }
  if (pressed("replay-next", tr("Next move"), Icon::Next, moves_ == last)) wanted = moves_ + 1;
  if (pressed("replay-last", tr_in("of all", "Last move"), Icon::Skip, moves_ == last))
    wanted = last;
  return wanted;
}

std::optional<std::size_t> ReplayPanel::scrubber(Rect rect, std::size_t last) {
  const auto most = static_cast<float>(last);
  const Interaction touch = ui().add({.role = Role::Slider,
                                      .id = "replay-move",
                                      .name = tr_in("noun", "Move"),
                                      .rect = rect,
                                      .value = tr("{number} of {total}", moves_, last),
                                      .look = "scrubber",
                                      .range = {static_cast<float>(moves_), most}});
  const float counter_width = ui().canvas().text_width(concat(last, " / ", last), font::small);
  draw_label(ui(), rect.cut_right(counter_width + space::tiny), concat(moves_, " / ", last),
             {font::small, colour::text_muted, Align::Right});
  const Rect track = rect.centred(rect.width - space::huge, space::tiny);
  const float filled = track.width * static_cast<float>(moves_) / std::max(most, 1.0F);
  ui().canvas().fill(track, colour::line, space::tiny);
  ui().canvas().fill({track.x, track.y, filled, track.height}, colour::mint_mark, space::tiny);
  ui().canvas().disc({track.x + filled, track.centre().y}, space::small, colour::text);

  if (touch.held && touch.pointer) {
    return std::lround(most * std::clamp((touch.pointer->x - track.x) / track.width, 0.0F, 1.0F));
  }
  if (touch.slid) return *touch.slid;
  if (!touch.focused) return std::nullopt;
  if (ui().key("ArrowLeft") || ui().key("ArrowDown")) return std::max<std::size_t>(moves_, 1) - 1;
  if (ui().key("ArrowRight") || ui().key("ArrowUp")) return std::min(moves_ + 1, last);
  if (ui().key("Home")) return 0;
  if (ui().key("End")) return last;
  return std::nullopt;
}

}  // namespace chance::ui
