{ lib }:
{
  feature = name: wanted: "--${if wanted then "enable" else "disable"}-${name}";

  larkPath = lib.concatMapStringsSep ":" (package: "${package}/lib/lark");
}
