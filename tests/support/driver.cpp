// Driving the interface in tests.
#include "support/driver.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "app/sharing/link_reader.hpp"
#include "base/text.hpp"
#include "embedded_files.hpp"
#include "platform/icu/icu_conventions.hpp"
#include "support/painted_faults.hpp"
#include "support/sampling.hpp"

namespace chance::test {
namespace {

bool matches(const ui::Node& node, std::string_view pattern) {
  if (node.inert) return false;
  if (!pattern.ends_with('*')) return node.name == pattern;
  return node.name.starts_with(pattern.substr(0, pattern.size() - 1));
}

app::Platform with_icu(FakePlatform& fake) {
  fake.locales.make_conventions = platform::icu_conventions;
  return fake.platform();
}

}  // namespace

Driver::Driver(FakePlatform& platform, std::string_view fragment, ScreenSize size)
    : platform_(platform),
      app_(with_icu(platform)),
      shell_(app_,
             {embedded_file("fonts/Inter-Regular.ttf"), embedded_file("fonts/Inter-Bold.ttf")}),
      surface_{.width = size.width,
               .height = size.height,
               .reduced_motion = true,
               .lists_painted_text = true} {
  go(fragment);
}

void Driver::draw() {
  frame_ = &shell_.draw(surface_);
  for (const std::string& line : frame_->announcements) heard_ += line + '\n';
  report(layout_faults(*frame_, {surface_.width, surface_.height}));
}

void Driver::report(const std::vector<std::string>& faults) const {
  if (faults.empty()) return;
  FAIL_CHECK(concat(app_.router().route().fragment(), " at ", fixed(surface_.width, 0), "×",
                    fixed(surface_.height, 0), " in ", spoken().code, ", text ",
                    fixed(100 * frame_->text_scale, 0), "%:\n", join(faults, "\n")));
}

const ui::Node* Driver::find(std::string_view name) const {
  for (const ui::Node& node : frame_->nodes) {
    if (matches(node, name)) return &node;
  }
  return nullptr;
}

const ui::Node* Driver::control(std::string_view name) const {
  for (const ui::Node& node : frame_->nodes) {
    if (node.is_control() && !node.disabled && matches(node, name)) return &node;
  }
  FAIL_CHECK(concat("There is no enabled control named ", name));
  return nullptr;
}

std::vector<std::string> Driver::children(std::string_view name) const {
  std::vector<std::string> names;
  for (const ui::Node& node : frame_->nodes) {
    if (node.parent >= 0 && matches(frame_->nodes[static_cast<std::size_t>(node.parent)], name)) {
      names.push_back(node.name);
    }
  }
  return names;
}

void Driver::send(ui::Event event) {
  constexpr int long_after = 10'000;
  send_after(long_after, std::move(event));
}

void Driver::send_after(int milliseconds, ui::Event event) {
  if (event.kind == ui::Event::Kind::Text) typed_ += concat(event.text, ' ');
  event.time = event_time_ += milliseconds / 1000.0;
  shell_.handle(surface_, std::move(event));
  draw();
}

void Driver::tap_after(int milliseconds, ui::Point point) {
  std::string id;
  for (const ui::Node& node : frame_->nodes) {
    const bool under = node.rect.contains(point * (1 / frame_->zoom));
    if (under && node.is_control() && !node.inert) id = node.id;
  }
  using Kind = ui::Event::Kind;
  const auto finger = ui::Event::Source::Pointer;
  send_after(milliseconds, {.kind = Kind::Press, .id = id, .point = point, .source = finger});
  if (frame_->focus != id) shell_.handle(surface_, {Kind::Focus, id});
  shell_.handle(surface_, {Kind::Release});
  send_after(0, {.id = id, .point = point, .source = finger});
}

void Driver::press_after(int milliseconds, std::string_view key) {
  const ui::Node* const focused = frame_->find(frame_->focus);
  ui::Event event{ui::Event::Kind::Key, "", std::string(key)};
  if (key == "Enter" && focused != nullptr && focused->is_control()) event = {.id = focused->id};
  event.source = ui::Event::Source::Keyboard;
  send_after(milliseconds, std::move(event));
}

ui::Point Driver::place_of(std::string_view name) const {
  const ui::Node* const node = control(name);
  return node != nullptr ? node->rect.centre() * frame_->zoom : ui::Point{};
}

void Driver::click(std::string_view name) {
  const ui::Node* const node = control(name);
  if (node == nullptr) return;
  const std::string id = node->id;
  if (frame_->focus != id) shell_.handle(surface_, {ui::Event::Kind::Focus, id});
  send({ui::Event::Kind::Activate, id});
}

void Driver::type(std::string_view name, std::string_view text) {
  if (const ui::Node* const node = control(name)) {
    send({ui::Event::Kind::Text, node->id, std::string(text)});
  }
}

void Driver::press(std::string_view key) { send({ui::Event::Kind::Key, "", std::string(key)}); }

void Driver::go(std::string_view fragment) {
  app_.router().arrive(app::clicked_route(fragment), app::Arrival::Opened);
  draw();
}

void Driver::resize(ScreenSize size) {
  surface_.width = size.width;
  surface_.height = size.height;
  draw();
}

void Driver::scale_text(float scale) {
  surface_.text_scale = scale;
  draw();
}

void Driver::try_viewports() {
  const ScreenSize own = {surface_.width, surface_.height};
  std::vector<ScreenSize> tried = {own};  // it comes last
  const auto try_once = [&](ScreenSize size) {
    if (std::ranges::find(tried, size) == tried.end()) resize(tried.emplace_back(size));
  };
  if (only_samples) {
    std::ranges::for_each(std::array{phone, phone_on_its_side, laptop}, try_once);
  } else {
    std::ranges::for_each(viewports, try_once);
    std::ranges::for_each(all_sizes, try_once);
    try_languages();
  }
  try_large_text();
  resize(own);
  check_painted_text();
}

void Driver::try_large_text() {
  const ui::Surface before = surface_;
  surface_.text_scale = 1.5F;
  surface_.theme = ui::Theme::Light;
  resize(small_phone);
  check_painted_text();
  surface_ = before;
}

void Driver::check_painted_text() const { report(painted_faults(*frame_)); }

void Driver::try_languages() {
  constexpr auto tightest = std::to_array<ScreenSize>({{360, 560}, {640, 320}, {768, 1024}});
  const Language& language_before = spoken();
  const std::string heard_before = heard_;
  for (const app::Languages::Offered& language : app_.languages().offered()) {
    if (language.code == english_code) continue;
    chance::speak(&test_language(language.code));
    for (const ScreenSize size : tightest) resize(size);
    try_large_text();
  }
  chance::speak(&test_language(pseudo_code));
  for (const ScreenSize size : tightest) {
    resize(size);
    report(bare_text());
  }
  chance::speak(&language_before);
  heard_ = heard_before;
}

void Driver::speak(std::string_view code) {
  chance::speak(&test_language(code));
  draw();
}

void Driver::wait(double seconds) {
  platform_.now += seconds;
  platform_.deliver();
  draw();
}

void Driver::settle() {
  constexpr int most_frames = 10'000;
  constexpr double one_frame = 1.0 / 30;
  for (int frames = 0; frames < most_frames; ++frames) {
    if (platform_.deliver()) draw();
    if (!frame_->wake_at) return;
    wait(std::max(one_frame, *frame_->wake_at - platform_.now));
  }
  FAIL_CHECK("The screen never stops asking for frames.");
}

}  // namespace chance::test
