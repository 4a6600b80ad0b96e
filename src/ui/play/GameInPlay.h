// A game with a human in it: their moves, the computer's replies, undo, and the coach's help.
#pragma once

#include "tictactoe/coach/Explain.h"
#include "ui/Screen.h"
#include "ui/play/MoveEntry.h"
#include "ui/toolkit/Task.h"
#include "ui/views/LineReplay.h"
#include "ui/views/MatchView.h"

namespace tictactoe::ui {

/// A button that also answers U and Ctrl+Z.
Button undoButton(Page& page, bool enabled, const Handler& undo);

class GameInPlay {
 public:
  /// It changes the game, the time of its last move and the choice of help, which the screen owns.
  GameInPlay(Session& session, TicTacToe& game, Time& movedAt, bool& showsGoodMoves)
      : session_(session), game_(game), movedAt_(movedAt), showsGoodMoves_(showsGoodMoves) {
    beginTurn();
  }

  void tick();
  /// Adds the input and the help to `view`, and draws it over a row of buttons led by `leave`.
  void layOut(Page& page, MatchView view, const Button& leave);

  /// Plays a legal move. `news` shows until the next one.
  void play(Square square, Author author, std::string news = {});

 private:
  /// All that belongs to one position. Replacing it stops its thinking and drops the results.
  struct Turn {
    Time beganAt{};
    std::string news;
    Task<Choice> reply;
    Task<Analysis> analysis;
    bool hintAsked = false;
    Task<coach::Explanation> hint;
    std::optional<LineReplay> replay;
  };

  void beginTurn();
  void awaitReply();
  void awaitCoach();
  void playOwn(Square square);
  void finishTie();
  void addHelp(MatchView& view);
  std::vector<Button> buttons(Page& page, const Button& leave);

  Session& session_;
  TicTacToe& game_;
  Time& movedAt_;
  bool& showsGoodMoves_;
  MoveEntry entry_{session_};
  std::unique_ptr<Turn> turn_;
};

}  // namespace tictactoe::ui
