// Writing a frame as the FrameUpdate of web/nodes.ts.
#include "platform/web/mirror.hpp"

#include <cmath>

#include "formats/json.hpp"
#include "platform/web/bridge.hpp"

namespace chance::platform {
namespace {

// In CSS pixels. Whole ones, which print faster and are near enough for a finger.
Json pixels(float length, float zoom) { return std::lround(length * zoom); }

// The DOM places an element inside its parent, and scrolls it by itself.
ui::Rect inside_parent(const ui::Frame& frame, const ui::Node& node) {
  if (node.parent < 0 || node.rect == ui::Rect{}) return node.rect;
  const ui::Node& parent = frame.nodes[static_cast<std::size_t>(node.parent)];
  const float scrolled = parent.role == ui::Role::Scroll ? parent.range.value : 0;
  return node.rect.moved({-parent.rect.x, scrolled - parent.rect.y});
}

Json to_json(const ui::Node& node, float zoom) {
  const ui::Rect rect = node.rect;
  const bool scrolls = node.role == ui::Role::Scroll;
  Json json = Json::object();
  json.set("role", static_cast<int>(node.role)).set("id", node.id).set("name", node.name);
  json.set("parent", node.parent).set("value", node.value).set("look", node.look);
  json.set("box", Json::list_of(std::array{pixels(rect.x, zoom), pixels(rect.y, zoom),
                                           pixels(rect.width, zoom), pixels(rect.height, zoom)}));
  json.set("at", scrolls ? pixels(node.range.value, zoom) : Json(node.range.value));
  json.set("most", scrolls ? pixels(node.range.most, zoom) : Json(node.range.most));
  if (node.pressed) json.set("pressed", *node.pressed);
  if (node.disabled) json.set("disabled", true);
  if (node.read_only) json.set("readOnly", true);
  if (node.current) json.set("current", true);
  if (node.inert) json.set("inert", true);
  return json;
}

}  // namespace

void Mirror::publish(const ui::Frame& frame, bool plain) {
  std::vector<ui::Node> nodes = frame.nodes;
  for (ui::Node& node : nodes) node.rect = inside_parent(frame, node);
  const bool same_look = frame.zoom == zoom_ && plain == plain_ && frame.title == title_;
  if (same_look && nodes == nodes_ && frame.announcements.empty() && !frame.moves_focus) return;

  Json list = Json::list();
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const bool known = same_look && index < nodes_.size() && nodes[index] == nodes_[index];
    list.push(known ? Json() : to_json(nodes[index], frame.zoom));
  }
  Json update = Json::object();
  update.set("nodes", std::move(list)).set("announcements", Json::list_of(frame.announcements));
  update.set("title", frame.title).set("zoom", frame.zoom).set("plain", plain);
  if (frame.moves_focus) update.set("focus", frame.focus);
  Bridge::send("mirror", {write_json(update)});

  nodes_ = std::move(nodes);
  title_ = frame.title;
  zoom_ = frame.zoom;
  plain_ = plain;
}

}  // namespace chance::platform
