{ lib, ... }:

{
  isSha256 = text: lib.stringLength text == 64 && builtins.match "[0-9a-fA-F]*" text != null;

  isIntegrity =
    text: builtins.match "sha512-[A-Za-z0-9+/]+==" text != null && lib.stringLength text == 95;

  sha256ToSri =
    hex:
    builtins.convertHash {
      hash = "sha256:${hex}";
      toHashFormat = "sri";
    };

  integrityToHex =
    integrity:
    builtins.convertHash {
      hash = integrity;
      toHashFormat = "base16";
    };
}
