#include "Verify/Outputs.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <cmath>
#include <map>
#include <set>

using namespace llvm;

namespace cuport {
namespace {

struct Number {
  StringRef Text;
  /// Which word of its line holds it. The parts of 12:30:05 vary together.
  unsigned Word = 0;
  bool IsTiming = false;
};

struct Line {
  StringRef Text;
  size_t Index = 0;
  std::vector<Number> Numbers;
};

/// One run's lines, by their text without its numbers.
using Run = std::map<std::string, std::vector<Line>>;

/// The length of the number that \p Text starts with, or 0.
size_t numberLength(StringRef Text) {
  StringRef Rest = Text;
  Rest.consume_front("-");
  if (Rest.consume_front("0x"))
    return Text.size() - Rest.drop_while(isHexDigit).size();
  if (Rest.empty() || !isDigit(Rest.front()))
    return 0;
  Rest = Rest.drop_while(isDigit);
  if (Rest.size() > 1 && Rest.front() == '.' && isDigit(Rest[1]))
    Rest = Rest.drop_front().drop_while(isDigit);
  if (StringRef Power = Rest; Power.consume_front_insensitive("e")) {
    Power = Power.ltrim("+-");
    if (!Power.empty() && isDigit(Power.front()))
      Rest = Power.drop_while(isDigit);
  }
  return Text.size() - Rest.size();
}

bool startsWithTimingUnit(StringRef Text) {
  static const Regex Unit(
      "^ *[[(]?((n|u|µ|m|nano|micro|milli)?(s|secs?|seconds?)|"
      "[a-z]*/(s|sec|second)|[kmgt]?flops?)([^a-z0-9_]|$)",
      Regex::IgnoreCase);
  constexpr size_t Longest = 24;
  return !Text.ltrim().empty() && !isDigit(Text.ltrim().front()) &&
         Unit.match(Text.take_front(Longest));
}

Run readRun(StringRef Output) {
  Run Lines;
  size_t Index = 0;
  for (StringRef Text : split(Output, '\n')) {
    Line Next{Text.trim(), Index++, {}};
    std::string Shape;
    unsigned Word = 0;
    for (StringRef Rest = Next.Text; !Rest.empty();) {
      size_t Length = numberLength(Rest);
      if (Length) {
        Next.Numbers.push_back({Rest.take_front(Length), Word,
                                startsWithTimingUnit(Rest.substr(Length))});
        Shape += '\n';
      } else if (!isSpace(Rest.front())) {
        // Columns are padded to their numbers' widths, so spaces do not count.
        Shape += Rest.front();
      } else if (!isSpace(Rest[1])) {
        ++Word;
      }
      Rest = Rest.drop_front(std::max<size_t>(Length, 1));
    }
    if (!Shape.empty())
      Lines[Shape].push_back(std::move(Next));
  }
  return Lines;
}

ArrayRef<Line> linesOf(const Run &Lines, const std::string &Shape) {
  auto Found = Lines.find(Shape);
  return Found == Lines.end() ? ArrayRef<Line>() : ArrayRef(Found->second);
}

class Comparison {
public:
  Comparison(ArrayRef<std::string> Reference, ArrayRef<std::string> Other,
             double Tolerance)
      : Tolerance(Tolerance) {
    transform(Reference, std::back_inserter(Left), readRun);
    transform(Other, std::back_inserter(Right), readRun);
  }

  std::optional<OutputDifference> run();

private:
  bool agree(const Number &First, const Number &Second) const;
  bool comesAndGoes(const std::string &Shape) const;
  /// Each as the line's place among those of its shape, and a number's in it.
  std::set<std::pair<size_t, size_t>> varying(const std::string &Shape) const;
  void compareNumbers(const std::string &Shape);

  const double Tolerance;
  std::vector<Run> Left, Right;
  std::vector<std::pair<const Line *, const Line *>> Differing;
};

bool Comparison::agree(const Number &First, const Number &Second) const {
  if (First.Text == Second.Text || First.IsTiming)
    return true;
  auto IsWhole = [](StringRef Text) {
    return Text.contains('x') || Text.find_first_of(".eE") == StringRef::npos;
  };
  double A = 0, B = 0;
  if (!to_float(First.Text, A) || !to_float(Second.Text, B))
    return false;
  if (IsWhole(First.Text) && IsWhole(Second.Text))
    return A == 0 && B == 0;
  constexpr double NearZero = 0.01;
  return std::abs(A - B) <=
         Tolerance * std::max({std::abs(A), std::abs(B), NearZero});
}

bool Comparison::comesAndGoes(const std::string &Shape) const {
  for (const std::vector<Run> *Runs : {&Left, &Right})
    for (const Run &Each : *Runs)
      if (linesOf(Each, Shape).size() != linesOf(Runs->front(), Shape).size())
        return true;
  return false;
}

std::set<std::pair<size_t, size_t>>
Comparison::varying(const std::string &Shape) const {
  std::set<std::pair<size_t, size_t>> Places;
  ArrayRef<Line> Lines = linesOf(Left.front(), Shape);
  for (const std::vector<Run> *Runs : {&Left, &Right})
    for (const Run &Again : drop_begin(*Runs))
      for (auto [Row, First, Second] :
           enumerate(linesOf(Runs->front(), Shape), linesOf(Again, Shape)))
        for (auto [A, B] : zip(First.Numbers, Second.Numbers))
          if (!agree(A, B))
            for (auto [Column, Each] : enumerate(First.Numbers))
              if (Each.Word == A.Word)
                Places.insert({Row, Column});
  // In a column that mostly varies, the rest was equal by chance.
  std::map<size_t, size_t> Counts;
  for (auto [Row, Column] : Places)
    ++Counts[Column];
  for (auto [Column, Count] : Counts)
    for (size_t Row = 0; 2 * Count > Lines.size() && Row < Lines.size(); ++Row)
      Places.insert({Row, Column});
  return Places;
}

void Comparison::compareNumbers(const std::string &Shape) {
  std::set<std::pair<size_t, size_t>> Ignored = varying(Shape);
  for (auto [Row, First, Second] :
       enumerate(linesOf(Left.front(), Shape), linesOf(Right.front(), Shape)))
    for (auto [Column, A, B] : enumerate(First.Numbers, Second.Numbers))
      if (!Ignored.count({Row, Column}) && !agree(A, B)) {
        Differing.emplace_back(&First, &Second);
        break;
      }
}

std::optional<OutputDifference> Comparison::run() {
  std::set<std::string> Shapes;
  for (const Run *First : {&Left.front(), &Right.front()})
    for (const auto &[Shape, Lines] : *First)
      Shapes.insert(Shape);
  std::vector<const Line *> OnlyLeft, OnlyRight;
  // A line with a random name in it has another shape in every run.
  size_t RandomLeft = 0, RandomRight = 0;
  for (const std::string &Shape : Shapes) {
    ArrayRef<Line> Ours = linesOf(Left.front(), Shape);
    ArrayRef<Line> Theirs = linesOf(Right.front(), Shape);
    if (comesAndGoes(Shape)) {
      RandomLeft += Theirs.empty() ? Ours.size() : 0;
      RandomRight += Ours.empty() ? Theirs.size() : 0;
    } else if (Ours.size() == Theirs.size()) {
      compareNumbers(Shape);
    } else {
      size_t Common = std::min(Ours.size(), Theirs.size());
      append_range(OnlyLeft, make_pointer_range(Ours.drop_front(Common)));
      append_range(OnlyRight, make_pointer_range(Theirs.drop_front(Common)));
    }
  }
  if (Right.size() == 1 && OnlyLeft.empty() &&
      OnlyRight.size() + RandomRight <= RandomLeft)
    OnlyRight.clear();

  auto InOrder = [](const Line *A, const Line *B) {
    return A->Index < B->Index;
  };
  sort(OnlyLeft, InOrder);
  sort(OnlyRight, InOrder);
  for (auto [Ours, Theirs] : zip_longest(OnlyLeft, OnlyRight))
    Differing.emplace_back(Ours.value_or(nullptr), Theirs.value_or(nullptr));
  if (Differing.empty())
    return std::nullopt;
  auto [Ours,
        Theirs] = *min_element(Differing, [&](const auto &A, const auto &B) {
    return InOrder(A.first ? A.first : A.second, B.first ? B.first : B.second);
  });
  return OutputDifference{unsigned(Differing.size()),
                          Ours ? Ours->Text.str() : "",
                          Theirs ? Theirs->Text.str() : ""};
}

} // namespace

std::optional<OutputDifference> compareOutputs(ArrayRef<std::string> Reference,
                                               ArrayRef<std::string> Other,
                                               double Tolerance) {
  return Comparison(Reference, Other, Tolerance).run();
}

} // namespace cuport
