// The emblem and the replay picture of First to a Word.
#include "base/message.hpp"
#include "ui/games/word/views.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {

void draw_word_emblem(const Emblem& emblem) {
  constexpr std::string_view word = "WIN";
  constexpr std::string_view tile = "R-22-24 44 48 7";
  for (std::size_t i = 0; i < word.size(); ++i) {
    const bool last = i + 1 == word.size();
    const float place = static_cast<float>(i) - 1;
    const Pen pen = emblem.pen(48 * place, last ? -9 : 4).turned(last ? 0.16F : 0.05F * place);
    pen.at(0, 6).shadow(tile, 7, 0.4F);
    pen.fill("R-23-25 46 54 8", colour::edge);
    pen.at(0, 4).fill(tile, last ? colour::gold_dark : Colour::hex(0xb9b097));
    pen.fill(tile, last ? colour::gold_face : colour::paper,
             last ? colour::gold_face : colour::paper_shade);
    pen.letters(word.substr(i, 1), 23, 32, colour::ink);
  }
}

void draw_word_replay(Ui& ui, Rect area, const Moment& moment) {
  const word::State& state = moment.position.state<word::Word>();
  replay_players(ui, area, moment);
  const std::string_view letters = state.letters;
  const Squares squares(area, static_cast<int>(letters.size()), 80);
  for (std::size_t index = 0; index < letters.size(); ++index) {
    draw_replay_tile(ui, squares.at(static_cast<int>(index)), letters.substr(index, 1),
                     state.author(index), index + 1 == letters.size());
  }
  name_picture(ui, area, letters.empty() ? tr("Letters: none") : tr("Letters: {letters}", letters));
}

}  // namespace chance::ui
