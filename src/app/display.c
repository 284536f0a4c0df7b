#include "display.h"

#include "gambol/system.h"

#include <stdlib.h>
#include <string.h>

bool display_connect(Error *error)
{
    if (SDL_WasInit(SDL_INIT_VIDEO))
        return true;
    /* Without this, the software renderer presents through OpenGL. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    /* A window that sits beside an editor must leave the desktop as it is. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    /* Closing the window can ask about unsaved work, so it must not look like a signal. */
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    /* Finding no display, SDL falls back on a driver that shows nothing. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 && !getenv("SDL_VIDEODRIVER"))) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return FAIL(error, "there is no display to open a window on; --headless runs without one");
    }
    SDL_StopTextInput();
    return true;
}

static void close_window(Display *display)
{
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    *display = (Display){};
}

static bool open_window(Display *display, Size size, Uint32 window_flags, Uint32 renderer_flags)
{
    close_window(display);
    display->window =
        SDL_CreateWindow("Gambol", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | window_flags);
    if (display->window)
        display->renderer = SDL_CreateRenderer(display->window, -1, renderer_flags);
    display->vsync = renderer_flags & SDL_RENDERER_PRESENTVSYNC;
    return display->renderer != nullptr;
}

static bool is_software_opengl(void)
{
    enum { GL_RENDERER_NAME = 0x1f01 };
    const char *(*get_string)(unsigned) = nullptr;
    void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : nullptr;
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : nullptr;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe") ||
                    strstr(name, "Software") || strstr(name, "SWR"));
}

static bool open_with_gpu(Display *display, Size size, Uint32 flags, bool insist)
{
    const Uint32 wanted =
        SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE | SDL_RENDERER_PRESENTVSYNC;
    /* Hidden until it is known to be the window that stays. */
    if (!open_window(display, size, flags | SDL_WINDOW_HIDDEN, wanted) ||
        (!insist && is_software_opengl()))
        return false;
    SDL_ShowWindow(display->window);
    return true;
}

bool display_open(Display *display, const Options *options, Size size, bool fullscreen,
                  Error *error)
{
    *display = (Display){};
    if (!display_connect(error))
        return false;
    Uint32 flags = fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    bool insist = options->renderer == RENDERER_GPU;
    bool try_gpu = insist || (options->renderer == RENDERER_AUTO && system_may_have_gpu());
    if (try_gpu && open_with_gpu(display, size, flags, insist))
        return true;
    if (!insist && open_window(display, size, flags, SDL_RENDERER_SOFTWARE))
        return true;
    /* Wayland has no plain framebuffer, so there even a slow OpenGL is better than none. */
    return (!insist && open_with_gpu(display, size, flags, true)) ||
           FAIL(error, "cannot open a window: %s", SDL_GetError());
}

void display_close(Display *display)
{
    close_window(display);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void display_set_icon(const Display *display, const char *assets)
{
    char *path = text_format("%s/icon.png", assets);
    Picture icon;
    if (path && picture_load(&icon, path, &(Error){})) {
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
            icon.pixels, icon.w, icon.h, 32, icon.w * 4, SDL_PIXELFORMAT_ARGB8888);
        SDL_SetWindowIcon(display->window, surface);
        SDL_FreeSurface(surface);
        picture_free(&icon);
    }
    free(path);
}

bool display_is_fullscreen(const Display *display)
{
    return SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
}

void display_set_fullscreen(const Display *display, bool fullscreen)
{
    SDL_SetWindowFullscreen(display->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

Size display_size(const Display *display)
{
    Size size = {1, 1};
    SDL_GetRendererOutputSize(display->renderer, &size.w, &size.h);
    return size;
}

int display_rate(const Display *display)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : TICKS_PER_SECOND;
}

bool display_is_hidden(const Display *display)
{
    return SDL_GetWindowFlags(display->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

SDL_Event display_in_pixels(const Display *display, const SDL_Event *event)
{
    SDL_Event scaled = *event;
    bool moves = event->type == SDL_MOUSEMOTION;
    if (moves || event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        Size pixels = display_size(display), window = pixels;
        SDL_GetWindowSize(display->window, &window.w, &window.h);
        Sint32 *x = moves ? &scaled.motion.x : &scaled.button.x;
        Sint32 *y = moves ? &scaled.motion.y : &scaled.button.y;
        *x = *x * pixels.w / SDL_max(1, window.w);
        *y = *y * pixels.h / SDL_max(1, window.h);
    }
    return scaled;
}

bool display_read(const Display *display, Picture *picture, Error *error)
{
    Size size = display_size(display);
    if (!picture_create(picture, size.w, size.h, error))
        return false;
    if (SDL_RenderReadPixels(display->renderer, nullptr, SDL_PIXELFORMAT_ARGB8888, picture->pixels,
                             size.w * 4) != 0)
        return FAIL(error, "cannot read the window: %s", SDL_GetError());
    for (size_t i = 0; i < (size_t)size.w * (size_t)size.h; i++)
        picture->pixels[i] |= 0xff000000;
    return true;
}
