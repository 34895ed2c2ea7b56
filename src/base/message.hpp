// Text for the player. Each sentence is one message, written here in English, which xgettext finds
// by the names of these functions:
//
//   tr("Roll")
//   tr("{name} banked {points}.", name, points)   the holes are filled in the order they first come
//   tr_in("verb", "Score")                        where the same English has another sense
//   tr_n("{count} card", "{count} cards", cards)  {count} is the number, which chooses the form
//
// A message whose holes and values differ in number does not compile. A comment that begins with
// "Translators:" goes into the catalogues with the message below it.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/text.hpp"

namespace chance {

// How many different holes there are in a message.
consteval std::size_t count_holes(std::string_view text) {
  std::size_t holes = 0;
  for (std::size_t at = text.find('{'); at != text.npos; at = text.find('{', at + 1)) {
    if (text.find(text.substr(at, text.find('}', at) + 1 - at)) == at) ++holes;
  }
  return holes;
}

// Never defined: a call to it stops the compiler, which then shows this name.
void the_message_needs_one_value_for_each_hole();

// A literal with this many holes.
template <std::size_t Holes>
struct Pattern {
  consteval Pattern(const char* literal) : text(literal) {
    if (count_holes(literal) != Holes) the_message_needs_one_value_for_each_hole();
  }

  const char* text;
};

using Values = std::initializer_list<TextPiece>;

// What the functions below come down to. `context` may be null.
const char* translated(const char* context, const char* english);
std::string translated(const char* context, const char* english, Values values);
std::string translated(const char* one, const char* many, std::int64_t count, Values values);
std::string filled(const char* english, Values values);

// Without holes, the result lasts as a literal does.
inline const char* tr(Pattern<0> message) { return translated(nullptr, message.text); }

template <class... More>
std::string tr(Pattern<1 + sizeof...(More)> message, const TextPiece& first, const More&... more) {
  return translated(nullptr, message.text, {first, TextPiece(more)...});
}

inline const char* tr_in(const char* context, Pattern<0> message) {
  return translated(context, message.text);
}

template <class... More>
std::string tr_in(const char* context, Pattern<1 + sizeof...(More)> message, const TextPiece& first,
                  const More&... more) {
  return translated(context, message.text, {first, TextPiece(more)...});
}

// `many` has {count} and, for `others`, further holes. `one` may leave out {count}.
template <class... Others>
std::string tr_n(const char* one, Pattern<1 + sizeof...(Others)> many, std::integral auto count,
                 const Others&... others) {
  return translated(one, many.text, static_cast<std::int64_t>(count), {TextPiece(others)...});
}

// An Error with this message.
template <class... Pieces>
Error refuse(Pattern<sizeof...(Pieces)> message, const Pieces&... values) {
  return {translated(nullptr, message.text, {TextPiece(values)...})};
}

// Text that is never translated, because only the terminal shows it or a program reads it.
template <class... Pieces>
std::string english(Pattern<sizeof...(Pieces)> message, const Pieces&... values) {
  return filled(message.text, {TextPiece(values)...});
}

// A message in a table of constants. It is translated each time that it is read.
class Message {
 public:
  constexpr Message() = default;

  operator std::string_view() const { return translated(context_, english_); }
  std::string text() const { return translated(context_, english_); }
  // With its holes filled.
  template <class... Pieces>
  std::string operator()(const Pieces&... values) const {
    return translated(context_, english_, {TextPiece(values)...});
  }

  // For what is stored or sent.
  constexpr std::string_view english() const { return english_; }
  constexpr bool empty() const { return english().empty(); }
  constexpr bool operator==(const Message& other) const { return english() == other.english(); }

 private:
  friend consteval Message msg_in(const char* context, const char* english);

  const char* context_ = nullptr;
  const char* english_ = "";
};

consteval Message msg_in(const char* context, const char* english) {
  Message message;
  message.context_ = context;
  message.english_ = english;
  return message;
}

consteval Message msg(const char* english) { return msg_in(nullptr, english); }

}  // namespace chance
