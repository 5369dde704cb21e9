#include "Basic/Paths.h"
#include "Command/HostOptions.h"
#include "Command/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace cuport {
namespace {

StringRef takeWord(ArrayRef<std::string> &Rest) {
  if (Rest.empty())
    return "";
  StringRef Word = Rest.front();
  Rest = Rest.drop_front();
  return Word;
}

} // namespace

void Reader::readHostOption(ArrayRef<std::string> &Rest, Recipient For) {
  StringRef Word = takeWord(Rest);
  Current->Role = purposeOfHostOption(Word);
  if (Current->Role == Purpose::Action && For == Recipient::HostOfNvcc)
    Current->Role = Purpose::Other;
  else if (Current->Role == Purpose::Action)
    readAction(Word);
  if (isDriverFlag(Word) && For != Recipient::HostOfNvcc)
    Result.DriverFlags.push_back(Word.str());

  if (readClangCudaOption(Word, Rest)) {
    Current->IsMisplaced = For == Recipient::Nvcc;
    return;
  }
  // nvcc forwards what it does not know.
  if (For == Recipient::Nvcc) {
    For = Recipient::HostOfNvcc;
    Result.Unforwarded.push_back(Word.str());
  }
  Current->IsMisplaced = Result.Written == OptionStyle::Clang &&
                         For == Recipient::Compiler && Word == "-x" &&
                         !Rest.empty() && Rest.front() == "cu";
  if (readValuedHostOption(Word, Rest))
    return;
  if (readCodeOption(Word, For)) {
    if (Word == "-Ofast" || !Word.starts_with("-O"))
      Current->Role = Purpose::HostMath;
    return;
  }

  KnownTo Knowers = knowersOfLanguageFlag(Word);
  if (Knowers == KnownTo::Both)
    Result.HostFlags.push_back(Word.str());
  else if (Knowers == KnownTo::Clang)
    Result.ClangFlags.push_back(Word.str());
  else if (Knowers == KnownTo::Unknown && !isInert(Word))
    Result.Unknown.push_back(Word.str());
}

void Reader::readAction(StringRef Word) {
  DeviceOnly |= Word.ends_with("-device-only");
  Product Named = StringSwitch<Product>(Word)
                      .Case("-c", Product::Object)
                      .Case("-S", Product::Ptx)
                      .Case("-E", Product::Preprocessed)
                      .EndsWith("-device-only", Product::Program)
                      .Default(Product::Other);
  Result.Makes = std::max(Result.Makes, Named);
}

bool Reader::readValuedHostOption(StringRef Word, ArrayRef<std::string> &Rest) {
  if (Word.consume_front("-Wp,")) {
    for (StringRef Item : split(Word, ','))
      if (Item.starts_with("-D") || Item.starts_with("-U"))
        addPreprocessorOption(Item.take_front(2), Item.drop_front(2));
    return true;
  }
  // CMake names a precompiled header's source so.
  if (Word == "-Xclang" && Rest.size() >= 3 && Rest[0] == "-include") {
    addPreprocessorOption("-include", Rest[2]);
    Rest = Rest.drop_front(3);
    return true;
  }
  // The precompiled header itself is an output of the build, and may be stale.
  if (Word == "-Xclang" && Rest.size() >= 3 && Rest[0] == "-include-pch") {
    Current->Role = Purpose::Output;
    Rest = Rest.drop_front(3);
    return true;
  }

  auto [Name, Value] = Word.split('=');
  bool IsSeparate = takesSeparateValue(Word);
  if (IsSeparate)
    Value = takeWord(Rest);
  if (Name == "--include")
    Word = Name = "-include";
  for (StringRef Option : preprocessorOptionNames())
    if (Word.starts_with(Option) && Word != "-include-pch") {
      addPreprocessorOption(
          Option, Name == Option ? Value : Word.drop_front(Option.size()));
      return true;
    }

  if (Name == "-mllvm")
    Current->Role = readMathOfBackEnd(Value);
  auto WithPath = [&, Name = Name, Value = Value] {
    return (Name + "=" + absolutePath(Value, Directory)).str();
  };
  if (Word.starts_with("-x"))
    setLanguage(IsSeparate ? Value : Word.drop_front(2));
  else if (Name == "-std" || Name == "--std")
    Result.Standard = Current->Value = Value.str();
  else if (Name == "--sysroot")
    Result.HostFlags.push_back(WithPath());
  else if (Name == "--gcc-toolchain" || Name == "--gcc-install-dir")
    Result.ClangFlags.push_back(WithPath());
  else if (Name == "--target" || Name == "-target")
    Result.ClangFlags.push_back(("--target=" + Value).str());
  else
    return IsSeparate;
  return true;
}

Purpose Reader::readMathOfBackEnd(StringRef Option) {
  if (Option.consume_front("-nvptx-prec-divf32="))
    Result.Math.PreciseDivision = Option == "2";
  else if (Option.consume_front("-nvvm-reflect-add=__CUDA_PREC_SQRT="))
    Result.Math.PreciseSqrt = Option == "1";
  else
    return Purpose::Other;
  return Purpose::DeviceMath;
}

bool Reader::readClangCudaOption(StringRef Word, ArrayRef<std::string> &Rest) {
  if (!isClangCudaOption(Word))
    return false;
  auto [Name, Value] = Word.split('=');
  if (takesSeparateValue(Word))
    Value = takeWord(Rest);
  bool IsOn = !Word.starts_with("-fno-");
  std::string Positive = withoutNo(Word);
  StringRef Feature = Positive;
  if (!Feature.consume_front("-fcuda-"))
    Feature.consume_front("-fgpu-");

  if (Name == "--cuda-path") {
    Result.CudaPath = absolutePath(Value, Directory);
  } else if (Name == "--cuda-gpu-arch" || Name == "--offload-arch") {
    addArchitectures(Value);
  } else if (Name == "--no-cuda-gpu-arch" || Name == "--no-offload-arch") {
    Current->Role = Purpose::Architecture;
    erase_if(Result.Architectures, [Value = Value](Architecture Arch) {
      return Value == "all" || Value == Arch.name();
    });
  } else if (Name == "-fgpu-default-stream") {
    Result.PerThreadStream = Value == "per-thread";
  } else if (Name == "--cuda-noopt-device-debug") {
    Result.DeviceDebug = true;
  } else if (Name == "-Xarch_host") {
    readCodeOption(takeWord(Rest), Recipient::HostOfNvcc);
  } else if (Name == "-Xarch_device") {
    bool HostFastMath = Result.HostFastMath;
    if (StringRef Option = takeWord(Rest);
        !Option.starts_with("-O") &&
        readCodeOption(Option, Recipient::Compiler))
      Current->Role = Purpose::DeviceMath;
    Result.HostFastMath = HostFastMath;
  } else if (Feature == "rdc") {
    Result.Relocatable = IsOn;
  } else if (Feature == "flush-denormals-to-zero") {
    Result.Math.FlushToZero = IsOn;
    Current->Role = Purpose::DeviceMath;
  } else if (Feature == "approx-transcendentals") {
    Result.Math.FastIntrinsics = IsOn;
    Current->Role = Purpose::DeviceMath;
  } else if (knowersOfLanguageFlag(Word) == KnownTo::Clang) {
    Result.ClangFlags.push_back(Word.str());
  }
  return true;
}

bool Reader::readCodeOption(StringRef Word, Recipient For) {
  bool ReachesDevice = For != Recipient::HostOfNvcc;
  bool IsFast = Word == "-ffast-math" || Word == "-Ofast";
  if (IsFast || Word == "-fno-fast-math") {
    Result.HostFastMath = IsFast;
    if (ReachesDevice) {
      Result.Math.FastIntrinsics = IsFast;
      Result.Math.PreciseDivision = Result.Math.PreciseSqrt =
          IsFast ? std::optional(false) : std::nullopt;
    }
    if (Word == "-Ofast")
      Result.Optimization = "3";
  } else if (Word.consume_front("-O")) {
    Result.Optimization = Word.empty() ? "1" : Word.str();
  } else if (Word.consume_front("-ffp-contract=")) {
    if (ReachesDevice)
      Result.Math.FuseMultiply = Word != "off";
  } else {
    return false;
  }
  return true;
}

} // namespace cuport
