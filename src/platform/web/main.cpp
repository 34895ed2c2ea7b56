// The page's entry point: the functions that its script calls, declared in web/chance-module.d.ts.
#include <emscripten.h>

#include "platform/web/page.hpp"

namespace {

using chance::platform::Bridge;
using chance::platform::Page;

// The script's calls come one by one, so something has to outlive them. It is never destroyed.
Page* page = nullptr;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void chance_start(const char* regular_font, std::size_t regular_size,
                                       const char* bold_font, std::size_t bold_size,
                                       bool has_webgl) {
  page = new Page({regular_font, regular_size}, {bold_font, bold_size}, has_webgl);
}

EMSCRIPTEN_KEEPALIVE void chance_resize(float width, float height, float pixel_ratio,
                                        float text_scale, bool reduced_motion) {
  page->resize(width, height, pixel_ratio, text_scale, reduced_motion);
}

EMSCRIPTEN_KEEPALIVE void chance_printing(bool printing) { page->set_printing(printing); }

EMSCRIPTEN_KEEPALIVE void chance_arrive(const char* fragment, std::size_t size, bool revisited) {
  using chance::app::Arrival;
  page->arrive({fragment, size}, revisited ? Arrival::Revisited : Arrival::Opened);
}

EMSCRIPTEN_KEEPALIVE bool chance_event(chance::ui::Event::Kind kind, const char* id,
                                       std::size_t id_size, const char* text, std::size_t text_size,
                                       float x, float y, chance::ui::Event::Source source,
                                       double time) {
  return page->handle({kind, {id, id_size}, {text, text_size}, {x, y}, source, time});
}

EMSCRIPTEN_KEEPALIVE void chance_deliver(Bridge::RequestId id, Bridge::Delivery delivery,
                                         const char* answer, std::size_t size) {
  page->deliver(id, delivery, {answer, size});
}

EMSCRIPTEN_KEEPALIVE void chance_context_lost(bool lost) { page->set_context_lost(lost); }

EMSCRIPTEN_KEEPALIVE void chance_add_screens() { page->add_screens(); }

EMSCRIPTEN_KEEPALIVE void chance_paint() { page->paint(); }
}

// The script calls chance_start() once it has the fonts.
int main() {}
