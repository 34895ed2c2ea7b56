// Hit testing, Tab order, scrolling and simple text editing.
#include "platform/native/input_adapter.hpp"

#include <SDL.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance::platform {
namespace {

using ui::Event;
using ui::Frame;
using ui::Node;
using ui::Role;
using Events = std::vector<Event>;
using Kind = Event::Kind;

constexpr float scroll_step = 48;

ui::Point point_at(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

// The node itself if it scrolls, or the nearest that does around it.
const Node* scroll_area(const Frame& frame, const Node* node) {
  while (node != nullptr && node->role != Role::Scroll) {
    node = node->parent < 0 ? nullptr : &frame.nodes[static_cast<std::size_t>(node->parent)];
  }
  return node;
}

// The topmost node under the pointer that takes input.
const Node* node_at(const Frame& frame, ui::Point host_point) {
  const ui::Point point = host_point * (1 / frame.zoom);
  for (auto node = frame.nodes.rbegin(); node != frame.nodes.rend(); ++node) {
    if (!(node->is_focusable() || node->floating) || !node->rect.contains(point)) continue;
    const Node* const area = scroll_area(frame, &*node);
    if (area == nullptr || area->rect.contains(point)) return &*node;
  }
  return nullptr;
}

std::string control_at(const Frame& frame, ui::Point point) {
  const Node* const node = node_at(frame, point);
  return node != nullptr && node->is_control() ? node->id : "";
}

Events scroll_by(const Frame& frame, const Node* inside, float distance) {
  const Node* const area = scroll_area(frame, inside);
  if (area == nullptr) return {};
  return {{Kind::Scroll, area->id, "", {0, (area->range.value + distance) * frame.zoom}}};
}

Events tab(const Frame& frame, bool backwards) {
  std::vector<const Node*> stops;
  for (const Node& node : frame.nodes) {
    const bool fixed_area = node.role == Role::Scroll && node.range.most <= node.rect.height;
    if ((node.is_focusable() && !fixed_area) || node.id == frame.focus) stops.push_back(&node);
  }
  if (stops.empty()) return {};
  if (backwards) std::reverse(stops.begin(), stops.end());
  const auto now = std::find(stops.begin(), stops.end(), frame.find(frame.focus));
  const Node& next = **(stops.end() - now > 1 ? now + 1 : stops.begin());

  Events events;
  if (const Node* const area = scroll_area(frame, &next)) {
    const float above = std::min(0.0F, next.rect.y - area->rect.y);
    events =
        scroll_by(frame, area, above + std::max(0.0F, next.rect.bottom() - area->rect.bottom()));
  }
  events.push_back({Kind::KeyFocus, next.id});
  return events;
}

const Node* edited_field(const Frame& frame) {
  const Node* const node = frame.find(frame.focus);
  return node != nullptr && node->role == Role::TextField && !node->read_only ? node : nullptr;
}

Events edit(const Node& field, const SDL_Keysym& key) {
  if (key.sym == SDLK_BACKSPACE && !field.value.empty()) {
    const auto kept = first_characters(field.value, count_characters(field.value) - 1);
    return {{Kind::Text, field.id, std::string(kept)}};
  }
  if (key.sym == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
    char* const pasted = SDL_GetClipboardText();
    const std::string text = concat(field.value, trim(pasted));
    SDL_free(pasted);
    return {{Kind::Text, field.id, text}};
  }
  return {};
}

// As the DOM names it. Letters and digits come as text, in the keyboard's own layout.
std::string_view key_name(SDL_Keycode key) {
  switch (key) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return "Enter";
    case SDLK_ESCAPE: return "Escape";
    case SDLK_BACKSPACE: return "Backspace";
    case SDLK_UP: return "ArrowUp";
    case SDLK_DOWN: return "ArrowDown";
    case SDLK_LEFT: return "ArrowLeft";
    case SDLK_RIGHT: return "ArrowRight";
    case SDLK_HOME: return "Home";
    case SDLK_END: return "End";
    default: return {};
  }
}

Events key_down(const SDL_Keysym& key, bool held, const Frame& frame) {
  if (key.sym == SDLK_TAB) return tab(frame, (key.mod & KMOD_SHIFT) != 0);

  const std::string_view name = key_name(key.sym);
  const Node* const focused = frame.find(frame.focus);
  const Node* const field = edited_field(frame);
  if (focused != nullptr && focused->is_control() &&
      (name == "Enter" || (key.sym == SDLK_SPACE && field == nullptr))) {
    // A held key would press each button that the focus comes to.
    if (held) return {};
    return {{Kind::Activate, focused->id}};
  }
  if (field != nullptr && name != "Escape") return edit(*field, key);
  if (focused != nullptr && focused->role == Role::Scroll &&
      (key.sym == SDLK_UP || key.sym == SDLK_DOWN)) {
    return scroll_by(frame, focused, key.sym == SDLK_UP ? -scroll_step : scroll_step);
  }
  if (name.empty()) return {};
  return {{Kind::Key, "", std::string(name)}};
}

char english_legend(const SDL_Keysym& key) {
  const int code = key.scancode;
  if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z) {
    return static_cast<char>('a' + code - SDL_SCANCODE_A);
  }
  const bool digit =
      code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0 && (key.mod & KMOD_SHIFT) == 0;
  return digit ? "1234567890"[code - SDL_SCANCODE_1] : '\0';
}

// A key is known by what it types, unless its layout has no Latin letter or no digit there: a
// Russian к is R, and a French & is 1.
std::string typed_key(std::string_view text, char legend) {
  constexpr std::string_view first_beyond_latin = "\u0370";  // UTF-8 sorts as code points do
  const std::string typed = ascii_lower(text);
  const bool plain = (typed >= "a" && typed <= "z") || (typed >= "0" && typed <= "9");
  const bool by_place = legend >= 'a' ? text >= first_beyond_latin : legend != 0 && !plain;
  return by_place ? std::string(1, legend) : typed;
}

Events type(std::string_view text, bool held, char legend, const Frame& frame) {
  if (const Node* const field = edited_field(frame)) {
    return {{Kind::Text, field->id, concat(field->value, text)}};
  }
  if (held) return {};
  return {{Kind::Key, "", typed_key(text, legend)}};
}

}  // namespace

Events InputAdapter::press(ui::Point point, const Frame& frame) {
  pressed_ = control_at(frame, point);
  const Node* const node = frame.find(pressed_);
  // A field shows its focus however it came by it, as in a browser.
  const Kind focus =
      node != nullptr && node->role == Role::TextField ? Kind::KeyFocus : Kind::Focus;
  return {{Kind::Press, pressed_, "", point}, {focus, pressed_}};
}

Events InputAdapter::release(ui::Point point, const Frame& frame) {
  Events events = {{Kind::Release}};
  const Node* const node = frame.find(pressed_);
  const bool field = node != nullptr && node->role == Role::TextField;
  if (control_at(frame, point) == pressed_ && !field) {
    events.push_back({Kind::Activate, pressed_, "", point});
  }
  return events;
}

Events InputAdapter::translate(const SDL_Event& event, const Frame& frame) {
  const bool typed = event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT;
  Events events = events_for(event, frame);
  for (Event& each : events) {
    each.source = typed ? Event::Source::Keyboard : Event::Source::Pointer;
    each.time = event.common.timestamp / 1000.0;
  }
  return events;
}

Events InputAdapter::events_for(const SDL_Event& event, const Frame& frame) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      pointer_ = point_at(event.motion.x, event.motion.y);
      return {{Kind::Hover, control_at(frame, pointer_), "", pointer_}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      if (event.button.button != SDL_BUTTON_LEFT) return {};
      const ui::Point point = point_at(event.button.x, event.button.y);
      return event.type == SDL_MOUSEBUTTONDOWN ? press(point, frame) : release(point, frame);
    }
    case SDL_MOUSEWHEEL:
      return scroll_by(frame, node_at(frame, pointer_),
                       -scroll_step * static_cast<float>(event.wheel.y));
    case SDL_KEYDOWN:
      key_held_ = event.key.repeat != 0;
      key_legend_ = english_legend(event.key.keysym);
      return key_down(event.key.keysym, key_held_, frame);
    case SDL_TEXTINPUT: return type(event.text.text, key_held_, key_legend_, frame);
    default: return {};
  }
}

}  // namespace chance::platform
