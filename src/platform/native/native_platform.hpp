// The app's platform on the desktop.
#pragma once

#include "app/ports/platform.hpp"
#include "platform/gl/system_clock.hpp"
#include "platform/native/event_queue.hpp"
#include "platform/native/folder_storage.hpp"
#include "platform/native/native_files.hpp"
#include "platform/native/native_jobs.hpp"
#include "platform/native/native_locales.hpp"

namespace chance::platform {

class NativePlatform final : app::Entropy, app::Location, app::Assets, app::Speaker {
 public:
  explicit NativePlatform(EventQueue& queue) : queue_(queue) {}
  NativePlatform(const NativePlatform&) = delete;
  NativePlatform& operator=(const NativePlatform&) = delete;
  ~NativePlatform() override;

  app::Platform platform() {
    return {clock_, *this, *this, *this, *this, jobs_, storage_, files_, locales_};
  }

 private:
  Seed fresh_seed() override;
  // A window has no address bar.
  void push(std::string_view /*fragment*/) override {}
  void replace(std::string_view /*fragment*/) override {}
  void load(std::string_view name, std::function<void(Result<std::string>)> loaded) override;
  void play(std::span<const float> mono_samples) override;

  EventQueue& queue_;
  SystemClock clock_;
  NativeJobs jobs_{queue_};
  FolderStorage storage_{user_data_folder(), queue_};
  NativeFiles files_{queue_};
  NativeLocales locales_;
  std::uint32_t audio_device_ = 0;  // opened for the first sound
};

}  // namespace chance::platform
