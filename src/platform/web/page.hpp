// The product in a browser: the app and its interface, joined to the page's canvas and DOM. It has
// no loop: the script calls in for each event, and is told when a picture is due.
#pragma once

#include <memory>
#include <string>

#include "app/app.hpp"
#include "platform/gl/window.hpp"
#include "platform/web/browser_text.hpp"
#include "platform/web/mirror.hpp"
#include "platform/web/web_platform.hpp"
#include "ui/shell.hpp"

namespace chance::platform {

class Page {
 public:
  Page(std::string regular_font, std::string bold_font, bool has_webgl);

  void resize(float width, float height, float pixel_ratio, float text_scale, bool reduced_motion);
  // Paper gets the plain view, which is whole and has no dark picture.
  void set_printing(bool printing);
  void arrive(std::string_view fragment, app::Arrival arrival);
  // Returns whether the event was a key that has been used.
  bool handle(ui::Event event);
  void deliver(Bridge::RequestId id, Bridge::Delivery delivery, std::string answer);
  void set_context_lost(bool lost);
  // The code of the screens other than the table has arrived.
  void add_screens();
  void paint();

 private:
  // Also while the context is lost, since the browser may never give it back.
  bool is_plain() const {
    return printing_ || !window_ || !window_->can_draw() || app_.settings().get().plain_view;
  }
  ui::Surface surface();
  const ui::Frame& refresh();
  void keep_awake_during_a_game();
  static void paint_in(double seconds);

  std::string regular_font_;
  std::string bold_font_;
  Bridge bridge_;
  WebPlatform platform_;
  app::App app_;
  ui::Shell shell_;
  std::unique_ptr<Window> window_;  // null without WebGL
  BrowserText browser_text_;
  Mirror mirror_;
  ui::Surface surface_;
  bool printing_ = false;
  bool awake_ = false;
};

}  // namespace chance::platform
