// What a widget says about itself as it is drawn, and the events that come back to it. The web
// shell mirrors nodes into the DOM; the native window and the tests read them directly.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/colour.hpp"
#include "ui/kit/geometry.hpp"
#include "ui/kit/painted_text.hpp"

namespace chance::ui {

enum class Role : std::uint8_t {
  // Containers. Their `name` is a label; only they can have children.
  Main,
  Navigation,
  Region,
  Group,
  Scroll,
  Dialog,
  List,
  Table,
  Row,
  // Text. Its `name` is its content.
  Title,  // of the screen
  Heading,
  Text,
  ListItem,
  Cell,
  ColumnHeader,
  RowHeader,
  // Pictures and controls.
  Image,
  Progress,
  Button,
  Switch,
  Link,
  TextField,
  Slider,  // hears every move of the pointer, as a chart must
};

struct Node {
  struct Range {
    float value = 0;
    float most = 0;

    bool operator==(const Range&) const = default;
  };

  Role role = Role::Text;
  // Unique on the screen and the same from frame to frame. May be left empty for a node that takes
  // no input, which is then known by its place.
  std::string id = {};
  std::string name = {};
  // Empty for what only screen readers and the plain view show.
  Rect rect = {};
  // A field's text, a link's address, or a slider's value in words.
  std::string value = {};
  // Classes for the plain view (web/plain.css), such as "row", "primary" or "die face-4".
  std::string look = {};
  std::optional<bool> pressed = {};  // for a toggle or a switch
  bool disabled = false;             // stays focusable, so focus is not lost
  bool read_only = false;
  bool current = false;   // the link to the open screen
  bool primary = false;   // takes the focus when the focused control disappears
  bool floating = false;  // lies over other nodes on purpose
  // From 0: a slider's or progress bar's value; a scroll area's offset and its content's height.
  Range range = {};
  std::string key = {};  // that presses this control too, as Ui::key() names it

  // Filled in by the Ui.
  int parent = -1;          // an index into the frame's nodes
  bool inert = false;       // behind a dialog
  bool unready = false;     // for a moment after a press: see SlipFilter
  std::string effect = {};  // see Ui::effect()

  bool is_container() const { return role <= Role::Row; }
  bool is_control() const { return role >= Role::Button; }
  bool is_focusable() const { return !inert && (is_control() || role == Role::Scroll); }

  bool operator==(const Node&) const = default;
};

struct Event {
  enum class Kind : std::uint8_t {
    Activate,  // a click or tap on `id` or on nothing; Enter or Space on the focused control
    Hover,     // the pointer is at `point`, over `id` or over nothing
    Press,     // a finger or button has gone down on `id`, or on nothing
    Release,
    Focus,     // by pointer; an empty id means that nothing has it
    KeyFocus,  // by keyboard, so it is shown
    Text,      // a field now holds `text`
    Scroll,    // an area's offset is now `point.y`
    Key,       // `text` is a key as the DOM names it, with letters in lower case
    Slide,     // a slider has been set to `point.x` by the host, as for a screen reader
  };

  // What made an Activate, a Press or a Key.
  enum class Source : std::uint8_t {
    Program,  // nobody's hand, so it is never a slip
    Keyboard,
    Pointer,
    PointerAtCentre,  // of its control, to the pixel
  };

  Kind kind = Kind::Activate;
  std::string id = {};
  std::string text = {};
  Point point = {};  // in the host's pixels, before the frame's zoom
  Source source = Source::Program;
  double time = 0;  // when it was made, not when it is handled: in seconds, by any one clock
};

constexpr bool is_letter(std::string_view key) {
  return key.size() == 1 && key[0] >= 'a' && key[0] <= 'z';
}

// Everything about one frame but its picture.
struct Frame {
  std::vector<Node> nodes;  // in reading order, parents first
  float zoom = 1;           // host pixels to a logical one
  float text_scale = 1;     // how much larger than usual text would like to be, beyond the zoom
  bool plain = false;       // see Surface::plain
  Theme theme = Theme::Felt;
  std::string title;
  std::string focus;  // the id that has the focus, or should be given it
  bool moves_focus = false;
  bool shows_focus = false;  // it came by keyboard
  std::vector<std::string> announcements;
  bool key_used = false;
  std::optional<double> wake_at;     // when the next frame is due, if one is
  std::vector<std::string> clipped;  // text that did not fit, for the layout tests
  std::vector<PaintedText> painted;  // see Surface::lists_painted_text

  const Node* find(std::string_view id) const {
    for (const Node& node : nodes) {
      if (node.id == id) return &node;
    }
    return nullptr;
  }

  // The uppermost, which is the last; null if there is none.
  const Node* dialog() const {
    const auto found = std::ranges::find(nodes.rbegin(), nodes.rend(), Role::Dialog, &Node::role);
    return found != nodes.rend() ? &*found : nullptr;
  }

  // What the scroll areas around a node, each grown by `margin`, leave of `rect`.
  Rect in_view(const Node& node, Rect rect, float margin = 0) const {
    for (int index = node.parent; index >= 0;) {
      const Node& ancestor = nodes[static_cast<std::size_t>(index)];
      if (ancestor.role == Role::Scroll) rect = rect.intersection(ancestor.rect.inset(-margin));
      index = ancestor.parent;
    }
    return rect;
  }
};

}  // namespace chance::ui
