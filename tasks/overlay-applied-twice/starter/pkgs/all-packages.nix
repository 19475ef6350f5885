final: {
  zlib = final.callPackage ./recipes/zlib.nix { };
  toolchain = final.callPackage ./recipes/toolchain.nix { };
  autoconf = final.callPackage ./recipes/autoconf.nix { };
  openssl = final.callPackage ./recipes/openssl.nix { };
  curl = final.callPackage ./recipes/curl.nix { };
  nginx = final.callPackage ./recipes/nginx.nix { };
}
