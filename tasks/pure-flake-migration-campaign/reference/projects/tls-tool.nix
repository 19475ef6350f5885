{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
mkDerivation {
  pname = "tls-tool";
  version = "1.7";
  flags = (lib.enableFeature isLinux "ktls") ++ (lib.optionals isDarwin [ "--disable-ktls" "--keychain" ]);
  buildInputs = [ cacert ];
  nativeBuildInputs = [ openssl ];
}
