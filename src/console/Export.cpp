// The --export command.
#include "tictactoe/console/Console.h"
#include "tictactoe/library/Library.h"

namespace tictactoe::console {

int exportLibrary() {
  library::Library library(library::usualFolder());
  const bool whole = library.exportTo(std::cout);
  if (const auto notice = library.takeNotice()) std::cerr << "tictactoe: " << *notice << '\n';
  if (!whole && std::cout) throw std::runtime_error("some of the library could not be read");
  return 0;
}

}  // namespace tictactoe::console
