// The platform's small concerns, from the operating system and SDL.
#include "platform/native/native_platform.hpp"

#include <SDL.h>

#include <random>

#include "base/message.hpp"
#include "embedded_files.hpp"

namespace chance::platform {

NativePlatform::~NativePlatform() {
  if (audio_device_ != 0) SDL_CloseAudioDevice(audio_device_);
}

Seed NativePlatform::fresh_seed() {
  std::random_device device("/dev/urandom");
  Seed::Entropy entropy{};
  for (std::uint8_t& byte : entropy) byte = static_cast<std::uint8_t>(device());
  return Seed::from_entropy(entropy);
}

void NativePlatform::load(std::string_view name, std::function<void(Result<std::string>)> loaded) {
  const std::string_view content = embedded_file(name);
  const Result<std::string> answer = content.empty()
                                         ? Result<std::string>(refuse("There is no {file}.", name))
                                         : std::string(content);
  queue_.post([answer, loaded = std::move(loaded)] { loaded(answer); });
}

void NativePlatform::play(std::span<const float> mono_samples) {
  if (audio_device_ == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    SDL_AudioSpec format{};
    format.freq = sample_rate;
    format.format = AUDIO_F32SYS;
    format.channels = 1;
    format.samples = 512;
    audio_device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  }
  if (audio_device_ == 0) return;
  // A new sound cuts the last one short rather than waiting for it.
  SDL_ClearQueuedAudio(audio_device_);
  SDL_QueueAudio(audio_device_, mono_samples.data(),
                 static_cast<Uint32>(mono_samples.size_bytes()));
  SDL_PauseAudioDevice(audio_device_, 0);
}

}  // namespace chance::platform
