#include "window.hpp"

#include "fonts.hpp"

#include <SDL_opengl.h>
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <fmt/format.h>
#include <stb_image_write.h>

#include <fstream>
#include <thread>

namespace detent {
namespace {

Status start_video() {
    const Error no_display{"there is no display to open a window on. Set DISPLAY, or run it under xvfb-run"};
    // Without this, the click that gives the window focus is lost.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return Error{fmt::format("{} ({})", no_display.message, SDL_GetError())};
    // With no display SDL settles for a window that nobody can see.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) return no_display;
    // The game is playable without gamepads, so a failure here is none.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return {};
}

void start_imgui(SDL_Window* window, SDL_GLContext context) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad;
    load_fonts();
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const std::string& title, int width, int height) {
    std::unique_ptr<Window> self(new Window);
    if (const Status started = start_video(); !started) return started.error();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    self->window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                     SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    if (self->window_ != nullptr) self->context_ = SDL_GL_CreateContext(self->window_);
    if (self->context_ == nullptr) return Error{fmt::format("cannot open an OpenGL 3.3 window: {}", SDL_GetError())};
    SDL_SetWindowMinimumSize(self->window_, 320, 240);
    SDL_GL_SetSwapInterval(1);
    start_imgui(self->window_, self->context_);
    return self;
}

Window::~Window() {
    if (context_ != nullptr) {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplSDL2_Shutdown();
        ImGui::DestroyContext();
        SDL_GL_DeleteContext(context_);
    }
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_Quit();
}

std::optional<Controls> Window::begin_frame(Time now) {
    devices_.begin(now);
    for (const SDL_Event& release : late_releases_) ImGui_ImplSDL2_ProcessEvent(&release);
    late_releases_.clear();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) return std::nullopt;
        devices_.handle(event, ImGui::GetIO().WantCaptureMouse);
        // ImGui looks at keys once a frame, and would miss one that goes down and up within it.
        if (event.type == SDL_KEYUP && devices_.controls(1).pressed(static_cast<Button>(event.key.keysym.scancode))) {
            late_releases_.push_back(event);
        } else {
            ImGui_ImplSDL2_ProcessEvent(&event);
        }
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    if (SDL_GetMouseFocus() == window_) {
        // The back end asks SDL for the global position, which goes stale when a program moves the pointer.
        const Vec2 mouse = devices_.controls(1).mouse;
        ImGui::GetIO().MousePos = {mouse.x, mouse.y};
    }
    ImGui::NewFrame();
    return devices_.controls(screen_scale());
}

void Window::render() {
    ImGui::Render();
    glClearColor(0.035F, 0.045F, 0.07F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Status Window::save_png(const std::string& path) const {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window_, &width, &height);
    std::vector<unsigned char> pixels(static_cast<std::size_t>(width) * height * 3);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());

    // stb's own file writing would not notice a full disk.
    std::ofstream file(path, std::ios::binary);
    const auto write = [](void* to, void* bytes, int size) {
        static_cast<std::ofstream*>(to)->write(static_cast<const char*>(bytes), size);
    };
    stbi_flip_vertically_on_write(1);
    if (file && stbi_write_png_to_func(write, &file, width, height, 3, pixels.data(), 0) != 0 && file.flush())
        return {};
    return Error{fmt::format("cannot write {:?}: {}", path, std::generic_category().message(errno))};
}

void Window::present() {
    SDL_GL_SwapWindow(window_);
    // A hidden window, or a driver without vertical sync, does not wait in the swap.
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
    std::this_thread::sleep_until(next_frame_);
    next_frame_ =
        std::chrono::steady_clock::now() + Time(std::chrono::milliseconds(900)) / std::max(mode.refresh_rate, 60);
}

void Window::toggle_fullscreen() {
    const bool fullscreen = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_, fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace detent
