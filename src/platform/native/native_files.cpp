// Saving to the downloads folder, dropped files and SDL's clipboard.
#include "platform/native/native_files.hpp"

#include <SDL.h>

#include "base/message.hpp"
#include "base/text.hpp"
#include "platform/native/disk.hpp"

namespace chance::platform {
namespace {

namespace fs = std::filesystem;

fs::path downloads_folder() {
  const fs::path home = environment("HOME");
  std::error_code failure;
  const fs::path downloads = home / english("Downloads");
  return fs::is_directory(downloads, failure) ? downloads : home;
}

}  // namespace

NativeFiles::~NativeFiles() {
  if (opened_) SDL_DelEventWatch(watch_drops, this);
}

Result<std::string> NativeFiles::save(std::string_view name, std::string_view /*media_type*/,
                                      std::string_view content) {
  const fs::path wanted = downloads_folder() / name;
  fs::path path = wanted;
  for (int copy = 2;; ++copy) {
    const std::error_code failure = write_file(path, content, Existing::Refuse);
    if (!failure) return tr("Saved {file}.", path.string());
    if (failure != std::errc::file_exists) {
      return refuse("{file} could not be written: {cause}.", path.string(), failure.message());
    }
    path.replace_filename(concat(wanted.stem().string(), '-', copy, wanted.extension().string()));
  }
}

void NativeFiles::receive(std::size_t most_bytes, Opened opened) {
  if (!opened_) SDL_AddEventWatch(watch_drops, this);
  most_bytes_ = most_bytes;
  opened_ = std::move(opened);
}

int NativeFiles::watch_drops(void* files, SDL_Event* event) {
  if (event->type != SDL_DROPFILE) return 0;
  auto* const self = static_cast<NativeFiles*>(files);
  self->events_.post(
      [self, path = std::string(event->drop.file)] { self->opened_(self->read_dropped(path)); });
  return 0;
}

Result<std::string> NativeFiles::read_dropped(const std::string& path) const {
  std::error_code failure;
  const std::uintmax_t size = fs::file_size(path, failure);
  if (!failure && size > most_bytes_) return app::file_too_large(most_bytes_);
  std::string bytes = failure ? "" : read_file(path, most_bytes_, failure);
  if (failure) return refuse("{file} could not be read: {cause}.", path, failure.message());
  return bytes;
}

Status NativeFiles::choose() { return refuse("Drag the file onto this window to import it."); }

void NativeFiles::copy(std::string_view text, std::function<void(Status)> copied) {
  Status status;
  if (SDL_SetClipboardText(std::string(text).c_str()) != 0) {
    status = refuse("Copying failed: {cause}", SDL_GetError());
  }
  events_.post([copied = std::move(copied), status] { copied(status); });
}

}  // namespace chance::platform
