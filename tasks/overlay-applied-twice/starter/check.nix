# Prints the patches of OpenSSL, as each host builds it.
let
  patchesOf = pkgs: map baseNameOf pkgs.openssl.patches;
in
builtins.mapAttrs (_: host: {
  dynamic = patchesOf host.pkgs;
  static = patchesOf host.pkgs.pkgsStatic;
}) (import ./. { }).hosts
