{ lib }:
{
  rust = {
    tools = [
      "rustc"
      "pkg-config"
    ];
    linter = "clippy";
    attrs = platform: features: {
      CARGO_BUILD_TARGET = platform.triple;
      cargoFeatures = features;
      provides = [
        "bin"
        "lib"
      ];
    };
  };
  go = {
    tools = [ "go" ];
    linter = "staticcheck";
    attrs = platform: features: {
      GOOS = platform.kernel.name;
      GOARCH = platform.cpu.go;
      tags = lib.remove "default" features;
      sanitize = false;
    };
  };
  c = {
    tools = [
      "cmake"
      "ninja"
      "pkg-config"
    ];
    linter = "cppcheck";
    attrs = platform: features: {
      cmakeFlags =
        map (feature: "-DWITH_${feature}=ON") features
        ++ lib.optional platform.isBigEndian "-DBYTE_SWAP=ON";
      provides = [
        "lib"
        "include"
        "cmake"
        "pkgconfig"
      ];
    };
  };
}
