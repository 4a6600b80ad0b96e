// The menu's page for learning: today's puzzle, the player's own mistakes, and each board's lesson
// and puzzles.
#include <fmt/core.h>

#include "tictactoe/coach/Attempt.h"
#include "ui/toolkit/Task.h"
#include "ui/views/BoardView.h"
#include "ui/views/Chrome.h"

namespace tictactoe::ui {
namespace {

constexpr float gap = 12;
constexpr float buttonHeight = 44;

std::string lessonLabel(const Course& lesson) {
  if (lesson.isDone()) return "Lesson done";
  if (lesson.doneCount() == 0) return "Start the lesson";
  return fmt::format("Lesson: step {} of {}", lesson.firstToDo() + 1, lesson.items.size());
}

void drawBar(Page& page, Rect area, const Course& puzzles) {
  constexpr float countWidth = 84;
  const Palette& colours = page.colours();
  const std::size_t done = puzzles.doneCount();
  Rect bar{area.x, area.centre().y - 4, area.width - countWidth, 8};
  page.box(bar, 4, colours.litTile);
  bar.width *= static_cast<float>(done) / static_cast<float>(puzzles.items.size());
  if (done > 0) page.box({bar.x, bar.y, std::max(bar.width, 8.F), 8}, 4, colours.good);
  label(page, fmt::format("{} of {}", done, puzzles.items.size()), {area.right(), area.centre().y},
        {16, colours.quiet, Weight::Medium, Align::Right}, countWidth - 8);
}

struct Card {
  Position picture;
  std::string title;
  std::string note;
  std::optional<Button> action;
};

void drawCard(Page& page, Rect area, const Card& card) {
  const Rect inside = area.grown(page.isTall() ? -14 : -20);
  const Rect picture{inside.x, inside.y, inside.height, inside.height};
  const float left = picture.right() + 24;
  const float width = inside.right() - left;
  page.box(area, cardRadius, page.colours().tile);
  page.box(picture.grown(6), rowRadius, page.colours().ground);
  drawBoard(page, picture, card.picture);
  label(page, card.title, {left, inside.y + 12}, {24, {}, Weight::Bold, Align::Left}, width);
  const float foot = inside.bottom() - (card.action ? buttonHeight : 0);
  paragraph(page, card.note, {left, inside.y + 32, width, foot - inside.y - 32},
            {16, page.colours().quiet, Weight::Medium, Align::Left});
  if (card.action) button(page, {left, foot, 150, buttonHeight}, *card.action);
}

class LearnScreen final : public Screen {
 public:
  explicit LearnScreen(Session& session) : Screen(session) { readLibrary(); }

  // Mistakes are looked for only while this page is open, so they never slow the start or a game.
  void tick() override {
    if (day_ != session_.today()) readLibrary();
    if (!search_) return;
    Progress progress = session_.progress();
    for (auto& games = search_->games; !games.empty(); games.erase(games.begin())) {
      const auto& [id, past] = *games.begin();
      const auto& found =
          search_->finding.run(session_.scheduler, [game = past.game](const std::stop_token& stop) {
            return coach::lastMistakeIn(game, stop);
          });
      if (!found) return;
      progress.noteSearched(id, past.ended, *found);
      search_->finding.reset();
    }
    if (!search_->due) {
      search_->due = progress.mistakesDue();
      anyMistakes_ = progress.hasMistakes();
    }
    mistakes_ = search_->proving.run(session_.scheduler,
                                     [due = *search_->due](const std::stop_token& stop) {
                                       return Progress::courseOf(due, stop);
                                     });
    if (mistakes_) search_.reset();
  }

  void layOut(Page& page) override {
    const Rect area = menuPageArea(page);
    Rect first = Rect{area.x, area.y, area.width, 184}.column(0, 2, 16);
    Rect second = Rect{area.x, area.y, area.width, 184}.column(1, 2, 16);
    if (page.isTall()) {
      first = {area.x, area.y, area.width, 140};
      second = {area.x, first.bottom() + gap, area.width, 140};
    }
    drawCard(page, first, todaysCard());
    drawCard(page, second, mistakesCard());

    Rect row{area.x, second.bottom() + 16, area.width, 0};
    row.height = (area.bottom() - row.y + gap) / valuesOf<Variant>().size() - gap;
    for (const Variant variant : valuesOf<Variant>()) {
      layOutRow(page, row, variant);
      row.y += row.height + gap;
    }
    drawMenuTabs(page, *this, Trigger::LearnAsked);
  }

  std::string title() const override { return "Learn"; }
  void uncovered() override { readLibrary(); }

 private:
  struct Search {
    std::map<library::GameId, library::PastGame> games;
    Task<std::optional<History>> finding{};
    std::optional<std::vector<History>> due{};
    Task<Course> proving{};
  };

  void readLibrary() {
    const Progress progress = session_.progress();
    day_ = session_.today();
    today_ = progress.todaysPuzzle();
    for (const Variant variant : valuesOf<Variant>()) {
      lessons_[variant] = progress.lesson(variant);
      puzzles_[variant] = progress.puzzles(variant);
    }
    mistakes_.reset();
    search_ = Search{progress.unsearched()};
  }

  Handler opening(const Course& course) {
    return [this, &course] {
      session_.course = course;
      search_.reset();
      report(Trigger::ExerciseAsked);
    };
  }

  bool hasMistakesDue() const { return mistakes_ && !mistakes_->items.empty(); }

  Card todaysCard() {
    const coach::Exercise& puzzle = today_.items.front().exercise;
    const bool done = today_.isDone();
    return {puzzle.start.now(), "Today's puzzle",
            done ? "Solved. A new one tomorrow."
                 : fmt::format("{} · {}", labelOf(puzzle.start.now().variant()),
                               coach::inWords(*puzzle.goal)),
            Button{{"today"}, done ? "Solve again" : "Solve", opening(today_), primaryIf(!done)}};
  }

  Card mistakesCard() {
    Card card{Position(), "Your mistakes", "Looking through your games", {}};
    if (hasMistakesDue()) {
      card.picture = mistakes_->items.front().exercise.start.now();
      card.note = fmt::format("{} from your own games", mistakes_->items.size());
      card.action = {{"mistakes"}, "Retry", opening(*mistakes_), primaryIf(today_.isDone())};
    } else if (mistakes_) {
      card.note = anyMistakes_ ? "All done for today. Try them once more tomorrow."
                               : "When a game against the computer slips away, that moment comes "
                                 "back here as a puzzle.";
    }
    return card;
  }

  void layOutRow(Page& page, Rect row, Variant variant) {
    const float level = row.centre().y - buttonHeight / 2;
    Point name{row.x + 24, row.centre().y};
    Rect lesson{row.x + 172, level, 200, buttonHeight};
    Rect bar{row.x + 404, level, 278, buttonHeight};
    Rect puzzles{row.right() - 160, level, 144, buttonHeight};
    if (page.isTall()) {
      const Rect buttons{row.x + 14, row.bottom() - 50, row.width - 28, 40};
      name = {row.x + 20, row.y + 24};
      lesson = buttons.column(0, 2, gap);
      puzzles = buttons.column(1, 2, gap);
      bar = {puzzles.x + 6, row.y + 4, puzzles.width - 12, 40};
    }
    page.box(row, cardRadius, page.colours().tile);
    label(page, labelOf(variant), name, {20, {}, Weight::Bold, Align::Left}, 140);
    drawBar(page, bar, puzzles_[variant]);

    const auto index = static_cast<std::size_t>(variant);
    const bool isNext =
        today_.isDone() && !hasMistakesDue() && variant == session_.preferences.variant;
    button(page, lesson,
           {{"lesson", index},
            lessonLabel(lessons_[variant]),
            opening(lessons_[variant]),
            Button::Look::Raised});
    button(page, puzzles,
           {{"puzzles", index}, "Puzzles", opening(puzzles_[variant]), primaryIf(isNext)});
  }

  Day day_;
  Course today_;
  PerVariant<Course> lessons_;
  PerVariant<Course> puzzles_;
  std::optional<Course> mistakes_;
  bool anyMistakes_ = false;
  std::optional<Search> search_;
};

}  // namespace

std::unique_ptr<Screen> makeLearnScreen(Session& session) {
  return std::make_unique<LearnScreen>(session);
}

}  // namespace tictactoe::ui
