# A small package set with what ordinary Nix takes for granted. Tasks add their own packages.
{ kit, ... }:
{
  system ? "x86_64-linux",
  ...
}@extra:
let
  isLinux = kit.hasInfix "-linux" system;
  tests = {
    inherit isLinux;
    isDarwin = !isLinux;
    isx86_64 = kit.hasInfix "x86_64-" system;
    isAarch64 = kit.hasInfix "aarch64-" system;
  };
  platform = tests // {
    inherit system;
    isStatic = false;
    isMusl = false;
    isUnix = true;
    isWindows = false;
    is64bit = true;
    extensions = {
      sharedLibrary = if isLinux then ".so" else ".dylib";
      executable = "";
    };
    canExecute = other: other.system == system;
  };
  runtimeShell = "${self.bash}/bin/bash";
  stdenv = tests // {
    inherit system;
    hostPlatform = platform;
    buildPlatform = platform;
    targetPlatform = platform;
    shell = runtimeShell;
    cc = kit.package "gcc-wrapper" {
      targetPrefix = "";
      cc = kit.package "gcc" { lib = kit.package "gcc-lib" { }; };
    };
    mkDerivation = kit.builder "stdenv.mkDerivation";
  };
  self =
    kit.shellPackages
    // kit.writers
    // {
      inherit system stdenv runtimeShell;
      inherit (kit) lib fetchurl fetchFromGitHub;
      pkgs = self;
      hostPlatform = platform;
      buildPackages = self;
      stdenvNoCC = stdenv;
      runCommand =
        name: attrs: buildCommand:
        kit.builder "runCommand" (attrs // { inherit name buildCommand; });
      callPackage =
        recipe: overrides:
        let
          function = if kit.isCallable recipe then recipe else import recipe;
        in
        function (builtins.intersectAttrs (kit.lib.functionArgs function) self // overrides);
    }
    // extra;
in
self
