final:
let
  inherit (final) lib callPackage mkScope;
in
{
  agent = callPackage ./agent.nix { };
  curl = callPackage ./curl.nix { };
  dashboard = callPackage ./dashboard.nix { };
  firmware = callPackage ./firmware.nix { };
  git = callPackage ./git.nix { };
  libcap = callPackage ./libcap.nix { };
  openssl = callPackage ./openssl.nix { };
  profiler = callPackage ./profiler.nix { };
  sandbox = callPackage ./sandbox.nix { };
  xmlrpc = callPackage ./xmlrpc.nix { };
  zlib = callPackage ./zlib.nix { };

  luaPackages = lib.recurseIntoAttrs (mkScope (import ./lua "5.4.7"));
  # Kept for one customer, and not worth CI's time.
  lua51Packages = mkScope (import ./lua "5.1.5");
}
