// From SDL's events to the widgets'.
#include "platform/native/input_adapter.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

namespace chance::platform {
namespace {

using ui::Role;
using Kind = ui::Event::Kind;

// A button, then a list that shows a field and has another button scrolled out of view.
ui::Frame form(std::string focus) {
  ui::Frame frame;
  frame.focus = std::move(focus);
  frame.nodes = {{.role = Role::Button, .id = "top", .rect = {0, 0, 100, 40}},
                 {.role = Role::Scroll, .id = "list", .rect = {0, 50, 100, 50}, .range = {0, 140}},
                 {.role = Role::TextField,
                  .id = "name",
                  .rect = {0, 50, 100, 40},
                  .value = "Zoë",
                  .parent = 1},
                 {.role = Role::Button, .id = "below", .rect = {0, 150, 100, 40}, .parent = 1}};
  return frame;
}

SDL_Event key(SDL_Keycode code, int modifiers = 0) {
  SDL_Event event{};
  event.type = SDL_KEYDOWN;
  event.key.keysym.sym = code;
  event.key.keysym.mod = static_cast<Uint16>(modifiers);
  return event;
}

SDL_Event letter(char typed) {
  SDL_Event event{};
  event.type = SDL_TEXTINPUT;
  event.text.text[0] = typed;
  return event;
}

// The last event of a press at one height and a release at another.
ui::Event click(int from, int to) {
  InputAdapter input;
  SDL_Event event{};
  event.button = {};
  event.type = SDL_MOUSEBUTTONDOWN;
  event.button.button = SDL_BUTTON_LEFT;
  event.button.y = from;
  input.translate(event, form(""));
  event.type = SDL_MOUSEBUTTONUP;
  event.button.y = to;
  return input.translate(event, form("")).back();
}

std::vector<ui::Event> after(const SDL_Event& event, std::string focus) {
  return InputAdapter().translate(event, form(std::move(focus)));
}

TEST_CASE("a click is a press and a release on one control that can be seen") {
  CHECK(click(10, 30).kind == Kind::Activate);
  CHECK(click(10, 30).id == "top");
  CHECK(click(10, 45).kind == Kind::Release);
  CHECK(click(160, 160).id.empty());
}

TEST_CASE("Tab goes round in reading order, and scrolls what it reaches into view") {
  CHECK(after(key(SDLK_TAB), "").back().id == "top");
  CHECK(after(key(SDLK_TAB), "below").back().id == "top");
  CHECK(after(key(SDLK_TAB, KMOD_LSHIFT), "top").back().id == "below");
  const auto events = after(key(SDLK_TAB), "name");
  CHECK(events.front().kind == Kind::Scroll);
  CHECK(events.front().point.y == 90);
  CHECK(events.back().id == "below");
}

TEST_CASE("keys edit the focused field, and otherwise go to the screen") {
  CHECK(after(letter('R'), "name").back().text == "ZoëR");
  CHECK(after(key(SDLK_BACKSPACE), "name").back().text == "Zo");
  CHECK(after(key(SDLK_SPACE), "name").empty());
  CHECK(after(key(SDLK_SPACE), "top").back().kind == Kind::Activate);
  CHECK(after(letter('R'), "top").back().text == "r");
  CHECK(after(key(SDLK_DOWN), "top").back().text == "ArrowDown");
}

TEST_CASE("a key is known by its place only where its layout has no Latin letter or digit") {
  const auto typing = [](const char* text, SDL_Scancode place, std::string focus = "top") {
    InputAdapter input;
    SDL_Event event = key(SDLK_UNKNOWN);
    event.key.keysym.scancode = place;
    const ui::Frame frame = form(std::move(focus));
    input.translate(event, frame);
    event = letter(0);
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    return input.translate(event, frame).back().text;
  };
  CHECK(typing("к", SDL_SCANCODE_R) == "r");
  CHECK(typing("&", SDL_SCANCODE_1) == "1");
  CHECK(typing("é", SDL_SCANCODE_2) == "2");
  CHECK(typing("a", SDL_SCANCODE_Q) == "a");
  CHECK(typing("p", SDL_SCANCODE_R) == "p");
  CHECK(typing(",", SDL_SCANCODE_M) == ",");
  CHECK(typing("к", SDL_SCANCODE_R, "name") == "Zoëк");
}

TEST_CASE("a press carries its own time, and says what made it") {
  SDL_Event enter = key(SDLK_RETURN);
  enter.key.timestamp = 1500;
  CHECK(after(enter, "top").back().time == 1.5);
  CHECK(after(enter, "top").back().source == ui::Event::Source::Keyboard);
  CHECK(click(10, 30).source == ui::Event::Source::Pointer);
}

TEST_CASE("a held key presses once, but goes on editing and moving") {
  const auto held = [](SDL_Keycode code) {
    SDL_Event event = key(code);
    event.key.repeat = 1;
    return event;
  };
  CHECK(after(held(SDLK_RETURN), "top").empty());
  CHECK(after(held(SDLK_RETURN), "name").empty());
  CHECK(after(held(SDLK_SPACE), "top").empty());
  CHECK(after(held(SDLK_BACKSPACE), "name").size() == 1);
  CHECK(after(held(SDLK_DOWN), "top").size() == 1);

  InputAdapter input;
  input.translate(held(SDLK_r), form("top"));
  CHECK(input.translate(letter('r'), form("top")).empty());
  CHECK(input.translate(letter('r'), form("name")).size() == 1);
  input.translate(key(SDLK_r), form("top"));
  CHECK(input.translate(letter('r'), form("top")).size() == 1);
}

}  // namespace
}  // namespace chance::platform
