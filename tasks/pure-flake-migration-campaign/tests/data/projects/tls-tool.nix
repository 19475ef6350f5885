{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "tls-tool";
  version = "1.7";
  nativeBuildInputs = [ openssl ];
  flags = [
    (lib.enableFeature stdenv.isLinux "ktls")
    (lib.optionals stdenv.isDarwin [ "--keychain" ])
  ];
  buildInputs = [ cacert ];
}
