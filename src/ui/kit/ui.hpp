// The widget layer. A widget draws on the canvas and, in the same call, adds a node that says what
// it is; what it gets back is the event that was meant for it.
//
// The interface is immediate: a screen describes all of itself in every frame. A frame carries at
// most one event, so no tap is lost, and another frame always follows it to show the outcome.
// Only a slip of the finger never reaches its widget: see SlipFilter.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/action.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/focus.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/node.hpp"
#include "ui/kit/shared_sizes.hpp"
#include "ui/kit/slip_filter.hpp"

struct ImGuiContext;

namespace chance::app {
enum class Sound : std::uint8_t;
}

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
  float text_scale = 1;  // the size of text that the player has asked for, over the usual
  std::optional<Theme> theme = {};  // the player's own, unless a test names one
  bool reduced_motion = false;
  bool plain = false;       // the host lays the nodes out itself, and ignores their rectangles
  bool edits_text = false;  // the host itself draws the field that is being typed in
  bool lists_painted_text = false;  // in the frame, for the tests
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
  std::optional<int> slid;           // a slider's new value, within its range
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

  // See effect().
  class [[nodiscard]] Effect {
   public:
    Effect(const Effect&) = delete;
    Effect& operator=(const Effect&) = delete;
    ~Effect() { ui_.effect_ = std::move(outer_); }

   private:
    friend class Ui;
    Effect(Ui& ui, std::string text)
        : ui_(ui), outer_(std::exchange(ui.effect_, std::move(text))) {}
    Ui& ui_;
    std::string outer_;
  };

  // See fit_text().
  class [[nodiscard]] TextFit {
   public:
    TextFit(const TextFit&) = delete;
    TextFit& operator=(const TextFit&) = delete;
    ~TextFit() { ui_.text_scale_ = outer_; }

   private:
    friend class Ui;
    TextFit(Ui& ui, float outer) : ui_(ui), outer_(outer) {}
    Ui& ui_;
    float outer_;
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
  // How much larger than usual the player wants text, where a larger picture has no room.
  float text_scale() const { return text_scale_; }
  Font enlarged(Font font) const;
  // For several texts that share a fixed room. While the result lives, text is enlarged only as far
  // as `fits`, which measures it, allows.
  TextFit fit_text(const std::function<bool()>& fits);
  // The same for text whose font has been chosen already, and is to grow no further.
  TextFit usual_text() { return {*this, std::exchange(text_scale_, 1.0F)}; }
  // The size for a label that could have `fitting`, so that it matches its neighbours.
  float shared_size(SharedSizes::Kind kind, float fitting);
  bool host_edits_text() const { return surface_.edits_text; }

  // The page downloads the code of the later folders after the table's. Until then it must not run.
  void set_has_screens(bool has_screens) { has_screens_ = has_screens; }
  bool has_screens() const { return has_screens_; }
  // The same, for a part that needs that code now: the host then fetches it.
  bool ask_for_screens();
  bool waits_for_screens() const { return asked_for_screens_ && !has_screens_; }

  // Adds a node with no children.
  Interaction add(Node node);
  // Adds a container. A Dialog is drawn over everything else and makes it inert.
  Scope open(Node node);
  // An area that scrolls up and down if its content is taller than it.
  Scope scroll(std::string id, std::string name, Rect rect, float content_height);
  // Scrolls an area so that this much of its content is above it.
  void scroll_to(std::string_view id, float offset);
  // Says what the controls that are added while the result lives will do, where that can
  // change as they stay the same: whose move it is, or which roll. A double click then acts once.
  Effect effect(std::string text) { return {*this, std::move(text)}; }
  // Whether this frame has opened a dialog so far.
  bool has_dialog() const { return frame_.dialog() != nullptr; }
  // Draws over dialogs from here to the end of the frame.
  void draw_on_top();

  // Whether this key has just been pressed: "r", "1", "Enter", "ArrowUp", "Escape". Keys go to the
  // open dialog if there is one, and never leave a text field.
  bool key(std::string_view name);
  // The letter from a to z that has just been typed.
  std::optional<char> letter();
  // Where a tap on no control has just ended.
  std::optional<Point> bare_tap() const;
  bool tapped_outside(Rect rect) const;
  // Not by a tap that was meant to close a dialog.
  bool tapped_within(Rect rect) const;

  const std::string& focused() const { return focus_.id(); }
  void focus(std::string id) { focus_.request(std::move(id)); }

  // Leaves what is to be done to the app once this frame has been built. A frame has at most one.
  void act(app::Action action);
  // The same for what needs no press, such as a bot's move. It gives way to any other action, and
  // waits while a dialog is open, since nobody should miss it there.
  void act_unasked(app::Action action) { unasked_action_ = std::move(action); }
  app::Action take_action();

  // Has screen readers say something, or the speaker play. Call them once, when the thing happens.
  void announce(std::string text) { frame_.announcements.push_back(std::move(text)); }
  void sound(app::Sound sound) { sounds_.push_back(sound); }
  std::vector<app::Sound> take_sounds() { return std::exchange(sounds_, {}); }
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
  bool hears_keys() const { return !dialog_was_open_ || in_dialog(); }
  void use_key();
  void append(Node node);
  void close();
  void draw_scroll_bar(const Node& area);
  void veil_unready();
  void draw_focus_ring();
  void make_inert_behind_dialog();
  bool in_dialog() const;
  float& scroll_offset(std::string_view id);

  ImGuiContext* context_;
  Canvas::Resources resources_;
  Canvas canvas_;
  Surface surface_;
  Rect viewport_;
  float text_scale_ = 1;
  Motion motion_;
  Focus focus_;
  SharedSizes sizes_;
  SlipFilter slips_;
  Frame frame_;

  std::optional<Event> event_;
  app::Action action_;
  app::Action unasked_action_;
  std::vector<app::Sound> sounds_;
  std::string effect_;
  std::string hovered_;
  std::string held_;
  Point pointer_;
  std::vector<ScrollOffset> scroll_offsets_;
  std::vector<Open> open_;  // the first stands for the root
  bool dialog_was_open_ = false;
  bool has_screens_ = true;
  bool asked_for_screens_ = false;
};

}  // namespace chance::ui
