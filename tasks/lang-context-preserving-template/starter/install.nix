{ lib, writeTextFile }:
lib.mapAttrs (
  name: text:
  writeTextFile {
    name = lib.strings.sanitizeDerivationName (baseNameOf name);
    destination = "/${name}";
    executable = lib.hasPrefix "bin/" name;
    inherit text;
  }
)
