// The one thing that this layer asks of the system.
#pragma once

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tictactoe::console {

/// Whether a person is reading the stream, as opposed to a file or a pipe.
inline bool isTerminal(std::FILE* stream) {
#ifdef _WIN32
  return _isatty(_fileno(stream)) != 0;
#else
  return isatty(fileno(stream)) != 0;
#endif
}

}  // namespace tictactoe::console
