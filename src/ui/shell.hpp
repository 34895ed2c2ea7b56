// The whole interface: the navigation, the open screen and the notices. A host gives it events and
// gets frames; it needs no GL.
#pragma once

#include <memory>
#include <vector>

#include "ui/kit/ui.hpp"
#include "ui/notice_box.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

class Shell {
 public:
  Shell(app::App& app, FontFiles fonts);

  // Lets the widgets act on an event, and returns whether it was a key that they used. Call
  // draw() before the next one, so that it meets what this one has led to.
  bool handle(const Surface& surface, Event event);

  // Builds a frame, and leaves its picture in Dear ImGui's draw data.
  const Frame& draw(const Surface& surface);

  // See Ui::set_has_screens(). Until then no screen but the table is made.
  void set_has_screens(bool has_screens) { ui_.set_has_screens(has_screens); }
  bool waits_for_screens() const { return screen_is_missing() || ui_.waits_for_screens(); }

 private:
  bool screen_is_missing() const;
  void run_frame(const Surface& surface, std::optional<Event> event);
  Screen& open_screen();
  void draw_screen(Rect area);

  app::App& app_;
  Ui ui_;
  std::vector<std::unique_ptr<Screen>> screens_;  // in the order of all_screens()
  Screen* shown_ = nullptr;
  bool frame_published_ = false;
  NoticeBox notice_;
};

}  // namespace chance::ui
