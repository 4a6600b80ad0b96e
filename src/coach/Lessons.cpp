// The four lessons. Each step has one idea, and the player makes the move.
#include "tictactoe/coach/Exercises.h"

namespace tictactoe::coach {
namespace {

struct Step {
  Variant variant;
  std::string_view moves;
  std::optional<Goal> goal;
  std::string_view answers;
  Script script;
};

constexpr std::optional<Goal> tryTheRule;

// clang-format off
constexpr auto steps = std::to_array<Step>({
    {Variant::Classic, "1 5 2 9", winIn(1), "3",
     {"Three in a row",
      "Three of your marks in a line win: across, down or corner to corner.\nYou are X. Win now.",
      "That is not three in a row. Look along the top.",
      "Three in a row. You win!"}},
    {Variant::Classic, "1 5 9 2", holdFor(1), "8",
     {"Block",
      "O has two in a row, and wins with one more.\nTake that square first.",
      "Now O finishes the middle column and wins.",
      "Blocked! Before each move, look for two in a row: first yours, then theirs."}},
    {Variant::Classic, "1 2 5 9", winIn(2), "4 7",
     {"Two lines at once",
      "O can block only one square a turn.\nFind a move that gives you two in a row twice.",
      "That does not give you two ways to win, so O can stop you.",
      "O could block only one of your lines. That is how good players win."}},
    {Variant::Classic, "1 5 8", holdFor(1), "4 6 7 9",
     {"Stop two lines",
      "Now you are O. The bottom-left corner would give X two lines at once.\nSpoil that plan.",
      "X takes the bottom-left corner and has two lines. You can block only one.",
      "Safe! You can take that square, spoil one of the lines, or keep X busy blocking."}},
    {Variant::Classic, "1", holdFor(1), "5",
     {"Answer a corner",
      "X starts in a corner. Only one answer is safe.\nTake the square that is on the most lines.",
      "From there X can force two lines at once. Another square is on four lines.",
      "The centre is on four lines. Always answer a corner with the centre."}},

    {Variant::Vanishing, "4 6 2 1 3 9", holdFor(1), "5",
     {"Only three marks",
      "You keep three marks. Place a fourth, and your oldest, the dotted one, leaves.\n"
      "You are X. Block O.",
      "Now O wins from corner to corner. Block that line.",
      "Your oldest mark left, and the next one is dotted. The board never fills up."}},
    {Variant::Vanishing, "2 3 1 4 5 7", winIn(1), "9",
     {"Dotted is gone",
      "Your dotted mark leaves as you play, so it cannot be part of your line.\nWin without it.",
      "No line: your dotted mark has left. Use your two big marks.",
      "You win! Only your two big marks can help you."}},
    {Variant::Vanishing, "4 7 2 9 8 5", holdFor(1), "1",
     {"Block the real line",
      "O seems to have two lines, but O's dotted mark will leave too.\nBlock the line that is real.",
      "O's two big marks still make a line, and O wins.",
      "Yes. A line that needs a dotted mark is no danger."}},
    {Variant::Vanishing, "3 7 5 2 4 6", winIn(2), "1",
     {"A block that leaves",
      "O's dotted mark leaves next turn, and O cannot play on that square.\n"
      "Aim two in a row at it.",
      "That does not point at O's dotted mark. Look at the left column.",
      "O had to give you the square. Always look at which mark leaves next."}},

    {Variant::Big, "13 7 12 11 15 19", winIn(1), "14",
     {"Four in a row",
      "On the big board, three is not enough. You need four in a line.\nYou are X. Win now.",
      "That is not four in a row. Look for the gap in the middle row.",
      "Four in a row. You win! A line with a gap is easy to miss."}},
    {Variant::Big, "13 8 12 1", winIn(2), "14",
     {"Two free ends",
      "O can block only one end of a line.\nMake three in a row with a free square at each end.",
      "That is not three in a row with two free ends. Try the middle row.",
      "O blocked one end, and you won at the other."}},
    {Variant::Big, "13 7 12", holdFor(1), "14",
     {"Block early",
      "Now you are O. One more mark gives X three in a row with two free ends.\n"
      "Take that square first.",
      "Now X can force a win. Look for X's square in the middle row.",
      "Just in time. On this board, block when they have two, not three."}},
    {Variant::Big, "13 17 12 11 9 8 4 7", winIn(2), "14",
     {"Where lines cross",
      "You are X, with two marks in a row and two in a column.\n"
      "Find the square that makes three in both.",
      "That does not make two lines of three. Look where your row meets your column.",
      "Two lines at once, and O could block only one."}},
    {Variant::Big, "13", holdFor(1), "7 9 17 19",
     {"Answer the centre",
      "You are O. Only four answers to the centre are safe.\n"
      "Stay close, and get on a long diagonal.",
      "From there X can force a win. Take a square that touches a corner of X's square.",
      "Safe. The squares near the middle are on the most lines, so take them early."}},

    {Variant::Ultimate, "51 15 52 25", tryTheRule, "53",
     {"Nine small boards",
      "Three in a row wins a small board. You may play only in the outlined board.\n"
      "You are X. Win it.",
      "That is not three in a row. Look along the top of the outlined board.",
      "The centre board is yours. Three boards in a row will win the game."}},
    {Variant::Ultimate, "55 53", tryTheRule, "37",
     {"Squares send you",
      "O took a top-right square, so you play in the top-right board.\n"
      "Now send O to the bottom-left board.",
      "That square sends O to {board}. A bottom-left square sends O to the bottom-left.",
      "A bottom-left square, so O must play in the bottom-left board. Every move works this way."}},
    {Variant::Ultimate, "51 15 52 25 53 39 94 49 97 75", tryTheRule, "91",
     {"A free move",
      "A board that is won or full is closed. O sent you to one, so you may play anywhere.\n"
      "Win another small board.",
      "You may play there, but it wins no board. Look for two of your marks in a line.",
      "A free move is a gift. Try not to send O to a closed board."}},
    {Variant::Ultimate, "51 15 52 25 53 39 94 49 97 75 91 19 13 31 12 21", winIn(1), "11",
     {"Three boards in a row",
      "You have two boards in a line, and O has sent you to the third.\nWin it, and win the game.",
      "That does not win this board. Look along its top row.",
      "Three boards in a row. You win!\nIf all nine close with no line, the game is a tie."}},
    {Variant::Ultimate, "95 59 97 73 35 53 37 79 91 17 75 56 68 86 67 76 63 36 69 98 89 92 23 39",
     tryTheRule, "94",
     {"Look where you send O",
      "O needs one move in the top-right board to win the game.\n"
      "Do not send O there, or to a closed board.",
      "Now O can play in the top-right board, and wins. Remember: a closed board lets O play "
      "anywhere.",
      "O must play in the left board, and cannot win there. Always look before you send."}},
    {Variant::Ultimate,
     "63 36 66 65 57 76 69 95 53 35 55 96 77 73 39 94 45 74 47 75 32 23 33 38 83 31", winIn(2), "13",
     {"Set a trap",
      "You need the left board. Send O to a board where each free square sends you there, or to a "
      "closed board.\nTip: try a board that is nearly full.",
      "Now O can send you somewhere else. Which board has only two free squares?",
      "O had only squares that helped you. Many puzzles are traps like this one."}},
});
// clang-format on

}  // namespace

std::vector<Exercise> lessonFor(Variant variant) {
  std::vector<Exercise> lesson;
  for (const Step& step : steps) {
    if (step.variant != variant) continue;
    lesson.push_back(exerciseOf(variant, step.moves, step.goal, step.answers));
    lesson.back().script = step.script;
  }
  return lesson;
}

}  // namespace tictactoe::coach
