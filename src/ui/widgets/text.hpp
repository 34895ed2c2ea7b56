// Text that is both drawn and described.
#pragma once

#include <string_view>

#include "ui/kit/ui.hpp"
#include "ui/widgets/fitting.hpp"

namespace chance::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  Font font = font::body;
  Colour colour = colour::text;
  Align align = Align::Left;
  Role role = Role::Text;
  // Text steps down in size to fit, and then narrows a little. The layout tests fail if that is not
  // enough. But a player's name can be too long for any room, so text that holds one may then end
  // its words in an ellipsis. No number is ever lost.
  bool may_shorten = false;
  std::string_view set = {};  // a label shares its size only with others of the same set
};

// One line, or two where the rectangle is tall and narrow, centred from top to bottom. Labels that
// are alike and in one panel get one size.
void label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {});

// As label(), but with no node: for text inside a control or picture whose name already says it.
void draw_label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {});

// The font that draw_label() would use, for one who places the text by its width.
Font matched_font(Ui& ui, Rect rect, std::string_view text, const TextStyle& style);

// Text wrapped at spaces and at '\n', from the top of the rectangle.
void paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {});
void draw_paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {});
// At the player's size. With less room, a paragraph is drawn smaller.
float paragraph_height(Ui& ui, float width, std::string_view text, Font font = font::body);

// A paragraph that cuts the room it needs, and a gap, from the top of `area`.
void flow_paragraph(Ui& ui, Rect& area, std::string_view text, const TextStyle& style = {},
                    float gap = space::small);

// The name over a field or a box, cut from the top of `area`.
void flow_caption(Ui& ui, Rect& area, std::string_view text);
float caption_height(const Ui& ui);

// Text for screen readers and the plain view alone.
void describe(Ui& ui, std::string_view text, Role role = Role::Text);

}  // namespace chance::ui
