// Frames: the Dear ImGui context, the tree of nodes, and the routing of an event to its widget.
#include "ui/kit/ui.hpp"

#include <imgui.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <span>

#include "base/text.hpp"

namespace chance::ui {
namespace {

ImFont* add_font(std::string_view file) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): Dear ImGui only reads it
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                                    static_cast<int>(file.size()), 0, &config);
}

constexpr float most_text_scale = 1.5F;

struct Scale {
  float picture = 1;
  float text = 1;  // within the picture
};

// A large screen gets a larger picture, but by less than its share, so that the browser's own zoom
// still makes things bigger. Larger text is a larger picture too, up to where a phone's layout
// fills the screen, and only the rest is left to the widgets.
Scale scale_for(const Surface& surface) {
  if (surface.plain) return {1, surface.text_scale};
  const auto with_picture = [](float picture, float wanted) {
    return Scale{picture, std::clamp(wanted / picture, 1.0F, most_text_scale)};
  };
  // The page scrolls rather than go below a phone's size, but a native window can, and shrinks.
  const float upright = std::min(surface.width / 360, surface.height / 553);
  const float sideways = std::min(surface.width / 640, surface.height / 320);
  if (const float zoom = std::max(upright, sideways); zoom < 1) {
    return with_picture(zoom, zoom * surface.text_scale);
  }

  const float wide = std::min(surface.width / 1280, surface.height / 720);
  const float tall = std::min(surface.width / 720, surface.height / 1280);
  const float zoom = mix(1.0F, std::max({1.0F, wide, tall}), 0.7F);
  const float most = surface.width > surface.height ? sideways : upright;
  // Steps of an eighth keep the number of baked font sizes small.
  const auto stepped = [](float factor) { return std::floor(factor * 8) / 8; };
  const float wanted = stepped(zoom * surface.text_scale);
  return with_picture(stepped(std::max(zoom, std::min(wanted, most))), wanted);
}

}  // namespace

Ui::Ui(FontFiles fonts) : context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  // Baked lines have a soft edge of one logical pixel, whatever the pixel ratio.
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;
  ImGui::GetStyle().CircleTessellationMaxError = 0.06F;
  resources_.regular = add_font(fonts.regular);
  resources_.bold = add_font(fonts.bold);
}

Ui::~Ui() { ImGui::DestroyContext(context_); }

Shape Ui::shape() const {
  if (viewport_.height < 600 && viewport_.is_wide()) return Shape::Short;
  return viewport_.width < 700 * std::min(frame_.text_scale, most_text_scale) ? Shape::Narrow
                                                                              : Shape::Roomy;
}

Font Ui::enlarged(Font font) const {
  // What is larger than a heading is easy to read already, and grows only as much as one.
  font.size += std::round(std::min(font.size, font::heading.size) * (text_scale() - 1));
  return font;
}

Ui::TextFit Ui::fit_text(const std::function<bool()>& fits) {
  constexpr float step = 0.125F;
  const float outer = text_scale_;
  while (text_scale_ > 1 && !fits()) text_scale_ = std::max(1.0F, text_scale_ - step);
  return {*this, outer};
}

float Ui::shared_size(SharedSizes::Kind kind, float fitting) {
  for (const Open& open : std::span(open_).subspan(1)) {
    const Node& node = frame_.nodes[static_cast<std::size_t>(open.index)];
    const bool only_arranges =
        node.role == Role::Row || (node.role == Role::Group && node.look != "panel");
    if (!only_arranges) kind.area = node.id;
  }
  return sizes_.agree(kind, fitting);
}

void Ui::begin_frame(const Surface& surface, double now, float duration_factor,
                     std::optional<Event> event) {
  if (event && !slips_.admits(*event, frame_, now)) {
    frame_.key_used = event->kind == Event::Kind::Key;  // so the host does not act on it either
    event.reset();
  }
  surface_ = surface;
  const Scale scale = scale_for(surface);
  frame_.zoom = scale.picture;
  frame_.text_scale = scale.text;
  text_scale_ = surface.plain ? 1 : scale.text;
  frame_.plain = surface.plain;
  frame_.theme = surface.theme.value_or(Theme::Felt);
  frame_.nodes.clear();
  frame_.clipped.clear();
  frame_.painted.clear();
  viewport_ = {0, 0, surface.width / frame_.zoom, surface.height / frame_.zoom};
  open_ = {{-1}};
  motion_.begin_frame(now, surface.reduced_motion ? 0 : duration_factor);
  event_ = std::move(event);
  if (event_) take(*event_);

  resources_.pixel_ratio = surface.pixel_ratio * frame_.zoom;
  resources_.theme = frame_.theme;
  resources_.shaders = surface.shaders;
  resources_.text_images = surface.text_images;
  resources_.painted = surface.lists_painted_text ? &frame_.painted : nullptr;
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {viewport_.width, viewport_.height};
  io.DisplayFramebufferScale = {resources_.pixel_ratio, resources_.pixel_ratio};
  // Lets glyphs be baked on demand, also where there is no renderer and the picture is dropped.
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ImGui::NewFrame();
  // Dear ImGui tells the pixel ratio to its current font alone, and any other would be blurred.
  for (ImFont* const font : io.Fonts->Fonts)
    font->CurrentRasterizerDensity = resources_.pixel_ratio;
  canvas_ = Canvas(*ImGui::GetBackgroundDrawList(), resources_);
}

void Ui::take(const Event& event) {
  const Point point = event.point * (1 / frame_.zoom);
  switch (event.kind) {
    case Event::Kind::Hover:
      hovered_ = event.id;
      pointer_ = point;
      break;
    case Event::Kind::Press:
      held_ = event.id;
      pointer_ = point;
      break;
    case Event::Kind::Release: held_.clear(); break;
    case Event::Kind::Focus: focus_.moved_to(event.id, false); break;
    case Event::Kind::KeyFocus: focus_.moved_to(event.id, true); break;
    case Event::Kind::Scroll: scroll_offset(event.id) = point.y; break;
    case Event::Kind::Activate: motion_.skip(); break;
    case Event::Kind::Key:
    case Event::Kind::Text:
    case Event::Kind::Slide: break;
  }
}

void Ui::end_frame() {
  make_inert_behind_dialog();
  if (!sizes_.end_frame()) motion_.redraw();
  focus_.settle(frame_);
  frame_.shows_focus = focus_.visible();
  if (const auto ready_at = slips_.mark(frame_, motion_.now())) motion_.wake_at(*ready_at);
  veil_unready();
  draw_focus_ring();
  frame_.wake_at = motion_.end_frame();
  std::erase_if(scroll_offsets_,
                [this](const ScrollOffset& area) { return frame_.find(area.id) == nullptr; });
  if (surface_.overlay) surface_.overlay();
  ImGui::Render();
}

bool Ui::ask_for_screens() {
  asked_for_screens_ = true;
  return has_screens_;
}

void Ui::act(app::Action action) {
  assert(!action_);
  action_ = std::move(action);
}

app::Action Ui::take_action() {
  app::Action unasked = std::exchange(unasked_action_, {});
  return action_ || has_dialog() ? std::exchange(action_, {}) : unasked;
}

void Ui::published() {
  frame_.announcements.clear();
  frame_.moves_focus = false;
  frame_.key_used = false;
}

void Ui::append(Node node) {
  Open& parent = node.role == Role::Dialog ? open_.front() : open_.back();
  node.parent = parent.index;
  if (node.id.empty()) {
    const auto parent_index = static_cast<std::size_t>(parent.index);
    node.id = concat(parent.index < 0 ? "" : frame_.nodes[parent_index].id, '/',
                     parent.unnamed_children++);
  }
  frame_.nodes.push_back(std::move(node));
}

Interaction Ui::add(Node node) {
  Interaction interaction;
  if (node.is_control()) {
    const bool addressed = event_ && event_->id == node.id && !node.disabled;
    interaction.activated = addressed && event_->kind == Event::Kind::Activate;
    if (!node.key.empty() && !node.disabled && key(node.key)) interaction.activated = true;
    if (addressed && event_->kind == Event::Kind::Text) interaction.typed = event_->text;
    if (addressed && event_->kind == Event::Kind::Slide) {
      interaction.slid = static_cast<int>(std::clamp(event_->point.x, 0.0F, node.range.most));
    }
    node.effect = effect_;
    interaction.hovered = hovered_ == node.id && !node.disabled;
    interaction.held = held_ == node.id && !node.disabled;
    interaction.focused = focus_.id() == node.id;
    if (interaction.hovered || interaction.held) interaction.pointer = pointer_;
  }
  append(std::move(node));
  return interaction;
}

Ui::Scope Ui::open(Node node) {
  Rect content = node.rect;
  if (node.role == Role::Dialog) draw_on_top();
  if (node.role == Role::Scroll) {
    canvas_.push_clip(content.inset(-space::small, 0));
    content = {content.x, content.y - node.range.value, content.width, node.range.most};
  }
  append(std::move(node));
  open_.push_back({static_cast<int>(frame_.nodes.size()) - 1});
  return {*this, content};
}

void Ui::close() {
  const Node& node = frame_.nodes[static_cast<std::size_t>(open_.back().index)];
  open_.pop_back();
  if (node.role == Role::Scroll) {
    draw_scroll_bar(node);
    canvas_.pop_clip();
  }
  if (node.role == Role::Dialog) canvas_ = Canvas(*ImGui::GetBackgroundDrawList(), resources_);
}

void Ui::draw_on_top() { canvas_ = Canvas(*ImGui::GetForegroundDrawList(), resources_); }

float& Ui::scroll_offset(std::string_view id) {
  for (ScrollOffset& area : scroll_offsets_) {
    if (area.id == id) return area.offset;
  }
  return scroll_offsets_.emplace_back(ScrollOffset{std::string(id)}).offset;
}

Ui::Scope Ui::scroll(std::string id, std::string name, Rect rect, float content_height) {
  const float height = std::max(content_height, rect.height);
  float& offset = scroll_offset(id);
  offset = std::clamp(offset, 0.0F, height - rect.height);
  return open({.role = Role::Scroll,
               .id = std::move(id),
               .name = std::move(name),
               .rect = rect,
               .range = {offset, height}});
}

void Ui::scroll_to(std::string_view id, float offset) { scroll_offset(id) = offset; }

void Ui::draw_scroll_bar(const Node& area) {
  const Rect rect = area.rect;
  if (area.range.most <= rect.height + 1) return;
  const float share = rect.height / area.range.most;
  const Rect thumb{rect.right() + space::tiny, rect.y + area.range.value * share, 3,
                   rect.height * share};
  canvas_.fill(thumb, colour::mint_mark.faded(0.7F, 1), thumb.width / 2);
}

void Ui::veil_unready() {
  for (const Node& node : frame_.nodes) {
    if (!node.unready) continue;
    draw_on_top();
    canvas_.push_clip(frame_.in_view(node, viewport_, space::tiny));
    canvas_.fill(node.rect, colour::panel.faded(0.55F), size::control_radius);
    canvas_.pop_clip();
  }
}

void Ui::draw_focus_ring() {
  const Node* const node = frame_.find(focus_.id());
  if (node == nullptr || !focus_.visible() || !node->is_focusable()) return;
  // Two rings, one dark and one pale, so that it shows on any surface.
  draw_on_top();
  canvas_.push_clip(frame_.in_view(*node, viewport_, space::tiny));
  canvas_.outline(node->rect.inset(-1), colour::chrome, size::control_radius + 1, 2);
  canvas_.outline(node->rect.inset(-4), colour::focus, size::control_radius + 4, 3);
  canvas_.pop_clip();
}

void Ui::make_inert_behind_dialog() {
  const Node* const dialog = frame_.dialog();
  dialog_was_open_ = dialog != nullptr;
  if (!dialog_was_open_) return;
  for (Node& node : frame_.nodes) {
    node.inert = node.parent < 0 ? &node != dialog && !node.floating
                                 : frame_.nodes[static_cast<std::size_t>(node.parent)].inert;
  }
}

bool Ui::in_dialog() const {
  return std::any_of(open_.begin() + 1, open_.end(), [this](const Open& open) {
    return frame_.nodes[static_cast<std::size_t>(open.index)].role == Role::Dialog;
  });
}

bool Ui::key(std::string_view name) {
  if (!hears_keys() || !event_ || event_->kind != Event::Kind::Key || event_->text != name)
    return false;
  if (name.starts_with("Arrow")) focus_.show();
  use_key();
  return true;
}

void Ui::use_key() {
  event_.reset();
  frame_.key_used = true;
  motion_.skip();
}

std::optional<Point> Ui::bare_tap() const {
  if (!event_ || event_->kind != Event::Kind::Activate || !event_->id.empty()) return std::nullopt;
  return event_->point * (1 / frame_.zoom);
}

bool Ui::tapped_outside(Rect rect) const {
  const std::optional<Point> tap = bare_tap();
  return tap && !rect.contains(*tap);
}

bool Ui::tapped_within(Rect rect) const {
  const std::optional<Point> tap = bare_tap();
  return tap && rect.contains(*tap) && hears_keys();
}

std::optional<char> Ui::letter() {
  if (!hears_keys() || !event_ || event_->kind != Event::Kind::Key || !is_letter(event_->text)) {
    return std::nullopt;
  }
  const char typed = event_->text.front();
  use_key();
  return typed;
}

}  // namespace chance::ui
