// A child process with pipes, for tests and benchmarks that use a program from outside.
#pragma once

#include <sys/types.h>

#include <cstdio>
#include <string>
#include <vector>

namespace support {

class Process {
 public:
  struct Result {
    int status = 0;  // 128 plus the signal, if one ended it
    std::string out;
    std::string err;
  };

  explicit Process(std::vector<std::string> command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  void write(std::string_view text) const;
  /// The output from where the last call stopped, up to and including `marker`.
  std::string readUntil(std::string_view marker) const;
  void signal(int number) const;
  /// Closes the input and waits for the end.
  Result finish();

  /// A field of /proc/ID/status, such as "VmRSS:".
  std::string status(const std::string& field) const;

 private:
  pid_t id_ = 0;
  int in_ = -1;
  int out_ = -1;
  std::FILE* err_ = std::tmpfile();
};

Process::Result run(std::vector<std::string> command, std::string_view input = {});

}  // namespace support
