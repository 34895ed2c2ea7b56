// From the script's calls to frames.
#include "platform/web/page.hpp"

#include <SDL.h>

#include <utility>

#include "app/sharing/link_reader.hpp"
#include "base/text.hpp"

namespace chance::platform {

Page::Page(std::string regular_font, std::string bold_font, bool has_webgl)
    : regular_font_(std::move(regular_font)),
      bold_font_(std::move(bold_font)),
      platform_(bridge_),
      app_(platform_.platform()),
      shell_(app_, {regular_font_, bold_font_}) {
  shell_.set_has_screens(false);
  if (!has_webgl) return;
  // By default SDL takes, and cancels, the keys of the whole window. The canvas never has focus.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  // The script sizes the canvas, since SDL misses changes of the pixel ratio.
  if (auto window = Window::open(Window::Api::Es3, 1, 1, 0)) window_ = *std::move(window);
}

void Page::resize(float width, float height, float pixel_ratio, float text_scale,
                  bool reduced_motion) {
  surface_ = {.width = width,
              .height = height,
              .pixel_ratio = pixel_ratio,
              .text_scale = text_scale,
              .reduced_motion = reduced_motion,
              .edits_text = true};
}

void Page::set_printing(bool printing) {
  printing_ = printing;
  paint();
}

ui::Surface Page::surface() {
  ui::Surface surface = surface_;
  if (is_plain()) {
    // Nothing is drawn, so the layout is one in which nothing has to be left out.
    return {
        .width = 1280, .height = 720, .reduced_motion = true, .plain = true, .edits_text = true};
  }
  surface.shaders = window_->shaders();
  surface.text_images = &browser_text_;
  return surface;
}

void Page::arrive(std::string_view fragment, app::Arrival arrival) {
  app_.router().arrive(app::clicked_route(fragment), arrival);
  paint();
}

bool Page::handle(ui::Event event) {
  using Kind = ui::Event::Kind;
  const bool changes_nodes = event.kind == Kind::Activate || event.kind == Kind::Key ||
                             event.kind == Kind::Text || event.kind == Kind::Slide;
  const bool used = shell_.handle(surface(), std::move(event));
  // At once, so that the next tap or key meets the DOM that this one has led to.
  if (changes_nodes) refresh();
  paint_in(0);
  return used;
}

void Page::deliver(Bridge::RequestId id, Bridge::Delivery delivery, std::string answer) {
  bridge_.deliver(id, delivery, std::move(answer));
  // A hidden tab is never painted, and must still answer its friends and change its title.
  if (platform_.relay().take_news()) refresh();
  paint_in(0);
}

void Page::set_context_lost(bool lost) {
  if (!window_) return;
  browser_text_.drop_all();
  if (lost) {
    window_->context_lost();
  } else {
    window_->context_restored();
  }
  paint_in(0);
}

void Page::add_screens() {
  shell_.set_has_screens(true);
  paint_in(0);
}

const ui::Frame& Page::refresh() {
  const ui::Frame& frame = shell_.draw(surface());
  mirror_.publish(frame);
  keep_awake_during_a_game();
  if (shell_.waits_for_screens()) Bridge::send("need_screens", {});
  return frame;
}

void Page::keep_awake_during_a_game() {
  const app::GameSession* const game = app_.games().saved().current(app_.router().route().page);
  const bool playing = game != nullptr && !game->match().finished();
  if (std::exchange(awake_, playing) != playing) Bridge::send("awake", {playing ? "1" : "0"});
}

void Page::paint() {
  const ui::Frame& frame = refresh();
  if (!is_plain()) {
    window_->present();
    browser_text_.drop_unused();
    // The DOM owns input, so what SDL has gathered is of no use.
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  }
  if (frame.wake_at) paint_in(*frame.wake_at - app_.platform().clock.seconds());
}

void Page::paint_in(double seconds) { Bridge::send("paint", {fixed(seconds * 1000, 0)}); }

}  // namespace chance::platform
