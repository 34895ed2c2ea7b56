#include "ui/art/path.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

namespace chance::ui {
namespace {

constexpr int most_curve_steps = 16;  // in one curve, or one quarter of a circle

bool is_command(char character) { return character >= 'A'; }

bool coincide(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) < 0.01F; }

// Enough straight lines to keep within a small part of a pixel of a bend of this size.
int steps_for(float pixels) {
  return std::clamp(static_cast<int>(std::sqrt(pixels) * 1.1F) + 1, 2, most_curve_steps);
}

}  // namespace

bool PathReader::next() {
  count_ = 0;
  closed_ = false;
  char command = 'L';
  while (!rest_.empty() && !closed_) {
    const char first = rest_.front();
    if (count_ > 0 && (first == 'M' || first == 'O' || first == 'R')) break;
    if (is_command(first)) command = first;
    if (is_command(first) || first == ' ') rest_.remove_prefix(1);
    if (first != ' ') follow(command);
  }
  if (closed_ && coincide(points_[0], points_[count_ - 1])) --count_;
  return count_ > 1;
}

void PathReader::follow(char command) {
  closed_ = command == 'Z' || command == 'Y' || command == 'O' || command == 'R';
  if (command == 'Y') add_mirror_image();
  if (command == 'Y' || command == 'Z') return;

  const Point first = point();
  if (command == 'O') {
    const float radius = number();
    add_rounded(Rect::around(first, 2 * radius, 2 * radius), radius);
  } else if (command == 'R') {
    const Point size = point();
    add_rounded({first.x, first.y, size.x, size.y}, number());
  } else if (command == 'Q') {
    const Point end = point();
    add_curve((points_[count_ - 1] + first * 2) * (1.0F / 3), (end + first * 2) * (1.0F / 3), end);
  } else if (command == 'C') {
    const Point second = point();
    add_curve(first, second, point());
  } else {
    add(first);
  }
}

float PathReader::number() {
  const char* next = rest_.data();
  const char* const end = next + rest_.size();
  while (next < end && *next == ' ') ++next;
  const bool negative = next < end && *next == '-';
  if (negative) ++next;

  int digits = 0;
  int divisor = 0;  // until the decimal point
  for (; next < end && *next >= '.' && *next <= '9'; ++next) {
    if (*next != '.') digits = digits * 10 + (*next - '0');
    divisor = *next == '.' ? 1 : divisor * 10;
  }
  assert(next > rest_.data());
  rest_ = {next, static_cast<std::size_t>(end - next)};
  return static_cast<float>(negative ? -digits : digits) / static_cast<float>(std::max(divisor, 1));
}

Point PathReader::point() {
  const float x = number();
  return {x, number()};
}

void PathReader::add(Point point) {
  if (count_ > 0 && coincide(point, points_[count_ - 1])) return;
  assert(count_ < points_.size());
  points_[count_++] = point;
}

void PathReader::add_curve(Point first_control, Point second_control, Point end) {
  const Point start = points_[count_ - 1];
  const Point early = start - first_control * 2 + second_control;
  const Point late = first_control - second_control * 2 + end;
  const float bend = std::abs(early.x) + std::abs(early.y) + std::abs(late.x) + std::abs(late.y);
  const int steps = steps_for(bend * pixels_per_unit_);
  for (int step = 1; step <= steps; ++step) {
    const float t = static_cast<float>(step) / static_cast<float>(steps);
    const float u = 1 - t;
    add(start * (u * u * u) + first_control * (3 * u * u * t) + second_control * (3 * u * t * t) +
        end * (t * t * t));
  }
}

void PathReader::add_rounded(Rect box, float radius) {
  const int steps = steps_for(radius * pixels_per_unit_);
  const float angle = std::numbers::pi_v<float> / 2 / static_cast<float>(steps);
  const Point turn = {std::cos(angle), std::sin(angle)};
  const Rect centres = {box.x + radius, box.y + radius, box.width - 2 * radius,
                        box.height - 2 * radius};
  Point spoke = {-radius, 0};
  for (int corner = 0; corner < 4; ++corner) {
    const Point centre = {corner == 1 || corner == 2 ? centres.right() : centres.x,
                          corner >= 2 ? centres.bottom() : centres.y};
    add(centre + spoke);
    for (int step = 0; step < steps; ++step) {
      spoke = {spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x};
      add(centre + spoke);
    }
  }
}

void PathReader::add_mirror_image() {
  for (std::size_t i = count_; i-- > 0;) add({-points_[i].x, points_[i].y});
}

}  // namespace chance::ui
