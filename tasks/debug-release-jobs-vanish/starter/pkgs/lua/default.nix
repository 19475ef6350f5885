version: self: {
  lua = self.callPackage (
    { mkPackage }:
    mkPackage {
      pname = "lua";
      inherit version;
      passthru.pkgs = self;
    }
  ) { };

  cjson = self.callPackage ./cjson.nix { };
  luasec = self.callPackage ./luasec.nix { };
}
