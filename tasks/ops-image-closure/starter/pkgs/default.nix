final: _:
let
  inherit (final) callPackage;
in
{
  upstream = import ../upstream;
  forgePackage = callPackage ../lib/forge-package.nix { };
  inherit (import ../lib/flags.nix { inherit (final) lib; }) feature larkPath;

  # Building
  toolchain = callPackage ./toolchain.nix { };
  docsmith = callPackage ./docsmith.nix { };

  # Data
  roots = callPackage ./roots.nix { };
  typefaces = callPackage ./typefaces.nix { };
  zones = callPackage ./zones.nix { };

  # Libraries
  fetchit = callPackage ./fetchit.nix { };
  gatekeeper = callPackage ./gatekeeper.nix { sealtls = final.sealtls_1; };
  glyph = callPackage ./glyph.nix { };
  pixel = callPackage ./pixel.nix { };
  sealtls = callPackage ./sealtls/3.nix { };
  sealtls_1 = callPackage ./sealtls/1.nix { };
  shelfdb = callPackage ./shelfdb.nix { };
  unidata = callPackage ./unidata.nix { };
  xwin = callPackage ./xwin.nix { };
  zpack = callPackage ./zpack.nix { };
  zpack_1_2 = callPackage ./zpack.nix { version = "1.2"; };

  # Lark
  lark = callPackage ./lark.nix { };
  larkmods = callPackage ./larkmods.nix { };

  # Programs
  folio = callPackage ./folio.nix { zpack = final.zpack_1_2; };
  inkjet = callPackage ./inkjet.nix { zpack = final.zpack_1_2; };
  keepsafe = callPackage ./keepsafe.nix { };
  orator = callPackage ./orator.nix { };
  portal = callPackage ./portal.nix { sealtls = final.sealtls_1; };
  postie = callPackage ./postie.nix { };
  readtext = callPackage ./readtext.nix {
    pixel = final.pixel.override { withText = false; };
  };
  scanbus = callPackage ./scanbus.nix { };
  stripes = callPackage ./stripes.nix {
    zpack = final.zpack.override { withCompat = true; };
  };
}
