// A position of any variant, as a small copyable value.
#pragma once

#include <concepts>
#include <variant>

#include "tictactoe/rules/Grid.h"
#include "tictactoe/rules/Ultimate.h"

namespace tictactoe {

/// What a variant's rules provide. Moves are asked for and played only while the game goes on.
template <class R>
concept Rules = requires(R rules, Side side, Square square) {
  { R::shape } -> std::convertible_to<Shape>;
  { R::canRepeat } -> std::convertible_to<bool>;  // if so, it also has key() and declareTie()
  { rules.toMove() } -> std::same_as<Side>;
  { rules.outcome() } -> std::same_as<Outcome>;
  { rules.markAt(square) } -> std::same_as<std::optional<Side>>;
  { rules.leavingNext(side) } -> std::same_as<std::optional<Square>>;
  { rules.linesMadeBy(side, square) } -> std::same_as<Lines>;
  { rules.winningLines() } -> std::same_as<Lines>;
  { rules.canWinNow() } -> std::same_as<bool>;
  { rules.canStillWin(side) } -> std::same_as<bool>;
  { rules.allows(square) } -> std::same_as<bool>;
  rules.forEachMove(std::declval<void (*)(Square)>());
  rules.play(square);
  rules.pass();  // never legal: the coach uses it to ask what the other side threatens
};

class Position {
 public:
  explicit Position(Variant variant = Variant::Classic, Side starter = Side::X);

  /// Calls `visitor` with the variant's own type, so that a hot loop picks the type once.
  template <class Visitor>
  auto visit(Visitor&& visitor) const {
    return std::visit(visitor, rules_);
  }

  template <Rules R>
  const R& as() const {
    return std::get<R>(rules_);
  }

  Variant variant() const { return static_cast<Variant>(rules_.index()); }
  Shape shape() const {
    return visit([](const auto& rules) { return rules.shape; });
  }
  Side toMove() const {
    return visit([](const auto& rules) { return rules.toMove(); });
  }
  Outcome outcome() const {
    return visit([](const auto& rules) { return rules.outcome(); });
  }
  bool canRepeat() const {
    return visit([](const auto& rules) { return rules.canRepeat; });
  }
  bool isOver() const { return outcome() != Outcome::Ongoing; }

  std::optional<Side> markAt(Square square) const {
    return visit([&](const auto& rules) { return rules.markAt(square); });
  }
  /// The mark that the next move of `side` removes.
  std::optional<Square> leavingNext(Side side) const {
    return visit([&](const auto& rules) { return rules.leavingNext(side); });
  }
  bool allows(Square square) const {
    return visit([&](const auto& rules) {
      return rules.outcome() == Outcome::Ongoing && square < rules.shape.squares() &&
             rules.allows(square);
    });
  }

  /// Why a move that is not allowed is not.
  Refusal refusal(Square square) const;
  std::vector<Square> moves() const;
  bool canWinNow() const;
  /// False once nobody can make a line any more, so that only a tie is left.
  bool canStillBeWon() const;
  /// The lines that `side` would complete on a free square, whether or not it may play there now.
  Lines linesMadeBy(Side side, Square square) const;
  Lines winningLines() const;

  /// How a small board stands. Only a nested shape has any that close.
  Outcome boardOutcome(unsigned cell) const;
  /// The one small board that the next move must be in, if the choice is not free.
  std::optional<unsigned> requiredBoard() const;

  /// The position after an allowed move.
  Position after(Square square) const;
  /// The position as if the side to move had passed.
  Position passed() const;

 private:
  friend class History;

  template <Rules... Types>
  using OneOf = std::variant<Types...>;
  OneOf<Classic, Vanishing, Big, Ultimate> rules_;  // in the order of Variant
};

}  // namespace tictactoe
