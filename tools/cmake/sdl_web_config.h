// SDL's own Emscripten configuration, less the parts that the page never uses.
#pragma once

#include "SDL_config_emscripten.h"

#define SDL_LEAN_AND_MEAN 1
#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LOADSO_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1

#undef HAVE_ICONV
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H
#undef SDL_JOYSTICK_EMSCRIPTEN
#undef SDL_LOADSO_DLOPEN
#undef SDL_VIDEO_RENDER_OGL_ES2
