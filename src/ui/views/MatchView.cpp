#include "ui/views/MatchView.h"

#include <fmt/core.h>

#include "tictactoe/coach/Explain.h"

namespace tictactoe::ui {
namespace {

constexpr Time scoreRises{400};

struct Layout {
  Rect title;
  Rect detail;
  Rect board;
  PerSide<Rect> cards;
  Rect progress;
  Rect offer;
};

constexpr Layout wide{.title{115, 20, 730, 40},
                      .detail{60, 62, 840, 46},
                      .board{250, 116, 460, 460},
                      .cards{{{{43, 230, 170, 224}, {747, 230, 170, 224}}}},
                      .progress{33, 470, 190, 48},
                      .offer{747, 470, 170, 46}};
constexpr Layout tall{.title{20, 58, 520, 40},
                      .detail{20, 98, 520, 70},
                      .board{26, 262, 508, 508},
                      .cards{{{{26, 172, 246, 76}, {288, 172, 246, 76}}}},
                      .progress{70, 20, 380, 28},
                      .offer{170, 14, 220, 40}};

MatchView::Card cardOf(const TicTacToe& game, const std::string& name, Side side) {
  const Player player = game.player(side);
  std::string level = player ? labelOf(*player) : "";
  if (player == Level::Adaptive) level = fmt::format("Adaptive {}", game.strength());
  if (game.humans() == 0) return {level, {}, {}, {}};
  if (game.loneHuman() == side && !game.counts()) return {name, "Off your record", {}, {}};
  return {name == labelOf(side) ? "Player " + name : name, level, {}, {}};
}

struct CardLayout {
  Rect mark;
  Rect name;
  Point note;
  Point wins;
  float winsWidth;
  Align align;
};

CardLayout cardLayout(const Page& page, Rect card, bool hasNote) {
  const Point centre = card.centre();
  if (page.isTall()) {
    const Rect name{card.x + 62, card.y + 6, 126, hasNote ? 42.F : 64.F};
    return {Rect::around({card.x + 32, centre.y}, 36),
            name,
            {name.x, card.y + 54},
            {card.right() - 31, centre.y},
            52,
            Align::Left};
  }
  return {Rect::around({centre.x, card.y + 48}, 48),
          {card.x + 8, card.y + 78, card.width - 16, 50},
          {centre.x, card.bottom() - 27},
          {centre.x, card.y + 154},
          card.width - 16,
          Align::Centre};
}

void drawCard(Page& page, const MatchView& view, Side side, Rect area) {
  const Palette& colours = page.colours();
  const MatchView::Card& card = view.cards[side];
  const Outcome outcome = view.position.outcome();
  if (!card.wins && !page.isTall()) {
    const float height = card.note.empty() ? 140 : 168;
    area = {area.x, area.centre().y - height / 2, area.width, height};
  }
  const CardLayout layout = cardLayout(page, area, !card.note.empty());
  page.box(area, cardRadius, colours.tile);
  if (view.position.isOver() ? outcome != winFor(other(side)) : view.position.toMove() == side) {
    page.box(area, cardRadius, colours.marks[side], 2);
  }
  page.sprite(artOf(side), layout.mark, colours.marks[side]);
  paragraph(page, card.name, layout.name, {20, {}, Weight::Medium, layout.align},
            Placement::Middle);
  label(page, card.note, layout.note, {14, colours.quiet, Weight::Medium, layout.align},
        layout.name.width);
  if (card.wins) {
    // A new score rises into place, brightening as it comes.
    const float risen = outcome == winFor(side) ? page.eased(view.look.movedAt, scoreRises) : 1;
    label(page, std::to_string(*card.wins), layout.wins + Point{0, 16 * (1 - risen)},
          {48, mix(colours.marks[side], colours.text, risen), Weight::Bold}, layout.winsWidth);
  }
  if (card.timeLeft) {
    Rect bar{area.x + 20, area.bottom() - (page.isTall() ? 12.F : 30.F), area.width - 40,
             page.isTall() ? 6.F : 10.F};
    page.box(bar, bar.height, colours.litTile);
    bar.width = std::max(bar.height, bar.width * *card.timeLeft);
    page.box(bar, bar.height, colours.marks[side]);
  }
}

}  // namespace

PerSide<std::string> namesIn(const TicTacToe& game, const PerSide<std::string>& typed) {
  PerSide<std::string> names;
  for (const Side side : sides) {
    names[side] = game.humans() == 2 ? trimmed(typed[side]) : "";
    if (game.humans() == 1) names[side] = game.isComputer(side) ? "Computer" : "You";
    if (names[side].empty()) names[side] = labelOf(side);
  }
  return names;
}

std::string say(const Saying& saying, const TicTacToe& game, const PerSide<std::string>& names,
                Side side) {
  if (game.loneHuman() == side) return saying.toYou;
  return fmt::format(fmt::runtime(saying.ofName), fmt::arg("name", namesIn(game, names)[side]));
}

std::string tiesInWords(std::uint64_t ties) {
  return ties == 1 ? "1 tie" : fmt::format("{} ties", ties);
}

std::string titleOf(const std::string& status, const Score& score) {
  return fmt::format("{} - {}:{}", status, score.wins[Side::X], score.wins[Side::O]);
}

std::string titleOf(const TicTacToe& game, const Score& score) {
  const Position& position = game.position();
  return titleOf(
      position.isOver() ? labelOf(position.outcome()) : labelOf(position.toMove()) + " to move",
      score);
}

MatchView::MatchView(const TicTacToe& game, const PerSide<std::string>& typedNames, Time movedAt)
    : position(game.position()), look(BoardLook::of(game.history(), game.length(), movedAt)) {
  const PerSide<std::string> names = namesIn(game, typedNames);
  for (const Side side : sides) cards[side] = cardOf(game, names[side], side);
  if (!position.isOver()) {
    title = say({"Your move", game.humans() == 1 ? "Computer's move" : "{name} to move"}, game,
                names, position.toMove());
    detail = ruleOf[position.variant()].summary;
    return;
  }
  title = position.canRepeat() ? "A tie by repetition" : "A tie";
  if (isWin(position.outcome())) {
    titleSide = winnerOf(position.outcome());
    title = say({"You win", "{name} wins"}, game, names, *titleSide);
  }
  detail = coach::praise(game, names);
  detailIsNews = true;
}

MatchView::MatchView(const Match& match, Time movedAt)
    : MatchView(match.game(), match.plan().names, movedAt) {
  const auto [wins, ties] = match.score();
  for (const Side side : sides) cards[side].wins = wins[side];
  const MatchLength games = match.plan().games;
  if (games == 1U) return;
  progress = games ? fmt::format("Game {} of {}", match.gameNumber(), *games)
                   : fmt::format("Game {}", match.gameNumber());
  if (ties > 0) progress += " · " + tiesInWords(ties);
}

void MatchView::draw(Page& page) const {
  const Palette& colours = page.colours();
  const Layout& layout = page.isTall() ? tall : wide;
  Colour titleColour = titleSide ? colours.marks[*titleSide] : colours.text;
  if (look.notes.suggested) titleColour = colours.advice;
  label(page, title, layout.title.centre(), {32, titleColour, Weight::Bold}, layout.title.width);
  paragraph(page, detail, layout.detail, {18, detailIsNews ? colours.text : colours.quiet},
            Placement::Middle);
  for (const Side side : sides) drawCard(page, *this, side, layout.cards[side]);
  drawBoard(page, layout.board, position, look);
  if (offer) button(page, layout.offer, *offer);
  if (!offer || !page.isTall()) {
    paragraph(page, progress, layout.progress, {16, colours.quiet}, Placement::Middle);
  }
}

}  // namespace tictactoe::ui
