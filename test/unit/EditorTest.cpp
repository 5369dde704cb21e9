#include "Editor/Framing.h"
#include "Editor/Positions.h"
#include "Editor/Uri.h"

#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

namespace cuport::lsp {
namespace {

using Texts = std::vector<std::string>;

/// Each message as JSON, or "!" for a fault, when the bytes come in such steps.
Texts messagesIn(llvm::StringRef Bytes, size_t Step) {
  MessageReader Reader;
  Texts All;
  for (; !Bytes.empty(); Bytes = Bytes.substr(Step)) {
    Reader.feed(Bytes.take_front(Step));
    while (auto Next = Reader.next()) {
      auto Message = llvm::expectedToOptional(std::move(*Next));
      All.push_back(Message ? llvm::formatv("{0}", *Message).str() : "!");
    }
  }
  return All;
}

void expectMessages(const std::string &Bytes, const Texts &Expected) {
  for (size_t Step : {size_t(1), size_t(7), Bytes.size()})
    EXPECT_EQ(messagesIn(Bytes, Step), Expected) << Step << ": " << Bytes;
}

TEST(Framing, CountsBytes) {
  EXPECT_EQ(framed("é"), "Content-Length: 4\r\n\r\n\"é\"");
  expectMessages(framed("é") + framed(12), {"\"é\"", "12"});
  expectMessages("Content-Length: 3\r\n\r\n12", {});
}

TEST(Framing, ForgivesWhatIsClear) {
  expectMessages("Content-Type: a/b\ncontent-length:1\n\n1\r\n" + framed(2),
                 {"1", "2"});
  expectMessages("Content-Length: 5\r\n\r\n\"\xE9\xE9.\"", {"\"??.\""});
}

TEST(Framing, ResumesAfterAFault) {
  for (const std::string &Bad :
       Texts{"junk\r\n", "junk", "A: b\r\n\r\n{}", std::string(5000, 'x'),
             "A: b\r\nContent-Length: 0x2\r\n\r\n{}", "Content-Length:\r\n\r\n",
             "Content-Length: 4000000000\r\n\r\n{}",
             "Content-Length: 1\r\n\r\n{"})
    expectMessages(Bad + framed(1), {"!", "1"});
  expectMessages("Content-Length: 2\r\n\r\n[1,2]" + framed(1), {"!", "!", "1"});
}

TEST(Framing, LimitsNestingOutsideStrings) {
  std::string Deep = std::string(65, '[') + std::string(65, ']');
  expectMessages("Content-Length: 130\r\n\r\n" + Deep, {"!"});
  expectMessages(framed(Deep), {"\"" + Deep + "\""});
}

std::string shown(Position Where) {
  return llvm::formatv("{0}:{1}", Where.Line, Where.Character);
}

TEST(Positions, CountInEachEncoding) {
  llvm::StringRef Text = "\né€😀\xE9x";
  for (auto [Units, Count] : {std::pair(Encoding::Utf8, 10U),
                              {Encoding::Utf16, 5U},
                              {Encoding::Utf32, 4U}}) {
    LineIndex Lines(Text, Units);
    EXPECT_EQ(shown(Lines.positionOf(Text.find('x'))), shown({1, Count}));
    EXPECT_EQ(Lines.offsetOf({1, Count}), Text.find('x'));
  }
}

TEST(Positions, KnowEveryLineEnd) {
  LineIndex Lines("a\r\nb\rc\n\r\n", Encoding::Utf16);
  EXPECT_EQ(shown(Lines.positionOf(2)), "0:1");
  EXPECT_EQ(shown(Lines.positionOf(3)), "1:0");
  EXPECT_EQ(shown(Lines.positionOf(5)), "2:0");
  EXPECT_EQ(shown(Lines.positionOf(9)), "4:0");
  EXPECT_EQ(Lines.offsetOf({3, 0}), 7U);
}

TEST(Positions, StayInsideTheText) {
  LineIndex Lines("😀\r\nb", Encoding::Utf16);
  EXPECT_EQ(Lines.offsetOf({0, 1}), 0U);
  EXPECT_EQ(Lines.offsetOf({0, 99}), 4U);
  EXPECT_EQ(Lines.offsetOf({99, 0}), 7U);
  EXPECT_EQ(shown(Lines.positionOf(99)), "1:1");
  EXPECT_EQ(shown(LineIndex("", Encoding::Utf16).wordAt(5).End), "0:0");
}

TEST(Positions, CountAByteOrderMarkThatTheEditorSent) {
  llvm::StringRef Text = "\xEF\xBB\xBFx";
  EXPECT_EQ(shown(LineIndex(Text, Encoding::Utf16).positionOf(3)), "0:1");
  LineIndex Hidden(Text, Encoding::Utf16, /*HidesMark=*/true);
  EXPECT_EQ(shown(Hidden.positionOf(0)), "0:0");
  EXPECT_EQ(shown(Hidden.positionOf(4)), "0:1");
}

TEST(Positions, SpanAWordOrALine) {
  LineIndex Lines("  my_name<1>\r\n", Encoding::Utf16);
  EXPECT_EQ(shown(Lines.wordAt(2).End), "0:9");
  EXPECT_EQ(shown(Lines.wordAt(9).End), "0:10");
  EXPECT_EQ(shown(Lines.codeOfLine(0).Start), "0:2");
  EXPECT_EQ(shown(Lines.codeOfLine(0).End), "0:12");
}

TEST(Uri, NamesLocalFiles) {
  EXPECT_EQ(uriOfPath("/a b/é%#.cu"), "file:///a%20b/%C3%A9%25%23.cu");
  EXPECT_EQ(pathOfUri("file:///a%20b/%c3%a9%25%23"), "/a b/é%#");
  EXPECT_EQ(pathOfUri("file://localhost/a+b%2"), "/a+b%2");
  EXPECT_EQ(pathOfUri("file:/a"), "/a");
  for (const char *Other :
       {"untitled:1", "file://host/a", "file://", "file:///a%00"})
    EXPECT_EQ(pathOfUri(Other), std::nullopt) << Other;
}

} // namespace
} // namespace cuport::lsp
