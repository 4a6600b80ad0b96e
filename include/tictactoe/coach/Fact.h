// One thing that the coach has checked about a move. Each kind of fact has one sentence.
#pragma once

#include "tictactoe/rules/Lines.h"
#include "tictactoe/rules/Types.h"

namespace tictactoe::coach {

struct Fact {
  /// Within each group, from the most telling to the least.
  enum class Kind : std::uint8_t {
    // How a move ends the game.
    Wins,
    Repeats,
    Fills,

    // What a move does on a grid.
    BlocksAndForks,
    Forks,
    OpenThree,
    AimsAtLeavingBlock,
    BlocksAndThreatens,
    Blocks,
    ThreatensInTime,
    StopsFork,
    Threatens,
    NoLineLeft,
    SetsTrap,
    TakesKeySquare,
    ForcesHarmlessBlock,
    Builds,
    GetsInTheWay,
    OpensLines,
    TakesSquare,

    // What a move does on Ultimate, and where it sends the opponent.
    TakesAndSpoils,
    TakesAndLinesUp,
    TakesBoard,
    SavesBoard,
    ThreatensLastBoard,
    ThreatensBoard,
    TradesBoards,
    TradesForFreeMove,
    OffersSpareBoard,
    SendsIntoTrap,
    SendsToSpareBoard,
    KeepsOut,
    SendsToEmptyBoard,
    SendsToNothing,
    Sends,

    // What a move allows on a grid.
    LeavesLineOpen,
    LeavesOtherEnd,
    BlockMustLeave,
    BlockForks,
    AllowsFork,
    AllowsOpenThree,
    AllowsAim,
    BlockThreatens,
    AllowsThreat,
    AllowsBuilding,
    LeavesSquare,

    // What a move allows on Ultimate.
    OpensWinningBoard,
    FreeMoveTakes,
    GivesFreeMove,
    OffersSpoiler,
    OffersLineUp,
    OffersBoard,
    LetsThreatenLastBoard,
    LetsBlock,
    LetsThreaten,
    LetsIn,

    // What another move would have done.
    MissesWin,
    MissesFork,
    MissesAim,
    MissesThreat,
    MissesTrick,
    MissesForcedWin,
    PassesUpBoard,
    LeavesBoardOpen,
    MissesBoardThreat,

    // How best play goes on, and how the other moves compare.
    WinFollows,
    CanForceWin,
    LineOfBoardsFollows,
    BoardFollows,
    FreeMoveFollows,
    StillLoses,
    OnlySafeSquare,
    FewSafeSquares,
    OnlySafeMove,
    HoldsOut,
    Hastens,

    // What a better move comes to.
    LeavesNoLine,
    LiesOnOpenLines,
    SendsElsewhere,
    WinsInMoves,
    ForcesWin,
    KeepsTie,
    AloneKeepsTie,
    LastsLonger,
    DoesBetter,
  };

  Kind kind = Kind::TakesSquare;
  Side side = Side::X;  // the mover, except that what follows is told of whoever gains it
  Lines lines{};        // the sentence names the first
  std::optional<unsigned> board{};
  std::optional<unsigned> otherBoard{};
  std::optional<Square> square{};
  unsigned count = 0;

  bool operator==(const Fact&) const = default;
};

using Facts = std::vector<Fact>;

/// The lines that a sentence is about, and who would make them.
struct Stakes {
  Lines lines;
  Side owner = Side::X;
};

}  // namespace tictactoe::coach
