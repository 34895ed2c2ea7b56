// The widget layer. A widget draws on the canvas and, in the same call, adds a node that says what
// it is; what it gets back is the event that was meant for it.
//
// The interface is immediate: a screen describes all of itself in every frame. A frame carries at
// most one event, so no tap is lost, and another frame always follows it to show the outcome.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/kit/canvas.hpp"
#include "ui/kit/focus.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/node.hpp"

struct ImGuiContext;

namespace chance::ui {

// TrueType files, which must outlive the Ui.
struct FontFiles {
  std::string_view regular;
  std::string_view bold;
};

// What the host shows the frames on.
struct Surface {
  float width = 0;  // in the host's pixels: CSS pixels on the web
  float height = 0;
  float pixel_ratio = 1;
  bool reduced_motion = false;
  bool edits_text = false;  // the host itself draws the field that is being typed in
  Shaders* shaders = nullptr;
  TextImages* text_images = nullptr;
  std::function<void()> overlay = {};  // may open Dear ImGui windows, for debugging
};

// Which of the three arrangements the screen's size calls for.
enum class Shape : std::uint8_t {
  Narrow,  // a phone held upright: from 360×553
  Short,   // a phone on its side: from 640×320
  Roomy,   // a tablet or a monitor; it may still be taller than it is wide
};

struct Interaction {
  bool activated = false;
  bool hovered = false;
  bool held = false;
  bool focused = false;
  std::optional<Point> pointer;      // while hovered or held
  std::optional<std::string> typed;  // a field's new text
};

class Ui {
 public:
  // Nodes added while it lives are the children of a container.
  class [[nodiscard]] Scope {
   public:
    Scope(Scope&& other) noexcept
        : content(other.content), ui_(std::exchange(other.ui_, nullptr)) {}
    Scope& operator=(Scope&&) = delete;
    ~Scope() {
      if (ui_ != nullptr) ui_->close();
    }

    // Where the children go. In a scroll area, all of the content, moved by the offset.
    Rect content;

   private:
    friend class Ui;
    Scope(Ui& ui, Rect inside) : content(inside), ui_(&ui) {}
    Ui* ui_;
  };

  explicit Ui(FontFiles fonts);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui();

  void begin_frame(const Surface& surface, double now, float duration_factor,
                   std::optional<Event> event);
  void end_frame();
  // The last frame. Announcements and focus moves gather in it until published() is called.
  const Frame& frame() const { return frame_; }
  void published();

  Canvas& canvas() { return canvas_; }
  Motion& motion() { return motion_; }
  Rect viewport() const { return viewport_; }
  Shape shape() const;
  bool is_roomy() const { return shape() == Shape::Roomy; }
  // The space between panels, and inside one.
  float gap() const { return is_roomy() ? space::large : space::small; }
  float padding() const { return is_roomy() ? space::huge : space::medium; }
  bool host_edits_text() const { return surface_.edits_text; }

  // Adds a node with no children.
  Interaction add(Node node);
  // Adds a container. A Dialog is drawn over everything else and makes it inert.
  Scope open(Node node);
  // An area that scrolls up and down if its content is taller than it.
  Scope scroll(std::string id, std::string name, Rect rect, float content_height);
  // Scrolls an area so that this much of its content is above it.
  void scroll_to(std::string_view id, float offset);
  // Whether this frame has opened a dialog so far.
  bool has_dialog() const;
  // Draws over dialogs from here to the end of the frame.
  void draw_on_top();

  // Whether this key has just been pressed: "r", "1", "Enter", "ArrowUp", "Escape". Keys go to the
  // open dialog if there is one, and never leave a text field.
  bool key(std::string_view name);
  // The letter from a to z that has just been typed.
  std::optional<char> letter();
  // Whether a tap on no control has just ended outside this rectangle.
  bool tapped_outside(Rect rect) const;
  // Whether this frame's tap came hard on the last one and in the same place, so that it may have
  // been aimed at what was there before.
  bool tap_ran_on() const { return tap_ran_on_; }

  const std::string& focused() const { return focus_.id(); }
  void focus(std::string id) { focus_.request(std::move(id)); }

  // Has screen readers say something. Call it once, when the thing happens.
  void announce(std::string text) { frame_.announcements.push_back(std::move(text)); }
  void set_title(std::string title) { frame_.title = std::move(title); }
  void report_clipped(std::string_view text) { frame_.clipped.emplace_back(text); }

 private:
  struct Open {
    int index;
    int unnamed_children = 0;
  };

  struct ScrollOffset {
    std::string id;
    float offset = 0;
  };

  void take(const Event& event);
  void take_tap(Point point);
  void append(Node node);
  void close();
  void draw_scroll_bar(const Node& area);
  void draw_focus_ring();
  void make_inert_behind_dialog();
  bool in_dialog() const;
  float& scroll_offset(std::string_view id);

  ImGuiContext* context_;
  Canvas::Resources resources_;
  Canvas canvas_;
  Surface surface_;
  Rect viewport_;
  Motion motion_;
  Focus focus_;
  Frame frame_;

  std::optional<Event> event_;
  std::string hovered_;
  std::string held_;
  Point pointer_;
  Point last_tap_;
  double last_tap_at_ = 0;
  bool tap_ran_on_ = false;
  std::vector<ScrollOffset> scroll_offsets_;
  std::vector<Open> open_;  // the first stands for the root
  bool dialog_was_open_ = false;
};

}  // namespace chance::ui
