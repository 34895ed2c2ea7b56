# The native SDL2: static, so that the program runs anywhere, and without what the game never uses.

foreach(option SHARED TEST RENDER HAPTIC HIDAPI SENSOR POWER VULKAN OPENGLES KMSDRM RPI OSS ESD ARTS NAS
               JACK SNDIO LIBSAMPLERATE LIBUDEV SYSTEM_ICONV)
  set(SDL_${option} OFF CACHE BOOL "")
endforeach()
set(SDL_STATIC_PIC ON CACHE BOOL "")
