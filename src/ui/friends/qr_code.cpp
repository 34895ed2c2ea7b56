// Encoding and drawing a QR code.
#include "ui/friends/qr_code.hpp"

#include <qrcodegen.h>

#include <cmath>

#include "base/message.hpp"
#include "base/text.hpp"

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

void QrCode::encode(const std::string& text) {
  *this = {};
  text_ = text;
  const std::vector<std::uint8_t> code = encode_qr(text);
  if (code.empty()) return;
  const int side = qrcodegen_getSize(code.data());
  modules_ = static_cast<float>(side + 2 * quiet_modules);
  for (int y = 0; y < side; ++y) {
    for (int x = 0, length = 0; x <= side; ++x) {
      if (qrcodegen_getModule(code.data(), x, y)) {
        ++length;
      } else if (length > 0) {
        const int left = quiet_modules + x - length;
        const int top = quiet_modules + y;
        runs_.push_back(
            {static_cast<float>(left), static_cast<float>(top), static_cast<float>(length), 1});
        path_ += concat('M', left, ' ', top, 'h', length, "v1H", left, 'z');
        length = 0;
      }
    }
  }
}

bool QrCode::draw(Ui& ui, Rect area, const std::string& text) {
  if (text != text_) encode(text);
  if (runs_.empty()) return false;
  Canvas& canvas = ui.canvas();
  // Whole device pixels, so that every module is as sharp and as wide as the next.
  const float pixels = std::floor(area.fitted(1).width * canvas.pixel_ratio() / modules_);
  if (pixels < 2) return false;
  const float module = pixels / canvas.pixel_ratio();

  const Rect paper = canvas.snapped(area.centred(module * modules_, module * modules_));
  ui.add({.role = Role::Image,
          .id = "qr-code",
          .name = tr("QR code of the link"),
          .rect = paper,
          .value = path_,
          .look = "qr",
          .range = {.most = modules_}});
  canvas.fill(paper, colour::white, size::control_radius);
  for (const Rect run : runs_) {
    canvas.fill({paper.x + module * run.x, paper.y + module * run.y, module * run.width, module},
                colour::black);
  }
  return true;
}

}  // namespace chance::ui
