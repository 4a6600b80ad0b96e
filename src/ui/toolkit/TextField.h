// A line of text that can be edited, with a caret, a selection and the clipboard.
#pragma once

#include "ui/toolkit/Widgets.h"

namespace tictactoe::ui {

class TextField {
 public:
  /// Edits `text`, which is UTF-8, and puts what is copied in `clipboard`.
  TextField(std::string& text, std::size_t maxCharacters, std::optional<std::string>& clipboard)
      : text_(text), maxCharacters_(maxCharacters), clipboard_(clipboard) {}

  /// `prompt` shows while the field is empty and idle.
  void layOut(Page& page, Rect area, ControlId id, const std::string& prompt);

 private:
  bool handle(const Event& event);
  bool handle(const KeyPressed& key);
  bool handleShortcut(char letter);
  void replaceSelection(std::string_view utf8);
  std::size_t selectionStart() const { return std::min(caret_, anchor_); }
  std::size_t selectionEnd() const { return std::max(caret_, anchor_); }

  std::string& text_;
  std::size_t maxCharacters_;
  std::optional<std::string>& clipboard_;
  std::size_t caret_ = text_.size();  // in bytes
  std::size_t anchor_ = caret_;       // the other end of the selection
};

}  // namespace tictactoe::ui
