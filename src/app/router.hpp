// Where the player is, kept in step with the browser's address.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "app/ports/platform.hpp"
#include "app/route.hpp"

namespace chance::app {

// How the player came to an address.
enum class Arrival : std::uint8_t {
  Opened,     // by a link, by typing it, or by loading the page
  Revisited,  // by Back or Forward, which never start or discard a game
};

class Router {
 public:
  // `arrived` opens whatever a new address names.
  Router(Location& location, std::function<void(Arrival)> arrived)
      : location_(location), arrived_(std::move(arrived)) {}

  const Route& route() const { return route_; }

  // Goes somewhere, and adds it to the browser's history.
  void go(const Route& route) {
    if (route == route_) return;
    location_.push(route.fragment());
    arrive(route, Arrival::Opened);
  }

  // The same, where what the address names is open already.
  void show(const Route& route) {
    if (route != route_) location_.push(route.fragment());
    route_ = route;
  }

  // Changes the address of the screen that is open, and nothing else.
  void replace(const Route& route) {
    route_ = route;
    location_.replace(route.fragment());
  }

  // The address has changed from outside.
  void arrive(const Route& route, Arrival arrival) {
    route_ = route;
    arrived_(arrival);
  }

 private:
  Location& location_;
  std::function<void(Arrival)> arrived_;
  Route route_;
};

}  // namespace chance::app
