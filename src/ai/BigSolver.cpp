#include "BigSolver.h"

#include "Symmetry.h"

namespace tictactoe {
namespace {

constexpr unsigned squareCount = Big::shape.squares();
constexpr auto lines = Runs<5, 4>::all;

/// 8 MB.
constexpr std::size_t tableEntries = std::size_t{1} << 20U;

/// Later in a game, mirror images meet too rarely to be worth looking for.
constexpr int mostMarksToMirror = 5;

/// A set of lines, as a bit for each index into `lines`.
using LineSet = Mask;

constexpr auto linesThrough = [] {
  std::array<LineSet, squareCount> table{};
  for (unsigned line = 0; line < lines.size(); ++line) {
    forEachBit(lines[line], [&](Square square) { table[square] |= bit(line); });
  }
  return table;
}();

/// For each line, the one that shares three squares with it, or else itself.
constexpr auto twinOf = [] {
  std::array<unsigned, lines.size()> twins{};
  for (unsigned line = 0; line < lines.size(); ++line) {
    twins[line] = line;
    for (unsigned twin = 0; twin < lines.size(); ++twin) {
      if (std::popcount(lines[line] & lines[twin]) == 3) twins[line] = twin;
    }
  }
  return twins;
}();

/// One side's lines that are not blocked, and which of them hold at least one mark, or two.
struct OpenLines {
  LineSet all = bit(lines.size()) - 1;
  LineSet withOne = 0;
  LineSet withTwo = 0;
};

/// Leaves out the lines that `moves` moves cannot fill.
OpenLines openLines(const Big& position, Side side, int moves = anyLength) {
  OpenLines open;
  forEachBit(position.marksOf(side), [&](Square square) {
    open.withTwo |= open.withOne & linesThrough[square];
    open.withOne |= linesThrough[square];
  });
  if (moves < 4) open.all = moves == 3 ? open.withOne : open.withTwo;
  forEachBit(position.marksOf(other(side)),
             [&](Square square) { open.all &= ~linesThrough[square]; });
  return open;
}

/// The weight of a side's open lines, in all and through each square. An empty line weighs 1, and
/// each mark doubles that.
struct Pull {
  int total = 0;
  std::array<std::uint8_t, 32> onSquare{};  // padded to whole vectors
};

Pull pullOf(const OpenLines& open) {
  static constexpr auto squaresOfLine = [] {
    std::array<decltype(Pull::onSquare), lines.size()> table{};
    for (unsigned line = 0; line < lines.size(); ++line) {
      forEachBit(lines[line], [&](Square square) { table[line][square] = 0xff; });
    }
    return table;
  }();
  Pull pull;
  forEachBit(open.all, [&](unsigned line) {
    const auto weight = static_cast<std::uint8_t>(1 + (open.withOne >> line & 1U) +
                                                  2 * (open.withTwo >> line & 1U));
    pull.total += weight;
    for (std::size_t i = 0; i < pull.onSquare.size(); ++i) {
      pull.onSquare[i] =
          static_cast<std::uint8_t>(pull.onSquare[i] + (squaresOfLine[line][i] & weight));
    }
  });
  return pull;
}

Mask mirroredMask(Mask mask, unsigned symmetry) {
  Mask image = 0;
  forEachBit(mask, [&](Square square) { image |= bit(mirrored(square, Big::shape, symmetry)); });
  return image;
}

/// Tries to set two free squares aside in each of the attacker's lines, with no square used twice.
/// The defender can then answer either square of a pair with the other, and never loses.
class Pairing {
 public:
  bool covers(LineSet open, Mask free) {
    std::size_t count = 0;
    Mask usable = 0;
    while (open != 0) {
      // One pair among the squares that twins share serves them both.
      const unsigned line = lowest(open);
      const unsigned twin = has(open, twinOf[line]) ? twinOf[line] : line;
      open &= ~(bit(line) | bit(twin));
      wanted_[count] = lines[line] & lines[twin] & free;
      usable |= wanted_[count++];
    }
    if (static_cast<std::size_t>(std::popcount(usable)) < 2 * count) return false;
    for (std::size_t line = 0; line < 2 * count; ++line) {
      Mask tried = 0;
      if (!findSquareFor(line / 2, tried)) return false;
    }
    return true;
  }

 private:
  /// Takes a spare square, or else one from a line that can find another.
  bool findSquareFor(std::size_t line, Mask& tried) {
    if (const Mask spare = wanted_[line] & ~taken_; spare != 0) {
      taken_ |= bit(lowest(spare));
      holder_[lowest(spare)] = line;
      return true;
    }
    while ((wanted_[line] & ~tried) != 0) {
      const Square square = lowest(wanted_[line] & ~tried);
      tried |= bit(square);
      if (holder_[square] != line && findSquareFor(holder_[square], tried)) {
        holder_[square] = line;
        return true;
      }
    }
    return false;
  }

  std::array<Mask, lines.size()> wanted_;
  std::array<std::size_t, squareCount> holder_;
  Mask taken_ = 0;
};

}  // namespace

std::uint64_t BigGuide::keyOf(const Big& position) {
  const Mask mine = position.marksOf(position.toMove());
  const Mask theirs = position.marksOf(other(position.toMove()));
  // A square that is on no open line gets both bits, whatever it holds.
  Mask dead = bit(squareCount) - 1;
  for (const Mask line : lines) {
    dead &= (line & mine) == 0 || (line & theirs) == 0 ? ~line : ~Mask{0};
  }
  std::uint64_t key = std::uint64_t{mine | dead} << squareCount | theirs | dead;
  if (std::popcount(mine | theirs) > mostMarksToMirror) return key;
  for (unsigned symmetry = 1; symmetry < symmetryCount; ++symmetry) {
    key = std::min(key, std::uint64_t{mirroredMask(mine | dead, symmetry)} << squareCount |
                            mirroredMask(theirs | dead, symmetry));
  }
  return key;
}

int BigGuide::listMoves(const Big& position, Side attacker, int moves, MoveQueue& queue) {
  const Side mover = position.toMove();
  if (const Mask threats = position.winningSquares(other(mover)); threats != 0) {
    queue.push(lowest(threats), 0);
    return 1;
  }
  // Erdős and Selfridge: a defender who moves while the lines weigh less than a full one, and
  // always takes the heaviest square, never loses. The attacker's move at most doubles them.
  constexpr int fullLine = 16;
  const bool attacking = mover == attacker;
  const OpenLines attack = openLines(position, attacker, moves);
  const Pull pull = pullOf(attack);
  if (pull.total < (attacking ? fullLine / 2 : fullLine)) return 1;
  if (attacking && Pairing().covers(attack.all, position.freeSquares())) return 1;

  // Threats go first: they leave the other side one reply, so they are quick to settle.
  const OpenLines defence = openLines(position, other(attacker));
  const Pull counterPull = pullOf(defence);
  const LineSet threatening =
      attacking ? attack.all & attack.withTwo : defence.all & defence.withTwo;
  forEachBit(position.freeSquares(), [&](Square square) {
    if (attacking && pull.total + pull.onSquare[square] < fullLine) return;
    const int promise =
        (attacking ? 8 : 5) * pull.onSquare[square] + 4 * counterPull.onSquare[square];
    if (promise > 0) {
      queue.push(square, promise + ((linesThrough[square] & threatening) != 0 ? 100 : 0));
    }
  });
  return 1;
}

Prover<BigGuide> bigProver(const std::stop_token& stop) {
  static ProofTable table(tableEntries);
  return {table, stop};
}

std::vector<int> appealOfSquares(const Big& position) {
  const Side mover = position.toMove();
  const Pull mine = pullOf(openLines(position, mover));
  const Pull theirs = pullOf(openLines(position, other(mover)));
  std::vector<int> appeal(squareCount);
  for (Square square = 0; square < squareCount; ++square) {
    const int urgency = has(position.urgentSquares(), square) ? 1000 : 0;
    appeal[square] = urgency + mine.onSquare[square] + theirs.onSquare[square];
  }
  return appeal;
}

}  // namespace tictactoe
