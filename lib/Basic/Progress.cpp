#include "Basic/Progress.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace cuport {

static constexpr StringLiteral EraseLine = "\r\033[K";

Progress::Progress(StringRef Activity, size_t Total)
    : Activity(Activity), Total(Total),
      Visible(Total > 0 && sys::Process::StandardErrIsDisplayed()) {
  draw("");
}

Progress::~Progress() {
  if (Visible)
    errs() << EraseLine;
}

void Progress::advance(StringRef Item) {
  std::scoped_lock Guard(Lock);
  ++Done;
  draw(Item);
}

void Progress::draw(StringRef Item) const {
  if (!Visible)
    return;
  // A line that wraps could not be erased.
  unsigned Columns = sys::Process::StandardErrColumns();
  std::string Line = formatv("[{0}/{1}] {2} {3}", Done, Total, Activity, Item);
  errs() << EraseLine << StringRef(Line).take_front(Columns ? Columns - 1 : 79);
}

} // namespace cuport
