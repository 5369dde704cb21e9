#include "Verify/PtxDigests.h"

#include "Verify/PtxModule.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace cuport {

std::string sourceName(StringRef Symbol) {
  size_t IdLength = 0;
  if (Symbol.consume_front("__nv_static_") &&
      !Symbol.consumeInteger(10, IdLength))
    Symbol = Symbol.substr(IdLength + 2);
  Symbol = Symbol.split("__intern__").first.split("__static__").first;
  std::string Name = demangle(Symbol);
  static const Regex NvccNamespace("_INTERNAL_[0-9a-f]{8}_[A-Za-z0-9_]+::");
  while (NvccNamespace.match(Name))
    Name = NvccNamespace.sub("", Name);
  return Name;
}

namespace {

/// Whether the host or another file can tell this symbol from an equal one.
bool nameMatters(StringRef Name, const PtxDefinition &Definition) {
  if (Definition.has(".shared"))
    return false;
  if (Definition.isFunction())
    return Definition.has(".extern") || Definition.has(".entry");
  // The compilers number their literals.
  return !Name.contains('$') && !Name.starts_with("__unnamed_");
}

/// Numbers a function's parameters, registers, variables and labels in the
/// order of their first use.
class LocalNames {
public:
  explicit LocalNames(ArrayRef<StringRef> Tokens) {
    static constexpr StringLiteral Spaces[] = {".reg", ".param", ".local",
                                               ".shared"};
    bool Declaring = false;
    for (auto [Token, Next] : zip(Tokens, Tokens.drop_front())) {
      Declaring |= is_contained(Spaces, Token);
      if (!isPtxName(Token))
        continue;
      if (Declaring || Next == ":")
        (Next == "<" ? Banks : Declared).insert(Token);
      if (Next != ":")
        Used.insert(Token);
      Declaring = false;
    }
  }

  bool isUsed(StringRef Label) const { return Used.contains(Label); }

  std::string spell(StringRef Token) {
    StringRef Bank = Token.rtrim("0123456789");
    bool IsRegister = Bank != Token && Banks.contains(Bank);
    if (!IsRegister && !Declared.contains(Token))
      return Token.str();
    size_t Number = Numbers.try_emplace(Token, Numbers.size()).first->second;
    return ((IsRegister ? Bank : "") + "#" + Twine(Number)).str();
  }

private:
  /// `%r<9>` declares a bank of registers.
  StringSet<> Banks, Declared, Used;
  StringMap<size_t> Numbers;
};

/// One definition by itself: a hash of its text, in which each symbol stands
/// as its index in Symbols.
struct Outline {
  uint64_t Hash = 0;
  SetVector<StringRef> Symbols;
};

Outline outline(StringRef Name, const StringMap<PtxDefinition> &Module) {
  const PtxDefinition &Definition = Module.at(Name);
  ArrayRef<StringRef> Tokens = Definition.Tokens;
  LocalNames Locals(Tokens);
  Outline Result;
  std::string Text = nameMatters(Name, Definition) ? sourceName(Name) : "";
  for (size_t I = 0; I < Tokens.size(); ++I) {
    StringRef Token = Tokens[I];
    StringRef Next = I + 1 < Tokens.size() ? Tokens[I + 1] : "";
    if (Next == ":" && isPtxName(Token) && !Locals.isUsed(Token)) {
      ++I;
    } else if (Module.contains(Token)) {
      Result.Symbols.insert(Token);
      Text +=
          " @" + utostr(find(Result.Symbols, Token) - Result.Symbols.begin());
    } else {
      Text += " " + Locals.spell(Token);
      // The size of a bank follows from the numbering.
      if (Token.starts_with("%") && Next == "<")
        I += 3;
    }
  }
  Result.Hash = xxh3_64bits(Text);
  return Result;
}

uint64_t digestFrom(StringRef Root, const StringMap<Outline> &Outlines) {
  std::vector<StringRef> Reached = {Root};
  StringMap<size_t> Numbers = {{Root, 0}};
  std::string Text;
  for (size_t I = 0; I < Reached.size(); ++I) {
    const Outline &Next = Outlines.at(Reached[I]);
    Text += ";" + utostr(Next.Hash);
    for (StringRef Symbol : Next.Symbols) {
      auto [Number, IsNew] = Numbers.try_emplace(Symbol, Reached.size());
      if (IsNew)
        Reached.push_back(Symbol);
      Text += " " + utostr(Number->second);
    }
  }
  return xxh3_64bits(Text);
}

} // namespace

PtxDigests digestPtx(StringRef Text) {
  StringMap<PtxDefinition> Module = parsePtx(Text);
  StringMap<Outline> Outlines;
  for (StringRef Name : Module.keys())
    Outlines[Name] = outline(Name, Module);

  PtxDigests Code;
  for (const auto &[Name, Definition] : Module) {
    bool IsExported = Definition.isFunction() && Definition.has(".visible");
    // Two symbols can demangle alike; a sum does not depend on their order.
    if (IsExported || (Definition.has(".entry") && !Definition.has(".extern")))
      Code[sourceName(Name)] += digestFrom(Name, Outlines);
  }
  return Code;
}

void addPtx(PtxDigests &Digests, StringRef Label, StringRef Text) {
  for (const auto &[Function, Digest] : digestPtx(Text))
    Digests[Function] += xxh3_64bits(Label.str() + ":" + utostr(Digest));
}

std::vector<CodeChange> compare(const PtxDigests &Before,
                                const PtxDigests &After) {
  std::vector<CodeChange> Changes;
  for (const auto &[Function, Digest] : Before) {
    auto Now = After.find(Function);
    if (Now == After.end() || Now->second != Digest)
      Changes.push_back({Function, Now == After.end() ? "removed" : "changed"});
  }
  for (const std::string &Function : make_first_range(After))
    if (!Before.count(Function))
      Changes.push_back({Function, "added"});
  return Changes;
}

} // namespace cuport
