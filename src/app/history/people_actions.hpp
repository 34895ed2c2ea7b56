// Saying who is who. None of these changes a record, so each can be taken back.
#pragma once

#include <string>
#include <vector>

#include "app/action.hpp"
#include "app/settings/identities.hpp"

namespace chance::app {

// Empty for nobody.
Action choose_you(std::string name);

// Gives a person another name, in the history and the remembered line-ups. If someone has that name
// already, the two become one.
Action rename_person(std::string name, std::string new_name);

// These two are not one person, and need not be asked about again.
Action keep_apart(std::string name, std::string other);

// In the games with these ids, it was `namesake` who played.
Action hand_over(std::string name, std::vector<std::string> games, std::string namesake);

// Takes back some of People::links_to().
Action undo_links(std::vector<NameLink> links);

}  // namespace chance::app
