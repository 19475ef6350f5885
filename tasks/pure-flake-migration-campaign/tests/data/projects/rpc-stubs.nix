{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgs.extend (
  _: prev: {
    protobuf = prev.protobuf.overrideAttrs (old: {
      buildInputs = lib.remove prev.zlib old.buildInputs;
    });
  }
);
mkDerivation {
  pname = "rpc-stubs";
  version = "1.9";
  nativeBuildInputs = [
    protobuf
    go_1_23
    python3
  ];
  buildInputs = [ grpc ];
}
