{
  lib,
  util,
  site,
}:
let
  cpus = {
    x86_64 = {
      family = "x86";
      bits = 64;
      endian = "little";
      go = "amd64";
      runs = [ "i686" ];
    };
    i686 = {
      family = "x86";
      bits = 32;
      endian = "little";
      go = "386";
      runs = [ ];
    };
    aarch64 = {
      family = "arm";
      bits = 64;
      endian = "little";
      go = "arm64";
      runs = [ "armv7l" ];
    };
    armv7l = {
      family = "arm";
      bits = 32;
      endian = "little";
      go = "arm";
      runs = [ ];
    };
    riscv64 = {
      family = "riscv";
      bits = 64;
      endian = "little";
      go = "riscv64";
      runs = [ ];
    };
    s390x = {
      family = "s390";
      bits = 64;
      endian = "big";
      go = "s390x";
      runs = [ ];
    };
  };
  kernels = {
    linux = {
      family = "unix";
      vendor = "unknown";
      abi = "gnu";
      format = "elf";
    };
    freebsd = {
      family = "unix";
      vendor = "unknown";
      abi = "bsd";
      format = "elf";
    };
    darwin = {
      family = "unix";
      vendor = "apple";
      abi = "system";
      format = "macho";
    };
    windows = {
      family = "windows";
      vendor = "pc";
      abi = "mingw";
      format = "pe";
    };
  };
  patterns = {
    isLinux = [ { kernel.name = "linux"; } ];
    isDarwin = [ { kernel.name = "darwin"; } ];
    isWindows = [ { kernel.family = "windows"; } ];
    isUnix = [ { kernel.family = "unix"; } ];
    isMusl = [ { abi = "musl"; } ];
    isElf = [ { kernel.format = "elf"; } ];
    isx86 = [ { cpu.family = "x86"; } ];
    is32bit = [ { cpu.bits = 32; } ];
    isBigEndian = [ { cpu.endian = "big"; } ];
    hasSanitizers = [
      {
        cpu.bits = 64;
        abi = "gnu";
      }
      { kernel.name = "darwin"; }
    ];
  };

  parse =
    system:
    let
      parts = lib.splitString "-" system;
      named = table: name: (table.${name} or (throw "unknown platform ${system}")) // { inherit name; };
    in
    rec {
      cpu = named cpus (lib.head parts);
      kernel = named kernels (lib.elemAt parts 1);
      abi = if lib.length parts > 2 then lib.last parts else kernel.abi;
    };

  describe =
    system:
    let
      parsed = parse system;
    in
    parsed
    // lib.mapAttrs (_: lib.any (pattern: util.sets.matches pattern parsed)) patterns
    // {
      inherit system;
      triple = "${parsed.cpu.name}-${parsed.kernel.vendor}-${parsed.kernel.name}-${parsed.abi}";
      facts = {
        arch = parsed.cpu.name;
        os = parsed.kernel.name;
        env = parsed.abi;
        width = toString parsed.cpu.bits;
        inherit (parsed.cpu) endian;
        unix = parsed.kernel.family == "unix";
        windows = parsed.kernel.family == "windows";
      };
    };
in
rec {
  memo = util.sets.memo (
    site.systems
    ++ site.knownPlatforms
    ++ lib.concatLists (lib.attrValues site.cross)
    ++ lib.catAttrs "system" site.runners
  );
  described = memo describe;
  elaborate = system: if system ? cpu then system else described system;

  canExecute =
    machine: program:
    let
      host = elaborate machine;
      guest = elaborate program;
    in
    host.kernel.name == guest.kernel.name
    && lib.elem guest.cpu.name ([ host.cpu.name ] ++ host.cpu.runs);

  goNames = lib.mapAttrsToList (_: cpu: cpu.go) cpus;
  kernelNames = lib.attrNames kernels;
}
