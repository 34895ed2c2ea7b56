// Plays the whole interface with no GL, the way a screen reader would: by the nodes' names.
// Every frame that it draws is also checked by layout_faults().
#pragma once

#include <array>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "support/fake_platform.hpp"
#include "support/languages.hpp"
#include "ui/shell.hpp"

namespace chance::test {

struct ScreenSize {
  float width;
  float height;

  bool operator==(const ScreenSize&) const = default;
};

inline constexpr ScreenSize phone = {360, 640};
inline constexpr ScreenSize small_phone = {375, 553};
inline constexpr ScreenSize phone_on_its_side = {640, 360};
inline constexpr ScreenSize tablet = {768, 1024};
inline constexpr ScreenSize laptop = {1280, 720};
inline constexpr ScreenSize desktop = {1920, 1080};
inline constexpr ScreenSize desktop_at_double_zoom = {960, 540};
inline constexpr std::array all_sizes = {phone,  phone_on_its_side, tablet,
                                         laptop, desktop,           desktop_at_double_zoom};

// What browsers really show, once their bars have taken their part: phones upright, phones on their
// side, a tablet, a school laptop and a projector.
inline constexpr auto viewports = std::to_array<ScreenSize>({{375, 553},
                                                             {360, 560},
                                                             {375, 629},
                                                             {390, 664},
                                                             {712, 325},
                                                             {750, 340},
                                                             {640, 320},
                                                             {768, 1024},
                                                             {1366, 650},
                                                             {1920, 1080}});

// What is clipped, off the screen, overlapping, too small to touch, unnamed or named twice.
std::vector<std::string> layout_faults(const ui::Frame& frame, ScreenSize size);

class Driver {
 public:
  // To try a reload, end one driver and make another on the same platform.
  explicit Driver(FakePlatform& platform, std::string_view fragment = "#/",
                  ScreenSize size = laptop);

  app::App& app() { return app_; }
  const ui::Frame& frame() const { return *frame_; }

  // The first node outside an inert part with this name; a final '*' stands for any ending.
  const ui::Node* find(std::string_view name) const;
  bool shows(std::string_view name) const { return find(name) != nullptr; }
  // The names of a container's children.
  std::vector<std::string> children(std::string_view name) const;
  // Everything announced so far, a line each.
  const std::string& heard() const { return heard_; }

  // These are deliberate: each comes long after the last, though the clock does not move. They fail
  // the test if there is no such control, or if it is disabled.
  void click(std::string_view name);
  void type(std::string_view name, std::string_view text);
  void press(std::string_view key);
  void send(ui::Event event);
  void go(std::string_view fragment);

  // A hand that may slip. Each acts this long after the last event, on whatever is there by then.
  // The clock does not move, as on a busy machine that handles them all at once.
  void tap_after(int milliseconds, ui::Point point);
  // "Enter" presses the focused control.
  void press_after(int milliseconds, std::string_view key);
  // The centre of an enabled control, in the host's pixels.
  ui::Point place_of(std::string_view name) const;

  void resize(ScreenSize size);
  // Draws the present screen once at each size, to have its layout checked, and on a small phone in
  // Light at 150%. Its text is checked for contrast in both themes. It is also drawn at the
  // tightest sizes in every language, and in the pseudo-language, where it may have no English.
  void try_viewports();
  // Changes the language and nothing else, not even the settings. See test_language().
  void speak(std::string_view code);
  // What bare_words() finds on the present screen.
  std::vector<std::string> bare_text() const {
    return bare_words(*frame_, app_, typed_ + platform_.jobs.failures());
  }
  // Moves the clock, delivers the platform's answers and draws a frame.
  void wait(double seconds);
  // Lets bots play and answers arrive until no frame is due.
  void settle();
  // Reduced motion is on at first, so that frames are asked for only by bots and notices.
  void allow_motion() { surface_.reduced_motion = false; }
  void scale_text(float scale);

 private:
  const ui::Node* control(std::string_view name) const;
  void send_after(int milliseconds, ui::Event event);
  void draw();
  void try_large_text();
  void try_languages();
  void check_painted_text() const;
  void report(const std::vector<std::string>& faults) const;

  FakePlatform& platform_;
  app::App app_;
  ui::Shell shell_;
  ui::Surface surface_;
  const ui::Frame* frame_ = nullptr;
  std::string heard_;
  std::string typed_;
  double event_time_ = 0;
};

}  // namespace chance::test
