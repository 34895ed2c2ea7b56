// Buttons, choices and fields. Each returns what the player has just done with it.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/message.hpp"
#include "ui/art/icons.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

enum class Emphasis : std::uint8_t {
  Normal,
  Primary,  // gold: the one main action on a screen
  Quiet,    // no background until it is pointed at
};

struct Button {
  std::string id;
  std::string text = {};  // what is drawn; may be empty beside an icon
  std::string name = {};  // what is read out, if that is not the text
  Icon icon = Icon::None;
  Emphasis emphasis = Emphasis::Normal;
  bool disabled = false;
  std::optional<bool> pressed = {};  // makes it a toggle
  std::string address = {};  // makes it a link, for the browser's sake: the caller navigates
  std::string key = {};      // presses it too

  Button disabled_if(bool condition) && {
    disabled = condition;
    return std::move(*this);
  }
};

// The commonest kinds. A tool is an icon, with its name beside it only if it is `worded`.
Button primary_button(std::string id, std::string text);
Button tool_button(std::string id, std::string name, Icon icon, bool worded = false);
Button close_button(std::string id, std::string name = tr_in("verb", "Close"));

// Where there is no room for both icon and text, the icon is dropped.
bool button(Ui& ui, Rect rect, const Button& button);
// The width that it would like.
float button_width(Ui& ui, const Button& button);

// The colour of a control's face as the pointer comes and presses.
Colour touched(Colour face, const Interaction& interaction);
// The background of a button, or of anything else that is pressed like one.
void draw_control_face(Canvas& canvas, Rect rect, Colour face = colour::control);

struct Stepper {
  std::string id;
  std::string text;  // the value in words: "2 hands"
  std::string less;  // the names of its buttons: "Fewer hands"
  std::string more;
  int value = 0;
  int least = 0;
  int most = 0;
  bool pages = false;  // turns pages: it has arrows and no face, and long text is shortened
};

std::optional<int> stepper(Ui& ui, Rect rect, const Stepper& stepper);

// One of a few choices, side by side; in two rows if it is given this height.
inline constexpr float two_rows_of_choices = 68;
std::optional<int> segmented(Ui& ui, Rect rect, std::string_view id, std::string_view name,
                             std::span<const std::string> choices, int chosen);

// A label with a switch at its right. Returns whether it has just been flipped.
bool toggle(Ui& ui, Rect rect, std::string_view id, std::string_view name, bool on);

struct Field {
  std::string id;
  std::string name;
  bool numeric = false;  // asks phones for a number pad; anything can still be typed
  bool invalid = false;
};

struct FieldChange {
  bool edited = false;
  bool submitted = false;  // Enter was pressed in it
};

FieldChange text_field(Ui& ui, Rect rect, const Field& field, std::string& text);

void progress_bar(Ui& ui, Rect rect, std::string_view name, float fraction);

}  // namespace chance::ui
