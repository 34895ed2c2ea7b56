// The emblem and the replay picture of the game of 21.
#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/games/twenty_one/views.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void draw_twenty_one_emblem(const Emblem& emblem) {
  const auto stone = [](const Pen& pen, std::string_view number, Colour face, Colour ink) {
    pen.at(0, 5).shadow("O0 0 20", 6, 0.4F);
    pen.at(0, 2.5F).fill("O0 0 20", mix(face, colour::black, 0.35F));
    pen.fill("O0 0 21", mix(face, colour::black, 0.35F).faded(0, 1));
    pen.fill("O0 0 20", face);
    pen.letters(number, 16, 26, ink);
  };
  emblem.pen().stroke("M-54-6Q-38-36-18-12M-25-14-17-11-16-20", 2.5F, colour::mint);
  stone(emblem.pen(-54, 18).scaled(0.9F), "19", colour::paper, colour::ink);
  stone(emblem.pen(-13, 15).scaled(0.95F), "20", colour::gold_face, colour::ink);
  stone(emblem.pen(41, 0).scaled(1.55F), "21", colour::red, colour::paper);
}

void draw_twenty_one_replay(Ui& ui, Rect area, const Moment& moment) {
  const twenty_one::State& state = moment.position.state<twenty_one::TwentyOne>();
  replay_players(ui, area, moment);
  constexpr float seven_by_three = 7.0F / 3;
  const Squares squares(area.fitted(seven_by_three), twenty_one::last_number, area.width);
  for (int number = 1; number <= twenty_one::last_number; ++number) {
    const Rect place = squares.at(number - 1);
    const auto said = std::find(state.said.begin(), state.said.end(), number);
    if (said != state.said.end()) {
      const auto index = static_cast<std::size_t>(said - state.said.begin());
      draw_replay_tile(ui, place, concat(number), state.speaker(index), number == state.number());
    } else {
      ui.canvas().outline(place, colour::line, place.width / 6);
      draw_label(ui, place, concat(number), {font::small, colour::text_muted, Align::Centre});
    }
  }
  name_picture(ui, area, tr("The count is at {number}", state.number()));
}

}  // namespace chance::ui
