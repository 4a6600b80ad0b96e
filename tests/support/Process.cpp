#include "support/Process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <stdexcept>
#include <utility>

namespace support {
namespace {

std::string readAll(int descriptor) {
  std::string text;
  std::array<char, 65536> block{};
  for (ssize_t count = 0; (count = read(descriptor, block.data(), block.size())) > 0;) {
    text.append(block.data(), static_cast<std::size_t>(count));
  }
  return text;
}

}  // namespace

Process::Process(std::vector<std::string> command) {
  std::signal(SIGPIPE, SIG_IGN);  // a child may end without reading its input
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  if (pipe2(input.data(), O_CLOEXEC) != 0 || pipe2(output.data(), O_CLOEXEC) != 0) {
    throw std::runtime_error("could not make a pipe");
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(err_), STDERR_FILENO);
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  const int failure =
      posix_spawnp(&id_, command.front().c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(input[0]);
  close(output[1]);
  in_ = input[1];
  out_ = output[0];
  if (failure != 0) throw std::runtime_error("could not start " + command.front());
}

Process::~Process() {
  if (id_ != 0) {
    signal(SIGTERM);
    waitpid(id_, nullptr, 0);
    close(in_);
  }
  close(out_);
  std::fclose(err_);
}

void Process::write(std::string_view text) const {
  for (ssize_t count = 0; !text.empty() && (count = ::write(in_, text.data(), text.size())) > 0;) {
    text.remove_prefix(static_cast<std::size_t>(count));
  }
}

std::string Process::readUntil(std::string_view marker) const {
  std::string text;
  for (char next = 0; !text.ends_with(marker); text += next) {
    if (read(out_, &next, 1) != 1) throw std::runtime_error("the output ended after: " + text);
  }
  return text;
}

void Process::signal(int number) const { kill(id_, number); }

Process::Result Process::finish() {
  close(in_);
  Result result{0, readAll(out_), {}};
  int how = 0;
  waitpid(std::exchange(id_, 0), &how, 0);
  result.status = WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
  lseek(fileno(err_), 0, SEEK_SET);
  result.err = readAll(fileno(err_));
  return result;
}

std::string Process::status(const std::string& field) const {
  std::ifstream file("/proc/" + std::to_string(id_) + "/status");
  std::string word;
  while (file >> word && word != field) continue;
  file >> word;
  return word;
}

Process::Result run(std::vector<std::string> command, std::string_view input) {
  Process process(std::move(command));
  process.write(input);
  return process.finish();
}

}  // namespace support
