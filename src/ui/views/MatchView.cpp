#include "ui/views/MatchView.h"

#include "tictactoe/coach/Phrases.h"

namespace tictactoe::ui {
namespace {

struct Layout {
  float titleY;
  float titleWidth;
  float detailY;
  Rect board;
  PerSide<Rect> cards;
};

constexpr Layout wide{
    46, 560, 84, {250, 112, 460, 460}, {{{{43, 230, 170, 224}, {747, 230, 170, 224}}}}};
constexpr Layout tall{
    76, 520, 117, {20, 244, 520, 520}, {{{{20, 144, 252, 84}, {288, 144, 252, 84}}}}};

/// The new score rises into place, brightening as it comes.
void drawScore(Page& page, const Session& session, Side side, Point at, float maxWidth) {
  const bool scored = !session.isPractice() && session.game().position().outcome() == winFor(side);
  const float tick = scored ? page.eased(session.movedAt, theme::scoreTicks) : 1;
  page.text(std::to_string(session.match().score().wins[side]), at + Point{0, 16 * (1 - tick)},
            {48, mix(colourOf(side), theme::text, tick), Weight::Bold}, maxWidth);
}

void drawCard(Page& page, const Session& session, Side side, Rect card, bool lit) {
  page.box(card, 20, theme::tile);
  if (lit) page.box(card, 20, colourOf(side), 2);
  const Player player = session.game().player(side);
  const std::string level = player ? labelOf(*player) : "";
  std::string name = nameOf(session, side);
  if (name == labelOf(side)) name = player ? "Computer" : "Player " + name;
  const Point centre = card.centre();
  if (page.isTall()) {
    page.sprite(artOf(side), Rect::around({card.x + 36, centre.y}, 38), colourOf(side));
    wrappedText(page, name, {card.x + 68, centre.y - (player ? 11.F : 0.F)},
                {20, theme::text, Weight::Medium, Align::Left}, 118);
    page.text(level, {card.x + 68, centre.y + 14}, {14, theme::quiet, Weight::Medium, Align::Left});
    drawScore(page, session, side, {card.right() - 36, centre.y}, 56);
  } else {
    page.sprite(artOf(side), Rect::around({centre.x, card.y + 50}, 48), colourOf(side));
    wrappedText(page, name, {centre.x, card.y + 102}, {20}, card.width - 16);
    drawScore(page, session, side, {centre.x, card.y + 152}, card.width - 16);
    page.text(level, {centre.x, card.y + 197}, {14, theme::quiet});
  }
}

std::string progressOf(const Session& session) {
  if (session.isPractice()) return "Practice: not scored";
  const Match& match = session.match();
  std::string text = "Game " + std::to_string(match.gameNumber());
  if (match.plan().games) text += " of " + std::to_string(*match.plan().games);
  return text + " · " + tiesInWords(match.score().ties);
}

}  // namespace

void drawMatch(Page& page, const Session& session, const Heading& heading, const Position& position,
               const BoardLook& look) {
  const Layout& layout = page.isTall() ? tall : wide;
  const float middle = page.size().x / 2;
  page.text(heading.title, {middle, layout.titleY}, {32, heading.titleColour, Weight::Bold},
            layout.titleWidth);
  wrappedText(page, heading.detail, {middle, layout.detailY}, {16, heading.detailColour},
              page.size().x - 40);
  page.text(progressOf(session), {page.window().x + 22, page.window().y + 34},
            {16, theme::quiet, Weight::Medium, Align::Left}, page.isTall() ? 400 : 220);
  for (const Side side : sides) {
    const bool lit =
        position.isOver() ? position.outcome() != winFor(other(side)) : position.toMove() == side;
    drawCard(page, session, side, layout.cards[side], lit);
  }
  drawBoard(page, layout.board, position, look);
}

std::string nameOf(const Session& session, Side side) {
  const TicTacToe& game = session.game();
  if (game.humans() == 1) return game.isComputer(side) ? "Computer" : "You";
  const std::string_view typed = trimmed(session.preferences().names[side]);
  return game.humans() == 2 && !typed.empty() ? std::string(typed) : labelOf(side);
}

std::string causeOf(const Session& session, const TurningPoint& point) {
  return cause(point, session.game().history(),
               {{nameOf(session, Side::X), nameOf(session, Side::O)}}) +
         '.';
}

std::string sentence(const Session& session, Side side, const std::string& verb) {
  const bool you = session.game().humans() == 1 && !session.game().isComputer(side);
  return nameOf(session, side) + ' ' + verb + (you ? "" : "s");
}

Heading resultHeading(const Session& session) {
  const Outcome outcome = session.game().position().outcome();
  if (isWin(outcome)) {
    return {sentence(session, winnerOf(outcome), "win"), "", colourOf(winnerOf(outcome))};
  }
  return {session.game().position().canRepeat() ? "A tie by repetition" : "A tie", ""};
}

std::string tiesInWords(std::uint64_t ties) {
  return std::to_string(ties) + (ties == 1 ? " tie" : " ties");
}

Button pauseButton(const Session& session) {
  return {session.paused ? "Resume" : "Pause", Action::Pause};
}

}  // namespace tictactoe::ui
