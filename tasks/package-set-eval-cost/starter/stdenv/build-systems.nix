{
  lib,
  util,
  hostPlatform,
  buildPlatform,
  ...
}:
let
  isCross = hostPlatform.system != buildPlatform.system;
  machineFile = util.formats.ini {
    host_machine = {
      system = hostPlatform.kernel.name;
      cpu = hostPlatform.cpu.name;
      cpu_family = hostPlatform.cpu.family;
      inherit (hostPlatform.cpu) endian;
    };
  };
  enabled = features: lib.attrNames (lib.filterAttrs (_: on: on) features);
in
{
  autotools = features: {
    configure = [
      "./configure"
      "--prefix=@out@"
    ]
    ++ lib.optional isCross "--host=${hostPlatform.triple}"
    ++ lib.mapAttrsToList (name: on: "--${if on then "enable" else "disable"}-${name}") features;
    build = [
      "make"
      "-j@cores@"
    ];
    install = [
      "make"
      "install"
    ];
  };
  cmake = features: {
    configure = [
      "cmake"
      "-B"
      "build"
      "-DCMAKE_INSTALL_PREFIX=@out@"
    ]
    ++ lib.optional isCross "-DCMAKE_SYSTEM_PROCESSOR=${hostPlatform.cpu.name}"
    ++ lib.mapAttrsToList (
      name: on: "-DWITH_${util.text.constantName name}=${if on then "ON" else "OFF"}"
    ) features;
    build = [
      "cmake"
      "--build"
      "build"
      "--parallel"
      "@cores@"
    ];
    install = [
      "cmake"
      "--install"
      "build"
    ];
  };
  meson = features: {
    files = lib.optionalAttrs isCross { "cross.ini" = machineFile; };
    configure = [
      "meson"
      "setup"
      "build"
      "--prefix=@out@"
    ]
    ++ lib.optional isCross "--cross-file=cross.ini"
    ++ lib.mapAttrsToList (name: on: "-D${name}=${if on then "enabled" else "disabled"}") features;
    build = [
      "ninja"
      "-C"
      "build"
    ];
    install = [
      "ninja"
      "-C"
      "build"
      "install"
    ];
  };
  go = features: {
    build = [
      "env"
      "GOARCH=${hostPlatform.cpu.go}"
      "go"
      "build"
      "-tags"
      (toString (enabled features))
      "-ldflags=-X main.version=@version@"
    ];
    install = [
      "install"
      "-D"
      "@pname@"
      "@out@/bin/@pname@"
    ];
  };
  rust = features: {
    build = [
      "cargo"
      "build"
      "--offline"
      "--target"
      hostPlatform.triple
      "--features"
      (toString (enabled features))
    ];
    install = [
      "cargo"
      "install"
      "--root"
      "@out@"
    ];
  };
  python = _: {
    build = [
      "python"
      "-m"
      "build"
      "--wheel"
    ];
    install = [
      "python"
      "-m"
      "installer"
      "--prefix=@out@"
    ];
  };
  wheel = _: {
    install = [
      "python"
      "-m"
      "installer"
      "--prefix=@out@"
      "@source@"
    ];
  };
}
