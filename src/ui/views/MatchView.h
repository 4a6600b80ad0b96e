// What the screens of a match have in common: a heading, a card for each side, and the board.
#pragma once

#include "tictactoe/game/Match.h"
#include "ui/toolkit/Widgets.h"
#include "ui/views/BoardView.h"

namespace tictactoe::ui {

/// What sentences call each side: "You" and "Computer", the names that two humans typed, or X and
/// O.
PerSide<std::string> namesIn(const TicTacToe& game, const PerSide<std::string>& typed);

/// A sentence about a side, in the two forms that English needs.
struct Saying {
  const char* toYou;
  const char* ofName;  // with a {name} slot
};

std::string say(const Saying& saying, const TicTacToe& game, const PerSide<std::string>& names,
                Side side);

inline constexpr Saying winsMatch{"You win the match", "{name} wins the match"};

/// "1 tie", "2 ties".
std::string tiesInWords(std::uint64_t ties);

/// "X to move - 1:0", for the window's title.
std::string titleOf(const std::string& status, const Score& score);
std::string titleOf(const TicTacToe& game, const Score& score);

struct MatchView {
  struct Card {
    std::string name;
    std::string note;
    std::optional<std::uint64_t> wins;
    std::optional<float> timeLeft;  // as a share of the time for a move
  };

  /// A game by itself, with whose move it is or how it ended.
  MatchView(const TicTacToe& game, const PerSide<std::string>& typedNames, Time movedAt);
  /// A match's game, with the score too.
  MatchView(const Match& match, Time movedAt);

  void draw(Page& page) const;

  std::string title;
  std::optional<Side> titleSide;  // whose colour the title takes
  std::string detail;
  bool detailIsNews = false;  // and not only a reminder
  std::string progress;
  PerSide<Card> cards;
  Position position;
  BoardLook look;
  std::optional<Button> offer;  // has a place of its own, so that no other button changes its job
};

}  // namespace tictactoe::ui
