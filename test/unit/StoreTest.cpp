#include "Basic/Store.h"
#include "Basic/Files.h"

#include "llvm/Support/FileSystem.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace cuport {
namespace {

struct Stored : testing::Test {
  void SetUp() override {
    ASSERT_FALSE(sys::fs::createUniqueDirectory("cuport-store", Folder));
  }
  void TearDown() override {
    ASSERT_FALSE(sys::fs::remove_directories(Folder));
  }

  SmallString<128> Folder;
};

TEST_F(Stored, ADamagedEntryIsAbsent) {
  std::string Key = digestOf("key");
  Store(Folder).write(Key, "one\ntwo");
  EXPECT_EQ(Store(Folder).read(Key), "one\ntwo");
  std::string Path = (Folder + "/llvmcache-" + Key).str();
  cantFail(writeFile(Path, StringRef(cantFail(readFile(Path))).drop_back()));
  EXPECT_EQ(Store(Folder).read(Key), std::nullopt);
}

TEST_F(Stored, TheFolderIsBounded) {
  StringRef Names[] = {"a", "b", "c", "d"};
  for (StringRef Name : Names)
    Store(Folder, 2500).write(digestOf(Name), std::string(1000, 'x'));
  auto IsKept = [&](StringRef Name) {
    return Store(Folder).read(digestOf(Name)).has_value();
  };
  EXPECT_EQ(count_if(Names, IsKept), 2);
}

} // namespace
} // namespace cuport
