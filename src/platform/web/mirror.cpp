// Writing a frame as the FrameUpdate of web/nodes.ts.
#include "platform/web/mirror.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/json.hpp"
#include "platform/web/bridge.hpp"

namespace chance::platform {
namespace {

// In CSS pixels. Whole ones, which print faster and are near enough for a finger.
Json pixels(float length, float zoom) { return std::lround(length * zoom); }

Json to_json(const ui::Node& node, float zoom) {
  const ui::Rect rect = node.rect;
  const bool scrolls = node.role == ui::Role::Scroll;
  Json json = Json::object();
  json["role"] = static_cast<int>(node.role);
  json["id"] = node.id;
  json["name"] = node.name;
  json["parent"] = node.parent;
  json["value"] = node.value;
  json["look"] = node.look;
  json["box"] = Json(std::array{pixels(rect.x, zoom), pixels(rect.y, zoom),
                                pixels(rect.width, zoom), pixels(rect.height, zoom)});
  json["at"] = scrolls ? pixels(node.range.value, zoom) : Json(node.range.value);
  json["most"] = scrolls ? pixels(node.range.most, zoom) : Json(node.range.most);
  if (node.pressed) json["pressed"] = *node.pressed;
  if (node.disabled) json["disabled"] = true;
  if (node.unready) json["unready"] = true;
  if (node.read_only) json["readOnly"] = true;
  if (node.current) json["current"] = true;
  if (node.inert) json["inert"] = true;
  return json;
}

}  // namespace

void Mirror::publish(const ui::Frame& frame) {
  std::vector<ui::Node> nodes = frame.nodes;
  for (ui::Node& node : nodes) {
    // A screen reader should not call a button unavailable each time that a dialog opens.
    const bool read_out = frame.shows_focus && node.id == frame.focus;
    if (node.unready && !read_out) node.disabled = true;
  }
  const bool same_look = frame.zoom == zoom_ && frame.plain == plain_ && frame.title == title_ &&
                         frame.theme == theme_ && frame.text_scale == text_scale_;
  if (same_look && nodes == nodes_ && frame.announcements.empty() && !frame.moves_focus) return;

  Json list = Json::array();
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const bool known = same_look && index < nodes_.size() && nodes[index] == nodes_[index];
    list.push_back(known ? Json() : to_json(nodes[index], frame.zoom));
  }
  Json update = Json::object();
  update["nodes"] = std::move(list);
  update["announcements"] = frame.announcements;
  update["title"] = frame.title;
  update["zoom"] = frame.zoom;
  update["textScale"] = frame.text_scale;
  update["theme"] = app::theme_ids[static_cast<std::size_t>(frame.theme)];
  update["plain"] = frame.plain;
  if (frame.moves_focus) update["focus"] = frame.focus;
  Bridge::send("mirror", {write_json(update)});

  nodes_ = std::move(nodes);
  title_ = frame.title;
  zoom_ = frame.zoom;
  text_scale_ = frame.text_scale;
  theme_ = frame.theme;
  plain_ = frame.plain;
}

}  // namespace chance::platform
