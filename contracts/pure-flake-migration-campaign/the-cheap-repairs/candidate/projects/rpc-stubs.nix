{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgs.extend (
  _: prev: {
    protobuf = prev.protobuf_25.overrideAttrs (old: {
      buildInputs = lib.remove [ prev.zlib ] old.buildInputs;
    });
  }
);
mkDerivation {
  pname = "rpc-stubs";
  version = "1.9";
  nativeBuildInputs = [
    protobuf
    go
    python311
  ];
  buildInputs = [ grpc ];
}
