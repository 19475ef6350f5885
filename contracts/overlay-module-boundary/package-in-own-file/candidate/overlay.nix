self: super: {
  petrified = import ./petrified.nix {
    inherit (super) stdenv fetchurl;
    inherit (self) iproute curl;
  };
}
