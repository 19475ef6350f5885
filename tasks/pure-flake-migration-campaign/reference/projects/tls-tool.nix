{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "tls-tool";
  version = "1.7";
  flags = [
    "--${if hostPlatform.isLinux then "enable" else "disable"}-ktls"
  ]
  ++ lib.optional hostPlatform.isDarwin "--keychain";
  buildInputs = [ (cacert.override { extra = [ "company-root" ]; }) ];
}
