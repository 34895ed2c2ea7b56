// Parts of SDL and Dear ImGui that cost the page size or time for nothing, and that have no switch.
// The linker sends each call of X to __wrap_X (see Web.cmake), and then drops all that only X used.
// docs/performance.md says what each group saves.
#include <GLES3/gl3.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

// SDL's input. The DOM owns input on the page.
void __wrap_Emscripten_RegisterEventHandlers(void* window) {}
void __wrap_Emscripten_UnregisterEventHandlers(void* window) {}
void __wrap_Emscripten_InitMouse(void) {}
void __wrap_Emscripten_FiniMouse(void) {}
void __wrap_SDL_PerformWarpMouseInWindow(void* window, int x, int y, int ignore_relative_mode) {}
void __wrap_SDL_MouseQuit(void) {}
void __wrap_SDL_TouchQuit(void) {}
void __wrap_SDL_GameControllerClose(void* controller) {}
int __wrap_SDL_PushEvent(void* event) { return 0; }

// SDL's renderer, which is not compiled. The page does not link without these.
void* __wrap_SDL_GetRenderer(void* window) { return NULL; }
int __wrap_SDL_GetRendererOutputSize(void* renderer, int* width, int* height) { return -1; }
void __wrap_SDL_DestroyRendererWithoutFreeing(void* renderer) {}

// The real one brings in every function of WebGL. SDL asks only for these, and we ask for none.
void* __wrap_eglGetProcAddress(const char* name) {
  if (strcmp(name, "glGetString") == 0) return glGetString;
  if (strcmp(name, "glGetStringi") == 0) return glGetStringi;
  if (strcmp(name, "glGetIntegerv") == 0) return glGetIntegerv;
  return NULL;
}

// Dear ImGui's back end saves this state in every frame, to restore it after, and Chromium answers
// each question only once the GPU has caught up. Nothing else draws here, so the defaults will do.
void __real_glGetIntegerv(GLenum name, GLint* value);
void __wrap_glGetIntegerv(GLenum name, GLint* value) {
  switch (name) {
    case GL_VIEWPORT:
    case GL_SCISSOR_BOX: memset(value, 0, 4 * sizeof *value); break;
    case GL_CURRENT_PROGRAM:
    case GL_BLEND_DST_RGB:
    case GL_BLEND_DST_ALPHA: *value = 0; break;
    case GL_BLEND_SRC_RGB:
    case GL_BLEND_SRC_ALPHA: *value = GL_ONE; break;
    case GL_BLEND_EQUATION_RGB:
    case GL_BLEND_EQUATION_ALPHA: *value = GL_FUNC_ADD; break;
    default: __real_glGetIntegerv(name, value);
  }
}

// Dear ImGui's recovery from misuse, which can close any kind of widget and so needs them all.
// The unit tests run with Dear ImGui's assertions, which catch what it would repair.
void __wrap__ZN5ImGui30ErrorRecoveryTryToRecoverStateEPK23ImGuiErrorRecoveryState(void* state) {}
void __wrap__ZN5ImGui36ErrorRecoveryTryToRecoverWindowStateEPK23ImGuiErrorRecoveryState(
    void* state) {}

// Dear ImGui's windows. The page paints on the lists behind and before them, and opens none, but
// each frame would begin an unseen one, and could show a tooltip or a list of windows to switch
// between.
bool __wrap__ZN5ImGui5BeginEPKcPbi(const char* name, bool* open, int flags) { return false; }
void __wrap__ZN5ImGui3EndEv(void) {}
void __wrap__ZN5ImGui23ErrorRecoveryStoreStateEP23ImGuiErrorRecoveryState(void* state) {}
void __wrap__ZN5ImGui10SetTooltipEPKcz(const char* format, ...) {}
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv(void) {}
bool __wrap__ZN5ImGui10SelectableEPKcbiRK6ImVec2(const char* label, bool selected, int flags,
                                                 const void* size) {
  return false;
}
