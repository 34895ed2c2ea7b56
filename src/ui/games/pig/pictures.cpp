// The emblem and the replay picture of Pig.
#include "ui/games/pig/race.hpp"
#include "ui/games/pig/views.hpp"

namespace chance::ui {

void draw_pig_emblem(const Emblem& emblem) {
  const Colour skin = mix(colour::coral, colour::white, 0.45F);
  const Colour snout = mix(colour::coral, colour::white, 0.1F);
  const Pen pig = emblem.pen(-24, 4);
  pig.at(0, 5).shadow("O0 0 34", 6, 0.4F);
  pig.fill("M-33-12L-36-42L-9-32Z", snout);
  pig.fill("M33-12L9-32L36-42Z", snout);
  pig.fill("O0 0 36", skin);
  pig.fill("O0 10 15", snout);
  for (const float side : {-1.0F, 1.0F}) {
    pig.at(side * 15, -11).fill("O0 0 3.5", colour::ink);
    pig.at(side * 5.5F, 10).fill("O0 0 3", mix(snout, colour::ink, 0.7F));
  }
  emblem.die({42, 16}, 44, pig::losing_face, 2);
}

void draw_pig_replay(Ui& ui, Rect area, const Moment& moment) {
  replay_players(ui, area, moment, moment.position.scores());
  draw_race(ui, area, moment.position.state<pig::Pig>());
}

}  // namespace chance::ui
