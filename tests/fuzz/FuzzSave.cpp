// libFuzzer target: any file is either refused, or saves back the same and can be resumed.
#include "support/Tester.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace support;
  try {
    const SavedState state = fromJson({data, size});
    if (toJson(fromJson(toJson(state))) != toJson(state)) std::abort();
    Tester tester(atMenu(), state);
    tester.press(Key::Enter);
    tester.press(Key::Escape);
  } catch (const DamagedState&) {
  } catch (const NewerState&) {
  }
  return 0;
}
