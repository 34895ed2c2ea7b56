// Runs the programs in shaders/ from within Dear ImGui's draw lists.
#pragma once

#include "ui/art/shaders.hpp"

struct ImDrawCmd;
struct ImDrawList;

namespace chance::platform {

// Needs a current GL context for its whole life: after a lost context, make a new one.
class ShadedArt final : public ui::Shaders {
 public:
  ShadedArt();
  ShadedArt(const ShadedArt&) = delete;
  ShadedArt& operator=(const ShadedArt&) = delete;
  ~ShadedArt() override;

  // False if the driver refused a program. The canvas should then be given no shaders.
  bool ready() const { return felt_.id != 0 && die_.id != 0; }

  void felt(ui::Canvas& canvas, ui::Rect area) override;
  void die(ui::Canvas& canvas, const ui::DiePose& pose) override;

 private:
  struct Program {
    unsigned id = 0;
    int values = -1;  // where its one uniform is
  };
  struct Quad;

  static Program link(const char* fragment_file);
  static void queue(ui::Canvas& canvas, Quad quad);
  static void render(const ImDrawList* list, const ImDrawCmd* command);

  Program felt_;
  Program die_;
};

}  // namespace chance::platform
