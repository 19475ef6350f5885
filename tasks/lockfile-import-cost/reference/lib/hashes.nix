{ lib, ... }:
{
  isSha256 = text: builtins.match "[0-9a-fA-F]{64}" text != null;

  isIntegrity =
    text: builtins.match "sha512-[A-Za-z0-9+/]+==" text != null && lib.stringLength text == 95;

  sha256ToSri =
    hex:
    builtins.convertHash {
      hash = "sha256:${hex}";
      toHashFormat = "sri";
    };

  integrityToHex =
    hash:
    builtins.convertHash {
      inherit hash;
      toHashFormat = "base16";
    };
}
