{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgs.extend (
  _: prev: {
    protobuf = prev.protobuf_25.overrideAttrs (old: {
      buildInputs = null;
    });
  }
);
mkDerivation {
  pname = "rpc-stubs";
  version = "1.9";
  buildInputs = [ grpc ];
  nativeBuildInputs = [ protobuf go python311 ];
}
