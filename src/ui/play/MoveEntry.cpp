#include "ui/play/MoveEntry.h"

#include <fmt/core.h>

#include <utility>

#include "tictactoe/game/Notation.h"

namespace tictactoe::ui {
namespace {

unsigned digitOf(const KeyPressed& key, Shape shape) {
  const auto digit = static_cast<unsigned>(key.symbol - '0');
  // On boards of three, the keypad follows its own shape: 7 is top left.
  const bool followsKeypad = key.key == Key::KeypadDigit && shape.size == 3 && digit > 0;
  return followsKeypad ? (2 - (digit - 1) / 3) * 3 + (digit - 1) % 3 + 1 : digit;
}

std::optional<Refusal> refusalOfBoard(unsigned number, const Position& position) {
  if (number == 0) return Refusal::OffBoard;
  if (position.boardOutcome(number - 1) != Outcome::Ongoing) return Refusal::ClosedBoard;
  if (position.requiredBoard().value_or(number - 1) != number - 1) return Refusal::WrongBoard;
  return {};
}

}  // namespace

void MoveEntry::attach(Page& page, BoardLook& look, const Position& position, const Play& play) {
  page.firstFocus =
      squareId(firstDigit_ ? cursor(position) : look.notes.suggested.value_or(cursor(position)));
  look.refused = refused_;
  look.refusedAt = refusedAt_;
  look.choose = [](Square /*square*/) {};
  if (!look.takesMoves) return;
  look.choose = [=, this](Square square) { choose(square, position, play); };
  page.onKey([=, this](const KeyPressed& key) {
    if (isDigit(key)) typeDigit(key, position, play);
    return isDigit(key);
  });
  if (firstDigit_) page.onKey(Key::Backspace, [this] { reset(); });
}

void MoveEntry::reset() {
  firstDigit_.reset();
  refused_.reset();
  message_.clear();
}

void MoveEntry::choose(Square square, const Position& position, const Play& play) {
  lastChosen_ = square;
  if (!position.allows(square)) return refuse(inWords(position.refusal(square)), square);
  reset();
  play(square);
}

void MoveEntry::typeDigit(const KeyPressed& key, const Position& position, const Play& play) {
  const Shape shape = position.shape();
  const unsigned digit = digitOf(key, shape);
  if (!firstDigit_ && squareNumbered(std::max(digit, 1U) * 10 + 1, shape)) {
    if (const auto refusal = shape.nested() ? refusalOfBoard(digit, position) : std::nullopt) {
      return refuse(inWords(*refusal));
    }
    firstDigit_ = digit;
    message_ =
        fmt::format("{}: type the second digit, or press Space to play at the cursor", digit);
  } else if (const auto square = squareNumbered(firstDigit_.value_or(0) * 10 + digit, shape)) {
    choose(*square, position, play);
  } else {
    refuse(inWords(Refusal::OffBoard));
  }
}

void MoveEntry::refuse(std::string why, std::optional<Square> square) {
  firstDigit_.reset();
  message_ = std::move(why);
  refused_ = square;
  refusedAt_ = session_.now();
  session_.sounds.push_back(Sound::Refused);
}

Square MoveEntry::cursor(const Position& position) const {
  const Shape shape = position.shape();
  const auto cell = firstDigit_ > 0U ? std::optional(*firstDigit_ - 1) : position.requiredBoard();
  if (cell) return shape.squareAt(*cell, shape.squaresPerCell() / 2);
  const Square usual =
      lastChosen_ && *lastChosen_ < shape.squares() ? *lastChosen_ : shape.squares() / 2;
  const bool closed = position.boardOutcome(shape.cellOf(usual)) != Outcome::Ongoing;
  return closed && !position.isOver() ? position.moves().front() : usual;
}

}  // namespace tictactoe::ui
