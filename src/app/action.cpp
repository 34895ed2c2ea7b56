// The common actions.
#include "app/action.hpp"

#include <utility>

#include "app/app.hpp"
#include "app/friends/friend_text.hpp"
#include "base/message.hpp"

namespace chance::app {
namespace {

// `way` is Transfers::copy or Transfers::send.
Action hand_over_turn(std::string id, decltype(&Transfers::send) way) {
  return [id = std::move(id), way](App& app) {
    (app.transfers().*way)(app.friends().link(id), msg("Link copied. Paste it into a message."),
                           [&app, id] { app.friends().note_sent(id); });
  };
}

}  // namespace

Action go(Route route) {
  return [route = std::move(route)](App& app) { app.router().go(route); };
}

Action resume(std::string id) {
  return [id = std::move(id)](App& app) { app.games().resume(id); };
}

Action copy(std::string text, Message copied) {
  return [text = std::move(text), copied](App& app) { app.transfers().copy(text, copied); };
}

Action send(std::string text, Message copied) {
  return [text = std::move(text), copied](App& app) { app.transfers().send(text, copied); };
}

Action copy_turn(std::string id) { return hand_over_turn(std::move(id), &Transfers::copy); }

Action send_turn(std::string id) { return hand_over_turn(std::move(id), &Transfers::send); }

Action nudge(std::string id) {
  return [id = std::move(id)](App& app) {
    app.friends().nudge(id);
    send_turn(id)(app);
  };
}

Action rematch(std::string id) {
  return [id = std::move(id)](App& app) {
    Friends& friends = app.friends();
    if (!friends.can_rematch(id)) return;
    const bool invites = !friends.find(id)->has_rematch_of(id);
    friends.rematch(id);
    if (invites && friends.find(id)->is_own_turn())
      app.notices().tell(tr("You go first. The invitation goes with your turn."));
  };
}

Action invite_again(std::string id) {
  return [id = std::move(id)](App& app) {
    Friends& friends = app.friends();
    if (!friends.can_rematch(id)) return;
    rematch(id)(app);
    const Membership& ours = *friends.find(id);
    if (ours.is_own_turn()) return;
    const std::string names = names_at(ours.party, ours.token);
    if (!friends.contact(id).owes_link) {
      return app.notices().tell(tr("The invitation is on its way to {names}.", names));
    }
    // Where the link is only copied, that notice replaces this one.
    app.transfers().send(friends.link(id), msg("Invitation copied."), [&app, id] {
      app.friends().note_sent(id);
      app.notices().tell(tr("Invitation sent."));
    });
  };
}

Action delete_unfinished(std::string id) {
  return [id = std::move(id)](App& app) {
    app.games().delete_unfinished(id);
    if (app.friends().contact(id).owes_link) send_turn(id)(app);
  };
}

Action download(std::string name, std::string media_type, std::string content) {
  return [name = std::move(name), type = std::move(media_type), content = std::move(content)](
             App& app) { app.transfers().download(name, type, content); };
}

void choose_file(App& app) { app.transfers().choose_file(); }

}  // namespace chance::app
