# The platforms, and what packages ask about each.
{
  at,
  pick,
  several,
  words,
  ...
}:
lib: own:
let
  inherit (lib.systems) examples;
  triples = several own 150 (
    draw: _:
    "${pick draw (words "aarch64 armv6l armv7l i686 mips64el powerpc64 riscv64 s390x x86_64")}-${pick (at draw 1) (words "linux unknown-linux-gnu unknown-linux-musl unknown-freebsd netbsd none-elf")}"
  );
  tuned = several (at own 500) 20 (
    draw: _: {
      system = "x86_64-linux";
      gcc.arch = pick draw (words "skylake znver3 x86-64-v2 haswell");
    }
  );
  # A user's own values must win, and others must follow from them.
  overridden = [
    {
      system = "aarch64-linux";
      isStatic = true;
      useLLVM = true;
    }
    {
      config = "x86_64-unknown-linux-gnu";
      isMusl = true;
      rust.rustcTarget = "x86_64-custom-none";
    }
    {
      system = "armv7l-linux";
      libc = "uclibc";
      isAarch32 = false;
    }
  ];
  wrong = [
    "x86_64"
    "z80-linux"
    "x86_64-plan9"
    "a-b-c-d-e"
    "x86_64-unknown-linux-ape"
    "armv7l-unknown-linux-gnu"
  ];
  named = names: map (name: examples.${name}) (words names);
in
{
  all =
    named "musl64 gnu32 raspberryPi aarch64-android mingwW64 wasi32 avr arm-embedded ppc64 riscv32 iphone64 ghcjs"
    ++ triples
    ++ tuned
    ++ overridden
    ++ wrong;
  released = [
    "x86_64-linux"
    "aarch64-darwin"
  ]
  ++ named "aarch64-multiplatform musl64 riscv64 mingwW64 x86_64-freebsd gnu32 ppc64 armv7l-hf-multiplatform s390x wasi32";

  describe =
    build: target:
    let
      platform = lib.systems.elaborate target;
      flags = builtins.filter (name: builtins.match "is[A-Za-z0-9_]*|.*Support" name != null) (
        builtins.attrNames platform
      );
    in
    {
      inherit (platform)
        config
        system
        libc
        linker
        uname
        linuxArch
        qemuArch
        go
        node
        ;
      rust = { inherit (platform.rust) rustcTarget cargoEnvVarTarget isNoStdTarget; };
      kernel = platform.linux-kernel.name or null;
      extensions = removeAttrs platform.extensions [ "library" ];
      flags = builtins.filter (name: platform.${name}) flags;
      runsHere = build.canExecute platform;
      isBuild = lib.systems.equals build platform;
      withMusl = lib.systems.parse.tripleFromSystem (lib.systems.parse.mkMuslSystem platform.parsed);
    };
}
