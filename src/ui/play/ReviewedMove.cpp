#include "ui/play/ReviewedMove.h"

#include <fmt/core.h>

#include <utility>

#include "tictactoe/game/Names.h"

namespace tictactoe::ui {
namespace {

constexpr const char* invitation = "Point at a square to see what follows, or click to try it.";

std::string lessonOf(const coach::Review& review) {
  if (!review.knows(0)) return "I am looking at every move…";
  const Outcome outcome = review.game().position().outcome();
  if (const auto ply = review.turningPoint()) {
    return fmt::format(fmt::runtime(isWin(outcome) ? "The game turned at move {}."
                                                   : "A win slipped away at move {}."),
                       *ply + 1);
  }
  if (!review.mistakes().empty()) return "No single move decided the game.";
  const bool exact = isSolved(review.game().variant());
  if (exact && isWin(outcome)) {
    return fmt::format("{} could force a win from the start.", letter(winnerOf(outcome)));
  }
  return exact ? "Nobody made a mistake." : "I found no clear mistake.";
}

CoachPanel endOf(const coach::Review& review, const PerSide<std::string>& names) {
  const Outcome outcome = review.game().position().outcome();
  return {"The end of the game",
          isWin(outcome) ? fmt::format("{} won", names[winnerOf(outcome)]) : "A tie",
          fmt::format("{}.\n\n{}", coach::praise(review.game(), names), lessonOf(review)),
          {}};
}

/// "Wins in 2", or what a percentage means.
std::string worthOf(const Verdict& verdict, Side mover) {
  if (verdict.isProven()) return coach::inWords(verdict);
  return fmt::format("{} for {}", coach::inWords(verdict), letter(mover));
}

}  // namespace

std::optional<Square> ReviewedMove::played() const {
  return ply_ < game().length() ? std::optional(game().moves()[ply_]) : std::nullopt;
}

bool ReviewedMove::isMistake() const {
  return played() && review_.knows(ply_) && review_.gradeAt(ply_) == coach::Grade::Mistake;
}

bool ReviewedMove::showsGoodMoves() const {
  const bool showsLine = said_ != nullptr && !pointing_ && said_->verdict.moves > 0;
  return choseGoodMoves_.value_or(!isMistake() && !showsLine);
}

void ReviewedMove::pointAt(std::optional<Square> square, const Scheduler& scheduler) {
  if (!review_.knows(ply_)) return;
  const bool pointing = square && position().allows(*square);
  if (!pointing) square = played();
  if (square && !known_.contains(*square)) {
    if (std::exchange(explaining_, square) != square) explanation_.reset();
    const auto& said = explanation_.run(scheduler, [this, square](const std::stop_token& stop) {
      return review_.explain(ply_, *square, stop);
    });
    if (!said) return;
    known_.emplace(*square, *said);
  }
  said_ = square ? &known_.at(*square) : nullptr;
  pointing_ = pointing;
}

BoardLook ReviewedMove::look() const {
  BoardLook look = BoardLook::of(game(), ply_);
  BoardNotes& notes = look.notes;
  notes.placed = said_ != nullptr ? said_->square : played();
  if (notes.placed && !position().shape().nested()) look.last.reset();
  if (review_.knows(ply_) && showsGoodMoves()) notes.tints = review_.analysisAt(ply_);
  if (said_ == nullptr) return look;

  const bool bad = said_->grade == coach::Grade::Mistake;
  if (bad) notes.badge = {*said_->square, Badge::Kind::Mistake};
  if (showsAnswer()) {
    notes.suggested = said_->better->square;
    return look;
  }
  if (pointing_ || bad || said_->verdict.moves > 0) {
    notes.line.assign(said_->line.begin() + 1, said_->line.end());
  }
  notes.stakes = said_->stakes;
  return look;
}

std::string ReviewedMove::topic(const PerSide<std::string>& names) const {
  const Side mover = position().toMove();
  if (pointing_ && said_->square != played()) {
    return fmt::format("What if? · {}", worthOf(said_->verdict, mover));
  }
  std::string who = names[mover];
  const Author author = review_.game().authorOf(ply_);
  if (author == Author::Clock) who = "The clock";
  if (author == Author::Computer && !review_.game().isComputer(mover)) who = "Computer";
  if (pointing_) who = worthOf(said_->verdict, mover);
  return fmt::format("Move {} of {} · {}", ply_ + 1, game().length(), who);
}

CoachPanel ReviewedMove::words(const PerSide<std::string>& names) const {
  if (position().isOver()) return endOf(review_, names);
  if (said_ == nullptr && !played()) {
    return {ply_ == 0 ? "No moves yet" : fmt::format("After move {}", ply_),
            fmt::format("{} to move", letter(position().toMove())),
            invitation,
            {}};
  }
  if (said_ == nullptr) return {topic(names), {}, review_.knows(ply_) ? "" : lessonOf(review_), {}};
  if (showsAnswer()) {
    return {topic(names),
            "A better move",
            fmt::format("{}\n\n{}", said_->better->reason, invitation),
            {}};
  }
  return {topic(names), said_->headline, said_->detail, {}};
}

}  // namespace tictactoe::ui
