// Encoding and drawing a QR code.
#include "ui/friends/qr_code.hpp"

#include <qrcodegen.h>

#include <cmath>

namespace chance::ui {
namespace {

constexpr int largest_qr_version = 20;
constexpr int quiet_modules = 4;  // the margin that the standard asks for

std::vector<std::uint8_t> encode_qr(const std::string& text) {
  constexpr std::size_t bytes = qrcodegen_BUFFER_LEN_FOR_VERSION(largest_qr_version);
  std::vector<std::uint8_t> work(text.begin(), text.end());
  work.resize(bytes);
  std::vector<std::uint8_t> code(bytes);
  const bool fits = text.size() <= bytes &&
                    qrcodegen_encodeBinary(work.data(), text.size(), code.data(), qrcodegen_Ecc_LOW,
                                           1, largest_qr_version, qrcodegen_Mask_AUTO, true);
  return fits ? code : std::vector<std::uint8_t>();
}

}  // namespace

bool QrCode::draw(Ui& ui, Rect area, const std::string& text) {
  if (text != text_) code_ = encode_qr(text_ = text);
  if (code_.empty()) return false;
  Canvas& canvas = ui.canvas();
  const int side = qrcodegen_getSize(code_.data());
  const auto modules = static_cast<float>(side + 2 * quiet_modules);
  // Whole device pixels, so that every module is as sharp and as wide as the next.
  const float pixels = std::floor(area.fitted(1).width * canvas.pixel_ratio() / modules);
  if (pixels < 2) return false;
  const float module = pixels / canvas.pixel_ratio();

  const Rect paper = canvas.snapped(area.centred(module * modules, module * modules));
  ui.add({.role = Role::Image, .name = "QR code of the link", .rect = paper});
  canvas.fill(paper, colour::white, size::control_radius);
  const auto along = [module](int count) { return module * static_cast<float>(count); };
  for (int y = 0; y < side; ++y) {
    for (int x = 0, run = 0; x <= side; ++x) {
      if (qrcodegen_getModule(code_.data(), x, y)) {
        ++run;
      } else if (run > 0) {
        canvas.fill({paper.x + along(quiet_modules + x - run), paper.y + along(quiet_modules + y),
                     along(run), module},
                    colour::black);
        run = 0;
      }
    }
  }
  return true;
}

}  // namespace chance::ui
